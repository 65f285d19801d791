package io.millrace.persistence.row;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.Table;
import org.jspecify.annotations.Nullable;

/** One visit of a token to a node, with what led to it. */
public final class HistoricActivityRow extends HistoricSpanRow {
    public static final Table<HistoricActivityRow> TABLE =
            new Table<>("ACT_HI_ACTINST", "activity instance", HistoricActivityRow.class, HistoricActivityRow::new);

    @Column(value = "PROC_DEF_ID_", width = Column.ID)
    public String definitionId = "";

    @Column(value = "PROC_INST_ID_", width = Column.ID)
    public String processInstanceId = "";

    @Column(value = "EXECUTION_ID_", width = Column.ID)
    public String executionId = "";

    @Column("ACT_ID_")
    public String activityId = "";

    @Column("ACT_NAME_")
    public @Nullable String name;

    @Column("ACT_TYPE_")
    public String type = "";

    @Column(value = "TASK_ID_", width = Column.ID)
    public @Nullable String taskId;

    @Column("ASSIGNEE_")
    public @Nullable String assignee;

    @Column(value = "CALL_PROC_INST_ID_", width = Column.ID)
    public @Nullable String calledProcessInstanceId;

    @Column("TENANT_ID_")
    public String tenantId = "";

    /** The activity instance of the sub-process around it, or else the process instance. */
    @Column(value = "SCOPE_INST_ID_", width = Column.ID)
    public @Nullable String scopeInstanceId;

    /** The same for all the instances of one run of a multi-instance or loop activity. */
    @Column(value = "LOOP_INST_ID_", width = Column.ID)
    public @Nullable String loopInstanceId;

    /** The activity instance that the token came from. */
    @Column(value = "PREV_ACT_INST_ID_", width = Column.ID)
    public @Nullable String previousActivityInstanceId;

    /** The flow that the token came by. */
    @Column(value = "FLOW_ID_", width = 600)
    public @Nullable String flowId;

    /** Of an arrival at a join: the arrival that went on in its place. */
    @Column(value = "JOINED_INTO_ID_", width = Column.ID)
    public @Nullable String joinedIntoId;

    /** The outcome that the token brought with it. Of the round that closed a vote: the vote's result. */
    @Column("OUTCOME_")
    public @Nullable String outcome;

    @Override
    public Table<HistoricActivityRow> table() {
        return TABLE;
    }
}
