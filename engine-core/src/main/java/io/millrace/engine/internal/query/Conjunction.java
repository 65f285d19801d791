package io.millrace.engine.internal.query;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The filters of a query, an inbox or a clean-up, which must all match. It has at most one of each shape. */
public final class Conjunction implements Filter {
    private final List<Filter> filters = new ArrayList<>();

    /** Replaces the filter of the same shape, since applications run one query again with another value. */
    public void put(Filter filter) {
        removeSameShape(filter);
        filters.add(filter);
    }

    @Override
    public Sql toSql(CommandContext context) {
        return Sql.allOf(filters.stream().map(filter -> filter.toSql(context)).toList());
    }

    void removeSameShape(Filter filter) {
        String shape = filter.shape();
        if (shape != null) {
            filters.removeIf(earlier -> shape.equals(earlier.shape()));
        }
    }

    List<Filter> getFilters() {
        return Collections.unmodifiableList(filters);
    }
}
