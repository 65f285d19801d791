package io.millrace.engine.history;

import io.millrace.engine.query.Query;

/** Finds the visits of tokens to nodes, gateways and events included. */
public interface HistoricActivityInstanceQuery extends Query<HistoricActivityInstanceQuery, HistoricActivityInstance> {
    HistoricActivityInstanceQuery activityInstanceId(String activityInstanceId);

    HistoricActivityInstanceQuery processInstanceId(String processInstanceId);

    HistoricActivityInstanceQuery processDefinitionId(String definitionId);

    HistoricActivityInstanceQuery executionId(String executionId);

    /** The id of the element in the model. */
    HistoricActivityInstanceQuery activityId(String activityId);

    HistoricActivityInstanceQuery activityName(String name);

    /** The name of the element, such as {@code userTask}. */
    HistoricActivityInstanceQuery activityType(String type);

    HistoricActivityInstanceQuery taskAssignee(String userId);

    HistoricActivityInstanceQuery finished();

    HistoricActivityInstanceQuery unfinished();

    HistoricActivityInstanceQuery deleteReason(String reason);

    HistoricActivityInstanceQuery deleteReasonLike(String pattern);

    HistoricActivityInstanceQuery activityTenantId(String tenantId);

    HistoricActivityInstanceQuery activityTenantIdLike(String pattern);

    HistoricActivityInstanceQuery activityWithoutTenantId();

    HistoricActivityInstanceQuery orderByHistoricActivityInstanceId();

    HistoricActivityInstanceQuery orderByProcessInstanceId();

    HistoricActivityInstanceQuery orderByProcessDefinitionId();

    HistoricActivityInstanceQuery orderByExecutionId();

    HistoricActivityInstanceQuery orderByActivityId();

    HistoricActivityInstanceQuery orderByActivityName();

    HistoricActivityInstanceQuery orderByActivityType();

    /** Within a process instance the order is exact, also for activities that start in the same millisecond. */
    HistoricActivityInstanceQuery orderByHistoricActivityInstanceStartTime();

    /** Within a process instance the order is exact, also for activities that end in the same millisecond. */
    HistoricActivityInstanceQuery orderByHistoricActivityInstanceEndTime();

    HistoricActivityInstanceQuery orderByHistoricActivityInstanceDuration();

    HistoricActivityInstanceQuery orderByTenantId();
}
