package io.millrace.engine;

import io.millrace.bpmn.model.FlowNode;
import io.millrace.engine.delegate.event.CustomEvent;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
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
import io.millrace.engine.task.IdentityLinkType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Starts process instances, and moves them on. Each call runs its instance until that has to wait, in one transaction:
 * if anything throws, nothing has changed. A call that names an instance or an execution which does not exist, or no
 * longer does, throws {@link MillraceObjectNotFoundException}.
 */
public interface RuntimeService extends VariableService {
    ProcessInstanceBuilder createProcessInstanceBuilder();

    /** Starts the latest version of the key that has no tenant. */
    default ProcessInstance startProcessInstanceByKey(String processDefinitionKey) {
        return startProcessInstanceByKey(processDefinitionKey, null, null);
    }

    default ProcessInstance startProcessInstanceByKey(String processDefinitionKey, @Nullable String businessKey) {
        return startProcessInstanceByKey(processDefinitionKey, businessKey, null);
    }

    default ProcessInstance startProcessInstanceByKey(
            String processDefinitionKey, @Nullable Map<String, ? extends @Nullable Object> variables) {
        return startProcessInstanceByKey(processDefinitionKey, null, variables);
    }

    default ProcessInstance startProcessInstanceByKey(
            String processDefinitionKey,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable Object> variables) {
        return startProcessInstanceByKeyAndTenantId(processDefinitionKey, businessKey, variables, null);
    }

    default ProcessInstance startProcessInstanceByKeyAndTenantId(
            String processDefinitionKey, @Nullable String tenantId) {
        return startProcessInstanceByKeyAndTenantId(processDefinitionKey, null, null, tenantId);
    }

    default ProcessInstance startProcessInstanceByKeyAndTenantId(
            String processDefinitionKey, @Nullable String businessKey, @Nullable String tenantId) {
        return startProcessInstanceByKeyAndTenantId(processDefinitionKey, businessKey, null, tenantId);
    }

    default ProcessInstance startProcessInstanceByKeyAndTenantId(
            String processDefinitionKey,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable String tenantId) {
        return startProcessInstanceByKeyAndTenantId(processDefinitionKey, null, variables, tenantId);
    }

    default ProcessInstance startProcessInstanceByKeyAndTenantId(
            String processDefinitionKey,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable String tenantId) {
        return createProcessInstanceBuilder()
                .processDefinitionKey(processDefinitionKey)
                .businessKey(businessKey)
                .variables(variables)
                .tenantId(tenantId)
                .start();
    }

    default ProcessInstance startProcessInstanceById(String processDefinitionId) {
        return startProcessInstanceById(processDefinitionId, null, null);
    }

    default ProcessInstance startProcessInstanceById(String processDefinitionId, @Nullable String businessKey) {
        return startProcessInstanceById(processDefinitionId, businessKey, null);
    }

    default ProcessInstance startProcessInstanceById(
            String processDefinitionId, @Nullable Map<String, ? extends @Nullable Object> variables) {
        return startProcessInstanceById(processDefinitionId, null, variables);
    }

    default ProcessInstance startProcessInstanceById(
            String processDefinitionId,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable Object> variables) {
        return createProcessInstanceBuilder()
                .processDefinitionId(processDefinitionId)
                .businessKey(businessKey)
                .variables(variables)
                .start();
    }

    /** Starts the process that has a start event for the message, at that event. */
    default ProcessInstance startProcessInstanceByMessage(String messageName) {
        return startProcessInstanceByMessage(messageName, null, null);
    }

    default ProcessInstance startProcessInstanceByMessage(String messageName, @Nullable String businessKey) {
        return startProcessInstanceByMessage(messageName, businessKey, null);
    }

    default ProcessInstance startProcessInstanceByMessage(
            String messageName, @Nullable Map<String, ? extends @Nullable Object> variables) {
        return startProcessInstanceByMessage(messageName, null, variables);
    }

    default ProcessInstance startProcessInstanceByMessage(
            String messageName,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable Object> variables) {
        return startProcessInstanceByMessageAndTenantId(messageName, businessKey, variables, null);
    }

    default ProcessInstance startProcessInstanceByMessageAndTenantId(String messageName, @Nullable String tenantId) {
        return startProcessInstanceByMessageAndTenantId(messageName, null, null, tenantId);
    }

    default ProcessInstance startProcessInstanceByMessageAndTenantId(
            String messageName, @Nullable String businessKey, @Nullable String tenantId) {
        return startProcessInstanceByMessageAndTenantId(messageName, businessKey, null, tenantId);
    }

    default ProcessInstance startProcessInstanceByMessageAndTenantId(
            String messageName,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable String tenantId) {
        return startProcessInstanceByMessageAndTenantId(messageName, null, variables, tenantId);
    }

    default ProcessInstance startProcessInstanceByMessageAndTenantId(
            String messageName,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable String tenantId) {
        return createProcessInstanceBuilder()
                .messageName(messageName)
                .businessKey(businessKey)
                .variables(variables)
                .tenantId(tenantId)
                .start();
    }

    /** Starts an instance, with the variables, at each conditional start event whose condition they make true. */
    default List<ProcessInstance> startProcessInstancesByCondition(Map<String, ? extends @Nullable Object> variables) {
        return startProcessInstancesByCondition(variables, null);
    }

    List<ProcessInstance> startProcessInstancesByCondition(
            Map<String, ? extends @Nullable Object> variables, @Nullable String tenantId);

    /**
     * Ends an instance and all that it has called. History keeps the reason. If the instance was itself called, its
     * caller goes on waiting, until it is triggered or deleted. A listener that throws rolls the deletion back.
     */
    default void deleteProcessInstance(String processInstanceId, @Nullable String deleteReason) {
        deleteProcessInstance(processInstanceId, deleteReason, false);
    }

    /**
     * With {@code skipCustomListeners}, no execution listener, task listener or event listener of a model runs. The
     * engine's event listeners still receive the events, and their failures are only logged.
     */
    void deleteProcessInstance(String processInstanceId, @Nullable String deleteReason, boolean skipCustomListeners);

    /**
     * Stops the instance: its tasks, events and jobs wait until it is activated. An instance that it has called continues
     * up to its end, or to an event that would change the caller, and waits there. A {@code BpmnError} or a rejection that
     * would reach the caller fails the call; a job that causes one is suspended, and loses no attempt.
     */
    void suspendProcessInstanceById(String processInstanceId);

    /** Resumes the instance. Called instances that waited for it continue after the commit, on this thread. */
    void activateProcessInstanceById(String processInstanceId);

    void setProcessInstanceName(String processInstanceId, @Nullable String name);

    void updateBusinessKey(String processInstanceId, String businessKey);

    /** The nodes at which the execution and those below it are active, once for each. */
    List<String> getActiveActivityIds(String executionId);

    /**
     * What each token of an instance waits for, or else how the instance has ended. It does not wait for a call that
     * holds the instance's lock: it tells the last committed state.
     *
     * @throws MillraceObjectNotFoundException if the instance is neither running nor in history
     */
    Explanation explain(String processInstanceId);

    /** Moves on an execution that waits at a receive task or an intermediate catch event. */
    default void trigger(String executionId) {
        trigger(executionId, null, null);
    }

    default void trigger(String executionId, @Nullable Map<String, ? extends @Nullable Object> processVariables) {
        trigger(executionId, processVariables, null);
    }

    void trigger(
            String executionId,
            @Nullable Map<String, ? extends @Nullable Object> processVariables,
            @Nullable Map<String, ? extends @Nullable Object> transientVariables);

    /** Another name for {@link #trigger(String)}. */
    default void signal(String executionId) {
        trigger(executionId);
    }

    default void signal(String executionId, @Nullable Map<String, ? extends @Nullable Object> processVariables) {
        trigger(executionId, processVariables);
    }

    /** Sends a signal to all who wait for it and have no tenant, and starts the processes that start on it. */
    default void signalEventReceived(String signalName) {
        signalEventReceivedWithTenantId(signalName, null, null);
    }

    default void signalEventReceived(
            String signalName, @Nullable Map<String, ? extends @Nullable Object> processVariables) {
        signalEventReceivedWithTenantId(signalName, processVariables, null);
    }

    default void signalEventReceivedWithTenantId(String signalName, @Nullable String tenantId) {
        signalEventReceivedWithTenantId(signalName, null, tenantId);
    }

    void signalEventReceivedWithTenantId(
            String signalName,
            @Nullable Map<String, ? extends @Nullable Object> processVariables,
            @Nullable String tenantId);

    /** Leaves a job for each receiver, so that one's failure does not undo the others. */
    default void signalEventReceivedAsync(String signalName) {
        signalEventReceivedAsyncWithTenantId(signalName, null);
    }

    void signalEventReceivedAsyncWithTenantId(String signalName, @Nullable String tenantId);

    /** Sends a signal to one execution, which must be waiting for it. */
    default void signalEventReceived(String signalName, String executionId) {
        signalEventReceived(signalName, executionId, null);
    }

    void signalEventReceived(
            String signalName, String executionId, @Nullable Map<String, ? extends @Nullable Object> processVariables);

    void signalEventReceivedAsync(String signalName, String executionId);

    /** Finds the receivers of a message, and delivers it, in one call. */
    MessageCorrelation createMessageCorrelation(String messageName);

    /** Sends a message to one execution, which must be waiting for it. */
    default void messageEventReceived(String messageName, String executionId) {
        messageEventReceived(messageName, executionId, null);
    }

    void messageEventReceived(
            String messageName, String executionId, @Nullable Map<String, ? extends @Nullable Object> processVariables);

    void messageEventReceivedAsync(String messageName, String executionId);

    /** The activities that can be started now, in the ad-hoc sub-process at which the execution stands. */
    List<FlowNode> getEnabledActivitiesFromAdhocSubProcess(String executionId);

    Execution executeActivityInAdhocSubProcess(String executionId, String activityId);

    /** Leaves an ad-hoc sub-process in which nothing runs. */
    void completeAdhocSubProcess(String executionId);

    List<IdentityLink> getIdentityLinksForProcessInstance(String processInstanceId);

    /** Its comments, and the changes to its links and attachments, the newest first. */
    List<Event> getProcessInstanceEvents(@Nullable String processInstanceId);

    void addUserIdentityLink(String processInstanceId, String userId, String identityLinkType);

    void addGroupIdentityLink(String processInstanceId, String groupId, String identityLinkType);

    void deleteUserIdentityLink(String processInstanceId, String userId, String identityLinkType);

    void deleteGroupIdentityLink(String processInstanceId, String groupId, String identityLinkType);

    default void addParticipantUser(String processInstanceId, String userId) {
        addUserIdentityLink(processInstanceId, userId, IdentityLinkType.PARTICIPANT);
    }

    default void addParticipantGroup(String processInstanceId, String groupId) {
        addGroupIdentityLink(processInstanceId, groupId, IdentityLinkType.PARTICIPANT);
    }

    default void deleteParticipantUser(String processInstanceId, String userId) {
        deleteUserIdentityLink(processInstanceId, userId, IdentityLinkType.PARTICIPANT);
    }

    default void deleteParticipantGroup(String processInstanceId, String groupId) {
        deleteGroupIdentityLink(processInstanceId, groupId, IdentityLinkType.PARTICIPANT);
    }

    /** The local variables of the executions, without those of their tasks. */
    List<VariableInstance> getVariableInstancesByExecutionIds(Set<String> executionIds);

    ExecutionQuery createExecutionQuery();

    NativeExecutionQuery createNativeExecutionQuery();

    ProcessInstanceQuery createProcessInstanceQuery();

    NativeProcessInstanceQuery createNativeProcessInstanceQuery();

    /** Adds a listener for all events of this engine object, until it is removed. Other nodes do not learn of it. */
    void addEventListener(MillraceEventListener listener);

    /** Adds a listener for events of these types. It hears each event once, however often it is added. */
    void addEventListener(MillraceEventListener listener, MillraceEventType... types);

    /** Removes a listener for all types. An unknown one is ignored. */
    void removeEventListener(MillraceEventListener listener);

    /** Hands an event, such as a {@link CustomEvent}, to the listeners of its type, in the caller's transaction. */
    void dispatchEvent(MillraceEvent event);

    /**
     * Evaluates an expression, such as <code>${days > 3}</code>, as the model would at an execution or a process instance. It waits for the instance's lock, and what it changes is saved. It can call every bean, so never pass text from a user.
     */
    @Nullable
    Object evaluateExpression(String executionId, String expression);

    /** Repairs one running instance by hand. */
    Modification createModification(String processInstanceId);

    /** Moves running instances from one definition to another. */
    Migration createMigration(String fromProcessDefinitionId, String toProcessDefinitionId);
}
