package io.millrace.suite.identity;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.identity.User;
import io.millrace.engine.transaction.JdbcTransaction;
import io.millrace.suite.Suite;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlainPasswordTest extends Suite {
    private Connection openConnection() throws SQLException {
        return DriverManager.getConnection(
                engine.getProcessEngineConfiguration().getJdbcUrl(),
                System.getProperty("millrace.test.jdbcUsername", "sa"),
                System.getProperty("millrace.test.jdbcPassword", ""));
    }

    private User findUser() {
        return identity.createUserQuery().userId("ann").singleResult();
    }

    @BeforeEach
    void storePlainPassword() throws SQLException {
        identity.saveUser(identity.newUser("ann"));
        try (Connection connection = openConnection();
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("update ACT_ID_USER set PWD_ = 'secret'");
        }
    }

    @Test
    void hashesPlainPasswordAtFirstSuccessfulCheck() {
        User earlierCopy = findUser();
        assertThat(identity.checkPassword("ann", "wrong")).isFalse();
        assertThat(findUser().getPassword()).isEqualTo("secret");

        assertThat(identity.checkPassword("ann", "secret")).isTrue();
        earlierCopy.setEmail("ann@example.com");
        identity.saveUser(earlierCopy);

        assertThat(findUser().getPassword()).startsWith("$pbkdf2");
        assertThat(identity.checkPassword("ann", "secret")).isTrue();
    }

    @Test
    void acceptsPlainPasswordInReadOnlyTransaction() throws SQLException {
        try (Connection connection = openConnection()) {
            connection.setReadOnly(true);
            connection.setAutoCommit(false);
            try (JdbcTransaction transaction = management.joinTransaction(connection)) {
                assertThat(identity.checkPassword("ann", "secret")).isTrue();
                transaction.commit();
            }
        }
    }
}
