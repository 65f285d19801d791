package io.millrace.adoption;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.adoption.AdoptionOptions;
import io.millrace.engine.adoption.AdoptionReport;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each version of Activiti writes one database with all the stories in it, which is then adopted. */
class AdoptionTest {
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @TestFactory
    Stream<DynamicTest> activiti5() {
        return adopt(Activiti.V5);
    }

    @TestFactory
    Stream<DynamicTest> activiti6() {
        return adopt(Activiti.V6);
    }

    @TestFactory
    Stream<DynamicTest> activiti7() {
        return adopt(Activiti.V7);
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    private Stream<DynamicTest> adopt(Activiti version) {
        ScratchDatabase database = new ScratchDatabase();
        opened.push(database);
        Driver old = new Driver(version.start(database));
        Map<String, Consumer<Driver>> sequels = new TreeMap<>();
        Stream.of(
                        new FlowStories(version, old, database),
                        new JobStories(version, old, database),
                        new DataStories(version, old, database),
                        new ApprovalStories(version, old, database))
                .forEach(stories ->
                        new TreeMap<>(stories.all()).forEach((name, story) -> sequels.put(name, begin(story))));
        old.engine().close();

        ProcessEngineConfiguration configuration =
                database.millrace("adopt").setAdoptionOptions(AdoptionOptions.DEFAULT.withBatchSize(7));
        AdoptionReport report = configuration.dryRunAdoption();
        assertThat(report.obstacles()).isEmpty();
        assertThat(report.classesToAllow()).isEmpty();
        Driver now = new Driver(configuration.buildProcessEngine());
        opened.push(now.engine());
        assertThat(now.management().checkConsistency()).isEmpty();
        Stream<DynamicTest> stories = sequels.entrySet().stream()
                .map(sequel -> DynamicTest.dynamicTest(
                        sequel.getKey(), () -> sequel.getValue().accept(now)));
        return Stream.concat(
                stories,
                Stream.of(
                        DynamicTest.dynamicTest(
                                "the rows still agree",
                                () -> assertThat(now.management().checkConsistency())
                                        .isEmpty()),
                        DynamicTest.dynamicTest(
                                "the schema has all that a new one has", () -> compareLayouts(database))));
    }

    /** A story that Activiti cannot begin fails alone. */
    private static Consumer<Driver> begin(Stories.Story story) {
        try {
            return story.begin();
        } catch (RuntimeException | AssertionError e) {
            return now -> {
                throw new AssertionError("On Activiti: " + e.getMessage(), e);
            };
        }
    }

    private static void compareLayouts(ScratchDatabase adopted) {
        try (ScratchDatabase fresh = new ScratchDatabase()) {
            fresh.millrace("true").buildProcessEngine().close();
            List<String> expected = fresh.layout();
            assertThat(adopted.layout())
                    .containsAll(expected.stream()
                            .filter(line -> line.startsWith("COLUMN") || line.contains(" IDX_"))
                            .filter(line -> !line.contains("LOG_NR_"))
                            .toList())
                    .filteredOn(line -> line.startsWith("KEY"))
                    .isEqualTo(expected.stream()
                            .filter(line -> line.startsWith("KEY"))
                            .toList());
        }
    }
}
