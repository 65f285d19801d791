package io.millrace.engine.internal.query;

import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.dialect.Dialect;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Filters on the name and value of a variable. The scope says which variables count for the row R. */
public final class ValueFilters {
    private static final Set<String> MOMENTS =
            Set.of("date", "sqldate", "sqltime", "timestamp", "instant", "offsetdatetime", "zoneddatetime");
    private static final Set<String> UNORDERED = Set.of("boolean", "uuid", "json");

    private final ValueCodec codec;
    private final String alias;
    private final String type;
    private final UnaryOperator<Filter> scope;
    private final StoredNumbers numbers;

    private ValueFilters(ValueCodec codec, String alias, String typeColumn, UnaryOperator<Filter> scope) {
        this.codec = codec;
        this.alias = alias;
        this.type = alias + typeColumn;
        this.scope = scope;
        this.numbers = new StoredNumbers(alias, type);
    }

    /** On the live variables V that meet the condition. */
    public static ValueFilters live(ValueCodec codec, String owned) {
        return new ValueFilters(
                codec,
                "V.",
                "TYPE_",
                value -> Filter.exists("ACT_RU_VARIABLE V", sql(owned).and(value)));
    }

    /** On the historic variables V that meet the condition. */
    public static ValueFilters historic(ValueCodec codec, String owned) {
        return new ValueFilters(
                codec,
                "V.",
                "VAR_TYPE_",
                value -> Filter.exists("ACT_HI_VARINST V", sql(owned).and(value)));
    }

    /** On R itself, which is a historic variable. */
    public static ValueFilters historicRow(ValueCodec codec) {
        return new ValueFilters(codec, "R.", "VAR_TYPE_", UnaryOperator.identity());
    }

    /** What to sort by: a number or a time, of whatever type, and then a text. */
    public List<String> sortKeys(Dialect dialect) {
        return List.of(
                numbers.sortKey(dialect),
                "case when " + alias + "LONG_ is null and " + type
                        + " not in ('bigdecimal', 'biginteger', 'double', 'float') then " + alias + "TEXT_ end");
    }

    public Filter anyEqual(@Nullable Object value) {
        return scope.apply(value == null ? sql(type + " = 'null'") : comparison("=", value));
    }

    public Filter equal(String name, @Nullable Object value) {
        return named(name, value == null ? sql(type + " = 'null'") : comparison("=", value));
    }

    public Filter notEqual(String name, @Nullable Object value) {
        return named(name, value == null ? sql(type + " <> 'null'") : comparison("<>", value));
    }

    /** The operator is one of the four that order. */
    public Filter ordered(String name, String operator, Object value) {
        if (UNORDERED.contains(searchable(requireValue(value, "value")).type())) {
            throw Operands.refused("was given a " + value.getClass().getSimpleName()
                    + ", which has no order. Pass a number, a text or a time");
        }
        return named(name, comparison(operator, value));
    }

    public Filter equalIgnoreCase(String name, String value) {
        return text(name, Filter.compareIgnoreCase(alias + "TEXT_", "=", requireValue(value, "value")));
    }

    public Filter notEqualIgnoreCase(String name, String value) {
        return text(name, Filter.compareIgnoreCase(alias + "TEXT_", "<>", requireValue(value, "value")));
    }

    public Filter like(String name, String pattern) {
        return text(name, Filter.like(alias + "TEXT_", requireValue(pattern, "pattern")));
    }

    public Filter likeIgnoreCase(String name, String pattern) {
        return text(name, Filter.likeIgnoreCase(alias + "TEXT_", requireValue(pattern, "pattern")));
    }

    private Filter text(String name, Filter condition) {
        return named(name, sql(type + " = 'string'").and(condition));
    }

    private Filter named(String name, Filter value) {
        return scope.apply(
                Filter.equal(alias + "NAME_", requireValue(name, "name")).and(value));
    }

    private Filter comparison(String operator, Object value) {
        if (value instanceof Number number && !codec.isCustom(value)) {
            return numbers.compare(operator, number);
        }
        StoredValue stored = searchable(value);
        Filter sameKind = Filter.in(
                type,
                MOMENTS.contains(stored.type()) ? MOMENTS.stream().sorted().toList() : List.of(stored.type()));
        Filter matches = sameKind.and(
                stored.longValue() != null
                        ? compare(alias + "LONG_", operator, stored.longValue())
                        : stored.doubleValue() != null
                                ? compare(alias + "DOUBLE_", operator, stored.doubleValue())
                                : compare(
                                        alias + "TEXT_",
                                        operator,
                                        requireValue(stored.text(), "the stored form of value")));
        // A text that is too long to search still differs from one that is not.
        return value instanceof String && operator.equals("<>") ? matches.or(sql(type + " = 'longString'")) : matches;
    }

    private StoredValue searchable(Object value) {
        StoredValue stored = codec.encode("to look for", value instanceof Date date ? new Date(date.getTime()) : value);
        if (stored.bytes() != null) {
            throw Operands.refused(
                    "was given a " + value.getClass().getSimpleName()
                            + " that is stored as bytes, which cannot be searched. Pass a number, a short text, a time or a boolean");
        }
        return stored;
    }
}
