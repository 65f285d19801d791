package io.millrace.test;

import io.millrace.persistence.Sql;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.schema.Schema;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The engine tables that a database has, without that of the properties.
 *
 * @param names each after the tables that it refers to
 */
record DataTables(List<String> names) {
    private static final Set<String> TABLES_WITHOUT_ID = Set.of("ACT_ID_MEMBERSHIP", "ACT_EVT_LOG");

    /** An id is its block followed by a counter of eight digits. */
    private static final String COUNTER_PATTERN = "_".repeat(8);

    static DataTables of(Schema schema, Session session) {
        Set<String> existing = session.tables().keySet();
        return new DataTables(schema.tableNames().stream()
                .filter(name -> existing.contains(name) && !name.equals(PropertyRow.TABLE.name()))
                .toList());
    }

    /** The names of the tables that have a row, in one statement. */
    List<String> findNonEmpty(Session session) {
        return findWithRow(session, _ -> Sql.ALWAYS);
    }

    /** The names of the tables that have a row whose id was not issued from {@code idBlock}. */
    List<String> findWithRowOutside(Session session, long idBlock) {
        return findWithRow(session, table -> buildIdPredicate(table, idBlock).negated());
    }

    void deleteRowsOf(Session session, long idBlock) {
        deleteRows(session, table -> buildIdPredicate(table, idBlock));
    }

    void deleteAllRows(Session session) {
        deleteRows(session, _ -> Sql.ALWAYS);
    }

    private List<String> findWithRow(Session session, Function<String, Sql> predicate) {
        if (names.isEmpty()) {
            return List.of();
        }
        // By index, since a table's name in a literal would get the configured prefix too.
        Sql select = Sql.unionAll(IntStream.range(0, names.size())
                .mapToObj(index -> predicate
                        .apply(names.get(index))
                        .between(
                                "select case when exists (select 1 from " + names.get(index) + " where ",
                                ") then " + index + " else -1 end"))
                .toList());
        return session.select(select, RowReader.NUMBER).stream()
                .filter(index -> index >= 0)
                .map(index -> names.get(index.intValue()))
                .toList();
    }

    private void deleteRows(Session session, Function<String, Sql> predicate) {
        for (String table : names.reversed()) {
            session.write(predicate.apply(table).between("delete from " + table + " where ", ""));
        }
    }

    /** The id of a definition has its key and version in front. */
    private static Sql buildIdPredicate(String table, long idBlock) {
        String pattern = idBlock + COUNTER_PATTERN;
        return idBlock == Lease.UNKNOWN_ID_BLOCK || TABLES_WITHOUT_ID.contains(table)
                ? Sql.NEVER
                : Sql.of("ID_ like ? or ID_ like ?", pattern, "%:" + pattern);
    }
}
