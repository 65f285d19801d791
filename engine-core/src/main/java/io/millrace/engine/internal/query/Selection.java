package io.millrace.engine.internal.query;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.mapping.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the statements of one query. */
record Selection(Table<?> table, List<Filter> filters, Orderings orderings) {
    static final int ALL = Integer.MAX_VALUE;

    Sql count(CommandContext context) {
        Lookup start = start();
        return start == null
                ? table.countWhere(condition(context, null))
                : new Sources(start.sources(context, null), condition(context, start)).count();
    }

    /** In order, and right for the first so many rows. The caller cuts its page from those. */
    Sql select(CommandContext context, int wanted) {
        Dialect dialect = context.dialect();
        String order = orderings.toSql(dialect);
        Lookup start = start();
        if (start == null) {
            return table.selectWhere(condition(context, null)).between("", order);
        }
        String column = orderings.soleExpression();
        Lookup.Head head = wanted == ALL || column == null ? null : new Lookup.Head(column, wanted);
        Sources sources = new Sources(start.sources(context, head), condition(context, start));
        Sql rows = wanted == ALL
                ? sources.whole()
                : sources.heads(dialect, Sql.of(order), orderings.startsDescending(), wanted);
        return rows.between(table.selectColumns() + " from ", order);
    }

    private @Nullable Lookup start() {
        Lookup start = null;
        for (Filter filter : filters) {
            if (filter instanceof Narrow) {
                return null;
            }
            if (filter instanceof Lookup lookup) {
                start = lookup;
            }
        }
        return start;
    }

    private Sql condition(CommandContext context, @Nullable Lookup except) {
        List<Sql> conditions = new ArrayList<>(filters.size());
        for (Filter filter : filters) {
            if (!filter.equals(except)) {
                conditions.add(filter.toSql(context));
            }
        }
        return Sql.allOf(conditions);
    }
}
