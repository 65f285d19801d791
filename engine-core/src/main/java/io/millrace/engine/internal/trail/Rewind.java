package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.operation.Placement;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.SignerRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes a call tree back to a visit, by cutting its trail there. Tokens that follow from the visit are cancelled. Each
 * join that has fired since gets back the arrivals that came from elsewhere. All else stays as it is.
 */
public final class Rewind {
    private final Trail trail;
    private final CallTree tree;
    private final LiveScopes live;
    private final FormerLocals formerLocals;

    /** By the first visit of each family. */
    private final Map<Visit, Scope> entered = new HashMap<>();

    public Rewind(Trail trail) {
        this.trail = trail;
        this.tree = trail.root().carrier().tree();
        this.live = new LiveScopes(trail);
        this.formerLocals = new FormerLocals(tree);
    }

    /** Undoes the target and all that followed, and opens it again. Returns the new token. */
    public Token to(Target target, Assignment.Cause cause, String reason) {
        List<Visit> arrivals = cut(target.visit(), reason, null);
        Token token = place(target, cause, null);
        restore(arrivals);
        return token;
    }

    /** Opens the target again beside all that is open, for a signer who waits. */
    public Token detour(Target target, Assignment.Cause cause, SignerRow signer) {
        tree.work().edit(signer).targetId = target.visit() == null ? null : target.visit().id;
        signer.answerId = null;
        return place(target, cause, signer);
    }

    /** Makes the signer's detour the route, as if the return had been to walk again. */
    public void walkOn(SignerRow signer, String reason) {
        Token outermost =
                requireNonNull(tree.carrier(requireNonNull(signer.detourId)).token());
        Token innermost = outermost;
        for (Token token : live.tokens(outermost.row().processInstanceId).toList()) {
            if (signer.id.equals(token.row().detourFor)) {
                token.carrier().edit().detourFor = null;
                innermost = token.node().container == null ? token : innermost;
            }
        }
        tree.work().edit(signer).detourId = null;
        restore(cut(trail.visit(signer.targetId), reason, innermost));
    }

    /** The scope that runs the rounds of a loop's visit; null once the loop has ended. */
    public @Nullable Scope bodyOf(Visit loop) {
        return live.inside(loop);
    }

    /** What a round needs to run again. */
    public Assignment again(Target.Handler handler, Assignment.Cause cause) {
        Visit round = handler.round();
        return new Assignment(
                requireNonNullElse(handler.cause(), cause),
                handler.userId(),
                round == null ? Map.of() : formerLocals.ofRound(round),
                null);
    }

    /** Returns the arrivals to restore. */
    private List<Visit> cut(@Nullable Visit visit, String reason, @Nullable Token kept) {
        Visit keptVisit = kept == null ? null : trail.visit(kept.row().activityInstanceId);
        Cut cut = new Cut(trail, visit, keptVisit);
        List<Visit> arrivals = cut.arrivals();
        if (visit == null) {
            Placement.clear(trail.root().scope(), reason, kept);
        } else {
            live.tokens(visit.row.processInstanceId)
                    .filter(cut::takes)
                    .toList()
                    .forEach(token -> Interruption.interrupt(token, reason));
        }
        trail.markUndone(visit, keptVisit);
        return arrivals;
    }

    private void restore(List<Visit> arrivals) {
        for (Visit arrival : arrivals) {
            Token token = retrace(arrival, requireNonNull(live.nodeOf(arrival)), null);
            token.carrier().edit().flowId = new Versions(trail).flowOf(arrival, token.node());
            Moves.enterNow(token);
        }
    }

    private Token place(Target target, Assignment.Cause cause, @Nullable SignerRow signer) {
        Visit visit = target.visit();
        Token token = visit == null
                ? trail.root().scope().addToken(target.node(), null)
                : retrace(visit, target.node(), signer);
        sendOnDetour(token, signer);
        token.assign(
                target.handlers().stream().map(handler -> again(handler, cause)).toList());
        Moves.enterNow(token);
        if (visit != null) {
            cancelExpiredTimers(visit, token);
        }
        if (visit != null && signer == null) {
            recountEndedOutcomes(visit);
        }
        return token;
    }

    /** Entering the node sets all of its timers again, also one whose path must not run twice. */
    private void cancelExpiredTimers(Visit target, Token token) {
        Set<String> timerIds = new RewindCheck(trail).findExpiredTimerIds(target, token.node());
        if (!timerIds.isEmpty()) {
            tree.context().agenda().planWhenIdle(() -> {
                if (!token.isEnded()) {
                    Belongings.cancelJobs(token.carrier(), job -> timerIds.contains(job.activityId));
                }
            });
        }
    }

    /** A token where the visit's stood before it entered, with the same cause. It came by no flow. */
    private Token retrace(Visit visit, Node node, @Nullable SignerRow signer) {
        Token token = scopeOf(visit, signer).addToken(node, visit.row.previousActivityInstanceId);
        token.setOutcome(visit.rounds.isEmpty() ? visit.row.outcome : null);
        return token;
    }

    private Scope scopeOf(Visit visit, @Nullable SignerRow signer) {
        Visit around = visit.scope;
        if (around == null) {
            return tree.instance(visit.row.processInstanceId).scope();
        }
        Scope scope = entered.computeIfAbsent(around.family.get(0), live::inside);
        return scope != null ? scope : reenter(around, signer);
    }

    /** The new visit names the finished one as its cause, and so joins its family. */
    private Scope reenter(Visit subProcess, @Nullable SignerRow signer) {
        Token owner = scopeOf(subProcess, signer).addToken(requireNonNull(live.nodeOf(subProcess)), subProcess.id);
        owner.setOutcome(subProcess.row.outcome);
        sendOnDetour(owner, signer);
        Scope scope = Placement.enterScope(owner);
        // The first token of a scope shares the row that holds the scope's variables.
        subProcess.family.stream()
                .flatMap(each -> each.inside.stream().limit(1))
                .filter(first -> first.rounds.isEmpty())
                .forEach(first -> formerLocals.of(first).forEach(scope.variables()::setLocal));
        entered.put(subProcess.family.get(0), scope);
        return scope;
    }

    private static void sendOnDetour(Token token, @Nullable SignerRow signer) {
        if (signer != null) {
            token.carrier().edit().detourFor = signer.id;
            signer.detourId =
                    requireNonNullElse(signer.detourId, token.carrier().id());
        }
    }

    /** A path that had ended, and is now undone, must no longer count towards the outcome of its scope. */
    private void recountEndedOutcomes(Visit target) {
        for (Visit inner = target; inner != null; inner = inner.scope) {
            List<Visit> family = inner.scope == null ? null : inner.scope.family;
            scopeOf(inner, null)
                    .setEndedOutcome(trail.visits().stream()
                            .filter(visit -> visit.stands() && visit.row.type.equals("endEvent"))
                            .filter(visit -> visit.row.processInstanceId.equals(target.row.processInstanceId))
                            .filter(visit -> family == null ? visit.scope == null : family.contains(visit.scope))
                            .map(visit -> visit.row.outcome)
                            .filter(Objects::nonNull)
                            .reduce((earlier, later) -> requireNonNull(Outcomes.merge(earlier, later)))
                            .orElse(null));
        }
    }
}
