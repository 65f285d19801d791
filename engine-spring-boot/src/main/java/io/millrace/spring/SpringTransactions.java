package io.millrace.spring;

import static org.springframework.transaction.support.TransactionSynchronizationManager.bindResource;
import static org.springframework.transaction.support.TransactionSynchronizationManager.getResource;
import static org.springframework.transaction.support.TransactionSynchronizationManager.isActualTransactionActive;
import static org.springframework.transaction.support.TransactionSynchronizationManager.isSynchronizationActive;
import static org.springframework.transaction.support.TransactionSynchronizationManager.registerSynchronization;
import static org.springframework.transaction.support.TransactionSynchronizationManager.unbindResource;

import io.millrace.engine.MillraceException;
import io.millrace.engine.transaction.ExternalTransaction;
import io.millrace.engine.transaction.ExternalTransactions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.ConfigurableTransactionManager;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.transaction.support.DefaultTransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds and begins the transactions of one Spring transaction manager. */
final class SpringTransactions implements ExternalTransactions, TransactionExecutionListener {
    /** Ours is bound beside Spring's connection holder, so that it is found exactly while that is not suspended. */
    private record Key(SpringTransactions engine, Object connectionHolder) {}

    private final DataSource dataSource;
    private final PlatformTransactionManager manager;
    private final TransactionTemplate inNew;
    private final TransactionTemplate inCurrent;
    private final TransactionTemplate inNone;

    SpringTransactions(DataSource dataSource, PlatformTransactionManager manager) {
        this.dataSource = dataSource;
        this.manager = manager;
        this.inNew = template(manager, TransactionDefinition.PROPAGATION_REQUIRES_NEW);
        this.inCurrent = template(manager, TransactionDefinition.PROPAGATION_MANDATORY);
        this.inNone = template(manager, TransactionDefinition.PROPAGATION_NOT_SUPPORTED);
        inNew.setName("millrace");
        // Naming a level costs each transaction a round trip.
        if (defaultIsolation(dataSource) != Connection.TRANSACTION_READ_COMMITTED) {
            inNew.setIsolationLevel(TransactionDefinition.ISOLATION_READ_COMMITTED);
        }
        inNewTransaction(transaction -> true);
    }

    /** Spring keeps a finished transaction bound while it calls after-commit listeners. That one does not count. */
    @Override
    public @Nullable ExternalTransaction current() {
        Object holder = getResource(dataSource);
        if (holder == null || !isActualTransactionActive() || !isSynchronizationActive()) {
            return null;
        }
        if (getResource(new Key(this, holder)) instanceof SpringTransaction known) {
            return known.admitCall() ? known : null;
        }
        return managerHasTransaction() ? enlist(holder, this::runOutsideTransactions) : null;
    }

    @Override
    public <T extends @Nullable Object> T inNewTransaction(Function<ExternalTransaction, T> work) {
        // Put off until the connection is back in the pool, since a listener may need one.
        List<Runnable> followUps = new ArrayList<>(1);
        List<T> result = new ArrayList<>(1);
        try {
            inNew.executeWithoutResult(status -> result.add(work.apply(enlist(requireConnection(), followUps::add))));
            return result.get(0);
        } catch (TransactionException e) {
            throw new MillraceException(
                    "Spring could not begin or commit the engine's transaction: " + e.getMessage(), e);
        } finally {
            followUps.forEach(this::runOutsideTransactions);
        }
    }

    /** An after-commit callback may make a transaction's first call, when nothing else would show that it has ended. */
    @Override
    public void beforeCommit(TransactionExecution transaction) {
        Object holder = getResource(dataSource);
        if (transaction.isNewTransaction()
                && holder != null
                && isSynchronizationActive()
                && getResource(new Key(this, holder)) == null) {
            enlist(holder, this::runOutsideTransactions);
        }
    }

    void watchCommits() {
        changeListeners(listeners -> listeners.add(this));
    }

    void stopWatchingCommits() {
        changeListeners(listeners -> listeners.remove(this));
    }

    /** On a copy, since other threads may be going through them. */
    private void changeListeners(Consumer<List<TransactionExecutionListener>> change) {
        if (manager instanceof ConfigurableTransactionManager configurable) {
            List<TransactionExecutionListener> listeners =
                    new ArrayList<>(configurable.getTransactionExecutionListeners());
            change.accept(listeners);
            configurable.setTransactionExecutionListeners(listeners);
        }
    }

    private SpringTransaction enlist(Object holder, Executor followUps) {
        Key key = new Key(this, holder);
        SpringTransaction transaction =
                new SpringTransaction(dataSource, inCurrent, () -> unbindResource(key), followUps);
        bindResource(key, transaction);
        registerSynchronization(transaction);
        return transaction;
    }

    private Object requireConnection() {
        Object holder = getResource(dataSource);
        if (holder == null || !isSynchronizationActive()) {
            throw new MillraceException(
                    "The transaction manager does not manage the engine's data source, or has its synchronization turned off. Give the engine a JDBC or JPA transaction manager for that data source");
        }
        return holder;
    }

    /** The active transaction may be another manager's, in which someone has merely borrowed one of our connections. */
    private boolean managerHasTransaction() {
        try {
            inCurrent.executeWithoutResult(status -> {});
            return true;
        } catch (IllegalTransactionStateException none) {
            return false;
        }
    }

    private void runOutsideTransactions(Runnable work) {
        if (getResource(dataSource) == null) {
            work.run();
        } else {
            inNone.executeWithoutResult(status -> work.run());
        }
    }

    private static TransactionTemplate template(PlatformTransactionManager manager, int propagation) {
        return new TransactionTemplate(manager, new DefaultTransactionDefinition(propagation));
    }

    private static int defaultIsolation(DataSource dataSource) {
        try (Connection connection = dataSource.getConnection()) {
            return connection.getTransactionIsolation();
        } catch (SQLException e) {
            throw new MillraceException(
                    "Cannot connect to the database: " + e.getMessage() + ". Check its URL, user and password", e);
        }
    }
}
