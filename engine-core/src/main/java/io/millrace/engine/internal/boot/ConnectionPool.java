package io.millrace.engine.internal.boot;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.dialect.Dialects;
import java.sql.SQLException;

/** The pool of an engine that was given a URL and no data source. */
final class ConnectionPool {
    private ConnectionPool() {}

    static HikariDataSource open(String engineName, DatabaseSettings settings) {
        String url = settings.jdbcUrl;
        if (url == null) {
            throw new MillraceIllegalArgumentException(
                    "The configuration names no database. Call setJdbcUrl or setDataSource, or begin with createStandaloneInMemProcessEngineConfiguration");
        }
        try {
            return new HikariDataSource(configure(engineName, url, settings));
        } catch (RuntimeException e) {
            // A password may stand before the host, or among the parameters.
            String address = url.replaceFirst("[?;].*", "").replaceFirst("//.*@", "//");
            throw new MillraceException(
                    "Cannot connect to " + address
                            + ". Check the URL, the user and the password, and that the driver is on the class path. "
                            + String.valueOf(e.getMessage()).replace(url, address),
                    e);
        }
    }

    private static HikariConfig configure(String engineName, String url, DatabaseSettings settings) {
        HikariConfig config = new HikariConfig();
        config.setPoolName("millrace-" + engineName);
        config.setJdbcUrl(url);
        config.setUsername(settings.username);
        config.setPassword(settings.password);
        config.setMaximumPoolSize(settings.poolSize);
        config.setMinimumIdle(1);
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        if (settings.jdbcDriver != null) {
            config.setDriverClassName(settings.jdbcDriver);
        }
        Dialects.forUrl(url).ifPresent(dialect -> {
            dialect.driverProperties(url).forEach(config::addDataSourceProperty);
            config.setExceptionOverride(new Eviction(dialect));
            if (dialect.livesInConnections(url)) {
                config.setMaxLifetime(0);
            }
        });
        return config;
    }

    /** The pool does not know H2's states for a broken connection, and tests none that is in constant use. */
    private record Eviction(Dialect dialect) implements SQLExceptionOverride {
        @java.lang.Override
        public SQLExceptionOverride.Override adjudicate(SQLException error) {
            return dialect.isDisconnection(error)
                    ? SQLExceptionOverride.Override.MUST_EVICT
                    : SQLExceptionOverride.Override.CONTINUE_EVICT;
        }
    }
}
