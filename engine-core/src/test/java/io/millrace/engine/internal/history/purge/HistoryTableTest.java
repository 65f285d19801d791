package io.millrace.engine.internal.history.purge;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class HistoryTableTest {
    /** A table that is missing from the list would keep orphans, and a column missing from its row would be lost. */
    @Test
    void theListHasEveryTableAndColumnOfHistory() throws SQLException {
        String url = "jdbc:h2:mem:" + UUID.randomUUID();
        ProcessEngine engine = ProcessEngineConfiguration.createStandaloneInMemProcessEngineConfiguration()
                .setJdbcUrl(url)
                .buildProcessEngine();
        List<String> inSchema = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(url, "sa", "");
                ResultSet columns = connection.getMetaData().getColumns(null, null, "ACT%", "%")) {
            while (columns.next()) {
                if (columns.getString("TABLE_NAME").matches("ACT_(HI|EVT)_.*")) {
                    inSchema.add(columns.getString("TABLE_NAME") + "." + columns.getString("COLUMN_NAME"));
                }
            }
        } finally {
            engine.close();
        }

        assertThat(HistoryTable.ALL.stream()
                        .flatMap(history -> history.table().columns().stream()
                                .map(column -> history.table() + "." + column.name())))
                .containsExactlyInAnyOrderElementsOf(inSchema);
    }
}
