package io.millrace.engine.internal.snapshot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.millrace.engine.runtime.VariableInstance;
import io.millrace.persistence.row.VariableRow;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A variable as it was when it was read. */
public final class VariableSnapshot implements VariableInstance, Serializable {
    private final VariableRow row;
    private final LoadedValue value;

    public VariableSnapshot(VariableRow row, LoadedValue value) {
        this.row = VariableRow.TABLE.copy(row);
        this.value = value;
    }

    public static VariableSnapshot ofTransient(String name, @Nullable Object value) {
        VariableRow row = new VariableRow();
        row.name = name;
        row.type = "transient";
        return new VariableSnapshot(row, LoadedValue.of(() -> value));
    }

    @Override
    public @Nullable String getId() {
        return row.id.isEmpty() ? null : row.id;
    }

    @Override
    public String getName() {
        return row.name;
    }

    @Override
    public String getTypeName() {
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
    public @Nullable String getTextValue() {
        return row.text;
    }

    @Override
    public @Nullable Long getLongValue() {
        return row.longValue;
    }

    @Override
    public @Nullable Double getDoubleValue() {
        return row.doubleValue;
    }

    @Override
    public @Nullable String getProcessInstanceId() {
        return row.processInstanceId;
    }

    @Override
    public @Nullable String getExecutionId() {
        return row.executionId;
    }

    @Override
    public @Nullable String getTaskId() {
        return row.taskId;
    }

    @Override
    public int getRevision() {
        return row.revision;
    }

    @Override
    public String toString() {
        return "Variable[" + row.name + ", type=" + row.type + "]";
    }
}
