package io.millrace.engine.internal.event;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.history.DeleteReason;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.operation.Propagation;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;

/** Ends every token of its scope, of the nearest multi-instance activity, or of the whole call tree. */
public record TerminateBehavior(boolean all, boolean multiInstance) implements Propagation.Source {
    @Override
    public void enter(Token token) {
        String reason = formatReason(token);
        Moves.finishNode(token);
        Scope target = target(token.scope());
        for (Scope scope = token.scope(); !scope.equals(target); scope = around(scope)) {
            scope.noteEndAt(token.node());
        }
        target.noteEndAt(token.node());
        target.addEndedOutcome(token.outcome());
        Interruption.interruptTokens(target, reason);
        Moves.complete(target, reason);
    }

    @Override
    public Propagation predictPropagation(Token token) {
        Scope target = target(token.scope());
        Token owner = target.owner();
        return new Propagation((owner != null ? owner.carrier() : target.carrier()).instance(), formatReason(token));
    }

    private static String formatReason(Token token) {
        return DeleteReason.TERMINATE_END_EVENT + " (" + token.node().id + ")";
    }

    private Scope target(Scope own) {
        Scope scope = own;
        while (scope.owner() != null && (all || (multiInstance && !scope.isLoop()))) {
            scope = around(scope);
        }
        return all || scope.isLoop() ? scope : own;
    }

    private static Scope around(Scope scope) {
        return requireNonNull(scope.owner()).scope();
    }
}
