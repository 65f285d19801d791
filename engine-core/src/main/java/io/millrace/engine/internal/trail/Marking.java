package io.millrace.engine.internal.trail;

import io.millrace.bpmn.model.EventGateway;
import io.millrace.bpmn.model.ExclusiveGateway;
import io.millrace.bpmn.model.Gateway;
import io.millrace.bpmn.model.ParallelGateway;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The nodes of one scope at which tokens stand, or would. It judges by the flows alone, whatever their conditions. */
public record Marking(List<Node> places) {
    /** The parallel joins that the tokens can reach by some incoming flows, but not by all. */
    public List<Node> starvedJoins() {
        Stream<Node> reached = places.stream()
                .flatMap(node -> flowsAfter(node, any -> false).stream())
                .map(Flow::target);
        return Stream.concat(places.stream(), reached)
                .filter(node -> node.element instanceof ParallelGateway && isJoin(node))
                .distinct()
                .filter(this::isStarved)
                .toList();
    }

    /** Whether a further token at the node would do again what one of these stands for. */
    boolean isDoubledBy(Node node) {
        return places.stream().distinct().anyMatch(place -> {
            Set<Node> meetings = new HashSet<>(List.of(place));
            flowsAfter(place, any -> false).stream()
                    .map(Flow::target)
                    .filter(Marking::isJoin)
                    .forEach(meetings::add);
            long fed = place.incoming.stream()
                    .filter(flowsAfter(node, meetings::contains)::contains)
                    .count();
            return isJoin(place)
                    ? fed + Collections.frequency(places, place) > place.incoming.size()
                    : fed > 0 || place.equals(node);
        });
    }

    /** The flows into a join by which a token from the node can first get there. */
    public static List<Flow> waysInto(Node join, Node from) {
        return join.incoming.stream()
                .filter(flowsAfter(from, join::equals)::contains)
                .toList();
    }

    public static boolean isJoin(Node node) {
        return node.incoming.size() > 1
                && node.element instanceof Gateway
                && !(node.element instanceof ExclusiveGateway || node.element instanceof EventGateway);
    }

    private boolean isStarved(Node join) {
        long fed = places.stream()
                .filter(node -> !node.equals(join))
                .flatMap(node -> waysInto(join, node).stream())
                .distinct()
                .count();
        return fed + Collections.frequency(places, join) < join.incoming.size();
    }

    static Set<Flow> flowsAfter(Node start, Predicate<Node> isBarrier) {
        Set<Flow> flows = new LinkedHashSet<>();
        Deque<Node> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Node node = open.pop();
            Stream.concat(Stream.of(node), node.boundaryEvents.stream())
                    .flatMap(source -> source.outgoing.stream())
                    .filter(flow -> flows.add(flow) && !isBarrier.test(flow.target()))
                    .forEach(flow -> open.push(flow.target()));
        }
        return flows;
    }
}
