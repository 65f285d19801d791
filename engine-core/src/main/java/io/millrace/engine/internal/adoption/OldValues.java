package io.millrace.engine.internal.adoption;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.json.Jackson2;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.HistoricDetailRow;
import io.millrace.persistence.row.HistoricVariableRow;
import io.millrace.persistence.row.ValueRow;
import io.millrace.persistence.row.VariableRow;
import java.io.IOException;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/** Most values are stored as we store them. These are not: Joda's dates, and objects that Activiti 7 kept as JSON. */
record OldValues(Setting setting) {
    private static final String JODA_DATE = "jodadate";
    private static final String JODA_DATE_TIME = "jodadatetime";

    /** A table of values, and its column for their type. */
    record Source(Table<? extends ValueRow> table, String typeColumn) {
        static final Source RUNTIME = new Source(VariableRow.TABLE, "TYPE_");
        static final List<Source> ALL = List.of(
                RUNTIME,
                new Source(HistoricVariableRow.TABLE, "VAR_TYPE_"),
                new Source(HistoricDetailRow.TABLE, "VAR_TYPE_"));

        Sql needsConversion() {
            return Sql.in(typeColumn, List.of(JODA_DATE, JODA_DATE_TIME))
                    .or(Sql.in(typeColumn, List.of("json", "longJson")).and(Sql.of("TEXT2_ is not null")));
        }
    }

    static boolean isJoda(String type) {
        return type.equals(JODA_DATE) || type.equals(JODA_DATE_TIME);
    }

    /** Whether the class that Activiti 7 names beside a JSON value is Jackson's own. */
    static boolean isTree(String className) {
        return className.startsWith("com.fasterxml.jackson.databind.");
    }

    List<Sweep> sweeps() {
        return Source.ALL.stream()
                .map(source -> Sweep.of(
                        "values in " + source.table.name(),
                        source.table,
                        source.needsConversion(),
                        (batch, ids) -> convert(batch, source.table, ids)))
                .toList();
    }

    private <R extends ValueRow> void convert(Batch batch, Table<R> table, List<String> ids) {
        for (R row : batch.rows(table, "ID_", ids)) {
            R edited = batch.changes().edit(table, row);
            edited.text2 = null;
            converted(batch, row).ifPresent(value -> {
                batch.changes().deleteBytes(row.byteArrayId);
                batch.changes().store(value, edited, batch::nextId);
            });
        }
    }

    /** Empty for JSON that stays a tree. */
    Optional<StoredValue> converted(Batch batch, ValueRow row) {
        ValueCodec codec = setting.tools().codec();
        if (isJoda(row.type())) {
            ZonedDateTime time = row.longValue == null
                    ? null
                    : Instant.ofEpochMilli(row.longValue).atZone(setting.zone());
            return Optional.of(
                    codec.encode(row.name, time != null && row.type().equals(JODA_DATE) ? time.toLocalDate() : time));
        }
        String className = row.text2;
        byte[] json = row.text != null ? row.text.getBytes(UTF_8) : batch.bytes(row.byteArrayId);
        if (className == null
                || json == null
                || isTree(className)
                || codec.classToAllow(className).isPresent()) {
            return Optional.empty();
        }
        try {
            return Optional.of(codec.encode(row.name, Jackson2.readValue(json, readableAs(className))));
        } catch (IOException | JacksonException | ClassNotFoundException | MillraceException e) {
            return Optional.empty(); // The survey warns of it, and the tree loses nothing.
        }
    }

    /** Jackson cannot make the JDK's private collection classes. */
    private Class<?> readableAs(String className) throws ClassNotFoundException {
        Class<?> type = Class.forName(className, false, setting.tools().classLoader());
        return Stream.<Class<?>>of(List.class, Set.class, Map.class)
                .filter(kind -> className.startsWith("java.") && kind.isAssignableFrom(type))
                .findFirst()
                .orElse(type);
    }
}
