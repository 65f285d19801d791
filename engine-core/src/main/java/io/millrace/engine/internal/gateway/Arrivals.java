package io.millrace.engine.internal.gateway;

import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One waiting token for each incoming flow of a gateway that has any.
 *
 * @param filled the positions of those flows among the gateway's incoming ones
 */
record Arrivals(Node gateway, List<Token> tokens, BitSet filled) {

    /** A token that came by no flow counts for any that is left unfilled. */
    static Arrivals of(Node gateway, List<Token> waiting) {
        Arrivals arrivals = new Arrivals(gateway, new ArrayList<>(), new BitSet());
        List<Token> flowless = new ArrayList<>();
        for (Token token : waiting) {
            Flow flow = token.arrivedBy();
            if (flow == null) {
                flowless.add(token);
            } else {
                arrivals.fill(gateway.incoming.indexOf(flow), token);
            }
        }
        flowless.forEach(token -> arrivals.fill(arrivals.filled.nextClearBit(0), token));
        return arrivals;
    }

    /** The token that arrived last goes on, without the variables of its branch. The others end. */
    static void merge(List<Token> tokens) {
        Token survivor = Collections.max(tokens, Token.ARRIVAL_ORDER);
        survivor.setOutcome(outcomeOf(tokens));
        for (Token token : tokens) {
            if (!token.equals(survivor)) {
                joinInto(survivor, token);
                Belongings.remove(token);
            }
        }
        if (!survivor.sharesRow()) {
            survivor.variables().clear();
        }
        Moves.leave(survivor);
    }

    static @Nullable String outcomeOf(List<Token> tokens) {
        String outcome = null;
        for (Token token : tokens.stream().sorted(Token.ARRIVAL_ORDER).toList()) {
            outcome = Outcomes.merge(outcome, token.row().outcome);
        }
        return outcome;
    }

    static void joinInto(Token survivor, Token token) {
        String survivingId = survivor.row().activityInstanceId;
        token.tree().journal().amendActivity(token.row(), activity -> activity.joinedIntoId = survivingId);
        token.endActivityInstance(null);
    }

    private void fill(int position, Token token) {
        if (position < gateway.incoming.size() && !filled.get(position)) {
            filled.set(position);
            tokens.add(token);
        }
    }
}
