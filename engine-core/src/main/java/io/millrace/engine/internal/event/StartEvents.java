package io.millrace.engine.internal.event;

import io.millrace.bpmn.model.StartEvent;
import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Launch;
import io.millrace.engine.internal.tree.Graph;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.internal.tree.Trigger;
import io.millrace.engine.internal.variable.LooseVariables;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.SubscriptionRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.work.UnitOfWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The timers and subscriptions by which a process starts. Only the latest version of a key has them. */
public final class StartEvents {
    private StartEvents() {}

    public static void arm(CommandContext context, DefinitionRow definition, Graph graph) {
        for (Node start : graph.top().nodes) {
            if (start.element instanceof StartEvent) {
                start.triggers.forEach(trigger -> arm(context, definition, start, trigger));
            }
        }
    }

    public static void disarm(CommandContext context, String definitionId) {
        UnitOfWork work = context.work();
        context.flush();
        work.deleteWhere(SubscriptionRow.TABLE, Sql.of("PROC_DEF_ID_ = ? and EXECUTION_ID_ is null", definitionId));
        Jobs.ofDefinition(context, definitionId).stream()
                .filter(job -> JobKind.of(job) == JobKind.START_BY_TIMER)
                .forEach(job -> Jobs.cancel(context, job));
    }

    public static Optional<SubscriptionRow> onMessage(CommandContext context, String name, String tenantId) {
        return Subscribers.find(context, SubscriptionRow.MESSAGE, name, starting(tenantId)).stream()
                .findFirst();
    }

    /** Starts an instance at each conditional start event that the variables make true, unless its definition is suspended. */
    public static List<Instance> startWhereTrue(
            CommandContext context, Trees trees, Map<String, ? extends @Nullable Object> variables, String tenantId) {
        Sql conditional = Sql.of("R.EVENT_NAME_ is null and R.EVENT_TYPE_ = ?", SubscriptionRow.CONDITIONAL)
                .and(starting(tenantId));
        VariableScope scope = LooseVariables.of(variables);
        List<Instance> started = new ArrayList<>();
        for (SubscriptionRow start : context.query(
                SubscriptionRow.TABLE.selectWhere(conditional).between("", " order by R.ID_"), SubscriptionRow.TABLE)) {
            DefinitionRow row = trees.definitions().row(context, start.definitionId);
            if (row.suspensionState != Suspension.SUSPENDED
                    && ConditionTrigger.anyHolds(
                            trees.definitions().get(context, row.id).node(start.activityId), scope)) {
                started.add(Launch.at(start.activityId, null, trees.codec().copyAll(variables))
                        .start(context, trees, row));
            }
        }
        return started;
    }

    private static void arm(CommandContext context, DefinitionRow definition, Node start, Trigger trigger) {
        if (trigger instanceof TimerTrigger timer) {
            timer.armStart(context, definition, start);
        } else if (trigger instanceof NamedTrigger named) {
            String name = named.nameIn(LooseVariables.none(), start);
            if (named.eventType().equals(SubscriptionRow.MESSAGE)) {
                requireUnclaimed(context, definition, start, name);
            }
            subscribe(context, definition, start, named.eventType(), name);
        } else {
            subscribe(context, definition, start, SubscriptionRow.CONDITIONAL, null);
        }
    }

    private static void requireUnclaimed(CommandContext context, DefinitionRow definition, Node start, String name) {
        onMessage(context, name, definition.tenantId).ifPresent(rival -> {
            throw new MillraceException(
                    start + " starts on the message '" + name + "', but so does the process" + " definition '"
                            + rival.definitionId + "'. A message has one receiver: rename it, or use a signal");
        });
    }

    private static Sql starting(String tenantId) {
        return Sql.of("R.EXECUTION_ID_ is null and R.TENANT_ID_ = ?", tenantId);
    }

    private static void subscribe(
            CommandContext context, DefinitionRow definition, Node start, String eventType, @Nullable String name) {
        SubscriptionRow subscription = new SubscriptionRow();
        subscription.id = context.nextId();
        subscription.eventType = eventType;
        subscription.eventName = name;
        subscription.definitionId = definition.id;
        subscription.configuration = definition.id;
        subscription.activityId = start.id;
        subscription.tenantId = definition.tenantId;
        subscription.created = context.now();
        context.work().insert(subscription);
    }
}
