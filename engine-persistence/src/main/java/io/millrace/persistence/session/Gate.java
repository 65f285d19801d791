package io.millrace.persistence.session;

import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** What a session's locks, writes and commits pass on their way to the database. By default it holds nothing up. */
interface Gate {
    Gate OPEN = new Gate() {};

    interface Select<T> {
        List<T> run(Dialect.Locking how) throws SQLException;
    }

    /** Gives each statement's row count. */
    interface Sender {
        int[] run(List<Sql> statements) throws SQLException;
    }

    /** For what cannot meet a lock. */
    default <T> T pass(SqlWork<T> work) throws SQLException {
        return work.run();
    }

    /** Commits or rolls back. */
    default void end(SqlWork<?> ending) throws SQLException {
        ending.run();
    }

    default <T> List<T> lock(Dialect.Locking waiting, Select<T> select) throws SQLException {
        return select.run(waiting);
    }

    default int[] write(Connection connection, List<Sql> statements, Sender sender) throws SQLException {
        return sender.run(statements);
    }
}
