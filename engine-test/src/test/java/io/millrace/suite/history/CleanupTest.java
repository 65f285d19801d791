package io.millrace.suite.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.history.HistoryCleanup;
import io.millrace.engine.task.Task;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CleanupTest extends RichHistory {
    @Test
    void itLeavesNothingOfWhatItRemovesAndAllOfTheRest() {
        openClaim();
        Task standalone = tasks.newTask();
        tasks.saveTask(standalone);
        tasks.complete(standalone.getId());
        var before = tables.history();
        endedClaim();
        runtime.deleteProcessInstance(openClaim(), "withdrawn");

        assertThat(history.createCleanup().execute()).isEqualTo(6);

        assertThat(tables.history()).isEqualTo(before);
    }

    @Test
    void aDryRunCountsTheSameAndChangesNothing(@TempDir Path directory) {
        openClaim();
        endedClaim();
        start("brief");
        var before = tables.history();
        HistoryCleanup cleanup = history.createCleanup().batchSize(1).archiveTo(directory.resolve("new"));

        assertThat(cleanup.count()).isEqualTo(4);

        assertThat(tables.history()).isEqualTo(before);
        assertThat(directory).isEmptyDirectory();
        assertThat(cleanup.execute()).isEqualTo(4);
        assertThat(cleanup.execute()).isZero();
    }

    @Test
    void eachFilterIncludesAndExcludes() {
        repository
                .createDeployment()
                .tenantId("acme")
                .addBpmnModel(
                        "a.bpmn", BpmnBuilder.process("other").startEvent("s").build())
                .deploy();
        String definition = repository
                .createProcessDefinitionQuery()
                .processDefinitionKey("other")
                .singleResult()
                .getId();
        Date first = clock.getCurrentTime();
        Map<UnaryOperator<HistoryCleanup>, String> survivors = Map.of(
                cleanup -> cleanup.processDefinitionId(definition), "brief",
                cleanup -> cleanup.processDefinitionKey("brief"), "other",
                cleanup -> cleanup.processDefinitionKeyIn(Set.of("other", "claim")), "brief",
                cleanup -> cleanup.tenantId("acme"), "brief",
                cleanup -> cleanup.withoutTenantId(), "other",
                cleanup -> cleanup.finishedBefore(first), "other",
                cleanup -> cleanup.olderThan(Duration.ofDays(1)), "other",
                cleanup -> cleanup.olderThan(Duration.ZERO).tenantId("acme"), "brief");

        survivors.forEach((filter, survivor) -> {
            clock.setCurrentTime(first);
            start("brief");
            pass(Duration.ofDays(1));
            runtime.startProcessInstanceById(definition);

            assertThat(history.createCleanup()
                            .olderThan(ChronoUnit.FOREVER.getDuration())
                            .count())
                    .isZero();
            assertThat(filter.apply(history.createCleanup()).execute()).isOne();

            assertThat(history.createHistoricProcessInstanceQuery()
                            .singleResult()
                            .getProcessDefinitionKey())
                    .isEqualTo(survivor);
            history.createCleanup().execute();
        });
    }

    @Test
    void aCalledInstanceGoesOnlyWithItsCaller() {
        endedClaim();

        assertThat(history.createCleanup().processDefinitionKey("check").execute())
                .isZero();
        assertThat(history.createCleanup().finishedBefore(Date.from(BEGINNING)).execute())
                .isZero();
        assertThat(history.createCleanup().processDefinitionKey("claim").execute())
                .isEqualTo(3);
    }

    @Test
    void whatAnApplicationsOwnPurgeHasCutOffGoesOnceItsCallTreeHasEnded() {
        String claim = openClaim();
        tables.update("delete from ACT_HI_PROCINST where ID_ = ? or SUPER_PROCESS_INSTANCE_ID_ = ?", claim, claim);
        assertThat(history.createCleanup().execute()).isZero();

        tasks.complete(reviewOf(claim));

        assertThat(history.createCleanup().execute()).isOne();
    }

    @Test
    void anOpenSubtaskKeepsItsTreeButNotThoseAfterIt() {
        String claim = openClaim();
        String review = reviewOf(claim);
        tasks.complete(review);
        String late = OrphanSubtasks.createOrphan(engine, review, this::subtaskOf);
        start("brief");

        assertThat(history.createCleanup().count()).isOne();
        assertThat(history.createCleanup().batchSize(1).execute()).isOne();
        tasks.complete(late);
        assertThat(history.createCleanup().execute()).isEqualTo(3);
        assertThat(tables.history()).isEmpty();
    }

    @Test
    void eachBatchIsCommittedBeforeItsProgressIsTold() {
        for (int i = 0; i < 7; i++) {
            start("brief");
            pass(Duration.ofMillis(i / 4));
        }
        List<String> told = new ArrayList<>();

        history.createCleanup()
                .batchSize(3)
                .onProgress(progress -> told.add(progress.removed() + "/" + progress.total() + " leaves "
                        + tables.history()
                                .getOrDefault("ACT_HI_PROCINST", List.of())
                                .size()))
                .execute();

        assertThat(told).containsExactly("3/7 leaves 4", "6/7 leaves 1", "7/7 leaves 0");
    }

    @Test
    void longHistoriesMakeSmallerBatches() {
        List.of(start("brief"), start("brief"), start("brief"))
                .forEach(id -> tables.update("update ACT_HI_PROCINST set END_SEQ_ = 50000 where ID_ = ?", id));
        List<Long> told = new ArrayList<>();

        history.createCleanup()
                .onProgress(progress -> told.add(progress.removed()))
                .execute();

        assertThat(told).containsExactly(1L, 2L, 3L);
    }

    @Test
    void aListenerCanStopItAndItCanBeRunAgain() {
        IntStream.range(0, 3).forEach(i -> start("brief"));
        RuntimeException enough = new IllegalStateException();

        assertThatThrownBy(() -> history.createCleanup()
                        .batchSize(1)
                        .onProgress(progress -> {
                            throw enough;
                        })
                        .execute())
                .isSameAs(enough);

        assertThat(history.createCleanup().execute()).isEqualTo(2);
    }

    @Test
    void instancesThatEndMeanwhileDoNotKeepItGoing() {
        start("brief");
        start("brief");

        long removed = history.createCleanup()
                .batchSize(1)
                .onProgress(progress -> {
                    pass(Duration.ofMillis(1));
                    start("brief");
                })
                .execute();

        assertThat(removed).isEqualTo(2);
        assertThat(instancesInHistory()).hasSize(2);
    }

    @Test
    void severalCleanupsBesideLiveTrafficTakeEachInstanceOnce(@TempDir Path archive) {
        IntStream.range(0, 10).forEach(i -> endedClaim());
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            CompletableFuture<?> traffic =
                    CompletableFuture.runAsync(() -> IntStream.range(0, 5).forEach(i -> endedClaim()), threads);
            List<CompletableFuture<Long>> cleanups = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> history.createCleanup()
                                    .batchSize(2)
                                    .archiveTo(archive)
                                    .execute(),
                            threads))
                    .limit(3)
                    .toList();
            long removed = cleanups.stream().mapToLong(CompletableFuture::join).sum();
            traffic.join();

            assertThat(removed).isGreaterThanOrEqualTo(30);
            assertThat(removed + history.createCleanup().archiveTo(archive).execute())
                    .isEqualTo(45);
            assertThat(tables.history()).isEmpty();
            assertThat(history.restore(archive)).isEqualTo(45);
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aMissingValueIsRefusedAndNeverWidensTheSelection() {
        Map<String, Consumer<HistoryCleanup>> calls = Map.of(
                "definitionId", cleanup -> cleanup.processDefinitionId(null),
                "key", cleanup -> cleanup.processDefinitionKey(null),
                "keys", cleanup -> cleanup.processDefinitionKeyIn(null),
                "tenantId", cleanup -> cleanup.tenantId(null),
                "date", cleanup -> cleanup.finishedBefore(null),
                "age", cleanup -> cleanup.olderThan(Duration.ofDays(-1)),
                "batchSize", cleanup -> cleanup.batchSize(0),
                "directory", cleanup -> cleanup.archiveTo(null));

        calls.forEach((named, call) -> assertThatThrownBy(() -> call.accept(history.createCleanup()))
                .isInstanceOf(MillraceIllegalArgumentException.class)
                .hasMessageContaining(named));
    }

    @Test
    void deletingOneInstanceLeavesNothingOfIt() {
        endedClaim();
        var before = tables.history();

        history.deleteHistoricProcessInstance(endedClaim());

        assertThat(tables.history()).isEqualTo(before);
    }

    @Test
    void deletingRefusesARunningOrUnknownInstance() {
        String running = openClaim();

        assertThatThrownBy(() -> history.deleteHistoricProcessInstance(running)).hasMessageContaining("still running");
        assertThatThrownBy(() -> history.deleteHistoricProcessInstance("0"))
                .isInstanceOf(MillraceObjectNotFoundException.class);
    }

    @Test
    void deletingATaskTakesItsSubtasksAndLeavesItsInstance() {
        String claim = endedClaim();
        String review = history.createHistoricTaskInstanceQuery()
                .processInstanceId(claim)
                .singleResult()
                .getId();

        history.deleteHistoricTaskInstance(review);
        history.deleteHistoricTaskInstance(review);

        assertThat(history.createHistoricTaskInstanceQuery().count()).isZero();
        assertThat(history.createHistoricVariableInstanceQuery().list())
                .hasSize(everyKindOfValue().size());
        assertThat(tasks.getCommentsByType("comment")).isEmpty();
        assertThat(instancesInHistory()).contains(claim);
    }
}
