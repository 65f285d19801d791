package io.millrace.persistence.session;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A READ COMMITTED transaction that begins at its first lock or write. At that level earlier reads see the same either
 * way, and a command that only reads is spared the round trip of a commit.
 */
final class LazyTransaction implements SessionTransaction {
    private final DataSource dataSource;
    private final boolean readCommittedByDefault;
    private final @Nullable String afterCommit;
    private final Gate gate;
    private @Nullable Connection connection;
    private @Nullable Integer isolationToRestore;
    private boolean autoCommitToRestore;
    private boolean begun;

    LazyTransaction(DataSource dataSource, boolean readCommittedByDefault, @Nullable String afterCommit, Gate gate) {
        this.dataSource = dataSource;
        this.readCommittedByDefault = readCommittedByDefault;
        this.afterCommit = afterCommit;
        this.gate = gate;
    }

    @Override
    public Connection getConnection() throws SQLException {
        if (connection == null) {
            connection = dataSource.getConnection();
            if (!readCommittedByDefault) {
                isolationToRestore = connection.getTransactionIsolation();
                connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            }
            begun = !connection.getAutoCommit();
        }
        return connection;
    }

    @Override
    public void begin() throws SQLException {
        Connection open = getConnection();
        if (!begun) {
            open.setAutoCommit(false);
            autoCommitToRestore = true;
            begun = true;
        }
    }

    @Override
    public void commit() throws SQLException {
        if (connection != null && begun) {
            end(connection, true);
        }
    }

    @Override
    public void rollback() throws SQLException {
        if (connection != null && begun) {
            // Restoring auto-commit after a rollback that failed would commit what was meant to be undone.
            boolean restore = autoCommitToRestore;
            autoCommitToRestore = false;
            end(connection, false);
            autoCommitToRestore = restore;
        }
    }

    @Override
    public void close() throws SQLException {
        if (connection == null) {
            return;
        }
        try (Connection open = connection) {
            if (autoCommitToRestore) {
                open.setAutoCommit(true);
            }
            if (isolationToRestore != null) {
                open.setTransactionIsolation(isolationToRestore);
            }
        }
    }

    private void end(Connection open, boolean commits) throws SQLException {
        gate.end(() -> {
            if (commits) {
                commitDurably(open);
            } else {
                open.rollback();
            }
            return true;
        });
    }

    private void commitDurably(Connection open) throws SQLException {
        open.commit();
        if (afterCommit != null) {
            try (Statement statement = open.createStatement()) {
                statement.execute(afterCommit);
            }
        }
    }
}
