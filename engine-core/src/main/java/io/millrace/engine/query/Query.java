package io.millrace.engine.query;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search that is built up by calls and then run, any number of times. All its filters must match. Results come in
 * the order asked for; ties are broken by id, so pages neither repeat nor skip. A missing value sorts
 * before all others. A query is not safe for use by several threads.
 *
 * <p>A filter that is given again replaces its earlier value. Each call adds a condition only inside {@code or()}, and
 * for the filters on the variables of a result or on the subscriptions of an execution.
 *
 * <p>A filter throws {@link io.millrace.engine.MillraceIllegalArgumentException} for null, also as an element of a
 * collection. Where its parameter is {@code @Nullable}, null is a value to search for. An empty collection matches
 * nothing, so an {@code In} filter then finds nothing, and a {@code NotIn} filter excludes nothing.
 *
 * <p>In the pattern of a {@code Like} filter, {@code %} stands for any text, {@code _} for any one character, and a
 * backslash makes the next character literal. In every other filter they stand for themselves.
 *
 * <p>A filter on a variable matches only where that variable exists, and compares like with like: numbers of any type
 * by their value, {@code Date}, {@code Instant} and zoned times to the millisecond, and any other value with those of
 * its own type. Bytes, serialised objects and text of more than 4,000 characters cannot be searched.
 *
 * @param <T> the query's own type
 * @param <U> what it finds
 */
public interface Query<T extends Query<?, ?>, U> {
    /** Sorts by a column for which the query has no method of its own. Anything but a column is refused. */
    T orderBy(QueryProperty property);

    /** Makes the preceding {@code orderBy} call ascending, which it also is if no direction is given. */
    T asc();

    /** Makes the preceding {@code orderBy} call descending. */
    T desc();

    long count();

    /** The one match, or null if there is none. More than one is an error. */
    @Nullable
    U singleResult();

    List<U> list();

    /** At most {@code maxResults} matches, after skipping {@code firstResult} of them. */
    List<U> listPage(int firstResult, int maxResults);
}
