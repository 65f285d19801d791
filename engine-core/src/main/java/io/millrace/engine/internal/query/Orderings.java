package io.millrace.engine.internal.query;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.persistence.dialect.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The order that a query was asked for, made total so that pages neither repeat nor skip. */
public final class Orderings {
    /** Where rows without a value go. */
    public enum Nulls {
        /** First when ascending, last when descending. */
        LOWEST,
        FIRST,
        LAST
    }

    private record Ordering(String expression, @Nullable String tieBreaker, Nulls nulls, boolean descending) {
        String toSql(Dialect dialect, String sorted) {
            return dialect.orderBy(sorted, descending, nulls == Nulls.LOWEST ? !descending : nulls == Nulls.FIRST);
        }
    }

    private final List<Ordering> orderings = new ArrayList<>();

    Orderings() {}

    void add(String expression, @Nullable String tieBreaker, Nulls nulls) {
        orderings.add(new Ordering(expression, tieBreaker, nulls, false));
    }

    void directLast(boolean descending) {
        Ordering last = last(orderings);
        orderings.set(
                orderings.size() - 1, new Ordering(last.expression(), last.tieBreaker(), last.nulls(), descending));
    }

    /** The one that asc() or desc() is meant for. */
    public static <O> O last(List<O> orderings) {
        if (orderings.isEmpty()) {
            throw new MillraceIllegalArgumentException("Call one of the orderBy methods before asc() or desc()");
        }
        return orderings.get(orderings.size() - 1);
    }

    String toSql(Dialect dialect) {
        StringJoiner sql = new StringJoiner(", ", " order by ", "");
        for (Ordering ordering : orderings) {
            sql.add(ordering.toSql(dialect, ordering.expression()));
        }
        for (Ordering ordering : orderings) {
            if (ordering.tieBreaker() != null) {
                sql.add(ordering.toSql(dialect, ordering.tieBreaker()));
            }
        }
        return sql.add(startsDescending() ? "R.ID_ desc" : "R.ID_").toString();
    }

    /** What it sorts by, if that is one thing and then the id. */
    @Nullable
    String soleExpression() {
        return orderings.size() == 1 && orderings.get(0).tieBreaker() == null
                ? orderings.get(0).expression()
                : null;
    }

    boolean startsDescending() {
        return !orderings.isEmpty() && orderings.get(0).descending();
    }
}
