package io.millrace.suite.kit;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.TaskService;
import io.millrace.test.EngineConfigurer;
import io.millrace.test.MillraceTest;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Test runs and an application on the same tables: prefixed ones on the build's server, or else in an H2 file. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
class SharedDatabaseTest {
    private static final int KILLED_EXIT_CODE = 137;
    private static final String DELETE_LEFTOVERS_PROPERTY = "millrace.test.deleteLeftovers";

    private static volatile String jdbcUrl;
    private static volatile String schemaUpdate;
    private static volatile Consumer<ProcessEngine> testBody;
    private static volatile Runnable afterLastTest;

    static class OnSharedTables implements EngineConfigurer {
        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            configuration
                    .setJdbcUrl(jdbcUrl)
                    .setJdbcUsername(System.getProperty("millrace.test.jdbcUsername", "sa"))
                    .setJdbcPassword(System.getProperty("millrace.test.jdbcPassword", ""))
                    .setDatabaseTablePrefix("KIT_")
                    .setDatabaseSchemaUpdate(schemaUpdate);
        }
    }

    @MillraceTest(OnSharedTables.class)
    @EnabledIf(Samples.CONDITION)
    static class Sample {
        @Test
        void startsInstanceOnEmptyTables(ProcessEngine engine) {
            assertThat(countTasks(engine)).isZero();
            startInstance(engine);
            testBody.accept(engine);
            assertThat(countTasks(engine)).isOne();
        }

        @AfterAll
        static void runAfterLastTest() {
            afterLastTest.run();
        }
    }

    /** Halts in the middle of a test, as if it were killed. */
    static class KilledRun {
        public static void main(String[] arguments) {
            jdbcUrl = arguments[0];
            schemaUpdate = "true";
            testBody = _ -> Runtime.getRuntime().halt(KILLED_EXIT_CODE);
            runSample();
        }
    }

    @BeforeEach
    void resetSample(@TempDir Path directory) {
        jdbcUrl = System.getProperty("millrace.test.jdbcUrl", "jdbc:h2:" + directory.resolve("shared"));
        schemaUpdate = "true";
        testBody = _ -> {};
        afterLastTest = () -> {};
    }

    @AfterEach
    void dropTables() {
        System.clearProperty(DELETE_LEFTOVERS_PROPERTY);
        buildApplicationEngine("create-drop").close();
    }

    @Test
    void keepsDataOfApplicationInEverySchemaMode() {
        try (ProcessEngine application = buildApplicationEngine("true")) {
            startInstance(application);
            for (String mode : new String[] {"false", "true", "create-drop", "drop-create"}) {
                schemaUpdate = mode;
                assertFailure(runSample(), "did not create", "ACT_RU_TASK", "millrace.test.jdbcUrl");
            }
            System.setProperty(DELETE_LEFTOVERS_PROPERTY, "true");
            assertFailure(runSample(), "did not create");
            assertThat(countTasks(application)).isOne();
        }
    }

    @Test
    void keepsDataAddedAfterKitCreatedSchema() {
        assertSuccess(runSample());
        schemaUpdate = "create-drop";
        afterLastTest = () -> {
            try (ProcessEngine application = buildApplicationEngine("false")) {
                application
                        .getIdentityService()
                        .saveUser(application.getIdentityService().newUser("ann"));
            }
        };
        assertSuccess(runSample());
        afterLastTest = () -> {};

        assertFailure(runSample(), "did not create", "[ACT_ID_USER]");
    }

    @Test
    void deletesLeftoversOfKilledRun() throws Exception {
        killRunDuringTest();

        assertSuccess(runSample());
    }

    @Test
    void keepsDataAddedAfterKilledRunUntilDeletionIsRequested() throws Exception {
        killRunDuringTest();
        try (ProcessEngine application = buildApplicationEngine("false")) {
            TaskService tasks = application.getTaskService();
            tasks.saveTask(tasks.newTask());

            assertFailure(runSample(), "did not finish", "ACT_RU_TASK", DELETE_LEFTOVERS_PROPERTY);
            assertThat(countTasks(application)).isEqualTo(2);
        }
        System.setProperty(DELETE_LEFTOVERS_PROPERTY, "true");
        assertSuccess(runSample());
    }

    @Test
    void waitsForTestOfAnotherRun() throws Exception {
        FutureTask<TestExecutionSummary> secondRun = new FutureTask<>(SharedDatabaseTest::runSample);
        testBody = _ -> {
            testBody = _ -> {};
            Thread thread =
                    Thread.ofPlatform().inheritInheritableThreadLocals(false).start(secondRun);
            Awaitility.await().atMost(1, TimeUnit.MINUTES).until(() -> secondRun.isDone() || isWaitingForLease(thread));
            assertThat(secondRun).isNotDone();
        };

        assertSuccess(runSample());
        assertSuccess(secondRun.get());
    }

    private static boolean isWaitingForLease(Thread thread) {
        return Stream.of(thread.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("waitUntilAvailable"));
    }

    private static void killRunDuringTest() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dmillrace.test.jdbcUsername=" + System.getProperty("millrace.test.jdbcUsername", "sa"),
                        "-Dmillrace.test.jdbcPassword=" + System.getProperty("millrace.test.jdbcPassword", ""),
                        "-cp",
                        System.getProperty("java.class.path"),
                        KilledRun.class.getName(),
                        jdbcUrl)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor()).isEqualTo(KILLED_EXIT_CODE);
        } finally {
            process.destroyForcibly();
        }
    }

    private static TestExecutionSummary runSample() {
        return Samples.run(Sample.class, Map.of("millrace.coverage.enabled", "false"));
    }

    private static void assertSuccess(TestExecutionSummary run) {
        assertThat(run.getFailures())
                .map(TestExecutionSummary.Failure::getException)
                .isEmpty();
        assertThat(run.getTestsSucceededCount()).isOne();
    }

    private static void assertFailure(TestExecutionSummary run, String... expectedFragments) {
        assertThat(run.getFailures()).hasSize(1);
        assertThat(run.getFailures().getFirst().getException()).hasMessageContainingAll(expectedFragments);
    }

    private static ProcessEngine buildApplicationEngine(String mode) {
        ProcessEngineConfiguration configuration =
                ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration();
        new OnSharedTables().configure(configuration);
        return configuration
                .setProcessEngineName("application")
                .setDatabaseSchemaUpdate(mode)
                .buildProcessEngine();
    }

    private static void startInstance(ProcessEngine engine) {
        BpmnBuilder model =
                BpmnBuilder.process("p").startEvent("start").userTask("work", task -> task.candidateGroups("clerks"));
        engine.getRepositoryService()
                .createDeployment()
                .addBpmnModel("p.bpmn", model.build())
                .deploy();
        engine.getRuntimeService().startProcessInstanceByKey("p", Map.of("scan", new byte[] {1}));
    }

    private static long countTasks(ProcessEngine engine) {
        return engine.getTaskService().createTaskQuery().count();
    }
}
