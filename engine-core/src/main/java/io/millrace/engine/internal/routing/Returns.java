package io.millrace.engine.internal.routing;

import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.internal.operation.Detours;
import io.millrace.engine.internal.operation.Placement;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.trail.Rewind;
import io.millrace.engine.internal.trail.RewindCheck;
import io.millrace.engine.internal.trail.Target;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.trail.Visit;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.SignerRow;
import org.jspecify.annotations.Nullable;

/** Sends a request back. */
public final class Returns {
    /** The delete reason, in history, of what a return cancels. */
    public static final String REASON = "returned";

    private Returns() {}

    /** Null if there is no starter, or the token's own task is the first and the starter's. */
    public static @Nullable Target starterTarget(Token token) {
        String starter = token.carrier().starter();
        if (starter == null) {
            return null;
        }
        HistoryNeeds.requireAudit(token.tree().trees(), "A return");
        return starterTarget(Trail.of(token.carrier()), token, starter);
    }

    public static @Nullable Target starterTarget(Trail trail, Token token, String starter) {
        Visit here = trail.visit(token.row().activityInstanceId);
        boolean isWithStarter = here != null
                && here.step().equals(here)
                && here.tasks().stream()
                        .reduce((first, second) -> second)
                        .filter(task -> new Targets(trail).standsForStarter(task.assignee, starter))
                        .isPresent()
                && trail.userTasksBefore(token).isEmpty();
        return isWithStarter ? null : new Targets(trail).starterBefore(token, starter);
    }

    public static void walkAgain(Token from, Target target) {
        Trail trail = Trail.of(from.carrier());
        SkipRevocation skips = checkWalkAgain(trail, target.in(trail));
        if (Detours.findWaitingSigner(from) != null) {
            Detours.walkOn(from, from.node());
            trail = Trail.of(from.carrier());
        }
        new Rewind(trail).to(target.in(trail), Assignment.Cause.RETURNED, REASON);
        skips.schedule();
    }

    /** Throws if walking again from {@code target} would repeat an irreversible step or an interrupted path. */
    public static SkipRevocation checkWalkAgain(Trail trail, Target target) {
        return checkRewind(trail, target.visit(), target.node());
    }

    /** Throws if {@code token} is on a detour that cannot become the route. */
    static void checkWalkOn(Token token) {
        SignerRow signer = Detours.findWaitingSigner(token);
        if (signer != null) {
            Trail trail = Trail.of(token.carrier());
            checkRewind(trail, trail.visit(signer.targetId), token.node());
        }
    }

    static void walkOn(Token waiting, SignerRow signer, Node resumeNode) {
        Trail trail = Trail.of(waiting.carrier());
        SkipRevocation skips = checkRewind(trail, trail.visit(signer.targetId), resumeNode);
        new Rewind(trail).walkOn(signer, REASON);
        skips.schedule();
    }

    private static SkipRevocation checkRewind(Trail trail, @Nullable Visit target, Node resumeNode) {
        new RewindCheck(trail).requireRewindable(target, resumeNode);
        return new SkipRevocation(trail, trail.findVisitsToUndo(target), null);
    }

    /** From a detour, that becomes the route. If it cannot, the new detour is nested in it. */
    public static void straightBack(OpenTask task, Token from, Target target) {
        if (Detours.canWalkOn(from, from.node())) {
            Detours.walkOn(from, from.node());
        }
        Trail trail = Trail.of(from.carrier());
        new Rewind(trail).detour(target.in(trail), Assignment.Cause.RETURNED, new Signers(from).sendAway(task, REASON));
    }

    /** Throws if the recall would repeat an irreversible step or an interrupted path. */
    public static void checkRecall(Trail trail, Target target) {
        RewindCheck check = new RewindCheck(trail);
        check.requireRewindable(target.visit(), target.node());
        check.requireEventSubProcessesRepeatable();
    }

    /** Cancels all that is open, and opens the target. */
    public static void recall(Trail trail, Target target, String reason) {
        Placement.clear(trail.root().scope(), reason, null);
        new Rewind(trail).to(target, Assignment.Cause.RETURNED, reason);
    }

    static boolean canWalkOn(Token waiting, SignerRow signer, Node resumeNode) {
        Trail trail = Trail.of(waiting.carrier());
        try {
            checkRewind(trail, trail.visit(signer.targetId), resumeNode);
            return true;
        } catch (ApprovalRefusedException _) {
            return false;
        }
    }
}
