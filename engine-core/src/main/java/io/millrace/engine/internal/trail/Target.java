package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A place to go back to.
 *
 * @param visit null for the task to resubmit, which undoes everything
 */
public record Target(Node node, @Nullable Visit visit, List<Handler> handlers) {
    /**
     * Who had one task, or one round, at the target.
     *
     * @param cause null unless the user does not get the task back: the starter who is skipped again, or a blocked vote
     */
    public record Handler(@Nullable String userId, @Nullable Visit round, Assignment.@Nullable Cause cause) {
        public Handler(@Nullable String userId, @Nullable Visit round) {
            this(userId, round, null);
        }
    }

    public List<String> userIds() {
        return handlers.stream()
                .filter(handler -> handler.cause == null)
                .map(Handler::userId)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Whether somebody had a task there, as opposed to a skip. */
    public boolean wasHandled() {
        return visit != null
                && visit.parts().stream().anyMatch(part -> part.row.taskId != null || part.row.assignee != null);
    }

    /** The same place in a trail that was read later. */
    public Target in(Trail later) {
        return new Target(node, visit == null ? null : requireNonNull(later.visit(visit.id)), handlers);
    }
}
