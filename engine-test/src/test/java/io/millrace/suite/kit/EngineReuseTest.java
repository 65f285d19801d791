package io.millrace.suite.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.ProcessEngine;
import io.millrace.test.MillraceTest;
import io.millrace.test.ProcessAssertions;
import io.millrace.test.ProcessDriver;
import io.millrace.test.StandIns;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

class EngineReuseTest {
    private static final int THREADS = 2;

    @MillraceTest
    @EnabledIf(Samples.CONDITION)
    static class Sample {
        static final Set<ProcessEngine> ENGINES = ConcurrentHashMap.newKeySet();
        static final CountDownLatch STARTED = new CountDownLatch(THREADS);

        private ProcessEngine engine;

        @Nested
        class Inner {
            @RepeatedTest(3 * THREADS)
            void isAlone(ProcessDriver driver, StandIns standIns) throws Exception {
                ENGINES.add(engine);
                String own = UUID.randomUUID().toString();
                standIns.delegate("Sign", execution -> execution.setVariable("by", own));
                engine.getRepositoryService()
                        .createDeployment()
                        .addBpmnModel(
                                "p.bpmn",
                                BpmnBuilder.process("p")
                                        .startEvent("start")
                                        .serviceTask("sign", Code.ofClass("Sign"))
                                        .userTask("wait")
                                        .build())
                        .deploy();
                if (System.getProperty("millrace.test.jdbcUrl") == null) {
                    STARTED.countDown(); // On a server, tests take turns.
                    assertThat(STARTED.await(60, TimeUnit.SECONDS)).isTrue();
                }
                ProcessAssertions.assertThat(driver.start("p")).hasVariable("by", own);
                assertThat(engine.getTaskService().createTaskQuery().count()).isOne();
            }
        }
    }

    @Test
    void parallelTestsShareEnginesOneAtATime() {
        String parallel = "junit.jupiter.execution.parallel.";
        TestExecutionSummary run = Samples.run(
                Sample.class,
                Map.of(
                        "millrace.coverage.enabled",
                        "false",
                        parallel + "enabled",
                        "true",
                        parallel + "mode.default",
                        "concurrent",
                        parallel + "config.strategy",
                        "fixed",
                        parallel + "config.fixed.parallelism",
                        String.valueOf(THREADS),
                        parallel + "config.fixed.max-pool-size",
                        String.valueOf(THREADS)));

        assertThat(run.getFailures())
                .map(TestExecutionSummary.Failure::getException)
                .isEmpty();
        assertThat(run.getTestsSucceededCount()).isEqualTo(3 * THREADS);
        assertThat(Sample.ENGINES)
                .hasSizeBetween(1, THREADS)
                .allSatisfy(engine -> assertThatThrownBy(
                                () -> engine.getTaskService().createTaskQuery().count())
                        .hasMessageContaining("closed"));
    }

    @Test
    void outsideATestTheEngineMustBeNamed() {
        assertThatThrownBy(() -> ProcessAssertions.assertThatInstance("1"))
                .hasMessageContaining("No @MillraceTest is running");
    }
}
