package io.millrace.engine.internal.adoption;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.event.TimerTrigger;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.json.Json;
import io.millrace.engine.internal.time.Occurrence;
import io.millrace.engine.internal.time.Timers;
import io.millrace.engine.internal.tree.Node;
import io.millrace.persistence.row.JobRow;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** A job as Activiti has left it. */
record OldJob(JobRow row, Setting setting) {
    JobKind kind() {
        String type = String.valueOf(row.handlerType);
        return switch (type) {
            case "async-continuation" -> JobKind.ENTER_NODE;
            case "trigger-timer", "timer-transition", "timer-intermediate-transition" -> JobKind.FIRE_TIMER;
            case "timer-start-event" -> JobKind.START_BY_TIMER;
            case "event" -> JobKind.DELIVER_EVENT;
            case "suspend-processdefinition" -> JobKind.SUSPEND_DEFINITION;
            case "activate-processdefinition" -> JobKind.ACTIVATE_DEFINITION;
            default ->
                throw new Unfit("The job '" + row.id + "' has the handler type '" + type + "', which Millrace lacks");
        };
    }

    /** A field of its configuration. Timers that are older than that form have the activity's id alone. */
    String configured(String field) {
        String text = requireNonNullElse(row.handlerConfiguration, "");
        try {
            return text.startsWith("{") ? Json.MAPPER.readTree(text).path(field).asString() : text;
        } catch (JacksonException e) {
            throw new Unfit("The configuration of the job '" + row.id + "' cannot be read: " + text);
        }
    }

    /** The same job in the table where we would have it, with no configuration yet. */
    JobRow converted(JobKind kind, @Nullable String activityId, boolean suspended) {
        boolean failed = row.exceptionMessage != null || row.exceptionStackId != null;
        // Later versions have a table for dead jobs, and give some live ones no retries.
        boolean dead = row.state == JobRow.State.DEAD || (setting.isActiviti5() && row.retries <= 0);
        boolean waits = row.dueDate != null && (failed || row.type.equals(JobRow.TIMER));
        JobRow job = row.copyFor(
                dead
                        ? JobRow.State.DEAD
                        : suspended ? JobRow.State.SUSPENDED : waits ? JobRow.State.TIMER : JobRow.State.EXECUTABLE);
        int attempts = setting.tools().attempts();
        job.handlerType = kind.handlerType;
        job.handlerConfiguration = null;
        job.activityId = activityId;
        job.dueDate = waits ? row.dueDate : null;
        job.retries = dead ? 0 : row.retries > 0 ? row.retries : attempts;
        job.failures = failed ? Math.max(1, attempts - job.retries) : 0;
        return job;
    }

    /** Activiti's count of repetitions includes the one that is due, and ours is of those after it. */
    void convertCycle(JobRow job, Node event, Supplier<VariableScope> variables) {
        if (row.repeat == null || row.dueDate == null) {
            return;
        }
        try {
            Instant end = event.triggers.stream()
                    .map(trigger -> trigger instanceof TimerTrigger timer ? timer.endDate() : null)
                    .filter(Objects::nonNull)
                    .map(endDate -> endDate.getValue(variables.get()))
                    .filter(Objects::nonNull)
                    .map(value -> Timers.date(value, setting.zone()).due())
                    .findFirst()
                    .orElse(null);
            // The start of a cycle is stored in whole seconds.
            Instant justBefore = row.dueDate.truncatedTo(ChronoUnit.SECONDS).minusMillis(1);
            Occurrence due = Timers.cycle(row.repeat, justBefore, setting.zone(), end);
            job.repeat = due == null ? null : due.repeat();
            job.handlerConfiguration = end == null ? null : end.toString();
        } catch (MillraceException e) {
            throw new Unfit("The cycle of the timer '" + row.id + "' at " + event + " cannot go on: " + e.getMessage());
        }
    }
}
