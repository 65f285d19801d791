package io.millrace.engine.internal.adoption;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.EventGateway;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Graph;
import io.millrace.engine.internal.tree.Node;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.TaskRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Activiti 6 and 7 have a row for each token, which is the scope too if it is at a sub-process or a loop. Boundary
 * events and the events behind a gateway have rows of their own, which here become one token.
 */
final class Activiti6Tree extends TreeReader {
    Activiti6Tree(OldInstance old, Graph graph, NewTree tree) {
        super(old, graph, tree);
    }

    @Override
    void readScope(ExecutionRow row, Place scope) {
        List<ExecutionRow> paths = pathsIn(row, scope);
        paths.removeAll(readRaces(paths, scope));
        paths.forEach(path -> readPath(path, scope));
    }

    private void readPath(ExecutionRow row, Place scope) {
        Node node = nodeOf(row);
        if (old.isDeferred(row)) {
            readLeaf(row, scope, node);
        } else if (keepsHandlers(row)) {
            int before = scope.children.size();
            old.children(row).forEach(handler -> readPath(handler, scope));
            scope.children.stream().skip(before).forEach(handler -> tree.copies.add(new NewTree.Copy(row.id, handler)));
        } else if (isMultiInstance(node) && old.hasVariable(row, TOTAL)) {
            readLoop(row, openBody(scope, node, null, row), node);
        } else if (node.body().container != null) {
            enter(scope, node, null, row);
        } else {
            readLeaf(row, scope, node);
        }
    }

    /** Handlers that it has called run on beside it, as they do on Activiti. */
    private void readLeaf(ExecutionRow row, Place scope, Node node) {
        Place token = rest(scope, node, row);
        pathsIn(row, requireNonNullElse(token, scope)).forEach(handler -> readPath(handler, scope));
    }

    private void readLoop(ExecutionRow root, Place body, Node loop) {
        for (ExecutionRow round : pathsIn(root, body)) {
            if (!loop.id.equals(round.activityId)) {
                readPath(round, requireNonNull(requireNonNull(body.parent).parent));
            } else if (loop.body().container != null && !old.isDeferred(round)) {
                if (old.childrenOfAllKinds(round).stream().anyMatch(inner -> isToken(inner) && !isListener(inner))) {
                    enterRound(body, loop, null, round);
                }
            } else if (round.active || !old.owned(round.id, TaskRow.class).isEmpty()) {
                readLeaf(round, body, loop.body());
            }
        }
    }

    /** Gives each event gateway one token for each time that it was passed. Returns the rows that those stand for. */
    private Set<ExecutionRow> readRaces(List<ExecutionRow> paths, Place scope) {
        Map<Node, Map<Node, List<ExecutionRow>>> races = new LinkedHashMap<>();
        for (ExecutionRow row : paths) {
            Node event = nodeOf(row);
            event.incoming.stream()
                    .map(Flow::source)
                    .filter(source -> source.element instanceof EventGateway && !old.isDeferred(row))
                    .findFirst()
                    .ifPresent(gateway -> races.computeIfAbsent(gateway, unseen -> new LinkedHashMap<>())
                            .computeIfAbsent(event, unseen -> new ArrayList<>())
                            .add(row));
        }
        Set<ExecutionRow> read = new HashSet<>();
        races.forEach((gateway, events) -> {
            // An event with other ways into it does not prove that the gateway was passed.
            int passes = events.entrySet().stream()
                    .mapToInt(event -> event.getKey().incoming.size() == 1
                            ? event.getValue().size()
                            : 0)
                    .max()
                    .orElse(0);
            for (int pass = 0; pass < passes; pass++) {
                List<ExecutionRow> rivals = new ArrayList<>();
                for (List<ExecutionRow> rows : events.values()) {
                    rows.stream().skip(pass).findFirst().ifPresent(rivals::add);
                }
                Place token = tree.addToken(scope, gateway, rivals.get(0));
                for (ExecutionRow rival : rivals) {
                    tree.dissolve(rival, token);
                    pathsIn(rival, token).forEach(handler -> readPath(handler, scope));
                }
                read.addAll(rivals);
            }
        });
        return read;
    }

    /** The children that are tokens. Those that only listen for an event leave their belongings to the place. */
    private List<ExecutionRow> pathsIn(ExecutionRow parent, Place place) {
        List<ExecutionRow> paths = new ArrayList<>();
        for (ExecutionRow child : old.childrenOfAllKinds(parent)) {
            if (isListener(child)) {
                tree.dissolve(child, place);
            } else if (isToken(child)) {
                paths.add(child);
            }
        }
        return paths;
    }

    /** Activiti 7 runs an interrupting event sub-process in the row that listened for it, still an event scope. */
    private boolean isToken(ExecutionRow row) {
        Node node = graph.nodes().get(row.activityId);
        boolean runsInside = row.active && !old.children(row).isEmpty();
        return !row.eventScope || (runsInside && node != null && node.isEventSubProcess());
    }

    private boolean isListener(ExecutionRow row) {
        Node node = graph.nodes().get(row.activityId);
        return node != null
                && (node.element instanceof BoundaryEvent || node.startsEventSubProcess())
                && !old.isDeferred(row);
    }

    /** Whether it is a sub-process that has completed, and is being undone. */
    private boolean keepsHandlers(ExecutionRow row) {
        Node node = nodeOf(row);
        return !row.active
                && !row.multiInstanceRoot
                && node.body().container != null
                && !old.children(row).isEmpty()
                && old.children(row).stream().allMatch(child -> isHandler(nodeOf(child)) || keepsHandlers(child));
    }
}
