package io.millrace.engine.internal.consistency;

import io.millrace.engine.internal.tree.Graph;
import io.millrace.engine.internal.tree.Node;
import io.millrace.persistence.row.ExecutionRow;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where in the model the tokens of an instance stand. It goes down from the top, so a cycle of parents cannot trap it. */
final class Positions {

    private final Set<String> reached = new HashSet<>();
    private final Map<String, Node> nodes = new HashMap<>();
    private final Graph graph;

    Positions(InstanceRows rows, Graph graph) {
        this.graph = graph;
        Deque<ExecutionRow> open = new ArrayDeque<>(List.of(rows.instance()));
        while (!open.isEmpty()) {
            ExecutionRow row = open.pop();
            reached.add(row.id);
            ExecutionRow scope = row.scope ? row : rows.parentOf(row);
            Node owner = scope == null ? null : nodes.get(scope.parentId);
            Node node = named(row.activityId);
            if (node != null) {
                nodes.put(row.id, owner != null && owner.round != null && owner.equals(node) ? owner.round : node);
            }
            rows.ownedBy(row, ExecutionRow.class).stream()
                    .filter(child -> child.parentId != null && !reached.contains(child.id))
                    .forEach(open::add);
        }
    }

    /** Whether its parents lead up to the instance. */
    boolean isAttached(ExecutionRow row) {
        return reached.contains(row.id);
    }

    /** Null if the row carries no token, or names a node that the model lacks. */
    @Nullable
    Node nodeOf(ExecutionRow row) {
        return nodes.get(row.id);
    }

    @Nullable
    Node named(@Nullable String nodeId) {
        return graph.find(nodeId);
    }
}
