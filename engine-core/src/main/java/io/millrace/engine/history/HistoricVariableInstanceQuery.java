package io.millrace.engine.history;

import io.millrace.engine.query.Query;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds variables in history, each with its last value. A result is one variable, so a filter on the value that is given again replaces the earlier one. */
public interface HistoricVariableInstanceQuery extends Query<HistoricVariableInstanceQuery, HistoricVariableInstance> {
    HistoricVariableInstanceQuery id(String id);

    /** Local variables of its executions and tasks match too. */
    HistoricVariableInstanceQuery processInstanceId(String processInstanceId);

    HistoricVariableInstanceQuery executionId(String executionId);

    HistoricVariableInstanceQuery executionIds(Set<String> ids);

    HistoricVariableInstanceQuery taskId(String taskId);

    HistoricVariableInstanceQuery taskIds(Set<String> ids);

    HistoricVariableInstanceQuery variableName(String name);

    HistoricVariableInstanceQuery variableNameLike(String pattern);

    HistoricVariableInstanceQuery excludeTaskVariables();

    /** Does not fetch values that are stored as bytes. Asking for such a value then fails. */
    HistoricVariableInstanceQuery excludeVariableInitialization();

    HistoricVariableInstanceQuery variableValueEquals(String name, @Nullable Object value);

    HistoricVariableInstanceQuery variableValueNotEquals(String name, @Nullable Object value);

    HistoricVariableInstanceQuery variableValueLike(String name, String pattern);

    HistoricVariableInstanceQuery variableValueLikeIgnoreCase(String name, String pattern);

    HistoricVariableInstanceQuery orderByProcessInstanceId();

    HistoricVariableInstanceQuery orderByVariableName();
}
