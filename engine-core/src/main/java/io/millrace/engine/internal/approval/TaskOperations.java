package io.millrace.engine.internal.approval;

import static io.millrace.engine.internal.command.Arguments.required;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.form.ActionVariables;
import io.millrace.engine.internal.routing.Handlers;
import io.millrace.engine.internal.routing.Rejections;
import io.millrace.engine.internal.routing.Returns;
import io.millrace.engine.internal.routing.Signers;
import io.millrace.engine.internal.routing.TaskMoves;
import io.millrace.engine.internal.routing.Voters;
import io.millrace.engine.internal.task.Decision;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.trail.Target;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Visit;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.row.TaskRow;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checks and effects of what a handler does with an open task. There is one only for someone who may handle it. */
final class TaskOperations {
    private final Request request;
    private final Map<String, ? extends @Nullable Object> variables;
    private final OpenTask task;
    private final Token token;

    /** In whose name the person acts. */
    private final String handler;

    private final TaskMoves moves;

    TaskOperations(Request request, Map<String, ? extends @Nullable Object> variables) {
        if (request.openTask == null) {
            throw new ApprovalRefusedException(Refusal.TASK_ENDED, "This task is no longer open.");
        }
        this.request = request;
        this.variables = variables;
        this.task = request.openTask;
        this.token = requireNonNull(task.token());
        this.handler = handler(request, task);
        this.moves = new TaskMoves(task, token, new Doer(request.person.userId(), handler, request.comment));
        request.requireRunning();
        request.requireActive(token.carrier().instance());
        if (task.isDelegated()) {
            throw new ApprovalRefusedException(
                    Refusal.DELEGATED, "This task has been delegated, and must be resolved first.");
        }
    }

    Runnable decide(Decision decision) {
        if (decision.isRejection() && decision.onReject() == OnReject.RETURN_TO_STARTER) {
            RequestOperations.requireStarter(request);
        }
        String userId = request.person.userId();
        if (!request.person.administrator()
                && !userId.equals(handler)
                && Voters.wouldVoteTwice(task, userId, handler)) {
            throw new ApprovalRefusedException(
                    Refusal.ALREADY_SIGNER,
                    "You have another vote in this countersign, and cannot also vote for '" + handler
                            + "'. Transfer the task to another user.");
        }
        var validated = ActionVariables.validate(task, variables, false);
        if (decision.isRejection()) {
            Rejections.check(task, decision, validated);
        }
        // Required properties are checked only on execution, so that allowedActions offers APPROVE for an empty form.
        return () -> {
            var completed = decision.isRejection() ? validated : ActionVariables.validate(task, validated, true);
            claiming(() -> moves.decide(decision, completed)).run();
        };
    }

    /** The targets to which a return with {@code resume} is allowed. */
    List<Target> findAllowedTargets(Resume resume) {
        return targets().stream()
                .filter(target -> Desk.passes(_ -> sendBack(Action.RETURN, target, resume), request))
                .toList();
    }

    private List<Target> targets() {
        return new Targets(request.trail("A return")).before(token);
    }

    Runnable returnTo(String nodeId, Resume resume) {
        List<Target> targets = targets();
        Target target = targets.stream()
                .filter(each -> each.node().id.equals(nodeId))
                .findFirst()
                .orElseThrow(() -> new ApprovalRefusedException(
                        Refusal.NOT_A_TARGET,
                        "This request cannot be returned to '" + nodeId
                                + "', which is not among the steps that led here: "
                                + targets.stream().map(each -> each.node().id).toList() + "."));
        return sendBack(Action.RETURN, target, resume);
    }

    Runnable returnToPrevious(Resume resume) {
        Target target = targets().stream()
                .max(Comparator.comparing(Target::wasHandled)
                        .thenComparingLong(each -> requireNonNull(each.visit()).endSequence()))
                .orElseThrow(() -> new ApprovalRefusedException(
                        Refusal.NOT_A_TARGET, "There is no earlier step to return this request to."));
        return sendBack(Action.RETURN, target, resume);
    }

    /** For {@code allowedActions}: passes if a return to some target would. */
    Runnable returnToAnyTarget(Resume resume) {
        List<Target> allowedTargets = findAllowedTargets(resume);
        return allowedTargets.isEmpty()
                ? returnToPrevious(resume)
                : sendBack(Action.RETURN, allowedTargets.getLast(), resume);
    }

    Runnable returnToStarter(Resume resume) {
        String starter = RequestOperations.requireStarter(request);
        Target target = Returns.starterTarget(request.trail("A return"), token, starter);
        if (target == null) {
            throw new ApprovalRefusedException(Refusal.NOT_A_TARGET, "This request is with its starter already.");
        }
        return sendBack(Action.RETURN_TO_STARTER, target, resume);
    }

    Runnable transfer(String userId) {
        requireAssigned("transfer");
        requireNewcomers(Set.of(userId), true);
        requireNoOtherTurn(Set.of(userId));
        var validated = ActionVariables.validate(task, variables, false);
        return commenting(() -> {
            validated.forEach(token.variables()::set);
            moves.transfer(userId);
        });
    }

    Runnable addSigners(Position position, Set<String> userIds) {
        requireAssigned("add signers to");
        Signers signers = new Signers(token);
        requireNewcomers(userIds, position == Position.ALONGSIDE && signers.joinsRounds(task));
        if (position == Position.ALONGSIDE) {
            requireNoOtherTurn(userIds);
        }
        var validated = ActionVariables.validate(task, variables, false);
        return commenting(() -> {
            moves.entry(Action.ADD_SIGNERS).to(userIds).detail(position.name()).addTo(token.carrier());
            validated.forEach(token.variables()::set);
            signers.add(task, position, userIds, handler);
        });
    }

    private Runnable sendBack(Action action, Target target, Resume resume) {
        if (required(resume, "resume") == Resume.WALK_AGAIN) {
            Returns.checkWalkAgain(request.trail("A return"), target);
        }
        var validated = ActionVariables.validate(task, variables, false);
        return claiming(() -> {
            moves.entry(action)
                    .to(target.node())
                    .to(target.userIds())
                    .detail(resume.name())
                    .addTo(token.carrier());
            validated.forEach(token.variables()::set);
            if (resume == Resume.STRAIGHT_BACK) {
                Returns.straightBack(task, token, target);
            } else {
                Returns.walkAgain(token, target);
            }
        });
    }

    private Runnable claiming(Runnable effect) {
        return commenting(() -> {
            if (task.row().assignee == null) {
                task.claim(handler);
            }
            if (task.isEnded()) {
                throw new ApprovalRefusedException(
                        Refusal.TASK_ENDED, "A listener ends this task as soon as it is claimed.");
            }
            effect.run();
        });
    }

    /** The comment is the task's too, for applications that list those. */
    private Runnable commenting(Runnable effect) {
        return () -> {
            if (request.comment != null && request.trees.historyLevel().isAtLeast(HistoryLevel.AUDIT)) {
                request.trees
                        .services()
                        .getTaskService()
                        .addComment(task.row().id, task.row().processInstanceId, request.comment);
            }
            effect.run();
        };
    }

    private void requireAssigned(String verb) {
        if (task.row().assignee == null && !request.person.administrator()) {
            throw new ApprovalRefusedException(
                    Refusal.NOT_PERMITTED, "Only its assignee can " + verb + " this task. Claim it first.");
        }
    }

    /** Nobody is to have two open votes in one decision, nor to get a second that counts towards a quorum. */
    private void requireNewcomers(Set<String> userIds, boolean inWholeCountersign) {
        Set<@Nullable String> signers = new HashSet<>();
        List<Token> tokens = inWholeCountersign && CountedRounds.around(token) != null
                ? token.scope().tokens()
                : List.of(token);
        tokens.forEach(each -> new Signers(each)
                .undecided().stream()
                        .filter(signer -> signer.state != SignerRow.State.OPEN)
                        .forEach(signer -> signers.add(signer.userId)));
        Set<String> executionIds =
                tokens.stream().map(each -> each.carrier().id()).collect(Collectors.toSet());
        token
                .tree()
                .work()
                .children(TaskRow.BY_INSTANCE, token.carrier().instance().row())
                .stream()
                .filter(row -> executionIds.contains(row.executionId))
                .forEach(row -> signers.add(row.assignee));
        CountedRounds rounds = CountedRounds.around(token);
        if (inWholeCountersign
                && rounds != null
                && !rounds.isSequential()
                && !userIds.isEmpty()
                && rounds.hasCompletedRounds(token.scope())) {
            signers.addAll(thoseWhoHaveVoted());
        }
        userIds.stream().filter(signers::contains).findFirst().ifPresent(userId -> {
            throw new ApprovalRefusedException(Refusal.ALREADY_SIGNER, "'" + userId + "' has a say in this already.");
        });
    }

    /** In a sequential countersign, past and pending turns are votes too. Only history at audit names the past voters. */
    private void requireNoOtherTurn(Set<String> userIds) {
        CountedRounds rounds = CountedRounds.around(token);
        if (rounds == null
                || !rounds.isSequential()
                || !request.trees.historyLevel().isAtLeast(HistoryLevel.AUDIT)) {
            return;
        }
        for (String userId : userIds) {
            if (Voters.wouldVoteTwice(task, userId, task.row().assignee)) {
                throw new ApprovalRefusedException(
                        Refusal.ALREADY_SIGNER, "'" + userId + "' has another turn in this countersign.");
            }
        }
    }

    private List<@Nullable String> thoseWhoHaveVoted() {
        Visit round =
                request.trail("Giving someone a vote after others have voted").visit(token.row().activityInstanceId);
        return Stream.ofNullable(round)
                .flatMap(each -> each.step().parts().stream())
                .filter(other -> !other.equals(round))
                .flatMap(other -> other.tasks().stream())
                .filter(HistoricTaskRow::isCompleted)
                .<@Nullable String>flatMap(voted -> Stream.of(voted.assignee, voted.decidedBy))
                .toList();
    }

    private static String handler(Request request, OpenTask task) {
        String userId = request.person.userId();
        if (Handlers.includes(task, userId)) {
            return userId;
        }
        if (request.person.administrator()) {
            return requireNonNullElse(task.row().assignee, userId);
        }
        return request.principals().stream()
                .filter(principal -> Handlers.includes(task, principal))
                .findFirst()
                .orElseThrow(
                        () -> new ApprovalRefusedException(Refusal.NOT_PERMITTED, "This task is not yours to handle."));
    }
}
