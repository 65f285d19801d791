package io.millrace.engine.internal.history.note;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Task;
import io.millrace.persistence.row.CommentRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The task, process instance or both that a note is about. Whoever has one holds the lock of what it names, so that
 * cannot end, and have its history removed, before the note is committed.
 */
record Subject(@Nullable String taskId, @Nullable String processInstanceId, LongSupplier sequence) {
    /** Orders the notes of one subject. The sequence comes first, because the clock can move back. */
    static final String NEWEST_FIRST = "R.SEQ_ desc, R.TIME_ desc, R.ID_ desc";

    /** Without a call tree to count in, ties in time are left to the ids. */
    static Subject in(@Nullable CallTree tree, @Nullable String taskId, @Nullable String processInstanceId) {
        return new Subject(taskId, processInstanceId, tree == null ? () -> 0 : tree.journal()::nextSequence);
    }

    /** Locks what the ids name, which must be open and not suspended. The addition is for errors: "a comment". */
    static Subject lock(
            CommandContext context,
            Trees trees,
            @Nullable String taskId,
            @Nullable String processInstanceId,
            String addition) {
        if (taskId == null && processInstanceId == null) {
            throw new MillraceIllegalArgumentException(
                    "taskId and processInstanceId are both null, but " + addition + " needs one of them");
        }
        if (trees.historyLevel() == HistoryLevel.NONE) {
            throw new MillraceException("Cannot add " + addition
                    + ": it is history, and the history level is 'none'. Raise that with setHistory");
        }
        CallTree ofInstance =
                processInstanceId == null ? null : lockInstance(context, trees, processInstanceId, addition);
        CallTree ofTask = taskId == null ? null : lockTask(context, trees, taskId, addition);
        return in(ofInstance != null ? ofInstance : ofTask, taskId, processInstanceId);
    }

    /** A row of ACT_HI_COMMENT about this subject, by the authenticated user, already inserted. */
    CommentRow newEntry(CommandContext context, String type, String action, @Nullable String message) {
        CommentRow row = new CommentRow();
        row.id = context.nextId();
        row.type = type;
        row.action = action;
        row.message = message;
        row.userId = Authentication.getAuthenticatedUserId();
        row.taskId = taskId;
        row.processInstanceId = processInstanceId;
        row.time = context.now();
        row.sequence = sequence.getAsLong();
        return context.work().insert(row);
    }

    private static CallTree lockInstance(CommandContext context, Trees trees, String id, String addition) {
        Carrier instance = trees.lock(context, id);
        if (instance == null || instance.row().parentId != null) {
            throw new MillraceObjectNotFoundException(
                    "Cannot add " + addition + ": no process instance '" + id + "' is running", ProcessInstance.class);
        }
        refuseIfSuspended(instance.row().suspensionState, addition, "process instance '" + id + "'");
        return instance.tree();
    }

    /** Null for a standalone task, whose lock is its own row. */
    private static @Nullable CallTree lockTask(CommandContext context, Trees trees, String id, String addition) {
        context.flush(); // The task's own create listener may be the caller.
        CallTree tree = trees.lockRootOf(context, TaskRow.TABLE, id);
        UnitOfWork work = context.work();
        TaskRow task =
                tree == null ? work.lock(TaskRow.TABLE, TaskRow.TABLE.selectById(id)) : work.find(TaskRow.TABLE, id);
        if (task == null) {
            throw new MillraceObjectNotFoundException(
                    "Cannot add " + addition + ": there is no open task '" + id + "'", Task.class);
        }
        refuseIfSuspended(task.suspensionState, addition, "task '" + id + "'");
        return tree;
    }

    private static void refuseIfSuspended(int suspensionState, String addition, String what) {
        if (suspensionState == Suspension.SUSPENDED) {
            throw new MillraceException("Cannot add " + addition + " to the suspended " + what + ". Activate it first");
        }
    }
}
