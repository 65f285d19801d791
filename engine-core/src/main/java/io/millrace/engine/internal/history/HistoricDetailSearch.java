package io.millrace.engine.internal.history;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.history.HistoricDetail;
import io.millrace.engine.history.HistoricDetailQuery;
import io.millrace.engine.history.NativeHistoricDetailQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.snapshot.HistoricDetailSnapshot;
import io.millrace.engine.internal.snapshot.LoadedValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.row.HistoricDetailRow;
import io.millrace.persistence.row.ValueRow;
import java.util.List;
import java.util.function.Function;

final class HistoricDetailSearch extends AbstractQuery<HistoricDetailQuery, HistoricDetail, HistoricDetailRow>
        implements HistoricDetailQuery {
    private final ValueCodec codec;

    HistoricDetailSearch(Commands commands, ValueCodec codec) {
        super(commands, HistoricDetailRow.TABLE);
        this.codec = codec;
    }

    @Override
    public HistoricDetailQuery id(String id) {
        return where(equal("R.ID_", requireValue(id, "id")));
    }

    @Override
    public HistoricDetailQuery processInstanceId(String processInstanceId) {
        return where(equal("R.PROC_INST_ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public HistoricDetailQuery executionId(String executionId) {
        return where(equal("R.EXECUTION_ID_", requireValue(executionId, "executionId")));
    }

    @Override
    public HistoricDetailQuery activityInstanceId(String activityInstanceId) {
        return where(equal("R.ACT_INST_ID_", requireValue(activityInstanceId, "activityInstanceId")));
    }

    @Override
    public HistoricDetailQuery taskId(String taskId) {
        return where(equal("R.TASK_ID_", requireValue(taskId, "taskId")));
    }

    @Override
    public HistoricDetailQuery formProperties() {
        return where(equal("R.TYPE_", HistoricDetailRow.FORM_PROPERTY));
    }

    @Override
    public HistoricDetailQuery variableUpdates() {
        return where(equal("R.TYPE_", HistoricDetailRow.VARIABLE_UPDATE));
    }

    @Override
    public HistoricDetailQuery excludeTaskDetails() {
        return where(absent("R.TASK_ID_"));
    }

    @Override
    public HistoricDetailQuery orderByProcessInstanceId() {
        return orderBy("R.PROC_INST_ID_");
    }

    @Override
    public HistoricDetailQuery orderByVariableName() {
        return orderBy("R.NAME_");
    }

    @Override
    public HistoricDetailQuery orderByFormPropertyId() {
        return orderBy("R.NAME_");
    }

    @Override
    public HistoricDetailQuery orderByVariableType() {
        return orderBy("R.VAR_TYPE_");
    }

    @Override
    public HistoricDetailQuery orderByVariableRevision() {
        return orderByTime("R.REV_", "R.SEQ_");
    }

    @Override
    public HistoricDetailQuery orderByTime() {
        return orderByTime("R.TIME_", "R.SEQ_");
    }

    @Override
    protected List<HistoricDetail> results(CommandContext context, List<HistoricDetailRow> rows) {
        Function<ValueRow, LoadedValue> loaded = VariableLoader.values(context, codec, rows);
        return rows.stream()
                .map(row -> HistoricDetailSnapshot.of(row, loaded.apply(row)))
                .toList();
    }

    static final class Native extends AbstractNativeQuery<NativeHistoricDetailQuery, HistoricDetail>
            implements NativeHistoricDetailQuery {
        Native(HistoricDetailSearch ordinary) {
            super(ordinary);
        }
    }
}
