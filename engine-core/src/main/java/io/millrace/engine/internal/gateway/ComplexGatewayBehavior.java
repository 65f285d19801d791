package io.millrace.engine.internal.gateway;

import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Fires as soon as its condition holds, and then swallows the tokens that an inclusive join would still have awaited.
 * Until those have come, the ones that fired it stay behind, spent, to mark their flows.
 */
public final class ComplexGatewayBehavior extends InclusiveGatewayBehavior {
    private static final String ACTIVATION_COUNT = "activationCount";

    private final CompiledExpression activation;

    public ComplexGatewayBehavior(CompiledExpression activation) {
        this.activation = activation;
    }

    @Override
    public boolean tryToFire(Scope scope, Node gateway) {
        List<Token> waiting = new ArrayList<>(scope.tokensJoiningAt(gateway));
        waiting.sort(Comparator.comparing(Token::isInsideNode));
        if (waiting.isEmpty()) {
            return false;
        }
        Arrivals arrivals = Arrivals.of(gateway, waiting);
        boolean hasFired = !waiting.get(0).isInsideNode();
        if (hasFired ? !isComplete(scope, arrivals) : !isActivated(arrivals)) {
            return false;
        }
        if (hasFired) {
            reset(scope, arrivals);
        } else {
            fire(scope, arrivals);
        }
        return true;
    }

    private boolean isActivated(Arrivals arrivals) {
        Token any = arrivals.tokens().get(0);
        any.variables().setTransientLocal(ACTIVATION_COUNT, arrivals.tokens().size());
        try {
            return activation.isTrue(any.view());
        } finally {
            any.variables().removeTransientLocal(ACTIVATION_COUNT);
        }
    }

    private static void fire(Scope scope, Arrivals arrivals) {
        Token last = Collections.max(arrivals.tokens(), Token.ARRIVAL_ORDER);
        arrivals.tokens().stream()
                .filter(token -> !token.equals(last))
                .forEach(token -> Arrivals.joinInto(last, token));
        last.endActivityInstance(null);
        Token onward = scope.addToken(arrivals.gateway(), last.row().activityInstanceId);
        onward.setOutcome(Arrivals.outcomeOf(arrivals.tokens()));
        Moves.leave(onward);
    }

    private static void reset(Scope scope, Arrivals arrivals) {
        for (Token token : arrivals.tokens()) {
            token.endActivityInstance(null);
            Belongings.remove(token);
        }
        Moves.proceed(scope);
    }
}
