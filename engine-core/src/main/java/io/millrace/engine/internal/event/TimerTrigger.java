package io.millrace.engine.internal.event;

import io.millrace.bpmn.model.IntermediateCatchEvent;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Catching;
import io.millrace.engine.internal.time.Occurrence;
import io.millrace.engine.internal.time.Timers;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Trigger;
import io.millrace.engine.internal.variable.LooseVariables;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.JobRow;
import java.time.Instant;
import java.time.ZoneId;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the timer job of an event. The job's configuration is the instant at which a cycle must stop, if any. */
public record TimerTrigger(
        Jobs jobs,
        Kind kind,
        CompiledExpression time,
        @Nullable CompiledExpression endDate) implements Trigger {
    public enum Kind {
        DATE,
        DURATION,
        CYCLE
    }

    @Override
    public void arm(Carrier holder, Node event) {
        schedule(
                holder.tree().context(),
                holder,
                holder.view(),
                event,
                due -> jobs.draft(holder, JobKind.FIRE_TIMER, event, due));
    }

    @Override
    public String awaited() {
        return kind + " " + time + " " + endDate;
    }

    /** For the start event of a process, whose expressions see no variable. */
    public void armStart(CommandContext context, DefinitionRow definition, Node event) {
        schedule(context, null, LooseVariables.none(), event, due -> {
            JobRow job = jobs.draft(context, JobKind.START_BY_TIMER, definition.id, definition.tenantId, due);
            job.activityId = event.id;
            return job;
        });
    }

    /** Schedules the occurrence after a timer of an instance, if its event would go on listening after it has fired. */
    public static void continueCycle(Jobs jobs, Carrier holder, JobRow job) {
        Node event = holder.instance().definition().node(job.activityId);
        // An event that needs all of its triggers sets its timer anew when it fires.
        if (Catching.isListening(holder, event)
                && Catching.isRepeatable(event)
                && !Occurrences.needsAllTriggers(event)) {
            repeat(holder.tree().context(), jobs, holder, job);
        }
    }

    /** Schedules the occurrence that follows a timer which has fired or become a dead letter, if it has one. */
    public static void repeat(CommandContext context, Jobs jobs, @Nullable Carrier holder, JobRow fired) {
        if (fired.repeat == null) {
            return;
        }
        Instant end = fired.handlerConfiguration == null ? null : Instant.parse(fired.handlerConfiguration);
        Occurrence next = Jobs.findNextOccurrence(context, fired, end);
        if (next != null) {
            JobRow job = jobs.draft(context, JobKind.of(fired), fired.definitionId, fired.tenantId, next.due());
            job.executionId = fired.executionId;
            job.processInstanceId = fired.processInstanceId;
            job.rootProcessInstanceId = fired.rootProcessInstanceId;
            job.activityId = fired.activityId;
            job.handlerConfiguration = fired.handlerConfiguration;
            job.repeat = next.repeat();
            jobs.schedule(context, holder, job);
        }
    }

    /** The first occurrence of a value; null for a cycle that has none. */
    public @Nullable Occurrence first(Object value, Instant now, ZoneId zone, @Nullable Instant end) {
        return switch (kind) {
            case DATE -> Timers.date(value, now, zone);
            case DURATION -> Timers.duration(value, now, zone);
            case CYCLE -> Timers.cycle(value, now, zone, end);
        };
    }

    private void schedule(
            CommandContext context,
            @Nullable Carrier holder,
            VariableScope scope,
            Node event,
            Function<Instant, JobRow> drafts) {
        Object value = time.getValue(scope);
        Object endValue = endDate == null ? null : endDate.getValue(scope);
        if (value == null) {
            throw new MillraceIllegalArgumentException("The timer " + time.getExpressionText() + " of " + event
                    + " is null. Set the variable that it reads");
        }
        Instant end;
        Occurrence first;
        try {
            end = endValue == null
                    ? null
                    : Timers.date(endValue, context.zone()).due();
            first = first(value, context.now(), context.zone(), end);
            if (first == null && event.element instanceof IntermediateCatchEvent) {
                // Without a job, the token would wait for ever.
                first = Timers.findEndOfEmptyCycle(value, context.now(), context.zone(), end);
            }
        } catch (MillraceIllegalArgumentException e) {
            throw new MillraceIllegalArgumentException("The timer of " + event + " is wrong. " + e.getMessage());
        }
        if (first != null) {
            JobRow job = drafts.apply(first.due());
            job.repeat = first.repeat();
            job.handlerConfiguration = end == null ? null : end.toString();
            jobs.schedule(context, holder, job);
        }
    }
}
