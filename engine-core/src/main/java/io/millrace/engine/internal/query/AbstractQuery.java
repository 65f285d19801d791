package io.millrace.engine.internal.query;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.query.Query;
import io.millrace.engine.query.QueryProperty;
import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.MappedColumn;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.session.RowReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A query on one table. A subclass adds a filter with one method that passes one predicate to {@link #where}.
 *
 * @param <Q> the query's API type
 * @param <U> what it finds
 * @param <R> the row behind that
 */
public abstract class AbstractQuery<Q extends Query<?, ?>, U, R extends Row> implements Query<Q, U> {
    private final Commands commands;
    private final Table<R> table;
    private final Conjunction filters = new Conjunction();
    private final Orderings orderings = new Orderings();
    private @Nullable List<Filter> openGroup;

    protected AbstractQuery(Commands commands, Table<R> table) {
        this.commands = commands;
        this.table = table;
    }

    /** Turns one page of rows into results, in a fixed number of further statements. */
    protected abstract List<U> results(CommandContext context, List<R> rows);

    /** Inside {@code or()} each call adds an alternative. Outside, it replaces an earlier filter of the same shape. */
    protected final Q where(Filter filter) {
        if (openGroup == null) {
            filters.put(filter);
        } else {
            openGroup.add(filter);
        }
        return self();
    }

    /** For a filter with a boolean parameter: false removes what an earlier call has added outside {@code or()}. */
    protected final Q whereEnabled(boolean enabled, Filter filter) {
        if (enabled) {
            return where(filter);
        }
        if (openGroup == null) {
            filters.removeSameShape(filter);
        }
        return self();
    }

    /** For calls that make one filter between them: the one of its type in the open group, added at first use. */
    protected final <F extends Filter> F shared(Class<F> type, Supplier<F> factory) {
        for (Filter filter : openGroup == null ? filters.getFilters() : openGroup) {
            if (type.isInstance(filter)) {
                return type.cast(filter);
            }
        }
        F filter = factory.get();
        where(filter);
        return filter;
    }

    protected final boolean isInOr() {
        return openGroup != null;
    }

    protected final Q orderBy(String expression) {
        orderings.add(expression, null, Orderings.Nulls.LOWEST);
        return self();
    }

    protected final Q orderBy(String expression, Orderings.Nulls nulls) {
        orderings.add(expression, null, nulls);
        return self();
    }

    /** The sequence column settles what this and every other ordering leave tied. */
    protected final Q orderByTime(String column, String sequenceColumn) {
        orderings.add(column, sequenceColumn, Orderings.Nulls.LOWEST);
        return self();
    }

    @SuppressWarnings("unchecked") // Every subclass implements its own Q.
    protected final Q self() {
        return (Q) this;
    }

    /** From here to {@link #endOr}, one matching filter is enough. */
    public Q or() {
        if (isInOr()) {
            throw new MillraceException("or() was called twice. Close the first group with endOr()");
        }
        List<Filter> group = new ArrayList<>();
        filters.put(context -> group.isEmpty() ? Sql.ALWAYS : Sql.anyOf(toSql(group, context)));
        openGroup = group;
        return self();
    }

    public Q endOr() {
        if (!isInOr()) {
            throw new MillraceException("endOr() was called with no or() before it");
        }
        openGroup = null;
        return self();
    }

    @Override
    public Q orderBy(QueryProperty property) {
        String name = Operands.requireValue(
                Operands.requireValue(property, "property").getName(), "property.getName()");
        return orderBy("R."
                + table.columns().stream()
                        .map(MappedColumn::name)
                        .filter(column -> column.equalsIgnoreCase(name) || ("RES." + column).equalsIgnoreCase(name))
                        .findFirst()
                        .orElseThrow(() ->
                                Operands.refused("was given '" + name + "', which is no column of " + table.name())));
    }

    @Override
    public Q asc() {
        orderings.directLast(false);
        return self();
    }

    @Override
    public Q desc() {
        orderings.directLast(true);
        return self();
    }

    @Override
    public long count() {
        return commands.call(
                table.subject() + " count",
                context -> context.query(selection().count(context), RowReader.NUMBER)
                        .get(0));
    }

    @Override
    public @Nullable U singleResult() {
        return single(listPage(0, 2), this::count);
    }

    @Override
    public List<U> list() {
        return run(context -> selection().select(context, Selection.ALL), table);
    }

    @Override
    public List<U> listPage(int firstResult, int maxResults) {
        int wanted = Operands.rowsUpTo(firstResult, maxResults);
        return run(paged(context -> selection().select(context, wanted), firstResult, maxResults), table);
    }

    final Commands commands() {
        return commands;
    }

    final Table<R> table() {
        return table;
    }

    final List<U> run(Function<CommandContext, Sql> select, RowReader<R> reader) {
        // Callers sort and prune what they get, so it is always a list that they can change.
        return commands.call(
                table.subject() + " query",
                context -> new ArrayList<>(results(context, context.query(select.apply(context), reader))));
    }

    final @Nullable U single(List<U> found, LongSupplier total) {
        if (found.size() > 1) {
            throw new MillraceException("The " + table.subject() + " query found " + total.getAsLong()
                    + " results, where singleResult() allows one. Add a filter, or use list()");
        }
        return found.isEmpty() ? null : found.get(0);
    }

    public static Function<CommandContext, Sql> paged(
            Function<CommandContext, Sql> select, int firstResult, int maxResults) {
        Operands.rowsUpTo(firstResult, maxResults);
        return context -> select.apply(context).followedBy(context.dialect().page(firstResult, maxResults));
    }

    private Selection selection() {
        return new Selection(table, filters.getFilters(), orderings);
    }

    private static List<Sql> toSql(List<Filter> filters, CommandContext context) {
        return filters.stream().map(filter -> filter.toSql(context)).toList();
    }
}
