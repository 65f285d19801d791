package io.millrace.engine.runtime;

import io.millrace.engine.query.Query;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds running process instances. */
public interface ProcessInstanceQuery extends Query<ProcessInstanceQuery, ProcessInstance> {
    ProcessInstanceQuery processInstanceId(String processInstanceId);

    ProcessInstanceQuery processInstanceIds(Set<String> ids);

    ProcessInstanceQuery processInstanceBusinessKey(String businessKey);

    ProcessInstanceQuery processInstanceBusinessKey(String businessKey, String processDefinitionKey);

    ProcessInstanceQuery processInstanceTenantId(String tenantId);

    ProcessInstanceQuery processInstanceTenantIdLike(String pattern);

    ProcessInstanceQuery processInstanceWithoutTenantId();

    ProcessInstanceQuery processDefinitionId(String definitionId);

    ProcessInstanceQuery processDefinitionKey(String key);

    ProcessInstanceQuery processDefinitionCategory(String category);

    ProcessInstanceQuery processDefinitionName(String name);

    ProcessInstanceQuery processDefinitionVersion(Integer version);

    ProcessInstanceQuery processDefinitionKeys(Set<String> keys);

    ProcessInstanceQuery processDefinitionIds(Set<String> ids);

    ProcessInstanceQuery deploymentId(String deploymentId);

    ProcessInstanceQuery deploymentIdIn(List<String> ids);

    /** Was started by a call activity of that instance. */
    ProcessInstanceQuery superProcessInstanceId(String callerId);

    /** Started that instance, by a call activity. */
    ProcessInstanceQuery subProcessInstanceId(String calledId);

    /** Leaves out the instances that call activities started. */
    ProcessInstanceQuery excludeSubprocesses(boolean exclude);

    /** Has an identity link of any type to the user. */
    ProcessInstanceQuery involvedUser(String userId);

    /** The {@code variableValue} filters look at the variables that the instance itself holds. */
    ProcessInstanceQuery variableValueEquals(String name, @Nullable Object value);

    /** Some variable has the value, whatever its name. */
    ProcessInstanceQuery variableValueEquals(@Nullable Object value);

    ProcessInstanceQuery variableValueEqualsIgnoreCase(String name, String value);

    /** The variable exists, and has another value of the same kind. Null differs from every kind. */
    ProcessInstanceQuery variableValueNotEquals(String name, @Nullable Object value);

    ProcessInstanceQuery variableValueNotEqualsIgnoreCase(String name, String value);

    ProcessInstanceQuery variableValueGreaterThan(String name, Object value);

    ProcessInstanceQuery variableValueGreaterThanOrEqual(String name, Object value);

    ProcessInstanceQuery variableValueLessThan(String name, Object value);

    ProcessInstanceQuery variableValueLessThanOrEqual(String name, Object value);

    ProcessInstanceQuery variableValueLike(String name, String pattern);

    ProcessInstanceQuery variableValueLikeIgnoreCase(String name, String pattern);

    ProcessInstanceQuery suspended();

    /** Not suspended. */
    ProcessInstanceQuery active();

    ProcessInstanceQuery processInstanceName(String name);

    ProcessInstanceQuery processInstanceNameLike(String pattern);

    ProcessInstanceQuery processInstanceNameLikeIgnoreCase(String pattern);

    ProcessInstanceQuery includeProcessVariables();

    /** Loads at most this many variables for each result, the oldest first. Without it, all are loaded. */
    ProcessInstanceQuery limitProcessInstanceVariables(@Nullable Integer limit);

    /** Has a job whose last attempt failed, whether or not it will be retried. */
    ProcessInstanceQuery withJobException();

    /** From here to {@link #endOr}, one matching filter is enough. A query may have several such groups. */
    ProcessInstanceQuery or();

    ProcessInstanceQuery endOr();

    /** At or before the date. */
    ProcessInstanceQuery startedBefore(Date date);

    /** At or after the date. */
    ProcessInstanceQuery startedAfter(Date date);

    ProcessInstanceQuery startedBy(String userId);

    ProcessInstanceQuery orderByProcessInstanceId();

    ProcessInstanceQuery orderByProcessDefinitionKey();

    ProcessInstanceQuery orderByProcessDefinitionId();

    ProcessInstanceQuery orderByTenantId();
}
