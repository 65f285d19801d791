package io.millrace.engine.internal.history.cleanup;

import static io.millrace.engine.internal.command.Arguments.required;
import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.in;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;
import static io.millrace.engine.internal.query.Related.definition;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceOptimisticLockingException;
import io.millrace.engine.history.HistoryCleanup;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.history.archive.ArchiveDirectory;
import io.millrace.engine.internal.query.Conjunction;
import io.millrace.engine.internal.query.Filter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

public final class CleanupDraft implements HistoryCleanup {
    private static final int MOST_ATTEMPTS = 10;

    private final Commands commands;
    private final Conjunction selection = new Conjunction();
    private int batchSize = Sweep.DEFAULT_BATCH_SIZE;
    private @Nullable Path archive;
    private @Nullable Consumer<Progress> listener;

    public CleanupDraft(Commands commands) {
        this.commands = commands;
    }

    @Override
    public HistoryCleanup processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public HistoryCleanup processDefinitionKey(String key) {
        return where(Filter.shaped("key", buildKeyFilter(List.of(requireValue(key, "key")))));
    }

    @Override
    public HistoryCleanup processDefinitionKeyIn(Collection<String> keys) {
        return where(buildKeyFilter(requireValues(keys, "keys")));
    }

    @Override
    public HistoryCleanup tenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public HistoryCleanup withoutTenantId() {
        return where(Filter.withoutTenant());
    }

    @Override
    public HistoryCleanup finishedBefore(Date date) {
        return where(compare("R.END_TIME_", "<=", requireValue(date, "date")));
    }

    @Override
    public HistoryCleanup olderThan(Duration age) {
        if (requireValue(age, "age").isNegative()) {
            throw new MillraceIllegalArgumentException("age is " + age + ", but cannot be negative");
        }
        return where(Filter.shaped("age", Sweep.olderThan(age)));
    }

    @Override
    public HistoryCleanup batchSize(int callTrees) {
        if (callTrees <= 0) {
            throw new MillraceIllegalArgumentException("batchSize must be positive, but is " + callTrees);
        }
        batchSize = callTrees;
        return this;
    }

    @Override
    public HistoryCleanup archiveTo(Path directory) {
        archive = required(directory, "directory");
        return this;
    }

    @Override
    public HistoryCleanup onProgress(Consumer<Progress> listener) {
        this.listener = required(listener, "listener");
        return this;
    }

    @Override
    public long count() {
        return count(begin());
    }

    @Override
    public long execute() {
        ArchiveDirectory directory = archive == null ? null : ArchiveDirectory.open(archive);
        Sweep sweep = begin();
        long total = listener == null ? 0 : count(sweep.fromTheStart());
        long removed = 0;
        while (!sweep.isFinished()) {
            long batch = removeNext(sweep, directory);
            removed += batch;
            if (listener != null && batch > 0) {
                listener.accept(new Progress(removed, Math.max(removed, total)));
            }
        }
        return removed;
    }

    /**
     * A batch that loses a deadlock, as with another deletion of the same rows, is retried. Inside its caller's
     * transaction it is not, because that has not been rolled back by then.
     */
    private long removeNext(Sweep sweep, @Nullable ArchiveDirectory directory) {
        for (int attempt = 1; ; attempt++) {
            AtomicBoolean rolledBack = new AtomicBoolean();
            try {
                return commands.call("cleanUpHistory", context -> {
                    context.afterRollback(() -> rolledBack.set(true));
                    return sweep.removeNext(context, directory);
                });
            } catch (MillraceOptimisticLockingException e) {
                if (!rolledBack.get() || attempt == MOST_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    private Sweep begin() {
        return commands.call("beginHistoryCleanup", context -> Sweep.begin(context, selection, batchSize));
    }

    private long count(Sweep sweep) {
        long count = 0;
        while (!sweep.isFinished()) {
            count += commands.call("countHistoryCleanup", sweep::countNext);
        }
        return count;
    }

    private static Filter buildKeyFilter(List<String> keys) {
        // The key of a version that has been deleted is known only from its id.
        String keyInId = "left(R.PROC_DEF_ID_, greatest(position(':' in R.PROC_DEF_ID_) - 1, 0))";
        return definition(in("D.KEY_", keys)).or(in(keyInId, keys));
    }

    private HistoryCleanup where(Filter filter) {
        selection.put(filter);
        return this;
    }
}
