package io.millrace.engine.internal.approval;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.routing.Signers;
import io.millrace.engine.internal.trail.Rewind;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.trail.Visit;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.TaskRow;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Removes a vote that has not been cast from the decision that a task is, or was, part of. */
final class SignerRemoval {
    /** A vote that has not been cast. The removal is null if it is the last. */
    private record Vote(
            Token token,
            @Nullable String userId,
            @Nullable String addedBy,
            @Nullable Runnable removal) {}

    private final Request request;
    private final List<Vote> votes;

    SignerRemoval(Request request) {
        this.request = request;
        request.requireRunning();
        this.votes = tokens().stream().flatMap(SignerRemoval::votesOf).toList();
    }

    Runnable of(String userId) {
        List<Vote> theirs =
                votes.stream().filter(vote -> userId.equals(vote.userId)).toList();
        if (theirs.isEmpty()) {
            throw new ApprovalRefusedException(Refusal.NO_SUCH_SIGNER, "'" + userId + "' has no open vote here.");
        }
        return ofOneAmong(theirs);
    }

    Runnable ofAnyone() {
        return ofOneAmong(votes.stream().filter(vote -> vote.userId != null).toList());
    }

    private Runnable ofOneAmong(List<Vote> candidates) {
        List<Vote> permitted = candidates.stream().filter(this::mayRemove).toList();
        if (permitted.isEmpty()) {
            throw new ApprovalRefusedException(Refusal.NOT_PERMITTED, "Only whoever added a signer can remove them.");
        }
        Vote vote = permitted.stream()
                .filter(each -> each.removal != null)
                .findFirst()
                .orElseThrow(() ->
                        new ApprovalRefusedException(Refusal.LAST_SIGNER, "The last open vote cannot be removed."));
        request.requireActive(vote.token.carrier().instance());
        return () -> {
            String principal =
                    vote.addedBy != null && request.principals().contains(vote.addedBy) ? vote.addedBy : null;
            request.record(request.entry(Action.REMOVE_SIGNER, principal).to(List.of(requireNonNull(vote.userId))));
            requireNonNull(vote.removal).run();
        };
    }

    private boolean mayRemove(Vote vote) {
        return request.person.administrator()
                || (vote.addedBy != null
                        && (vote.addedBy.equals(request.person.userId())
                                || request.principals().contains(vote.addedBy)));
    }

    private List<Token> tokens() {
        if (request.openTask != null) {
            Token token = requireNonNull(request.openTask.token());
            return CountedRounds.around(token) == null
                    ? List.of(token)
                    : token.scope().tokens();
        }
        HistoricTaskRow task = requireNonNull(request.finishedTask);
        Trail trail = request.trail("Removing a signer through a finished task");
        Visit visit = trail.visit(task.activityInstanceId);
        Scope body = visit == null || visit.step().equals(visit) ? null : new Rewind(trail).bodyOf(visit.step());
        if (body != null) {
            return body.tokens();
        }
        Carrier execution = trail.root().carrier().tree().find(requireNonNull(task.executionId));
        Token token = execution == null ? null : execution.token();
        return token != null
                        && token.isInsideNode()
                        && Objects.equals(token.row().activityInstanceId, task.activityInstanceId)
                ? List.of(token)
                : List.of();
    }

    private static Stream<Vote> votesOf(Token token) {
        Signers signers = new Signers(token);
        CountedRounds rounds = CountedRounds.around(token);
        Runnable ofRound = rounds != null && (token.scope().tokenCount() > 1 || rounds.turnsLeft(token.scope()) > 0)
                ? () -> rounds.remove(token, Targets.SIGNER_REMOVED)
                : null;
        if (signers.undecided().isEmpty()) {
            return token.tree().work().children(TaskRow.BY_EXECUTION, token.row()).stream()
                    .map(task -> new Vote(token, task.assignee, task.addedBy, ofRound));
        }
        return signers.undecided().stream().map(signer -> {
            Runnable ofLast = signer.parentId == null && rounds != null && !rounds.isSequential() ? ofRound : null;
            return new Vote(
                    token,
                    signer.userId,
                    signer.addedBy,
                    signers.undecidedWithout(signer) > 0 ? () -> signers.remove(signer) : ofLast);
        });
    }
}
