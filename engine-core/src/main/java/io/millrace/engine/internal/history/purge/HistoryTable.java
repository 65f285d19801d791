package io.millrace.engine.internal.history.purge;

import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.ApprovalRow;
import io.millrace.persistence.row.AttachmentRow;
import io.millrace.persistence.row.CommentRow;
import io.millrace.persistence.row.CopyRow;
import io.millrace.persistence.row.HistoricActivityRow;
import io.millrace.persistence.row.HistoricDetailRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricLinkRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.HistoricVariableRow;
import io.millrace.persistence.row.ReplacedValueRow;
import io.millrace.persistence.row.UndoRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that holds history, with the columns by which a row belongs to an instance or a task, and owns a blob. */
public record HistoryTable(
        Table<?> table,
        @Nullable String instanceColumn,
        @Nullable String taskColumn,
        @Nullable String blobColumn) {
    /** Deleting, archiving and restoring all go by this list. Instances come first, as an archive has them. */
    public static final List<HistoryTable> ALL = List.of(
            new HistoryTable(HistoricInstanceRow.TABLE, "ID_", null, null),
            new HistoryTable(HistoricActivityRow.TABLE, "PROC_INST_ID_", null, null),
            new HistoryTable(HistoricTaskRow.TABLE, null, "ID_", null),
            new HistoryTable(HistoricLinkRow.TABLE, "PROC_INST_ID_", "TASK_ID_", null),
            new HistoryTable(HistoricVariableRow.TABLE, "PROC_INST_ID_", "TASK_ID_", "BYTEARRAY_ID_"),
            new HistoryTable(HistoricDetailRow.TABLE, "PROC_INST_ID_", "TASK_ID_", "BYTEARRAY_ID_"),
            new HistoryTable(ApprovalRow.TABLE, "PROC_INST_ID_", null, null),
            new HistoryTable(UndoRow.TABLE, "PROC_INST_ID_", null, null),
            new HistoryTable(ReplacedValueRow.TABLE, "PROC_INST_ID_", null, "BYTEARRAY_ID_"),
            new HistoryTable(CopyRow.TABLE, "PROC_INST_ID_", null, null),
            new HistoryTable(AttachmentRow.TABLE, "PROC_INST_ID_", "TASK_ID_", "CONTENT_ID_"),
            new HistoryTable(CommentRow.TABLE, "PROC_INST_ID_", "TASK_ID_", null),
            new HistoryTable(EventLogRow.TABLE, "PROC_INST_ID_", "TASK_ID_", null));
}
