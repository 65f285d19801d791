package io.millrace.suite.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Task;
import io.millrace.suite.Scenario;
import org.junit.jupiter.api.Test;

/** A message, a signal or a condition reaches whom it is meant for, and nobody else. */
class AddressingTest extends Scenario {
    private void deployFor(BpmnBuilder model, String... tenants) {
        for (String tenant : tenants) {
            repository
                    .createDeployment()
                    .tenantId(tenant)
                    .addBpmnModel("p.bpmn", model.build())
                    .deploy();
        }
    }

    @Test
    void aCorrelationFindsAndStartsInstancesInItsTenant() {
        deployFor(
                BpmnBuilder.process("p")
                        .startEvent("start", event -> event.message("order"))
                        .catchEvent("wait", event -> event.message("paid"))
                        .userTask("ship"),
                "",
                "acme",
                "other");
        runtime.startProcessInstanceByMessage("order");
        runtime.startProcessInstanceByMessageAndTenantId("order", "other");

        ProcessInstance started =
                runtime.createMessageCorrelation("order").tenantId("acme").correlate();
        runtime.createMessageCorrelation("paid").tenantId("acme").correlate();

        assertThat(started.getTenantId()).isEqualTo("acme");
        assertThat(tasks.createTaskQuery().list())
                .extracting(Task::getProcessInstanceId)
                .containsExactly(started.getId());
        assertThatThrownBy(() -> runtime.createMessageCorrelation("paid")
                        .tenantId("acme")
                        .correlate())
                .isInstanceOf(MillraceObjectNotFoundException.class)
                .hasMessageContaining("'acme'");
    }

    @Test
    void aConditionWithoutATenantStartsOnlyWhatHasNone() {
        deployFor(
                BpmnBuilder.process("p")
                        .startEvent("start", event -> event.condition("${degrees > 30}"))
                        .userTask("cool"),
                "",
                "acme");

        assertThat(runtime.startProcessInstancesByCondition(variables("degrees", 20)))
                .isEmpty();
        assertThat(runtime.startProcessInstancesByCondition(variables("degrees", 35)))
                .extracting(ProcessInstance::getTenantId)
                .containsExactly("");
    }

    @Test
    void anAsyncSignalToOneExecutionReachesItByAJob() {
        String meant =
                start(begin().catchEvent("wait", event -> event.signal("go")).userTask("after"));
        start("p");
        String execution = runtime.createExecutionQuery()
                .processInstanceId(meant)
                .signalEventSubscriptionName("go")
                .singleResult()
                .getId();

        runtime.signalEventReceivedAsync("go", execution);
        assertThat(openTasks()).isEmpty();
        management.executeJob(management.createJobQuery().singleResult().getId());

        assertThat(tasks.createTaskQuery().list())
                .extracting(Task::getProcessInstanceId)
                .containsExactly(meant);
    }
}
