package io.millrace.persistence.dialect;

import static java.util.Objects.requireNonNullElse;

import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one kind of database can do, and how it spells it. The defaults are standard SQL and JDBC. */
public interface Dialect extends SchemaDialect {
    /** The name by which a configuration selects it, such as {@code h2}. */
    String name();

    /** What the driver reports as the database's product name. */
    String productName();

    String oldestVersion();

    String urlPrefix();

    /** Makes a select lock the rows that it returns, and give up after the timeout. */
    Locking locking(Duration timeout);

    /**
     * How a select is made to lock.
     *
     * @param before what to put before the select
     * @param after what to append to it
     * @param queryTimeoutSeconds for a database whose clause cannot bound the wait; otherwise 0
     */
    record Locking(String before, String after, int queryTimeoutSeconds) {
        public static final Locking NONE = new Locking("", 0);

        Locking(String clause, int queryTimeoutSeconds) {
            this("", clause, queryTimeoutSeconds);
        }

        public Sql around(Sql select) {
            return after.isEmpty() ? select : select.between(before, after);
        }

        /** Rounded up, and never the 0 that JDBC takes for no limit. */
        static int wholeSeconds(Duration timeout) {
            return (int) Math.max(
                    1, Math.min(Integer.MAX_VALUE, timeout.plusMillis(999).toSeconds()));
        }
    }

    /** Makes a select lock the rows that it returns, and pass over those that others have locked. */
    default Locking skippingLocked() {
        return new Locking(" for update skip locked", 0);
    }

    /** Whether, under REPEATABLE READ, a locking select returns a row that is newer than the snapshot, where others fail. */
    default boolean locksPastSnapshots() {
        return false;
    }

    /** Whether the error reports a deadlock, or a lock that was not granted in time. */
    boolean isLockFailure(SQLException error);

    /** Has a commit written out before it is acknowledged. */
    default Durability makeCommitsDurable(Connection connection) throws SQLException {
        return Durability.GIVEN;
    }

    /**
     * What it takes for a commit to last.
     *
     * @param afterCommit a statement to run after each commit, if one is needed
     * @param warning for the log, if commits could not be made durable
     * @param takingTurns null unless a commit is saved whole only while no other statement writes
     */
    record Durability(
            @Nullable String afterCommit,
            @Nullable String warning,
            @Nullable RowWait takingTurns) {
        static final Durability GIVEN = new Durability(null, null, null);
    }

    /** How long a connection's writes wait for a row that another holds. */
    @FunctionalInterface
    interface RowWait {
        /** Returns the former value. */
        int swap(Connection connection, int millis) throws SQLException;
    }

    /** Whether one prepared statement may hold several, which then go to the server in one round trip. */
    default boolean pipelines() {
        return false;
    }

    /** How many rows one insert should carry. With 1, each is an entry of a JDBC batch. */
    default int rowsPerInsert() {
        return 1;
    }

    /** Driver properties that a pool of our own should add to those in the URL. */
    default Map<String, String> driverProperties(String url) {
        return Map.of();
    }

    /** Whether the database vanishes with its last connection. */
    default boolean livesInConnections(String url) {
        return false;
    }

    /** A pool that has no connection to give reports a transient error without a state. */
    default boolean isDisconnection(SQLException error) {
        String state = error.getSQLState();
        return error instanceof SQLNonTransientConnectionException
                || (state == null ? error instanceof SQLTransientConnectionException : state.startsWith("08"));
    }

    /** Whether a foreign key makes the deletion of a row and an uncommitted reference to it wait for each other. */
    default boolean foreignKeysLock() {
        return true;
    }

    /** Whether a delete that scans its table waits for locked rows that it does not match. */
    default boolean deleteWaitsForOtherRows() {
        return false;
    }

    /** Whether a locking select locks all that its condition matches, and applies its limit only then. */
    default boolean locksBeforeLimiting() {
        return false;
    }

    default StorageException.Kind classify(SQLException error) {
        if (isLockFailure(error)) {
            return StorageException.Kind.CONFLICT;
        }
        if (isDisconnection(error)) {
            return StorageException.Kind.DISCONNECTED;
        }
        return switch (requireNonNullElse(error.getSQLState(), "")) {
            case "23505" -> StorageException.Kind.DUPLICATE_KEY;
            case "23503", "23506" -> StorageException.Kind.BROKEN_REFERENCE;
            default -> StorageException.Kind.OTHER;
        };
    }

    /** Whether its columns for instants have no zone, so that they can only be used {@link #atOffset}. */
    default boolean storesLocalTimes() {
        return false;
    }

    default Dialect atOffset(ZoneOffset offset) {
        return this;
    }

    default void bindNull(PreparedStatement statement, int index, int jdbcType) throws SQLException {
        statement.setNull(index, jdbcType);
    }

    default void bindInstant(PreparedStatement statement, int index, Instant value) throws SQLException {
        statement.setObject(index, value.atOffset(ZoneOffset.UTC));
    }

    default @Nullable Instant readInstant(ResultSet result, int index) throws SQLException {
        OffsetDateTime value = result.getObject(index, OffsetDateTime.class);
        return value == null ? null : value.toInstant();
    }

    default String orderBy(String expression, boolean descending, boolean nullsFirst) {
        return expression + (descending ? " desc" : " asc") + (nullsFirst ? " nulls first" : " nulls last");
    }

    /** Lower case, beyond ASCII too, and by the rules of no particular language. */
    default String lower(String expression) {
        return "lower(" + expression + ")";
    }

    /** Reads text as a decimal number, with all its digits. */
    default String exactNumber(String expression) {
        return "cast(" + expression + " as decfloat)";
    }

    default Sql page(int first, int size) {
        return Sql.of("offset ? rows fetch first ? rows only", first, size);
    }

    /** The limit of a subquery, as text: H2 reuses a subquery's result when only a parameter of its limit has changed. */
    default Sql limit(int rows) {
        return Sql.of("fetch first " + rows + " rows only");
    }

    /** A condition that the expression is one of the values, however many they are. */
    default Sql in(String expression, Collection<String> values) {
        int mostParameters = 32;
        int longestArray = 65_536;
        List<String> all = List.copyOf(values);
        if (!all.isEmpty() && all.size() <= mostParameters) {
            return Sql.in(expression, all);
        }
        List<Sql> parts = new ArrayList<>();
        for (int from = 0; from < all.size(); from += longestArray) {
            Object array =
                    all.subList(from, Math.min(all.size(), from + longestArray)).toArray(String[]::new);
            parts.add(Sql.of(expression + " = any(?)", array));
        }
        return Sql.anyOf(parts);
    }
}
