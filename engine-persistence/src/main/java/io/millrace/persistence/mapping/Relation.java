package io.millrace.persistence.mapping;

import io.millrace.persistence.Sql;
import org.jspecify.annotations.Nullable;

/** The rows of a table that refer, by one column, to a row that owns them. */
public final class Relation<R extends Row> {
    private final Table<R> table;
    private final MappedColumn column;
    private final String select;
    private final String delete;

    Relation(Table<R> table, MappedColumn column) {
        this.table = table;
        this.column = column;
        this.select = table.selectFrom() + " where R." + column.name() + " = ?";
        this.delete = "delete from " + table.name() + " where " + column.name() + " = ?";
    }

    public Table<R> table() {
        return table;
    }

    public @Nullable String ownerOf(Row row) {
        return (String) column.get(row);
    }

    public Sql select(String ownerId) {
        return Sql.of(select, ownerId);
    }

    /** The ids are a list of expressions. */
    public Sql selectIn(Sql ownerIds) {
        return table.selectWhere(ownerIds.between("R." + column.name() + " in (", ")"));
    }

    public Sql delete(String ownerId) {
        return Sql.of(delete, ownerId);
    }
}
