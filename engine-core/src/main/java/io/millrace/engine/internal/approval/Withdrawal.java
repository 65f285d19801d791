package io.millrace.engine.internal.approval;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.routing.Signers;
import io.millrace.engine.internal.routing.SkipRevocation;
import io.millrace.engine.internal.routing.Voters;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.timeline.Timeline;
import io.millrace.engine.internal.trail.DecisionVariables;
import io.millrace.engine.internal.trail.Rewind;
import io.millrace.engine.internal.trail.RewindCheck;
import io.millrace.engine.internal.trail.Target;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.trail.Visit;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ApprovalRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.SignerRow;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes back the decision on a finished task. What is reopened depends on how far the request has got since. */
final class Withdrawal {
    private static final String REASON = "withdrawn";

    private final Request request;
    private final HistoricTaskRow task;
    private final Trail trail;
    private final Instance instance;
    private final CallTree tree;
    private final Rewind rewind;

    /** What the withdrawal undoes besides the task's own decision. Filled by the checks. */
    private final Set<Visit> undoneVisits = new HashSet<>();

    Withdrawal(Request request) {
        HistoryNeeds.requireAudit(request.trees, "A withdrawal");
        if (request.finishedTask == null || !request.finishedTask.isCompleted()) {
            throw nothingToWithdraw();
        }
        this.request = request;
        this.task = request.finishedTask;
        String userId = request.person.userId();
        if (!request.person.administrator() && !userId.equals(task.decidedBy) && !userId.equals(task.assignee)) {
            throw new ApprovalRefusedException(
                    Refusal.NOT_PERMITTED, "Only whoever made this decision can withdraw it.");
        }
        this.trail = request.trail("A withdrawal");
        this.tree = trail.root().carrier().tree();
        Carrier own = tree.find(requireNonNull(task.processInstanceId));
        if (own == null) {
            throw new ApprovalRefusedException(
                    Refusal.INSTANCE_ENDED, "The process in which this was decided has ended.");
        }
        this.instance = request.requireActive(own.instance());
        this.rewind = new Rewind(trail);
    }

    Runnable check() {
        Visit visit = trail.visit(task.activityInstanceId);
        if (visit == null) {
            throw movedOn();
        }
        if (trail.isWithdrawn(task)) {
            throw nothingToWithdraw();
        }
        if (!visit.stands()) {
            throw new ApprovalRefusedException(
                    Refusal.NOTHING_TO_WITHDRAW,
                    "This request has been sent back to an earlier step, so the decision no longer counts.");
        }
        requireUnmodified(Stream.of(visit, visit.step()), Withdrawal::isMoveElsewhere);
        Supplier<Token> reopening = tokenAt(visit)
                .filter(Token::isInsideNode)
                .map(token -> amongSigners(visit, token))
                .orElseGet(() -> afterLeaving(visit));
        SkipRevocation skips = new SkipRevocation(trail, undoneVisits, task.id);
        requireUntouched(skips.getUndoneVisits().stream()
                .filter(undone -> !undoneVisits.contains(undone))
                .flatMap(undone -> undone.tasks().stream()));
        return () -> {
            DecisionVariables variables = new DecisionVariables(trail, task);
            new Entry(Action.WITHDRAW, new Doer(request.person.userId(), decider(), request.comment))
                    .at(task)
                    .addTo(instance.carrier());
            variables.restore(reopening.get().variables());
            skips.schedule();
        };
    }

    /** Others who share the task's token have yet to decide. */
    private Supplier<Token> amongSigners(Visit visit, Token token) {
        Signers signers = new Signers(token);
        SignerRow signer = signers.holding(task.id);
        if (signer == null) {
            throw voteClosed();
        }
        requireUntouched(visit.tasks().stream().filter(later -> later.sequence > requireNonNull(task.endSequence)));
        return () -> {
            tree.work().edit(signer).userId = handler();
            // After the variables are back, so that the task's expressions and listeners see them.
            tree.context().agenda().plan(() -> signers.withdraw(signer, REASON));
            return token;
        };
    }

    private Supplier<Token> afterLeaving(Visit visit) {
        List<HistoricTaskRow> completed =
                visit.tasks().stream().filter(HistoricTaskRow::isCompleted).toList();
        boolean wasShared = visit.tasks().stream()
                        .map(each -> Optional.ofNullable(each.addedBy))
                        .distinct()
                        .count()
                > 1;
        boolean isLast = completed.stream()
                .allMatch(other -> requireNonNull(other.endSequence) <= requireNonNull(task.endSequence));
        if (!isLast || (wasShared && Outcomes.REJECTED.equals(task.outcome))) {
            throw voteClosed();
        }
        if (!visit.step().equals(visit)) {
            return inCountersign(visit);
        }
        Sql answered = Sql.of("R.ROOT_PROC_INST_ID_ = ? and R.ANSWER_ID_ = ?", request.rootId, task.id);
        return tree.work().load(SignerRow.TABLE, SignerRow.TABLE.selectWhere(answered)).stream()
                .findFirst()
                .map(this::ofDetour)
                .orElseGet(() -> onRoute(visit));
    }

    private Supplier<Token> inCountersign(Visit round) {
        Scope body = rewind.bodyOf(round.step());
        if (body == null) {
            throw voteClosed();
        }
        if (!(requireNonNull(body.owner()).node().behavior instanceof CountedRounds rounds)) {
            throw movedOn();
        }
        List<Visit> others = round.step().parts().stream()
                .filter(other -> !other.equals(round))
                .toList();
        List<Visit> later = rounds.isSequential()
                ? others.stream()
                        .filter(other -> other.row.sequence > round.row.sequence)
                        .toList()
                : List.of();
        requireUntouched(later.stream().flatMap(other -> other.tasks().stream()));
        if (later.stream().anyMatch(other -> other.wasCancelled() && !other.wasStarterSkipped())) {
            throw movedOn();
        }
        undoneVisits.addAll(later);
        int removedCount = (int) later.stream().filter(Visit::wasStarterSkipped).count();
        return () -> {
            if (rounds.isSequential()) {
                Interruption.interruptTokens(body, REASON);
            }
            later.forEach(other -> trail.markUndone(other, null));
            trail.markUndone(round, null);
            body.setEndedOutcome(others.stream().anyMatch(Visit::wasRejected) ? Outcomes.REJECTED : null);
            rounds.restoreRemovedRounds(body, removedCount);
            Assignment again = rewind.again(findRoundHandler(body, round), cause())
                    .addedBy(round.tasks().getFirst().addedBy);
            return rounds.reopen(body, again, Math.max(later.size() - removedCount, 1), round.wasRejected());
        };
    }

    /** The vote of a user who has left is blocked if the successor has another. */
    private Target.Handler findRoundHandler(Scope body, Visit round) {
        String userId = handler();
        return userId != null && !userId.equals(decider()) && new Voters(body).wouldVoteTwice(userId, decider())
                ? new Target.Handler(decider(), round, Assignment.Cause.BLOCKED)
                : new Target.Handler(userId, round);
    }

    /** The approval has brought the request straight back to a signer, who goes back to waiting for it. */
    private Supplier<Token> ofDetour(SignerRow signer) {
        if (signer.state != SignerRow.State.OPEN) {
            throw actedOn();
        }
        requireUntouched(trail.visits().stream()
                .filter(visit -> visit.row.executionId.equals(signer.executionId))
                .flatMap(visit -> visit.tasks().stream())
                .filter(later -> later.sequence > requireNonNull(task.endSequence)));
        Visit original = trail.visit(signer.targetId);
        Target target =
                reopenable(original == null ? new Targets(trail).resubmit(null) : new Targets(trail).at(original));
        return () -> {
            new Signers(requireNonNull(tree.carrier(signer.executionId).token()))
                    .sendAway(Tasks.in(tree).lock(requireNonNull(signer.taskId)), REASON);
            return rewind.detour(target, Assignment.Cause.RETURNED, signer);
        };
    }

    private Supplier<Token> onRoute(Visit visit) {
        Set<Visit> since = trail.consequences(visit);
        since.remove(visit);
        requireUntouched(since.stream().flatMap(later -> later.tasks().stream()));
        requireUnmodified(
                Stream.of(since.stream(), Stream.of(visit), visit.surroundings())
                        .flatMap(visits -> visits),
                entry -> true);
        Target target = new Targets(trail).at(visit);
        boolean wasDetour = !trail.repetitions(visit).get(0).equals(visit)
                || (target != null
                        && target.node().isResubmission()
                        && since.isEmpty()
                        && tokenAt(visit).isEmpty());
        if (wasDetour) {
            throw actedOn();
        }
        Target own = reopenable(target);
        RewindCheck check = new RewindCheck(trail);
        check.requireRewindable(visit, own.node());
        check.requireUninterrupted(since);
        undoneVisits.addAll(since);
        return () -> rewind.to(own, cause(), REASON);
    }

    private Target reopenable(@Nullable Target target) {
        if (target == null) {
            throw movedOn();
        }
        return new Target(target.node(), target.visit(), List.of(new Target.Handler(handler(), null)));
    }

    private void requireUntouched(Stream<HistoricTaskRow> later) {
        Set<@Nullable String> actedOn = new HashSet<>();
        trail.entries().stream()
                .filter(entry -> Timeline.ACTS.contains(entry.action))
                .forEach(entry -> actedOn.add(entry.taskId));
        if (later.anyMatch(other -> other.isCompleted() || actedOn.contains(other.id))) {
            throw actedOn();
        }
    }

    private static boolean isMoveElsewhere(ApprovalRow modification) {
        return modification.toNodeId != null && !modification.toNodeId.equals(modification.nodeId);
    }

    private void requireUnmodified(Stream<Visit> affected, Predicate<ApprovalRow> counts) {
        Set<@Nullable String> modified = new HashSet<>();
        trail.entries().stream()
                .filter(entry ->
                        entry.action.equals(Action.MODIFY.name()) && entry.sequence > requireNonNull(task.endSequence))
                .filter(counts)
                .forEach(entry -> modified.add(entry.activityInstanceId));
        if (affected.anyMatch(visit -> modified.contains(visit.id))) {
            throw new ApprovalRefusedException(
                    Refusal.MOVED_ON,
                    "An administrator has changed the course of this request since, so the decision stands.");
        }
    }

    /** A token that is in the visit, or has left it and entered nothing since. */
    private Optional<Token> tokenAt(Visit visit) {
        return instance.tokens().stream()
                .filter(token -> visit.id.equals(token.row().activityInstanceId))
                .findFirst();
    }

    private @Nullable String decider() {
        return task.assignee != null ? task.assignee : task.decidedBy;
    }

    /** Who gets the task back. */
    private @Nullable String handler() {
        return trail.replacements().successorOf(decider(), requireNonNull(task.endSequence));
    }

    /** A task that a return had opened is a returned one again. */
    private Assignment.Cause cause() {
        return task.returned ? Assignment.Cause.RETURNED : Assignment.Cause.WITHDRAWN;
    }

    private static ApprovalRefusedException nothingToWithdraw() {
        return new ApprovalRefusedException(Refusal.NOTHING_TO_WITHDRAW, "This task has no decision to withdraw.");
    }

    private static ApprovalRefusedException actedOn() {
        return new ApprovalRefusedException(
                Refusal.ALREADY_ACTED_ON,
                "Someone has acted on this request since, so the decision can no longer be withdrawn.");
    }

    private static ApprovalRefusedException movedOn() {
        return new ApprovalRefusedException(
                Refusal.MOVED_ON,
                "This request has gone through a step that cannot be taken back, so the decision stands.");
    }

    private static ApprovalRefusedException voteClosed() {
        return new ApprovalRefusedException(
                Refusal.VOTE_CLOSED, "The vote has closed, so the decision can no longer be withdrawn.");
    }
}
