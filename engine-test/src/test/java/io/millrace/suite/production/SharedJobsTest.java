package io.millrace.suite.production;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.Limits;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.TaskService;
import io.millrace.engine.command.AbstractCommandInterceptor;
import io.millrace.engine.command.Command;
import io.millrace.engine.command.CommandConfig;
import io.millrace.engine.command.CommandInterceptor;
import io.millrace.engine.delegate.DelegateExecution;
import io.millrace.engine.delegate.JavaDelegate;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedJobsTest extends Production {

    private static final Code HOLD = Code.expression("${hold.await()}");

    private static final Duration SHORT_LEASE = Duration.ofMillis(200);

    private final Hold hold = new Hold();
    private final Queue<String> runners = new ConcurrentLinkedQueue<>();

    @AfterEach
    void letGo() {
        hold.release();
    }

    private ProcessEngine worker(Consumer<ProcessEngineConfiguration> more) {
        Runnable note = () -> runners.add(Thread.currentThread().getName().replaceFirst("-job.*", ""));
        return node(settings -> more.accept(settings.setAsyncExecutorActivate(true)
                .setAsyncExecutorPollInterval(Duration.ofMillis(50))
                .setAsyncFailedJobWaitTime(0)
                .setBeans(Map.of("hold", hold, "note", note))));
    }

    private static BpmnBuilder job(String key, Code work) {
        return BpmnBuilder.process(key).startEvent("start").serviceTask("work", work, task -> task.async());
    }

    private static BpmnBuilder overlapping(String key, Code work) {
        return BpmnBuilder.process(key)
                .startEvent("start")
                .serviceTask("work", work, task -> task.async().notExclusive());
    }

    /** Of the claim on the oldest job. There are four heartbeats to a lease. */
    private void awaitRenewals(int count) {
        Set<String> expiries = new HashSet<>();
        eventually(() -> expiries.add(sql("select LOCK_EXP_TIME_ from ACT_RU_JOB order by ID_")
                        .get(0))
                && expiries.size() > count);
    }

    private static List<CommandInterceptor> failing(AtomicInteger heartbeats) {
        return List.of(new AbstractCommandInterceptor() {
            @Override
            public <T> T execute(CommandConfig config, Command<T> command) {
                if (command.toString().equals("renewJobClaims")) {
                    heartbeats.incrementAndGet();
                    throw new OutOfMemoryError();
                }
                return next.execute(config, command);
            }
        });
    }

    private void awaitRunning(long instances) {
        eventually(() -> runtime.createProcessInstanceQuery().count() == instances);
    }

    @Test
    void nodesShareABacklogAndRunEachJobOnce() {
        deploy(BpmnBuilder.process("p")
                .startEvent("start")
                .serviceTask(
                        "work",
                        HOLD,
                        task -> task.async()
                                .notExclusive()
                                .executionListener("end", Code.expression("${note.run()}"))));
        IntStream.range(0, 150).forEach(i -> start("p"));
        for (int i = 0; i < 3; i++) {
            worker(settings -> settings.setAsyncExecutorMaxPoolSize(2).setAsyncExecutorThreadPoolQueueSize(8));
        }
        IntStream.range(0, 6).forEach(i -> hold.awaitArrival());

        hold.release();

        awaitRunning(0);
        assertThat(hold.furtherArrivals()).isEqualTo(150 - 6);
        assertThat(Set.copyOf(runners)).hasSize(3);
    }

    @Test
    void aJobThatOutlastsItsLeaseIsNotPickedUpAgain() {
        start(overlapping("p", HOLD));
        Duration lease = Duration.ofSeconds(3);
        worker(settings -> settings.setAsyncExecutorLease(lease));
        hold.awaitArrival();
        List<String> owner = sql("select LOCK_OWNER_ from ACT_RU_JOB");
        worker(settings -> settings.setAsyncExecutorLease(lease));

        awaitRenewals(6);

        assertThat(sql("select LOCK_OWNER_ from ACT_RU_JOB")).isEqualTo(owner);
        hold.release();
        awaitRunning(0);
        assertThat(hold.furtherArrivals()).isZero();
    }

    @Test
    void aNodeWhoseHeartbeatsFailKeepsTryingAndRunsItsJobOnce() {
        start(overlapping("p", HOLD));
        AtomicInteger heartbeats = new AtomicInteger();
        worker(settings ->
                settings.setAsyncExecutorLease(SHORT_LEASE).setCustomPreCommandInterceptors(failing(heartbeats)));
        hold.awaitArrival();

        awaitRenewals(3);
        eventually(() -> heartbeats.get() > 1);
        hold.release();
        awaitRunning(0);

        assertThat(hold.furtherArrivals()).isZero();
    }

    @Test
    void aWaitingJobThatAnotherNodeHasTakenOverIsLeftToIt() {
        deploy(overlapping("slow", HOLD));
        deploy(overlapping("p", Code.expression("${note.run()}")));
        RuntimeService node = worker(
                        settings -> settings.setAsyncExecutorLease(SHORT_LEASE).setAsyncExecutorMaxPoolSize(1))
                .getRuntimeService();
        node.startProcessInstanceByKey("slow");
        hold.awaitArrival();
        String taken = node.startProcessInstanceByKey("p").getId();
        sql("update ACT_RU_JOB set LOCK_OWNER_ = 'another', LOCK_EXP_TIME_ = timestamp '2999-01-01 00:00:00'"
                + " where PROCESS_INSTANCE_ID_ = '" + taken + "'");
        String kept = node.startProcessInstanceByKey("p").getId();

        awaitRenewals(5);
        hold.release();
        eventually(() -> !isRunning(kept));

        assertThat(isRunning(taken)).isTrue();
        assertThat(runners).hasSize(1);
    }

    @Test
    void byDefaultTheClaimsOfADeadNodeLapseWellWithinThirtySeconds() {
        deploy(job("p", HOLD));
        worker(settings -> settings.setCustomPreCommandInterceptors(failing(new AtomicInteger())))
                .getRuntimeService()
                .startProcessInstanceByKey("p");

        assertThat(sql("select ID_ from ACT_RU_JOB where LOCK_EXP_TIME_ < CREATE_TIME_ + interval '25' second"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWideInstanceThatHangsDoesNotHoldUpTheOthers(boolean startedOnTheNode) {
        BpmnBuilder wide = BpmnBuilder.process("wide").startEvent("start").parallelGateway("fork");
        IntStream.range(0, 30).forEach(i -> wide.from("fork").serviceTask("work" + i, HOLD, task -> task.async()));
        deploy(wide);
        deploy(job("sound", Code.expression("${note.run()}")));
        ProcessEngine node = worker(settings -> settings.setAsyncExecutorActivate(startedOnTheNode)
                .setAsyncExecutorMaxPoolSize(2)
                .setAsyncExecutorThreadPoolQueueSize(6));
        node.getRuntimeService().startProcessInstanceByKey("wide");
        node.getProcessEngineConfiguration().getAsyncExecutor().start();
        hold.awaitArrival();

        IntStream.range(0, 10).forEach(i -> start("sound"));
        eventually(() -> runners.size() == 10);

        hold.release();
        awaitRunning(0);
        assertThat(hold.furtherArrivals()).isEqualTo(30 - 1);
    }

    @Test
    void aClaimCountsUntilItLapses() {
        deploy(job("p", Code.expression("${note.run()}")));
        String lapsed = start("p");
        String held = start("p");
        sql("update ACT_RU_JOB set LOCK_OWNER_ = 'another', LOCK_EXP_TIME_ = timestamp '2999-01-01 00:00:00'");
        sql("update ACT_RU_JOB set LOCK_EXP_TIME_ = timestamp '2001-01-01 00:00:00' where PROCESS_INSTANCE_ID_ = '"
                + lapsed + "'");

        worker(settings -> {});

        eventually(() -> !isRunning(lapsed));
        assertThat(sql("select PROCESS_INSTANCE_ID_ from ACT_RU_JOB where LOCK_OWNER_ = 'another'"))
                .containsExactly(held);
    }

    public static final class Bottomless implements JavaDelegate {
        @Override
        public void execute(DelegateExecution execution) {
            throw new StackOverflowError();
        }
    }

    @Test
    void poisonousJobsDoNotHoldUpTheOthers() {
        start(job("hangs", HOLD));
        start(job("overflows", Code.ofClass(Bottomless.class)));
        start(job("lacksItsClass", Code.ofClass("no.Such")));
        deploy(job("sound", Code.expression("${note.run()}")));
        sql("update ACT_RU_JOB set HANDLER_TYPE_ = 'unknown' where PROCESS_INSTANCE_ID_ = '" + start("sound") + "'");
        IntStream.range(0, 30).forEach(i -> start("sound"));

        worker(settings -> settings.setAsyncExecutorMaxPoolSize(2).setAsyncExecutorThreadPoolQueueSize(2));

        awaitRunning(4);
        eventually(() -> management.createDeadLetterJobQuery().count() == 3);
        assertThat(runners).hasSize(30);
        sql("update ACT_RU_DEADLETTER_JOB set HANDLER_TYPE_ = 'async-continuation'");
    }

    @Test
    void aJobWhoseInstanceIsBusyKeepsItsAttempts() {
        String id = start(BpmnBuilder.process("p")
                .startEvent("start")
                .parallelGateway("fork")
                .userTask("review")
                .serviceTask("slow", HOLD)
                .from("fork")
                .serviceTask("work", Code.expression("${note.run()}"), task -> task.async()));
        management.setJobRetries(management.createJobQuery().singleResult().getId(), 1);
        String taskId = task("review").getId();
        TaskService busy =
                worker(settings -> settings.setAsyncExecutorActivate(false)).getTaskService();
        CompletableFuture<Throwable> completion = inBackground(() -> busy.complete(taskId));
        hold.awaitArrival();

        worker(settings -> settings.setLimits(Limits.DEFAULT.withLockWait(Duration.ofMillis(100))));
        Set<String> claims = new HashSet<>();
        eventually(() -> claims.addAll(sql("select LOCK_EXP_TIME_ from ACT_RU_JOB where LOCK_OWNER_ is not null"))
                && claims.size() > 1);
        hold.release();

        assertThat(completion.join()).isNull();
        eventually(() -> !isRunning(id));
        assertThat(runners).hasSize(1);
    }

    @Test
    void oneConnectionServesSixteenThreadsAndTheExecutor() {
        Orders.deploy(engine);
        Queue<String> journal = new ConcurrentLinkedQueue<>();
        Orders orders = new Orders(
                worker(settings -> settings.setJdbcMaxActiveConnections(1).setIdBlockSize(100)), journal::add);

        assertThat(together(16, n -> IntStream.range(0, 5).forEach(i -> orders.step())))
                .containsOnlyNulls();

        Orders.assertNothingLost(this, journal);
        orders.finish();
        Orders.assertEachStepDoneOnce(this);
    }
}
