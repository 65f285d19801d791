package io.millrace.engine.internal.trail;

import io.millrace.engine.internal.tree.CallTree;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.HistoricVariableRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables that executions had when they ended, from history. */
final class FormerLocals {
    private final CallTree tree;
    private final Map<String, Map<@Nullable String, List<HistoricVariableRow>>> byInstance = new HashMap<>();

    FormerLocals(CallTree tree) {
        this.tree = tree;
    }

    /** None if a later round has run on the same execution, and so overwritten them, as in adopted history. */
    Map<String, @Nullable Object> ofRound(Visit round) {
        String executionId = round.tasks.isEmpty() ? round.row.executionId : round.tasks.get(0).executionId;
        boolean overwritten = round.step().rounds.stream()
                .anyMatch(
                        other -> other.row.sequence > round.row.sequence && other.row.executionId.equals(executionId));
        return overwritten ? Map.of() : of(round.row.processInstanceId, executionId);
    }

    /** Of the execution that the visit ran on, unless that is the instance's own. */
    Map<String, @Nullable Object> of(Visit visit) {
        return of(visit.row.processInstanceId, visit.row.executionId);
    }

    private Map<String, @Nullable Object> of(String instanceId, @Nullable String executionId) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (HistoricVariableRow row :
                byInstance.computeIfAbsent(instanceId, this::load).getOrDefault(executionId, List.of())) {
            values.put(row.name, tree.variableStore().valueOf(row));
        }
        return values;
    }

    private Map<@Nullable String, List<HistoricVariableRow>> load(String instanceId) {
        Sql local =
                Sql.of("R.PROC_INST_ID_ = ? and R.EXECUTION_ID_ <> R.PROC_INST_ID_ and R.TASK_ID_ is null", instanceId);
        Map<@Nullable String, List<HistoricVariableRow>> byExecution = new HashMap<>();
        tree.context()
                .query(
                        HistoricVariableRow.TABLE.selectWhere(local).between("", " order by R.SEQ_"),
                        HistoricVariableRow.TABLE)
                .forEach(row -> byExecution
                        .computeIfAbsent(row.executionId, id -> new ArrayList<>())
                        .add(row));
        return byExecution;
    }
}
