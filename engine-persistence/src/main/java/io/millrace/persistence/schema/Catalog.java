package io.millrace.persistence.schema;

import io.millrace.persistence.Sql;
import io.millrace.persistence.TableNames;
import io.millrace.persistence.dialect.Alterations;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Asks the database what our schema holds. Tables go by their plain names, and all names are in upper case. */
final class Catalog {
    /** A constraint's type, a column of an index, or the like, of the named thing in a table. */
    record Entry(String table, String name, String detail) {}

    private final Session session;
    private final String prefix;
    private final String schema;

    Catalog(Session session, TableNames names) {
        this.session = session;
        this.prefix = upper(names.prefix());
        Sql select = names.schema() == null
                ? Sql.of("select " + session.dialect().currentSchema())
                : Sql.of(
                        "select SCHEMA_NAME from INFORMATION_SCHEMA.SCHEMATA where "
                                + session.dialect().lower("SCHEMA_NAME") + " = "
                                + session.dialect().lower("?"),
                        names.schema());
        this.schema = session.select(select, RowReader.TEXT).get(0);
    }

    String schema() {
        return schema;
    }

    Map<String, Map<String, Alterations.Found>> columns() {
        record Column(String table, String name, Alterations.Found found) {}
        Sql select = Sql.of(
                "select TABLE_NAME, COLUMN_NAME, DATA_TYPE, CHARACTER_MAXIMUM_LENGTH, IS_NULLABLE"
                        + " from INFORMATION_SCHEMA.COLUMNS where TABLE_SCHEMA = ?",
                schema);
        RowReader<Column> reader = (result, dialect) -> new Column(
                plain(result.getString(1)),
                upper(result.getString(2)),
                new Alterations.Found(
                        result.getString(3).toLowerCase(Locale.ROOT),
                        result.getLong(4),
                        "YES".equals(result.getString(5))));
        return session.select(select, reader).stream()
                .filter(column -> isOurs(column.table))
                .collect(Collectors.groupingBy(
                        Column::table, Collectors.toMap(Column::name, Column::found, (first, second) -> first)));
    }

    List<Entry> constraints() {
        return entries(Sql.of(
                "select TABLE_NAME, CONSTRAINT_NAME, CONSTRAINT_TYPE from INFORMATION_SCHEMA.TABLE_CONSTRAINTS"
                        + " where TABLE_SCHEMA = ?",
                schema));
    }

    /** Those that are not unique, each with the list of its columns. */
    List<Entry> indexes() {
        Map<List<String>, Entry> indexes = new LinkedHashMap<>();
        for (Entry column : entries(session.dialect().alterations().indexColumns(schema))) {
            indexes.merge(
                    List.of(column.table, column.name),
                    new Entry(column.table, column.name, upper(column.detail)),
                    (head, next) -> new Entry(head.table, head.name, head.detail + ", " + next.detail));
        }
        return List.copyOf(indexes.values());
    }

    /** Columns, each with the description of something that keeps it from being converted. */
    List<Entry> dependants() {
        return session.dialect()
                .alterations()
                .dependants(schema)
                .map(this::entries)
                .orElse(List.of());
    }

    private List<Entry> entries(Sql select) {
        RowReader<Entry> reader = (result, dialect) ->
                new Entry(plain(result.getString(1)), upper(result.getString(2)), String.valueOf(result.getString(3)));
        return session.select(select, reader).stream()
                .filter(entry -> isOurs(entry.table))
                .toList();
    }

    private String plain(String table) {
        return upper(table).startsWith(prefix) ? upper(table).substring(prefix.length()) : "";
    }

    private static boolean isOurs(String plainName) {
        return plainName.startsWith("ACT_");
    }

    private static String upper(String name) {
        return name.toUpperCase(Locale.ROOT);
    }
}
