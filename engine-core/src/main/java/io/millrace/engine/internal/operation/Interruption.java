package io.millrace.engine.internal.operation;

import io.millrace.engine.delegate.ExecutionListener;
import io.millrace.engine.internal.tree.ActivityEvents;
import io.millrace.engine.internal.tree.Graph;
import io.millrace.engine.internal.tree.InstanceEvents;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.ExecutionRow;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Removes tokens with all that they own, innermost first. Boundary events, errors, terminate events and deletion all
 * come here. It works from a list, so the Java stack does not grow with the depth of the tree.
 */
public final class Interruption {
    private Interruption() {}

    /** Does nothing to a token that has ended. The caller decides what becomes of its scope. */
    public static void interrupt(Token token, @Nullable String reason) {
        interruptAll(List.of(token), reason);
    }

    /** Leaves the scope itself, empty. */
    public static void interruptTokens(Scope scope, @Nullable String reason) {
        interruptAll(scope.tokens(), reason);
    }

    /** Removes a scope without completing it. A token that waited for it is the caller's to deal with. */
    public static void cancel(Scope scope, @Nullable String reason) {
        interruptTokens(scope, reason);
        discard(scope, reason);
    }

    static void notifyProcessEnd(Scope scope) {
        Node lastEnd = scope.lastEnd();
        Graph graph = scope.carrier().instance().definition().graph();
        graph.listeners()
                .fire(ExecutionListener.EVENTNAME_END, scope.carrier(), lastEnd == null ? null : lastEnd.element);
    }

    private static void interruptAll(List<Token> outermost, @Nullable String reason) {
        List<Token> tokens = new ArrayList<>(outermost);
        List<@Nullable Scope> innerScopes = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Scope inner = token.isIn(ExecutionRow.Phase.WAITING) && token.node().behavior instanceof Enclosing enclosing
                    ? enclosing.innerScope(token)
                    : null;
            innerScopes.add(inner);
            if (inner != null) {
                tokens.addAll(inner.tokens());
            }
        }
        for (int i = tokens.size() - 1; i >= 0; i--) {
            Scope inner = innerScopes.get(i);
            if (inner != null && !inner.carrier().isRemoved()) {
                discard(inner, reason);
            }
            discard(tokens.get(i), reason);
        }
    }

    private static void discard(Token token, @Nullable String reason) {
        if (token.isEnded()) {
            return; // A detour goes with the signer who waits for it.
        }
        ActivityEvents.cancelled(token, reason);
        if (token.isIn(ExecutionRow.Phase.WAITING)) {
            token.node().behavior.interrupt(token, reason);
        }
        // A task's delete listener can call the engine, and so end the token first.
        if (!token.isEnded()) {
            token.endActivityInstance(reason);
            Belongings.releaseNode(token);
            Belongings.remove(token);
        }
    }

    private static void discard(Scope scope, @Nullable String reason) {
        if (scope.isInstance() && !scope.carrier().isRemoved()) {
            notifyProcessEnd(scope);
            InstanceEvents.cancelling(scope, reason);
        }
        if (!scope.carrier().isRemoved()) {
            scope.setEndedOutcome(null);
            Belongings.remove(scope, reason);
        }
    }
}
