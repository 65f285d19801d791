package io.millrace.suite.performance;

import com.zaxxer.hikari.HikariDataSource;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.test.EngineConfigurer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Arrays;
import javax.sql.DataSource;

/** Gives an engine a data source that counts the round trips and the written rows of the calling thread. */
public class Traffic implements EngineConfigurer {
    static final HikariDataSource POOL = new HikariDataSource();
    private static final ThreadLocal<int[]> TRIPS_AND_ROWS = ThreadLocal.withInitial(() -> new int[2]);

    static {
        POOL.setJdbcUrl(System.getProperty("millrace.test.jdbcUrl", "jdbc:h2:mem:traffic"));
        POOL.setUsername(System.getProperty("millrace.test.jdbcUsername", "sa"));
        POOL.setPassword(System.getProperty("millrace.test.jdbcPassword", ""));
        POOL.setMinimumIdle(1);
    }

    record Cost(int roundTrips, int rows) {}

    @Override
    public void configure(ProcessEngineConfiguration configuration) {
        configuration.setDataSource((DataSource) watched(DataSource.class, POOL));
    }

    static boolean isH2() {
        return POOL.getJdbcUrl().startsWith("jdbc:h2:");
    }

    static boolean isPostgres() {
        return POOL.getJdbcUrl().startsWith("jdbc:postgresql:");
    }

    static Cost of(Runnable calls) {
        TRIPS_AND_ROWS.remove();
        calls.run();
        return new Cost(TRIPS_AND_ROWS.get()[0], TRIPS_AND_ROWS.get()[1]);
    }

    private static Object watched(Class<?> type, Object target) {
        return Proxy.newProxyInstance(
                Traffic.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Object result;
                    try {
                        result = method.invoke(target, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                    String name = method.getName();
                    if (name.startsWith("execute") || name.equals("commit") || name.equals("rollback")) {
                        TRIPS_AND_ROWS.get()[0]++;
                    }
                    if (result instanceof int[] batch) {
                        TRIPS_AND_ROWS.get()[1] += Arrays.stream(batch)
                                .map(rows -> rows == Statement.SUCCESS_NO_INFO ? 1 : rows)
                                .sum();
                    } else if (name.equals("getUpdateCount")) {
                        TRIPS_AND_ROWS.get()[1] += Math.max(0, (Integer) result);
                    }
                    return result instanceof Connection || result instanceof Statement
                            ? watched(method.getReturnType(), result)
                            : result;
                });
    }
}
