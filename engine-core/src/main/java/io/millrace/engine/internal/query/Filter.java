package io.millrace.engine.internal.query;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A condition on the row R. It is made when the query runs, so it can use the dialect, the clock or other tables. */
@FunctionalInterface
public interface Filter {
    Sql toSql(CommandContext context);

    /** What it asks, without its values. It replaces an earlier filter of the same shape; one with none replaces none. */
    default @Nullable String shape() {
        return null;
    }

    /** For a filter that may be given several times, with different values that must all match. */
    default Filter cumulative() {
        return context -> toSql(context);
    }

    static Filter shaped(String shape, Filter filter) {
        return new Filter() {
            @Override
            public Sql toSql(CommandContext context) {
                return filter.toSql(context);
            }

            @Override
            public String shape() {
                return shape;
            }
        };
    }

    static Filter sql(String condition, Object... arguments) {
        Sql sql = Sql.of(
                condition, Arrays.stream(arguments).map(Operands::parameter).toArray());
        return shaped(condition, context -> sql);
    }

    static Filter equal(String column, Object value) {
        return compare(column, "=", value);
    }

    static Filter compare(String column, String operator, Object value) {
        return sql(column + " " + operator + " ?", value);
    }

    /** Unlike {@code <>}, it matches an empty column too. */
    static Filter differs(String column, Object value) {
        return compare(column, "<>", value).or(absent(column));
    }

    static Filter absent(String column) {
        return sql(column + " is null");
    }

    static Filter present(String column) {
        return sql(column + " is not null");
    }

    static Filter like(String column, String pattern) {
        return compare(column, "like", Operands.pattern(pattern));
    }

    static Filter compareIgnoreCase(String column, String operator, String value) {
        return shaped(
                column + " ignoring case " + operator,
                context -> Sql.of(
                        context.dialect().lower(column) + " " + operator + " "
                                + context.dialect().lower("?"),
                        value));
    }

    static Filter likeIgnoreCase(String column, String pattern) {
        return compareIgnoreCase(column, "like", Operands.pattern(pattern));
    }

    /** An empty collection matches no row. */
    static Filter in(String column, Collection<String> values) {
        List<String> copy = List.copyOf(values);
        return shaped(column + " in", context -> context.dialect().in(column, copy));
    }

    static Filter inIgnoreCase(String column, Collection<String> values) {
        // Some databases apply Unicode's full case mapping and others the simple one. They differ for İ and a final Σ.
        List<String> lowered = values.stream()
                .flatMap(value -> Stream.of(value.toLowerCase(Locale.ROOT), toSimpleLowerCase(value)))
                .distinct()
                .toList();
        return shaped(
                column + " ignoring case in",
                context -> context.dialect().in(context.dialect().lower(column), lowered));
    }

    /** An empty column is in no list, and an empty list rules nothing out. */
    static Filter notIn(String column, Collection<String> values) {
        return in(column, values).negated().or(absent(column));
    }

    static Filter withoutTenant() {
        return sql("(R.TENANT_ID_ = '' or R.TENANT_ID_ is null)");
    }

    /**
     * The column is among those that a subquery selects: {@code within("R.ID_", "select X from T where", filter)}. For a
     * condition that an index can answer, so that the search can start from it.
     */
    static Filter within(String column, String selectWhere, Filter condition) {
        return condition.enclosed(column + " in (" + selectWhere + " ");
    }

    /** Some row of the table meets the condition, which ties it to R. For a search that starts from R. It is cumulative. */
    static Filter exists(String tableAndAlias, Filter condition) {
        return context -> condition.toSql(context).between("exists (select 1 from " + tableAndAlias + " where ", ")");
    }

    /** Says that an index answers it with a few rows, so that a search should start from no {@link Lookup}. */
    default Filter narrow() {
        return new Narrow(this);
    }

    default Filter and(Filter other) {
        return joined(" and ", other, context -> toSql(context).and(other.toSql(context)));
    }

    default Filter or(Filter other) {
        return joined(" or ", other, context -> toSql(context).or(other.toSql(context)));
    }

    default Filter negated() {
        return enclosed("not (");
    }

    private static String toSimpleLowerCase(String text) {
        int[] codePoints = text.codePoints().map(Character::toLowerCase).toArray();
        return new String(codePoints, 0, codePoints.length);
    }

    private Filter enclosed(String opening) {
        Filter whole = context -> toSql(context).between(opening, ")");
        return shape() == null ? whole : shaped(opening + shape() + ")", whole);
    }

    private Filter joined(String operator, Filter other, Filter whole) {
        return shape() == null || other.shape() == null
                ? whole
                : shaped("(" + shape() + operator + other.shape() + ")", whole);
    }
}
