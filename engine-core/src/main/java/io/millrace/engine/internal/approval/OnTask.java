package io.millrace.engine.internal.approval;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.ReturnTarget;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.internal.task.Decision;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds the operations on a task to one person. */
final class OnTask extends OnInstance implements TaskActions {
    private final Map<String, ? extends @Nullable Object> variables;
    private final @Nullable OnReject onReject;

    OnTask(Desk desk, Map<String, ? extends @Nullable Object> variables, @Nullable OnReject onReject) {
        super(desk);
        this.variables = variables;
        this.onReject = onReject;
    }

    @Override
    public TaskActions comment(@Nullable String comment) {
        return new OnTask(desk.commenting(comment), variables, onReject);
    }

    @Override
    public TaskActions variables(Map<String, ? extends @Nullable Object> more) {
        Map<String, @Nullable Object> all = new LinkedHashMap<>(variables);
        orNone(more).forEach((name, value) -> all.put(required(name, "The name of a variable"), value));
        return new OnTask(desk, all, onReject);
    }

    @Override
    public TaskActions onReject(OnReject policy) {
        return new OnTask(desk, variables, required(policy, "onReject"));
    }

    @Override
    public Set<Action> allowedActions() {
        return allowedActions(Resume.WALK_AGAIN);
    }

    @Override
    public Set<Action> allowedActions(Resume resume) {
        required(resume, "resume");
        Map<Action, Desk.Check> checks = new EnumMap<>(CHECKS);
        checks.put(Action.APPROVE, deciding(Outcomes.APPROVED));
        checks.put(Action.DECIDE, deciding(Outcomes.APPROVED));
        checks.put(Action.REJECT, deciding(Outcomes.REJECTED));
        checks.put(Action.RETURN, request -> operations(request).returnToAnyTarget(resume));
        checks.put(Action.RETURN_TO_STARTER, request -> operations(request).returnToStarter(resume));
        checks.put(Action.TRANSFER, request -> operations(request).transfer(""));
        checks.put(Action.ADD_SIGNERS, request -> operations(request).addSigners(Position.BEFORE, Set.of()));
        checks.put(Action.REMOVE_SIGNER, request -> new SignerRemoval(request).ofAnyone());
        checks.put(Action.WITHDRAW, request -> new Withdrawal(request).check());
        return desk.allowed(checks);
    }

    @Override
    public void approve() {
        decide(Outcomes.APPROVED);
    }

    @Override
    public void reject() {
        decide(Outcomes.REJECTED);
    }

    @Override
    public void decide(String outcome) {
        if (required(outcome, "outcome").isBlank()) {
            throw new MillraceIllegalArgumentException("The outcome is blank. Name one, or call approve or reject");
        }
        desk.perform("decide", deciding(outcome));
    }

    @Override
    public List<ReturnTarget> returnTargets(Resume resume) {
        required(resume, "resume");
        HistoryNeeds.requireAudit(desk.trees(), "A return");
        return desk.ask("returnTargets", List.of(), request -> {
            try {
                return operations(request).findAllowedTargets(resume).stream()
                        .<ReturnTarget>map(target -> new TargetSnapshot(
                                target.node().id, target.node().element.getName(), target.userIds()))
                        .toList();
            } catch (ApprovalRefusedException refused) {
                return List.of();
            }
        });
    }

    @Override
    public void returnTo(String nodeId, Resume resume) {
        desk.perform("returnTo", request -> operations(request).returnTo(required(nodeId, "nodeId"), resume));
    }

    @Override
    public void returnToPrevious(Resume resume) {
        desk.perform("returnToPrevious", request -> operations(request).returnToPrevious(resume));
    }

    @Override
    public void returnToStarter(Resume resume) {
        desk.perform("returnToStarter", request -> operations(request).returnToStarter(resume));
    }

    @Override
    public void withdraw() {
        desk.perform("withdraw", request -> new Withdrawal(request).check());
    }

    @Override
    public void transfer(String userId) {
        desk.perform("transfer", request -> operations(request).transfer(Person.userId(userId)));
    }

    @Override
    public void addSigners(Position position, Collection<String> userIds) {
        Set<String> signers = Person.userIds(userIds);
        desk.perform("addSigners", request -> operations(request).addSigners(required(position, "position"), signers));
    }

    @Override
    public void removeSigner(String userId) {
        desk.perform("removeSigner", request -> new SignerRemoval(request).of(Person.userId(userId)));
    }

    private Desk.Check deciding(String outcome) {
        return request -> operations(request).decide(Decision.of(outcome, onReject, variables));
    }

    private TaskOperations operations(Request request) {
        return new TaskOperations(request, variables);
    }

    private record TargetSnapshot(String nodeId, @Nullable String nodeName, List<String> userIds)
            implements ReturnTarget {}
}
