package io.millrace.bpmn.validation;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.EventGateway;
import io.millrace.bpmn.model.ExclusiveGateway;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.Gateway;
import io.millrace.bpmn.model.ParallelGateway;
import io.millrace.bpmn.model.SequenceFlow;
import io.millrace.bpmn.validation.TokenNet.Arc;
import io.millrace.bpmn.validation.TokenNet.Join;
import io.millrace.bpmn.validation.TokenNet.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The ways in which each node of a net can go on. Conditions are not evaluated: any of them may hold. */
final class Outcomes {
    /** The arcs that get a token, and whether the whole scope is then bound to end. */
    record Outcome(List<Arc> arcs, boolean endsScope) {}

    private static final int MAX_COMBINED_BRANCHES = 8;

    private final Map<Node, List<Outcome>> byNode = new HashMap<>();
    private final Budget budget;
    private boolean complete = true;

    Outcomes(TokenNet net, Interruptions interruptions, Budget budget) {
        this.budget = budget;
        for (Node node : net.nodes()) {
            byNode.put(node, list(node, interruptions.followFrom(node.element)));
        }
    }

    List<Outcome> of(Node node) {
        return requireNonNull(byNode.get(node));
    }

    /** False if a gateway has too many combinations of branches to list them all. */
    boolean areComplete() {
        return complete;
    }

    private List<Outcome> list(Node node, boolean endsScope) {
        List<Arc> onward = new ArrayList<>();
        List<Arc> spawning = new ArrayList<>();
        List<Outcome> outcomes = new ArrayList<>();
        List<Outcome> interrupted = new ArrayList<>();
        for (Arc arc : node.out) {
            if (arc.to().spawns()) {
                spawning.add(arc);
            } else if (arc.to().element instanceof BoundaryEvent) {
                interrupted.add(new Outcome(List.of(arc), false));
            } else {
                onward.add(arc);
            }
        }
        for (List<Arc> choice : choices(node.element, onward)) {
            outcomes.add(new Outcome(choice, endsScope));
        }
        outcomes.addAll(interrupted);
        for (Outcome plain : List.copyOf(outcomes)) {
            for (int i = 0; i < spawning.size() && !budget.isSpent(); i++) {
                outcomes.add(new Outcome(joined(plain.arcs, List.of(spawning.get(i))), plain.endsScope));
            }
        }
        return outcomes;
    }

    private List<List<Arc>> choices(FlowNode node, List<Arc> arcs) {
        if (arcs.size() < 2 || node instanceof ParallelGateway) {
            return List.of(arcs);
        }
        if (node instanceof ExclusiveGateway || node instanceof EventGateway) {
            return singly(arcs);
        }
        List<Arc> always = new ArrayList<>();
        List<Arc> conditional = new ArrayList<>();
        List<Arc> fallback = new ArrayList<>();
        String defaultFlow = BranchRules.defaultFlowOf(node);
        for (Arc arc : arcs) {
            SequenceFlow flow = requireNonNull(arc.flow());
            if (defaultFlow != null && defaultFlow.equals(flow.getId())) {
                fallback.add(arc);
            } else {
                (flow.getConditionExpression() == null ? always : conditional).add(arc);
            }
        }
        // Conditions straight after an activity nearly always exclude each other, as "approved" and "rejected" do.
        List<List<Arc>> choices = new ArrayList<>();
        for (List<Arc> holding : node instanceof Gateway ? combined(conditional) : singly(conditional)) {
            if (!budget.isSpent()) {
                choices.add(joined(always, holding));
            }
        }
        boolean noneMayHold = node instanceof Gateway || conditional.size() < 2 || !fallback.isEmpty();
        if (noneMayHold && !(always.isEmpty() && fallback.isEmpty())) {
            choices.add(always.isEmpty() ? fallback : always);
        }
        if (!always.isEmpty() && !fallback.isEmpty() && !(node instanceof Gateway)) {
            choices.add(joined(always, fallback));
        }
        return List.copyOf(choices);
    }

    /** Every set of these branches but the empty one. Of those that run straight to the same join, one stands for all. */
    private List<List<Arc>> combined(List<Arc> branches) {
        List<Arc> distinct = new ArrayList<>();
        List<List<Arc>> sets = new ArrayList<>();
        Set<Node> joins = new HashSet<>();
        for (Arc branch : branches) {
            Node end = endOfStraight(branch);
            if (end.join() == Join.AWAITED && !joins.add(end)) {
                sets.add(List.of(branch));
            } else if (distinct.size() < MAX_COMBINED_BRANCHES) {
                distinct.add(branch);
            } else {
                complete = false;
                sets.add(List.of(branch));
            }
        }
        for (int members = 1; members < 1 << distinct.size() && !budget.isSpent(); members++) {
            budget.spend(distinct.size());
            sets.add(BitSet.valueOf(new long[] {members}).stream()
                    .mapToObj(distinct::get)
                    .toList());
        }
        return sets;
    }

    private static Node endOfStraight(Arc branch) {
        Node node = branch.to();
        while (node.in.size() == 1 && node.out.size() == 1 && !node.equals(branch.from())) {
            node = node.out.get(0).to();
        }
        return node;
    }

    private static List<List<Arc>> singly(List<Arc> arcs) {
        return arcs.stream().map(List::of).toList();
    }

    private List<Arc> joined(List<Arc> first, List<Arc> second) {
        budget.spend(first.size() + second.size());
        List<Arc> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
