package io.millrace.spring;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.millrace.engine.ProcessEngine;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class DirectBuildTest {
    @Test
    void anEngineBuiltWithoutAContextRunsJobsAtOnceAndJoinsItsManagersTransactions() {
        try (HikariDataSource pool = Databases.inMemory()) {
            SpringProcessEngineConfiguration configuration = new SpringProcessEngineConfiguration()
                    .setTransactionManager(new DataSourceTransactionManager(pool))
                    .setAsyncExecutorActivate(true);
            configuration.setDataSource(pool).setDatabaseSchemaUpdate("true").setProcessEngineName("direct");

            try (ProcessEngine engine = configuration.buildProcessEngine()) {
                new TransactionTemplate(configuration.getTransactionManager()).executeWithoutResult(status -> {
                    engine.getTaskService().saveTask(engine.getTaskService().newTask());
                    status.setRollbackOnly();
                });

                assertThat(engine.getTaskService().createTaskQuery().count()).isZero();
                assertThat(configuration.getAsyncExecutor().isActive()).isTrue();
            }
        }
    }
}
