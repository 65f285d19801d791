package io.millrace.engine.internal.snapshot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.millrace.engine.history.HistoricDetail;
import io.millrace.engine.history.HistoricFormProperty;
import io.millrace.engine.history.HistoricVariableUpdate;
import io.millrace.persistence.row.HistoricDetailRow;
import java.util.Date;
import org.jspecify.annotations.Nullable;

public abstract sealed class HistoricDetailSnapshot implements HistoricDetail, Sequenced {
    final HistoricDetailRow row;
    final LoadedValue value;

    private HistoricDetailSnapshot(HistoricDetailRow row, LoadedValue value) {
        this.row = row;
        this.value = value;
    }

    public static HistoricDetail of(HistoricDetailRow row, LoadedValue value) {
        return row.kind.equals(HistoricDetailRow.FORM_PROPERTY) ? new OfForm(row, value) : new OfVariable(row, value);
    }

    @Override
    public String getId() {
        return row.id;
    }

    @Override
    public @Nullable String getProcessInstanceId() {
        return row.processInstanceId;
    }

    @Override
    public @Nullable String getActivityInstanceId() {
        return row.activityInstanceId;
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
    public Date getTime() {
        return Date.from(row.time);
    }

    @Override
    public long sequence() {
        return row.sequence;
    }

    @Override
    public String toString() {
        return "Historic" + row.kind + "[" + row.id + " " + row.name + "]";
    }

    public static final class OfVariable extends HistoricDetailSnapshot implements HistoricVariableUpdate {
        private OfVariable(HistoricDetailRow row, LoadedValue value) {
            super(row, value);
        }

        @Override
        public String getVariableName() {
            return row.name;
        }

        @Override
        public String getVariableTypeName() {
            return row.type();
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
        public int getRevision() {
            return row.revision;
        }
    }

    public static final class OfForm extends HistoricDetailSnapshot implements HistoricFormProperty {
        private OfForm(HistoricDetailRow row, LoadedValue value) {
            super(row, value);
        }

        @Override
        public String getPropertyId() {
            return row.name;
        }

        @Override
        public @Nullable String getPropertyValue() {
            return (String) value.get();
        }
    }
}
