package io.millrace.persistence.session;

import static java.util.Objects.requireNonNull;

import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.dialect.Dialect;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.ibatis.exceptions.PersistenceException;
import org.apache.ibatis.executor.BatchResult;
import org.apache.ibatis.executor.ErrorContext;
import org.apache.ibatis.executor.Executor;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.RowBounds;
import org.jspecify.annotations.Nullable;

/** One connection and its transaction. Closing it without a commit rolls back. It throws only StorageException. */
public final class Session implements AutoCloseable {
    /** The server prepares each pipeline anew. A longer one seldom comes again, and its batches are worth their trips. */
    private static final int LONGEST_PIPELINE = 32;

    private final Mappings mappings;
    private final Executor executor;
    private final SessionTransaction transaction;
    private final Dialect dialect;
    private final Dialect.Locking locking;
    private final Gate gate;
    private @Nullable StorageException failure;
    private boolean everySelectLocks;
    private boolean committing;
    private boolean committed;

    Session(Mappings mappings, SessionTransaction transaction, Dialect.Locking locking, Gate gate) {
        this.mappings = mappings;
        this.executor = mappings.newExecutor(transaction, ExecutorType.BATCH);
        this.transaction = transaction;
        this.dialect = mappings.dialect;
        this.locking = locking;
        this.gate = gate;
    }

    public Dialect dialect() {
        return dialect;
    }

    /** Null unless this is a transaction of the application's whose plain selects can be out of date. */
    public @Nullable Snapshot snapshot() {
        return transaction.snapshot();
    }

    /**
     * Notes that the snapshot is out of date, so that this transaction reads with locks from now on. Those cover the gaps between rows too, where neighbouring instances insert. Two such transactions could deadlock, so they take turns.
     */
    public void leaveSnapshot() {
        selectForUpdate(Sql.of("select NAME_ from ACT_GE_PROPERTY where NAME_ = ?", Snapshot.LOCK), RowReader.TEXT);
        requireNonNull(snapshot()).noteOutdated();
    }

    /** Whether a statement has failed, after which the transaction can only roll back. */
    public boolean hasFailed() {
        return failure != null;
    }

    public <T> List<T> select(Sql sql, RowReader<T> reader) {
        return everySelectLocks
                ? selectForUpdate(sql, reader)
                : translating(() -> query(sql, reader, Dialect.Locking.NONE));
    }

    /** On a database that locks past its snapshots, this session then reads the present. */
    public void lockEverySelect() {
        everySelectLocks = true;
    }

    /** Selects, and holds the rows against other writers until the transaction ends. */
    public <T> List<T> selectForUpdate(Sql sql, RowReader<T> reader) {
        return translating(() -> {
            transaction.begin();
            return gate.lock(locking, how -> query(sql, reader, how));
        });
    }

    /** Whether several statements can go in one round trip. */
    public boolean pipelines() {
        return mappings.pipelines;
    }

    /**
     * Runs the first select as {@link #selectForUpdate} does, and the others after it, in one round trip. Each is a
     * statement of its own, and so sees what was committed while the first one waited. Only for a session that pipelines.
     */
    public List<List<?>> selectBehindLock(List<Sql> selects, List<RowReader<?>> readers) {
        List<Sql> script = new ArrayList<>(selects);
        script.set(0, locking.around(selects.get(0)));
        return translating(() -> {
            transaction.begin();
            return results(new Call(Sql.script(script), readers, locking.queryTimeoutSeconds()));
        });
    }

    /**
     * Selects and holds those of the rows that no other transaction holds. It never waits. H2 and MySQL may also hold
     * rows that a limit cuts off, so keep the transaction short, or name the rows by id.
     */
    public <T> List<T> selectSkippingLocked(Sql sql, RowReader<T> reader) {
        return translating(() -> {
            transaction.begin();
            return gate.pass(() -> query(sql, reader, dialect.skippingLocked()));
        });
    }

    /** Begins the transaction now, for a select that takes a lock in a way of its own. */
    public void begin() {
        translating(() -> {
            transaction.begin();
            return true;
        });
    }

    /** Returns the number of rows that the statement changed. */
    public int write(Sql statement) {
        return write(List.of(statement))[0];
    }

    /** Runs the statements in order, in few round trips, and returns each one's row count. */
    public int[] write(List<Sql> statements) {
        return translating(() -> {
            transaction.begin();
            return gate.write(transaction.getConnection(), statements, this::send);
        });
    }

    private int[] send(List<Sql> statements) throws SQLException {
        return mappings.pipelines && statements.size() > 1 && statements.size() <= LONGEST_PIPELINE
                ? writePipelined(statements)
                : writeInBatches(statements);
    }

    private int[] writePipelined(List<Sql> statements) throws SQLException {
        List<Integer> counts = executor.query(
                mappings.pipeline, Call.write(Sql.script(statements)), RowBounds.DEFAULT, Executor.NO_RESULT_HANDLER);
        return counts.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Neighbours with the same text make one batch. */
    private int[] writeInBatches(List<Sql> statements) throws SQLException {
        for (Sql statement : statements) {
            executor.update(mappings.write, Call.write(statement));
        }
        int[] counts = new int[statements.size()];
        int filled = 0;
        for (BatchResult batch : executor.flushStatements()) {
            int[] batchCounts = batch.getUpdateCounts();
            System.arraycopy(batchCounts, 0, counts, filled, batchCounts.length);
            filled += batchCounts.length;
        }
        return counts;
    }

    /** SQL that is not the engine's. */
    @FunctionalInterface
    public interface ConnectionWork<T> {
        T run(Connection connection) throws SQLException;
    }

    /** Runs it in this transaction, which it must leave open. */
    public <T> T onConnection(ConnectionWork<T> work) {
        return translating(() -> {
            transaction.begin();
            return work.run(transaction.getConnection());
        });
    }

    /** Runs a statement of a schema script as it stands. An index that exists already is no failure. */
    public void define(String ddl) {
        translating(() -> {
            transaction.begin();
            try (Statement statement = transaction.getConnection().createStatement()) {
                return statement.execute(ddl);
            } catch (SQLException e) {
                if (dialect.isDuplicateIndex(e)) {
                    return false;
                }
                throw e;
            }
        });
    }

    /** The tables and views that have our schema and prefix: each one's type, by its plain name in upper case. */
    public Map<String, String> tables() {
        String schema = mappings.names.schema();
        String prefix = mappings.names.prefix().toUpperCase(Locale.ROOT);
        Sql inSchema = schema == null
                ? Sql.of("TABLE_SCHEMA = " + dialect.currentSchema())
                : Sql.of(dialect.lower("TABLE_SCHEMA") + " = " + dialect.lower("?"), schema);
        Map<String, String> types = new HashMap<>();
        for (Map.Entry<String, String> table : select(
                inSchema.between("select TABLE_NAME, TABLE_TYPE from INFORMATION_SCHEMA.TABLES where ", ""),
                (result, _) -> Map.entry(result.getString(1).toUpperCase(Locale.ROOT), result.getString(2)))) {
            if (table.getKey().startsWith(prefix)) {
                types.put(table.getKey().substring(prefix.length()), table.getValue());
            }
        }
        return types;
    }

    /** Refuses after any statement has failed, since PostgreSQL would then roll back in silence. */
    public void commit() {
        if (failure != null) {
            throw new StorageException(
                    failure.kind(), "Rolled back after an earlier failure: " + failure.getMessage(), failure);
        }
        committing = true;
        committed = translating(() -> {
            executor.commit(true);
            return true;
        });
    }

    /** Undoes a transaction in which a statement has failed, so that the database answers selects again. */
    public void abandon() {
        translating(() -> {
            executor.rollback(true);
            return true;
        });
    }

    @Override
    public void close() {
        executor.close(!committed);
    }

    @SuppressWarnings("unchecked") // The one result is of the one reader.
    private <T> List<T> query(Sql sql, RowReader<T> reader, Dialect.Locking how) throws SQLException {
        return (List<T>) results(new Call(how.around(sql), List.of(reader), how.queryTimeoutSeconds()))
                .get(0);
    }

    private List<List<?>> results(Call call) throws SQLException {
        return executor.query(mappings.select, call, RowBounds.DEFAULT, Executor.NO_RESULT_HANDLER);
    }

    private <T> T translating(SqlWork<T> work) {
        try {
            return work.run();
        } catch (SQLException | PersistenceException e) {
            failure = translate(e);
            throw failure;
        } finally {
            ErrorContext.instance().reset();
        }
    }

    private StorageException translate(Exception error) {
        SQLException reported = reportedBy(error);
        if (reported == null) {
            return new StorageException(
                    StorageException.Kind.OTHER, "A database call failed: " + error.getMessage(), error);
        }
        StorageException.Kind kind = dialect.classify(reported);
        String lead = kind == StorageException.Kind.DISCONNECTED ? outcomeOfDisconnection() : "The database reported: ";
        return new StorageException(kind, lead + reported.getMessage(), error);
    }

    static @Nullable SQLException reportedBy(Exception error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException reported) {
                // The error of a batch quotes the statement with its values; the one chained to it names the cause.
                return reported instanceof BatchUpdateException && reported.getNextException() != null
                        ? reported.getNextException()
                        : reported;
            }
        }
        return null;
    }

    private String outcomeOfDisconnection() {
        return committing
                ? "The connection to the database broke during the commit, so the call may or may not have taken effect. Look before you retry. The driver reported: "
                : "There is no connection to the database, so the call changed nothing. Retry when it is back, or when the pool has one free. The driver reported: ";
    }
}
