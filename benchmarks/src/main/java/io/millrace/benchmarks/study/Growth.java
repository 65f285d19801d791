package io.millrace.benchmarks.study;

import static java.util.Objects.requireNonNull;

import io.millrace.benchmarks.driver.Driver;
import io.millrace.benchmarks.driver.Product;
import io.millrace.benchmarks.driver.Timing;
import io.millrace.benchmarks.millrace.Millrace;
import io.millrace.benchmarks.workload.Stage;
import io.millrace.bpmn.validation.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What ten times the data does to start, claim and complete. The two databases take turns, round by round. */
final class Growth implements Study {
    private static final int SMALL = 20_000;
    private static final int ROUNDS = 15;
    private static final int WARM_UP_ROUNDS = 60;

    /** Few enough to leave the proportion of the two databases as it is. */
    private static final int INSTANCES_PER_ROUND = 50;

    private static final List<String> HISTORY = List.of("PROCINST", "ACTINST", "TASKINST", "VARINST", "IDENTITYLINK");
    private static final List<String> CALLS = List.of("start", "claim", "complete");

    @Override
    public String name() {
        return "growth";
    }

    @Override
    public List<Finding> run(Product product) {
        try (Sample rehearsal = new Sample(product, 1000)) {
            for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                rehearsal.round();
            }
        }
        try (Sample small = new Sample(product, SMALL);
                Sample large = new Sample(product, 10 * SMALL)) {
            for (int round = 0; round < ROUNDS; round++) {
                small.round();
                large.round();
            }
            small.verify();
            large.verify();
            List<Finding> findings = new ArrayList<>();
            findings.add(new Finding(
                    "history rows at the end, beside 200,000 and 20,000 open tasks",
                    String.format(Locale.ROOT, "%,d and %,d", large.historyRows(), small.historyRows())));
            CALLS.forEach(call -> findings.add(Finding.ratio(
                    "time of `" + call + "` on the large database against the small",
                    large.median(call) / small.median(call))));
            return findings;
        }
    }

    private static final class Sample implements AutoCloseable {
        private final Stage stage;
        private final Map<String, List<Double>> times = new HashMap<>();

        Sample(Product product, int openTasks) {
            stage = new Stage(new Millrace(), product, false);
            stage.startWaiting(openTasks);
            stage.database.expectRows(openTasks, "ACT_RU_TASK");
            stage.deploy("approval");
            stage.database.analyze();
        }

        void round() {
            Driver driver = stage.driver;
            for (int i = 0; i < INSTANCES_PER_ROUND; i++) {
                long before = System.nanoTime();
                String instanceId = driver.start("approval", Map.of("applicant", "user0", "amount", 1200));
                note("start", (System.nanoTime() - before) / 1e6);
                for (int level = 1; level <= 3; level++) {
                    String taskId = driver.tasksOf(instanceId).get(0);
                    note("claim", Timing.millis(() -> driver.claim(taskId, "user1")));
                    note("complete", Timing.millis(() -> driver.complete(taskId, Map.of("approved", true))));
                }
            }
        }

        void verify() {
            stage.expectEnded("approval", (long) ROUNDS * INSTANCES_PER_ROUND, 3, 0);
        }

        double median(String call) {
            return Timing.median(requireNonNull(times.get(call)));
        }

        long historyRows() {
            return HISTORY.stream()
                    .mapToLong(table -> stage.database.count("ACT_HI_" + table))
                    .sum();
        }

        private void note(String call, double millis) {
            times.computeIfAbsent(call, _ -> new ArrayList<>()).add(millis);
        }

        @Override
        public void close() {
            stage.close();
        }
    }
}
