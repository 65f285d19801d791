package io.millrace.persistence;

import static io.millrace.persistence.StorageException.Kind.OTHER;
import static io.millrace.persistence.TestDatabase.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.persistence.dialect.Dialects;
import io.millrace.persistence.dialect.Product;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectionTest {
    @ParameterizedTest
    @CsvSource({
        "PostgreSQL, 13.0,                   ,         postgres",
        "PostgreSQL, 18beta1,                ,         postgres",
        "MySQL,      8.0.17-log,             ,         mysql",
        "MySQL,      26.7.0,                 ,         mysql",
        "MariaDB,    10.11.2-MariaDB-1,      mysql,    mariadb",
        "H2,         2.3.232 (2024-08-11),   MySQL,    h2",
        "MySQL,      8.0.11-TiDB-v7.5.0,     mysql,    mysql",
        "KingbaseES, 12.1,                   postgres, postgres"
    })
    void findsTheDialect(String product, String version, String configured, String dialect) {
        assertThat(Dialects.detect(new Product(product, version), configured).name())
                .isEqualTo(dialect);
    }

    @ParameterizedTest
    @CsvSource({
        "Oracle,     19.0,           ,      'Oracle'' is not supported'",
        "H2,         2.3.232,        mssql, 'mssql'' is not supported'",
        "PostgreSQL, 9.6.24,         ,      Upgrade to 13",
        "MySQL,      5.7.44,         ,      Upgrade to 8.0.17",
        "MariaDB,    10.5.9-MariaDB, ,      Upgrade to 10.6",
        "H2,         1.4.200,        ,      Upgrade to 2.2"
    })
    void refusesByName(String product, String version, String configured, String message) {
        assertFails(OTHER, () -> Dialects.detect(new Product(product, version), configured), message);
    }

    @ParameterizedTest
    @CsvSource({
        "java.io.EOFException, DISCONNECTED",
        "java.net.SocketException: Connection reset, DISCONNECTED",
        "java.io.IOException: No space left on device, OTHER"
    })
    void anH2ServerSendsTheCauseOfAnIoErrorAsText(String cause, StorageException.Kind kind) {
        assertThat(Dialects.named("h2").classify(new SQLException("IO Exception: " + cause, "90028", 90028)))
                .isEqualTo(kind);
    }

    @Test
    void aSessionThatMariaDbEndsIsNoLockFailure() {
        assertThat(Dialects.named("mariadb").classify(new SQLTimeoutException("Connection was killed", "70100", 1927)))
                .isEqualTo(StorageException.Kind.DISCONNECTED);
    }
}
