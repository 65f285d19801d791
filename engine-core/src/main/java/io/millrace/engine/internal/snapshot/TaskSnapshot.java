package io.millrace.engine.internal.snapshot;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.internal.time.Dates;
import io.millrace.engine.task.DelegationState;
import io.millrace.engine.task.Task;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.TaskRow;
import java.io.Serializable;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A task as it was when it was read, with any changes that its holder has made since. */
public final class TaskSnapshot implements Task, Serializable {
    private final TaskRow row;
    private final Edits edits = new Edits();
    private final IncludedVariables localVariables;
    private final IncludedVariables processVariables;

    public TaskSnapshot(TaskRow row) {
        this(row, IncludedVariables.NONE, IncludedVariables.NONE);
    }

    public TaskSnapshot(TaskRow row, IncludedVariables localVariables, IncludedVariables processVariables) {
        this.row = TaskRow.TABLE.copy(row);
        this.localVariables = localVariables;
        this.processVariables = processVariables;
    }

    /** A task that has no row yet. Without an id, it gets one when it is saved. */
    public static TaskSnapshot unsaved(@Nullable String id, Instant now) {
        TaskRow row = new TaskRow();
        row.id = requireNonNullElse(id, "");
        row.revision = 0;
        row.priority = DEFAULT_PRIORITY;
        row.createTime = now;
        return new TaskSnapshot(row);
    }

    public boolean isUnsaved() {
        return row.revision == 0;
    }

    public int getRevision() {
        return row.revision;
    }

    /** Follows a save, so that the same copy can be saved again. */
    public void savedAs(TaskRow stored) {
        row.id = stored.id;
        row.revision = stored.revision;
        row.createTime = stored.createTime;
    }

    /** Writes what the holder has set. */
    public void copyTo(TaskRow target) {
        edits.copy(row, target);
    }

    @Override
    @SuppressWarnings("NullAway") // Null only before the first save, which is not worth a check in every caller.
    public String getId() {
        return row.id.isEmpty() ? null : row.id;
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
    public Date getCreateTime() {
        return Date.from(row.createTime);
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
    public Map<String, @Nullable Object> getTaskLocalVariables() {
        return localVariables.toMap();
    }

    @Override
    public Map<String, @Nullable Object> getProcessVariables() {
        return processVariables.toMap();
    }

    @Override
    public String getTenantId() {
        return row.tenantId;
    }

    @Override
    public @Nullable DelegationState getDelegationState() {
        return row.delegation == null ? null : DelegationState.valueOf(row.delegation);
    }

    @Override
    public boolean isSuspended() {
        return row.suspensionState == Suspension.SUSPENDED;
    }

    @Override
    public void setName(@Nullable String name) {
        row.name = name;
        edits.add("NAME_");
    }

    @Override
    public void setDescription(@Nullable String description) {
        row.description = description;
        edits.add("DESCRIPTION_");
    }

    @Override
    public void setPriority(int priority) {
        row.priority = priority;
        edits.add("PRIORITY_");
    }

    @Override
    public void setOwner(@Nullable String owner) {
        row.owner = owner;
        edits.add("OWNER_");
    }

    @Override
    public void setAssignee(@Nullable String assignee) {
        row.assignee = assignee;
        edits.add("ASSIGNEE_");
    }

    @Override
    public void setDelegationState(@Nullable DelegationState delegationState) {
        row.delegation = delegationState == null ? null : delegationState.name();
        edits.add("DELEGATION_");
    }

    @Override
    public void setDueDate(@Nullable Date dueDate) {
        row.dueDate = Dates.toInstant(dueDate);
        edits.add("DUE_DATE_");
    }

    @Override
    public void setCategory(@Nullable String category) {
        row.category = category;
        edits.add("CATEGORY_");
    }

    @Override
    public void setParentTaskId(@Nullable String parentTaskId) {
        row.parentTaskId = parentTaskId;
        edits.add("PARENT_TASK_ID_");
    }

    @Override
    public void setTenantId(@Nullable String tenantId) {
        row.tenantId = requireNonNullElse(tenantId, "");
        edits.add("TENANT_ID_");
    }

    @Override
    public void setFormKey(@Nullable String formKey) {
        row.formKey = formKey;
        edits.add("FORM_KEY_");
    }

    @Override
    public String toString() {
        return "Task[id=" + row.id + ", name=" + row.name + "]";
    }
}
