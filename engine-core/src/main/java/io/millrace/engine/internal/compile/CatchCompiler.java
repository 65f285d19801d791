package io.millrace.engine.internal.compile;

import io.millrace.bpmn.model.CancelEventDefinition;
import io.millrace.bpmn.model.ConditionalEventDefinition;
import io.millrace.bpmn.model.ErrorEventDefinition;
import io.millrace.bpmn.model.EscalationEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.IntermediateCatchEvent;
import io.millrace.bpmn.model.LinkEventDefinition;
import io.millrace.bpmn.model.MessageEventDefinition;
import io.millrace.bpmn.model.ReceiveTask;
import io.millrace.bpmn.model.SignalEventDefinition;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.bpmn.model.TimerEventDefinition;
import io.millrace.engine.internal.event.CatchBehavior;
import io.millrace.engine.internal.event.ConditionTrigger;
import io.millrace.engine.internal.event.NamedTrigger;
import io.millrace.engine.internal.event.Signals;
import io.millrace.engine.internal.event.TimerTrigger;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.time.Timers;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Trigger;
import io.millrace.persistence.row.SubscriptionRow;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles what waits for something to happen: catching events, the event-based gateway and the receive task. */
record CatchCompiler(Source source) {
    /** A start or boundary event. Others listen for it, and a token enters it only after it has fired. */
    Behavior enteredWhenFired(Event event, Node node) {
        listen(event, node);
        if (event instanceof StartEvent
                && node.parent == null
                && event.isParallelMultiple()
                && node.triggers.size() > 1) {
            source.findings()
                    .error(
                            event,
                            "A process cannot start on parallelMultiple triggers, since nothing says which of them belong together",
                            "Start on one, and wait for the others in an intermediate event");
        }
        return Moves::leave;
    }

    Behavior intermediate(IntermediateCatchEvent event, Node node) {
        if (event.getEventDefinitions().stream().anyMatch(LinkEventDefinition.class::isInstance)) {
            return Moves::leave;
        }
        listen(event, node);
        return await(node, List.of(node), true);
    }

    Behavior gateway(Node node) {
        return await(node, node.outgoing.stream().map(Flow::target).toList(), false);
    }

    Behavior receiveTask(ReceiveTask task, Node node) {
        if (task.getMessageName() == null) {
            return await(node, List.of(), true);
        }
        node.triggers.add(named(SubscriptionRow.MESSAGE, task.getMessageName(), null, node));
        return await(node, List.of(node), true);
    }

    private static Behavior await(Node node, List<Node> events, boolean triggerable) {
        node.watchedEvents.addAll(events);
        return new CatchBehavior(events, triggerable);
    }

    /** All conditions share one trigger, since a subscription could not tell them apart. */
    private void listen(Event event, Node node) {
        List<CompiledExpression> conditions = new ArrayList<>();
        for (EventDefinition definition : event.getEventDefinitions()) {
            if (definition instanceof ConditionalEventDefinition conditional) {
                conditions.add(source.expression(firstOf(conditional.getConditionExpression()), event));
            } else {
                listen(definition, node);
            }
        }
        if (!conditions.isEmpty()) {
            node.triggers.add(new ConditionTrigger(List.copyOf(conditions), event.isParallelMultiple()));
        }
    }

    private void listen(EventDefinition definition, Node node) {
        if (definition instanceof TimerEventDefinition timer) {
            node.triggers.add(timer(timer, node));
        } else if (definition instanceof MessageEventDefinition message) {
            node.triggers.add(named(
                    SubscriptionRow.MESSAGE,
                    firstOf(message.getMessageName(), message.getMessageExpression(), message.getMessageRef()),
                    null,
                    node));
        } else if (definition instanceof SignalEventDefinition signal) {
            node.triggers.add(named(
                    SubscriptionRow.SIGNAL,
                    nameOf(signal),
                    signal.isProcessInstanceScope() ? Signals.WITHIN_INSTANCE : null,
                    node));
        } else if (definition instanceof ErrorEventDefinition error) {
            node.catches.add(new Catch(
                    Catch.Kind.ERROR,
                    error.resolveCode(),
                    error.getErrorCodeVariable(),
                    error.getErrorMessageVariable()));
        } else if (definition instanceof EscalationEventDefinition escalation) {
            node.catches.add(new Catch(Catch.Kind.ESCALATION, escalation.resolveCode(), null, null));
        } else if (definition instanceof CancelEventDefinition) {
            node.catches.add(new Catch(Catch.Kind.CANCEL, null, null, null));
        }
    }

    static String nameOf(SignalEventDefinition signal) {
        return firstOf(signal.getSignalName(), signal.getSignalExpression(), signal.getSignalRef());
    }

    private Trigger named(String eventType, String name, @Nullable String configuration, Node node) {
        return new NamedTrigger(eventType, source.expression(name, node.element), configuration);
    }

    private Trigger timer(TimerEventDefinition timer, Node node) {
        TimerTrigger.Kind kind = timer.getTimeDate() != null
                ? TimerTrigger.Kind.DATE
                : timer.getTimeCycle() != null ? TimerTrigger.Kind.CYCLE : TimerTrigger.Kind.DURATION;
        String time = firstOf(timer.getTimeDate(), timer.getTimeCycle(), timer.getTimeDuration());
        TimerTrigger trigger = new TimerTrigger(
                source.tools().jobs(),
                kind,
                source.expression(time, node.element),
                source.optional(timer.getEndDate(), node.element));
        source.warnOfCalendar(timer.getCalendarName(), timer);
        ZonedDateTime now = source.now();
        if (!time.isEmpty()) {
            source.tryLiteral(
                    trigger.time(), timer, value -> trigger.first(value, now.toInstant(), now.getZone(), null));
        }
        source.tryLiteral(trigger.endDate(), timer, value -> Timers.date(value, now.getZone()));
        return trigger;
    }

    /** Validation reports an event that has none of them. */
    private static String firstOf(@Nullable String... texts) {
        return Arrays.stream(texts).filter(Objects::nonNull).findFirst().orElse("");
    }
}
