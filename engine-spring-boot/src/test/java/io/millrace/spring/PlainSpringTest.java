package io.millrace.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.springframework.transaction.TransactionDefinition.PROPAGATION_NESTED;
import static org.springframework.transaction.TransactionDefinition.PROPAGATION_REQUIRED;

import com.zaxxer.hikari.HikariDataSource;
import io.millrace.engine.ProcessEngineConfiguration;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.ClassPathXmlApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** No Boot: a context from XML, as older applications have it, with a JDBC transaction manager. */
class PlainSpringTest extends TransactionContract {
    public record JdbcLedger(DataSource dataSource) implements Ledger {
        @Override
        public void book(String item) {
            new JdbcTemplate(dataSource).update("insert into booking values (?)", item);
        }
    }

    @Override
    ConfigurableApplicationContext start() {
        return new ClassPathXmlApplicationContext("plain-context.xml");
    }

    @Test
    void whatASavepointUndoesIsNotHeardOf() {
        hearCommittedOrders();
        in(PROPAGATION_REQUIRED, () -> {
            failingIn(PROPAGATION_NESTED, () -> order("undone first"));
            order("kept");
            failingIn(PROPAGATION_NESTED, () -> order("undone later"));
        });
        assertThat(ordered()).containsExactly("kept");
        assertThat(heard).containsExactly("kept");
    }

    @Test
    void aDelegateMayUseASavepointForItsOwnData() {
        management.executeCommand(command -> {
            failingIn(PROPAGATION_NESTED, () -> ledger.book("undone"));
            return order("pen");
        });
        assertThat(booked()).containsExactly("pen");
    }

    @Test
    void aSavepointCannotUndoPartOfACall() {
        assertThatThrownBy(() -> management.executeCommand(command -> {
                    failingIn(PROPAGATION_NESTED, () -> order("undone"));
                    return order("pen");
                }))
                .hasMessageContaining("NESTED");
        assertThat(ordered()).isEmpty();
    }

    @Test
    void anotherDatabasesTransactionIsNotJoined() {
        try (HikariDataSource other = Databases.inMemory()) {
            new TransactionTemplate(new DataSourceTransactionManager(other)).executeWithoutResult(status -> {
                assertThat(booked()).isEmpty();
                order("pen");
                status.setRollbackOnly();
            });
        }
        assertThat(ordered()).containsExactly("pen");
    }

    @Test
    void aManagerOfAnotherDataSourceIsRefused() {
        try (HikariDataSource one = Databases.inMemory();
                HikariDataSource other = Databases.inMemory()) {
            ProcessEngineConfiguration configuration = new SpringProcessEngineConfiguration()
                    .setTransactionManager(new DataSourceTransactionManager(other))
                    .setDataSource(one);
            assertThatThrownBy(configuration::buildProcessEngine)
                    .hasMessageContaining("does not manage the engine's data source");
        }
    }

    @Test
    void theFactoryBeanHandsOutItsConfiguration() {
        ProcessEngineFactoryBean factory = new ProcessEngineFactoryBean();
        SpringProcessEngineConfiguration configuration = new SpringProcessEngineConfiguration();
        factory.setProcessEngineConfiguration(configuration);

        assertThat(factory.getProcessEngineConfiguration()).isSameAs(configuration);
    }

    @Test
    void aConfigurationThatKnowsNothingOfSpringIsRefused() {
        ProcessEngineConfiguration plain = ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration();
        assertThatThrownBy(() -> new ProcessEngineFactoryBean().setProcessEngineConfiguration(plain))
                .hasMessageContaining("needs a SpringProcessEngineConfiguration");
    }
}
