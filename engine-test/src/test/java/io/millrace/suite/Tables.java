package io.millrace.suite;

import io.millrace.engine.ProcessEngine;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Reads an engine's tables with plain SQL, as an application would. */
public final class Tables {
    private final ProcessEngine engine;

    public Tables(ProcessEngine engine) {
        this.engine = engine;
    }

    /** The rows of each table whose name begins so and that has any, as text. The id counter is left out. */
    public Map<String, List<String>> content(String prefix) {
        Map<String, List<String>> content = new TreeMap<>();
        try (Connection connection = connect();
                ResultSet tables = connection
                        .getMetaData()
                        .getTables(connection.getCatalog(), connection.getSchema(), "%", new String[] {"TABLE"})) {
            while (tables.next()) {
                String table = tables.getString("TABLE_NAME").toUpperCase(Locale.ROOT);
                if (table.startsWith(prefix) && !table.equals("ACT_GE_PROPERTY")) {
                    content.put(table, rows(connection, "select * from " + table));
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        content.values().removeIf(List::isEmpty);
        return content;
    }

    /** Each row with its columns joined by spaces, sorted. */
    public List<String> select(String sql) {
        try (Connection connection = connect()) {
            return rows(connection, sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Writes a state that the API refuses, but that an adopted database can contain. */
    public void executeUpdate(String sql) {
        try (Connection connection = connect();
                var statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection(
                engine.getProcessEngineConfiguration().getJdbcUrl(),
                System.getProperty("millrace.test.jdbcUsername", "sa"),
                System.getProperty("millrace.test.jdbcPassword", ""));
    }

    private static List<String> rows(Connection connection, String sql) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            while (result.next()) {
                StringJoiner row = new StringJoiner(" ");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
        }
        Collections.sort(rows);
        return rows;
    }
}
