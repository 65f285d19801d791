package io.millrace.persistence.session;

import io.millrace.persistence.TableNames;
import io.millrace.persistence.dialect.Dialect;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.apache.ibatis.cursor.Cursor;
import org.apache.ibatis.executor.Executor;
import org.apache.ibatis.executor.parameter.ParameterHandler;
import org.apache.ibatis.executor.resultset.ResultSetHandler;
import org.apache.ibatis.mapping.BoundSql;
import org.apache.ibatis.mapping.MappedStatement;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.mapping.SqlSource;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.LocalCacheScope;
import org.apache.ibatis.session.ResultHandler;
import org.apache.ibatis.session.RowBounds;

/**
 * The MyBatis configuration. The engine's statements come with finished SQL and handlers of their own, so MyBatis
 * parses no mapper at start-up, and evaluates no dynamic SQL and inspects no result metadata on a call.
 */
final class Mappings extends Configuration {
    final MappedStatement select;
    final MappedStatement write;

    /** Several writes in one text. It runs as a select, whose results are their row counts. */
    final MappedStatement pipeline;

    final boolean pipelines;
    final Dialect dialect;
    final TableNames names;

    Mappings(Dialect dialect, TableNames names, boolean mayPipeline) {
        this.pipelines = mayPipeline && dialect.pipelines();
        this.dialect = dialect;
        this.names = names;
        // The unit of work is the only cache: it alone knows which rows are locked.
        setCacheEnabled(false);
        setLocalCacheScope(LocalCacheScope.STATEMENT);
        select = statement("io.millrace.sql.select", SqlCommandType.SELECT);
        write = statement("io.millrace.sql.write", SqlCommandType.UPDATE);
        pipeline = statement("io.millrace.sql.pipeline", SqlCommandType.UPDATE);
    }

    private MappedStatement statement(String id, SqlCommandType type) {
        SqlSource source =
                call -> new BoundSql(this, names.qualify(((Call) call).sql().text()), List.of(), call);
        return new MappedStatement.Builder(this, id, source, type).build();
    }

    @Override
    public ParameterHandler newParameterHandler(MappedStatement statement, Object parameter, BoundSql sql) {
        return parameter instanceof Call call
                ? new ArgumentBinder(call, dialect)
                : super.newParameterHandler(statement, parameter, sql);
    }

    @Override
    @SuppressWarnings("rawtypes") // MyBatis declares the raw ResultHandler.
    public ResultSetHandler newResultSetHandler(
            Executor executor,
            MappedStatement statement,
            RowBounds bounds,
            ParameterHandler parameters,
            ResultHandler results,
            BoundSql sql) {
        return sql.getParameterObject() instanceof Call call
                ? new ResultMapper(call, dialect)
                : super.newResultSetHandler(executor, statement, bounds, parameters, results, sql);
    }

    private record ResultMapper(Call call, Dialect dialect) implements ResultSetHandler {
        @Override
        @SuppressWarnings("unchecked") // Session knows what it has asked for: a list for each select, or row counts.
        public <E> List<E> handleResultSets(Statement statement) throws SQLException {
            if (call.readers().isEmpty()) {
                return (List<E>) rowCounts(statement);
            }
            List<List<?>> results = new ArrayList<>(call.readers().size());
            for (RowReader<?> reader : call.readers()) {
                if (!results.isEmpty()) {
                    statement.getMoreResults();
                }
                results.add(rows(statement, reader));
            }
            return (List<E>) results;
        }

        private <T> List<T> rows(Statement statement, RowReader<T> reader) throws SQLException {
            List<T> rows = new ArrayList<>();
            try (ResultSet result = statement.getResultSet()) {
                while (result.next()) {
                    rows.add(reader.read(result, dialect));
                }
            }
            return rows;
        }

        private static List<Integer> rowCounts(Statement statement) throws SQLException {
            List<Integer> counts = new ArrayList<>();
            for (int count = statement.getUpdateCount(); count >= 0; count = statement.getUpdateCount()) {
                counts.add(count);
                statement.getMoreResults();
            }
            return counts;
        }

        @Override
        public <E> Cursor<E> handleCursorResultSets(Statement statement) {
            throw new IllegalStateException("A session opens no cursor");
        }

        @Override
        public void handleOutputParameters(java.sql.CallableStatement statement) {
            throw new IllegalStateException("A session calls no stored procedure");
        }
    }
}
