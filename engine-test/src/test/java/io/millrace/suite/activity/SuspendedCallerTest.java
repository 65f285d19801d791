package io.millrace.suite.activity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.suite.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuspendedCallerTest extends Scenario {
    private static BpmnBuilder buildChild() {
        return BpmnBuilder.process("child").startEvent("s").userTask("work").serviceTask("effect", log("effect"));
    }

    private static BpmnBuilder buildCaller(String calledKey) {
        return begin().callActivity("call", calledKey, call -> call.out("result", "result"))
                .serviceTask("pay", log("pay"))
                .userTask("after")
                .endEvent("end")
                .boundaryEvent("onError", "call", event -> event.error("E"))
                .userTask("failed")
                .endEvent("end2")
                .boundaryEvent("onEscalation", "call", event -> event.escalation("X"))
                .userTask("escalated");
    }

    private void deployMiddle() {
        deploy(BpmnBuilder.process("middle")
                .startEvent("s")
                .callActivity("inner", "child", call -> call.out("result", "result")));
    }

    private String startSuspended(String calledKey) {
        String instanceId = start(buildCaller(calledKey));
        runtime.suspendProcessInstanceById(instanceId);
        return instanceId;
    }

    private String findInstanceId(String key) {
        return runtime.createProcessInstanceQuery()
                .processDefinitionKey(key)
                .singleResult()
                .getId();
    }

    @ParameterizedTest
    @CsvSource({
        "none, child, after", "none, middle, after", "implicit, child, after", "terminate, child, after",
        "terminate, middle, after", "error, child, failed", "error, middle, failed", "escalation, child, escalated",
        "escalation, middle, escalated", "terminateAll, child,", "terminateAll, middle,"
    })
    void defersEndUntilCallerIsActivated(String endKind, String calledKey, String expectedTask) {
        deploy(
                switch (endKind) {
                    case "implicit" -> buildChild();
                    case "none" -> buildChild().endEvent("e");
                    case "terminate" -> buildChild().endEvent("e", event -> event.terminate());
                    case "terminateAll" -> buildChild().endEvent("e", event -> event.terminateAll());
                    case "error" -> buildChild().endEvent("e", event -> event.error("E"));
                    default -> buildChild().endEvent("e", event -> event.escalation("X"));
                });
        deployMiddle();
        String instanceId = startSuspended(calledKey);

        complete("work", "result", 7);
        assertLogged("effect");
        assertThat(visited(instanceId)).containsExactly("start", "call");
        assertThat(runtime.getVariables(instanceId)).isEmpty();
        assertThat(jobCount()).isZero();
        assertThat(management.checkConsistency()).isEmpty();

        runtime.activateProcessInstanceById(instanceId);
        if (expectedTask == null) {
            assertEnded(instanceId);
        } else {
            assertOpen(expectedTask);
        }
        if ("after".equals(expectedTask)) {
            assertLogged("effect", "pay");
            assertThat(runtime.getVariable(instanceId, "result")).isEqualTo(7);
        } else {
            assertLogged("effect");
        }
    }

    @Test
    void runsAsyncJobOnceWhenCallerIsSuspended() {
        deploy(BpmnBuilder.process("child")
                .startEvent("s")
                .catchEvent("wait", event -> event.timerDuration("PT1H"))
                .serviceTask("effect", log("effect"), task -> task.async())
                .endEvent("e"));
        String instanceId = startSuspended("child");
        fireTimer();
        runJob();
        assertLogged("effect");
        runtime.activateProcessInstanceById(instanceId);
        assertLogged("effect", "pay");
    }

    @Test
    void suspendsJobWithItsRetriesWhenDelegateThrowsToSuspendedCaller() {
        deploy(BpmnBuilder.process("child").startEvent("s").serviceTask("fail", raise("E"), task -> task.async()));
        deployMiddle();
        String instanceId = startSuspended("middle");
        assertThatThrownBy(this::runJob).hasMessageContainingAll(instanceId, "suspended");
        assertThat(management.createSuspendedJobQuery().singleResult().getRetries())
                .isEqualTo(3);
        runtime.activateProcessInstanceById(instanceId);
        runJob();
        assertOpen("failed");
    }

    @Test
    void throwsWhenDelegateThrowsToSuspendedCaller() {
        deploy(buildChild().serviceTask("fail", raise("E")));
        String instanceId = startSuspended("child");
        assertFails(() -> complete("work"), instanceId, "suspended");
    }

    @Test
    void catchesErrorInsideCalledInstanceWhenCallerIsSuspended() {
        deploy(buildChild()
                .subProcess("sub", sub -> sub.startEvent("in").endEvent("out", event -> event.error("E")))
                .boundaryEvent("own", "sub", event -> event.error("E"))
                .userTask("repair"));
        startSuspended("child");
        complete("work");
        assertOpen("repair");
    }

    @Test
    void cancelsParallelBranchWhenErrorIsDeferred() {
        deploy(buildChild().endEvent("e", event -> event.error("E")).from("s").userTask("parallel"));
        String instanceId = startSuspended("child");
        complete("work");
        assertOpen();
        runtime.activateProcessInstanceById(instanceId);
        assertOpen("failed");
    }

    @Test
    void deliversSignalToOtherInstancesWhenOneCallerIsSuspended() {
        deploy(BpmnBuilder.process("child").startEvent("s").catchEvent("wait", event -> event.signal("go")));
        String instanceId = startSuspended("child");
        start("p");
        runtime.signalEventReceived("go");
        assertLogged("pay");
        runtime.activateProcessInstanceById(instanceId);
        assertLogged("pay", "pay");
    }

    @ParameterizedTest
    @CsvSource({"p, middle", "middle, p"})
    void waitsForEverySuspendedCaller(String firstKey, String secondKey) {
        deploy(buildChild().endEvent("e", event -> event.error("E")));
        deployMiddle();
        startSuspended("middle");
        runtime.suspendProcessInstanceById(findInstanceId("middle"));
        complete("work");
        runtime.activateProcessInstanceById(findInstanceId(firstKey));
        assertOpen();
        runtime.activateProcessInstanceById(findInstanceId(secondKey));
        assertOpen("failed");
    }

    @Test
    void resumesWhenDefinitionIsActivatedWithInstances() {
        deploy(buildChild());
        start(buildCaller("child"));
        repository.suspendProcessDefinitionByKey("p", true, null);
        complete("work");
        assertOpen();
        repository.activateProcessDefinitionByKey("p", true, null);
        assertOpen("after");
    }

    @Test
    void activatesCallerWhenDeferredStepFails() {
        deploy(buildChild());
        String instanceId = start(begin().callActivity("call", "child")
                .serviceTask("pay", Code.expression("${account}"))
                .userTask("after"));
        runtime.suspendProcessInstanceById(instanceId);
        complete("work");
        runtime.activateProcessInstanceById(instanceId);
        assertThat(management.createTimerJobQuery().singleResult().getExceptionMessage())
                .contains("account");
        runtime.setVariable(instanceId, "account", "A1");
        fireTimer();
        assertOpen("after");
    }

    @Test
    void deletesDeferredJobWithSuspendedCaller() {
        deploy(buildChild());
        String instanceId = startSuspended("child");
        complete("work");
        runtime.deleteProcessInstance(instanceId, null);
        assertThat(tables().content("ACT_RU_")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"p", "middle"})
    void suspendsTimeoutThatWouldRejectSuspendedCaller(String suspendedKey) {
        String child =
                xml("<startEvent id='s'/><userTask id='work' millrace:timeout='PT1H' millrace:onTimeout='reject'/>"
                        + path("s", "work"));
        repository
                .createDeployment()
                .addString("child.bpmn", child.replace("id=\"p\"", "id='child'"))
                .deploy();
        deployMiddle();
        String instanceId = start(buildCaller("middle"));
        runtime.suspendProcessInstanceById(findInstanceId(suspendedKey));
        assertThatThrownBy(this::fireTimer).hasMessageContaining("suspended");
        assertOpen("work");
        runtime.activateProcessInstanceById(findInstanceId(suspendedKey));
        fireTimer();
        assertEnded(instanceId);
        assertLogged();
    }
}
