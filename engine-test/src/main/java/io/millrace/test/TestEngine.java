package io.millrace.test;

import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.internal.boot.Engine;
import io.millrace.engine.internal.hook.TestHooks;
import io.millrace.engine.runtime.AsyncExecutor;
import io.millrace.persistence.session.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * An engine that serves one test after another.
 *
 * @param sharedDatabase null if no other engine can be on its database
 * @param runsJobs whether a configurer has activated its executor, which then runs only while a test does
 */
record TestEngine(
        ProcessEngine engine, LayeredBeans beans, @Nullable SharedDatabase sharedDatabase, boolean runsJobs) {
    private static final String PROPERTY_PREFIX = "millrace.test.";

    /** On a database that is not its own, it first waits for its turn, since it may change the schema or run jobs as it starts. */
    static TestEngine build(List<Class<? extends EngineConfigurer>> configurers, Runnable awaitTurn) {
        String ownUrl = "jdbc:h2:mem:millrace-test-" + UUID.randomUUID();
        ProcessEngineConfiguration configuration =
                ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                        .setJdbcUrl(System.getProperty(PROPERTY_PREFIX + "jdbcUrl", ownUrl))
                        .setJdbcUsername(System.getProperty(PROPERTY_PREFIX + "jdbcUsername", "sa"))
                        .setJdbcPassword(System.getProperty(PROPERTY_PREFIX + "jdbcPassword", ""))
                        .setCreateDiagramOnDeploy(false)
                        .setDatabaseSchemaUpdate(ProcessEngineConfiguration.DB_SCHEMA_UPDATE_TRUE);
        configurers.forEach(type -> ReflectionSupport.newInstance(type).configure(configuration));
        LayeredBeans beans = new LayeredBeans(configuration.getBeans());
        configuration.setBeans(beans);
        if (configuration.getDataSource() == null && ownUrl.equals(configuration.getJdbcUrl())) {
            return of(configuration.buildProcessEngine(), beans, null);
        }
        awaitTurn.run();
        return buildOnSharedDatabase(configuration, beans);
    }

    private static TestEngine buildOnSharedDatabase(ProcessEngineConfiguration configuration, LayeredBeans beans) {
        boolean mayCreateSchema =
                !configuration.getDatabaseSchemaUpdate().equals(ProcessEngineConfiguration.DB_SCHEMA_UPDATE_FALSE);
        if (mayCreateSchema) {
            // The modes that drop tables would do so without a lease, and whatever the tables contain.
            configuration.setDatabaseSchemaUpdate(ProcessEngineConfiguration.DB_SCHEMA_UPDATE_TRUE);
        }
        // The first database is the engine's. A listener of the configuration may open others.
        List<SharedDatabase> opened = new ArrayList<>();
        Consumer<Database> openListener = database -> {
            if (opened.isEmpty()) {
                opened.add(new SharedDatabase(database));
                opened.getFirst().beforeEngineStart(mayCreateSchema);
            }
        };
        ProcessEngine engine = null;
        try {
            engine = ScopedValue.where(Database.OPEN_LISTENER, openListener).call(configuration::buildProcessEngine);
            TestEngine testEngine = of(engine, beans, opened.getFirst());
            opened.getFirst().afterEngineStart();
            testEngine.reset();
            return testEngine;
        } catch (RuntimeException | Error e) {
            opened.forEach(SharedDatabase::abandon);
            if (engine != null) {
                engine.close();
            }
            throw e;
        }
    }

    private static TestEngine of(ProcessEngine engine, LayeredBeans beans, @Nullable SharedDatabase sharedDatabase) {
        AsyncExecutor executor = engine.getProcessEngineConfiguration().getAsyncExecutor();
        boolean runsJobs = executor.isActive();
        executor.shutdown();
        return new TestEngine(engine, beans, sharedDatabase, runsJobs);
    }

    boolean ownsDatabase() {
        return sharedDatabase == null;
    }

    TestHooks hooks() {
        return ((Engine) engine).testHooks();
    }

    void begin() {
        if (sharedDatabase != null) {
            sharedDatabase.acquire();
        }
        if (runsJobs) {
            engine.getProcessEngineConfiguration().getAsyncExecutor().start();
        }
    }

    void reset() {
        ProcessEngineConfiguration configuration = engine.getProcessEngineConfiguration();
        configuration.getAsyncExecutor().shutdown();
        hooks().clear();
        beans.ofTest.clear();
        configuration.getClock().reset();
        Authentication.setAuthenticatedUserId(null);
        Runnable deleteData = ((Engine) engine)::deleteAllData;
        if (sharedDatabase == null) {
            deleteData.run();
        } else {
            sharedDatabase.release(deleteData);
        }
    }
}
