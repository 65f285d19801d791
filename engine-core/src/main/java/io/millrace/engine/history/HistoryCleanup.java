package io.millrace.engine.history;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Date;
import java.util.function.Consumer;

/**
 * Removes ended process instances from history. The filters look at the instance at the top of a call tree, and the
 * whole tree goes with it. All filters must match, and with none, everything that has ended is selected. A tree of
 * which any instance or task is still open is never selected.
 *
 * <p>No filter accepts null, an empty collection selects nothing, and a filter that is given again replaces its value.
 */
public interface HistoryCleanup {
    /**
     * How far a clean-up has come, in instances, called ones included.
     *
     * @param total as counted at the start. Whatever else removes history meanwhile makes the end fall short of it
     */
    record Progress(long removed, long total) {}

    HistoryCleanup processDefinitionId(String definitionId);

    /** Of every version, including a deleted one whose id begins with the key. */
    HistoryCleanup processDefinitionKey(String key);

    HistoryCleanup processDefinitionKeyIn(Collection<String> keys);

    HistoryCleanup tenantId(String tenantId);

    HistoryCleanup withoutTenantId();

    /** At or before the date. */
    HistoryCleanup finishedBefore(Date date);

    /** Ended at least this long ago, by the engine's clock when the clean-up begins. */
    HistoryCleanup olderThan(Duration age);

    /** The most call trees in one transaction: 250 by default. Where their histories are long, there are fewer. */
    HistoryCleanup batchSize(int callTrees);

    /**
     * Writes each batch to a new file in the directory, and forces that to disk, before it is removed. The directory is
     * made if it is missing.
     *
     * @see io.millrace.engine.HistoryService#restore
     */
    HistoryCleanup archiveTo(Path directory);

    /** Is told after each batch, on the calling thread. What it throws ends the clean-up, and reaches the caller. */
    HistoryCleanup onProgress(Consumer<Progress> listener);

    /** The dry run: how many instances {@link #execute} would remove, called ones included. It changes nothing. */
    long count();

    /**
     * Removes the instances, oldest first, and returns their number, called ones included. Each batch is a transaction
     * of its own, unless the caller is in one already. After a failure, call it again to do the rest.
     */
    long execute();
}
