package io.millrace.persistence.row;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A file or a link that belongs to a task or a process instance. */
public final class AttachmentRow extends RevisedRow {
    public static final Table<AttachmentRow> TABLE =
            new Table<>("ACT_HI_ATTACHMENT", "attachment", AttachmentRow.class, AttachmentRow::new);

    @Column("NAME_")
    public @Nullable String name;

    @Column(value = "DESCRIPTION_", width = Column.TEXT)
    public @Nullable String description;

    @Column("TYPE_")
    public @Nullable String type;

    @Column("USER_ID_")
    public @Nullable String userId;

    @Column(value = "TASK_ID_", width = Column.ID)
    public @Nullable String taskId;

    @Column(value = "PROC_INST_ID_", width = Column.ID)
    public @Nullable String processInstanceId;

    @Column(value = "URL_", width = Column.TEXT)
    public @Nullable String url;

    /** Its row in ACT_GE_BYTEARRAY. */
    @Column(value = "CONTENT_ID_", width = Column.ID)
    public @Nullable String contentId;

    @Column("TIME_")
    public @Nullable Instant time;

    /** Counts up through the history of a call tree, whatever the clock does. */
    @Column("SEQ_")
    public long sequence;

    @Override
    public Table<AttachmentRow> table() {
        return TABLE;
    }
}
