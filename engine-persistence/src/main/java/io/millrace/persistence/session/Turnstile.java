package io.millrace.persistence.session;

import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.ibatis.exceptions.PersistenceException;
import org.jspecify.annotations.Nullable;

/**
 * Lets one statement at a time change a database. H2 saves its file table by table at each commit, while other connections
 * go on writing, so a kill could otherwise leave half of their work. Transactions still overlap: only their statements
 * take turns. None may wait for a row during its turn, since the row's holder needs a turn to commit.
 */
final class Turnstile implements Gate {
    /** One for the JVM, since two engines may share a file. */
    private static final ReentrantLock TURN = new ReentrantLock();

    private static final Condition TRANSACTION_ENDED = TURN.newCondition();

    /** For the transactions that end without a turn, as the application's own do. */
    private static final long LOOK_AGAIN_MILLIS = 20;

    private final Dialect dialect;
    private final Dialect.RowWait rowWait;
    private final Duration lockTimeout;

    /** Gives null if it has met a row that another transaction holds. The last one throws the database's error instead. */
    private interface Attempt<T> {
        @Nullable
        T run(boolean isLast) throws SQLException;
    }

    Turnstile(Dialect dialect, Dialect.RowWait rowWait, Duration lockTimeout) {
        this.dialect = dialect;
        this.rowWait = rowWait;
        this.lockTimeout = lockTimeout;
    }

    @Override
    public <T> T pass(SqlWork<T> work) throws SQLException {
        return untilGranted(isLast -> work.run());
    }

    @Override
    public void end(SqlWork<?> ending) throws SQLException {
        pass(() -> {
            TRANSACTION_ENDED.signalAll();
            return ending.run();
        });
    }

    /** Skips the rows that are locked and sees whether any were, since H2 would write each refusal to its trace file. */
    @Override
    public <T> List<T> lock(Dialect.Locking waiting, Select<T> select) throws SQLException {
        return untilGranted(isLast -> {
            List<T> locked = select.run(isLast ? dialect.locking(Duration.ZERO) : dialect.skippingLocked());
            return isLast || locked.size() >= select.run(Dialect.Locking.NONE).size() ? locked : null;
        });
    }

    /** Each statement is tried by itself, since a batch that has failed cannot be taken up again. */
    @Override
    public int[] write(Connection connection, List<Sql> statements, Sender sender) throws SQLException {
        int[] counts = new int[statements.size()];
        int usualWait = rowWait.swap(connection, 1);
        try {
            for (int i = 0; i < counts.length; i++) {
                Sql statement = statements.get(i);
                counts[i] = untilGranted(isLast -> tryWrite(statement, sender, isLast));
            }
        } finally {
            rowWait.swap(connection, usualWait);
        }
        return counts;
    }

    private @Nullable Integer tryWrite(Sql statement, Sender sender, boolean isLast) throws SQLException {
        try {
            return sender.run(List.of(statement))[0];
        } catch (PersistenceException e) {
            SQLException reported = Session.reportedBy(e);
            // The states of class 40 say that the whole transaction has been rolled back.
            if (isLast
                    || reported == null
                    || !dialect.isLockFailure(reported)
                    || String.valueOf(reported.getSQLState()).startsWith("40")) {
                throw e;
            }
            return null;
        }
    }

    private <T> T untilGranted(Attempt<T> attempt) throws SQLException {
        long start = System.nanoTime();
        TURN.lock();
        try {
            T result = attempt.run(false);
            while (result == null) {
                TRANSACTION_ENDED.await(LOOK_AGAIN_MILLIS, TimeUnit.MILLISECONDS);
                result = attempt.run(Duration.ofNanos(System.nanoTime() - start).compareTo(lockTimeout) > 0);
            }
            return result;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLException("The wait for a lock was interrupted", e);
        } finally {
            TURN.unlock();
        }
    }
}
