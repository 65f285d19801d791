package io.millrace.engine.internal.adoption;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.EventGateway;
import io.millrace.bpmn.model.Gateway;
import io.millrace.engine.internal.activity.DetachedWorkBehavior;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.HistoricActivityRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ties each token to its row in history, so that the engine ends that row and names it as the cause of the next. */
final class OpenActivities {
    private final Conversion instance;
    /** Those that no token has yet, the latest first. */
    private final Map<String, List<HistoricActivityRow>> byExecution;

    OpenActivities(Conversion instance) {
        this.instance = instance;
        this.byExecution = instance.old.activities.stream()
                .sorted(Chronology.OF_ACTIVITIES.reversed())
                .collect(Collectors.groupingBy(row -> row.executionId, Collectors.toCollection(ArrayList::new)));
    }

    void bind() {
        List<Place> innermostFirst = new ArrayList<>(instance.tree.places());
        Collections.reverse(innermostFirst);
        for (Place token : innermostFirst) {
            Node node = token.node;
            if (node == null) {
                continue;
            }
            if (token.row.phase == ExecutionRow.Phase.DEFERRED) {
                noteCause(token, node);
            } else if (node.round != null) {
                bindLoop(token);
            } else {
                bind(token, node);
            }
        }
    }

    private void bind(Place token, Node node) {
        if (node.element instanceof EventGateway) {
            // We record an event behind a gateway when it occurs, and Activiti 6 as soon as it is awaited.
            rowsOf(token)
                    .filter(row -> row.endTime == null
                            && node.watchedEvents.stream().anyMatch(event -> event.id.equals(row.activityId)))
                    .forEach(instance.changes::delete);
        }
        // Activiti 5 records the first round of a parallel loop under the execution of the whole.
        Stream<Place> body = Stream.ofNullable(token.parent).filter(parent -> parent.row.multiInstanceRoot);
        HistoricActivityRow row = current(rowsOf(token), node)
                .or(() -> current(rowsOf(body), node))
                .orElse(null);
        if (row == null) {
            token.row.activityInstanceId = instance.batch.nextId();
            token.row.activityStartTime = instance.setting.now();
            if (node.behavior instanceof DetachedWorkBehavior && instance.old.history != null) {
                record(token, node);
            }
            return;
        }
        requireNonNull(byExecution.get(row.executionId)).remove(row);
        token.row.activityInstanceId = row.id;
        token.row.activityStartTime = row.startTime;
        token.row.flowId = row.flowId;
        HistoricActivityRow edited = instance.changes.edit(HistoricActivityRow.TABLE, row);
        edited.executionId = token.row.id;
        edited.endTime = null;
        edited.endSequence = null;
        edited.duration = null;
        edited.deleteReason = null;
        edited.joinedIntoId = null;
        noteRound(token, row);
    }

    private Optional<HistoricActivityRow> current(Stream<HistoricActivityRow> rows, Node node) {
        return rows.filter(row -> row.activityId.equals(node.id) && (row.endTime == null || endsEarly(node)))
                .max(Chronology.OF_ACTIVITIES);
    }

    /** Activiti ends a gateway on arrival, and Activiti 5 an activity when a boundary event fires beside it. */
    private boolean endsEarly(Node node) {
        return node.element instanceof Gateway
                || !requireNonNull(instance.graph.nodes().get(node.id))
                        .boundaryEvents
                        .isEmpty();
    }

    /** For a node that Activiti had not entered, and we have. */
    private void record(Place token, Node node) {
        HistoricActivityRow row = new HistoricActivityRow();
        row.id = requireNonNull(token.row.activityInstanceId);
        row.definitionId = instance.old.row.definitionId;
        row.processInstanceId = instance.old.row.id;
        row.executionId = token.row.id;
        row.activityId = node.id;
        row.name = node.element.getName();
        row.type = node.element.getElementName();
        row.tenantId = instance.old.row.tenantId;
        row.startTime = requireNonNull(token.row.activityStartTime);
        row.sequence = instance.nextSequence();
        row.scopeInstanceId = node.parent == null ? instance.old.row.id : null;
        cause(token, node).ifPresent(cause -> row.previousActivityInstanceId = cause.id);
        instance.changes.insert(row);
    }

    /** A body keeps what led to its activity, for the rounds to come. */
    private static void noteRound(Place token, HistoricActivityRow row) {
        Place body = token.parent;
        if (!token.row.scope && body != null && body.row.multiInstanceRoot && row.loopInstanceId != null) {
            body.row.activityInstanceId = row.previousActivityInstanceId;
            body.row.flowId = row.flowId;
            requireNonNull(body.parent).row.activityInstanceId = row.loopInstanceId;
        }
    }

    private void bindLoop(Place owner) {
        if (owner.row.activityInstanceId == null) {
            owner.row.activityInstanceId = instance.batch.nextId();
        }
        owner.row.activityStartTime = instance.setting.now();
    }

    /** A token before its node names the activity that it has left. */
    private void noteCause(Place token, Node node) {
        cause(token, node).ifPresent(cause -> {
            token.row.activityInstanceId = requireNonNullElse(cause.loopInstanceId, cause.id);
            List<Flow> flows = flowsFrom(cause, node);
            token.row.flowId = flows.size() == 1 ? flows.get(0).id() : null;
        });
    }

    /** What its own execution did last, if that leads here. At a join that need not be the arrival that went on. */
    private Optional<HistoricActivityRow> cause(Place token, Node node) {
        return rowsOf(token)
                .max(Chronology.OF_ACTIVITIES)
                .filter(last -> last.endTime != null
                        && last.deleteReason == null
                        && !flowsFrom(last, node).isEmpty()
                        && flowsFrom(last, node).stream().noneMatch(flow -> Causality.isJoin(flow.source()))
                        && Chronology.isCertain(
                                rowsOf(token).sorted(Chronology.OF_ACTIVITIES).toList()));
    }

    private static List<Flow> flowsFrom(HistoricActivityRow row, Node node) {
        return node.incoming.stream()
                .filter(flow -> flow.source().id.equals(row.activityId))
                .toList();
    }

    /** Those of the old rows that the token stands for, and of the one that its scope does. */
    private Stream<HistoricActivityRow> rowsOf(Place token) {
        return rowsOf(Stream.concat(
                Stream.of(token),
                token.children.stream().filter(child -> child.row.scope).limit(1)));
    }

    private Stream<HistoricActivityRow> rowsOf(Stream<Place> places) {
        return places.flatMap(place -> place.sources.stream())
                .distinct()
                .flatMap(id -> byExecution.getOrDefault(id, List.of()).stream());
    }
}
