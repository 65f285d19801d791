package io.millrace.bpmn.validation;

import io.millrace.bpmn.model.Activity;
import io.millrace.bpmn.model.CancelEventDefinition;
import io.millrace.bpmn.model.CompensateEventDefinition;
import io.millrace.bpmn.model.ErrorEventDefinition;
import io.millrace.bpmn.model.EscalationEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.EventGateway;
import io.millrace.bpmn.model.EventSubProcess;
import io.millrace.bpmn.model.FlowElementsContainer;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.MessageEventDefinition;
import io.millrace.bpmn.model.Process;
import io.millrace.bpmn.model.SequenceFlow;
import io.millrace.bpmn.model.SignalEventDefinition;
import io.millrace.bpmn.model.StartEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Events in one place that wait for the same thing, so that it is unclear which of them gets it. */
final class RivalCatchRules {
    private record Trigger(String kind, @Nullable String name) {
        /** Null for a trigger that any number of events may share. */
        static @Nullable Trigger of(EventDefinition definition) {
            String kind = Events.kind(definition);
            if (definition instanceof MessageEventDefinition message) {
                return message.getMessageName() == null ? null : new Trigger(kind, message.getMessageName());
            }
            if (definition instanceof SignalEventDefinition signal) {
                return signal.getSignalName() == null ? null : new Trigger(kind, signal.getSignalName());
            }
            if (definition instanceof ErrorEventDefinition error) {
                return new Trigger(kind, error.resolveCode());
            }
            if (definition instanceof EscalationEventDefinition escalation) {
                return new Trigger(kind, escalation.resolveCode());
            }
            return definition instanceof CancelEventDefinition || definition instanceof CompensateEventDefinition
                    ? new Trigger(kind, null)
                    : null;
        }

        @Override
        public String toString() {
            return name == null ? "any " + kind + " event" : "the " + kind + " '" + name + "'";
        }
    }

    // Activiti runs models with these duplicates, so they only get a warning.
    private static final Set<String> TOLERATED = Set.of("signal", "error");
    private static final Set<String> TOLERATED_INSIDE = Set.of("signal", "error", "message");

    private RivalCatchRules() {}

    /** A message can start only one process, where a signal starts all that listen. */
    static void checkStarts(List<Process> processes, Report report) {
        Map<Trigger, Event> messages = new HashMap<>();
        for (Process process : processes) {
            Map<Trigger, Event> others = new HashMap<>();
            for (StartEvent start : Events.only(StartEvent.class, process.getFlowElements())) {
                check(
                        List.of(start),
                        Events.has(start, MessageEventDefinition.class) ? messages : others,
                        TOLERATED,
                        report);
            }
        }
    }

    static void check(Process process, Report report) {
        for (FlowNode node : process.findFlowElementsOfType(FlowNode.class)) {
            if (node instanceof Activity activity) {
                check(activity.getBoundaryEvents(), new HashMap<>(), TOLERATED, report);
            } else if (node instanceof EventGateway) {
                List<Event> targets = node.getOutgoingFlows().stream()
                        .map(SequenceFlow::getTargetFlowElement)
                        .filter(Event.class::isInstance)
                        .map(Event.class::cast)
                        .toList();
                check(targets, new HashMap<>(), TOLERATED_INSIDE, report);
            }
        }
        for (FlowElementsContainer scope : Events.scopes(process)) {
            List<StartEvent> starts = Events.only(EventSubProcess.class, scope.getFlowElements()).stream()
                    .flatMap(handler -> Events.only(StartEvent.class, handler.getFlowElements()).stream())
                    .toList();
            check(starts, new HashMap<>(), TOLERATED_INSIDE, report);
        }
    }

    private static void check(
            List<? extends Event> rivals, Map<Trigger, Event> seen, Set<String> tolerated, Report report) {
        for (Event event : rivals) {
            for (EventDefinition definition : event.getEventDefinitions()) {
                Trigger trigger = Trigger.of(definition);
                Event first = trigger == null ? null : seen.putIfAbsent(trigger, event);
                if (trigger == null || first == null) {
                    continue;
                }
                String problem = "This is a duplicate: '%s' already catches %s here".formatted(first.getId(), trigger);
                String remedy = "Keep one of the two events, and split the path after it";
                if (tolerated.contains(trigger.kind())) {
                    report.warning(event, problem, remedy);
                } else {
                    report.error(event, problem, remedy);
                }
            }
        }
    }
}
