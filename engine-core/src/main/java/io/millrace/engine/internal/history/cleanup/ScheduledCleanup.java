package io.millrace.engine.internal.history.cleanup;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.history.archive.ArchiveDirectory;
import io.millrace.engine.runtime.ClockReader;
import io.millrace.persistence.row.PropertyRow;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Applies the retention period on its schedule. One row of ACT_GE_PROPERTY tells all nodes when that was last done, and
 * each batch runs under its lock. So a cluster does one batch at a time, and if a node dies, the next to look goes on.
 */
public final class ScheduledCleanup {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledCleanup.class);
    private static final String LAST_FINISHED = "history.cleanup";
    private static final Duration WAIT_AFTER_FAILURE = Duration.ofMinutes(5);

    private final Commands commands;
    private final RetentionRule rule;
    private final ClockReader clock;
    private final CountDownLatch stop = new CountDownLatch(1);
    private volatile @Nullable Thread thread;
    private Instant notBefore = Instant.MIN;

    public ScheduledCleanup(Commands commands, RetentionRule rule, ClockReader clock) {
        this.commands = commands;
        this.rule = rule;
        this.clock = clock;
    }

    /** An archive that cannot be made is refused now, and not at some hour of the night. */
    public void start(String engineName, Duration pollInterval) {
        openArchive();
        schedule();
        Thread started = new Thread(() -> poll(pollInterval), "millrace-" + engineName + "-history-cleanup");
        started.setDaemon(true);
        thread = started;
        started.start();
    }

    /** Waits for the batch that is under way. */
    public void stop() {
        stop.countDown();
        try {
            Thread running = thread;
            if (running != null) {
                running.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the number of instances that this node has removed. */
    synchronized long runIfDue() {
        Run run = new Run();
        try {
            if (!now().isBefore(notBefore) && isDue(schedule())) {
                run.archive = openArchive();
                boolean more = true;
                while (more && stop.getCount() > 0) {
                    more = commands.call("cleanUpHistory", run::nextBatch);
                }
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            notBefore = now().plus(WAIT_AFTER_FAILURE);
            LOG.error(
                    "The clean-up of history failed, and is tried again in {} minutes",
                    WAIT_AFTER_FAILURE.toMinutes(),
                    e);
        }
        if (run.removed > 0) {
            LOG.info("Removed {} process instances that ended more than {} ago", run.removed, rule.period());
        }
        return run.removed;
    }

    private void poll(Duration interval) {
        try {
            while (!stop.await(interval.toMillis(), TimeUnit.MILLISECONDS)) {
                runIfDue();
                Authentication.setAuthenticatedUserId(null); // A command interceptor may have set it.
            }
        } catch (InterruptedException e) {
            LOG.warn("The clean-up of history was interrupted, and stops on this node");
        }
    }

    private boolean isDue(PropertyRow schedule) {
        return rule.isDue(
                Instant.parse(requireNonNull(schedule.value)),
                now(),
                clock.getCurrentTimeZone().toZoneId());
    }

    /** The first node to look begins the schedule, so the first clean-up is at the cycle's next time. */
    private PropertyRow schedule() {
        return findSchedule().orElseGet(() -> {
            try {
                return commands.call(
                        "scheduleHistoryCleanup",
                        context -> context.work()
                                .insert(PropertyRow.of(
                                        LAST_FINISHED, context.now().toString())));
            } catch (MillraceException lostTheRace) {
                return findSchedule().orElseThrow(() -> lostTheRace);
            }
        });
    }

    private Optional<PropertyRow> findSchedule() {
        return commands.call(
                "findHistoryCleanup",
                context -> Optional.ofNullable(context.work().find(PropertyRow.TABLE, LAST_FINISHED)));
    }

    private @Nullable ArchiveDirectory openArchive() {
        return rule.archive() == null ? null : ArchiveDirectory.open(rule.archive());
    }

    private Instant now() {
        return Instant.ofEpochMilli(clock.getCurrentTime().getTime());
    }

    private final class Run {
        @Nullable
        ArchiveDirectory archive;

        @Nullable
        Sweep sweep;

        long removed;

        /** False when there is no more to do, or another node is doing it. */
        boolean nextBatch(CommandContext context) {
            List<PropertyRow> locked =
                    context.queryUnlocked(PropertyRow.TABLE.selectById(LAST_FINISHED), PropertyRow.TABLE);
            if (locked.isEmpty() || !isDue(locked.get(0))) {
                return false;
            }
            if (sweep == null) {
                sweep = Sweep.begin(context, Sweep.olderThan(rule.period()), Sweep.DEFAULT_BATCH_SIZE);
            }
            long batch = sweep.removeNext(context, archive);
            context.afterCommit(() -> removed += batch);
            if (sweep.isFinished()) {
                context.work().assume(PropertyRow.TABLE, locked.get(0)).value =
                        context.now().toString();
            }
            return !sweep.isFinished();
        }
    }
}
