package io.millrace.engine.internal.timeline;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.persistence.row.ApprovalRow;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry as the API shows it. */
record EntrySnapshot(
        Action action,
        Instant time,
        @Nullable String processInstanceId,
        @Nullable String userId,
        @Nullable String forUserId,
        @Nullable String taskId,
        @Nullable String nodeId,
        @Nullable String nodeName,
        @Nullable String toNodeId,
        @Nullable String toNodeName,
        @Nullable String detail,
        List<String> toUserIds,
        @Nullable String comment)
        implements TimelineEntry {
    static TimelineEntry of(ApprovalRow row) {
        return new EntrySnapshot(
                Action.valueOf(row.action),
                row.time,
                row.processInstanceId,
                row.userId,
                row.forUserId,
                row.taskId,
                row.nodeId,
                row.nodeName,
                row.toNodeId,
                row.toNodeName,
                row.detail,
                row.toUserIds == null ? List.of() : JsonColumns.userIds(row.toUserIds),
                row.comment);
    }
}
