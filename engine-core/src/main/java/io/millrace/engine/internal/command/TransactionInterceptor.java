package io.millrace.engine.internal.command;

import io.millrace.engine.MillraceException;
import io.millrace.engine.transaction.ExternalTransaction;
import io.millrace.engine.transaction.ExternalTransactions;
import io.millrace.engine.transaction.JdbcTransaction;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.Session;
import io.millrace.persistence.session.Snapshot;
import java.sql.Connection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives a command one connection and one unit of work. A call made from inside a command joins them. In a transaction of the application's, a command flushes where it would commit, and its after-commit work waits for the real commit.
 */
@SuppressWarnings("ThreadLocalUsage") // One for each engine: a call to another engine must not join.
final class TransactionInterceptor implements Interceptor {
    private record Running(CommandContext context, @Nullable ExternalTransaction external) {}

    private final ThreadLocal<@Nullable Running> current = new ThreadLocal<>();
    private final ThreadLocal<@Nullable JoinedTransaction> joined = new ThreadLocal<>();
    private final Map<ExternalTransaction, Optional<Snapshot>> snapshots = new ConcurrentHashMap<>();
    private final Database database;
    private final @Nullable ExternalTransactions framework;
    private final Function<Session, CommandContext> contexts;
    private final CommandExecutor executor;

    TransactionInterceptor(
            Database database,
            @Nullable ExternalTransactions framework,
            Function<Session, CommandContext> contexts,
            CommandExecutor executor) {
        this.database = database;
        this.framework = framework;
        this.contexts = contexts;
        this.executor = executor;
    }

    @Override
    public <T> T execute(String name, Command<T> command) {
        Running running = current.get();
        JoinedTransaction jdbc = joined.get();
        try {
            if (command.requiresNewTransaction()) {
                current.remove();
                joined.remove();
                return inNewTransaction(command);
            }
            ExternalTransaction external = jdbc != null || framework == null ? jdbc : framework.current();
            if (running != null && Objects.equals(running.external(), external)) {
                return running.context().executeNested(command);
            }
            return external != null ? within(external, command) : inNewTransaction(command);
        } catch (StorageException e) {
            throw StorageErrors.translate(e);
        } finally {
            if (running != null) {
                current.set(running);
            }
            if (jdbc != null) {
                joined.set(jdbc);
            }
        }
    }

    boolean isInTransaction() {
        return current.get() != null || joined.get() != null || (framework != null && framework.current() != null);
    }

    JdbcTransaction join(Connection connection) {
        if (framework != null || joined.get() != null || current.get() != null) {
            throw new MillraceException(
                    framework != null
                            ? "This engine has a transaction manager, whose transactions it joins by itself. Begin one there"
                            : "This thread is in a transaction already. End that one first");
        }
        JoinedTransaction transaction = new JoinedTransaction(connection, joined::remove);
        joined.set(transaction);
        return transaction;
    }

    private <T> T inNewTransaction(Command<T> command) {
        if (framework != null) {
            return framework.inNewTransaction(external -> within(external, command));
        }
        Session session = database.openSession();
        CommandContext context = contexts.apply(session);
        boolean committed = false;
        try (session) {
            T result = run(new Running(context, null), command);
            committed = true;
            return result;
        } finally {
            context.runFollowUps(committed);
        }
    }

    private <T> T within(ExternalTransaction external, Command<T> command) {
        return external.lendConnection(connection -> {
            Session session = database.openSession(connection, snapshotOf(external, connection));
            CommandContext context = contexts.apply(session);
            try (session) {
                T result = run(new Running(context, external), command);
                followUp(external, context, true);
                return result;
            } catch (RuntimeException | Error e) {
                followUp(external, context, false);
                // A call that was only refused, such as a second claim, leaves the application free to go on.
                if (context.work().changeCount() > 0 || session.hasFailed()) {
                    external.setRollbackOnly(e);
                }
                throw e;
            }
        });
    }

    private <T> T run(Running running, Command<T> command) {
        current.set(running);
        try {
            T result = executor.execute(running.context(), command);
            running.context().commit();
            return result;
        } finally {
            current.remove();
        }
    }

    private @Nullable Snapshot snapshotOf(ExternalTransaction external, Connection connection) {
        if (!database.dialect().locksPastSnapshots()) {
            return null;
        }
        Optional<Snapshot> snapshot = snapshots.get(external);
        if (snapshot == null) {
            snapshot = database.snapshotOf(connection);
            snapshots.put(external, snapshot);
            external.afterCompletion(committed -> snapshots.remove(external));
        }
        return snapshot.orElse(null);
    }

    private static void followUp(ExternalTransaction external, CommandContext context, boolean succeeded) {
        if (context.hasFollowUps()) {
            external.afterCompletion(committed -> context.runFollowUps(committed && succeeded));
        }
    }
}
