package io.millrace.suite.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.history.HistoryCleanup;
import io.millrace.suite.query.FilterRules;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class CleanupFiltersTest extends RichHistory {
    @TempDir
    Path archive;

    private String definitionId;

    @BeforeEach
    void endTwoInstances() {
        repository
                .createDeployment()
                .tenantId("acme")
                .addBpmnModel(
                        "a.bpmn", BpmnBuilder.process("other").startEvent("s").build())
                .deploy();
        definitionId =
                runtime.startProcessInstanceByKeyAndTenantId("other", "acme").getProcessDefinitionId();
        pass(Duration.ofDays(1));
        start("brief");
    }

    @TestFactory
    Stream<DynamicTest> checksRulesOfEachFilter() {
        Map<String, Consumer<HistoryCleanup>> rows = Map.of(
                "processDefinitionId", cleanup -> cleanup.processDefinitionId(definitionId),
                "processDefinitionKey", cleanup -> cleanup.processDefinitionKey("other"),
                "processDefinitionKeyIn", cleanup -> cleanup.processDefinitionKeyIn(List.of("other")),
                "tenantId", cleanup -> cleanup.tenantId("acme"),
                "withoutTenantId", HistoryCleanup::withoutTenantId,
                "finishedBefore", cleanup -> cleanup.finishedBefore(Date.from(BEGINNING)),
                "olderThan", cleanup -> cleanup.olderThan(Duration.ofDays(1)));
        assertThat(Stream.of(HistoryCleanup.class.getMethods()).map(Method::getName))
                .filteredOn(name -> !name.matches("batchSize|archiveTo|onProgress|count|execute"))
                .containsExactlyInAnyOrderElementsOf(rows.keySet());

        FilterRules<HistoryCleanup> rules =
                new FilterRules<>(HistoryCleanup.class, history::createCleanup, this::findRemovedIds);
        return rows.values().stream().flatMap(row -> rules.createTests(row).stream());
    }

    @Test
    void requiresBothKeyAndKeyListToMatch() {
        HistoryCleanup cleanup =
                history.createCleanup().processDefinitionKey("other").processDefinitionKeyIn(List.of("other", "brief"));
        assertThat(cleanup.count()).isOne();
    }

    private List<String> findRemovedIds(HistoryCleanup cleanup) {
        List<String> ids = new ArrayList<>(instancesInHistory());
        long removedCount = cleanup.archiveTo(archive).execute();
        ids.removeAll(instancesInHistory());
        if (removedCount > 0) {
            history.restore(archive);
        }
        return ids;
    }
}
