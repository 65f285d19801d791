package io.millrace.spring;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.ProcessEngineLifecycleListener;
import java.util.Collection;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationContextAware;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.PlatformTransactionManager;

/**
 * The settings of an engine that runs in Spring's transactions. It needs a data source and its transaction manager. Expressions reach the beans of the context, unless {@link #setBeans} gives them others.
 */
public final class SpringProcessEngineConfiguration extends ProcessEngineConfiguration
        implements ApplicationContextAware {
    private final ContextBeans beans = new ContextBeans();
    private final AutoDeployment deployment = new AutoDeployment();
    private ResourcePatternResolver resolver = new PathMatchingResourcePatternResolver();
    private @Nullable PlatformTransactionManager transactionManager;
    private @Nullable ProcessEngineLifecycleListener lifecycleListener;
    private boolean executorActivated;
    private volatile @Nullable ProcessEngine engine;

    public SpringProcessEngineConfiguration() {
        setBeans(beans);
    }

    @Override
    public void setApplicationContext(ApplicationContext context) {
        beans.connect(context);
        resolver = context;
    }

    /** A JDBC or JPA transaction manager for the engine's data source. */
    public SpringProcessEngineConfiguration setTransactionManager(PlatformTransactionManager manager) {
        requireUnbuilt();
        transactionManager = manager;
        return this;
    }

    public @Nullable PlatformTransactionManager getTransactionManager() {
        return transactionManager;
    }

    /** Lets expressions reach only the context's beans of these names. */
    public SpringProcessEngineConfiguration setExposedBeans(Collection<String> names) {
        requireUnbuilt();
        beans.exposeOnly(names);
        return this;
    }

    /** Files to deploy at start, together and only if one has changed. A {@code .zip} or {@code .bar} is unpacked. */
    public SpringProcessEngineConfiguration setDeploymentResources(Resource... resources) {
        requireUnbuilt();
        deployment.resources = List.of(resources);
        return this;
    }

    /** More files to deploy at start, by patterns such as {@code classpath*:processes/**}. */
    public SpringProcessEngineConfiguration setDeploymentLocations(String... patterns) {
        requireUnbuilt();
        deployment.locations = List.of(patterns);
        return this;
    }

    /** The name of the deployment that is made at start: {@code SpringAutoDeployment} by default. */
    public SpringProcessEngineConfiguration setDeploymentName(String name) {
        requireUnbuilt();
        deployment.name = name;
        return this;
    }

    public SpringProcessEngineConfiguration setDeploymentTenantId(@Nullable String tenantId) {
        requireUnbuilt();
        deployment.tenantId = tenantId;
        return this;
    }

    /** Under a {@link ProcessEngineFactoryBean}, the executor starts once all beans are ready. */
    @Override
    public SpringProcessEngineConfiguration setAsyncExecutorActivate(boolean activate) {
        requireUnbuilt();
        executorActivated = activate;
        return this;
    }

    @Override
    public ProcessEngineConfiguration setProcessEngineLifecycleListener(ProcessEngineLifecycleListener listener) {
        requireUnbuilt();
        lifecycleListener = listener;
        return this;
    }

    /** The engine, from just before any listener hears of it; until then null. */
    public @Nullable ProcessEngine getProcessEngine() {
        return engine;
    }

    /** Builds the engine, deploys, and starts an activated executor at once. */
    @Override
    public ProcessEngine buildProcessEngine() {
        ProcessEngine built = buildIdle();
        startExecutorIfActivated();
        return built;
    }

    ProcessEngine buildIdle() {
        DataSource dataSource = getDataSource();
        if (dataSource == null || transactionManager == null) {
            throw new MillraceIllegalArgumentException(
                    "The engine needs one DataSource and its PlatformTransactionManager. Call setDataSource and setTransactionManager; under Spring Boot, have one bean of each, or mark one as @Primary");
        }
        // Transaction managers bind their connections to the proxy's target.
        if (dataSource instanceof TransactionAwareDataSourceProxy proxy) {
            dataSource = requireNonNull(proxy.getTargetDataSource());
            setDataSource(dataSource);
        }
        SpringTransactions transactions = new SpringTransactions(dataSource, transactionManager);
        setExternalTransactions(transactions);
        super.setProcessEngineLifecycleListener(new Lifecycle(transactions));
        ProcessEngine built = super.buildProcessEngine();
        try {
            deployment.deploy(built.getRepositoryService(), resolver);
        } catch (RuntimeException e) {
            built.close();
            throw e;
        }
        return built;
    }

    void startExecutorIfActivated() {
        if (executorActivated) {
            getAsyncExecutor().start();
        }
    }

    private void requireUnbuilt() {
        if (engine != null) {
            throw new MillraceException("This configuration has built its engine, and cannot change. Make a new one");
        }
    }

    private final class Lifecycle implements ProcessEngineLifecycleListener {
        private final SpringTransactions transactions;

        Lifecycle(SpringTransactions transactions) {
            this.transactions = transactions;
        }

        @Override
        public void onProcessEngineBuilt(ProcessEngine built) {
            engine = built;
            transactions.watchCommits();
            if (lifecycleListener != null) {
                lifecycleListener.onProcessEngineBuilt(built);
            }
        }

        @Override
        public void onProcessEngineClosed(ProcessEngine closed) {
            transactions.stopWatchingCommits();
            if (lifecycleListener != null) {
                lifecycleListener.onProcessEngineClosed(closed);
            }
        }
    }
}
