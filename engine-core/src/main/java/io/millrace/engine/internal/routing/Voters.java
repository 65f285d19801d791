package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.activity.MultiInstanceBehavior;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.trail.Visit;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.row.TaskRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The users who hold, will hold or have cast the votes of one running countersign. A multi-instance task may give
 * one user several tasks, so two votes conflict only if they were first given to different users.
 */
public final class Voters {
    /** The type of the identity link from a task to the user whose vote could not be passed on. */
    public static final String BLOCKED_LINK_TYPE = "blockedVote";

    /** {@code origin} is the user who was first given the vote. */
    private record Vote(
            @Nullable String userId,
            @Nullable String origin,
            @Nullable Token openRound) {}

    private final Scope body;
    private final CountedRounds rounds;
    private final @Nullable Trail trail;
    private final List<Vote> votes = new ArrayList<>();

    /** {@code body} is the scope of the rounds of a {@link CountedRounds} whose activity is a user task. */
    public Voters(Scope body) {
        Token owner = requireNonNull(body.owner());
        this.body = body;
        this.rounds = (CountedRounds) owner.node().behavior;
        this.trail =
                owner.tree().trees().historyLevel().isAtLeast(HistoryLevel.AUDIT) ? Trail.of(owner.carrier()) : null;
        body.tokens().forEach(this::addOpenVotes);
        addPendingTurns();
        Visit loop = trail == null ? null : trail.visit(owner.row().activityInstanceId);
        if (loop != null) {
            loop.parts().forEach(this::addCastVotes);
        }
    }

    /** Whether {@code userId} would have two votes by taking {@code task}, which {@code holderId} has now. */
    public static boolean wouldVoteTwice(OpenTask task, String userId, @Nullable String holderId) {
        Token token = requireNonNull(task.token());
        SignerRow signer = new Signers(token).holding(task.row().id);
        if (signer != null && new Signers(token).hasSibling(signer, userId)) {
            return true;
        }
        if (CountedRounds.around(token) == null || (signer != null && signer.parentId != null)) {
            return false;
        }
        Voters voters = new Voters(token.scope());
        return voters.hasConflictingVote(userId, voters.findOrigin(token.row().activityInstanceId, holderId), token);
    }

    /** Whether {@code userId} would have two votes by taking one of {@code holderId}. */
    public boolean wouldVoteTwice(String userId, @Nullable String holderId) {
        return hasConflictingVote(userId, holderId, null);
    }

    /** Marks {@code task} for {@code findBlockedTasks}, since it cannot go from its holder to {@code userId}. */
    public static void block(OpenTask task, @Nullable String userId) {
        Token token = requireNonNull(task.token());
        String holderId = task.row().assignee;
        new Entry(Action.BLOCK_VOTE, Doer.model(holderId))
                .at(token, task.row())
                .to(userId == null ? List.of() : List.of(userId))
                .addTo(token.carrier());
        task.links().add(BLOCKED_LINK_TYPE, holderId != null ? holderId : userId, null);
    }

    /** Blocks the task of a holder who has left, and removes its assignee. */
    public static void blockAndUnassign(OpenTask task, @Nullable String userId) {
        block(task, userId);
        task.update(row -> {
            row.assignee = null;
            row.claimTime = null;
        });
    }

    /** Below the history level audit, any user may have cast one of the completed votes. */
    private boolean hasConflictingVote(String userId, @Nullable String origin, @Nullable Token ownRound) {
        return (trail == null && rounds.hasCompletedRounds(body))
                || votes.stream()
                        .filter(vote -> ownRound == null || !ownRound.equals(vote.openRound))
                        .anyMatch(vote -> userId.equals(vote.userId) && !Objects.equals(vote.origin, origin));
    }

    private void addOpenVotes(Token round) {
        Stream<@Nullable String> holders = round.isInsideNode()
                ? Stream.concat(
                        round.tree().work().children(TaskRow.BY_EXECUTION, round.row()).stream()
                                .map(task -> task.assignee),
                        round.carrier().signers().stream().map(signer -> signer.userId))
                : Stream.of(VoteBehavior.recorded(round).userId());
        String visitId = round.isInsideNode() ? round.row().activityInstanceId : null;
        holders.forEach(userId -> votes.add(new Vote(userId, findOrigin(visitId, userId), round)));
    }

    private void addPendingTurns() {
        Map<String, String> successors = Roster.successorsIn(body);
        List<? extends @Nullable Object> elements =
                rounds instanceof MultiInstanceBehavior instances && rounds.turnsLeft(body) > 0
                        ? instances.comingElements(body)
                        : List.of();
        for (int offset = 0; offset < rounds.turnsLeft(body); offset++) {
            Assignment turn = Roster.at(body, rounds.nextTurn(body) + 1 + offset);
            String origin = turn.userId() != null || offset >= elements.size()
                    ? turn.userId()
                    : String.valueOf(elements.get(offset));
            if (origin != null) {
                votes.add(new Vote(successors.getOrDefault(origin, origin), origin, null));
            }
        }
    }

    private void addCastVotes(Visit round) {
        if (round.row.endSequence == null) {
            return;
        }
        for (HistoricTaskRow task : round.tasks()) {
            if (task.isCompleted() && !requireNonNull(trail).isWithdrawn(task)) {
                String origin = findOrigin(round.id, task.assignee);
                votes.add(new Vote(task.assignee, origin, null));
                votes.add(new Vote(task.decidedBy, origin, null));
            }
        }
    }

    private @Nullable String findOrigin(@Nullable String visitId, @Nullable String holderId) {
        if (trail == null || visitId == null) {
            return holderId;
        }
        return trail.entries().stream()
                .filter(entry -> visitId.equals(entry.activityInstanceId)
                        && (entry.action.equals(Action.TRANSFER.name())
                                || entry.action.equals(Action.HAND_OVER.name())))
                .findFirst()
                .map(entry -> entry.forUserId != null ? entry.forUserId : entry.userId)
                .orElse(holderId);
    }
}
