package io.millrace.engine.internal.job;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.time.Occurrence;
import io.millrace.engine.internal.time.Timers;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ByteArrayRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.work.UnitOfWork;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes jobs and moves them. A job is executable, a timer, suspended or dead, according to its table:
 *
 * <ul>
 *   <li>a timer becomes executable when it is due;
 *   <li>an executable job is deleted when it succeeds; when it fails it becomes a timer, and after its last attempt dead;
 *   <li>both are suspended with their instance, and go back with it;
 *   <li>a dead job stays until the application revives or deletes it.
 * </ul>
 */
public final class Jobs {
    private final int attempts;
    private final JobListener listener;

    public Jobs(int attempts, JobListener listener) {
        this.attempts = attempts;
        this.listener = listener;
    }

    /** An executable job for the node that the token stands at. */
    public void continueLater(Token token, JobKind kind) {
        JobRow job = draft(token.carrier(), kind, token.node(), null);
        job.exclusive = token.node().element.isExclusive();
        schedule(token.carrier(), job);
    }

    /** A job that the holder will own, not yet inserted. With a due date it is a timer. */
    public JobRow draft(Carrier holder, JobKind kind, Node node, @Nullable Instant dueDate) {
        ExecutionRow execution = holder.row();
        JobRow job = draft(holder.tree().context(), kind, execution.definitionId, execution.tenantId, dueDate);
        job.executionId = execution.id;
        job.processInstanceId = execution.processInstanceId;
        job.rootProcessInstanceId = execution.rootProcessInstanceId;
        job.activityId = node.id;
        return job;
    }

    /** A job of a definition, not yet inserted. */
    public JobRow draft(
            CommandContext context, JobKind kind, String definitionId, String tenantId, @Nullable Instant dueDate) {
        JobRow job = new JobRow(dueDate == null ? JobRow.State.EXECUTABLE : JobRow.State.TIMER);
        job.id = context.nextId();
        job.type = dueDate == null ? JobRow.MESSAGE : JobRow.TIMER;
        job.handlerType = kind.handlerType;
        job.definitionId = definitionId;
        job.tenantId = tenantId;
        job.dueDate = dueDate;
        job.retries = attempts;
        return job;
    }

    public JobRow schedule(Carrier holder, JobRow job) {
        return schedule(holder.tree().context(), holder, job);
    }

    /** Inserts a job. One of a suspended instance goes where it cannot run. */
    public JobRow schedule(CommandContext context, @Nullable Carrier holder, JobRow job) {
        JobRow inserted = insert(context, holder, job);
        JobEvents.created(context, inserted);
        return inserted;
    }

    private JobRow insert(CommandContext context, @Nullable Carrier holder, JobRow job) {
        boolean runnable = job.state == JobRow.State.EXECUTABLE || job.state == JobRow.State.TIMER;
        if (holder != null) {
            if (runnable && holder.row().suspensionState == Suspension.SUSPENDED) {
                return insert(context, holder, job.copyFor(JobRow.State.SUSPENDED));
            }
            holder.willHold(Holding.of(job.state));
        }
        job.createTime = context.now();
        if (runnable) {
            listener.scheduled(context, job);
        }
        return context.work().insert(job);
    }

    /** Moves a job to another table, with changes that are made before anyone hears of it. */
    public JobRow move(
            CommandContext context, @Nullable Carrier holder, JobRow job, JobRow.State to, Consumer<JobRow> change) {
        context.work().delete(job);
        JobRow moved = job.copyFor(to);
        change.accept(moved);
        JobRow inserted = insert(context, holder, moved);
        JobEvents.moved(context, job, inserted);
        return inserted;
    }

    /** Moves the holder's jobs to where its suspension state, which has just changed, wants them. */
    public void followSuspension(Carrier holder) {
        CommandContext context = holder.tree().context();
        List<JobRow.State> from = holder.row().suspensionState == Suspension.SUSPENDED
                ? List.of(JobRow.State.EXECUTABLE, JobRow.State.TIMER)
                : List.of(JobRow.State.SUSPENDED);
        for (JobRow.State state : from) {
            holder.release(
                    Holding.of(state),
                    state.byExecution,
                    job -> true,
                    job -> move(context, holder, job, awakeState(job), moved -> {}));
        }
    }

    /** Locks the jobs that belong to a definition itself, and not to one of its instances. */
    public static List<JobRow> ofDefinition(CommandContext context, String definitionId) {
        List<JobRow> locked = new ArrayList<>();
        for (JobRow.State state : JobRow.State.values()) {
            Sql own = Sql.of(
                    "select ID_ from " + state.table.name()
                            + " where PROC_DEF_ID_ = ? and EXECUTION_ID_ is null order by ID_",
                    definitionId);
            for (String id : context.query(own, RowReader.TEXT)) {
                JobRow job = context.work().lock(state.table, state.table.selectById(id));
                if (job == null) {
                    context.work().readAllPastSnapshot();
                    return ofDefinition(context, definitionId); // It has just run, and may have left a successor.
                }
                locked.add(job);
            }
        }
        return locked;
    }

    /** Returns the occurrence of the cycle that follows {@code job} and is not after {@code end}, or null. */
    public static @Nullable Occurrence findNextOccurrence(CommandContext context, JobRow job, @Nullable Instant end) {
        if (job.repeat == null) {
            return null;
        }
        // After a failure, the due date is that of the retry. Occurrences before it must not be skipped.
        Instant lastDue = job.dueDate == null || job.failures > 0 ? context.now() : job.dueDate;
        return Timers.next(job.repeat, lastDue, context.now(), context.zone(), end);
    }

    /** Deletes a job that has not run. */
    public static void cancel(CommandContext context, JobRow job) {
        delete(context.work(), job);
        JobEvents.cancelled(context, job);
    }

    public static void delete(UnitOfWork work, JobRow job) {
        if (job.exceptionStackId != null) {
            work.deleteById(ByteArrayRow.TABLE, job.exceptionStackId);
        }
        work.delete(job);
    }

    private static JobRow.State awakeState(JobRow job) {
        return job.dueDate == null ? JobRow.State.EXECUTABLE : JobRow.State.TIMER;
    }
}
