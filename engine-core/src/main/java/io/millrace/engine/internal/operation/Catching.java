package io.millrace.engine.internal.operation;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.engine.history.DeleteReason;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;

/** What follows when an event fires, which depends on where the event stands and not on its kind. */
public final class Catching {
    private Catching() {}

    /** False once the holder has finished the work that the event guards, even if the event's row is still there. */
    public static boolean isListening(Carrier holder, Node event) {
        Token token = holder.token();
        return event.startsEventSubProcess() ? !holder.isRemoved() : token != null && !token.isLeaving();
    }

    /** Returns the token that goes on from the event. */
    public static Token fire(Carrier holder, Node event) {
        if (event.startsEventSubProcess()) {
            return startEventSubProcess(holder.scope(), event);
        }
        Token token = requireNonNull(holder.token());
        if (event.element instanceof BoundaryEvent boundary) {
            return crossBoundary(token, event, boundary.isCancelActivity());
        }
        if (!token.node().id.equals(event.id)) {
            return leaveGateway(token, event);
        }
        Moves.leave(token);
        return token;
    }

    /** Whether the event goes on listening after it has fired. */
    public static boolean isRepeatable(Node event) {
        return event.element instanceof BoundaryEvent boundary
                ? !boundary.isCancelActivity()
                : event.startsEventSubProcess() && !((StartEvent) event.element).isInterrupting();
    }

    /** BPMN forbids other flows into an event behind a gateway. As on Activiti, such an event withdraws no rival. */
    private static Token leaveGateway(Token waiting, Node event) {
        Node gateway = waiting.node();
        Flow flow = gateway.outgoing.stream()
                .filter(each -> each.target().equals(event))
                .findFirst()
                .orElseThrow();
        if (event.incoming.size() == 1
                || gateway.watchedEvents.stream().noneMatch(rival -> Belongings.isArmed(waiting.carrier(), rival))) {
            Moves.leaveBy(waiting, flow);
            return waiting;
        }
        Token beside = waiting.scope().addToken(gateway, waiting.row().activityInstanceId);
        beside.setOutcome(waiting.row().outcome);
        Moves.plan(beside.carrier(), new TransitionNotifyListenerTake(beside, flow));
        return beside;
    }

    private static Token crossBoundary(Token host, Node event, boolean interrupting) {
        String causeId = host.row().activityInstanceId;
        String outcome = host.outcome();
        Scope scope = host.scope();
        while (!scope.isInstance() && !holds(scope, event)) {
            scope = requireNonNull(scope.owner()).scope();
        }
        if (interrupting) {
            Detours.walkOn(host, event);
            Interruption.interrupt(host, DeleteReason.BOUNDARY_EVENT_INTERRUPTING + " (" + event.id + ")");
        }
        Token token = scope.addToken(event, causeId);
        token.setOutcome(outcome);
        Moves.enter(token);
        Moves.proceed(host.scope());
        return token;
    }

    private static boolean holds(Scope scope, Node event) {
        Container container = scope.container();
        return container != null && event.parent != null && container.equals(event.parent.container);
    }

    private static Token startEventSubProcess(Scope scope, Node start) {
        if (!isRepeatable(start)) {
            Belongings.releaseEventSubProcesses(scope);
            Interruption.interruptTokens(scope, DeleteReason.EVENT_SUBPROCESS_INTERRUPTING + " (" + start.id + ")");
        }
        Token token = scope.addToken(requireNonNull(start.parent), null);
        token.setFiredStart(start);
        Moves.enterNow(token);
        return token;
    }
}
