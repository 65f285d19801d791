package io.millrace.engine.internal.forecast;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.EventGateway;
import io.millrace.bpmn.model.ExclusiveGateway;
import io.millrace.bpmn.model.Gateway;
import io.millrace.bpmn.model.ParallelGateway;
import io.millrace.engine.internal.operation.Catching;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Ranks;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the flows of one scope, through each node once and in an order in which the nodes can run. */
final class Walk {
    /** A node to go through, and what happens inside it. */
    private record Stop(Node node, Supplier<List<Thrown>> inside, boolean leaves, int serial) {}

    /** A stop that has been made. */
    private static final class Passage {
        final List<Node> sure = new ArrayList<>();
        final List<Node> possible = new ArrayList<>();
        final List<Thrown> thrown = new ArrayList<>();
        final BitSet inevitable = new BitSet();
        int firstStep;
        int endStep;

        /** Whether some way from here is known not to lead back to an earlier stop. */
        boolean leadsOn;
    }

    private final Forecast forecast;
    private final Assumptions scope;
    private final Queue<Stop> pending;
    private final Map<Node, Integer> entered = new HashMap<>();
    private final List<Stop> beginnings = new ArrayList<>();
    private final Map<Integer, Passage> passages = new LinkedHashMap<>();

    /** The outcome that the token brings to each stop. */
    private final Map<Integer, @Nullable String> outcomes = new HashMap<>();

    private int serials;

    Walk(Forecast forecast, Container container, Assumptions scope) {
        this.forecast = forecast;
        this.scope = scope;
        Map<Node, Integer> ranks = Ranks.of(container);
        this.pending = new PriorityQueue<>(Comparator.comparing((Stop stop) -> isJoin(stop.node))
                .thenComparingInt(stop -> ranks.getOrDefault(stop.node, -1))
                .thenComparingLong(Stop::serial));
    }

    /** Begins before a node. */
    Walk before(Node node, @Nullable String outcome) {
        beginnings.add(new Stop(node, List::of, true, enter(node, outcome)));
        return this;
    }

    /** Begins inside a node, where a token is now. A loop can lead to that node once more. */
    void inside(Node node, @Nullable String outcome, Supplier<List<Thrown>> rest, boolean leaves) {
        Stop stop = new Stop(node, rest, leaves, serials++);
        outcomes.put(stop.serial, outcome);
        beginnings.add(stop);
        pending.add(stop);
    }

    /** Returns what is thrown out of the scope. */
    List<Thrown> run() {
        String ended = null;
        for (Stop stop = pending.poll(); stop != null; stop = pending.poll()) {
            forecast.context.loopGuard().visit(stop.node);
            scope.assumeOutcome(outcomes.get(stop.serial));
            Passage passage = pass(stop);
            passages.put(stop.serial, passage);
            Stream.concat(passage.sure.stream(), passage.possible.stream())
                    .forEach(next -> enter(next, scope.assumedOutcome()));
            ended = stop.node.outgoing.isEmpty() ? Outcomes.merge(ended, scope.assumedOutcome()) : ended;
        }
        scope.assumeOutcome(ended);
        BitSet certain = inevitable();
        List<Thrown> thrown = new ArrayList<>();
        passages.forEach((serial, passage) -> {
            if (!certain.get(serial)) {
                forecast.doubt(passage.firstStep, passage.endStep);
            }
            passage.thrown.forEach(each -> thrown.add(certain.get(serial) ? each : each.doubted()));
        });
        return thrown;
    }

    private int enter(Node node, @Nullable String outcome) {
        int serial = entered.computeIfAbsent(node, unseen -> {
            pending.add(new Stop(node, () -> new Prospects(forecast).ofNode(node, scope), true, serials));
            return serials++;
        });
        outcomes.put(serial, Outcomes.merge(outcomes.get(serial), outcome));
        return serial;
    }

    private Passage pass(Stop stop) {
        Passage passage = new Passage();
        passage.firstStep = forecast.stepCount();
        List<Thrown> thrown = stop.inside.get();
        passage.endStep = forecast.stepCount();
        boolean leaves = stop.leaves;
        boolean mayBeInterrupted = false;
        for (Thrown each : thrown) {
            Node catcher = each.catcherOn(stop.node).orElse(null);
            if (catcher == null) {
                passage.thrown.add(each);
            } else {
                (each.certain() ? passage.sure : passage.possible).add(catcher);
            }
            boolean interrupts =
                    catcher == null ? each.kind() != Catch.Kind.ESCALATION : !Catching.isRepeatable(catcher);
            leaves &= !(interrupts && each.certain());
            mayBeInterrupted |= interrupts;
        }
        if (leaves) {
            choose(stop.node, mayBeInterrupted ? passage.possible : passage.sure, passage.possible);
        }
        return passage;
    }

    private void choose(Node node, List<Node> sure, List<Node> possible) {
        if (node.element instanceof ParallelGateway || node.element instanceof EventGateway) {
            node.outgoing.forEach(flow -> (node.element instanceof EventGateway ? possible : sure).add(flow.target()));
            if (node.element instanceof EventGateway) {
                forecast.addUnknown("Which event comes first at " + node + " is not yet known");
            }
            return;
        }
        boolean takesOne = node.element instanceof ExclusiveGateway;
        boolean anyHolds = false;
        boolean anyUnknown = false;
        for (Flow flow : node.outgoing) {
            if (!flow.isDefault() && !(takesOne && anyHolds)) {
                Boolean holds = forecast.ask(
                                "The branch after " + node,
                                () -> flow.condition().test(scope))
                        .orElse(null);
                if (holds == null || holds) {
                    (holds == null || (takesOne && anyUnknown) ? possible : sure).add(flow.target());
                    anyUnknown |= holds == null;
                    anyHolds |= holds != null;
                }
            }
        }
        Flow otherwise =
                node.outgoing.stream().filter(Flow::isDefault).findFirst().orElse(null);
        if (!anyHolds && otherwise != null) {
            (anyUnknown ? possible : sure).add(otherwise.target());
        } else if (!anyHolds && !anyUnknown && !node.outgoing.isEmpty()) {
            forecast.addUnknown("With these variables no flow leads on from " + node);
        }
    }

    /** The stops that no choice can avoid: those on a sure flow, or on all of the possible ones. */
    private BitSet inevitable() {
        List<Integer> order = new ArrayList<>(passages.keySet());
        Collections.reverse(order);
        for (int serial : order) {
            Passage passage = requireNonNull(passages.get(serial));
            BitSet ahead = new BitSet();
            // A way that only leads back does not count, since it comes to the same choice again.
            List<BitSet> ways = (passage.sure.isEmpty() ? passage.possible : passage.sure)
                    .stream()
                            .map(next -> requireNonNull(passages.get(entered.get(next))))
                            .filter(next -> next.leadsOn)
                            .map(next -> next.inevitable)
                            .toList();
            ways.forEach(ahead::or);
            if (passage.sure.isEmpty()) {
                ways.forEach(ahead::and);
            }
            passage.leadsOn = !ways.isEmpty() || (passage.sure.isEmpty() && passage.possible.isEmpty());
            passage.inevitable.or(ahead);
            passage.inevitable.set(serial);
        }
        BitSet all = new BitSet();
        beginnings.forEach(stop -> all.or(requireNonNull(passages.get(stop.serial)).inevitable));
        return all;
    }

    private static boolean isJoin(Node node) {
        return node.incoming.size() > 1
                && node.element instanceof Gateway
                && !(node.element instanceof ExclusiveGateway);
    }
}
