package io.millrace.engine.internal.activity;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.compensation.Compensation;
import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.operation.Enclosing;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import org.jspecify.annotations.Nullable;

/**
 * An activity with a number of instances, the rounds, which run at once or in turn. The counters are variables of the
 * body. Rounds can be added, removed and reopened while it runs.
 */
public abstract class CountedRounds implements Enclosing {
    protected static final String TOTAL = "nrOfInstances";
    protected static final String COMPLETED = "nrOfCompletedInstances";
    private static final String ACTIVE = "nrOfActiveInstances";
    private static final String REMOVED = "nrOfRemovedInstances";

    /** Null unless the token is a round of such an activity. */
    public static @Nullable CountedRounds around(Token token) {
        return token.scope().isLoop()
                        && requireNonNull(token.scope().owner()).node().behavior instanceof CountedRounds rounds
                ? rounds
                : null;
    }

    public abstract boolean isSequential();

    public abstract String indexVariable();

    /** Whether each round is the vote of a different user, and the activity has a result of its own. */
    public boolean isVote() {
        return false;
    }

    /** What a signer gets who joins the vote of a round that someone has. */
    public abstract Assignment alongside(Token round, @Nullable String holderId, Assignment added);

    /** What a round of a sequence gets when its turn has come. */
    protected abstract Assignment turn(Token owner, Scope body, int index);

    /** Checks or records a further turn of a sequence. */
    protected abstract void append(Token owner, Scope body, int index, Assignment added);

    /** Whether the other rounds are no longer needed, now that this one is counted. It still has its variables. */
    protected abstract boolean isSettled(Token round, boolean removed);

    @Override
    public void tokenEnded(Token owner, Token round) {
        count(round.scope(), COMPLETED, 1);
        if (!isSequential()) {
            round.scope().variables().setLocal(ACTIVE, round.scope().tokenCount() - 1);
        }
        boolean settled = isSettled(round, false);
        Belongings.remove(round);
        goOn(owner, round.scope(), settled);
    }

    @Override
    public void scopeCompleting(Token owner, Scope body) {
        Compensation.loopCompleted(owner, body);
    }

    public void add(Scope body, Assignment added) {
        Token owner = requireNonNull(body.owner());
        int index = counter(body, TOTAL) + counterOrZero(body, REMOVED);
        count(body, TOTAL, 1);
        if (isSequential()) {
            append(owner, body, index, added);
        } else {
            count(body, ACTIVE, 1);
            start(owner, body, index, added);
        }
    }

    /** Cancels a round, as if the activity had never had it. */
    public void remove(Token round, String reason) {
        Scope body = round.scope();
        Token owner = requireNonNull(body.owner());
        count(body, TOTAL, -1);
        body.variables().setLocal(REMOVED, counterOrZero(body, REMOVED) + 1);
        if (!isSequential()) {
            count(body, ACTIVE, -1);
        }
        boolean settled = isSettled(round, true);
        Interruption.interrupt(round, reason);
        goOn(owner, body, settled);
    }

    /**
     * Starts a completed round again. In a sequence, the caller has cancelled the current one.
     *
     * @param uncounted how many completed rounds no longer count: this one, and in a sequence those after it
     */
    public Token reopen(Scope body, Assignment again, int uncounted, boolean wasRejection) {
        count(body, COMPLETED, -uncounted);
        if (!isSequential()) {
            count(body, ACTIVE, 1);
        }
        int index = again.locals().get(indexVariable()) instanceof Number former ? former.intValue() : nextTurn(body);
        Token owner = requireNonNull(body.owner());
        if (isSequential() && again.locals().isEmpty()) {
            // History no longer has the round's element.
            Assignment turn = turn(owner, body, index);
            return start(owner, body, index, new Assignment(again.cause(), again.userId(), turn.locals(), null));
        }
        return start(owner, body, index, again);
    }

    /** Lets a sequence run the turns of {@code roundCount} removed rounds again. */
    public void restoreRemovedRounds(Scope body, int roundCount) {
        if (roundCount > 0) {
            count(body, TOTAL, roundCount);
            count(body, REMOVED, -roundCount);
        }
    }

    public boolean hasCompletedRounds(Scope body) {
        return counter(body, COMPLETED) > 0;
    }

    /** How many turns of a sequence are still to come after the current one. */
    public int turnsLeft(Scope body) {
        return isSequential() ? counter(body, TOTAL) - counter(body, COMPLETED) - body.tokenCount() : 0;
    }

    /** The index of a sequence's current round, or if it has none of the next. */
    public int nextTurn(Scope body) {
        return counter(body, COMPLETED) + counterOrZero(body, REMOVED);
    }

    protected final Scope openBody(Token owner, int total) {
        Scope body = Rounds.openBody(owner);
        body.variables().setLocal(TOTAL, total);
        body.variables().setLocal(COMPLETED, 0);
        body.variables().setLocal(ACTIVE, isSequential() ? 1 : total);
        return body;
    }

    protected Token start(Token owner, Scope body, int index, Assignment assignment) {
        Token round = Rounds.addRound(owner, body);
        round.variables().setLocal(indexVariable(), index);
        assignment.locals().forEach((name, value) -> {
            if (!name.equals(indexVariable())) {
                round.variables().setLocal(name, value);
            }
        });
        Rounds.enter(round, assignment);
        return round;
    }

    /** Starts the next iteration of a sequence. If it starts none, the activity completes. */
    protected void startNextIteration(Token owner, Scope body) {
        start(owner, body, nextTurn(body), turn(owner, body, nextTurn(body)));
    }

    protected static void leaveWithoutRounds(Token owner) {
        Rounds.leaveWithoutRounds(owner);
    }

    protected static int counter(Scope body, String name) {
        return Rounds.counter(
                body.variables(), name, requireNonNull(body.owner()).node());
    }

    protected static void count(Scope body, String name, int change) {
        body.variables().setLocal(name, counter(body, name) + change);
    }

    private static int counterOrZero(Scope body, String name) {
        return body.variables().hasLocal(name) ? counter(body, name) : 0;
    }

    private void goOn(Token owner, Scope body, boolean settled) {
        if (settled) {
            Interruption.interruptTokens(body, "multi-instance completed (" + owner.node().id + ")");
        } else if (isSequential() && counter(body, COMPLETED) < counter(body, TOTAL)) {
            startNextIteration(owner, body);
        }
        Moves.proceed(body);
    }
}
