package io.millrace.test;

import static java.util.Objects.requireNonNull;

import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.schema.Schema;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A database that the kit has not created, so that applications and other test runs can use it too. A test acquires a
 * {@link Lease} only on empty tables. All that they contain when it ends was therefore written during the test.
 */
final class SharedDatabase {
    private static final String LEASE_PROPERTY = "test.lease";
    private static final String DELETE_LEFTOVERS_PROPERTY = "millrace.test.deleteLeftovers";
    private static final Duration LEASE_TIMEOUT = Duration.ofMinutes(5);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

    private final Database database;
    private final Schema schema;
    private DataTables tables = new DataTables(List.of());
    private long nextIdBlockBeforeStart = Lease.UNKNOWN_ID_BLOCK;
    private long idBlock = Lease.UNKNOWN_ID_BLOCK;
    private @Nullable Lease lease;

    SharedDatabase(Database database) {
        this.database = database;
        this.schema = new Schema(database);
    }

    /** Acquires the lease for the start of an engine, which may upgrade the schema, run jobs or deploy. */
    void beforeEngineStart(boolean mayCreateSchema) {
        if (!hasPropertyTable()) {
            if (!mayCreateSchema) {
                return; // The engine reports the missing schema.
            }
            schema.update();
        }
        loadTables();
        acquire();
        nextIdBlockBeforeStart = readNextIdBlock();
    }

    void afterEngineStart() {
        loadTables();
        // Otherwise a second engine has reserved a block meanwhile, and either could be this one's.
        if (readNextIdBlock() == nextIdBlockBeforeStart + 1) {
            idBlock = nextIdBlockBeforeStart;
        }
    }

    /**
     * Waits while a test of another run has the lease.
     *
     * @throws IllegalStateException if the tables contain data that no test is known to have written
     */
    void acquire() {
        Lease candidate = Lease.create(idBlock);
        try {
            Lease previous = null;
            while (!tryAcquire(candidate, previous)) {
                previous = waitUntilAvailable();
            }
            lease = candidate;
        } catch (RuntimeException | Error e) {
            candidate.deactivate();
            throw e;
        }
    }

    /** Runs {@code deleteData} first, unless the lease has timed out and the data is now another test's. */
    void release(Runnable deleteData) {
        Lease current = requireNonNull(lease);
        try {
            if (current.equals(readLease())) {
                deleteData.run();
                try (Session session = database.openSession()) {
                    deleteLease(session, current);
                    session.commit();
                }
            }
        } finally {
            abandon();
        }
    }

    /** Leaves the row of the lease, if there is one, for the next test to take over. */
    void abandon() {
        if (lease != null) {
            lease.deactivate();
            lease = null;
        }
    }

    /** Returns false if the stored lease is not {@code abandoned}, where null stands for none. */
    private boolean tryAcquire(Lease candidate, @Nullable Lease abandoned) {
        try (Session session = database.openSession()) {
            if (abandoned != null && !deleteLease(session, abandoned)) {
                return false;
            }
            if (!insertLease(session, candidate)) {
                return false;
            }
            if (abandoned == null) {
                requireEmptyTables(session);
            } else {
                deleteLeftovers(session, abandoned);
            }
            session.commit();
            return true;
        }
    }

    /** Returns the lease that its owner has abandoned, or null once there is none. */
    private @Nullable Lease waitUntilAvailable() {
        Lease observed = null;
        long observedAt = System.nanoTime();
        for (Lease stored = readLease(); stored != null; stored = readLease()) {
            if (!Objects.equals(stored, observed)) {
                observed = stored;
                observedAt = System.nanoTime();
            }
            if (stored.hasOwnerEnded() || System.nanoTime() - observedAt > LEASE_TIMEOUT.toNanos()) {
                return stored;
            }
            try {
                Thread.sleep(POLL_INTERVAL);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(
                        "Interrupted while waiting for the database, which a test of process " + stored.pid() + " on "
                                + stored.host() + " is using",
                        e);
            }
        }
        return null;
    }

    private void requireEmptyTables(Session session) {
        List<String> nonEmpty = tables.findNonEmpty(session);
        if (!nonEmpty.isEmpty()) {
            throw new IllegalStateException("The test kit empties the engine's tables after each test, but " + nonEmpty
                    + " contain data that it did not create. Nothing was deleted. Set millrace.test.jdbcUrl, or the"
                    + " DataSource of the EngineConfigurer, to an empty database that only tests use");
        }
    }

    private void deleteLeftovers(Session session, Lease abandoned) {
        if (Boolean.getBoolean(DELETE_LEFTOVERS_PROPERTY)) {
            tables.deleteAllRows(session);
            return;
        }
        List<String> unattributed = tables.findWithRowOutside(session, abandoned.idBlock());
        if (!unattributed.isEmpty()) {
            throw new IllegalStateException("A test of process " + abandoned.pid() + " on " + abandoned.host()
                    + " did not finish, and " + unattributed + " contain data that the test kit cannot attribute to it."
                    + " Nothing was deleted. If the engine's tables contain only test data, run once with -D"
                    + DELETE_LEFTOVERS_PROPERTY + "=true to empty them");
        }
        tables.deleteRowsOf(session, abandoned.idBlock());
    }

    private static boolean insertLease(Session session, Lease candidate) {
        try {
            session.write(Sql.of(
                    "insert into ACT_GE_PROPERTY (NAME_, VALUE_, REV_) values (?, ?, 1)",
                    LEASE_PROPERTY,
                    candidate.toText()));
            return true;
        } catch (StorageException e) {
            if (e.kind() == StorageException.Kind.DUPLICATE_KEY || e.kind() == StorageException.Kind.CONFLICT) {
                return false;
            }
            throw e;
        }
    }

    private static boolean deleteLease(Session session, Lease stored) {
        Sql delete =
                Sql.of("delete from ACT_GE_PROPERTY where NAME_ = ? and VALUE_ = ?", LEASE_PROPERTY, stored.toText());
        return session.write(delete) > 0;
    }

    private @Nullable Lease readLease() {
        String text = readProperty(LEASE_PROPERTY);
        return text == null ? null : Lease.parse(text);
    }

    private long readNextIdBlock() {
        String text = readProperty(PropertyRow.NEXT_ID);
        return text == null ? Lease.UNKNOWN_ID_BLOCK : Long.parseLong(text);
    }

    private @Nullable String readProperty(String name) {
        try (Session session = database.openSession()) {
            List<String> values =
                    session.select(Sql.of("select VALUE_ from ACT_GE_PROPERTY where NAME_ = ?", name), RowReader.TEXT);
            return values.isEmpty() ? null : values.getFirst();
        }
    }

    private boolean hasPropertyTable() {
        try (Session session = database.openSession()) {
            return session.tables().containsKey(PropertyRow.TABLE.name());
        }
    }

    private void loadTables() {
        try (Session session = database.openSession()) {
            tables = DataTables.of(schema, session);
        }
    }
}
