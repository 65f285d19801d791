package io.millrace.persistence.row;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An entry of a request's timeline. It is never updated. */
public final class ApprovalRow extends Row {
    public static final Table<ApprovalRow> TABLE =
            new Table<>("ACT_HI_APPROVAL", "timeline entry", ApprovalRow.class, ApprovalRow::new);

    /** The root of the call tree. */
    @Column(value = "PROC_INST_ID_", width = Column.ID)
    public @Nullable String processInstanceId;

    @Column("SEQ_")
    public long sequence;

    @Column("TIME_")
    public Instant time = Instant.EPOCH;

    @Column("ACTION_")
    public String action = "";

    @Column("USER_ID_")
    public @Nullable String userId;

    @Column("FOR_USER_ID_")
    public @Nullable String forUserId;

    @Column(value = "TASK_ID_", width = Column.ID)
    public @Nullable String taskId;

    /** Of a migration: the process instance. */
    @Column(value = "ACT_INST_ID_", width = Column.ID)
    public @Nullable String activityInstanceId;

    @Column("ACT_ID_")
    public @Nullable String nodeId;

    @Column("ACT_NAME_")
    public @Nullable String nodeName;

    @Column("TO_ACT_ID_")
    public @Nullable String toNodeId;

    @Column("TO_ACT_NAME_")
    public @Nullable String toNodeName;

    @Column("DETAIL_")
    public @Nullable String detail;

    /** A JSON array in UTF-8, since a countersign can name thousands. */
    @Column("TO_USER_IDS_")
    public byte @Nullable [] toUserIds;

    /** Of a migration: the nodes that it has mapped to other ids, as a JSON object in UTF-8. */
    @Column("MAPPING_")
    public byte @Nullable [] mapping;

    @Column(value = "COMMENT_", width = Column.TEXT)
    public @Nullable String comment;

    @Override
    public Table<ApprovalRow> table() {
        return TABLE;
    }
}
