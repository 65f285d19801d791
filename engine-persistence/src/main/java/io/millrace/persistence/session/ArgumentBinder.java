package io.millrace.persistence.session;

import io.millrace.persistence.StorableText;
import io.millrace.persistence.dialect.Dialect;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import org.apache.ibatis.executor.parameter.ParameterHandler;
import org.jspecify.annotations.Nullable;

/** Binds the arguments of a call by their Java types. */
record ArgumentBinder(Call call, Dialect dialect) implements ParameterHandler {
    @Override
    public Object getParameterObject() {
        return call;
    }

    @Override
    public void setParameters(PreparedStatement statement) throws SQLException {
        if (call.queryTimeoutSeconds() > 0) {
            statement.setQueryTimeout(call.queryTimeoutSeconds());
        }
        int index = 1;
        for (Object argument : call.sql().arguments()) {
            bind(statement, index++, argument);
        }
    }

    private void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        switch (value) {
            case String text -> statement.setString(index, storable(text));
            case TypedNull absent -> dialect.bindNull(statement, index, absent.jdbcType());
            // Some databases would round what a column cannot hold, and others cut it off.
            case Instant instant -> dialect.bindInstant(statement, index, instant.truncatedTo(ChronoUnit.MILLIS));
            case Enum<?> constant -> statement.setString(index, constant.name());
            case String[] texts -> {
                Arrays.stream(texts).forEach(ArgumentBinder::storable);
                statement.setArray(index, statement.getConnection().createArrayOf("varchar", texts));
            }
            case null, default -> statement.setObject(index, value);
        }
    }

    private static String storable(String text) {
        StorableText.check(text, () -> "The value to look for");
        return text;
    }
}
