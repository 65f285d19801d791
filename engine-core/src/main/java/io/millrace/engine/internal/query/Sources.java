package io.millrace.engine.internal.query;

import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Dialect;
import java.util.List;
import java.util.function.Function;

/** The rows that the sources of a {@link Lookup} yield between them, and that meet a further condition. */
public record Sources(List<Lookup.Source> all, Sql condition) {
    public Sql count() {
        Sql sum = Sql.of("select 0");
        for (Lookup.Source source : all) {
            sum = sum.followedBy(source.rowsWhere(condition).between("+ (select count(*) ", ")"));
        }
        return sum;
    }

    /** A derived table R. Each source gives the rows that come first in the order, so a page can be cut from them all. */
    public Sql heads(Dialect dialect, Sql order, boolean descending, int wanted) {
        return union(source -> source.rowsWhere(condition)
                .followedBy(source.indexOrder().isEmpty() ? order : along(source.indexOrder(), descending))
                .followedBy(dialect.limit(wanted)));
    }

    /** A derived table R. */
    Sql whole() {
        return union(source -> source.rowsWhere(condition));
    }

    private Sql union(Function<Lookup.Source, Sql> rows) {
        return Sql.unionAll(all.stream()
                        .map(source -> rows.apply(source).between("(select R.* ", ")"))
                        .toList())
                .between("(", ") R");
    }

    /** The same order, spelled as an index has it: a database walks an index only for its very columns. */
    private static Sql along(List<String> indexColumns, boolean descending) {
        String direction = descending ? " desc" : "";
        return Sql.of("order by " + String.join(direction + ", ", indexColumns) + direction);
    }
}
