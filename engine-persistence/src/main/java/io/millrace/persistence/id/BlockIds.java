package io.millrace.persistence.id;

import static java.util.Objects.requireNonNull;

import io.millrace.persistence.StorageException;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.Session;
import io.millrace.persistence.work.UnitOfWork;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Issues decimal ids: a number reserved in {@code next.dbid}, followed by an eight-digit counter. No transaction can use
 * up a block, so the next one is reserved in the background and a command never needs a second connection.
 */
public final class BlockIds implements Supplier<String>, AutoCloseable {
    public static final int LARGEST_BLOCK_SIZE = 50_000_000;
    private static final long CAPACITY = 100_000_000;
    /** The last whose ids fit a long. */
    public static final long LAST_BLOCK = Long.MAX_VALUE / CAPACITY - 1;

    private static final Logger LOG = LoggerFactory.getLogger(BlockIds.class);

    private final Database database;
    private final int blockSize;
    private long block;
    private long used;
    private long renewAt;
    private @Nullable Thread renewal;

    /** The block size is the number of ids after which the next block is asked for. */
    public BlockIds(Database database, int blockSize) {
        this.database = database;
        this.blockSize = blockSize;
        this.block = reserve(database);
        this.renewAt = blockSize;
    }

    @Override
    public synchronized String get() {
        if (used >= renewAt && renewal == null) {
            renewal = new Thread(this::renew, "millrace-ids");
            renewal.setDaemon(true);
            renewal.start();
        }
        if (used == CAPACITY) {
            throw new StorageException(
                    StorageException.Kind.OTHER,
                    "No ids are left, and no new block could be reserved in next.dbid. See the log for the cause");
        }
        return Long.toString(block * CAPACITY + used++);
    }

    /** The first block whose ids all exceed the given one. */
    public static long firstBlockAbove(long id) {
        return id / CAPACITY + 1;
    }

    /**
     * Keeps clear of rows that come from a database whose {@code next.dbid} was the given number. Run the result once the
     * work is committed.
     */
    public Runnable skipTo(long firstUnused, UnitOfWork work) {
        if (currentBlock() >= firstUnused) {
            return () -> {};
        }
        long reserved = reserve(work, firstUnused);
        return () -> advanceTo(reserved);
    }

    private synchronized long currentBlock() {
        return block;
    }

    private void renew() {
        try {
            switchTo(reserve(database));
        } catch (RuntimeException | Error e) {
            LOG.warn("Could not reserve the next block of ids; the current one is still in use", e);
            retryLater();
        }
    }

    private synchronized void switchTo(long reserved) {
        advanceTo(reserved);
        renewal = null;
    }

    private synchronized void advanceTo(long reserved) {
        if (reserved > block) {
            block = reserved;
            used = 0;
            renewAt = blockSize;
        }
    }

    private synchronized void retryLater() {
        renewAt = Math.min(CAPACITY, used + 10_000);
        renewal = null;
    }

    private static long reserve(Database database) {
        try (Session session = database.openSession()) {
            UnitOfWork work = new UnitOfWork(session);
            long reserved = reserve(work, 0);
            work.commit();
            return reserved;
        }
    }

    private static long reserve(UnitOfWork work, long atLeast) {
        PropertyRow next = PropertyRow.lock(work, PropertyRow.NEXT_ID);
        long reserved = Math.max(atLeast, Long.parseLong(requireNonNull(next.value)));
        work.edit(next).value = Long.toString(reserved + 1);
        return reserved;
    }

    /** Waits for a reservation that is under way. */
    @Override
    public void close() {
        Thread running;
        synchronized (this) {
            running = renewal;
        }
        try {
            if (running != null) {
                running.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
