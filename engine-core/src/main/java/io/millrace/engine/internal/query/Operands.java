package io.millrace.engine.internal.query;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.approval.InboxQuery;
import io.millrace.engine.history.HistoryCleanup;
import io.millrace.engine.query.Query;
import java.time.Instant;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what a caller passes to a filter, and names that filter in the refusal. */
public final class Operands {
    private Operands() {}

    public static <T> T requireValue(@Nullable T value, String parameterName) {
        if (value == null) {
            throw refused("was given null for " + parameterName + ". Pass a value, or leave the filter out");
        }
        return value;
    }

    /** Returns a copy, which may be empty. */
    public static List<String> requireValues(@Nullable Collection<String> values, String parameterName) {
        Collection<String> elements = requireValue(values, parameterName);
        if (elements.stream().anyMatch(Objects::isNull)) {
            throw refused("was given null for an element of " + parameterName + ". Remove it from the collection");
        }
        return List.copyOf(elements);
    }

    /** Databases disagree on a pattern that ends in half an escape. */
    static String pattern(String pattern) {
        int end = pattern.length();
        while (end > 0 && pattern.charAt(end - 1) == '\\') {
            end--;
        }
        if ((pattern.length() - end) % 2 != 0) {
            throw refused("was given a pattern that ends in a lone backslash. Double it to match a backslash");
        }
        return pattern;
    }

    static Object parameter(Object value) {
        return value instanceof Date date ? Instant.ofEpochMilli(date.getTime()) : value;
    }

    /** The filter's name is read off the stack, which spares each of several hundred filters from spelling it out. */
    public static MillraceIllegalArgumentException refused(String reason) {
        String filter = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.dropWhile(frame -> !isInQuery(frame))
                        .takeWhile(Operands::isInQuery)
                        .reduce((inner, outer) -> outer))
                .map(frame -> frame.getMethodName() + "()")
                .orElse("A filter");
        return new MillraceIllegalArgumentException(filter + " " + reason);
    }

    private static boolean isInQuery(StackWalker.StackFrame frame) {
        return Stream.of(Query.class, InboxQuery.class, HistoryCleanup.class)
                .anyMatch(type -> type.isAssignableFrom(frame.getDeclaringClass()));
    }

    /** How many rows it takes to reach the end of a page. Refuses a page that cannot be. */
    public static int rowsUpTo(int firstResult, int maxResults) {
        if (firstResult < 0 || maxResults < 0) {
            throw new MillraceIllegalArgumentException(
                    "The page (" + firstResult + ", " + maxResults + ") has a negative argument");
        }
        return (int) Math.min(Selection.ALL, (long) firstResult + maxResults);
    }
}
