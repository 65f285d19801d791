package io.millrace.persistence.dialect;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

final class PostgresDialect implements Dialect {
    /** deadlock_detected, serialization_failure, lock_not_available, and query_canceled for a query timeout. */
    private static final Set<String> LOCK_FAILURES = Set.of("40P01", "40001", "55P03", "57014");

    @Override
    public String name() {
        return "postgres";
    }

    @Override
    public String productName() {
        return "PostgreSQL";
    }

    @Override
    public String oldestVersion() {
        return "13";
    }

    @Override
    public String urlPrefix() {
        return "jdbc:postgresql:";
    }

    @Override
    public Map<String, String> columnTypes() {
        return Map.of("instant", "timestamp(3) with time zone", "bytes", "bytea");
    }

    @Override
    public String definition(String ddl) {
        return ddl.replaceAll("varchar\\(\\d+\\)", "$0 collate \"C\"");
    }

    @Override
    public boolean hasPartialIndexes() {
        return true;
    }

    @Override
    public boolean pipelines() {
        return true;
    }

    /** The server opens a table and its indexes once for each statement. */
    @Override
    public int rowsPerInsert() {
        return 16;
    }

    /** The collation C converts only ASCII. It comes first, because a Turkish default collation converts I to ı. */
    @Override
    public String lower(String expression) {
        return "lower(lower(" + expression + " collate \"C\") collate \"default\")";
    }

    /** Setting lock_timeout would cost a round trip in every transaction; the driver's timer costs none. */
    @Override
    public Locking locking(Duration timeout) {
        return new Locking(" for update", Locking.wholeSeconds(timeout));
    }

    @Override
    public boolean isLockFailure(SQLException error) {
        return error.getSQLState() != null && LOCK_FAILURES.contains(error.getSQLState());
    }

    @Override
    public String exactNumber(String expression) {
        return "cast(" + expression + " as numeric)";
    }

    @Override
    public Optional<SchemaLock> schemaLock() {
        return Optional.of(new SchemaLock("select 1 from pg_advisory_xact_lock(hashtext('millrace.schema'))", null));
    }

    /** The states of class 57P say that the server is stopping or starting, or has ended the session. */
    @Override
    public boolean isDisconnection(SQLException error) {
        return Dialect.super.isDisconnection(error)
                || String.valueOf(error.getSQLState()).startsWith("57P");
    }

    @Override
    public Alterations alterations() {
        return new PostgresAlterations();
    }
}
