package io.millrace.engine.internal.repair;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.Activity;
import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.ParallelGateway;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.operation.Catching;
import io.millrace.engine.internal.trail.Marking;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Ranks;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares the tokens of an instance before and after a modification. It reports only what the modification has caused,
 * so that a damaged instance can be repaired in several steps.
 */
final class ModificationCheck {
    /** The tokens that one run of a node or flow stems from. A join merges several such sets into one. */
    private record Origin(Set<Token> tokens) {}

    /** The nodes of the tokens that would each reach one node. */
    private record Duplication(Set<String> tokenNodeIds) {}

    private final Instance instance;
    private final Set<Node> previouslyStarvedJoins = new HashSet<>();
    private final Set<Node> previouslyDuplicatedNodes = new HashSet<>();

    /** Create it before the first step. */
    ModificationCheck(Instance instance) {
        this.instance = instance;
        for (Scope scope : listScopes()) {
            previouslyStarvedJoins.addAll(findStarvedJoins(scope));
            previouslyDuplicatedNodes.addAll(findDuplications(scope).keySet());
        }
    }

    void requireSound() {
        for (Scope scope : instance.carrier().isRemoved() ? List.<Scope>of() : listScopes()) {
            for (Node join : findStarvedJoins(scope)) {
                if (!previouslyStarvedJoins.contains(join)) {
                    throw createStarvationError(scope, join);
                }
            }
            findDuplications(scope).forEach((node, duplication) -> {
                if (!previouslyDuplicatedNodes.contains(node)) {
                    throw createError("the tokens at " + duplication.tokenNodeIds + " would each reach " + node
                            + ". Also cancel all but one of them, or use move in place of startBefore");
                }
            });
        }
    }

    private List<Scope> listScopes() {
        return instance.executions().stream()
                .filter(execution -> execution.row().scope)
                .map(Carrier::scope)
                .filter(scope -> scope.container() != null)
                .toList();
    }

    /** The token of a direct return takes no flow. */
    private static List<Token> listRoutedTokens(Scope scope) {
        return scope.tokens().stream()
                .filter(token -> token.row().detourFor == null)
                .toList();
    }

    private static List<Node> findStarvedJoins(Scope scope) {
        return new Marking(listRoutedTokens(scope).stream().map(Token::node).toList()).starvedJoins();
    }

    /** Propagates the tokens along all flows but those that close a loop, whatever their conditions. */
    private static Map<Node, Duplication> findDuplications(Scope scope) {
        Map<Node, Integer> ranks = Ranks.of(requireNonNull(scope.container()));
        Map<Node, List<Token>> tokensByNode =
                listRoutedTokens(scope).stream().collect(Collectors.groupingBy(Token::node));
        Map<Node, Set<Origin>> originsByNode = new HashMap<>();
        Map<Node, Duplication> duplications = new LinkedHashMap<>();
        for (Node node :
                ranks.keySet().stream().sorted(Comparator.comparing(ranks::get)).toList()) {
            // The nodes before a back edge come later, and have no origins yet.
            List<Set<Origin>> inputs = new ArrayList<>();
            node.incoming.forEach(
                    flow -> inputs.add(new HashSet<>(originsByNode.getOrDefault(flow.source(), Set.of()))));
            for (Token token : tokensByNode.getOrDefault(node, List.of())) {
                int index = node.incoming.indexOf(token.arrivedBy());
                if (index < 0) {
                    index = inputs.size();
                    inputs.add(new HashSet<>());
                }
                inputs.get(index).add(new Origin(Set.of(token)));
            }
            Set<Origin> origins = new HashSet<>(originsByNode.getOrDefault(node, Set.of()));
            inputs.forEach(origins::addAll);
            if (isDuplicated(node, inputs, origins)) {
                duplications.put(node, new Duplication(collectNodeIds(origins)));
            }
            originsByNode.put(node, Marking.isJoin(node) && !origins.isEmpty() ? Set.of(merge(origins)) : origins);
            node.boundaryEvents.stream()
                    .filter(event -> !Catching.isRepeatable(event))
                    .forEach(event -> originsByNode.put(event, origins));
        }
        return duplications;
    }

    private static boolean isDuplicated(Node node, List<Set<Origin>> inputs, Set<Origin> origins) {
        if (!Marking.isJoin(node)) {
            // An event sub-process and the activities of an ad-hoc one may run several times at once.
            boolean mayRunTwice =
                    node.element instanceof EndEvent || (node.incoming.isEmpty() && node.element instanceof Activity);
            return !mayRunTwice && hasDisjointPair(origins);
        }
        return node.element instanceof ParallelGateway
                && (inputs.stream().anyMatch(ModificationCheck::hasDisjointPair)
                        || inputs.stream().filter(input -> !input.isEmpty()).count() > node.incoming.size());
    }

    /** Origins that share a token are alternatives, such as the branches of an exclusive gateway. */
    private static boolean hasDisjointPair(Set<Origin> origins) {
        return origins.stream()
                .anyMatch(first ->
                        origins.stream().anyMatch(second -> Collections.disjoint(first.tokens, second.tokens)));
    }

    private static Origin merge(Set<Origin> origins) {
        return new Origin(
                origins.stream().flatMap(origin -> origin.tokens.stream()).collect(Collectors.toSet()));
    }

    private static Set<String> collectNodeIds(Set<Origin> origins) {
        return merge(origins).tokens.stream()
                .map(token -> token.node().id)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private MillraceException createStarvationError(Scope scope, Node join) {
        Set<Flow> emptyFlows = new LinkedHashSet<>(join.incoming);
        Set<String> feedingNodeIds = new TreeSet<>();
        for (Token token : listRoutedTokens(scope)) {
            List<Flow> flows = token.node().equals(join)
                    ? Stream.ofNullable(token.arrivedBy()).toList()
                    : Marking.waysInto(join, token.node());
            flows.forEach(emptyFlows::remove);
            if (token.node().equals(join) || !flows.isEmpty()) {
                feedingNodeIds.add(token.node().id);
            }
        }
        return createError(join + " could never fire, since no token would come from "
                + emptyFlows.stream().map(flow -> flow.source().id).toList()
                + ". Also call startBefore for a node of each such branch, or startBefore(\"" + join.id
                + "\") to pass the branch over; or cancel the tokens at " + feedingNodeIds + " too");
    }

    private MillraceException createError(String reason) {
        return new MillraceIllegalArgumentException(
                "Cannot modify the process instance '" + instance.id() + "': " + reason);
    }
}
