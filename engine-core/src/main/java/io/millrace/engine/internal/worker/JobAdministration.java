package io.millrace.engine.internal.worker;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_UPDATED;
import static io.millrace.engine.internal.command.Arguments.required;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.engine.JobNotFoundException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.job.JobEvents;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.snapshot.JobSnapshot;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.runtime.Job;
import io.millrace.persistence.row.ByteArrayRow;
import io.millrace.persistence.row.JobRow;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an operator does to single jobs. */
public final class JobAdministration {
    private final Commands commands;
    private final Trees trees;
    private final Jobs jobs;
    private final JobRunner runner;

    public JobAdministration(Commands commands, Trees trees, Jobs jobs, JobRunner runner) {
        this.commands = commands;
        this.trees = trees;
        this.jobs = jobs;
        this.runner = runner;
    }

    public void execute(String jobId) {
        JobRow seen =
                commands.call("findJob", context -> look(context, jobId, JobRow.State.EXECUTABLE, JobRow.State.TIMER));
        if (!runner.run(seen)) {
            throw new JobNotFoundException(jobId);
        }
    }

    /** The job may be in any of the states that it comes from. */
    public Job move(String jobId, JobRow.State to, Consumer<JobRow> change, JobRow.State... from) {
        return commands.call("moveJob", context -> {
            LockedJob job = lock(context, jobId, look(context, jobId, from).state);
            return new JobSnapshot(
                    to == JobRow.State.DEAD
                            ? DeadLetters.moveJob(context, jobs, job, change)
                            : jobs.move(context, job.holder(), job.row(), to, change));
        });
    }

    public void delete(String jobId, JobRow.State state) {
        commands.run(
                "deleteJob",
                context -> Jobs.cancel(context, lock(context, jobId, state).row()));
    }

    public void setRetries(String jobId, JobRow.State state, int retries) {
        commands.run("setJobRetries", context -> {
            JobRow job = context.work().edit(lock(context, jobId, state).row());
            job.retries = retries;
            JobEvents.entity(context, ENTITY_UPDATED, job);
        });
    }

    public @Nullable String stackTrace(String jobId, JobRow.State state) {
        return commands.find(
                "getJobExceptionStacktrace",
                context -> Optional.ofNullable(look(context, jobId, state).exceptionStackId)
                        .map(id -> context.scratchWork().find(ByteArrayRow.TABLE, id))
                        .map(row -> row.bytes)
                        .map(bytes -> new String(bytes, UTF_8)));
    }

    private LockedJob lock(CommandContext context, String jobId, JobRow.State state) {
        return LockedJob.tryLock(context, trees, state, required(jobId, "jobId"))
                .orElseThrow(() -> new JobNotFoundException(jobId, state.table.subject()));
    }

    private static JobRow look(CommandContext context, String jobId, JobRow.State... states) {
        for (JobRow.State state : states) {
            JobRow row = context.scratchWork().find(state.table, required(jobId, "jobId"));
            if (row != null) {
                return row;
            }
        }
        throw new JobNotFoundException(jobId, states[0].table.subject());
    }
}
