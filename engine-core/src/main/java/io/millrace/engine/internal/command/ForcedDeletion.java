package io.millrace.engine.internal.command;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceOptimisticLockingException;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A deletion that no listener can prevent. A listener's exception is logged. If the transaction cannot commit because of
 * a listener, the deletion is retried in a new one without that listener.
 */
public final class ForcedDeletion {
    private static final Logger LOG = LoggerFactory.getLogger(ForcedDeletion.class);

    private final String commandName;
    private final boolean skipCustomListeners;
    private final Set<String> invokedListeners = new HashSet<>();
    private final Set<String> failedListeners = new HashSet<>();
    private final Set<String> excludedListeners = new HashSet<>();

    private ForcedDeletion(String commandName, boolean skipCustomListeners) {
        this.commandName = commandName;
        this.skipCustomListeners = skipCustomListeners;
    }

    public static void run(
            Commands commands, String commandName, boolean skipCustomListeners, Consumer<CommandContext> deletion) {
        new ForcedDeletion(commandName, skipCustomListeners).runWithRetries(commands, deletion);
    }

    private void runWithRetries(Commands commands, Consumer<CommandContext> deletion) {
        while (true) {
            try {
                commands.run(commandName, context -> {
                    context.agenda()
                            .setListenerPolicy((kind, description, invocation) ->
                                    invokeListener(context, kind, description.get(), invocation));
                    deletion.accept(context);
                });
                return;
            } catch (RuntimeException failure) {
                // A transaction of the application's cannot be restarted from here.
                if (commands.isInTransaction() || !excludeSuspectedListeners(failure)) {
                    throw failure;
                }
                LOG.warn("{} was rolled back, and is retried without {}", commandName, excludedListeners, failure);
            }
        }
    }

    private void invokeListener(
            CommandContext context, ListenerPolicy.Kind kind, String listener, Runnable invocation) {
        if ((skipCustomListeners && kind == ListenerPolicy.Kind.CUSTOM) || excludedListeners.contains(listener)) {
            return;
        }
        invokedListeners.add(listener);
        Throwable failure = null;
        try {
            invocation.run();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            failure = e;
            failedListeners.add(listener);
            LOG.warn("{} ignores the failure of {}", commandName, listener, e);
        }
        if (context.isRollbackOnly()) {
            // The failed call may have left any instance half changed, so the deletion must not continue.
            throw new RollbackOnlyException(listener, failure);
        }
    }

    /** Returns false if no further listener can have caused {@code failure}. */
    private boolean excludeSuspectedListeners(RuntimeException failure) {
        if (failure instanceof RollbackOnlyException rollbackOnly) {
            return excludedListeners.add(rollbackOnly.listener);
        }
        // For example, a framework's rollback-only flag or a value that cannot be stored, which show only at commit.
        return !isDatabaseFailure(failure)
                && (excludedListeners.addAll(failedListeners) || excludedListeners.addAll(invokedListeners));
    }

    private static boolean isDatabaseFailure(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof MillraceOptimisticLockingException || cause instanceof SQLException) {
                return true;
            }
        }
        return false;
    }

    private static final class RollbackOnlyException extends MillraceException {
        final String listener;

        RollbackOnlyException(String listener, @Nullable Throwable cause) {
            super(
                    "The transaction is rollback-only after " + listener
                            + ". Delete outside a transaction, or call deleteProcessInstance with skipCustomListeners",
                    cause);
            this.listener = listener;
        }
    }
}
