package io.millrace.engine.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.job.JobEvents;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.job.RetryCycle;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.internal.variable.LooseVariables;
import io.millrace.engine.runtime.Job;
import io.millrace.persistence.StorableText;
import io.millrace.persistence.row.ByteArrayRow;
import io.millrace.persistence.row.JobRow;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records a failed attempt, and decides when the next is due, if there is one. */
record JobFailures(Trees trees, Jobs jobs, Duration firstWait) {
    private static final Logger LOG = LoggerFactory.getLogger(JobFailures.class);

    /** The wait doubles with each failure, up to 256 times the first. */
    private static final int MOST_DOUBLINGS = 8;

    void record(CommandContext context, LockedJob job, Throwable failure) {
        JobRow row = job.row();
        ZonedDateTime now = context.now().atZone(context.zone());
        RetryCycle cycle = cycleOf(context, job, now);
        int failures = row.failures + 1;
        int retries = Math.max(0, (cycle != null && failures == 1 ? cycle.attempts() : row.retries) - 1);
        Instant nextAttempt = cycle != null
                ? cycle.nextAttempt(failures, now)
                : now.toInstant().plus(firstWait.multipliedBy(1L << Math.min(failures - 1, MOST_DOUBLINGS)));
        if (row.exceptionStackId != null) {
            context.work().deleteById(ByteArrayRow.TABLE, row.exceptionStackId);
        }
        String stackId = storeStackTrace(context, failure);
        JobEvents.failed(context, row, failure);
        Consumer<JobRow> change = moved -> {
            moved.failures = failures;
            moved.retries = retries;
            moved.dueDate = retries > 0 ? nextAttempt : row.dueDate;
            moved.exceptionMessage = StorableText.fit(
                    requireNonNullElse(failure.getMessage(), failure.toString()), Job.MAX_EXCEPTION_MESSAGE_LENGTH);
            moved.exceptionStackId = stackId;
        };
        if (retries > 0) {
            jobs.move(context, job.holder(), row, JobRow.State.TIMER, change);
        } else {
            DeadLetters.moveJob(context, jobs, job, change);
            context.afterCommit(() -> LOG.error(
                    "The job '{}' at '{}' of the process instance '{}' has no attempt left, and is now a dead letter",
                    row.id,
                    row.activityId,
                    row.processInstanceId));
        }
    }

    /** A cycle that cannot be evaluated must not keep the failure from being recorded. */
    private @Nullable RetryCycle cycleOf(CommandContext context, LockedJob job, ZonedDateTime now) {
        JobRow row = job.row();
        try {
            CompiledExpression cycle = row.activityId == null
                    ? null
                    : trees.definitions().get(context, row.definitionId).node(row.activityId).retryCycle;
            String text = cycle == null
                    ? null
                    : cycle.textValue(
                            job.holder() == null
                                    ? LooseVariables.none()
                                    : job.execution().view());
            return text == null ? null : RetryCycle.parse(text, now);
        } catch (MillraceException e) {
            LOG.warn("The job '{}' is retried in the default way: {}", row.id, e.getMessage());
            return null;
        }
    }

    private static String storeStackTrace(CommandContext context, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        ByteArrayRow row = new ByteArrayRow();
        row.id = context.nextId();
        row.name = "stacktrace";
        row.bytes = trace.toString().getBytes(UTF_8);
        return context.work().insert(row).id;
    }
}
