package io.millrace.suite.repository;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.runtime.Job;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import io.millrace.suite.Suite;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TenantTest extends Suite {
    /** It starts by key or by message, waits for a signal with a timer beside it, and then calls {@code check}. */
    private String deployFor(String tenantId) {
        BpmnBuilder model = BpmnBuilder.process("p")
                .startEvent("start", event -> event.message("go"))
                .userTask("work")
                .boundaryEvent("late", "work", event -> event.timerDuration("P1D"))
                .endEvent("end")
                .boundaryEvent("alarm", "work", event -> event.signal("alarm"))
                .callActivity("call", "check")
                .nextProcess("check")
                .startEvent("begin")
                .userTask("inspect");
        return repository
                .createDeployment()
                .tenantId(tenantId)
                .addBpmnModel("p.bpmn", model.build())
                .deploy()
                .getId();
    }

    @Test
    void versionsAreCountedAndStartedInEachTenant() {
        Stream.of("", "acme", "acme").forEach(this::deployFor);
        assertThat(List.of(runtime.startProcessInstanceByKey("p"), runtime.startProcessInstanceByMessage("go")))
                .extracting(ProcessInstance::getTenantId, ProcessInstance::getProcessDefinitionVersion)
                .containsOnly(tuple("", 1));
        assertThat(List.of(
                        runtime.startProcessInstanceByKeyAndTenantId("p", "acme"),
                        runtime.startProcessInstanceByMessageAndTenantId("go", "acme")))
                .extracting(ProcessInstance::getTenantId, ProcessInstance::getProcessDefinitionVersion)
                .containsOnly(tuple("acme", 2));
        assertThatThrownBy(() -> runtime.startProcessInstanceByKeyAndTenantId("p", "other"))
                .isInstanceOf(MillraceObjectNotFoundException.class)
                .hasMessageContaining("tenant 'other'");
    }

    @Test
    void signalsAndCallsStayInTheirTenant() {
        for (String tenantId : List.of("", "acme", "other")) {
            deployFor(tenantId);
            runtime.startProcessInstanceByKeyAndTenantId("p", tenantId);
        }
        TaskQuery inspections = tasks.createTaskQuery().taskDefinitionKey("inspect");
        runtime.signalEventReceivedWithTenantId("alarm", "acme");
        assertThat(inspections.list()).extracting(Task::getTenantId).containsExactly("acme");
        runtime.signalEventReceived("alarm");
        assertThat(inspections.list()).extracting(Task::getTenantId).containsExactly("acme", "");
        runtime.signalEventReceivedAsyncWithTenantId("alarm", "other");
        assertThat(management.createJobQuery().list())
                .extracting(Job::getTenantId)
                .containsExactly("other");
    }

    @Test
    void aDeploymentMovesWithAllThatRuns() {
        String id = deployFor("acme");
        runtime.startProcessInstanceByKeyAndTenantId("p", "acme");
        repository.changeDeploymentTenantId(id, "new");
        assertThat(List.of(
                        repository.createDeploymentQuery().singleResult().getTenantId(),
                        runtime.createProcessInstanceQuery().singleResult().getTenantId(),
                        task("work").getTenantId(),
                        management.createTimerJobQuery().singleResult().getTenantId()))
                .containsOnly("new");
        runtime.signalEventReceivedWithTenantId("alarm", "new");
        assertThat(task("inspect").getTenantId()).isEqualTo("new");
        assertThat(runtime.startProcessInstanceByMessageAndTenantId("go", "new").getTenantId())
                .isEqualTo("new");
        assertThatThrownBy(() -> runtime.startProcessInstanceByMessageAndTenantId("go", "acme"))
                .isInstanceOf(MillraceObjectNotFoundException.class);
    }

    @Test
    void aMoveOntoAVersionThatExistsIsRefused() {
        String id = deployFor("acme");
        deployFor("other");
        assertThatThrownBy(() -> repository.changeDeploymentTenantId(id, "other"))
                .hasMessageContaining("already");
        assertThat(repository
                        .createProcessDefinitionQuery()
                        .processDefinitionTenantId("acme")
                        .count())
                .isEqualTo(2);
    }

    @Test
    void aRunningInstanceTakesItsHistoryAlongAndAnEndedOneStays() {
        String id = deployFor("acme");
        String ended = runtime.startProcessInstanceByKeyAndTenantId("p", "acme").getId();
        complete("work");
        String running =
                runtime.startProcessInstanceByKeyAndTenantId("p", "acme").getId();
        Task readBefore = task("work");

        repository.changeDeploymentTenantId(id, "new");
        readBefore.setName("renamed");
        tasks.saveTask(readBefore);
        complete("work");

        assertThat(tenantsInHistory(running)).containsOnly("new");
        assertThat(tenantsInHistory(ended)).containsOnly("acme");
    }

    private List<String> tenantsInHistory(String id) {
        return Stream.of(
                        history.createHistoricProcessInstanceQuery().processInstanceId(id).list().stream()
                                .map(found -> found.getTenantId()),
                        history.createHistoricActivityInstanceQuery().processInstanceId(id).list().stream()
                                .map(found -> found.getTenantId()),
                        history.createHistoricTaskInstanceQuery().processInstanceId(id).list().stream()
                                .map(found -> found.getTenantId()))
                .flatMap(tenants -> tenants)
                .toList();
    }
}
