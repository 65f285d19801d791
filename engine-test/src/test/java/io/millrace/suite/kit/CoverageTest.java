package io.millrace.suite.kit;

import static io.millrace.suite.insight.Drawn.marked;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.RepositoryService;
import io.millrace.suite.insight.Drawn;
import io.millrace.test.MillraceTest;
import io.millrace.test.ProcessAssertions;
import io.millrace.test.ProcessDriver;
import io.millrace.test.StandIns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

class CoverageTest {
    @TempDir
    Path folder;

    @MillraceTest
    @EnabledIf(Samples.CONDITION)
    static class Sample {
        private ProcessDriver driver;
        private RepositoryService repository;
        private String deploymentId;

        @BeforeEach
        void deploy(StandIns standIns) {
            standIns.process("elsewhere", Map.of());
            deploymentId = repository
                    .createDeployment()
                    .addString(
                            "order.bpmn",
                            Drawn.xml(BpmnBuilder.process("order", process -> process.name("</title><script>"))
                                    .startEvent("start")
                                    .exclusiveGateway("size")
                                    .when("${size == 1}")
                                    .callActivity("small", "elsewhere")
                                    .from("size")
                                    .when("${size == 2}")
                                    .subProcess("medium", inner -> inner.startEvent("in"))
                                    .from("size")
                                    .otherwise()
                                    .task("large", task -> task.name("<script>"))))
                    .addBpmnModel(
                            "idle.bpmn",
                            BpmnBuilder.process("idle").startEvent("never").build())
                    .deploy()
                    .getId();
        }

        @Test
        void small() {
            ProcessAssertions.assertThat(driver.start("order", Map.of("size", 1)))
                    .hasPassed("small");
        }

        @Test
        void mediumWithItsOwnCleanUp() {
            ProcessAssertions.assertThat(driver.start("order", Map.of("size", 2)))
                    .hasPassed("medium");
            repository.deleteDeployment(deploymentId, true);
        }
    }

    @Test
    void thePageAddsUpTheRun() throws IOException {
        TestExecutionSummary run = run(Map.of());
        assertThat(run.getFailures()).isEmpty();
        assertThat(run.getTestsSucceededCount()).isEqualTo(2);

        String page = Files.readString(report());
        assertThat(marked(page, "covered"))
                .containsExactlyInAnyOrder(
                        "start", "size", "small", "medium", "in", "start-to-size", "size-to-small", "size-to-medium");
        assertThat(marked(page, "uncovered")).containsExactlyInAnyOrder("large", "size-to-large");
        assertThat(page)
                .contains(
                        "8 of 11 nodes and flows", "<td>5 of 6</td><td>3 of 4</td>", "Inside medium", "&lt;script&gt;")
                .as("the process that no test starts and that has no coordinates")
                .contains("<code>never</code>", "org.eclipse.elk")
                .doesNotContain("<script", "stand-in", "src=", "<link");
    }

    @Test
    void aProcessBelowTheThresholdFailsTheRun() {
        assertThat(failures(Map.of("threshold", "80", "exclude", "other, idle")))
                .isEmpty();
        assertThat(failures(Map.of("threshold", "80.1")))
                .singleElement()
                .asString()
                .contains("below 80.1%", "'order' has 80.0%", "size-to-large", "'idle' has 0.0%");
        assertThat(report()).exists();
    }

    @Test
    void aThresholdThatWouldCheckNothingFails() {
        assertThat(failures(Map.of("threshold", "50", "exclude", "order, idle")))
                .singleElement()
                .asString()
                .contains("No test has deployed");
        assertThat(failures(Map.of("threshold", "50", "enabled", "false")))
                .isNotEmpty()
                .allMatch(failure -> failure.contains("nothing would be checked"));
    }

    @ParameterizedTest
    @CsvSource({"threshold,most", "threshold,101", "threshold,0.8", "threshold,NaN", "enabled,off"})
    void aWrongSettingIsNamed(String name, String value) {
        assertThat(failures(Map.of(name, value)))
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure).contains("millrace.coverage." + name, value));
    }

    private Path report() {
        return folder.resolve("new").resolve("coverage.html");
    }

    private List<String> failures(Map<String, String> settings) {
        return run(settings).getFailures().stream()
                .map(failure -> Stream.iterate(failure.getException(), Objects::nonNull, Throwable::getCause)
                        .toList()
                        .toString())
                .toList();
    }

    private TestExecutionSummary run(Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(Map.of("millrace.coverage.report", report().toString()));
        settings.forEach((name, value) -> all.put("millrace.coverage." + name, value));
        return Samples.run(Sample.class, all);
    }
}
