package io.millrace.persistence.row;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A comment, or an event that the engine recorded about a task or a process instance. */
public final class CommentRow extends Row {
    public static final Table<CommentRow> TABLE =
            new Table<>("ACT_HI_COMMENT", "comment", CommentRow.class, CommentRow::new);

    public static final String COMMENT = "comment";
    public static final String EVENT = "event";
    public static final String PART_SEPARATOR = "_|_";

    @Column("TYPE_")
    public String type = COMMENT;

    @Column("ACTION_")
    public String action = "";

    @Column("USER_ID_")
    public @Nullable String userId;

    @Column(value = "TASK_ID_", width = Column.ID)
    public @Nullable String taskId;

    @Column(value = "PROC_INST_ID_", width = Column.ID)
    public @Nullable String processInstanceId;

    /** The beginning of a comment, or the parts of an event. */
    @Column(value = "MESSAGE_", width = Column.TEXT)
    public @Nullable String message;

    /** All of a comment, in UTF-8. */
    @Column("FULL_MSG_")
    public byte @Nullable [] fullMessage;

    @Column("TIME_")
    public Instant time = Instant.EPOCH;

    /** Counts up through the history of a call tree, whatever the clock does. */
    @Column("SEQ_")
    public long sequence;

    /** Only the message of a link has several parts. Others are users' text, whatever that contains. */
    public List<String> messageParts() {
        if (message == null) {
            return List.of();
        }
        int end = action.endsWith("Link") ? message.lastIndexOf(PART_SEPARATOR) : -1;
        return end < 0
                ? List.of(message)
                : List.of(message.substring(0, end), message.substring(end + PART_SEPARATOR.length()));
    }

    @Override
    public Table<CommentRow> table() {
        return TABLE;
    }
}
