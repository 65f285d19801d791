package io.millrace.engine.internal.activity;

import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.compensation.Compensation;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.operation.Enclosing;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeats an activity while a condition holds. */
public record LoopBehavior(
        @Nullable CompiledExpression condition,
        boolean testBefore,
        @Nullable Integer maximum) implements Enclosing {
    public static final String COUNTER = "loopCounter";

    @Override
    public void enter(Token token) {
        Scope body = Rounds.openBody(token);
        body.variables().setLocal(COUNTER, 0);
        List<Assignment> former = token.takeAssignments();
        if (goesOn(0, body.carrier().view())) {
            Rounds.enter(
                    Rounds.addRound(token, body),
                    former.isEmpty() ? Assignment.BY_MODEL : former.get(former.size() - 1));
        } else {
            body.carrier().remove();
            Rounds.leaveWithoutRounds(token);
        }
    }

    @Override
    public void tokenEnded(Token owner, Token round) {
        Scope body = round.scope();
        int done = Rounds.counter(body.variables(), COUNTER, owner.node()) + 1;
        body.variables().setLocal(COUNTER, done);
        body.setEndedOutcome(round.row().outcome);
        if (goesOn(done, round.view())) {
            Moves.enter(Rounds.addRound(owner, body));
        }
        Moves.retire(round);
    }

    @Override
    public void scopeCompleting(Token owner, Scope body) {
        Compensation.loopCompleted(owner, body);
    }

    /** Whether another round follows the ones that are done. */
    public boolean goesOn(int done, VariableScope scope) {
        if (maximum != null && done >= maximum) {
            return false;
        }
        return (done == 0 && (!testBefore || condition == null))
                || (condition == null ? maximum != null : condition.isTrue(scope));
    }
}
