package io.millrace.engine.internal.tree;

import io.millrace.bpmn.model.BoundaryEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Numbers the nodes of a scope so that each comes after all that lead to it, other than by a loop. */
public final class Ranks {
    private Ranks() {}

    public static Map<Node, Integer> of(Container container) {
        Map<Node, Integer> ranks = new HashMap<>();
        Map<Node, Deque<Node>> untried = new HashMap<>();
        Deque<Node> path = new ArrayDeque<>();
        container.nodes.stream()
                .filter(node -> node.incoming.isEmpty() && !(node.element instanceof BoundaryEvent))
                .forEach(path::add);
        while (!path.isEmpty()) {
            Node node = path.element();
            Node next = untried.computeIfAbsent(node, Ranks::successors).pollLast();
            if (next == null) {
                ranks.put(path.pop(), container.nodes.size() - ranks.size());
            } else if (!untried.containsKey(next)) {
                path.push(next);
            }
        }
        return ranks;
    }

    private static Deque<Node> successors(Node node) {
        return Stream.concat(node.outgoing.stream().map(Flow::target), node.boundaryEvents.stream())
                .collect(Collectors.toCollection(ArrayDeque::new));
    }
}
