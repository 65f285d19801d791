package io.millrace.engine.internal.command;

import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.Directory;
import io.millrace.engine.command.CommandConfig;
import io.millrace.engine.runtime.ClockReader;
import io.millrace.engine.transaction.JdbcTransaction;
import io.millrace.persistence.session.Database;
import java.sql.Connection;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entrance to the chain. The name of a command is for logs. */
public final class Commands {
    private final Interceptor chain;
    private final TransactionInterceptor transactions;

    private final Extensions.Views views;
    private final Stopwatch stopwatch = new Stopwatch();
    private volatile boolean closed;

    public Commands(
            Database database,
            Supplier<String> ids,
            ClockReader clock,
            int nodeLimit,
            Audiences audiences,
            Function<CommandContext, Directory> directories,
            Extensions extensions) {
        transactions = new TransactionInterceptor(
                database,
                extensions.transactions(),
                session -> new CommandContext(session, ids, clock, nodeLimit, audiences, directories, stopwatch),
                new CommandExecutor());
        views = extensions.views();
        chain = new LogInterceptor(stopwatch.around(ApplicationInterceptors.around(transactions, extensions)));
    }

    public <T> T call(String name, Command<T> command) {
        if (closed) {
            throw new MillraceException("Cannot run " + name + ": the process engine is closed");
        }
        return chain.execute(name, command);
    }

    /** Runs a command of the application's. */
    public <T> T call(CommandConfig config, io.millrace.engine.command.Command<T> command) {
        return call(command.getClass().getName(), new ApplicationCommand<>(config, command, views));
    }

    /** For a command whose result may be absent. */
    public <T> @Nullable T find(String name, Function<CommandContext, Optional<T>> command) {
        return call(name, command::apply).orElse(null);
    }

    public void run(String name, Consumer<CommandContext> command) {
        call(name, context -> {
            command.accept(context);
            return true;
        });
    }

    public JdbcTransaction join(Connection connection) {
        return transactions.join(connection);
    }

    /** Whether a command on this thread would join a running transaction. */
    boolean isInTransaction() {
        return transactions.isInTransaction();
    }

    public Stopwatch stopwatch() {
        return stopwatch;
    }

    public void close() {
        closed = true;
    }
}
