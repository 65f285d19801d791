package io.millrace.engine.internal.query;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.snapshot.Edits;
import io.millrace.engine.query.NativeQuery;
import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.session.RowReader;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs an application's own select, and makes its results as the ordinary query of the same table would. */
public abstract class AbstractNativeQuery<Q extends NativeQuery<?, ?>, U> implements NativeQuery<Q, U> {
    /** What follows a comma, such as a jdbcType, is not needed: a value is bound by its Java type. */
    private static final Pattern PARAMETER = Pattern.compile("#\\{([^,}]*+)[^}]*+}");

    private final AbstractQuery<?, U, ?> ordinary;
    private final Map<String, @Nullable Object> parameters = new HashMap<>();
    private @Nullable String statement;

    protected AbstractNativeQuery(AbstractQuery<?, U, ?> ordinary) {
        this.ordinary = ordinary;
    }

    @Override
    public Q sql(String selectClause) {
        statement = required(selectClause, "The SQL of a native query");
        return self();
    }

    @Override
    public Q parameter(String name, @Nullable Object value) {
        parameters.put(required(name, "The name of a parameter"), value == null ? null : Operands.parameter(value));
        return self();
    }

    @Override
    public long count() {
        Sql select = select();
        List<Long> numbers =
                ordinary.commands().call("native count", context -> context.query(select, RowReader.NUMBER));
        if (numbers.size() != 1) {
            throw new MillraceException("count() needs a statement that selects one number, but this one gave "
                    + numbers.size() + " rows. Write it as select count(*)");
        }
        return numbers.get(0);
    }

    @Override
    public @Nullable U singleResult() {
        List<U> found = list();
        return ordinary.single(found, found::size);
    }

    @Override
    public List<U> list() {
        Sql select = select();
        return run(ordinary, context -> select);
    }

    @Override
    public List<U> listPage(int firstResult, int maxResults) {
        // On a new line, in case the statement ends in a comment.
        Sql select = select().between("", "\n");
        return run(ordinary, AbstractQuery.paged(context -> select, firstResult, maxResults));
    }

    private static <U, R extends Row> List<U> run(AbstractQuery<?, U, R> query, Function<CommandContext, Sql> select) {
        Table<R> table = query.table();
        RowReader<R> byName = table.readerByName();
        return query.run(select, (result, dialect) -> {
            R row = byName.read(result, dialect);
            if (table.checksRevision() && (row.id.isEmpty() || !hasRevision(result.getMetaData()))) {
                ((RevisedRow) row).revision = Edits.UNTRACEABLE;
            }
            return row;
        });
    }

    private static boolean hasRevision(ResultSetMetaData layout) throws SQLException {
        for (int i = 1; i <= layout.getColumnCount(); i++) {
            if (layout.getColumnLabel(i).equalsIgnoreCase("REV_")) {
                return true;
            }
        }
        return false;
    }

    private Sql select() {
        if (statement == null) {
            throw new MillraceIllegalArgumentException("The native query has no statement. Call sql() first");
        }
        List<@Nullable Object> arguments = new ArrayList<>();
        String text = PARAMETER.matcher(statement).replaceAll(match -> {
            String name = match.group(1).strip();
            if (!parameters.containsKey(name)) {
                throw new MillraceIllegalArgumentException(
                        "The native query uses #{" + name + "}, which has no value. Set it with parameter()");
            }
            arguments.add(parameters.get(name));
            return "?";
        });
        return new Sql(text, arguments);
    }

    @SuppressWarnings("unchecked") // Every subclass implements its own Q.
    private Q self() {
        return (Q) this;
    }
}
