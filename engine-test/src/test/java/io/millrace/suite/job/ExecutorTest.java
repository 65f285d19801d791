package io.millrace.suite.job;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.JobNotFoundException;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.command.AbstractCommandInterceptor;
import io.millrace.engine.command.Command;
import io.millrace.engine.command.CommandConfig;
import io.millrace.suite.Scenario;
import io.millrace.test.EngineConfigurer;
import io.millrace.test.MillraceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The executor polls once a day here, so whatever runs has not waited for a poll. */
@MillraceTest(ExecutorTest.Small.class)
class ExecutorTest extends Scenario {
    private static final Code PASS = Code.expression("${turnstile.pass()}");
    private static final Turnstile TURNSTILE = new Turnstile();

    private static final Semaphore LOOKS = new Semaphore(0);

    public static class Small implements EngineConfigurer {
        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            configuration
                    .setBeans(Map.of("turnstile", TURNSTILE))
                    .setCustomPreCommandInterceptors(List.of(new LookCounter()))
                    .setAsyncExecutorActivate(true)
                    .setAsyncExecutorMaxPoolSize(2)
                    .setAsyncExecutorThreadPoolQueueSize(2)
                    .setAsyncExecutorPollInterval(Duration.ofDays(1));
        }
    }

    private static class LookCounter extends AbstractCommandInterceptor {
        @Override
        public <T> T execute(CommandConfig config, Command<T> command) {
            if (command.toString().equals("claimJobs")) {
                LOOKS.release();
            }
            return next.execute(config, command);
        }
    }

    /** Holds each job until the test lets it through. */
    public static class Turnstile {
        private final Semaphore arrived = new Semaphore(0);
        private final Semaphore admitted = new Semaphore(0);

        public String pass() throws InterruptedException {
            arrived.release();
            assertThat(admitted.tryAcquire(60, SECONDS)).isTrue();
            return Thread.currentThread().getName();
        }

        void awaitArrivals(int jobs) throws InterruptedException {
            assertThat(arrived.tryAcquire(jobs, 60, SECONDS))
                    .as("%d jobs have begun", jobs)
                    .isTrue();
        }

        void admit(int jobs) {
            admitted.release(jobs);
        }
    }

    @BeforeEach
    void runOnTheSystemsClock() {
        clock.reset();
        TURNSTILE.arrived.drainPermits();
        TURNSTILE.admitted.drainPermits();
    }

    private void stopExecutor() {
        engine.getProcessEngineConfiguration().getAsyncExecutor().shutdown();
    }

    @Test
    void aNewJobStartsAtItsCommitIsListedMeanwhileAndIsAwaitedAtTheStop() throws Exception {
        String id = start(begin().serviceTask("work", PASS, task -> task.async().resultVariable("thread"))
                .userTask("after"));
        TURNSTILE.awaitArrivals(1);
        assertThat(jobCount()).isEqualTo(1);
        TURNSTILE.admit(1);
        stopExecutor();
        assertOpen("after");
        assertThat(runtime.getVariable(id, "thread", String.class)).startsWith("millrace-");
    }

    @Test
    void aTimerFiresAtItsDueTimeAndNotBefore() throws Exception {
        start(begin().catchEvent("wait", event -> event.timerDuration("PT0.2S")).serviceTask("work", PASS));
        TURNSTILE.admit(1);
        TURNSTILE.awaitArrivals(1);
        stopExecutor();
        assertThat(history.createHistoricActivityInstanceQuery()
                        .activityId("wait")
                        .singleResult()
                        .getDurationInMillis())
                .isGreaterThanOrEqualTo(200);
    }

    @Test
    void tasksThatAreNotExclusiveOverlapAndKeepEachOthersResults() throws Exception {
        String id = start(begin().parallelGateway("fork")
                .serviceTask("a", PASS, task -> task.async().notExclusive().resultVariable("a"))
                .to("join")
                .from("fork")
                .serviceTask("b", PASS, task -> task.async().notExclusive().resultVariable("b"))
                .parallelGateway("join")
                .userTask("after"));
        TURNSTILE.awaitArrivals(2);
        TURNSTILE.admit(2);
        stopExecutor();
        assertOpen("after");
        assertThat(runtime.getVariables(id).values()).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void itClaimsNoMoreThanFitAndFetchesTheRestAsRoomComes() throws Exception {
        deploy(begin().serviceTask("work", PASS, task -> task.async()));
        for (int i = 0; i < 12; i++) {
            start("p");
        }
        TURNSTILE.awaitArrivals(2);
        assertThat(tables().select("select ID_ from ACT_RU_JOB where LOCK_OWNER_ is not null"))
                .hasSizeBetween(2, 4);
        TURNSTILE.admit(12);
        TURNSTILE.awaitArrivals(10);
        stopExecutor();
        assertThat(history.createHistoricProcessInstanceQuery().finished().count())
                .isEqualTo(12);
    }

    @Test
    void newJobsDoNotOvertakeATimerThatHasFoundNoRoom() throws Exception {
        deploy(begin().serviceTask("work", PASS, task -> task.async()));
        deploy(BpmnBuilder.process("timed")
                .startEvent("start")
                .catchEvent("wait", event -> event.timerDuration("PT0S")));
        for (int i = 0; i < 4; i++) {
            start("p");
        }
        TURNSTILE.awaitArrivals(2);
        // When a second look begins, the first is over.
        for (int i = 0; i < 2; i++) {
            LOOKS.drainPermits();
            start("timed");
            assertThat(LOOKS.tryAcquire(60, SECONDS)).isTrue();
        }
        TURNSTILE.admit(1);
        TURNSTILE.awaitArrivals(1);

        String latest = start("p");
        List<String> unclaimed =
                tables().select("select PROCESS_INSTANCE_ID_ from ACT_RU_JOB where LOCK_OWNER_ is null");
        TURNSTILE.admit(4);
        TURNSTILE.awaitArrivals(2);
        stopExecutor();

        assertThat(unclaimed).containsExactly(latest);
    }

    @Test
    void aClaimedJobCanBeRunByHandAndCommitsOnce() throws Exception {
        start(begin().serviceTask("work", PASS, task -> task.async().notExclusive())
                .userTask("after"));
        TURNSTILE.awaitArrivals(1);
        CompletableFuture<Void> byHand = CompletableFuture.runAsync(this::runJob);
        TURNSTILE.awaitArrivals(1);
        TURNSTILE.admit(2);
        Throwable outcome = byHand.handle((nothing, failure) -> failure == null ? null : failure.getCause())
                .get(60, SECONDS);
        stopExecutor();
        assertThat(outcome)
                .satisfiesAnyOf(
                        won -> assertThat(won).isNull(),
                        lost -> assertThat(lost).isInstanceOf(JobNotFoundException.class));
        assertOpen("after");
    }
}
