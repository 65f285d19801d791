package io.millrace.engine.internal.worker;

import static io.millrace.engine.delegate.event.MillraceEventType.JOB_EXECUTION_SUCCESS;
import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceOptimisticLockingException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.job.JobEvents;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.SuspendedCallers;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.row.JobRow;
import java.time.Duration;

/**
 * One attempt at a job. The transaction that does its work deletes its row under the instance's lock, so however many
 * threads run it, it commits once. A failure is recorded in a second transaction.
 */
public final class JobRunner {
    private final Commands commands;
    private final Trees trees;
    private final Jobs jobs;
    private final JobHandlers handlers;
    private final JobFailures failures;

    public JobRunner(Commands commands, Trees trees, Jobs jobs, Duration firstRetryWait) {
        this.commands = commands;
        this.trees = trees;
        this.jobs = jobs;
        this.handlers = new JobHandlers(trees, jobs);
        this.failures = new JobFailures(trees, jobs, firstRetryWait);
    }

    /** Throws what the job threw. The row was read without a lock, so the job may be gone: then it returns false. */
    boolean run(JobRow seen) {
        Attempt attempt = new Attempt(seen);
        try {
            ThreadState.runIsolated(() -> commands.run("executeJob", attempt::run));
            return true;
        } catch (Gone gone) {
            return false;
        } catch (RuntimeException | Error failure) {
            if (attempt.begun && !isLockFailure(failure)) {
                if (!recordFailure(seen, failure, false)) {
                    recordFailure(seen, failure, true);
                }
            }
            throw failure;
        }
    }

    /** A listener that fails must not keep the attempt from counting, so the second try is shielded from listeners. */
    private boolean recordFailure(JobRow seen, Throwable failure, boolean shielded) {
        try {
            ThreadState.runIsolated(() -> commands.run("recordJobFailure", context -> {
                if (shielded) {
                    context.events().shield();
                }
                LockedJob.tryLock(context, trees, seen.state, seen.id).ifPresent(job -> {
                    if (!SuspendedCallers.suspendBlockedJob(jobs, job.holder(), job.row(), failure)) {
                        failures.record(context, job, failure);
                    }
                });
            }));
            return true;
        } catch (RuntimeException unrecorded) {
            if (!unrecorded.equals(failure)) {
                failure.addSuppressed(unrecorded);
            }
            return false;
        }
    }

    /** A busy instance is no fault of the job's. One that a delegate throws itself has no cause, and counts. */
    private static boolean isLockFailure(Throwable failure) {
        return failure instanceof MillraceOptimisticLockingException && failure.getCause() != null;
    }

    /** Rolls back whatever detached work has done for a job that has turned out to be gone. */
    private static final class Gone extends RuntimeException {
        Gone() {
            super(null, null, false, false);
        }
    }

    private final class Attempt {
        private final JobRow seen;
        private boolean begun;

        Attempt(JobRow seen) {
            this.seen = seen;
        }

        void run(CommandContext context) {
            DetachedWork done =
                    JobKind.DETACHED_WORK.handlerType.equals(seen.handlerType) ? performUnlocked(context) : null;
            LockedJob job =
                    LockedJob.tryLock(context, trees, seen.state, seen.id).orElseThrow(Gone::new);
            begun = true;
            Jobs.delete(context.work(), job.row());
            JobEvents.running(context, job.row());
            if (done != null) {
                done.applyTo(job.token());
            } else {
                handlers.run(context, job);
            }
            context.agenda().drain();
            JobEvents.entity(context, JOB_EXECUTION_SUCCESS, job.row());
        }

        private DetachedWork performUnlocked(CommandContext context) {
            Carrier copy = trees.look(context, requireNonNull(seen.executionId));
            Token token = copy == null ? null : copy.token();
            if (token == null || token.tree().work().find(seen.state.table, seen.id) == null) {
                throw new Gone();
            }
            begun = true;
            return DetachedWork.perform(token);
        }
    }
}
