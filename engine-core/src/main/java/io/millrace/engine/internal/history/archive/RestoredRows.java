package io.millrace.engine.internal.history.archive;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.history.purge.EventLogRow;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.HistoricInstanceRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Inserts what a file holds and history lacks, a few megabytes at a time. */
final class RestoredRows implements ArchiveReader.Visitor {
    private static final long BYTES_AT_ONCE = 4 << 20;
    private static final int BYTES_FOR_A_COLUMN = 32;

    private final CommandContext context;
    private final Map<Table<?>, List<Row>> pending = new LinkedHashMap<>();
    private final Set<String> pendingTops = new HashSet<>();
    private long pendingBytes;
    private long instances;
    private long nextDbId;

    RestoredRows(CommandContext context) {
        this.context = context;
    }

    long instances() {
        return instances;
    }

    long nextDbId() {
        return nextDbId;
    }

    @Override
    public void header(long nextDbId) {
        this.nextDbId = Math.max(this.nextDbId, nextDbId);
    }

    @Override
    public boolean tree(HistoricInstanceRow top) {
        if (!pendingTops.add(top.id)) {
            flush();
        }
        HistoricInstanceRow present = context.scratchWork().find(HistoricInstanceRow.TABLE, top.id);
        if (present == null) {
            row(top);
            return true;
        }
        if (!present.definitionId.equals(top.definitionId) || !present.startTime.equals(top.startTime)) {
            throw new StorageException(
                    StorageException.Kind.DUPLICATE_KEY,
                    "History has another process instance with the id '" + top.id + "'");
        }
        return false;
    }

    @Override
    public void row(Row row) {
        instances += row instanceof HistoricInstanceRow ? 1 : 0;
        pending.computeIfAbsent(row.table(), _ -> new ArrayList<>()).add(row);
        pendingBytes += sizeOf(row);
        if (pendingBytes >= BYTES_AT_ONCE) {
            flush();
        }
    }

    /** Past the unit of work, which would hold every blob until the commit. */
    void flush() {
        pending.forEach((table, rows) -> context.work()
                .execute(
                        table == EventLogRow.TABLE
                                ? LogNumbers.inserts(context, rows)
                                : rows.stream()
                                        .map(row -> table.insert(table.values(row)))
                                        .toList()));
        pending.clear();
        pendingTops.clear();
        pendingBytes = 0;
    }

    private static long sizeOf(Row row) {
        long size = 0;
        for (Object value : row.table().values(row)) {
            size += BYTES_FOR_A_COLUMN;
            if (value instanceof byte[] bytes) {
                size += bytes.length;
            } else if (value instanceof String text) {
                size += text.length();
            }
        }
        return size;
    }
}
