package io.millrace.engine.internal.snapshot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.millrace.engine.history.HistoricVariableInstance;
import io.millrace.persistence.row.HistoricVariableRow;
import java.util.Date;
import org.jspecify.annotations.Nullable;

public final class HistoricVariableSnapshot implements HistoricVariableInstance, Sequenced {
    private final HistoricVariableRow row;
    private final LoadedValue value;

    public HistoricVariableSnapshot(HistoricVariableRow row, @Nullable LoadedValue value) {
        this.row = row;
        this.value = value != null
                ? value
                : LoadedValue.unreadable("The value of the variable '" + row.name
                        + "' was not fetched. Query without excludeVariableInitialization()");
    }

    @Override
    public String getId() {
        return row.id;
    }

    @Override
    public String getVariableName() {
        return row.name;
    }

    @Override
    public String getVariableTypeName() {
        return row.type;
    }

    @Override
    public @Nullable Object getValue() {

        return value.get();
    }

    @JsonProperty("value")
    @Nullable
    Object valueForJson() {
        return value.forJson();
    }

    @Override
    public @Nullable String getProcessInstanceId() {
        return row.processInstanceId;
    }

    @Override
    public @Nullable String getTaskId() {
        return row.taskId;
    }

    @Override
    public Date getCreateTime() {
        return Date.from(row.createTime);
    }

    @Override
    public Date getLastUpdatedTime() {
        return Date.from(row.lastUpdatedTime);
    }

    @Override
    public Date getTime() {
        return getCreateTime();
    }

    @Override
    public long sequence() {
        return row.sequence;
    }

    @Override
    public String toString() {
        return "HistoricVariableInstance[" + row.id + " " + row.name + "]";
    }
}
