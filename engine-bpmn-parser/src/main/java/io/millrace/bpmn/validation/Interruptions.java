package io.millrace.bpmn.validation;

import io.millrace.bpmn.model.CancelEventDefinition;
import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.ErrorEventDefinition;
import io.millrace.bpmn.model.EscalationEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.EventSubProcess;
import io.millrace.bpmn.model.FlowElement;
import io.millrace.bpmn.model.FlowElementsContainer;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.SignalEventDefinition;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.bpmn.model.SubProcess;
import io.millrace.bpmn.model.TerminateEventDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What ends a scope while it still has tokens. */
final class Interruptions {
    // The events that would end the scope: on its border or that of a scope around it, or in an event sub-process.
    private final List<EventDefinition> triggers = new ArrayList<>();

    Interruptions(FlowElementsContainer scope, Budget budget) {
        FlowElementsContainer inner = null;
        FlowElementsContainer current = scope;
        while (current != null) {
            budget.spend(current.getFlowElements().size());
            for (FlowElement element : current.getFlowElements()) {
                if (element instanceof EventSubProcess handler && !handler.equals(inner)) {
                    Events.only(StartEvent.class, handler.getFlowElements()).stream()
                            .filter(StartEvent::isInterrupting)
                            .forEach(start -> triggers.addAll(start.getEventDefinitions()));
                }
            }
            inner = current;
            current = null;
            if (inner instanceof SubProcess subProcess) {
                subProcess.getBoundaryEvents().stream()
                        .filter(event -> event.isCancelActivity() && !TokenNet.isCompensation(event))
                        .forEach(event -> triggers.addAll(event.getEventDefinitions()));
                current = subProcess.getParentContainer();
            }
        }
    }

    /** Whether an event can end the scope, so that a loop in it needs no exit of its own. */
    boolean arePossible() {
        return !triggers.isEmpty();
    }

    /** Whether a token that passes this node takes all others of its scope with it. */
    boolean followFrom(FlowNode node) {
        if (node instanceof SubProcess subProcess) {
            return alwaysFails(subProcess);
        }
        return node instanceof Event event
                && Events.throwing(event)
                && event.getEventDefinitions().stream()
                        .anyMatch(thrown ->
                                thrown instanceof TerminateEventDefinition || fails(thrown) || isCaught(thrown));
    }

    private boolean isCaught(EventDefinition thrown) {
        for (EventDefinition trigger : triggers) {
            if (thrown instanceof EscalationEventDefinition raised
                    && trigger instanceof EscalationEventDefinition caught
                    && (caught.getEscalationRef() == null
                            || Objects.equals(caught.resolveCode(), raised.resolveCode()))) {
                return true;
            }
            if (thrown instanceof SignalEventDefinition sent
                    && trigger instanceof SignalEventDefinition awaited
                    && Objects.equals(sent.getSignalRef(), awaited.getSignalRef())) {
                return true;
            }
        }
        return false;
    }

    private static boolean alwaysFails(SubProcess subProcess) {
        List<FlowNode> last = Events.only(FlowNode.class, subProcess.getFlowElements()).stream()
                .filter(node -> node.getOutgoingFlows().isEmpty())
                .toList();
        return !last.isEmpty()
                && last.stream()
                        .allMatch(node -> node instanceof EndEvent end
                                && end.getEventDefinitions().stream().anyMatch(Interruptions::fails));
    }

    private static boolean fails(EventDefinition thrown) {
        return thrown instanceof ErrorEventDefinition
                || thrown instanceof CancelEventDefinition
                || (thrown instanceof TerminateEventDefinition terminate && terminate.isTerminateAll());
    }
}
