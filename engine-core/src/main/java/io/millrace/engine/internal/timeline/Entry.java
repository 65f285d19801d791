package io.millrace.engine.internal.timeline;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.approval.Action;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.notice.EntityNotice;
import io.millrace.engine.internal.notice.Origin;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ApprovalRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.session.RowReader;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry that is about to be added to a timeline. Add it before the change that it tells of, to keep the order. */
public final class Entry {
    private final ApprovalRow row = new ApprovalRow();

    public Entry(Action action, Doer doer) {
        row.action = action.name();
        row.userId = doer.userId();
        row.forUserId = Objects.equals(doer.forUserId(), doer.userId()) ? null : doer.forUserId();
        row.comment = doer.comment();
    }

    public Entry at(Token token) {
        row.activityInstanceId = token.row().activityInstanceId;
        row.nodeId = token.node().id;
        row.nodeName = token.node().element.getName();
        return this;
    }

    public Entry at(Token token, TaskRow task) {
        at(token);
        row.taskId = task.id;
        row.nodeName = task.name;
        return this;
    }

    public Entry at(HistoricTaskRow task) {
        row.taskId = task.id;
        row.activityInstanceId = task.activityInstanceId;
        row.nodeId = task.definitionKey;
        row.nodeName = task.name;
        return this;
    }

    public Entry to(Node node) {
        row.toNodeId = node.id;
        row.toNodeName = node.element.getName();
        return this;
    }

    public Entry to(Collection<String> userIds) {
        row.toUserIds = userIds.isEmpty() ? null : JsonColumns.encode(userIds);
        return this;
    }

    public Entry detail(String detail) {
        row.detail = detail;
        return this;
    }

    /** For a migration: whose nodes it has mapped, and to which. */
    public Entry mapping(Instance instance, Map<String, String> nodeIds) {
        row.activityInstanceId = instance.id();
        row.mapping = nodeIds.isEmpty() ? null : JsonColumns.encode(nodeIds);
        return this;
    }

    public ApprovalRow row() {
        return row;
    }

    /** Adds it to the timeline of a running call tree. */
    public void addTo(Carrier anywhere) {
        CallTree tree = anywhere.tree();
        ExecutionRow root = tree.carrier(anywhere.row().rootProcessInstanceId).row();
        if (tree.trees().historyLevel().isAtLeast(HistoryLevel.AUDIT)) {
            insert(tree.context(), root.id, tree.journal().nextSequence());
        }
        publish(tree.context(), root.id, root.definitionId);
    }

    /** Adds it to the timeline of a request that has ended. The caller holds the lock of its row in history. */
    public void addTo(CommandContext context, HistoricInstanceRow ended) {
        long last = context.query(
                        Sql.of("select max(SEQ_) from ACT_HI_APPROVAL where PROC_INST_ID_ = ?", ended.id),
                        RowReader.NUMBER)
                .get(0);
        insert(context, ended.id, Math.max(last, requireNonNullElse(ended.endSequence, 0L)) + 1);
        publish(context, ended.id, ended.definitionId);
    }

    /** Only tells the listeners: for what has no timeline, or shows in it without a row. */
    public void publish(CommandContext context, @Nullable String rootId, @Nullable String definitionId) {
        if (context.events().hears(MillraceEventType.APPROVAL, definitionId)) {
            row.processInstanceId = rootId;
            row.time = context.now();
            context.events()
                    .publish(new EntityNotice(
                            MillraceEventType.APPROVAL,
                            new Origin(rootId, rootId, definitionId),
                            EntrySnapshot.of(row)));
        }
    }

    private void insert(CommandContext context, String rootId, long sequence) {
        row.id = context.nextId();
        row.processInstanceId = rootId;
        row.sequence = sequence;
        row.time = context.now();
        context.work().insert(row);
    }
}
