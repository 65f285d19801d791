package io.millrace.bpmn.validation;

import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.validation.Outcomes.Outcome;
import io.millrace.bpmn.validation.TokenNet.Arc;
import io.millrace.bpmn.validation.TokenNet.Join;
import io.millrace.bpmn.validation.TokenNet.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays all the runs of one scope, the short ones first, and keeps the first that shows each flaw. */
final class RunSearch {
    /** What a run can show. */
    enum Kind {
        DEADLOCK,
        SECOND_TOKEN,
        ENDLESS_LOOP,
        /** A join that tokens reach, and that fires in no run. */
        DEAD_JOIN,
        /** A path that stops at a node other than an end event. */
        LOOSE_END
    }

    /** A flaw at a node. The arcs are those that it waits for, or those by which two tokens come. */
    record Flaw(Kind kind, Node node, List<Arc> arcs, Run run) {}

    private record State(Marking marking, Run run) {}

    // What a state costs beside its tokens.
    private static final int STATE_COST = 20;

    private final Outcomes outcomes;
    private final Schedule schedule;
    private final Budget budget;
    private final Set<Node> beforeInterruption;
    private final Set<Marking> seen = new HashSet<>();
    private final Deque<State> open = new ArrayDeque<>();
    private final Deque<State> aboutToEnd = new ArrayDeque<>();
    private final Set<Node> fired = new HashSet<>();
    private final Map<Kind, Map<Node, Flaw>> flaws = new EnumMap<>(Kind.class);
    private final IdentityHashMap<Arc, Set<Node>> upstream = new IdentityHashMap<>();

    private RunSearch(TokenNet net, Outcomes outcomes, Budget budget) {
        this.outcomes = outcomes;
        this.budget = budget;
        this.schedule = new Schedule(net, outcomes, budget);
        this.beforeInterruption = TokenNet.before(
                net.nodes().stream()
                        .filter(node -> outcomes.of(node).stream().anyMatch(Outcome::endsScope))
                        .toList(),
                arc -> true);
    }

    /** The flaws found before the budget was spent. */
    static List<Flaw> flawsOf(TokenNet net, Outcomes outcomes, Budget budget) {
        RunSearch search = new RunSearch(net, outcomes, budget);
        net.starts().forEach(start -> search.fire(start, Marking.EMPTY, null));
        search.drain();
        // Nothing gets stuck in a scope that is about to end, so such a run matters only if it leads somewhere new.
        for (State state : search.aboutToEnd) {
            if (!budget.isSpent() && search.reachesNewNode(state.marking)) {
                search.open.add(state);
                search.drain();
            }
        }
        return search.result();
    }

    private void drain() {
        while (!open.isEmpty() && !budget.isSpent()) {
            expand(open.remove());
        }
    }

    private boolean reachesNewNode(Marking marking) {
        for (int i = 0; i < marking.size(); i++) {
            if (!fired.contains(schedule.arcAt(marking.token(i)).to())) {
                return true;
            }
        }
        return false;
    }

    private List<Flaw> result() {
        Map<Node, Flaw> waiting = found(Kind.DEAD_JOIN);
        waiting.keySet().removeAll(fired);
        // Only a search that followed every run to its end can tell that something happens in none.
        if (budget.isSpent()
                || !outcomes.areComplete()
                || !found(Kind.SECOND_TOKEN).isEmpty()
                || !found(Kind.DEADLOCK).isEmpty()) {
            waiting.clear();
        }
        return flaws.values().stream()
                .flatMap(byNode -> byNode.values().stream())
                .toList();
    }

    private void expand(State state) {
        Marking marking = state.marking;
        List<Arc> endless = new ArrayList<>();
        Set<Node> waiting = new LinkedHashSet<>();
        for (int i = 0; i < marking.size(); i++) {
            Arc arc = schedule.arcAt(marking.token(i));
            if (waiting.contains(arc.to()) || !isReady(arc.to(), marking)) {
                waiting.add(arc.to());
            } else if (schedule.isEndless(marking.token(i))) {
                endless.add(arc);
            } else {
                move(arc, state);
                return;
            }
        }
        // An endless loop would never give way, so each gets its turn.
        endless.forEach(arc -> move(arc, state));
        boolean ending = marking.isEnding() || endless.stream().anyMatch(arc -> beforeInterruption.contains(arc.to()));
        if (!ending) {
            endless.forEach(arc -> record(Kind.ENDLESS_LOOP, arc.to(), List.of(), state.run));
        }
        // Other joins may only be waiting for the first parallel one.
        waiting.stream()
                .min(Comparator.comparing(Node::join))
                .ifPresent(join -> record(
                        ending || !endless.isEmpty() ? Kind.DEAD_JOIN : Kind.DEADLOCK,
                        join,
                        join.in.stream().filter(arc -> !has(marking, arc)).toList(),
                        state.run));
    }

    private boolean isReady(Node node, Marking marking) {
        if (node.join() == Join.EACH) {
            return true;
        }
        budget.spend(node.in.size());
        List<Arc> filled = new ArrayList<>();
        List<Arc> empty = new ArrayList<>();
        for (Arc arc : node.in) {
            (has(marking, arc) ? filled : empty).add(arc);
        }
        if (empty.isEmpty() || node.join() == Join.ALL) {
            return empty.isEmpty();
        }
        // As in the standard: a token that could also come by a filled arc belongs to a later firing.
        for (int i = 0; i < marking.size() && !budget.isSpent(); i++) {
            Node other = schedule.arcAt(marking.token(i)).to();
            if (!other.equals(node) && leadsToAny(other, empty) && !leadsToAny(other, filled)) {
                return false;
            }
        }
        return true;
    }

    private boolean leadsToAny(Node node, List<Arc> arcs) {
        for (Arc arc : arcs) {
            budget.spend(1);
            if (!budget.isSpent()
                    && upstream.computeIfAbsent(arc, this::upstreamOf).contains(node)) {
                return true;
            }
        }
        return false;
    }

    private Set<Node> upstreamOf(Arc last) {
        Set<Node> nodes = TokenNet.before(List.of(last.from()), arc -> !arc.to().equals(last.to()));
        budget.spend(2L * nodes.size());
        return nodes;
    }

    private void move(Arc arc, State state) {
        Node node = arc.to();
        int own = schedule.rankOf(arc);
        fire(
                node,
                state.marking.without(
                        node.join() == Join.EACH
                                ? rank -> rank == own
                                : rank -> schedule.arcAt(rank).to().equals(node)),
                state.run);
    }

    private void fire(Node node, Marking others, @Nullable Run before) {
        fired.add(node);
        Run run = new Run(before, node);
        for (Outcome outcome : outcomes.of(node)) {
            budget.spend(STATE_COST + others.size() + outcome.arcs().size());
            if (budget.isSpent()) {
                return;
            }
            if (outcome.arcs().isEmpty() && !outcome.endsScope() && !(node.element instanceof EndEvent)) {
                record(Kind.LOOSE_END, node, List.of(), before);
            }
            int[] added = new int[outcome.arcs().size()];
            for (int i = 0; i < added.length; i++) {
                added[i] = schedule.rankOf(outcome.arcs().get(i));
            }
            Marking next = others.with(added, outcome.endsScope());
            if (!collides(outcome.arcs(), others, next, run) && seen.add(next)) {
                (next.isEnding() && !others.isEnding() ? aboutToEnd : open).add(new State(next, run));
            }
        }
    }

    /** Whether a new token meets one that its node would not wait for. Such a run is followed no further. */
    private boolean collides(List<Arc> arrivals, Marking others, Marking next, Run run) {
        for (Arc arrival : arrivals) {
            Node node = arrival.to();
            if (has(others, arrival)) {
                record(Kind.SECOND_TOKEN, node, List.of(arrival), run);
                return true;
            }
            if (node.join() == Join.EACH && node.in.size() > 1 && !(node.element instanceof EndEvent)) {
                budget.spend(node.in.size());
                for (Arc rival : node.in) {
                    if (!rival.equals(arrival) && has(next, rival)) {
                        record(Kind.SECOND_TOKEN, node, List.of(rival, arrival), run);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean has(Marking marking, Arc arc) {
        return marking.has(schedule.rankOf(arc));
    }

    private void record(Kind kind, Node node, List<Arc> arcs, @Nullable Run before) {
        // A step that the budget cut short proves nothing.
        if (!budget.isSpent()) {
            found(kind).putIfAbsent(node, new Flaw(kind, node, arcs, new Run(before, node)));
        }
    }

    private Map<Node, Flaw> found(Kind kind) {
        return flaws.computeIfAbsent(kind, _ -> new LinkedHashMap<>());
    }
}
