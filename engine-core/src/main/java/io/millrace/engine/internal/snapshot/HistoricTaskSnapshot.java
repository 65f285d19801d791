package io.millrace.engine.internal.snapshot;

import io.millrace.engine.history.HistoricTaskInstance;
import io.millrace.engine.internal.time.Dates;
import io.millrace.persistence.row.HistoricTaskRow;
import java.time.Duration;
import java.util.Date;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class HistoricTaskSnapshot implements HistoricTaskInstance, Sequenced {
    private final HistoricTaskRow row;
    private final IncludedVariables localVariables;
    private final IncludedVariables processVariables;

    public HistoricTaskSnapshot(
            HistoricTaskRow row, IncludedVariables localVariables, IncludedVariables processVariables) {
        this.row = row;
        this.localVariables = localVariables;
        this.processVariables = processVariables;
    }

    @Override
    public String getId() {
        return row.id;
    }

    @Override
    public @Nullable String getName() {
        return row.name;
    }

    @Override
    public @Nullable String getDescription() {
        return row.description;
    }

    @Override
    public int getPriority() {
        return row.priority;
    }

    @Override
    public @Nullable String getOwner() {
        return row.owner;
    }

    @Override
    public @Nullable String getAssignee() {
        return row.assignee;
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
    public @Nullable String getProcessDefinitionId() {
        return row.definitionId;
    }

    @Override
    public @Nullable String getTaskDefinitionKey() {
        return row.definitionKey;
    }

    @Override
    public @Nullable Date getDueDate() {
        return Dates.toDate(row.dueDate);
    }

    @Override
    public @Nullable String getCategory() {
        return row.category;
    }

    @Override
    public @Nullable String getParentTaskId() {
        return row.parentTaskId;
    }

    @Override
    public @Nullable String getFormKey() {
        return row.formKey;
    }

    @Override
    public @Nullable Date getClaimTime() {
        return Dates.toDate(row.claimTime);
    }

    @Override
    public String getTenantId() {
        return row.tenantId;
    }

    @Override
    public Map<String, @Nullable Object> getTaskLocalVariables() {
        return localVariables.toMap();
    }

    @Override
    public Map<String, @Nullable Object> getProcessVariables() {
        return processVariables.toMap();
    }

    @Override
    public Date getCreateTime() {
        return getStartTime();
    }

    @Override
    public Date getTime() {
        return getStartTime();
    }

    @Override
    public Date getStartTime() {
        return Date.from(row.startTime);
    }

    @Override
    public @Nullable Date getEndTime() {
        return Dates.toDate(row.endTime);
    }

    @Override
    public @Nullable Long getDurationInMillis() {
        return row.duration;
    }

    @Override
    public @Nullable String getDeleteReason() {
        return row.deleteReason;
    }

    @Override
    public @Nullable Long getWorkTimeInMillis() {
        return row.claimTime == null || row.endTime == null
                ? null
                : Math.max(0, Duration.between(row.claimTime, row.endTime).toMillis());
    }

    @Override
    public long sequence() {
        return row.sequence;
    }

    @Override
    public String toString() {
        return "HistoricTaskInstance[" + row.id + " " + row.name + "]";
    }
}
