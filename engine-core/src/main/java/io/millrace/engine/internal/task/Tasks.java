package io.millrace.engine.internal.task;

import static io.millrace.engine.internal.command.Arguments.required;
import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.LogContext;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Reach;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.task.Task;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tasks that one transaction has locked or created, each once. */
public final class Tasks {
    private final CommandContext context;
    private final Trees trees;
    private final Map<String, OpenTask> byId = new HashMap<>();

    private Tasks(CommandContext context, Trees trees) {
        this.context = context;
        this.trees = trees;
    }

    public static Tasks in(CommandContext context, Trees trees) {
        return context.local(Tasks.class, _ -> new Tasks(context, trees));
    }

    public static Tasks in(CallTree tree) {
        return in(tree.context(), tree.trees());
    }

    /** The task, read under the lock of its instance or, if it is standalone, of its own row. */
    public OpenTask lock(String taskId) {
        return tryLock(taskId).orElseThrow(() -> notFound(taskId));
    }

    /** The same, for a call that will move its token on. */
    public OpenTask lockToComplete(String taskId) {
        return tryLock(taskId, Reach.TOKEN).orElseThrow(() -> notFound(taskId));
    }

    public Optional<OpenTask> tryLock(String taskId) {
        return tryLock(taskId, Reach.ROW);
    }

    private Optional<OpenTask> tryLock(String taskId, Reach reach) {
        LogContext.task(required(taskId, "taskId"));
        OpenTask known = byId.get(taskId);
        if (known != null) {
            return known.isEnded() ? Optional.empty() : Optional.of(known);
        }
        UnitOfWork work = context.work();
        TaskRow row = trees.lockRootOf(context, TaskRow.TABLE, taskId, reach) != null
                ? work.find(TaskRow.TABLE, taskId)
                : work.lock(TaskRow.TABLE, TaskRow.TABLE.selectById(taskId));
        return Optional.ofNullable(row).map(this::open);
    }

    /** The task as it is now, for reading only. */
    public OpenTask look(String taskId) {
        if (byId.containsKey(required(taskId, "taskId"))) {
            return lock(taskId);
        }
        UnitOfWork scratch = context.scratchWork();
        TaskRow row = scratch.find(TaskRow.TABLE, taskId);
        if (row != null && row.executionId == null) {
            return new OpenTask(this, row, null, Ledger.standalone(context, scratch, HistoryLevel.NONE, trees.codec()));
        }
        Carrier carrier = row == null ? null : trees.look(context, requireNonNull(row.executionId));
        if (row == null || carrier == null) {
            throw notFound(taskId);
        }
        return carrier.tree().isCopy()
                ? new OpenTask(this, row, carrier.token(), Ledger.of(carrier.tree()))
                : lock(taskId);
    }

    /** A task of the tree, which may be a copy; null if it is not open. */
    public @Nullable OpenTask findIn(CallTree tree, String taskId) {
        TaskRow row = tree.work().find(TaskRow.TABLE, taskId);
        if (row == null) {
            return null;
        }
        LogContext.task(taskId);
        return tree.isCopy()
                ? new OpenTask(
                        this, row, tree.carrier(requireNonNull(row.executionId)).token(), Ledger.of(tree))
                : open(row);
    }

    /** The open tasks of a token. */
    public List<OpenTask> of(Token token) {
        return context.work().children(TaskRow.BY_EXECUTION, token.row()).stream()
                .map(this::open)
                .toList();
    }

    /** Inserts a task for the token, with no values yet. */
    public OpenTask create(Token token) {
        ExecutionRow execution = token.row();
        TaskRow row = draft(context.nextId());
        row.executionId = execution.id;
        row.processInstanceId = execution.processInstanceId;
        row.rootProcessInstanceId = execution.rootProcessInstanceId;
        row.definitionId = execution.definitionId;
        row.definitionKey = token.node().id;
        row.tenantId = execution.tenantId;
        row.suspensionState = execution.suspensionState;
        row.businessKey = token.carrier().instance().row().businessKey;
        return insert(row, token, Ledger.of(token.tree()));
    }

    OpenTask createStandalone(@Nullable String id) {
        if (id != null) {
            requireUnused(id);
        }
        return insert(
                draft(id == null ? context.nextId() : id),
                null,
                Ledger.standalone(context, context.work(), trees.historyLevel(), trees.codec()));
    }

    /**
     * Returns false if {@code parentId} is not an open task. It leaves the parent's revision alone, so that a copy which
     * the caller holds can still be saved.
     */
    boolean noteSubtaskOf(String parentId) {
        OpenTask known = byId.get(parentId);
        if (known != null && known.isEnded()) {
            return false;
        }
        UnitOfWork work = context.work();
        TaskRow held = work.findHeld(TaskRow.TABLE, parentId);
        if (held != null) {
            work.edit(held).hasSubtasks = true;
            return true;
        }
        trees.lockRootOf(context, TaskRow.TABLE, parentId);
        if (work.lockText(Sql.of("select ID_ from ACT_RU_TASK where ID_ = ?", parentId)) == null) {
            return false;
        }
        work.execute(Sql.of("update ACT_RU_TASK set HAS_SUBTASKS_ = ? where ID_ = ?", true, parentId));
        return true;
    }

    List<TaskRow> subtasksOf(@Nullable String parentId) {
        return context.query(
                TaskRow.TABLE
                        .selectWhere(Sql.equalOrNever("R.PARENT_TASK_ID_", parentId))
                        .between("", " order by R.ID_"),
                TaskRow.TABLE);
    }

    List<OpenTask> lockSubtasks(String parentId) {
        return subtasksOf(parentId).stream()
                .filter(row -> row.executionId == null)
                .flatMap(row -> tryLock(row.id).stream())
                .toList();
    }

    private void requireUnused(String id) {
        UnitOfWork scratch = context.scratchWork();
        if (scratch.find(TaskRow.TABLE, id) != null) {
            throw new MillraceException(
                    "The task '" + id + "' exists already. To change it, read it with a query and save that copy");
        }
        if (trees.historyLevel().isAtLeast(HistoryLevel.ACTIVITY) && scratch.find(HistoricTaskRow.TABLE, id) != null) {
            throw new MillraceException(
                    "The id '" + id + "' is that of a task in history. Choose another, or delete that task's history");
        }
    }

    private TaskRow draft(String id) {
        TaskRow row = new TaskRow();
        row.id = id;
        row.priority = Task.DEFAULT_PRIORITY;
        row.createTime = context.now();
        return row;
    }

    private OpenTask insert(TaskRow row, @Nullable Token token, Ledger ledger) {
        ledger.journal().taskCreated(context.work().insert(row), token == null ? null : token.row());
        OpenTask task = new OpenTask(this, row, token, ledger);
        byId.put(row.id, task);
        return task;
    }

    /** The row's instance, if it has one, is locked already. */
    private OpenTask open(TaskRow row) {
        return byId.computeIfAbsent(row.id, id -> {
            if (row.executionId == null) {
                return new OpenTask(
                        this,
                        row,
                        null,
                        Ledger.standalone(context, context.work(), trees.historyLevel(), trees.codec()));
            }
            Carrier carrier = trees.locked(context, requireNonNull(row.rootProcessInstanceId))
                    .carrier(row.executionId);
            return new OpenTask(this, row, carrier.token(), Ledger.of(carrier.tree()));
        });
    }

    public static MillraceObjectNotFoundException notFound(String taskId) {
        return new MillraceObjectNotFoundException(
                "Cannot find task with id '" + taskId + "'. It may have been completed or cancelled", Task.class);
    }
}
