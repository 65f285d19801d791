package io.millrace.engine.internal.trail;

import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.activity.LoopBehavior;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Computes the result of a request that ends, from the rejections that are still in effect. History is read only for a
 * request that has had a rejection, or an end event with an {@code approvalResult}.
 */
public final class RequestResult {
    private final Trail trail;
    private final Versions versions;

    /** The user tasks whose rejection is in effect. */
    private final List<Visit> rejections = new ArrayList<>();

    /** The end events whose result {@code rejected} is in effect. */
    private final List<Visit> rejectingEndEvents = new ArrayList<>();

    private RequestResult(Trail trail) {
        this.trail = trail;
        this.versions = new Versions(trail);
    }

    /** Has the result computed when the root of {@code execution} ends. */
    public static void requireComputation(Carrier execution) {
        getRoot(execution).willHold(Holding.RESULTS);
    }

    /** Makes the request rejected, whatever its history contains. */
    public static void setRejected(Scope root) {
        root.carrier().clearHolding(Holding.RESULTS);
        root.setEndedOutcome(Outcomes.REJECTED);
    }

    /** Called for every instance that ends. One that is cancelled has reached no end event, and has no result. */
    public static void onInstanceEnding(Carrier instance) {
        if (Holding.RESULTS.isSetIn(instance.row())
                && instance.scope().lastEnd() != null
                && instance.tree().journal().keepsTasks()) {
            new RequestResult(Trail.of(instance)).applyTo(instance.scope());
        }
    }

    private void applyTo(Scope root) {
        boolean hasRecord = false;
        for (Visit visit : listVisitsByEndSequence()) {
            String result = visit.isUserTask() ? findStepResult(visit) : findDeclaredResult(visit);
            hasRecord |= visit.isUserTask() ? visit.wasRejected() : result != null;
            if (visit.stands() && visit.loop == null) {
                apply(visit, result);
            }
        }
        if (!rejections.isEmpty() || !rejectingEndEvents.isEmpty()) {
            root.setEndedOutcome(Outcomes.REJECTED);
        } else if (hasRecord && Outcomes.REJECTED.equals(root.carrier().row().endedOutcome)) {
            // Without a record, the rejection was made at a lower history level, and the tokens' outcome applies.
            root.setEndedOutcome(Outcomes.APPROVED);
        }
    }

    private List<Visit> listVisitsByEndSequence() {
        return trail.visits().stream()
                .sorted(Comparator.comparingLong(Visit::endSequence))
                .toList();
    }

    private void apply(Visit visit, @Nullable String result) {
        if (result == null) {
            // A sub-process or a call that runs again replaces the result of its earlier end event.
            rejectingEndEvents.removeIf(end -> end.streamWithEnclosingVisits()
                    .skip(1)
                    .anyMatch(enclosing -> enclosing.endSequence() < visit.row.sequence
                            && !enclosing.adrift
                            && isSamePosition(enclosing, visit)));
        } else if (result.equals(Outcomes.REJECTED)) {
            (visit.isUserTask() ? rejections : rejectingEndEvents).add(visit);
        } else if (visit.isUserTask()) {
            rejections.removeIf(rejection -> isSamePosition(rejection, visit));
        } else {
            Visit scope = findEndedScope(visit);
            rejections.removeIf(rejection -> scope == null
                    || rejection.streamWithEnclosingVisits().anyMatch(enclosing -> isSamePosition(enclosing, scope)));
        }
    }

    /** Returns null for a step that was interrupted before it had a result. */
    private @Nullable String findStepResult(Visit step) {
        Node node = step.rounds.isEmpty() ? null : versions.original(step);
        Behavior behavior = node == null ? null : node.behavior;
        List<Visit> parts = step.parts();
        if (behavior instanceof CountedRounds rounds && rounds.isVote()) {
            return parts.stream()
                    .map(round -> round.row.outcome)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        List<Visit> completedParts =
                parts.stream().filter(part -> part.row.isCompleted()).toList();
        if (completedParts.isEmpty()) {
            return null;
        }
        if (behavior instanceof LoopBehavior
                ? completedParts.getLast().wasRejected()
                : completedParts.stream().anyMatch(Visit::wasRejected)) {
            return Outcomes.REJECTED;
        }
        return parts.stream().anyMatch(Visit::wasInterrupted) ? null : Outcomes.APPROVED;
    }

    private @Nullable String findDeclaredResult(Visit visit) {
        Node end = visit.row.type.equals("endEvent") ? versions.original(visit) : null;
        return end == null ? null : end.approvalResult;
    }

    /** Returns null for the root. The end of an event sub-process counts for the scope around that. */
    private @Nullable Visit findEndedScope(Visit endEvent) {
        return endEvent.streamWithEnclosingVisits()
                .skip(1)
                .filter(enclosing -> !versions.matches(enclosing, Node::isEventSubProcess))
                .findFirst()
                .orElse(null);
    }

    /** The same node, reached through the same calls, and not in two instances of one multi-instance activity. */
    private boolean isSamePosition(Visit first, Visit second) {
        List<Visit> firstPath = first.streamWithEnclosingVisits().toList();
        List<Visit> secondPath = second.streamWithEnclosingVisits().toList();
        return firstPath.size() == secondPath.size()
                && IntStream.range(0, firstPath.size())
                        .allMatch(index -> isSameNodeInstance(firstPath.get(index), secondPath.get(index)));
    }

    private boolean isSameNodeInstance(Visit first, Visit second) {
        boolean inSameLoop = first.loop != null && first.loop.equals(second.loop) && !first.equals(second);
        return first.nodeId.equals(second.nodeId)
                && (!inSameLoop || versions.matches(first, node -> node.behavior instanceof LoopBehavior));
    }

    private static Carrier getRoot(Carrier execution) {
        return execution.tree().carrier(execution.row().rootProcessInstanceId);
    }
}
