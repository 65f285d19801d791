package io.millrace.engine.runtime;

import io.millrace.engine.query.Query;
import java.util.Date;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds executions, process instances among them. */
public interface ExecutionQuery extends Query<ExecutionQuery, Execution> {
    ExecutionQuery processDefinitionId(String definitionId);

    ExecutionQuery processDefinitionKey(String key);

    ExecutionQuery processDefinitionCategory(String category);

    ExecutionQuery processDefinitionName(String name);

    ExecutionQuery processDefinitionVersion(Integer version);

    ExecutionQuery processDefinitionKeys(Set<String> keys);

    ExecutionQuery processInstanceId(String processInstanceId);

    ExecutionQuery rootProcessInstanceId(String rootProcessInstanceId);

    /** Finds the instances alone, not their child executions. */
    ExecutionQuery processInstanceBusinessKey(String businessKey);

    ExecutionQuery processInstanceBusinessKey(String businessKey, boolean includeChildExecutions);

    ExecutionQuery executionId(String executionId);

    /** Is active at the node. One that waits at a join for others is not. */
    ExecutionQuery activityId(String activityId);

    ExecutionQuery parentId(String parentId);

    ExecutionQuery onlyChildExecutions();

    /** The scopes inside an instance, and instances that a call activity started. */
    ExecutionQuery onlySubProcessExecutions();

    ExecutionQuery onlyProcessInstanceExecutions();

    ExecutionQuery executionTenantId(String tenantId);

    ExecutionQuery executionTenantIdLike(String pattern);

    ExecutionQuery executionWithoutTenantId();

    /** The {@code variableValue} filters look at the variables that the execution itself holds. */
    ExecutionQuery variableValueEquals(String name, @Nullable Object value);

    /** Some variable has the value, whatever its name. */
    ExecutionQuery variableValueEquals(@Nullable Object value);

    ExecutionQuery variableValueEqualsIgnoreCase(String name, String value);

    /** The variable exists, and has another value of the same kind. Null differs from every kind. */
    ExecutionQuery variableValueNotEquals(String name, @Nullable Object value);

    ExecutionQuery variableValueNotEqualsIgnoreCase(String name, String value);

    ExecutionQuery variableValueGreaterThan(String name, Object value);

    ExecutionQuery variableValueGreaterThanOrEqual(String name, Object value);

    ExecutionQuery variableValueLessThan(String name, Object value);

    ExecutionQuery variableValueLessThanOrEqual(String name, Object value);

    ExecutionQuery variableValueLike(String name, String pattern);

    ExecutionQuery variableValueLikeIgnoreCase(String name, String pattern);

    /** The {@code processVariableValue} filters look at the variables that the execution's instance holds. */
    ExecutionQuery processVariableValueEquals(String name, @Nullable Object value);

    /** Some variable has the value, whatever its name. */
    ExecutionQuery processVariableValueEquals(@Nullable Object value);

    ExecutionQuery processVariableValueEqualsIgnoreCase(String name, String value);

    /** The variable exists, and has another value of the same kind. Null differs from every kind. */
    ExecutionQuery processVariableValueNotEquals(String name, @Nullable Object value);

    ExecutionQuery processVariableValueNotEqualsIgnoreCase(String name, String value);

    ExecutionQuery processVariableValueLike(String name, String pattern);

    ExecutionQuery processVariableValueLikeIgnoreCase(String name, String pattern);

    ExecutionQuery signalEventSubscriptionName(String signalName);

    ExecutionQuery messageEventSubscriptionName(String messageName);

    /** At or before the date. */
    ExecutionQuery startedBefore(Date date);

    /** At or after the date. */
    ExecutionQuery startedAfter(Date date);

    ExecutionQuery startedBy(String userId);

    ExecutionQuery orderByProcessInstanceId();

    ExecutionQuery orderByProcessDefinitionKey();

    ExecutionQuery orderByProcessDefinitionId();

    ExecutionQuery orderByTenantId();
}
