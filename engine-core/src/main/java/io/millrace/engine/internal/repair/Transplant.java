package io.millrace.engine.internal.repair;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.operation.Catching;
import io.millrace.engine.internal.routing.Deadlines;
import io.millrace.engine.internal.routing.Policy;
import io.millrace.engine.internal.routing.UserTaskBehavior;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trigger;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves one instance, which has passed the check, onto the target of a plan. */
final class Transplant {
    private final MigrationPlan plan;
    private final Instance instance;
    private final CallTree tree;
    private final String definitionId;

    Transplant(MigrationPlan plan, Instance instance) {
        this.plan = plan;
        this.instance = instance;
        this.tree = instance.carrier().tree();
        this.definitionId = plan.to().id();
    }

    void run() {
        List<Carrier> executions = instance.executions();
        Map<Carrier, List<Node>> formerEvents = new HashMap<>();
        Map<Token, Node> formerNodes = new LinkedHashMap<>();
        for (Carrier execution : executions) {
            formerEvents.put(execution, eventsOf(execution));
            Optional.ofNullable(execution.token()).ifPresent(token -> formerNodes.put(token, token.node()));
        }

        new Entry(Action.MIGRATE, Doer.authenticated(null))
                .detail(definitionId)
                .mapping(instance, plan.renamings())
                .addTo(instance.carrier());
        instance.migrateTo(plan.to());
        executions.forEach(execution -> execution.edit().definitionId = definitionId);
        formerNodes.keySet().forEach(this::move);
        executions.forEach(this::declareNewDataObjects);
        formerEvents.forEach(this::moveBelongings);
        formerNodes.forEach(this::moveTasks);
        formerNodes.keySet().forEach(Transplant::reconsiderJoin);
    }

    private void move(Token token) {
        Node target = requireNonNull(plan.map(token.node()));
        Flow flow = plan.map(token.arrivedBy(), target);
        if (!target.id.equals(token.node().id)
                && plan.keeps(token.node().id)
                && !token.scope().isLoop()) {
            new Entry(Action.MODIFY, Doer.authenticated(null))
                    .at(token)
                    .to(target)
                    .addTo(instance.carrier());
        }
        token.migrateTo(target, flow);
    }

    private void declareNewDataObjects(Carrier execution) {
        Container container = execution.row().scope ? execution.scope().container() : null;
        if (container != null) {
            container.forEachDataObject((name, value) -> {
                if (!execution.variables().hasLocal(name)) {
                    execution.variables().setLocal(name, value);
                }
            });
        }
    }

    /** An event that is unchanged keeps its rows, or stays without any if it has fired. */
    private void moveBelongings(Carrier execution, List<Node> formerEvents) {
        List<Node> unarmed = new ArrayList<>(eventsOf(execution));
        Set<@Nullable String> dropped = new HashSet<>();
        for (Node former : formerEvents) {
            Node event = plan.map(former);
            if (event == null || !awaited(former).equals(awaited(event)) || !unarmed.remove(event)) {
                dropped.add(former.id);
            }
        }
        execution.release(
                Holding.SUBSCRIPTIONS,
                SubscriptionRow.BY_EXECUTION,
                subscription -> !subscription.eventType.equals(SubscriptionRow.COMPENSATE)
                        && dropped.contains(subscription.activityId),
                subscription -> Belongings.unsubscribe(tree, subscription));
        for (SubscriptionRow subscription : execution.held(Holding.SUBSCRIPTIONS, SubscriptionRow.BY_EXECUTION)) {
            tree.work().edit(subscription).definitionId = definitionId;
            subscription.activityId = mappedId(subscription.activityId);
        }
        Belongings.cancelJobs(execution, job -> dropped.contains(job.activityId));
        for (JobRow job : execution.jobs()) {
            tree.work().edit(job).definitionId = definitionId;
            job.activityId = mappedId(requireNonNull(job.activityId));
        }
        Belongings.arm(execution, unarmed);
    }

    private void moveTasks(Token token, Node former) {
        if (token.node().behavior instanceof UserTaskBehavior now
                && former.behavior instanceof UserTaskBehavior before) {
            for (OpenTask task : Tasks.in(tree).of(token)) {
                // The form's fields are the target's. A key that the model has not changed may be the application's
                // own.
                String formKey = Objects.equals(getFormKeyText(before), getFormKeyText(now))
                        ? task.row().formKey
                        : now.template().evaluateFormKey(token);
                task.change(row -> {
                    row.definitionId = definitionId;
                    row.definitionKey = token.node().id;
                    row.formKey = formKey;
                });
                if (!deadlines(before.policy()).equals(deadlines(now.policy()))) {
                    Deadlines.cancel(task, token);
                    Deadlines.arm(now, task, token);
                }
            }
        }
    }

    /** A join that has lost a branch may have all that it needs now. */
    private static void reconsiderJoin(Token token) {
        if (token.isIn(ExecutionRow.Phase.JOINING) && token.isInsideNode()) {
            token.node().behavior.enter(token);
        }
    }

    private String mappedId(String nodeId) {
        return requireNonNull(plan.map(nodeId)).id;
    }

    /** What the execution listens for, by its token's node and by its scope. */
    private static List<Node> eventsOf(Carrier execution) {
        List<Node> events = new ArrayList<>();
        Token token = execution.token();
        if (token != null && token.isInsideNode()) {
            events.addAll(token.node().watchedEvents);
        }
        Container container = execution.row().scope ? execution.scope().container() : null;
        if (container != null && execution.scope().tokens().stream().noneMatch(Transplant::hasInterruptedItsScope)) {
            events.addAll(container.eventStarts);
        }
        return events;
    }

    private static boolean hasInterruptedItsScope(Token token) {
        Container inside = token.node().isEventSubProcess() ? token.node().container : null;
        return inside != null && inside.initial != null && !Catching.isRepeatable(inside.initial);
    }

    private static List<String> awaited(Node event) {
        return event.triggers.stream().map(Trigger::awaited).toList();
    }

    private static @Nullable String getFormKeyText(UserTaskBehavior behavior) {
        CompiledExpression formKey = behavior.template().formKey();
        return formKey == null ? null : formKey.getExpressionText();
    }

    private static String deadlines(Policy policy) {
        return policy.remindAfter() + " " + policy.timeout();
    }
}
