package io.millrace.suite.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.model.FlowElement;
import io.millrace.engine.IdentityService;
import io.millrace.engine.delegate.DelegateExecution;
import io.millrace.engine.delegate.ExecutionListener;
import io.millrace.engine.delegate.TransactionDependentExecutionListener;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.suite.Scenario;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ForcedDeletionTest extends Scenario {
    private static final String PREFIX = "io.millrace.suite.listener.ForcedDeletionTest$";

    public static class Unlinked implements ExecutionListener, TransactionDependentExecutionListener {
        @Override
        public void notify(DelegateExecution execution) {
            throw new NoClassDefFoundError("gone");
        }

        @Override
        public void notify(
                String instanceId,
                String executionId,
                FlowElement element,
                Map<String, Object> variables,
                Map<String, Object> properties) {
            throw new NoClassDefFoundError("gone");
        }
    }

    public static class FailingEventListener implements MillraceEventListener {
        @Override
        public void onEvent(MillraceEvent event) {
            logged().add(event.getType().name());
            throw new IllegalStateException("failed");
        }

        @Override
        public boolean isFailOnException() {
            return true;
        }
    }

    /** Makes the transaction rollback-only, and hides the exception. */
    public static class FailingNestedCall implements ExecutionListener {
        @Override
        public void notify(DelegateExecution execution) {
            assertThatThrownBy(() ->
                            execution.getEngineServices().getRuntimeService().signalEventReceived("go"))
                    .hasMessageContaining("receiver failed");
        }
    }

    /** Has an effect that only a commit retains. */
    public static class SaveUser implements ExecutionListener {
        @Override
        public void notify(DelegateExecution execution) {
            IdentityService identity = execution.getEngineServices().getIdentityService();
            identity.saveUser(identity.newUser(execution.getProcessInstanceId()));
        }
    }

    static Stream<String> listFailingListeners() {
        return Stream.of(
                "executionListener event='end' class='com.example.Gone'",
                "executionListener event='end' expression='${missing.run()}'",
                "executionListener event='end' expression='${log.raise(1)}'",
                "executionListener event='end' class='" + PREFIX + "Unlinked'",
                "executionListener event='end' onTransaction='before-commit' class='" + PREFIX + "Unlinked'",
                "executionListener event='end' onTransaction='committed' class='com.example.Gone'",
                "executionListener event='end' class='" + PREFIX + "FailingNestedCall'",
                "taskListener event='delete' class='com.example.Gone'",
                "taskListener event='delete' onTransaction='committed' class='com.example.Gone'",
                "eventListener events='PROCESS_CANCELLED' class='com.example.Gone'",
                "eventListener events='PROCESS_CANCELLED' class='" + PREFIX + "FailingEventListener'",
                "eventListener events='PROCESS_CANCELLED' throwEvent='error' errorCode='E'",
                "eventListener events='PROCESS_CANCELLED' throwEvent='globalSignal' signalName='go'");
    }

    private String deployWithListener(String listener) {
        start(BpmnBuilder.process("receiver")
                .startEvent("s")
                .catchEvent("wait", event -> event.signal("go"))
                .serviceTask("fail", Code.expression("${log.fail('receiver failed')}")));
        String element = "<activiti:" + listener + "/>";
        boolean isTaskListener = listener.startsWith("task");
        return deployXml("<extensionElements>" + (isTaskListener ? "" : element)
                + "<activiti:executionListener event='end' class='" + PREFIX + "SaveUser'/></extensionElements>"
                + "<startEvent id='s'/><userTask id='work'><extensionElements>" + (isTaskListener ? element : "")
                + "</extensionElements></userTask>" + path("s", "work"));
    }

    private void assertOnlyUnchangedReceiverRuns() {
        ProcessInstance receiver = runtime.createProcessInstanceQuery().singleResult();
        assertThat(visited(receiver.getId())).containsExactly("s", "wait");
        assertThat(management.checkConsistency()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("listFailingListeners")
    void deletesDeploymentAndRunsOtherListenersWhenListenerFails(String listener) {
        String deploymentId = deployWithListener(listener);
        start("p");
        start("p");
        repository.deleteDeployment(deploymentId, true);
        assertThat(repository.createDeploymentQuery().deploymentId(deploymentId).count())
                .isZero();
        assertThat(identity.createUserQuery().count()).isEqualTo(2);
        assertOnlyUnchangedReceiverRuns();
    }

    @ParameterizedTest
    @MethodSource("listFailingListeners")
    void deletesInstanceOnlyWhenFailingListenerIsSkipped(String listener) {
        deployWithListener(listener);
        String instanceId = start("p");
        assertThatThrownBy(() -> runtime.deleteProcessInstance(instanceId, "obsolete"));
        runtime.deleteProcessInstance(instanceId, "obsolete", true);
        assertThat(history.createHistoricProcessInstanceQuery()
                        .processInstanceId(instanceId)
                        .singleResult()
                        .getDeleteReason())
                .isEqualTo("obsolete");
        assertThat(identity.createUserQuery().count()).isZero();
        assertOnlyUnchangedReceiverRuns();
    }

    @Test
    void notifiesEngineListenerAndIgnoresItsFailureWhenCustomListenersAreSkipped() {
        String instanceId = start(begin().userTask("work"));
        runtime.addEventListener(new FailingEventListener(), MillraceEventType.PROCESS_CANCELLED);
        runtime.deleteProcessInstance(instanceId, null, true);
        assertLogged("PROCESS_CANCELLED");
        assertEnded(instanceId);
    }

    @Test
    void invokesListenersAgainAfterDeletionInSameTransaction() {
        deployWithListener("executionListener event='end' expression='${log.add(execution.id)}'");
        String skippedId = start("p");
        String notifiedId = start("p");
        management.executeCommand(_ -> {
            runtime.deleteProcessInstance(skippedId, null, true);
            runtime.deleteProcessInstance(notifiedId, null);
            return true;
        });
        assertLogged(notifiedId);
    }

    @Test
    void throwsWhenListenerMakesEnclosingTransactionRollbackOnly() {
        String deploymentId =
                deployWithListener("executionListener event='end' class='" + PREFIX + "FailingNestedCall'");
        String instanceId = start("p");
        assertFails(
                () -> management.executeCommand(_ -> {
                    repository.deleteDeployment(deploymentId, true);
                    return true;
                }),
                "FailingNestedCall",
                "skipCustomListeners");
        runtime.deleteProcessInstance(instanceId, null, true);
    }
}
