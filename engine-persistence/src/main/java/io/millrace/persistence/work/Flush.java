package io.millrace.persistence.work;

import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.session.Session;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns pending changes into statements: inserts, then updates, then deletes, each in batches by table. */
final class Flush {
    /** The same order in every transaction, so that two flushes do not deadlock over tables. */
    private static final Comparator<TableRows> TABLE_ORDER = Comparator.<TableRows, Table.Family>comparing(
                    rows -> rows.table.family())
            .thenComparing(rows -> rows.table.name());

    private record Write(Sql sql, @Nullable Row mustExist) {}

    private final List<Write> inserts = new ArrayList<>();
    private final Map<String, List<Write>> updatesByText = new LinkedHashMap<>();
    private final Deque<Write> deletes = new ArrayDeque<>();

    private final int rowsPerInsert;

    private Flush(int rowsPerInsert) {
        this.rowsPerInsert = rowsPerInsert;
    }

    static void run(Collection<TableRows> tables, Session session) {
        List<TableRows> ordered = new ArrayList<>(tables);
        Flush flush = new Flush(session.dialect().rowsPerInsert());
        ordered.sort(TABLE_ORDER);
        ordered.forEach(flush::collect);
        flush.write(session);
    }

    private void collect(TableRows rows) {
        Table<?> table = rows.table;
        // These run after the deletes of held rows, which would otherwise find their rows gone.
        rows.bulkDeletes.forEach(delete -> deletes.addFirst(new Write(delete, null)));
        List<@Nullable Object[]> newRows = new ArrayList<>();
        for (Tracked tracked : rows.pending) {
            if (tracked.deleted) {
                deletes.addFirst(checked(table.delete(tracked.row), tracked.row));
                continue;
            }
            @Nullable Object[] values = table.values(tracked.row);
            if (tracked.stored == null) {
                newRows.add(values);
            } else {
                update(tracked, values, table.changedColumns(tracked.stored, values));
            }
            tracked.stored = values;
            tracked.touched = false;
        }
        insert(table, newRows);
        rows.flushed();
    }

    private void insert(Table<?> table, List<@Nullable Object[]> newRows) {
        // A server bounds the size of one message, and the rows with byte arrays can each be near that.
        int step = rowsPerInsert > 1 && newRows.stream().anyMatch(Flush::hasBytes) ? 1 : rowsPerInsert;
        for (int from = 0; from < newRows.size(); from += step) {
            inserts.add(new Write(table.insertAll(newRows.subList(from, Math.min(newRows.size(), from + step))), null));
        }
    }

    private static boolean hasBytes(@Nullable Object[] values) {
        return Arrays.stream(values).anyMatch(byte[].class::isInstance);
    }

    private void update(Tracked tracked, @Nullable Object[] values, long changedColumns) {
        int increment = tracked.createdHere || tracked.revisionRaised ? 0 : 1;
        if (changedColumns == 0 && !(tracked.touched && increment > 0)) {
            return;
        }
        Row row = tracked.row;
        Sql update = row.table().update(row, values, changedColumns, increment);
        updatesByText.computeIfAbsent(update.text(), text -> new ArrayList<>()).add(checked(update, row));
        if (row instanceof RevisedRow revised) {
            revised.revision += increment;
            tracked.revisionRaised = true;
        }
    }

    private static Write checked(Sql sql, Row row) {
        return new Write(sql, row.table().checksRevision() ? row : null);
    }

    private void write(Session session) {
        List<Write> writes = new ArrayList<>(inserts);
        updatesByText.values().forEach(writes::addAll);
        writes.addAll(deletes);
        if (writes.isEmpty()) {
            return;
        }
        int[] counts = session.write(writes.stream().map(Write::sql).toList());
        for (int i = 0; i < counts.length; i++) {
            Row row = writes.get(i).mustExist();
            if (row != null && counts[i] == 0) {
                throw UnitOfWork.stale(row);
            }
            if (row != null && counts[i] == Statement.SUCCESS_NO_INFO) {
                throw new StorageException(
                        StorageException.Kind.OTHER,
                        "The JDBC driver does not tell which rows of a batch it found, so a lost race would go"
                                + " unnoticed. Turn off its bulk mode, such as useBulkStmts for MariaDB's");
            }
        }
    }
}
