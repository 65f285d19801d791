package io.millrace.engine.internal.compile;

import io.millrace.bpmn.model.CancelEventDefinition;
import io.millrace.bpmn.model.CompensateEventDefinition;
import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.ErrorEventDefinition;
import io.millrace.bpmn.model.EscalationEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.MessageEventDefinition;
import io.millrace.bpmn.model.SignalEventDefinition;
import io.millrace.bpmn.model.TerminateEventDefinition;
import io.millrace.engine.delegate.BpmnError;
import io.millrace.engine.delegate.ExecutionListener;
import io.millrace.engine.internal.compensation.CompensateBehavior;
import io.millrace.engine.internal.event.CancelBehavior;
import io.millrace.engine.internal.event.Delivery;
import io.millrace.engine.internal.event.NamedTrigger;
import io.millrace.engine.internal.event.Signals;
import io.millrace.engine.internal.event.TerminateBehavior;
import io.millrace.engine.internal.operation.Faults;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.tree.Listeners;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Compiles intermediate throw events and end events. What is merely sent becomes a listener for the node's start, so that
 * one event can send several things. What decides the token's fate becomes its behaviour.
 */
record ThrowCompiler(Source source, Consumer<Node> hiddenNodes) {
    Behavior event(Event event, Node node) {
        Behavior behavior = Moves::leave;
        // An escalation goes last, since its catcher may interrupt the thrower.
        List<EventDefinition> definitions = event.getEventDefinitions().stream()
                .sorted(Comparator.comparing(EscalationEventDefinition.class::isInstance))
                .toList();
        for (EventDefinition definition : definitions) {
            if (definition instanceof SignalEventDefinition signal) {
                send(node, signal(signal, node));
            } else if (definition instanceof MessageEventDefinition message) {
                send(node, new WorkCompiler(source).sender(message, event));
            } else if (definition instanceof EscalationEventDefinition escalation) {
                send(
                        node,
                        view -> Faults.raise(
                                ExecutionView.tokenOf(view), Catch.Kind.ESCALATION, escalation.resolveCode(), null));
            } else if (definition instanceof CompensateEventDefinition compensate) {
                behavior = compensate(compensate, node);
            } else if (definition instanceof ErrorEventDefinition error) {
                behavior = error(error, node);
            } else if (definition instanceof TerminateEventDefinition terminate) {
                behavior = new TerminateBehavior(terminate.isTerminateAll(), terminate.isTerminateMultiInstance());
            } else if (definition instanceof CancelEventDefinition) {
                behavior = new CancelBehavior();
            }
        }
        return behavior;
    }

    private static void send(Node node, Consumer<ExecutionView> action) {
        node.listeners = node.listeners.with(new Listeners.Entry(ExecutionListener.EVENTNAME_START, null, action));
    }

    private Consumer<ExecutionView> signal(SignalEventDefinition signal, Node node) {
        NamedTrigger named = new NamedTrigger(
                SubscriptionRow.SIGNAL, source.expression(CatchCompiler.nameOf(signal), node.element), null);
        Signals signals = source.tools().signals();
        Delivery delivery = signal.isAsync() ? Delivery.BY_JOBS : Delivery.of(null);
        return view -> signals.throwFrom(
                ExecutionView.tokenOf(view), named.nameIn(view, node), signal.isProcessInstanceScope(), delivery);
    }

    private Behavior error(ErrorEventDefinition error, Node node) {
        String code = error.resolveCode();
        if (code == null) {
            return source.<Token>failing(node.element, "It has no errorRef")::accept;
        }
        if (node.listeners.hasAnyFor(ExecutionListener.EVENTNAME_END)) {
            source.findings()
                    .warning(
                            node.element,
                            "The end listener is never called, since an error does not end normally",
                            "Use event=\"start\"");
            node.listeners = node.listeners.without(ExecutionListener.EVENTNAME_END);
        }
        return token -> {
            Moves.finishNode(token);
            token.carrier().instance().scope().noteEndAt(node);
            Faults.raiseError(token, new BpmnError(code));
        };
    }

    /** If the token is not to wait, a second one does so beside it, at a node that the model does not draw. */
    private Behavior compensate(CompensateEventDefinition compensate, Node node) {
        if (compensate.isWaitForCompletion() && !leadsOnlyToSilentEnd(node)) {
            return new CompensateBehavior(compensate.getActivityRef(), Moves::leave);
        }
        Node beside = new Node(node.id + CompensateBehavior.BESIDE, node.element, node.parent, node.toString());
        beside.recorded = false;
        beside.behavior = new CompensateBehavior(compensate.getActivityRef(), Moves::retire);
        hiddenNodes.accept(beside);
        return token -> {
            Moves.enter(token.scope().addToken(beside, token.row().activityInstanceId));
            Moves.leaveWhenIdle(token);
        };
    }

    /** Its scope waits for the handlers anyway. So the token need not, and history ends at the handler, as Activiti's does. */
    private static boolean leadsOnlyToSilentEnd(Node node) {
        return node.outgoing.size() == 1
                && node.outgoing.get(0).target().element instanceof EndEvent end
                && end.getEventDefinitions().isEmpty()
                && end.getExecutionListeners().isEmpty();
    }
}
