package io.millrace.engine.history;

import io.millrace.engine.query.Query;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds process instances in history, running or ended. A filter on a variable looks at the last value of every variable in the instance, local ones included. */
public interface HistoricProcessInstanceQuery extends Query<HistoricProcessInstanceQuery, HistoricProcessInstance> {
    HistoricProcessInstanceQuery processInstanceId(String processInstanceId);

    HistoricProcessInstanceQuery processInstanceIds(Set<String> ids);

    HistoricProcessInstanceQuery processInstanceBusinessKey(String businessKey);

    HistoricProcessInstanceQuery processInstanceName(String name);

    HistoricProcessInstanceQuery processInstanceNameLike(String pattern);

    HistoricProcessInstanceQuery processInstanceNameLikeIgnoreCase(String pattern);

    HistoricProcessInstanceQuery processInstanceTenantId(String tenantId);

    HistoricProcessInstanceQuery processInstanceTenantIdLike(String pattern);

    HistoricProcessInstanceQuery processInstanceWithoutTenantId();

    HistoricProcessInstanceQuery processDefinitionId(String definitionId);

    /** Like all filters on the definition other than its id, it finds nothing once the deployment is deleted. */
    HistoricProcessInstanceQuery processDefinitionKey(String key);

    HistoricProcessInstanceQuery processDefinitionKeyIn(List<String> keys);

    HistoricProcessInstanceQuery processDefinitionKeyNotIn(List<String> keys);

    HistoricProcessInstanceQuery processDefinitionCategory(String category);

    HistoricProcessInstanceQuery processDefinitionName(String name);

    HistoricProcessInstanceQuery processDefinitionVersion(Integer version);

    HistoricProcessInstanceQuery deploymentId(String deploymentId);

    HistoricProcessInstanceQuery deploymentIdIn(List<String> ids);

    /** Completed or deleted. */
    HistoricProcessInstanceQuery finished();

    HistoricProcessInstanceQuery unfinished();

    /** Ended with a delete reason. */
    HistoricProcessInstanceQuery deleted();

    HistoricProcessInstanceQuery notDeleted();

    /** At or before the date. */
    HistoricProcessInstanceQuery startedBefore(Date date);

    /** At or after the date. */
    HistoricProcessInstanceQuery startedAfter(Date date);

    /** At or before the date. */
    HistoricProcessInstanceQuery finishedBefore(Date date);

    /** At or after the date. */
    HistoricProcessInstanceQuery finishedAfter(Date date);

    HistoricProcessInstanceQuery startedBy(String userId);

    /** The user has an identity link of any type to the instance. */
    HistoricProcessInstanceQuery involvedUser(String userId);

    /** Called directly by that instance. */
    HistoricProcessInstanceQuery superProcessInstanceId(String callerId);

    /** Leaves out the instances that a call activity started. */
    HistoricProcessInstanceQuery excludeSubprocesses(boolean exclude);

    /** It has a job whose last attempt failed. */
    HistoricProcessInstanceQuery withJobException();

    HistoricProcessInstanceQuery variableValueEquals(String name, @Nullable Object value);

    /** Any variable has the value. */
    HistoricProcessInstanceQuery variableValueEquals(@Nullable Object value);

    HistoricProcessInstanceQuery variableValueEqualsIgnoreCase(String name, String value);

    HistoricProcessInstanceQuery variableValueNotEquals(String name, @Nullable Object value);

    HistoricProcessInstanceQuery variableValueGreaterThan(String name, Object value);

    HistoricProcessInstanceQuery variableValueGreaterThanOrEqual(String name, Object value);

    HistoricProcessInstanceQuery variableValueLessThan(String name, Object value);

    HistoricProcessInstanceQuery variableValueLessThanOrEqual(String name, Object value);

    HistoricProcessInstanceQuery variableValueLike(String name, String pattern);

    HistoricProcessInstanceQuery variableValueLikeIgnoreCase(String name, String pattern);

    /** From here to {@link #endOr}, one matching filter is enough. */
    HistoricProcessInstanceQuery or();

    HistoricProcessInstanceQuery endOr();

    /** Fills {@link HistoricProcessInstance#getProcessVariables}. */
    HistoricProcessInstanceQuery includeProcessVariables();

    /** Includes at most so many variables with each instance. There is no limit otherwise. */
    HistoricProcessInstanceQuery limitProcessInstanceVariables(@Nullable Integer limit);

    HistoricProcessInstanceQuery orderByProcessInstanceId();

    HistoricProcessInstanceQuery orderByProcessDefinitionId();

    HistoricProcessInstanceQuery orderByProcessInstanceBusinessKey();

    HistoricProcessInstanceQuery orderByProcessInstanceStartTime();

    HistoricProcessInstanceQuery orderByProcessInstanceEndTime();

    HistoricProcessInstanceQuery orderByProcessInstanceDuration();

    HistoricProcessInstanceQuery orderByTenantId();
}
