package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.DefinitionRow;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Relates visits that were made before a migration to the definition that their instance runs now. */
public final class Versions {
    private final Trail trail;
    private final CallTree tree;
    private final LiveScopes live;

    public Versions(Trail trail) {
        this.trail = trail;
        this.tree = trail.root().carrier().tree();
        this.live = new LiveScopes(trail);
    }

    /** The node as it was at the visit. Null if that definition has been deleted. */
    public @Nullable Node original(Visit visit) {
        String definitionId = visit.row.definitionId;
        return tree.work().find(DefinitionRow.TABLE, definitionId) == null
                ? null
                : tree.trees()
                        .definitions()
                        .get(tree.context(), definitionId)
                        .graph()
                        .find(visit.row.activityId);
    }

    /** Tests the {@link #original} node of {@code visit}, and is false if there is none. */
    boolean matches(Visit visit, Predicate<Node> predicate) {
        Node node = original(visit);
        return node != null && predicate.test(node);
    }

    /** Whether the instance could finish from there, by the flows that it has now. */
    boolean canReopen(Visit visit) {
        return isCurrent(visit) || (keepsItsPlace(visit) && (isFollowedByTheSame(visit) || fitsAmongTheTokens(visit)));
    }

    boolean isStillAtAJoin(Visit arrival) {
        if (!isMigrated(arrival)) {
            return true;
        }
        Node node = live.nodeOf(arrival);
        return node != null && Marking.isJoin(node);
    }

    /** The flow into the join that an arrival stands for. Null if that is no longer clear, so that it counts for any. */
    @Nullable
    String flowOf(Visit arrival, Node join) {
        if (!isMigrated(arrival)) {
            return arrival.row.flowId;
        }
        Visit previous = trail.visit(arrival.row.previousActivityInstanceId);
        Node from = previous == null ? null : live.nodeOf(previous);
        List<Flow> ways = from == null ? List.of() : Marking.waysInto(join, from);
        List<Flow> direct =
                ways.stream().filter(flow -> flow.source().equals(from)).toList();
        return Stream.of(ways, direct)
                .filter(flows -> flows.size() == 1)
                .findFirst()
                .map(flows -> flows.get(0).id())
                .orElse(null);
    }

    private boolean isMigrated(Visit visit) {
        return !isCurrent(visit) || trail.replacements().isMigratedSince(visit.row);
    }

    private boolean isCurrent(Visit visit) {
        return visit.row.definitionId.equals(
                tree.instance(visit.row.processInstanceId).row().definitionId);
    }

    /** In the same sub-processes, and repeating in the same way. */
    private boolean keepsItsPlace(Visit visit) {
        for (Visit each = visit; each != null; each = each.scope) {
            Node now = live.nodeOf(each);
            Node then = original(each);
            if (now == null
                    || !Objects.equals(
                            now.parent == null ? null : now.parent.id, each.scope == null ? null : each.scope.nodeId)
                    || (now.round == null) != each.step().rounds.isEmpty()
                    || (then != null && then.behavior.getClass() != now.behavior.getClass())) {
                return false;
            }
        }
        return true;
    }

    private boolean isFollowedByTheSame(Visit visit) {
        return trail.consequences(visit).stream()
                .filter(other -> other.stands() && other.row.processInstanceId.equals(visit.row.processInstanceId))
                .allMatch(other -> {
                    Node now = live.nodeOf(other);
                    Node then = original(other);
                    return now != null && then != null && wiring(now).equals(wiring(then));
                });
    }

    /** Looks at each scope that going back would change: the visit's own, and outwards up to one that still runs. */
    private boolean fitsAmongTheTokens(Visit visit) {
        Cut cut = new Cut(trail, visit, null);
        List<Visit> arrivals = cut.arrivals();
        for (Visit each = visit; ; each = requireNonNull(each.scope)) {
            Visit around = each.scope;
            Scope running =
                    around == null ? tree.instance(visit.row.processInstanceId).scope() : live.inside(around);
            List<Node> waitingAgain = arrivals.stream()
                    .filter(arrival -> around == null ? arrival.scope == null : around.family.contains(arrival.scope))
                    .map(arrival -> requireNonNull(live.nodeOf(arrival)))
                    .toList();
            List<Node> staying = Stream.ofNullable(running)
                    .flatMap(scope -> scope.tokens().stream())
                    .filter(token -> !cut.takes(token) && token.row().detourFor == null)
                    .map(Token::node)
                    .toList();
            boolean fits = fits(requireNonNull(live.nodeOf(each)), waitingAgain, staying);
            if (!fits || running != null) {
                return fits;
            }
        }
    }

    private static boolean fits(Node node, List<Node> waitingAgain, List<Node> staying) {
        List<Node> others =
                Stream.concat(waitingAgain.stream(), staying.stream()).toList();
        return waitingAgain.stream()
                        .noneMatch(join -> Marking.waysInto(join, node).isEmpty())
                && !new Marking(others).isDoubledBy(node)
                && new Marking(Stream.concat(others.stream(), Stream.of(node)).toList())
                        .starvedJoins()
                        .isEmpty();
    }

    private static List<Object> wiring(Node node) {
        return List.of(
                node.element.getClass(),
                node.parent == null ? "" : node.parent.id,
                node.incoming.stream().map(Flow::id).collect(Collectors.toSet()),
                node.outgoing.stream().map(flow -> flow.target().id).collect(Collectors.toSet()));
    }
}
