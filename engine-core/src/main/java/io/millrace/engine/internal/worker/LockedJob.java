package io.millrace.engine.internal.worker;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Reach;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A job that was read under the lock of its instance or, if it has none, of its own row.
 *
 * @param holder null for a job of a definition
 */
record LockedJob(JobRow row, @Nullable Carrier holder) {
    static Optional<LockedJob> tryLock(CommandContext context, Trees trees, JobRow.State state, String id) {
        UnitOfWork work = context.work();
        context.flush();
        CallTree tree = trees.lockRootOf(context, state.table, id, Reach.TOKEN);
        if (tree == null) {
            Sql ofDefinition = state.table.selectWhere(Sql.of("R.ID_ = ? and R.EXECUTION_ID_ is null", id));
            return Optional.ofNullable(work.lock(state.table, ofDefinition)).map(row -> new LockedJob(row, null));
        }
        return Optional.ofNullable(work.find(state.table, id))
                .map(row -> new LockedJob(row, tree.carrier(requireNonNull(row.executionId))));
    }

    Carrier execution() {
        return requireNonNull(holder);
    }

    Token token() {
        return requireNonNull(execution().token());
    }
}
