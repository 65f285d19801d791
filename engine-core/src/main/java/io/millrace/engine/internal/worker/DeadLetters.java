package io.millrace.engine.internal.worker;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.event.TimerTrigger;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.routing.Deadlines;
import io.millrace.persistence.row.JobRow;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Moves jobs to the dead letters without ending their cycles. Exactly one job of a cycle has its {@code repeat}: it
 * passes from the dead job to the next occurrence, so a revived job schedules no second one.
 */
final class DeadLetters {
    private static final Logger LOG = LoggerFactory.getLogger(DeadLetters.class);

    private DeadLetters() {}

    static JobRow moveJob(CommandContext context, Jobs jobs, LockedJob job, Consumer<JobRow> change) {
        boolean continued = job.row().repeat != null && tryContinueCycle(context, jobs, job);
        return jobs.move(context, job.holder(), job.row(), JobRow.State.DEAD, deadJob -> {
            change.accept(deadJob);
            if (continued) {
                deadJob.repeat = null;
            }
        });
    }

    /** An unreadable cycle must not prevent the move, or the job would be attempted without end. */
    private static boolean tryContinueCycle(CommandContext context, Jobs jobs, LockedJob job) {
        JobRow row = job.row();
        try {
            switch (JobKind.of(row)) {
                case START_BY_TIMER -> TimerTrigger.repeat(context, jobs, null, row);
                case FIRE_TIMER -> TimerTrigger.continueCycle(jobs, job.execution(), row);
                case REMIND -> Deadlines.scheduleNextReminder(job.token(), row);
                default -> {}
            }
            return true;
        } catch (MillraceException e) {
            LOG.warn("Cannot schedule the occurrence after the job '{}': {}", row.id, e.getMessage());
            return false;
        }
    }
}
