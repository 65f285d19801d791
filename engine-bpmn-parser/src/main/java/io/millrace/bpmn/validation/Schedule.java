package io.millrace.bpmn.validation;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.validation.Outcomes.Outcome;
import io.millrace.bpmn.validation.TokenNet.Arc;
import io.millrace.bpmn.validation.TokenNet.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides which of several tokens moves first. No token can take a move away from another, so one order of moves shows
 * all that any order would, and parallel branches add up instead of multiplying.
 *
 * <p>The token furthest upstream goes first, so that two which are bound for the same merge meet there. Work that is
 * meant to happen repeatedly must not meet itself: what a non-interrupting event has started goes before all else, and a
 * loop that forks begins its next round only when the other tokens have come to rest.
 */
final class Schedule {
    private enum Turn {
        END,
        SIDE,
        SIDE_NEXT_ROUND,
        MAIN,
        MAIN_NEXT_ROUND,
        ENDLESS
    }

    private record Visit(Node node, Iterator<Arc> remaining) {}

    private final Map<Node, Integer> positions = new HashMap<>();
    private final List<Arc> arcs = new ArrayList<>();
    private final IdentityHashMap<Arc, Integer> ranks = new IdentityHashMap<>();
    private int firstEndless;

    Schedule(TokenNet net, Outcomes outcomes, Budget budget) {
        List<Node> lastFirst = withShortBranchesFirst(net.starts());
        for (int i = 0; i < lastFirst.size(); i++) {
            positions.put(lastFirst.get(i), lastFirst.size() - i);
        }
        Set<Node> main = TokenNet.after(net.starts(), arc -> !arc.to().spawns());
        Set<Node> finishing = finishing(lastFirst, outcomes, budget);
        Map<Turn, List<Arc>> turns = new EnumMap<>(Turn.class);
        for (int i = lastFirst.size() - 1; i >= 0; i--) {
            Node node = lastFirst.get(i);
            for (Arc arc : node.in) {
                Turn turn = main.contains(node) ? Turn.MAIN : Turn.SIDE;
                if (node.element instanceof EndEvent) {
                    turn = Turn.END;
                } else if (closesLoop(arc) && !finishing.contains(node)) {
                    turn = Turn.ENDLESS;
                } else if (closesLoop(arc) && !budget.isSpent() && loopForks(arc, outcomes, budget)) {
                    turn = turn == Turn.MAIN ? Turn.MAIN_NEXT_ROUND : Turn.SIDE_NEXT_ROUND;
                }
                turns.computeIfAbsent(turn, _ -> new ArrayList<>()).add(arc);
            }
        }
        turns.forEach(this::append);
    }

    /** The lower the rank of its arc, the sooner a token moves. */
    int rankOf(Arc arc) {
        return requireNonNull(ranks.get(arc));
    }

    Arc arcAt(int rank) {
        return arcs.get(rank);
    }

    /** Whether a token there is going round a loop that no choice can bring to an end. */
    boolean isEndless(int rank) {
        return rank >= firstEndless;
    }

    private void append(Turn turn, List<Arc> ofTurn) {
        if (turn == Turn.MAIN_NEXT_ROUND || turn == Turn.SIDE_NEXT_ROUND) {
            // Inner loops before outer ones.
            Collections.reverse(ofTurn);
        }
        for (Arc arc : ofTurn) {
            ranks.put(arc, arcs.size());
            arcs.add(arc);
        }
        if (turn != Turn.ENDLESS) {
            firstEndless = arcs.size();
        }
    }

    private int position(Node node) {
        return positions.getOrDefault(node, 0);
    }

    private boolean closesLoop(Arc arc) {
        return position(arc.from()) >= position(arc.to());
    }

    private boolean loopForks(Arc closing, Outcomes outcomes, Budget budget) {
        Node head = closing.to();
        Set<Node> body = TokenNet.before(
                List.of(closing.from()), arc -> !arc.to().equals(head) && position(arc.from()) >= position(head));
        budget.spend(2L * body.size());
        for (Node node : body) {
            for (Outcome outcome : outcomes.of(node)) {
                if (outcome.arcs().size() > 1) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The nodes from which the right choices bring every token to an end. */
    private static Set<Node> finishing(List<Node> lastFirst, Outcomes outcomes, Budget budget) {
        Set<Node> finishing = new HashSet<>();
        Set<Node> open = new LinkedHashSet<>(lastFirst);
        while (!open.isEmpty() && !budget.isSpent()) {
            Node node = open.iterator().next();
            open.remove(node);
            for (Outcome outcome : outcomes.of(node)) {
                budget.spend(1L + outcome.arcs().size());
                if ((outcome.endsScope() || allLeadTo(finishing, outcome)) && finishing.add(node)) {
                    for (Arc arc : node.in) {
                        open.add(arc.from());
                    }
                    break;
                }
            }
        }
        return finishing;
    }

    private static boolean allLeadTo(Set<Node> nodes, Outcome outcome) {
        for (Arc arc : outcome.arcs()) {
            if (!nodes.contains(arc.to())) {
                return false;
            }
        }
        return true;
    }

    /** The nodes, the last first. Short branches run out before long ones begin, or their tokens would pile up. */
    private static List<Node> withShortBranchesFirst(List<Node> starts) {
        Map<Node, Integer> lengths = new HashMap<>();
        for (Node node : postOrder(starts, Map.of())) {
            int longest = 0;
            for (Arc arc : node.out) {
                longest = Math.max(longest, lengths.getOrDefault(arc.to(), 0));
            }
            lengths.put(node, longest + 1);
        }
        return postOrder(starts, lengths);
    }

    private static List<Node> postOrder(List<Node> starts, Map<Node, Integer> lengths) {
        Comparator<Arc> longestFirst = Comparator.comparingInt(arc -> -lengths.getOrDefault(arc.to(), 0));
        List<Node> order = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        for (Node start : starts) {
            Node next = start;
            do {
                if (seen.add(next)) {
                    List<Arc> out = new ArrayList<>(next.out);
                    // Among equals the last is visited first, which makes a run follow the order of the file.
                    Collections.reverse(out);
                    out.sort(longestFirst);
                    path.push(new Visit(next, out.iterator()));
                } else if (path.element().remaining().hasNext()) {
                    next = path.element().remaining().next().to();
                } else {
                    order.add(path.pop().node());
                }
            } while (!path.isEmpty());
        }
        return order;
    }
}
