package io.millrace.persistence.work;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.mapping.Relation;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import io.millrace.persistence.session.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one transaction works on. Each is held once, and a change reaches the database at the next flush, so a
 * row that is created and deleted in between never does. Call {@link #edit} for a row that you change: a flush looks at
 * no other, which keeps its cost to what has changed.
 */
public final class UnitOfWork {
    private final Session session;
    private final @Nullable Snapshot snapshot;
    private final Map<Table<?>, TableRows> tables = new HashMap<>();
    private long changes;
    private @Nullable StorageException failedFlush;

    public UnitOfWork(Session session) {
        this(session, session.snapshot());
    }

    private UnitOfWork(Session session, @Nullable Snapshot snapshot) {
        this.session = session;
        this.snapshot = snapshot;
    }

    /** One whose reads never lock. */
    public static UnitOfWork forReading(Session session) {
        return new UnitOfWork(session, null);
    }

    /** Whether a plain select can miss what others have committed. */
    public boolean readsFromSnapshot() {
        return snapshot != null;
    }

    public boolean hasOutdatedSnapshot() {
        return snapshot != null && snapshot.isOutdated();
    }

    /** For the rare command that depends on more than one instance: from here on, each of its selects locks. */
    public void readAllPastSnapshot() {
        if (snapshot != null) {
            session.lockEverySelect();
        }
    }

    public <R extends Row> @Nullable R find(Table<R> table, String id) {
        Tracked known = rowsOf(table).get(id);
        if (known != null) {
            return known.deleted ? null : table.cast(known.row);
        }
        return first(load(table, table.selectById(id)));
    }

    /** The row if it is held already. The database is not asked. */
    public <R extends Row> @Nullable R findHeld(Table<R> table, String id) {
        Tracked known = rowsOf(table).get(id);
        return known == null || known.deleted ? null : table.cast(known.row);
    }

    /** Runs a select. Rows that are held already stand in for their stored state; unflushed new ones are not found. */
    public <R extends Row> List<R> load(Table<R> table, Sql select) {
        // Definitions are shared by all instances, so locking them would make all wait for each other.
        boolean outdated = hasOutdatedSnapshot() && table.family() != Table.Family.REPOSITORY;
        return hold(table, outdated ? session.selectForUpdate(select, table) : session.select(select, table));
    }

    /** Locks at most one row until the transaction ends. It must not have been loaded before without the lock. */
    public <R extends Row> @Nullable R lock(Table<R> table, Sql select) {
        List<R> locked = session.selectForUpdate(select, table);
        if (snapshot != null
                && !snapshot.isOutdated()
                && first(locked) instanceof RevisedRow current
                && !(first(session.select(table.selectById(current.id), table)) instanceof RevisedRow seen
                        && seen.revision == current.revision)) {
            session.leaveSnapshot();
        }
        return first(hold(table, locked));
    }

    /** The same, and holds the further rows too if they can be read in the same round trip. */
    public <R extends Row> @Nullable R lock(Table<R> table, Sql select, List<Lookahead> further) {
        if (further.isEmpty() || !session.pipelines() || snapshot != null) {
            return lock(table, select);
        }
        List<Sql> selects = new ArrayList<>(List.of(select));
        List<RowReader<?>> readers = new ArrayList<>(List.of(table));
        for (Lookahead each : further) {
            selects.add(each.select());
            readers.add(each.table());
        }
        List<List<?>> results = session.selectBehindLock(selects, readers);
        R locked = first(hold(table, results.get(0)));
        for (int i = 0; locked != null && i < further.size(); i++) {
            holdAhead(further.get(i), results.get(i + 1));
        }
        return locked;
    }

    /** Selects one text from a row that may be newer than the snapshot, and locks that row. */
    public @Nullable String lockText(Sql select) {
        return first(session.selectForUpdate(select, RowReader.TEXT));
    }

    /** All the rows that belong to the owner, unflushed changes included. The database is asked at most once. */
    public <R extends Row> List<R> children(Relation<R> relation, Row owner) {
        if (!isCreatedHere(owner) && rowsOf(relation.table()).startLoading(relation, owner.id)) {
            load(relation.table(), relation.select(owner.id));
        }
        return heldChildren(relation, owner);
    }

    public <R extends Row> List<R> heldChildren(Relation<R> relation, Row owner) {
        List<R> children = new ArrayList<>();
        for (Row row : rowsOf(relation.table()).ownedBy(relation, owner.id)) {
            children.add(relation.table().cast(row));
        }
        return children;
    }

    /**
     * Treats a row as if it had just been loaded, and returns it ready to edit, or the one that is held with its id.
     * Only columns changed from here on are written, so the caller need know no others. This is how history is
     * updated without being read.
     */
    public <R extends Row> R assume(Table<R> table, R row) {
        return edit(requireNonNullElse(first(hold(table, List.of(row))), row));
    }

    public <R extends Row> R insert(R row) {
        TableRows rows = rowsOf(row.table());
        Tracked namesake = rows.get(row.id);
        if (namesake != null && !namesake.deleted) {
            throw new StorageException(
                    StorageException.Kind.DUPLICATE_KEY,
                    "The " + row.table().subject() + " '" + row.id + "' exists already");
        }
        if (rows.awaitsDeletion(row.id)) {
            flush(); // A flush deletes last, which would be too late for this id.
        }
        Tracked tracked = rows.add(row);
        tracked.createdHere = true;
        rows.pending.add(tracked);
        changes++;
        return row;
    }

    /** Announces a change to a row that is held. Changes to a row that has been deleted go nowhere. */
    public <R extends Row> R edit(R row) {
        TableRows rows = rowsOf(row.table());
        Tracked tracked = rows.get(row.id);
        if (tracked != null && !tracked.deleted) {
            rows.pending.add(tracked);
            changes++;
        }
        return row;
    }

    /** Edits a column that a {@link Relation} is declared on. */
    public void changeOwner(Row row, Runnable change) {
        TableRows rows = rowsOf(row.table());
        rows.unindex(row);
        change.run();
        rows.index(edit(row));
    }

    /** Has the row's revision raised by this transaction, whether or not a column changes. */
    public void touch(RevisedRow row) {
        Tracked tracked = tracked(row);
        tracked.touched = true;
        rowsOf(row.table()).pending.add(tracked);
    }

    public void delete(Row row) {
        TableRows rows = rowsOf(row.table());
        Tracked tracked = tracked(row);
        changes++;
        if (tracked.stored == null) {
            rows.forget(tracked);
        } else {
            tracked.deleted = true;
            rows.unindex(row);
            rows.pending.add(tracked);
        }
    }

    /** Deletes a row whatever its revision, without reading it. The caller must hold the lock of its owner. */
    public void deleteById(Table<?> table, String id) {
        Row held = findHeld(table, id);
        if (held != null) {
            delete(held);
        } else {
            rowsOf(table).deleteUnread(id);
            changes++;
        }
    }

    /** Deletes, without reading them, the rows of an owner that is itself about to be deleted. */
    public void deleteChildren(Relation<?> relation, Row owner) {
        // Under REPEATABLE READ a delete by owner would lock the gap in which other instances insert.
        (snapshot != null ? children(relation, owner) : heldChildren(relation, owner)).forEach(this::delete);
        if (!isCreatedHere(owner) && rowsOf(relation.table()).startLoading(relation, owner.id)) {
            rowsOf(relation.table()).deleteUnread(relation, owner.id);
            changes++;
        }
    }

    /** Runs a statement now, after all pending changes, and returns its row count. Held rows do not notice it. */
    public int execute(Sql statement) {
        flush();
        changes++;
        return session.write(statement);
    }

    /** The same for many statements, in batches. */
    public void execute(List<Sql> statements) {
        flush();
        changes++;
        session.write(statements);
    }

    /**
     * Deletes the rows that match {@code condition} now, and waits for the lock of no other row. InnoDB locks each row
     * that a delete reads, and may scan the table for any condition but one primary key. So there the keys are selected
     * first, and deleted in one order.
     */
    public void deleteWhere(Table<?> table, Sql condition) {
        String from = " from " + table.name() + " where ";
        if (!session.dialect().deleteWaitsForOtherRows()) {
            execute(condition.between("delete" + from, ""));
            return;
        }
        flush();
        String keyColumn = table.columns().getFirst().name();
        List<String> ids = session.select(condition.between("select " + keyColumn + from, ""), RowReader.TEXT);
        if (!ids.isEmpty()) {
            execute(ids.stream().sorted().map(table::deleteById).toList());
        }
    }

    public boolean isCreatedHere(Row row) {
        Tracked tracked = rowsOf(row.table()).get(row.id);
        return tracked != null && tracked.createdHere;
    }

    /** Counts a change that is made past the unit of work. */
    public void noteChange() {
        changes++;
    }

    /** Grows with every change, so that a caller can tell whether some piece of work made one. */
    public long changeCount() {
        return changes;
    }

    /** After a flush has failed, so does every later one: the rows no longer tell what the database has. */
    public void flush() {
        if (failedFlush != null) {
            throw failedFlush;
        }
        try {
            Flush.run(tables.values(), session);
        } catch (StorageException e) {
            failedFlush = e;
            throw e;
        }
    }

    public void commit() {
        flush();
        assert unannouncedChanges().isEmpty() : "Changed without edit(): " + unannouncedChanges();
        session.commit();
    }

    public static StorageException stale(Row row) {
        return new StorageException(
                StorageException.Kind.CONFLICT,
                "The " + row.table().subject() + " '" + row.id
                        + "' was changed by another transaction. Read it again and retry");
    }

    private List<String> unannouncedChanges() {
        return tables.values().stream()
                .flatMap(rows -> rows.all().stream())
                .filter(each -> each.stored != null
                        && each.row
                                        .table()
                                        .changedColumns(
                                                each.stored, each.row.table().values(each.row))
                                != 0)
                .map(each -> each.row.table() + " " + each.row.id)
                .toList();
    }

    private void holdAhead(Lookahead lookahead, List<?> loaded) {
        Relation<?> whole = lookahead.whole();
        if (whole != null) {
            for (Object row : loaded) {
                rowsOf(whole.table()).startLoading(whole, requireNonNull(whole.ownerOf((Row) row)));
            }
        }
        hold(lookahead.table(), loaded);
    }

    private <R extends Row> List<R> hold(Table<R> table, List<?> loaded) {
        TableRows rows = rowsOf(table);
        List<R> held = new ArrayList<>(loaded.size());
        for (Object each : loaded) {
            Row row = (Row) each;
            Tracked tracked = rows.get(row.id);
            if (tracked == null) {
                if (rows.isDeletedUnread(row)) {
                    continue;
                }
                tracked = rows.add(row);
                tracked.stored = table.values(row);
            }
            if (!tracked.deleted) {
                held.add(table.cast(tracked.row));
            }
        }
        return held;
    }

    private Tracked tracked(Row row) {
        return requireNonNull(rowsOf(row.table()).get(row.id), "The row is not held");
    }

    private TableRows rowsOf(Table<?> table) {
        return tables.computeIfAbsent(table, TableRows::new);
    }

    private static <R> @Nullable R first(List<R> rows) {
        return rows.isEmpty() ? null : rows.get(0);
    }
}
