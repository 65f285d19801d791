package io.millrace.engine.internal.repair;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.trail.Marking;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.runtime.Migration;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds why one instance cannot follow a plan. */
final class MigrationCheck {
    private final MigrationPlan plan;
    private final String instanceId;
    private final Set<Migration.Obstacle> obstacles = new LinkedHashSet<>();

    MigrationCheck(MigrationPlan plan, String instanceId) {
        this.plan = plan;
        this.instanceId = instanceId;
    }

    List<Migration.Obstacle> of(@Nullable Carrier instance) {
        if (instance == null || instance.row().parentId != null) {
            add(null, "There is no running process instance '" + instanceId + "'");
        } else if (!instance.row().definitionId.equals(plan.from().id())) {
            add(
                    null,
                    "The process instance '" + instanceId + "' runs '" + instance.row().definitionId + "', and not '"
                            + plan.from().id() + "'");
        } else {
            List<Carrier> executions = instance.instance().executions();
            executions.forEach(this::check);
            if (obstacles.isEmpty()) {
                executions.stream()
                        .filter(each -> each.row().scope && each.scope().container() != null)
                        .forEach(each -> checkJoins(each.scope()));
            }
        }
        return List.copyOf(obstacles);
    }

    private void check(Carrier execution) {
        Token token = execution.token();
        if (token != null && !token.scope().isLoop()) {
            check(token, token.node());
        }
        if (token != null
                && (token.row().detourFor != null
                        || execution.signers().stream().anyMatch(signer -> signer.detourId != null))) {
            add(
                    token.node().id,
                    "A return straight back is under way at " + token.node()
                            + ". Migrate once the request has come back");
        }
        for (SubscriptionRow subscription : execution.held(Holding.SUBSCRIPTIONS, SubscriptionRow.BY_EXECUTION)) {
            Node done = plan.map(subscription.activityId);
            if (subscription.eventType.equals(SubscriptionRow.COMPENSATE)
                    && (done == null || done.compensationHandler == null)) {
                add(
                        subscription.activityId,
                        plan.from().node(subscription.activityId)
                                + " can still be compensated, but has no handler in the target. Map it to an activity that has one");
            }
        }
    }

    private void check(Token token, Node node) {
        Node target = plan.map(node);
        if (target == null) {
            add(node.id, "A token is at " + node + ", which the target does not have. Map it to another node");
        } else if ((token.isInsideNode() || token.isIn(ExecutionRow.Phase.JOINING))
                && !kindOf(node).equals(kindOf(target))) {
            add(
                    node.id,
                    "A token waits in " + node + ", and " + target
                            + " is of another kind, or repeats in another way. Move the token by a modification first");
        } else if (!Objects.equals(node.parent == null ? null : plan.map(node.parent), target.parent)
                || (node.parent == null) != (target.parent == null)) {
            add(
                    node.id,
                    "A token is at " + node + ", and " + target
                            + " stands in another scope. Map the sub-processes, or move the token by a modification");
        }
    }

    private static List<Object> kindOf(Node node) {
        return List.of(
                node.element.getClass(),
                node.behavior.getClass(),
                node.body().behavior.getClass(),
                node.behavior instanceof CountedRounds rounds
                        ? rounds.isSequential() + " " + rounds.indexVariable()
                        : "");
    }

    /** A branch that is new, at a fork that the instance has passed, would keep its join waiting for ever. */
    private void checkJoins(Scope scope) {
        List<Node> before = scope.tokens().stream().map(Token::node).toList();
        List<Node> after =
                before.stream().map(node -> requireNonNull(plan.map(node))).toList();
        Set<@Nullable Node> starvedAlready = new HashSet<>();
        new Marking(before).starvedJoins().forEach(join -> starvedAlready.add(plan.map(join)));
        new Marking(after)
                .starvedJoins().stream()
                        .filter(join -> !starvedAlready.contains(join))
                        .forEach(
                                join -> add(
                                        join.id,
                                        join
                                                + " would wait for a branch that this instance has no token for. Map its nodes otherwise, or let it pass the join first"));
    }

    private void add(@Nullable String nodeId, String message) {
        obstacles.add(new MigrationPlan.Hindrance(instanceId, nodeId, message));
    }
}
