package io.millrace.engine.internal.insight;

import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.Activity;
import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.runtime.Wait;
import io.millrace.engine.runtime.WaitingToken;
import io.millrace.image.Mark;
import io.millrace.image.ProcessDiagram;
import io.millrace.persistence.row.HistoricActivityRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What has become of each node and flow of one instance. A node that was visited twice shows its last state. */
final class Progress {
    private final Definition definition;
    private final Map<String, Mark> marks = new HashMap<>();
    private final Set<Flow> taken = new HashSet<>();
    private final Set<String> loopsCutShort = new HashSet<>();
    private final Map<String, String> nodeOfVisit = new HashMap<>();
    private final Map<String, Set<String>> completedBy = new HashMap<>();
    private final Map<String, Set<String>> takenFrom = new HashMap<>();
    private final Map<String, List<Wait.ForTask>> openTasks = new HashMap<>();

    /** The visits are in the order in which they began. The undone ones were taken back, as by a return. */
    Progress(
            Definition definition,
            List<HistoricActivityRow> visits,
            Set<String> undone,
            List<WaitingToken> tokens,
            List<Wait> instanceWaits) {
        this.definition = definition;
        visits.forEach(visit -> add(visit, undone));
        for (WaitingToken token : tokens) {
            take(token.activityId(), token.sequenceFlowId(), null);
        }
        // A node is active as long as any token is there, and failed as long as any of its jobs is.
        tokens.forEach(token -> marks.put(placeOf(token), Mark.ACTIVE));
        tokens.forEach(token -> token.waits().forEach(wait -> add(placeOf(token), wait)));
        instanceWaits.forEach(this::addFailure);
    }

    ProcessDiagram draw(UnaryOperator<String> userNames, UnaryOperator<String> groupNames) {
        ProcessDiagram diagram = ProcessDiagram.of(definition.model(), definition.key());
        for (Flow flow : taken) {
            if (flow.element() != null && flow.element().getId() == null) {
                diagram.markFlow(Mark.TAKEN, flow.source().id, flow.target().id);
            } else {
                diagram.mark(Mark.TAKEN, flow.id());
            }
        }
        marks.forEach((nodeId, mark) -> {
            diagram.mark(mark, nodeId);
            List<Wait.ForTask> open = openTasks.getOrDefault(nodeId, List.of());
            if (open.isEmpty()) {
                diagram.handlers(
                        nodeId,
                        names((mark == Mark.DONE ? completedBy : takenFrom).getOrDefault(nodeId, Set.of()), userNames));
            }
            for (Wait.ForTask task : open) {
                if (task.assignee() != null) {
                    diagram.handlers(nodeId, names(List.of(task.assignee()), userNames));
                } else {
                    diagram.handlers(nodeId, names(task.candidateUsers(), userNames))
                            .handlers(nodeId, names(task.candidateGroups(), groupNames));
                }
            }
        });
        return diagram;
    }

    /** The task to resubmit is not in the model, so it is shown at the start event that it is named after. */
    private String placeOf(WaitingToken token) {
        String id = token.activityId();
        return definition.node(id).isResubmission() ? id.substring(0, id.lastIndexOf('#')) : id;
    }

    private static List<String> names(Collection<String> ids, UnaryOperator<String> naming) {
        return ids.stream().map(id -> requireNonNullElse(naming.apply(id), id)).toList();
    }

    /** A gateway or an event that is undone looks as if it had not been reached. */
    private void addUndone(HistoricActivityRow visit) {
        Node node = definition.graph().nodes().get(visit.activityId);
        if (node != null && node.element instanceof Activity) {
            marks.put(visit.activityId, Mark.CANCELLED);
            addAssignee(visit, takenFrom);
        }
    }

    private static void addAssignee(HistoricActivityRow visit, Map<String, Set<String>> byNode) {
        if (visit.assignee != null) {
            byNode.computeIfAbsent(visit.activityId, unseen -> new LinkedHashSet<>())
                    .add(visit.assignee);
        }
    }

    private void add(HistoricActivityRow visit, Set<String> undone) {
        nodeOfVisit.put(visit.id, visit.activityId);
        if (visit.loopInstanceId != null) {
            nodeOfVisit.putIfAbsent(visit.loopInstanceId, visit.activityId);
        }
        // The way to the target of a return still stands.
        String previousId = visit.previousActivityInstanceId;
        if (!undone.contains(visit.id) || previousId == null || !undone.contains(previousId)) {
            take(visit.activityId, visit.flowId, nodeOfVisit.get(previousId));
        }
        if (undone.contains(visit.id)) {
            addUndone(visit);
        } else {
            addStanding(visit);
        }
    }

    private void addStanding(HistoricActivityRow visit) {
        if (visit.endTime != null) {
            boolean completed = visit.isCompleted();
            if (!completed && visit.loopInstanceId != null) {
                loopsCutShort.add(visit.loopInstanceId);
            }
            // Rounds end in any order. A loop with one cut short is done only once a token leaves it.
            marks.put(
                    visit.activityId,
                    completed && !loopsCutShort.contains(visit.loopInstanceId) ? Mark.DONE : Mark.CANCELLED);
            addAssignee(visit, completed ? completedBy : takenFrom);
        }
        Node node = definition.graph().nodes().get(visit.activityId);
        if (node != null
                && node.element instanceof BoundaryEvent boundary
                && node.catches.stream().anyMatch(caught -> caught.kind() == Catch.Kind.ERROR)) {
            marks.put(boundary.getAttachedToRefId(), Mark.FAILED);
        }
    }

    /** The node is missing from the definition if the instance has moved to another version since. */
    private void take(String nodeId, @Nullable String flowId, @Nullable String previousNodeId) {
        Node node = definition.graph().nodes().get(nodeId);
        for (Flow flow : node == null ? List.<Flow>of() : node.incoming) {
            if (flow.id().equals(flowId)) {
                taken.add(flow);
                if (flow.source().round != null) {
                    marks.put(flow.source().id, Mark.DONE); // Even if its last rounds were cut short.
                    traceBack(flow.source(), previousNodeId, new HashSet<>());
                }
            }
        }
    }

    /**
     * History has only the rounds of a loop, so one without any has no row. This looks for the way through such loops
     * back to the node that the token was last seen in.
     */
    private boolean traceBack(Node node, @Nullable String previousNodeId, Set<Node> seen) {
        boolean found = node.id.equals(previousNodeId);
        if (!found && node.round != null && seen.add(node)) {
            Optional<Flow> way = node.incoming.stream()
                    .filter(flow -> traceBack(flow.source(), previousNodeId, seen))
                    .findFirst();
            way.ifPresent(taken::add);
            found = way.isPresent();
        }
        if (found && node.round != null) {
            marks.put(node.id, Mark.DONE);
        }
        return found;
    }

    private void add(String nodeId, Wait wait) {
        if (wait instanceof Wait.ForTask task) {
            openTasks.computeIfAbsent(nodeId, unseen -> new ArrayList<>()).add(task);
        }
        addFailure(wait);
    }

    private void addFailure(Wait wait) {
        if (wait instanceof Wait.ForRetry retry) {
            marks.put(retry.activityId(), Mark.FAILED);
        } else if (wait instanceof Wait.ForDeadJob dead) {
            marks.put(dead.activityId(), Mark.FAILED);
        }
    }
}
