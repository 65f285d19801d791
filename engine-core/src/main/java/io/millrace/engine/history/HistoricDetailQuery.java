package io.millrace.engine.history;

import io.millrace.engine.query.Query;

/** Finds the values that variables have had, and the form properties that were submitted. */
public interface HistoricDetailQuery extends Query<HistoricDetailQuery, HistoricDetail> {
    HistoricDetailQuery id(String id);

    HistoricDetailQuery processInstanceId(String processInstanceId);

    HistoricDetailQuery executionId(String executionId);

    HistoricDetailQuery activityInstanceId(String activityInstanceId);

    /** The task's form properties, and the updates of its local variables. */
    HistoricDetailQuery taskId(String taskId);

    /** Only results that are a {@link HistoricFormProperty}. */
    HistoricDetailQuery formProperties();

    /** Only results that are a {@link HistoricVariableUpdate}. */
    HistoricDetailQuery variableUpdates();

    HistoricDetailQuery excludeTaskDetails();

    HistoricDetailQuery orderByProcessInstanceId();

    HistoricDetailQuery orderByVariableName();

    HistoricDetailQuery orderByFormPropertyId();

    HistoricDetailQuery orderByVariableType();

    HistoricDetailQuery orderByVariableRevision();

    /** Within a process instance the order is exact, also for details of the same millisecond. */
    HistoricDetailQuery orderByTime();
}
