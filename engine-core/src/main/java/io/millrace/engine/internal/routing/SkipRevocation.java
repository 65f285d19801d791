package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.trail.Rewind;
import io.millrace.engine.internal.trail.RewindCheck;
import io.millrace.engine.internal.trail.Target;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.trail.Visit;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.persistence.row.ApprovalRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reopens the tasks that {@code skipIf="alreadyApproved"} has skipped, when the approval behind the skip is undone. */
public final class SkipRevocation {
    private static final String REASON = "skip revoked";

    private record RevokedSkip(Visit visit, String userId) {}

    private final Trail trail;
    private final Set<Visit> undoneVisits;
    private final @Nullable String withdrawnTaskId;
    private final List<RevokedSkip> revokedSkips = new ArrayList<>();

    /**
     * Finds the skips that depend on what is about to be undone, and changes nothing. Throws if one of them cannot be
     * reopened.
     */
    public SkipRevocation(Trail trail, Set<Visit> undoneVisits, @Nullable String withdrawnTaskId) {
        this.trail = trail;
        this.undoneVisits = new HashSet<>(undoneVisits);
        this.withdrawnTaskId = withdrawnTaskId;
        // Reopening one step undoes the approvals that followed it, on which further skips may depend.
        for (RevokedSkip skip = findNextSkip(); skip != null; skip = findNextSkip()) {
            revokedSkips.add(skip);
            Visit visit = skip.visit;
            if (findOpenParallelVote(trail, visit) != null) {
                this.undoneVisits.add(visit);
            } else {
                new RewindCheck(trail)
                        .requireRewindable(
                                visit.step(), requireTarget(trail, visit).node());
                this.undoneVisits.addAll(trail.findVisitsToUndo(visit.step()));
            }
        }
    }

    /** The visits that were given, and those that reopening the skipped steps undoes. */
    public Set<Visit> getUndoneVisits() {
        return undoneVisits;
    }

    /** Reopens the skipped steps once the rewind's own tokens have stopped, so that history shows each of them. */
    public void schedule() {
        Carrier root = trail.root().carrier();
        revokedSkips.forEach(skip -> root.tree().context().agenda().planWhenIdle(() -> {
            if (!root.isRemoved()) {
                reopen(Trail.of(root), skip);
            }
        }));
    }

    private @Nullable RevokedSkip findNextSkip() {
        Map<Visit, List<String>> usersByVisit = new LinkedHashMap<>();
        for (ApprovalRow entry : trail.entries()) {
            Visit visit = trail.visit(entry.activityInstanceId);
            if (entry.action.equals(Action.SKIP.name())
                    && Policy.SkipIf.ALREADY_APPROVED.key.equals(entry.detail)
                    && visit != null
                    && visit.stands()
                    && visit.tasks().isEmpty()
                    && !undoneVisits.contains(visit)) {
                usersByVisit.computeIfAbsent(visit, _ -> new ArrayList<>()).add(requireNonNull(entry.forUserId));
            }
        }
        for (Map.Entry<Visit, List<String>> skip : usersByVisit.entrySet()) {
            String nodeId = skip.getKey().nodeId;
            Set<String> approversBefore = Skips.findApprovers(trail, nodeId, (_, _) -> true);
            Set<String> approversAfter = Skips.findApprovers(
                    trail, nodeId, (visit, task) -> !undoneVisits.contains(visit) && !task.id.equals(withdrawnTaskId));
            Optional<String> userId =
                    skip.getValue().stream().filter(approversBefore::contains).findFirst();
            if (userId.isPresent() && Collections.disjoint(skip.getValue(), approversAfter)) {
                return new RevokedSkip(skip.getKey(), userId.get());
            }
        }
        return null;
    }

    private static void reopen(Trail trail, RevokedSkip skip) {
        Visit visit = requireNonNull(trail.visit(skip.visit.id));
        if (!visit.stands()) {
            return;
        }
        Rewind rewind = new Rewind(trail);
        String userId = trail.replacements().successorOf(skip.userId, visit.endSequence());
        Scope body = findOpenParallelVote(trail, visit);
        if (body != null) {
            trail.markUndone(visit, null);
            Assignment assignment = rewind.again(new Target.Handler(userId, visit), Assignment.Cause.WITHDRAWN);
            ((CountedRounds) requireNonNull(body.owner()).node().behavior).reopen(body, assignment, 1, false);
        } else {
            Target target = requireTarget(trail, visit);
            rewind.to(
                    visit.step().equals(visit)
                            ? new Target(target.node(), visit, List.of(new Target.Handler(userId, null)))
                            : target,
                    Assignment.Cause.WITHDRAWN,
                    REASON);
        }
    }

    private static @Nullable Scope findOpenParallelVote(Trail trail, Visit visit) {
        Scope body = visit.step().equals(visit) ? null : new Rewind(trail).bodyOf(visit.step());
        return body != null
                        && requireNonNull(body.owner()).node().behavior instanceof CountedRounds rounds
                        && !rounds.isSequential()
                ? body
                : null;
    }

    private static Target requireTarget(Trail trail, Visit visit) {
        Target target = new Targets(trail).at(visit.step());
        if (target == null) {
            throw new ApprovalRefusedException(
                    Refusal.MOVED_ON,
                    "This request cannot go back, since the step '" + visit.nodeId
                            + "' was skipped for an approval that would be undone, and cannot be reopened.");
        }
        return target;
    }
}
