package io.millrace.persistence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A statement or a part of one, with an argument for each {@code ?}. Values never become part of the text. */
public record Sql(String text, List<@Nullable Object> arguments) {
    public static final Sql ALWAYS = of("1 = 1");
    public static final Sql NEVER = of("1 = 0");

    public static Sql of(String text, @Nullable Object... arguments) {
        return new Sql(text, Arrays.asList(arguments));
    }

    /** With a parameter for each value, of which there must be one at least. */
    public static Sql in(String expression, Collection<String> values) {
        return of(expression + " in (?" + ", ?".repeat(values.size() - 1) + ")", values.toArray());
    }

    /** Nothing equals null, and a driver need not be told its type to find that out. */
    public static Sql equalOrNever(String expression, @Nullable String value) {
        return value == null ? NEVER : of(expression + " = ?", value);
    }

    public static Sql allOf(List<Sql> conditions) {
        return conditions.isEmpty() ? ALWAYS : join(" and ", conditions);
    }

    public static Sql anyOf(List<Sql> conditions) {
        return conditions.isEmpty() ? NEVER : join(" or ", conditions);
    }

    /** Whole statements, one after the other. */
    public static Sql script(List<Sql> statements) {
        return join(new StringJoiner("; "), statements);
    }

    public static Sql unionAll(List<Sql> selects) {
        return join(new StringJoiner(" union all "), selects);
    }

    public Sql and(Sql other) {
        return allOf(List.of(this, other));
    }

    public Sql or(Sql other) {
        return anyOf(List.of(this, other));
    }

    public Sql negated() {
        return between("not (", ")");
    }

    public Sql between(String before, String after) {
        return new Sql(before + text + after, arguments);
    }

    public Sql followedBy(Sql rest) {
        List<@Nullable Object> all = new ArrayList<>(arguments);
        all.addAll(rest.arguments);
        return new Sql(text + " " + rest.text, all);
    }

    private static Sql join(String operator, List<Sql> conditions) {
        return conditions.size() == 1
                ? conditions.get(0)
                : join(new StringJoiner(")" + operator + "(", "((", "))"), conditions);
    }

    private static Sql join(StringJoiner text, List<Sql> parts) {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Sql part : parts) {
            text.add(part.text);
            arguments.addAll(part.arguments);
        }
        return new Sql(text.toString(), arguments);
    }
}
