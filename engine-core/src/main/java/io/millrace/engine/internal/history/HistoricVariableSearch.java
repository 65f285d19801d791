package io.millrace.engine.internal.history;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.in;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;

import io.millrace.engine.history.HistoricVariableInstance;
import io.millrace.engine.history.HistoricVariableInstanceQuery;
import io.millrace.engine.history.NativeHistoricVariableInstanceQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.snapshot.HistoricVariableSnapshot;
import io.millrace.engine.internal.snapshot.LoadedValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.row.HistoricVariableRow;
import io.millrace.persistence.row.ValueRow;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

final class HistoricVariableSearch
        extends AbstractQuery<HistoricVariableInstanceQuery, HistoricVariableInstance, HistoricVariableRow>
        implements HistoricVariableInstanceQuery {
    private final ValueCodec codec;
    private final ValueFilters values;
    private boolean withBytes = true;

    HistoricVariableSearch(Commands commands, ValueCodec codec) {
        super(commands, HistoricVariableRow.TABLE);
        this.codec = codec;
        this.values = ValueFilters.historicRow(codec);
    }

    @Override
    public HistoricVariableInstanceQuery id(String id) {
        return where(equal("R.ID_", requireValue(id, "id")));
    }

    @Override
    public HistoricVariableInstanceQuery processInstanceId(String processInstanceId) {
        return where(equal("R.PROC_INST_ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public HistoricVariableInstanceQuery executionId(String executionId) {
        return where(equal("R.EXECUTION_ID_", requireValue(executionId, "executionId")));
    }

    @Override
    public HistoricVariableInstanceQuery executionIds(Set<String> ids) {
        return where(in("R.EXECUTION_ID_", requireValues(ids, "ids")));
    }

    @Override
    public HistoricVariableInstanceQuery taskId(String taskId) {
        return where(equal("R.TASK_ID_", requireValue(taskId, "taskId")));
    }

    @Override
    public HistoricVariableInstanceQuery taskIds(Set<String> ids) {
        return where(in("R.TASK_ID_", requireValues(ids, "ids")));
    }

    @Override
    public HistoricVariableInstanceQuery variableName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public HistoricVariableInstanceQuery variableNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public HistoricVariableInstanceQuery excludeTaskVariables() {
        return where(absent("R.TASK_ID_"));
    }

    @Override
    public HistoricVariableInstanceQuery excludeVariableInitialization() {
        withBytes = false;
        return this;
    }

    @Override
    public HistoricVariableInstanceQuery variableValueEquals(String name, @Nullable Object value) {
        return where(Filter.shaped("value =", values.equal(name, value)));
    }

    @Override
    public HistoricVariableInstanceQuery variableValueNotEquals(String name, @Nullable Object value) {
        return where(Filter.shaped("value <>", values.notEqual(name, value)));
    }

    @Override
    public HistoricVariableInstanceQuery variableValueLike(String name, String pattern) {
        return where(values.like(name, pattern));
    }

    @Override
    public HistoricVariableInstanceQuery variableValueLikeIgnoreCase(String name, String pattern) {
        return where(values.likeIgnoreCase(name, pattern));
    }

    @Override
    public HistoricVariableInstanceQuery orderByProcessInstanceId() {
        return orderBy("R.PROC_INST_ID_");
    }

    @Override
    public HistoricVariableInstanceQuery orderByVariableName() {
        return orderBy("R.NAME_");
    }

    @Override
    protected List<HistoricVariableInstance> results(CommandContext context, List<HistoricVariableRow> rows) {
        Function<ValueRow, LoadedValue> loaded = VariableLoader.values(context, codec, withBytes ? rows : List.of());
        return rows.stream()
                .<HistoricVariableInstance>map(row -> new HistoricVariableSnapshot(
                        row, withBytes || row.byteArrayId == null ? loaded.apply(row) : null))
                .toList();
    }

    static final class Native extends AbstractNativeQuery<NativeHistoricVariableInstanceQuery, HistoricVariableInstance>
            implements NativeHistoricVariableInstanceQuery {
        Native(HistoricVariableSearch ordinary) {
            super(ordinary);
        }
    }
}
