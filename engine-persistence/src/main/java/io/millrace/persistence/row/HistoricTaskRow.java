package io.millrace.persistence.row;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A user task, open or ended. */
public final class HistoricTaskRow extends HistoricSpanRow {
    public static final Table<HistoricTaskRow> TABLE =
            new Table<>("ACT_HI_TASKINST", "task", HistoricTaskRow.class, HistoricTaskRow::new);

    @Column(value = "EXECUTION_ID_", width = Column.ID)
    public @Nullable String executionId;

    @Column(value = "PROC_INST_ID_", width = Column.ID)
    public @Nullable String processInstanceId;

    @Column(value = "PROC_DEF_ID_", width = Column.ID)
    public @Nullable String definitionId;

    @Column("TASK_DEF_KEY_")
    public @Nullable String definitionKey;

    @Column(value = "PARENT_TASK_ID_", width = Column.ID)
    public @Nullable String parentTaskId;

    @Column("NAME_")
    public @Nullable String name;

    @Column(value = "DESCRIPTION_", width = Column.TEXT)
    public @Nullable String description;

    @Column("OWNER_")
    public @Nullable String owner;

    @Column("ASSIGNEE_")
    public @Nullable String assignee;

    @Column("PRIORITY_")
    public int priority;

    @Column("DUE_DATE_")
    public @Nullable Instant dueDate;

    @Column("CLAIM_TIME_")
    public @Nullable Instant claimTime;

    @Column("CATEGORY_")
    public @Nullable String category;

    @Column("FORM_KEY_")
    public @Nullable String formKey;

    @Column("TENANT_ID_")
    public String tenantId = "";

    @Column(value = "ACT_INST_ID_", width = Column.ID)
    public @Nullable String activityInstanceId;

    @Column("ADDED_BY_")
    public @Nullable String addedBy;

    /** The authenticated user who completed it. */
    @Column("DECIDED_BY_")
    public @Nullable String decidedBy;

    @Column("OUTCOME_")
    public @Nullable String outcome;

    /** Where in the sequence its completion began. What lies between this and its end is the decision's doing. */
    @Column("DECISION_SEQ_")
    public @Nullable Long decisionSequence;

    /** Whether a return or a recall has opened it. */
    @Column("IS_RETURNED_")
    public boolean returned;

    /** Which variables its completion has set, with checksums of their values. Null if none. */
    @Column("WRITES_")
    public byte @Nullable [] writes;

    @Override
    public Table<HistoricTaskRow> table() {
        return TABLE;
    }
}
