package io.millrace.engine.approval;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that was done to a request. It never changes. */
public interface TimelineEntry {
    Action action();

    Instant time();

    /** Of the root instance. Null only in the event of a change of proxy. */
    @Nullable
    String processInstanceId();

    /** Null for what the model did by itself (a skip, a timeout, a reminder, a copy), and for a repair in nobody's name. */
    @Nullable
    String userId();

    /** Whose task it was, if not the acting user's own. */
    @Nullable
    String forUserId();

    @Nullable
    String taskId();

    @Nullable
    String nodeId();

    @Nullable
    String nodeName();

    /** The node that a return, a recall or a modification has opened. */
    @Nullable
    String toNodeId();

    @Nullable
    String toNodeName();

    /** The outcome of a decision, the {@link Resume} of a return, the {@link Position} of signers or the cause of a skip. */
    @Nullable
    String detail();

    /** To whom it went: a return's handlers, the new assignee, the signers, the readers of a copy, or those reminded. */
    List<String> toUserIds();

    @Nullable
    String comment();
}
