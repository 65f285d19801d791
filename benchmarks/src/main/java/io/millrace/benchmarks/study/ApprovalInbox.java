package io.millrace.benchmarks.study;

import io.millrace.benchmarks.driver.Driver;
import io.millrace.benchmarks.driver.Product;
import io.millrace.benchmarks.driver.ScratchDatabase;
import io.millrace.benchmarks.driver.Timing;
import io.millrace.benchmarks.millrace.Millrace;
import io.millrace.benchmarks.workload.Stage;
import io.millrace.bpmn.validation.Finding;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.InboxQuery;
import io.millrace.engine.approval.Page;
import io.millrace.engine.task.TaskQuery;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A page of the approval inbox, filtered by a variable and with three included, against the plain task query's. */
final class ApprovalInbox implements Study {
    private static final int TASKS = 200_000;
    private static final int USERS = 40;
    private static final int PAGE = 20;
    private static final int ROUNDS = 7;
    private static final Duration WARM_UP = Duration.ofSeconds(20);
    private static final int THRESHOLD = 1000;

    @Override
    public String name() {
        return "approval-inbox";
    }

    @Override
    public List<Finding> run(Product product) {
        try (ScratchDatabase database = new ScratchDatabase(product);
                ProcessEngine engine =
                        Millrace.configuration(database.dataSource()).buildProcessEngine()) {
            fill(engine);
            database.analyze();
            List<Finding> findings = new ArrayList<>();
            findings.addAll(compare(
                    engine,
                    "the first 20",
                    userId -> plainItems(engine, userId),
                    userId -> expectItems(box(engine, userId).listPage(0, PAGE), userId)));
            findings.addAll(compare(
                    engine,
                    "the first 20 and the count",
                    userId -> plainPage(engine, userId),
                    userId -> filteredPage(engine, userId)));
            return findings;
        }
    }

    private static List<Finding> compare(
            ProcessEngine engine, String wanted, Consumer<String> plainCall, Consumer<String> boxCall) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP.toNanos(); ) {
            eachUser(engine, plainCall);
            eachUser(engine, boxCall);
        }
        List<Double> plain = new ArrayList<>();
        List<Double> filtered = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            plain.add(eachUser(engine, plainCall));
            filtered.add(eachUser(engine, boxCall));
        }
        return List.of(
                Finding.millis(
                        wanted + ", of `taskCandidateOrAssigned` among 200,000 open tasks", Timing.median(plain)),
                Finding.millis(
                        wanted + ", of the box `TO_DO` with a variable filter and three variables",
                        Timing.median(filtered)),
                Finding.ratio(
                        wanted + ": the box against the plain query", Timing.median(filtered) / Timing.median(plain)));
    }

    /** A change before each call keeps H2 from answering it out of its cache of results. */
    private static double eachUser(ProcessEngine engine, Consumer<String> call) {
        double total = 0;
        for (int user = 0; user < USERS; user++) {
            String userId = "user" + user;
            String instanceId = engine.getRuntimeService()
                    .startProcessInstanceByKey("waiting", Map.of("group", "others"))
                    .getId();
            engine.getRuntimeService().deleteProcessInstance(instanceId, null);
            total += Timing.millis(() -> call.accept(userId));
        }
        return total / USERS;
    }

    private static TaskQuery plain(ProcessEngine engine, String userId) {
        return engine.getTaskService()
                .createTaskQuery()
                .taskCandidateOrAssigned(userId)
                .orderByTaskCreateTime()
                .desc();
    }

    private static void plainItems(ProcessEngine engine, String userId) {
        expect(plain(engine, userId).listPage(0, PAGE).size() == PAGE, userId);
    }

    private static void plainPage(ProcessEngine engine, String userId) {
        plainItems(engine, userId);
        expect(plain(engine, userId).count() == 3 * TASKS / Stage.GROUPS, userId);
    }

    private static InboxQuery box(ProcessEngine engine, String userId) {
        return engine.getApprovalService()
                .as(userId)
                .inbox(Box.TO_DO)
                .variableValueGreaterThan("amount", THRESHOLD)
                .includeVariables("title", "amount", "applicant");
    }

    private static void filteredPage(ProcessEngine engine, String userId) {
        Page<InboxItem> page = box(engine, userId).page(0, PAGE);
        expectItems(page.items(), userId);
        expect(page.total() == 3 * TASKS / Stage.GROUPS / 2, userId);
    }

    private static void expectItems(List<InboxItem> items, String userId) {
        expect(items.stream().filter(item -> item.variables().size() == 3).count() == PAGE, userId);
    }

    /** Each user is in three groups, and half of each group's tasks pass the filter. */
    private static void fill(ProcessEngine engine) {
        engine.getRepositoryService()
                .createDeployment()
                .addClasspathResource("io/millrace/benchmarks/workload/waiting.bpmn")
                .deploy();
        Driver driver = Millrace.drive(engine);
        IntStream.range(0, Stage.GROUPS).forEach(group -> driver.addGroup("group" + group));
        IntStream.range(0, USERS)
                .forEach(user -> driver.addUser(
                        "user" + user,
                        IntStream.of(0, 7, 19)
                                .mapToObj(step -> "group" + (user + step) % Stage.GROUPS)
                                .toList()));
        int threads = 4;
        Timing.inParallel(threads, first -> {
            for (int i = first; i < TASKS; i += threads) {
                int amount = THRESHOLD + (i / Stage.GROUPS % 2 == 0 ? -1 : 1) * (1 + i % 900);
                driver.start(
                        "waiting",
                        Map.of(
                                "group",
                                "group" + i % Stage.GROUPS,
                                "title",
                                "Claim " + i,
                                "amount",
                                amount,
                                "applicant",
                                "user" + i % 500));
            }
        });
    }

    private static void expect(boolean holds, String userId) {
        if (!holds) {
            throw new IllegalStateException(userId + " got a wrong page or a wrong count");
        }
    }
}
