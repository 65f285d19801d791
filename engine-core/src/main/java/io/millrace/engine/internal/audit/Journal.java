package io.millrace.engine.internal.audit;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.HistoricActivityRow;
import io.millrace.persistence.row.HistoricDetailRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricLinkRow;
import io.millrace.persistence.row.HistoricSpanRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.HistoricVariableRow;
import io.millrace.persistence.row.IdentityLinkRow;
import io.millrace.persistence.row.ReplacedValueRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.row.VariableRow;
import io.millrace.persistence.work.UnitOfWork;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The history of one call tree or standalone task. A row that is missing, after a purge or a change of level, stays missing. */
public final class Journal {
    private final CommandContext context;
    private final UnitOfWork work;
    private final LongSupplier sequence;
    private final boolean keepsActivities;
    private final boolean keepsTasks;
    private final boolean keepsUpdates;

    /** The sequence counts up through all that happens in the call tree. */
    public Journal(CommandContext context, HistoryLevel level, LongSupplier sequence) {
        this.context = context;
        this.work = context.work();
        this.sequence = sequence;
        this.keepsActivities = level.isAtLeast(HistoryLevel.ACTIVITY);
        this.keepsTasks = level.isAtLeast(HistoryLevel.AUDIT);
        this.keepsUpdates = level.isAtLeast(HistoryLevel.FULL);
    }

    public boolean keepsTasks() {
        return keepsTasks;
    }

    public boolean keepsAnything() {
        return keepsActivities;
    }

    /** Whether {@link #variableUpdated} is wanted. */
    public boolean keepsUpdates() {
        return keepsUpdates;
    }

    public void instanceStarted(ExecutionRow instance, String startActivityId, @Nullable String callerInstanceId) {
        if (keepsActivities) {
            HistoricInstanceRow row = new HistoricInstanceRow();
            row.id = instance.id;
            row.processInstanceId = instance.id;
            row.rootProcessInstanceId = instance.rootProcessInstanceId;
            row.superProcessInstanceId = callerInstanceId;
            row.definitionId = instance.definitionId;
            row.businessKey = instance.businessKey;
            row.name = instance.name;
            row.startUserId = instance.startUserId;
            row.startActivityId = startActivityId;
            row.tenantId = instance.tenantId;
            start(row, instance.startTime);
        }
    }

    /** Changes an instance's name or business key, and the same in its history. */
    public void changeInstance(ExecutionRow instance, Consumer<ExecutionRow> change) {
        HistoricInstanceRow former = new HistoricInstanceRow();
        former.name = instance.name;
        former.businessKey = instance.businessKey;
        change.accept(work.edit(instance));
        if (keepsActivities) {
            HistoricInstanceRow row = assume(HistoricInstanceRow.TABLE, former, instance.id);
            row.name = instance.name;
            row.businessKey = instance.businessKey;
        }
    }

    /** The instance's row names its new definition already. */
    public void instanceMigrated(ExecutionRow instance) {
        if (keepsActivities) {
            assume(HistoricInstanceRow.TABLE, new HistoricInstanceRow(), instance.id).definitionId =
                    instance.definitionId;
        }
    }

    public void instanceEnded(ExecutionRow instance, @Nullable String endActivityId, @Nullable String deleteReason) {
        if (keepsActivities) {
            HistoricInstanceRow row = assume(HistoricInstanceRow.TABLE, new HistoricInstanceRow(), instance.id);
            row.endActivityId = endActivityId;
            row.outcome = instance.endedOutcome;
            end(row, instance.startTime, deleteReason);
        }
    }

    /** The token's row names the new activity instance already; the caller adds what the row does not tell. */
    public void activityStarted(ExecutionRow token, Consumer<HistoricActivityRow> details) {
        if (keepsActivities) {
            HistoricActivityRow row = new HistoricActivityRow();
            row.id = requireNonNull(token.activityInstanceId);
            row.definitionId = token.definitionId;
            row.processInstanceId = token.processInstanceId;
            row.executionId = token.id;
            row.activityId = requireNonNull(token.activityId);
            row.flowId = token.flowId;
            row.outcome = token.outcome;
            row.tenantId = token.tenantId;
            details.accept(row);
            start(row, requireNonNull(token.activityStartTime));
        }
    }

    /** Sets columns of the token's activity instance that were empty so far. */
    public void amendActivity(ExecutionRow token, Consumer<HistoricActivityRow> amendment) {
        if (keepsActivities) {
            amendment.accept(activityOf(token));
        }
    }

    public void activityEnded(ExecutionRow token, @Nullable String deleteReason) {
        if (keepsActivities) {
            end(activityOf(token), requireNonNull(token.activityStartTime), deleteReason);
        }
    }

    /** A standalone task has no token. */
    public void taskCreated(TaskRow task, @Nullable ExecutionRow token) {
        if (token != null) {
            amendActivity(token, activity -> activity.taskId = task.id);
        }
        if (keepsTasks) {
            HistoricTaskRow row = mirror(task, new HistoricTaskRow());
            row.activityInstanceId = token == null ? null : token.activityInstanceId;
            start(row, task.createTime);
        }
    }

    /** Makes a change to a task, and the same to its history. */
    public void changeTask(TaskRow task, @Nullable ExecutionRow token, Consumer<TaskRow> change) {
        HistoricTaskRow past =
                keeps(task) ? work.assume(HistoricTaskRow.TABLE, mirror(task, new HistoricTaskRow())) : null;
        String formerAssignee = task.assignee;
        change.accept(work.edit(task));
        if (past != null && keeps(task)) {
            mirror(task, past);
        } else if (past != null) {
            work.delete(past);
        } else if (keeps(task) && work.find(HistoricTaskRow.TABLE, task.id) == null) {
            start(mirror(task, new HistoricTaskRow()), task.createTime);
        }
        if (keepsActivities && token != null && !Objects.equals(formerAssignee, task.assignee)) {
            HistoricActivityRow activity = new HistoricActivityRow();
            activity.assignee = formerAssignee;
            assume(HistoricActivityRow.TABLE, activity, requireNonNull(token.activityInstanceId)).assignee =
                    task.assignee;
        }
    }

    public void taskDecided(
            TaskRow task, @Nullable String userId, String outcome, long decisionSequence, byte @Nullable [] writes) {
        if (keepsTasks) {
            HistoricTaskRow row = work.assume(HistoricTaskRow.TABLE, mirror(task, new HistoricTaskRow()));
            row.decidedBy = userId;
            row.outcome = outcome;
            row.decisionSequence = decisionSequence;
            row.writes = writes;
        }
    }

    public void taskEnded(TaskRow task, @Nullable String deleteReason) {
        if (keeps(task)) {
            end(work.assume(HistoricTaskRow.TABLE, mirror(task, new HistoricTaskRow())), task.createTime, deleteReason);
        }
    }

    public void linkAdded(IdentityLinkRow link) {
        if (keepsTasks) {
            HistoricLinkRow row = new HistoricLinkRow();
            row.id = link.id;
            row.type = link.type;
            row.userId = link.userId;
            row.groupId = link.groupId;
            row.taskId = link.taskId;
            row.processInstanceId = link.processInstanceId;
            row.sequence = nextSequence();
            work.insert(row);
        }
    }

    public void linkRemoved(IdentityLinkRow link) {
        if (keepsTasks) {
            work.deleteById(HistoricLinkRow.TABLE, link.id);
        }
    }

    public void variableCreated(VariableRow variable, StoredValue value) {
        if (keepsActivities) {
            HistoricVariableRow row = new HistoricVariableRow();
            row.id = variable.id;
            row.name = variable.name;
            row.processInstanceId = variable.processInstanceId;
            row.executionId = variable.executionId;
            row.taskId = variable.taskId;
            row.createTime = context.now();
            row.lastUpdatedTime = row.createTime;
            row.sequence = nextSequence();
            value.writeTo(work.insert(row), work, context::nextId);
        }
    }

    /** Call it while the variable's row still has the former value. */
    public void variableChanging(VariableRow variable, StoredValue value) {
        HistoricVariableRow row = keepsActivities ? historyOf(variable, value.bytes() != null) : null;
        if (row != null) {
            value.writeTo(row, work, context::nextId);
            row.lastUpdatedTime = context.now();
            row.updateSequence = nextSequence();
        }
    }

    /** Keeps the value that a task's completion is about to replace or remove. */
    public void variableReplaced(VariableRow variable, StoredValue former) {
        ReplacedValueRow row = new ReplacedValueRow();
        row.id = context.nextId();
        row.name = variable.name;
        row.processInstanceId = variable.processInstanceId;
        row.executionId = variable.executionId;
        row.sequence = nextSequence();
        former.writeTo(work.insert(row), work, context::nextId);
    }

    public void variableRemoved(VariableRow variable) {
        HistoricVariableRow row = keepsActivities ? historyOf(variable, false) : null;
        if (row != null) {
            StoredValue.deleteBytes(work, row);
            work.delete(row);
        }
    }

    /** One more value in a variable's life. The revision is 0 for its first. */
    public void variableUpdated(
            VariableRow variable, int revision, StoredValue value, @Nullable String activityInstanceId) {
        HistoricDetailRow row = detail(HistoricDetailRow.VARIABLE_UPDATE, variable.name, value);
        row.revision = revision;
        row.processInstanceId = variable.processInstanceId;
        row.executionId = variable.executionId;
        row.taskId = variable.taskId;
        row.activityInstanceId = activityInstanceId;
    }

    /**
     * Records what a form has submitted. The execution is the task's, or for a start form the instance's; a standalone task has none.
     */
    public void formSubmitted(
            @Nullable ExecutionRow execution,
            @Nullable String taskId,
            Map<String, ? extends @Nullable String> properties,
            ValueCodec codec) {
        if (keepsTasks) {
            properties.forEach((id, text) -> {
                HistoricDetailRow row = detail(HistoricDetailRow.FORM_PROPERTY, id, codec.encode(id, text));
                row.taskId = taskId;
                if (execution != null) {
                    row.processInstanceId = execution.processInstanceId;
                    row.executionId = execution.id;
                    row.activityInstanceId = taskId == null ? null : execution.activityInstanceId;
                }
            });
        }
    }

    private HistoricDetailRow detail(String kind, String name, StoredValue value) {
        HistoricDetailRow row = new HistoricDetailRow();
        row.id = context.nextId();
        row.kind = kind;
        row.name = name;
        row.time = context.now();
        row.sequence = nextSequence();
        value.writeTo(work.insert(row), work, context::nextId);
        return row;
    }

    /** History has a copy of a value's bytes, which only its own row can lead to, so then it has to be read. */
    private @Nullable HistoricVariableRow historyOf(VariableRow variable, boolean willHaveBytes) {
        if (willHaveBytes || variable.byteArrayId != null) {
            return work.find(HistoricVariableRow.TABLE, variable.id);
        }
        HistoricVariableRow row = new HistoricVariableRow();
        row.type = variable.type;
        row.text = variable.text;
        row.text2 = variable.text2;
        row.longValue = variable.longValue;
        row.doubleValue = variable.doubleValue;
        return assume(HistoricVariableRow.TABLE, row, variable.id);
    }

    /** A subtask has a row below the level audit too: nothing else leads a clean-up to its comments and variables. */
    private boolean keeps(TaskRow task) {
        return keepsTasks || (keepsActivities && task.executionId == null && task.parentTaskId != null);
    }

    private static HistoricTaskRow mirror(TaskRow task, HistoricTaskRow row) {
        row.id = task.id;
        row.executionId = task.executionId;
        row.processInstanceId = task.processInstanceId;
        row.definitionId = task.definitionId;
        row.definitionKey = task.definitionKey;
        row.parentTaskId = task.parentTaskId;
        row.name = task.name;
        row.description = task.description;
        row.owner = task.owner;
        row.assignee = task.assignee;
        row.priority = task.priority;
        row.dueDate = task.dueDate;
        row.claimTime = task.claimTime;
        row.category = task.category;
        row.formKey = task.formKey;
        row.addedBy = task.addedBy;
        row.returned = task.returned;
        row.tenantId = task.tenantId;
        return row;
    }

    private HistoricActivityRow activityOf(ExecutionRow token) {
        return assume(HistoricActivityRow.TABLE, new HistoricActivityRow(), requireNonNull(token.activityInstanceId));
    }

    private <R extends Row> R assume(Table<R> table, R row, String id) {
        row.id = id;
        return work.assume(table, row);
    }

    private void start(HistoricSpanRow row, Instant time) {
        row.startTime = time;
        row.sequence = nextSequence();
        work.insert(row);
    }

    private void end(HistoricSpanRow row, Instant startTime, @Nullable String deleteReason) {
        // The clock may have moved back, or be another node's.
        row.endTime = context.now().isBefore(startTime) ? startTime : context.now();
        row.duration = row.endTime.toEpochMilli() - startTime.toEpochMilli();
        row.deleteReason = deleteReason;
        row.endSequence = nextSequence();
    }

    public long nextSequence() {
        return sequence.getAsLong();
    }
}
