package io.millrace.engine.internal.runtime;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.FlowNode;
import io.millrace.engine.MillraceException;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.history.DeleteReason;
import io.millrace.engine.internal.command.Arguments;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.command.ForcedDeletion;
import io.millrace.engine.internal.event.Delivery;
import io.millrace.engine.internal.event.Signals;
import io.millrace.engine.internal.event.StartEvents;
import io.millrace.engine.internal.event.Subscribers;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.expression.Expressions;
import io.millrace.engine.internal.history.note.Comments;
import io.millrace.engine.internal.history.note.LinkEvents;
import io.millrace.engine.internal.insight.Insight;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.listener.EngineListeners;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.repair.MigrationDraft;
import io.millrace.engine.internal.repair.ModificationDraft;
import io.millrace.engine.internal.search.Queries;
import io.millrace.engine.internal.snapshot.ExecutionSnapshot;
import io.millrace.engine.internal.snapshot.IdentityLinkSnapshot;
import io.millrace.engine.internal.tree.ActivityEvents;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.internal.variable.VariableCalls;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.engine.runtime.Execution;
import io.millrace.engine.runtime.ExecutionQuery;
import io.millrace.engine.runtime.Explanation;
import io.millrace.engine.runtime.MessageCorrelation;
import io.millrace.engine.runtime.Migration;
import io.millrace.engine.runtime.Modification;
import io.millrace.engine.runtime.NativeExecutionQuery;
import io.millrace.engine.runtime.NativeProcessInstanceQuery;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.runtime.ProcessInstanceBuilder;
import io.millrace.engine.runtime.ProcessInstanceQuery;
import io.millrace.engine.runtime.VariableInstance;
import io.millrace.engine.task.Event;
import io.millrace.engine.task.IdentityLink;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.SubscriptionRow;
import io.millrace.persistence.row.Suspension;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each call that changes an instance locks it first. */
public final class RuntimeServiceImpl extends VariableCalls implements RuntimeService {

    private final Executions executions;
    private final Insight insight;
    private final Queries queries;
    private final EngineListeners listeners;
    private final Expressions expressions;
    private final Subscribers subscribers;
    private final Signals signals;
    private final InstanceChanges changes;
    private final Comments comments;

    public RuntimeServiceImpl(
            Commands commands,
            Trees trees,
            Insight insight,
            Queries queries,
            Jobs jobs,
            EngineListeners listeners,
            Expressions expressions) {
        super(commands, trees.codec());
        this.listeners = listeners;
        this.expressions = expressions;
        this.insight = insight;
        this.executions = new Executions(trees);
        this.queries = queries;
        this.subscribers = new Subscribers(jobs);
        this.signals = new Signals(subscribers);
        this.changes = new InstanceChanges(jobs);
        this.comments = new Comments(commands, trees);
    }

    @Override
    public ProcessInstanceBuilder createProcessInstanceBuilder() {
        return new InstanceDraft(commands, executions);
    }

    @Override
    public List<ProcessInstance> startProcessInstancesByCondition(
            Map<String, ? extends @Nullable Object> variables, @Nullable String tenantId) {
        return Executions.snapshots(commands.call(
                "startProcessInstancesByCondition",
                context ->
                        StartEvents.startWhereTrue(
                                        context, executions.trees(), orNone(variables), Arguments.tenant(tenantId))
                                .stream()
                                .map(executions::snapshotLater)
                                .toList()));
    }

    @Override
    public void deleteProcessInstance(
            String processInstanceId, @Nullable String deleteReason, boolean skipCustomListeners) {
        Consumer<CommandContext> deletion = context -> Interruption.cancel(
                executions.lockInstance(context, processInstanceId).scope(),
                requireNonNullElse(deleteReason, DeleteReason.PROCESS_INSTANCE_DELETED));
        if (skipCustomListeners) {
            ForcedDeletion.run(commands, "deleteProcessInstance", true, deletion);
        } else {
            commands.run("deleteProcessInstance", deletion);
        }
    }

    @Override
    public Modification createModification(String processInstanceId) {
        return new ModificationDraft(commands, context -> executions.lockInstance(context, processInstanceId));
    }

    @Override
    public Migration createMigration(String fromProcessDefinitionId, String toProcessDefinitionId) {
        return new MigrationDraft(commands, executions.trees(), fromProcessDefinitionId, toProcessDefinitionId);
    }

    @Override
    public void suspendProcessInstanceById(String processInstanceId) {
        setSuspension(processInstanceId, Suspension.SUSPENDED, "suspended");
    }

    @Override
    public void activateProcessInstanceById(String processInstanceId) {
        setSuspension(processInstanceId, Suspension.ACTIVE, "active");
    }

    @Override
    public void setProcessInstanceName(String processInstanceId, @Nullable String name) {
        change("setProcessInstanceName", processInstanceId, instance -> {
            instance.requireActive("set the name");
            changes.rename(instance, name);
        });
    }

    @Override
    public void updateBusinessKey(String processInstanceId, String businessKey) {
        required(businessKey, "businessKey");
        change("updateBusinessKey", processInstanceId, instance -> changes.setBusinessKey(instance, businessKey));
    }

    @Override
    public Explanation explain(String processInstanceId) {
        return insight.explain(processInstanceId);
    }

    @Override
    public List<String> getActiveActivityIds(String executionId) {
        return commands.call("getActiveActivityIds", context -> {
            List<Carrier> below = new ArrayList<>(List.of(executions.look(context, executionId)));
            for (int i = 0; i < below.size(); i++) {
                below.addAll(below.get(i).children());
            }
            return below.stream()
                    .map(Carrier::row)
                    .filter(row -> row.active && row.activityId != null)
                    .map(row -> requireNonNull(row.activityId))
                    .collect(Collectors.toCollection(ArrayList::new));
        });
    }

    @Override
    public void trigger(
            String executionId,
            @Nullable Map<String, ? extends @Nullable Object> processVariables,
            @Nullable Map<String, ? extends @Nullable Object> transientVariables) {
        commands.run("trigger", context -> {
            Carrier execution = executions.lock(context, executionId);
            execution.instance().requireActive("trigger the execution '" + executionId + "'");
            Token token = execution.token();
            if (token == null || !token.isIn(ExecutionRow.Phase.WAITING)) {
                throw new MillraceException("The execution '" + executionId + "' cannot be triggered: "
                        + (token == null
                                ? "it only holds others. Find the one that waits with the execution query's activityId"
                                : "it waits for a job or for other branches at " + token.node()));
            }
            ActivityEvents.triggered(token, orNone(processVariables));
            orNone(processVariables).forEach(token.variables()::set);
            orNone(transientVariables).forEach(token.variables()::setTransient);
            token.node().behavior.resume(token);
        });
    }

    @Override
    public void signalEventReceivedWithTenantId(
            String signalName,
            @Nullable Map<String, ? extends @Nullable Object> processVariables,
            @Nullable String tenantId) {
        broadcast(signalName, tenantId, Delivery.of(processVariables));
    }

    @Override
    public void signalEventReceivedAsyncWithTenantId(String signalName, @Nullable String tenantId) {
        broadcast(signalName, tenantId, Delivery.BY_JOBS);
    }

    @Override
    public void signalEventReceived(
            String signalName, String executionId, @Nullable Map<String, ? extends @Nullable Object> processVariables) {
        deliver(SubscriptionRow.SIGNAL, signalName, executionId, Delivery.of(processVariables));
    }

    @Override
    public void signalEventReceivedAsync(String signalName, String executionId) {
        deliver(SubscriptionRow.SIGNAL, signalName, executionId, Delivery.BY_JOBS);
    }

    @Override
    public MessageCorrelation createMessageCorrelation(String messageName) {
        return new Correlation(commands, executions, subscribers, queries.executions(), messageName);
    }

    @Override
    public void messageEventReceived(
            String messageName,
            String executionId,
            @Nullable Map<String, ? extends @Nullable Object> processVariables) {
        deliver(SubscriptionRow.MESSAGE, messageName, executionId, Delivery.of(processVariables));
    }

    @Override
    public void messageEventReceivedAsync(String messageName, String executionId) {
        deliver(SubscriptionRow.MESSAGE, messageName, executionId, Delivery.BY_JOBS);
    }

    @Override
    public List<FlowNode> getEnabledActivitiesFromAdhocSubProcess(String executionId) {
        return commands.call(
                "getEnabledActivities",
                context -> AdHocScope.of(executions.look(context, executionId)).enabledActivities());
    }

    @Override
    public Execution executeActivityInAdhocSubProcess(String executionId, String activityId) {
        Token token = commands.call(
                "executeActivity",
                context ->
                        AdHocScope.of(executions.lock(context, executionId)).start(required(activityId, "activityId")));
        return new ExecutionSnapshot(token.row());
    }

    @Override
    public void completeAdhocSubProcess(String executionId) {
        commands.run(
                "completeAdhocSubProcess",
                context -> AdHocScope.of(executions.lock(context, executionId)).complete());
    }

    @Override
    public List<IdentityLink> getIdentityLinksForProcessInstance(String processInstanceId) {
        return commands.call(
                "getIdentityLinksForProcessInstance",
                context -> executions.lookAtInstance(context, processInstanceId).links().all().stream()
                        .map(IdentityLinkSnapshot::new)
                        .collect(Collectors.toCollection(ArrayList::new)));
    }

    @Override
    public void addUserIdentityLink(String processInstanceId, String userId, String type) {
        link(processInstanceId, type, required(userId, "userId"), null);
    }

    @Override
    public void addGroupIdentityLink(String processInstanceId, String groupId, String type) {
        link(processInstanceId, type, null, required(groupId, "groupId"));
    }

    @Override
    public void deleteUserIdentityLink(String processInstanceId, String userId, String type) {
        unlink(processInstanceId, type, required(userId, "userId"), null);
    }

    @Override
    public void deleteGroupIdentityLink(String processInstanceId, String groupId, String type) {
        unlink(processInstanceId, type, null, required(groupId, "groupId"));
    }

    @Override
    public List<Event> getProcessInstanceEvents(@Nullable String processInstanceId) {
        return comments.getProcessInstanceEvents(processInstanceId);
    }

    @Override
    public List<VariableInstance> getVariableInstancesByExecutionIds(Set<String> executionIds) {
        return instancesOwnedBy("R.EXECUTION_ID_", executionIds, Sql.of("R.TASK_ID_ is null"));
    }

    @Override
    public void addEventListener(MillraceEventListener listener) {
        listeners.add(listener);
    }

    @Override
    public void addEventListener(MillraceEventListener listener, MillraceEventType... types) {
        listeners.add(listener, types);
    }

    @Override
    public void removeEventListener(MillraceEventListener listener) {
        listeners.remove(listener);
    }

    @Override
    public void dispatchEvent(MillraceEvent event) {
        required(required(event, "event").getType(), "The event's type");
        commands.run("dispatchEvent", context -> context.events().publish(event, event.getProcessDefinitionId()));
    }

    @Override
    public @Nullable Object evaluateExpression(String executionId, String expression) {
        CompiledExpression compiled =
                expressions.compile(required(expression, "expression"), "a call of evaluateExpression");
        return commands.find(
                "evaluateExpression",
                context -> Optional.ofNullable(
                        compiled.getValue(executions.lock(context, executionId).view())));
    }

    @Override
    public ExecutionQuery createExecutionQuery() {
        return queries.executions();
    }

    @Override
    public NativeExecutionQuery createNativeExecutionQuery() {
        return queries.nativeExecutions();
    }

    @Override
    public ProcessInstanceQuery createProcessInstanceQuery() {
        return queries.instances();
    }

    @Override
    public NativeProcessInstanceQuery createNativeProcessInstanceQuery() {
        return queries.nativeInstances();
    }

    @Override
    protected Variables variablesToRead(CommandContext context, String executionId) {
        return executions.look(context, executionId).variables();
    }

    @Override
    protected Variables variablesToChange(CommandContext context, String executionId) {
        Carrier execution = executions.lock(context, executionId);
        execution.instance().requireActive("change variables");
        return execution.variables();
    }

    private void change(String command, String instanceId, Consumer<Instance> change) {
        commands.run(command, context -> change.accept(executions.lockInstance(context, instanceId)));
    }

    private void link(String instanceId, String type, @Nullable String userId, @Nullable String groupId) {
        change("link", instanceId, instance -> {
            instance.links().addIfAbsent(type, userId, groupId);
            LinkEvents.of(instance).added(type, userId, groupId);
        });
    }

    private void unlink(String instanceId, String type, @Nullable String userId, @Nullable String groupId) {
        change("unlink", instanceId, instance -> {
            instance.links().remove(type, userId, groupId);
            LinkEvents.of(instance).deleted(type, userId, groupId);
        });
    }

    private void setSuspension(String instanceId, int state, String stateName) {
        change("setSuspensionState", instanceId, instance -> {
            if (!changes.setSuspension(instance, state)) {
                throw new MillraceException(
                        "The process instance '" + instanceId + "' is already in state '" + stateName + "'");
            }
        });
    }

    private void broadcast(String signalName, @Nullable String tenantId, Delivery delivery) {
        commands.run(
                "signalEventReceived",
                context -> signals.broadcast(
                        context,
                        executions.trees(),
                        required(signalName, "signalName"),
                        Arguments.tenant(tenantId),
                        delivery));
    }

    private void deliver(String eventType, String name, String executionId, Delivery delivery) {
        commands.run(
                eventType + "EventReceived",
                context -> subscribers.deliverTo(
                        executions.lockSubscriber(context, executionId, eventType, required(name, eventType + "Name")),
                        eventType,
                        name,
                        delivery));
    }
}
