package io.millrace.engine.internal.query;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import org.jspecify.annotations.Nullable;

/** A filter that an index answers with a few rows. */
record Narrow(Filter filter) implements Filter {
    @Override
    public Sql toSql(CommandContext context) {
        return filter.toSql(context);
    }

    @Override
    public @Nullable String shape() {
        return filter.shape();
    }
}
