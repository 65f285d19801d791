package io.millrace.benchmarks.workload;

import io.millrace.benchmarks.driver.Setup;
import io.millrace.benchmarks.driver.Timing;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** How long an idle engine takes to get to a job. A round's figure is the median of its delays. */
abstract class Latency extends InstanceWorkload {
    /** A peer's lateness is spread over its polling interval, so the median of a few would say little. */
    private static final int FEWEST_DELAYS = 20;

    private final String model;
    private final List<Double> delays = new ArrayList<>();
    private final Random random = new Random(1);

    private Latency(String key, int serviceTasks) {
        super(key, 0, serviceTasks);
        this.model = key;
    }

    /** From a timer's due time to the step after it. */
    static Workload ofTimer() {
        return new Latency("timer", 1) {
            @Override
            Instant startClock(Stage stage) {
                Date due = Date.from(Instant.now().plusMillis(20L + withinPoll()));
                start(stage, Map.of("due", due));
                return due.toInstant();
            }
        };
    }

    /** From the step before an async one, through the commit, to that step. */
    static Workload ofAsyncStep() {
        return new Latency("handover", 2) {
            @Override
            Instant startClock(Stage stage) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(withinPoll() / 10));
                start(stage, Map.of());
                return stage.probe.next();
            }
        };
    }

    /** Starts an instance, and returns the time from which its next step counts as late. */
    abstract Instant startClock(Stage stage);

    /** Keeps the starts out of step with an engine's polling. */
    final int withinPoll() {
        return random.nextInt(Setup.POLL_MILLIS);
    }

    @Override
    public final void perform(Stage stage) {
        Instant from = startClock(stage);
        delays.add(Duration.between(from, stage.probe.next()).toNanos() / 1e6);
        stage.awaitEnd(model);
    }

    @Override
    public final double measure(Stage stage, Duration length, int clients) {
        delays.clear();
        while (delays.size() < FEWEST_DELAYS) {
            super.measure(stage, length, clients);
        }
        return Timing.median(delays);
    }
}
