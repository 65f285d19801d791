package io.millrace.engine.internal.activity;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.row.ExecutionRow;
import java.util.List;

/** What loops and multi-instance activities share: a body scope, in which each round is a token on a row of its own. */
final class Rounds {
    private Rounds() {}

    /** The body's row has no token, so its columns can keep what led to the activity, for the history of each round. */
    static Scope openBody(Token owner) {
        Scope body = owner.openScope();
        ExecutionRow row = body.carrier().edit();
        row.multiInstanceRoot = true;
        row.activityInstanceId = owner.previousActivityInstanceId();
        row.flowId = owner.row().flowId;
        return body;
    }

    static Token addRound(Token owner, Scope body) {
        Token round =
                body.addToken(requireNonNull(owner.node().round), body.carrier().row().activityInstanceId);
        round.carrier().edit().flowId = body.carrier().row().flowId;
        return round;
    }

    /** An assignment lasts for one command, so only a round that the model has asked for can be left to a job. */
    static void enter(Token round, Assignment assignment) {
        round.assign(List.of(assignment));
        if (assignment.cause() == Assignment.Cause.MODEL) {
            Moves.enter(round);
        } else {
            Moves.enterNow(round);
        }
    }

    /** Without a round the activity has no row in history, so the next node must point past it. */
    static void leaveWithoutRounds(Token owner) {
        owner.carrier().edit().activityInstanceId = owner.previousActivityInstanceId();
        Moves.leave(owner);
    }

    static int counter(Variables variables, String name, Node activity) {
        if (variables.getLocal(name) instanceof Number number) {
            return number.intValue();
        }
        throw new MillraceException("The variable '" + name + "' of " + activity
                + " is no longer a number. The engine counts in it: do not change or remove it");
    }
}
