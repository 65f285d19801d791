package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.operation.Detours;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.operation.SuspendedCallers;
import io.millrace.engine.internal.task.Decision;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.trail.RequestResult;
import io.millrace.engine.internal.trail.Target;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.value.ValueEquality;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.SignerRow;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a rejection does to its request. */
public final class Rejections {
    private Rejections() {}

    /**
     * Throws if the rejection of {@code task} is ambiguous, or would repeat an irreversible step. It changes nothing.
     *
     * @param variables those that are passed with the rejection
     */
    public static void check(OpenTask task, Decision decision, Map<String, ? extends @Nullable Object> variables) {
        Token token = requireNonNull(task.token());
        OnReject policy = resolvePolicy(token, decision);
        if (policy == OnReject.END && findStatedPolicy(token, decision) == null && !variables.isEmpty()) {
            requireUnchangedConditions(token, variables);
        }
        SignerRow signer = new Signers(token).holding(task.row().id);
        if ((signer != null && signer.before)
                || (CountedRounds.around(token) instanceof VoteBehavior vote
                        && !vote.isLostByRejection(token.scope()))) {
            return;
        }
        if (policy == OnReject.CONTINUE) {
            Returns.checkWalkOn(token);
        }
        String starter = token.carrier().starter();
        if (policy == OnReject.RETURN_TO_STARTER && starter != null) {
            HistoryNeeds.requireAudit(token.tree().trees(), "A return");
            Trail trail = Trail.of(token.carrier());
            Optional.ofNullable(Returns.starterTarget(trail, token, starter))
                    .ifPresent(target -> Returns.checkWalkAgain(trail, target));
        }
    }

    /** The stated policy, or else CONTINUE if a downstream condition reads {@code outcome}, or else END. */
    private static OnReject resolvePolicy(Token token, Decision decision) {
        OnReject stated = findStatedPolicy(token, decision);
        if (stated != null) {
            return stated;
        }
        return ConditionsAhead.namesReadAfter(token).contains(Outcomes.VARIABLE) ? OnReject.CONTINUE : OnReject.END;
    }

    private static @Nullable OnReject findStatedPolicy(Token token, Decision decision) {
        return decision.onReject() != null
                ? decision.onReject()
                : UserTaskBehavior.of(token).policy().onReject();
    }

    /** The change may be how the model expects to learn of a rejection, or only an edit of the form. */
    private static void requireUnchangedConditions(Token token, Map<String, ? extends @Nullable Object> variables) {
        ValueEquality equality = new ValueEquality(token.tree().trees().codec());
        Set<String> changedNames = new TreeSet<>(ConditionsAhead.namesReadAfter(token));
        changedNames.removeIf(name -> !variables.containsKey(name)
                || equality.areEqual(token.variables().get(name), variables.get(name)));
        if (!changedNames.isEmpty()) {
            throw new ApprovalRefusedException(
                    Refusal.AMBIGUOUS_REJECTION,
                    "This rejection changes the variables " + changedNames
                            + ", which a following condition reads. Say whether the request ends or continues, with"
                            + " millrace:onReject on the task or onReject on the call.");
        }
    }

    /** Returns true if it has dealt with the token, and false if that is to leave its node as usual. */
    static boolean intercept(Token token, Decision decision) {
        if (CountedRounds.around(token) instanceof VoteBehavior vote && !vote.countRejection(token.scope())) {
            return false;
        }
        return divert(token, decision);
    }

    /** The token is at the rejected task, or at the vote that is lost. */
    static boolean divert(Token token, Decision decision) {
        OnReject policy = resolvePolicy(token, decision);
        if (policy == OnReject.CONTINUE) {
            RequestResult.requireComputation(token.carrier());
            Detours.walkOn(token, token.node());
            return false;
        }
        SuspendedCallers.requireActiveCallers(token, token.tree().instance(token.row().rootProcessInstanceId));
        Target starter = policy == OnReject.RETURN_TO_STARTER ? Returns.starterTarget(token) : null;
        if (token.node().round == null) {
            Moves.finishNode(token);
        }
        if (token.isEnded()) {
            return true;
        }
        if (starter != null) {
            new Entry(Action.RETURN_TO_STARTER, Doer.model(null))
                    .at(token)
                    .to(starter.node())
                    .to(starter.userIds())
                    .detail(Resume.WALK_AGAIN.name())
                    .addTo(token.carrier());
            Returns.walkAgain(token, starter);
        } else {
            end(token.tree().instance(token.row().rootProcessInstanceId).scope());
        }
        return true;
    }

    private static void end(Scope root) {
        Interruption.interruptTokens(root, Outcomes.REJECTED);
        RequestResult.setRejected(root);
        Moves.complete(root, Outcomes.REJECTED);
    }
}
