package io.millrace.engine.internal.gateway;

import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.ExecutionRow;
import java.util.List;

/** Waits for a token on each incoming flow, and takes all outgoing ones whatever their conditions. */
public final class ParallelGatewayBehavior implements Behavior {
    @Override
    public void enter(Token token) {
        Node gateway = token.node();
        if (gateway.incoming.size() <= 1) {
            Moves.leave(token);
            return;
        }
        token.setPhase(ExecutionRow.Phase.JOINING);
        int needed = gateway.incoming.size();
        if (token.scope().joiningCount() >= needed) {
            List<Token> counted = token.carrier().instance().row().countsArrivals
                    ? token.scope().tokensJoiningAt(gateway)
                    : Arrivals.of(gateway, token.scope().firstTokensJoiningAt(gateway))
                            .tokens();
            if (counted.size() >= needed) {
                Arrivals.merge(counted.subList(0, needed));
            }
        }
    }

    @Override
    public List<Flow> selectFlows(Token token) {
        return token.node().outgoing;
    }
}
