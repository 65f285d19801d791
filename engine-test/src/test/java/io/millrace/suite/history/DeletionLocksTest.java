package io.millrace.suite.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A deletion that waits for no row of a live call cannot deadlock with it. The deleted instance has most rows of its
 * tables, so InnoDB would scan them for a delete by instance id, and wait for the rows that the live call has inserted.
 */
class DeletionLocksTest extends RichHistory {
    /** Only ends a failing test. It is below InnoDB's own lock timeout. */
    private static final Duration DELETION_TIMEOUT = Duration.ofSeconds(30);

    private String deploymentId;
    private String instanceId;
    private String taskId;

    @BeforeEach
    void endLargeInstance() {
        deploymentId = deploy(BpmnBuilder.process("large").startEvent("start").userTask("work"));
        Map<String, Object> variables = new HashMap<>();
        for (int index = 0; index < 200; index++) {
            variables.put("v" + index, index % 10 == 0 ? new byte[] {1} : index);
        }
        instanceId = runtime.startProcessInstanceByKey("large").getId();
        taskId = task("work").getId();
        tasks.setVariablesLocal(taskId, variables);
        tasks.complete(taskId);
    }

    @Test
    void cleansUpDuringLiveTransaction() {
        checkDeletionDuringLiveTransaction(() -> history.createCleanup().execute());
    }

    @Test
    void deletesInstanceDuringLiveTransaction() {
        checkDeletionDuringLiveTransaction(() -> history.deleteHistoricProcessInstance(instanceId));
    }

    @Test
    void deletesTaskDuringLiveTransaction() {
        checkDeletionDuringLiveTransaction(() -> history.deleteHistoricTaskInstance(taskId));
    }

    @Test
    void deletesDeploymentDuringLiveTransaction() {
        checkDeletionDuringLiveTransaction(() -> repository.deleteDeployment(deploymentId, true));
    }

    private void checkDeletionDuringLiveTransaction(Runnable deletion) {
        CompletableFuture<Void> liveRowsWritten = new CompletableFuture<>();
        CompletableFuture<Void> deleted = liveRowsWritten.thenRunAsync(deletion, task -> new Thread(task).start());

        String liveId = management.executeCommand(_ -> {
            String id = runtime.startProcessInstanceByKey("claim", everyKindOfValue())
                    .getId();
            reviewOf(id); // A query flushes.
            liveRowsWritten.complete(null);
            assertThat(deleted).succeedsWithin(DELETION_TIMEOUT);
            return id;
        });

        assertThat(history.createHistoricVariableInstanceQuery().taskId(taskId).count())
                .isZero();
        assertThat(management.getEventLogEntriesByProcessInstanceId(instanceId))
                .noneMatch(entry -> taskId.equals(entry.getTaskId()));
        assertThat(history.createHistoricVariableInstanceQuery()
                        .processInstanceId(liveId)
                        .count())
                .isEqualTo(everyKindOfValue().size());
    }
}
