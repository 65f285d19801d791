package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.approval.Action;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.trail.Visit;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.HistoricTaskRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies a node's {@code skipIf}. */
public final class Skips {
    /** Read once in a command for all the rounds of a vote. */
    private record Approved(Map<String, Set<String>> byVisit) {}

    private Skips() {}

    /** Null if everybody is passed over. Each who is shows in the timeline. */
    static @Nullable Staff apply(Set<Policy.SkipIf> skipIf, Staff staff, Token token) {
        Set<String> approved = skipIf.contains(Policy.SkipIf.ALREADY_APPROVED) ? approversBefore(token) : Set.of();
        String starter = token.carrier().starter();
        Predicate<String> passedOver = userId -> reason(skipIf, userId, starter, approved) != null;
        Staff named = staff.singlingOut(passedOver, token.view().directory());
        for (String userId : named.userIds()) {
            Policy.SkipIf reason = reason(skipIf, userId, starter, approved);
            if (reason != null) {
                record(token, userId, reason.key);
            }
        }
        return named.without(passedOver);
    }

    private static Set<String> approversBefore(Token token) {
        HistoryNeeds.requireAudit(token.tree().trees(), "The skipIf of " + token.node());
        Token step = token.scope().isLoop() ? requireNonNull(token.scope().owner()) : token;
        return token.tree()
                .local(Approved.class, () -> new Approved(new HashMap<>()))
                .byVisit
                .computeIfAbsent(
                        requireNonNull(step.row().activityInstanceId),
                        id -> approvers(Trail.of(token.carrier()), token.node()));
    }

    public static Policy.@Nullable SkipIf reason(
            Set<Policy.SkipIf> skipIf, String userId, @Nullable String starter, Set<String> approved) {
        if (skipIf.contains(Policy.SkipIf.STARTER) && userId.equals(starter)) {
            return Policy.SkipIf.STARTER;
        }
        return skipIf.contains(Policy.SkipIf.ALREADY_APPROVED) && approved.contains(userId)
                ? Policy.SkipIf.ALREADY_APPROVED
                : null;
    }

    /** Whose approvals are in effect. One at the node itself does not count: a loop that comes back has new content. */
    public static Set<String> approvers(Trail trail, Node except) {
        return findApprovers(trail, except.id, (_, _) -> true);
    }

    /** Considers only the decisions that pass {@code filter}. A user's rejection cancels their earlier approvals. */
    static Set<String> findApprovers(Trail trail, String excludedNodeId, BiPredicate<Visit, HistoricTaskRow> filter) {
        List<HistoricTaskRow> decisions = new ArrayList<>();
        for (Visit visit : trail.visits()) {
            boolean countsApprovals = !visit.nodeId.equals(excludedNodeId) && !visit.nodeId.endsWith(Node.RESUBMIT);
            visit.tasks().stream()
                    .filter(task -> visit.stands() && task.isCompleted() && filter.test(visit, task))
                    .filter(task -> (countsApprovals || isRejection(task)) && !trail.isWithdrawn(task))
                    .forEach(decisions::add);
        }
        decisions.sort(Comparator.comparingLong(task -> requireNonNullElse(task.endSequence, task.sequence)));
        Set<String> approvers = new HashSet<>();
        for (HistoricTaskRow task : decisions) {
            String userId = task.assignee != null ? task.assignee : task.decidedBy;
            if (isRejection(task)) {
                approvers.remove(userId);
            } else if (userId != null) {
                approvers.add(userId);
            }
        }
        return approvers;
    }

    private static boolean isRejection(HistoricTaskRow task) {
        return Outcomes.REJECTED.equals(task.outcome);
    }

    /** Removes {@code token} from its countersign if it is the starter's round and that is skipped. */
    static boolean removeStarterRound(Set<Policy.SkipIf> skipIf, Staff staff, Token token) {
        CountedRounds rounds = CountedRounds.around(token);
        String starter = token.carrier().starter();
        if (rounds == null
                || starter == null
                || !skipIf.contains(Policy.SkipIf.STARTER)
                || !staff.groupIds().isEmpty()
                || !staff.userIds().equals(List.of(starter))) {
            return false;
        }
        record(token, starter, Policy.SkipIf.STARTER.key);
        Scope body = token.scope();
        body.setEndedOutcome(requireNonNullElse(body.carrier().row().endedOutcome, Outcomes.APPROVED));
        rounds.remove(token, Targets.STARTER_SKIPPED);
        return true;
    }

    static void record(Token token, @Nullable String userId, String cause) {
        new Entry(Action.SKIP, Doer.model(userId)).at(token).detail(cause).addTo(token.carrier());
    }
}
