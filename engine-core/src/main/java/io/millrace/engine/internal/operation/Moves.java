package io.millrace.engine.internal.operation;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.command.Operation;
import io.millrace.engine.internal.tree.ActivityEvents;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.ExecutionRow;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What behaviours and services ask of the interpreter. Each call plans an operation, and returns before it has run. */
public final class Moves {
    private Moves() {}

    /** Runs a new instance from one of its start events, or from the other nodes if there are any. */
    public static void start(Instance instance, Node startEvent, List<Node> instead) {
        planAtOnce(instance.carrier(), new ProcessStart(instance, startEvent, instead));
    }

    /** Runs a scope that has just been opened: gives it a token, and lets its event sub-processes listen. */
    public static void begin(Scope scope, @Nullable Node start, @Nullable String causeId) {
        if (start != null) {
            enter(scope.addToken(start, causeId));
        }
        Belongings.arm(scope.carrier(), requireNonNull(scope.container()).eventStarts);
    }

    /** Takes a token that stands before a node into it. */
    public static void enter(Token token) {
        Consumer<Token> defer = token.node().deferEntry;
        if (defer == null) {
            enterNow(token);
        } else {
            token.setPhase(ExecutionRow.Phase.DEFERRED);
            defer.accept(token);
        }
    }

    public static void enterNow(Token token) {
        if (SuspendedCallers.deferThrow(token)) {
            return;
        }
        token.setPhase(ExecutionRow.Phase.MOVING);
        plan(token.carrier(), new TransitionCreateScope(token));
    }

    /** Takes a token out of its node, by the flows that the node selects. */
    public static void leave(Token token) {
        leaveBy(token, null);
    }

    /** Lets all other tokens come to rest first. */
    public static void leaveWhenIdle(Token token) {
        token.tree().context().agenda().planWhenIdle(() -> leave(token));
    }

    /** A delegate may have caused its own token to be interrupted, and then there is nothing left to move. */
    public static void leaveBy(Token token, @Nullable Flow flow) {
        if (!token.isEnded()) {
            token.startLeaving();
            Operation end = new TransitionNotifyListenerEnd(token, flow);
            if (token.scope().isLoop()) {
                planAtOnce(token.carrier(), end); // A completion condition must be asked before the next round runs.
            } else {
                plan(token.carrier(), end);
            }
        }
    }

    /** Moves on a token whose exit was left to a job. */
    public static void exitNow(Token token) {
        token.startLeaving();
        plan(token.carrier(), new TransitionSelectFlows(token));
    }

    /** Tells the end listeners and ends the node in history, at once, for a token that will not take a flow. */
    public static void finishNode(Token token) {
        token.startLeaving();
        token.tellEndListeners(token.carrier());
        ActivityEvents.completed(token);
        token.endActivityInstance(null);
    }

    /** Removes a token that has reached its end, and completes its scope if it was the last. */
    public static void retire(Token token) {
        Belongings.remove(token);
        proceed(token.scope());
    }

    /** Draws the consequences of a token's having gone from the scope. */
    public static void proceed(Scope scope) {
        if (scope.isEmpty()) {
            complete(scope, null);
        } else {
            reconsiderJoins(scope);
        }
    }

    /** Completes a scope that has no token. A reason says, in history, why an instance ended early. */
    public static void complete(Scope scope, @Nullable String reason) {
        plan(scope.carrier(), new ScopeComplete(scope, reason));
    }

    /** Has the scope's inclusive and complex gateways look again, once all tokens have come to rest. */
    public static void reconsiderJoins(Scope scope) {
        Container container = scope.joiningCount() > 0 ? scope.container() : null;
        if (container != null && !container.watchfulJoins.isEmpty()) {
            scope.carrier().tree().context().agenda().planWhenIdle(new JoinsReconsider(scope, container));
        }
    }

    static void plan(Carrier carrier, Operation operation) {
        carrier.tree().context().agenda().plan(operation);
    }

    static void planAtOnce(Carrier carrier, Operation operation) {
        carrier.tree().context().agenda().planAtOnce(operation);
    }
}
