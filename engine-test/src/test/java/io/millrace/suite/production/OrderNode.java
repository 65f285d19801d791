package io.millrace.suite.production;

import io.millrace.engine.ProcessEngineConfiguration;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A JVM that works on {@link Orders} until it is killed, and prints its journal. */
final class OrderNode {

    private static final int THREADS = 4;

    private OrderNode() {}

    /** Each of its threads pauses between two orders. Without a lease it has the default. */
    static Jvm start(String url, Duration pause, Optional<Duration> lease, Consumer<String> journal) {
        return Jvm.start(
                OrderNode.class,
                journal,
                url,
                pause.toString(),
                lease.map(Duration::toString).orElse(""));
    }

    public static void main(String[] arguments) throws IOException {
        ProcessEngineConfiguration configuration = Production.configuration(arguments[0])
                .setAsyncExecutorActivate(true)
                .setAsyncExecutorNumberOfRetries(10)
                .setAsyncFailedJobWaitTime(1);
        if (!arguments[2].isEmpty()) {
            configuration.setAsyncExecutorLease(Duration.parse(arguments[2]));
        }
        Orders orders = new Orders(configuration.buildProcessEngine(), System.out::println);
        ScheduledExecutorService threads = Executors.newScheduledThreadPool(THREADS);
        for (int i = 0; i < THREADS; i++) {
            var _ = threads.scheduleWithFixedDelay(
                    () -> step(orders), 0, Duration.parse(arguments[1]).toMillis(), TimeUnit.MILLISECONDS);
        }
        // Any input asks for the heap. It ends with the test's JVM, so that no node outlives that.
        while (System.in.read() >= 0) {
            System.gc();
            System.out.println("heap "
                    + ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        Runtime.getRuntime().halt(0);
    }

    private static void step(Orders orders) {
        try {
            orders.step();
        } catch (RuntimeException e) {
            System.out.println("failed " + e.toString().replace('\n', ' '));
        }
    }
}
