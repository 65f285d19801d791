package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.task.Decision;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A round for each approver, at once or in turn. It closes as soon as its result is certain. */
public final class VoteBehavior extends CountedRounds {
    /** The local variable that names a round's signer. */
    public static final String APPROVER = "approver";

    private static final String REJECTIONS = "nrOfRejections";

    private final UserTaskBehavior task;
    private final int maxApproverCount;

    public VoteBehavior(UserTaskBehavior task, int maxApproverCount) {
        this.task = task;
        this.maxApproverCount = maxApproverCount;
    }

    @Override
    public boolean isVote() {
        return true;
    }

    @Override
    public boolean isSequential() {
        return task.policy().mode() == Policy.Mode.SEQUENCE;
    }

    @Override
    public String indexVariable() {
        return "loopCounter";
    }

    @Override
    public void enter(Token owner) {
        List<Assignment> signers = new ArrayList<>(owner.takeAssignments());
        if (signers.isEmpty() || isSequential()) {
            // A sequence that was cut short has signers who never had their turn.
            Staff staff = signers.isEmpty()
                    ? task.staffOrSkip(owner)
                    : task.policy().staff(owner.node(), task.template(), owner.view());
            Set<@Nullable String> former = new HashSet<>();
            signers.forEach(signer -> former.add(signer.userId()));
            (staff == null ? List.<String>of() : staff.userIds())
                    .stream()
                            .skip(signers.size())
                            .filter(userId -> !former.contains(userId))
                            .forEach(userId -> signers.add(Assignment.of(Assignment.Cause.MODEL, userId)));
        }
        if (signers.isEmpty()) {
            owner.setOutcome(Outcomes.APPROVED);
            leaveWithoutRounds(owner);
            return;
        }
        if (signers.size() > maxApproverCount) {
            throw new MillraceIllegalArgumentException(
                    owner.node() + " would have " + signers.size() + " approvers. The limit is " + maxApproverCount
                            + ": use fewer, or raise Limits.withMultiInstances");
        }
        Scope body = openBody(owner, signers.size());
        body.variables().setLocal(REJECTIONS, 0);
        needed(body); // A quorum that is wrong shows now, and not to the first voter.
        if (isSequential()) {
            Roster.write(body, signers);
        }
        for (int index = 0; index < (isSequential() ? 1 : signers.size()); index++) {
            start(owner, body, index, signers.get(index));
        }
    }

    @Override
    public Assignment alongside(Token round, @Nullable String holderId, Assignment added) {
        return added;
    }

    @Override
    public void add(Scope body, Assignment added) {
        Object approver =
                added.userId() != null ? added.userId() : added.locals().get(APPROVER);
        if (approver == null) {
            throw new MillraceIllegalArgumentException("An instance of "
                    + requireNonNull(body.owner()).node() + " needs the variable '" + APPROVER + "', a user id");
        }
        super.add(body, new Assignment(added.cause(), approver.toString(), added.locals(), added.addedBy()));
    }

    @Override
    public void remove(Token round, String reason) {
        super.remove(round, reason);
        if (isLost(round.scope())) {
            Rejections.divert(requireNonNull(round.scope().owner()), Decision.of(Outcomes.REJECTED));
        }
    }

    @Override
    public Token reopen(Scope body, Assignment again, int uncounted, boolean wasRejection) {
        count(body, REJECTIONS, wasRejection ? -1 : 0);
        return super.reopen(body, again, uncounted, wasRejection);
    }

    /** Whom the token's task is for, if it is a round that a job lets in. */
    static Assignment recorded(Token token) {
        return CountedRounds.around(token) instanceof VoteBehavior
                        && token.variables().getLocal(APPROVER) instanceof String userId
                ? Assignment.of(Assignment.Cause.MODEL, userId)
                : Assignment.BY_MODEL;
    }

    /** Whether one more rejection would lose the vote. */
    boolean isLostByRejection(Scope body) {
        return counter(body, TOTAL) - counter(body, REJECTIONS) - 1 < needed(body);
    }

    /** Counts a rejection before its round ends. Returns whether the vote is lost by it. */
    boolean countRejection(Scope body) {
        count(body, REJECTIONS, 1);
        return isLost(body);
    }

    @Override
    protected Token start(Token owner, Scope body, int index, Assignment assignment) {
        return super.start(owner, body, index, assignment.with(APPROVER, assignment.userId()));
    }

    @Override
    protected Assignment turn(Token owner, Scope body, int index) {
        return Roster.at(body, index);
    }

    @Override
    protected void append(Token owner, Scope body, int index, Assignment added) {
        Roster.write(body, index, added);
    }

    @Override
    protected boolean isSettled(Token round, boolean removed) {
        Scope body = round.scope();
        boolean lost = isLost(body);
        String result = lost ? Outcomes.REJECTED : Outcomes.APPROVED;
        body.setEndedOutcome(result);
        boolean settled = lost || counter(body, COMPLETED) - counter(body, REJECTIONS) >= needed(body);
        // A round that is removed while it waits for its job has no row in history.
        if (settled && (!removed || round.isInsideNode())) {
            round.tree().journal().amendActivity(round.row(), activity -> activity.outcome = result);
        }
        return settled;
    }

    private boolean isLost(Scope body) {
        return counter(body, TOTAL) - counter(body, REJECTIONS) < needed(body);
    }

    private int needed(Scope body) {
        CompiledExpression quorum = task.policy().quorum();
        try {
            return (quorum == null
                            ? Quorum.EVERYBODY
                            : Quorum.parse(quorum.textValue(body.carrier().view())))
                    .of(counter(body, TOTAL));
        } catch (MillraceIllegalArgumentException e) {
            throw new MillraceIllegalArgumentException(
                    e.getMessage() + ", at " + requireNonNull(body.owner()).node(), e);
        }
    }
}
