package io.millrace.persistence.session;

import io.millrace.persistence.StorageException;
import io.millrace.persistence.TableNames;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.dialect.Dialects;
import io.millrace.persistence.dialect.Product;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A data source and its dialect, from which sessions are opened. */
public final class Database {
    /**
     * Receives each database that is opened while it is bound. The test kit binds it around the start of an engine, to
     * inspect the tables before that engine changes them.
     */
    public static final ScopedValue<Consumer<Database>> OPEN_LISTENER = ScopedValue.newInstance();

    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    private final DataSource dataSource;
    private final TableNames names;
    private final Dialect.Locking locking;
    private final boolean readCommittedByDefault;
    private final Dialect.Durability durability;
    private final Gate gate;
    private volatile Mappings mappings;

    public Database(DataSource dataSource, @Nullable String dialectName, Duration lockTimeout) {
        this(dataSource, dialectName, lockTimeout, TableNames.PLAIN);
    }

    /** Connects once, to learn what the database is. The dialect's name is needed only for one that is not known. */
    public Database(DataSource dataSource, @Nullable String dialectName, Duration lockTimeout, TableNames names) {
        this.dataSource = dataSource;
        this.names = names;
        Dialect dialect;
        try (Connection connection = dataSource.getConnection()) {
            dialect = Dialects.detect(Product.of(connection.getMetaData()), dialectName);
            readCommittedByDefault = connection.getTransactionIsolation() == Connection.TRANSACTION_READ_COMMITTED;
            durability = dialect.makeCommitsDurable(connection);
        } catch (SQLException e) {
            throw new StorageException(
                    StorageException.Kind.OTHER,
                    "Cannot connect to the database: " + e.getMessage() + ". Check its URL, user and password",
                    e);
        }
        if (durability.warning() != null) {
            LOG.warn(durability.warning());
        }
        locking = dialect.locking(lockTimeout);
        gate = durability.takingTurns() == null
                ? Gate.OPEN
                : new Turnstile(dialect, durability.takingTurns(), lockTimeout);
        mappings = new Mappings(dialect, names, true);
        if (OPEN_LISTENER.isBound()) {
            OPEN_LISTENER.get().accept(this);
        }
    }

    public Dialect dialect() {
        return mappings.dialect;
    }

    public TableNames names() {
        return names;
    }

    /** For the schema check, which is the first to learn at what offset this database keeps its times. */
    public void useTimeOffset(ZoneOffset offset) {
        mappings = new Mappings(dialect().atOffset(offset), names, mappings.pipelines);
    }

    /** For a pool or proxy that refuses several statements in one. */
    public void stopPipelining() {
        mappings = new Mappings(dialect(), names, false);
    }

    /** The session takes its connection at its first statement. */
    public Session openSession() {
        return new Session(
                mappings,
                new LazyTransaction(dataSource, readCommittedByDefault, durability.afterCommit(), gate),
                locking,
                gate);
    }

    /** A session in the application's transaction. It neither commits, rolls back nor closes the connection. */
    public Session openSession(Connection connection, @Nullable Snapshot snapshot) {
        return new Session(mappings, new BorrowedTransaction(connection, snapshot), locking, Gate.OPEN);
    }

    /** To be asked once for each transaction of the application's, if the dialect locks past snapshots. */
    public Optional<Snapshot> snapshotOf(Connection connection) {
        try {
            return connection.getTransactionIsolation() == Connection.TRANSACTION_REPEATABLE_READ
                    ? Optional.of(new Snapshot())
                    : Optional.empty();
        } catch (SQLException e) {
            throw new StorageException(
                    StorageException.Kind.OTHER, "Cannot use the transaction's connection: " + e.getMessage(), e);
        }
    }
}
