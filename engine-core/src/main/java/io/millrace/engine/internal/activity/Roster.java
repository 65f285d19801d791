package io.millrace.engine.internal.activity;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.SignerRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who has which turn in a sequence. These are rows, so that a hand-over can find the turns of someone who has left. */
public final class Roster {
    /** The turn of someone who takes all those that the model gives to another. */
    private static final int SUCCEEDING = -1;

    private Roster() {}

    public static void write(Scope body, List<Assignment> turns) {
        for (int turn = 0; turn < turns.size(); turn++) {
            write(body, turn, turns.get(turn));
        }
    }

    public static void write(Scope body, int turn, Assignment assignment) {
        SignerRow signer = body.carrier().addSigner();
        signer.turn = turn;
        signer.userId = assignment.userId();
        signer.returned = assignment.cause() == Assignment.Cause.RETURNED;
        setBlocked(signer, assignment.cause() == Assignment.Cause.BLOCKED);
    }

    /** A blocked turn is still its user's, who has left, and opens without an assignee. */
    public static void setBlocked(SignerRow turn, boolean blocked) {
        turn.state = blocked ? SignerRow.State.AWAY : SignerRow.State.WAITING;
    }

    /** Whether the tasks that the model gives to {@code userId} in this sequence are blocked. */
    public static boolean isBlocked(Scope body, String userId) {
        return body.carrier().signers().stream()
                .anyMatch(signer -> signer.turn == SUCCEEDING && isBlocked(signer) && userId.equals(signer.addedBy));
    }

    private static boolean isBlocked(SignerRow turn) {
        return turn.state == SignerRow.State.AWAY;
    }

    public static Assignment at(Scope body, int turn) {
        return body.carrier().signers().stream()
                .filter(signer -> signer.turn == turn)
                .findFirst()
                .map(signer -> Assignment.of(getCause(signer), signer.userId))
                .orElse(Assignment.BY_MODEL);
    }

    private static Assignment.Cause getCause(SignerRow turn) {
        if (isBlocked(turn)) {
            return Assignment.Cause.BLOCKED;
        }
        return turn.returned ? Assignment.Cause.RETURNED : Assignment.Cause.MODEL;
    }

    /** From now on, the tasks that the model gives to {@code userId} in this sequence are blocked. */
    public static void block(Scope body, String userId) {
        if (!isBlocked(body, userId)) {
            setBlocked(addSuccession(body, userId, userId), true);
        }
    }

    /** From now on, the tasks that the model gives to one user in this sequence go to the other. */
    public static void handOver(Scope body, String from, String to) {
        addSuccession(body, from, to);
    }

    private static SignerRow addSuccession(Scope body, String from, String to) {
        SignerRow signer = body.carrier().addSigner();
        signer.turn = SUCCEEDING;
        signer.userId = to;
        signer.addedBy = from;
        return signer;
    }

    /** The same for the sequence that the scope is or is in, if any: a withdrawal can make the current turn come again. */
    public static void handOverAround(Scope scope, String from, String to) {
        if (scope.isInstance() || successorsIn(scope).containsKey(from)) {
            return;
        }
        Token owner = requireNonNull(scope.owner());
        if (scope.isLoop()
                && owner.node().behavior instanceof MultiInstanceBehavior instances
                && instances.isSequential()) {
            handOver(scope, from, to);
        } else {
            handOverAround(owner.scope(), from, to);
        }
    }

    /** The successor of each user who has left a sequence that the scope is, or is in. */
    public static Map<String, String> successorsIn(Scope scope) {
        if (scope.isInstance()) {
            return Map.of();
        }
        Map<String, String> successors =
                new HashMap<>(successorsIn(requireNonNull(scope.owner()).scope()));
        if (scope.isLoop() && requireNonNull(scope.owner()).node().behavior instanceof MultiInstanceBehavior) {
            scope.carrier().signers().stream()
                    .filter(signer -> signer.turn == SUCCEEDING && !isBlocked(signer))
                    .forEach(signer -> successors.put(requireNonNull(signer.addedBy), requireNonNull(signer.userId)));
        }
        return Map.copyOf(successors);
    }
}
