package io.millrace.engine.internal.history.archive;

import io.millrace.engine.internal.history.purge.HistoryTable;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.ByteArrayRow;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/** What the writer and the reader of an archive agree on. */
final class Format {
    static final String NAME = "millrace-history";
    /** Added tables and columns need no new version. Raise it when an older file would be misread, and keep reading those. */
    static final int VERSION = 1;

    static final String FORMAT_KEY = "format";
    static final String VERSION_KEY = "version";
    static final String NEXT_ID_KEY = "nextDbId";
    static final String INSTANCE_KEY = "instance";
    static final String ROWS_KEY = "rows";

    static final int BUFFER_BYTES = 64 * 1024;

    /** The limit on a variable's size is the engine's own, so Jackson's on text must not add another. */
    static final JsonFactory JSON = JsonFactory.builderWithJackson2Defaults()
            .rootValueSeparator((String) null)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final Map<String, RowJson> TABLES = Stream.<Table<?>>concat(
                    HistoryTable.ALL.stream().map(HistoryTable::table), Stream.of(ByteArrayRow.TABLE))
            .collect(Collectors.toUnmodifiableMap(Table::name, RowJson::new));

    private Format() {}

    /** Null for a table that has no place in an archive. */
    static @Nullable RowJson rowsOf(String tableName) {
        return TABLES.get(tableName);
    }
}
