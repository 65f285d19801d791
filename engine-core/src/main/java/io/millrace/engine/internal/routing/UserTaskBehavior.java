package io.millrace.engine.internal.routing;

import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.activity.Skip;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Detours;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.task.Decision;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.TaskBehavior;
import io.millrace.engine.internal.task.TaskListeners;
import io.millrace.engine.internal.task.TaskTemplate;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.timeline.Copies;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.timeline.Timeline;
import io.millrace.engine.internal.trail.RequestResult;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.engine.task.IdentityLinkType;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.row.TaskRow;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Creates a task, and waits until it is decided, along with those of any signers who are added to it. */
public record UserTaskBehavior(
        TaskTemplate template,
        TaskListeners listeners,
        @Nullable CompiledExpression skip,
        Policy policy,
        Jobs jobs) implements TaskBehavior, Detours.Origin {
    public static UserTaskBehavior of(Token token) {
        return (UserTaskBehavior) token.node().body().behavior;
    }

    @Override
    public void enter(Token token) {
        Assignment given = token.takeAssignments().stream().findFirst().orElseGet(() -> VoteBehavior.recorded(token));
        boolean skippable = given.cause() == Assignment.Cause.MODEL;
        if (skippable && Skip.applies(skip, token.view())) {
            Moves.leave(token);
            return;
        }
        sendCopies(token);
        Staff staff = given.userId() != null ? Staff.approvers(List.of(given.userId())) : null;
        if (policy.choosesPeople()) {
            staff = staff != null ? staff : staffOrSkip(token);
            if (staff != null && skippable && Skips.removeStarterRound(policy.skipIf(), staff, token)) {
                return;
            }
            staff = staff != null && skippable && !policy.skipIf().isEmpty()
                    ? Skips.apply(policy.skipIf(), staff, token)
                    : staff;
            if (staff == null) {
                token.setOutcome(Outcomes.APPROVED);
                Moves.leave(token);
                return;
            }
        }
        open(Tasks.in(token.tree()).create(token), token, staff, given);
    }

    @Override
    public void resume(Token token) {
        throw new MillraceException("The execution '" + token.carrier().id() + "' cannot be triggered: it waits at "
                + token.node() + ". Complete its task");
    }

    @Override
    public void interrupt(Token token, @Nullable String reason) {
        new Signers(token).dropAll(reason);
        Tasks.in(token.tree()).of(token).forEach(task -> task.delete(reason));
    }

    @Override
    public void taskCompleting(OpenTask task, Token token, Decision decision) {
        if (Outcomes.REJECTED.equals(token.outcome())) {
            // The rejection may date from a release that did not mark the root.
            RequestResult.requireComputation(token.carrier());
        }
        if (!new Signers(token).onlySeconds(task, decision)) {
            token.setOutcome(decision.outcomeOfToken());
        }
    }

    @Override
    public void taskEnding(OpenTask task, Token token) {
        if (policy.remindAfter() != null || policy.timeout() != null) {
            Deadlines.cancel(task, token);
        }
    }

    @Override
    public void taskCompleted(OpenTask task, Token token, Decision decision) {
        if (decision.equals(Decision.PLAIN)) {
            publishPlainCompletion(task.row(), token);
        }
        if (new Signers(token).cast(task, decision)
                && !(decision.isRejection() && Rejections.intercept(token, decision))) {
            SignerRow waiting = Detours.signerOf(token);
            if (waiting != null) {
                token.tree().work().edit(waiting).answerId = task.row().id;
            }
            Moves.leave(token);
        }
    }

    @Override
    public void detourEnded(Token waiting, SignerRow signer) {
        new Signers(waiting).bringBack(signer);
    }

    @Override
    public void walkOn(Token waiting, SignerRow signer, Node resumeNode) {
        Returns.walkOn(waiting, signer, resumeNode);
    }

    @Override
    public boolean canWalkOn(Token waiting, SignerRow signer, Node resumeNode) {
        return Returns.canWalkOn(waiting, signer, resumeNode);
    }

    /** Fills in a new task, and tells its listeners. Null leaves its people to the template. */
    void open(OpenTask task, Token token, @Nullable Staff staff, Assignment given) {
        List<String> users = staff == null || staff.fromTemplate() ? List.of() : staff.userIds();
        String assignee = users.size() == 1 ? users.get(0) : null;
        template.applyTo(task, token, assignee);
        if (users.size() > 1) {
            users.forEach(userId -> task.links().add(IdentityLinkType.CANDIDATE, userId, null));
        }
        if (staff != null && staff.fromTemplate() && task.row().assignee == null) {
            Handlers.offerOnlyTo(task, staff);
        }
        if (given.cause() != Assignment.Cause.MODEL) {
            task.change(row -> {
                row.returned = given.cause() == Assignment.Cause.RETURNED;
                row.addedBy = given.addedBy();
            });
        }
        Deadlines.arm(this, task, token);
        task.announce();
        // Many models assign in a create listener, which knows nothing of returns and added signers.
        if (given.cause() != Assignment.Cause.MODEL && assignee != null && !task.isEnded()) {
            task.update(row -> row.assignee = assignee);
        }
        Map<String, String> successors =
                given.cause() == Assignment.Cause.MODEL ? Roster.successorsIn(token.scope()) : Map.of();
        if (!successors.isEmpty() && !task.isEnded()) {
            Handlers.replace(task, successors);
        }
        if (!task.isEnded() && isBlocked(task, token, given)) {
            Voters.blockAndUnassign(task, null);
        }
    }

    private static boolean isBlocked(OpenTask task, Token token, Assignment assignment) {
        String assignee = task.row().assignee;
        return assignee != null
                && (assignment.cause() == Assignment.Cause.BLOCKED
                        || (assignment.cause() == Assignment.Cause.MODEL
                                && token.scope().isLoop()
                                && Roster.isBlocked(token.scope(), assignee)));
    }

    @Nullable
    Staff staffOrSkip(Token token) {
        Staff staff = policy.staff(token.node(), template, token.view());
        if (staff == null) {
            Skips.record(token, null, "whenEmpty");
        }
        return staff;
    }

    private void sendCopies(Token token) {
        if (policy.copyTo() != null) {
            HistoryNeeds.requireAudit(token.tree().trees(), "The copyTo of " + token.node());
            Copies.sendOnce(token, Policy.ids(policy.copyTo(), token.view()));
        }
    }

    private static void publishPlainCompletion(TaskRow task, Token token) {
        CommandContext context = token.tree().context();
        if (context.events().hears(MillraceEventType.APPROVAL, task.definitionId)) {
            Timeline.plainCompletion(Authentication.getAuthenticatedUserId(), task.assignee, null)
                    .at(token, task)
                    .publish(
                            context,
                            task.rootProcessInstanceId,
                            token.tree()
                                    .carrier(token.row().rootProcessInstanceId)
                                    .row()
                                    .definitionId);
        }
    }
}
