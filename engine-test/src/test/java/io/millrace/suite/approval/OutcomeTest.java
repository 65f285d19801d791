package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TimelineEntry;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomeTest extends ApprovalSuite {
    private static BpmnBuilder logging(BpmnBuilder model, String nodeId) {
        return model.serviceTask(nodeId, Code.expression("${log.add(outcome)}"));
    }

    @Test
    void itIsWhatWasDecidedUntilTheNextDecision() {
        submit(logging(then(logging(then(logging(then(model(), "a"), "x"), "b"), "y"), "c"), "z")
                .endEvent("end"));

        by("a").decide("needs-review");
        assertThat(runtime.getVariable(instance, "outcome")).isEqualTo("needs-review");
        by("b").reject(OnReject.CONTINUE);
        complete("c");

        assertThat(logged()).containsExactly("needs-review", "rejected", "approved");
        assertEnded(Status.REJECTED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void branchesKeepTheirOwnAndARejectionPrevailsAtTheJoin(boolean rejectionFirst) {
        BpmnBuilder model = logging(then(model().parallelGateway("fork"), "a").receiveTask("wait"), "aSaw")
                .parallelGateway("join");
        logging(model, "joined").endEvent("end");
        submit(logging(then(model.from("fork"), "b"), "bSaw").to("join"));

        by("a").onReject(OnReject.CONTINUE).decide(rejectionFirst ? "approved" : "rejected");
        by("b").onReject(OnReject.CONTINUE).decide(rejectionFirst ? "rejected" : "approved");
        runtime.trigger(
                runtime.createExecutionQuery().activityId("wait").singleResult().getId());

        assertThat(logged())
                .containsExactly(
                        rejectionFirst ? "rejected" : "approved", rejectionFirst ? "approved" : "rejected", "rejected");
        assertEnded(Status.REJECTED);
    }

    @Test
    void itComesOutOfSubProcessesCallsAndErrors() {
        BpmnBuilder model = model().subProcess(
                        "sub", inner -> then(inner.startEvent("in"), "a").endEvent("out"));
        logging(logging(model, "x").callActivity("call", "q"), "y")
                .subProcess(
                        "risky",
                        inner -> then(inner.startEvent("in2"), "c").endEvent("fail", event -> event.error("no")))
                .endEvent("end");
        logging(model.boundaryEvent("caught", "risky", event -> event.error("no")), "z")
                .endEvent("failed");
        submit(then(model.nextProcess("q").startEvent("qStart"), "b").endEvent("qEnd"));

        List.of("a", "b", "c").forEach(userId -> by(userId).decide("by " + userId));

        assertThat(logged()).containsExactly("by a", "by b", "by c");
    }

    @Test
    void anApplicationsOwnVariableOfThatNameKeepsWorking() {
        submit(logging(then(logging(then(model(), "a"), "x"), "b"), "y").endEvent("end"));

        complete("a", "outcome", "同意");
        by("b").variable("outcome", "再议").approve();

        assertThat(logged()).containsExactly("同意", "再议");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            ${outcome == 'approved'}                  ; true
            ${pass}                                   ; false
            ${execution.getVariable('outcome') == ''} ; true
            ${amount > 5}                             ; false
            ${kind == 'outcome' || kind == 'pass'}    ; false
            ${empty order.pass}                       ; false
            """)
    void aRejectionContinuesOnlyIfAConditionAheadReadsIt(String condition, boolean continues) {
        BpmnBuilder model = model().subProcess(
                        "sub", inner -> then(inner.startEvent("in"), "a").endEvent("out"))
                .serviceTask("note", Code.expression("${1}"))
                .exclusiveGateway("choice")
                .when(condition);
        then(model, "yes")
                .exclusiveGateway("later")
                .when("${outcome == 'approved'}")
                .endEvent("end");
        submit(
                then(model.from("choice").otherwise(), "no").endEvent("noEnd"),
                "amount",
                1,
                "kind",
                "x",
                "order",
                new HashMap<>(),
                "pass",
                false);

        by("a").variable("pass", false).reject();

        assertThat(open()).isEqualTo(continues ? List.of("no") : List.of());
        assertThat(status()).isEqualTo(continues ? Status.RUNNING : Status.REJECTED);
    }

    @Test
    void aRejectionInACalledProcessEndsTheWholeTree() {
        BpmnBuilder model =
                model().parallelGateway("fork").callActivity("call", "q").endEvent("end");
        then(model.from("fork"), "other").endEvent("otherEnd");
        submit(then(model.nextProcess("q").startEvent("qStart"), "a").endEvent("qEnd"));
        String taskId = taskOf("a");

        by("a").reject();

        assertEnded(Status.REJECTED);
        assertThat(history.createHistoricTaskInstanceQuery()
                        .taskId(taskId)
                        .singleResult()
                        .getDeleteReason())
                .isNull();
    }

    @Test
    void theModelCanSendARejectionToTheStarterAndTheCallCanOverrideThat() {
        submit(then(model(), STARTER)
                .userTask("a", with("approvers", "li", "onReject", "returnToStarter"))
                .endEvent("end"));
        approve(STARTER);
        by("li").reject();
        assertThat(open()).containsExactly(STARTER);
        assertThat(lastEntry())
                .extracting(TimelineEntry::toNodeId, TimelineEntry::toUserIds)
                .containsExactly(STARTER, List.of(STARTER));

        approve(STARTER);
        by("li").reject(OnReject.END);
        assertEnded(Status.REJECTED);
    }

    @ParameterizedTest
    @CsvSource({"asks, false", "passes, true", "judges, true", "recurs, false", "${unknown}, false", "undeployed, false"
    })
    void aRejectionLooksForConditionsInACalledProcessAndBehindItUpToTheNextTask(String called, boolean continues) {
        BpmnBuilder model = then(model(), "a")
                .callActivity("call", called, call -> call.in("outcome", "outcome"))
                .exclusiveGateway("choice")
                .when("${outcome == 'approved'}")
                .endEvent("end");
        then(model.from("choice").otherwise(), "no").endEvent("noEnd");
        then(model.nextProcess("asks").startEvent("asksStart"), "b").endEvent("asksEnd");
        model.nextProcess("passes").startEvent("passesStart").endEvent("passesEnd");
        model.nextProcess("recurs")
                .startEvent("recursStart")
                .callActivity("again", "recurs")
                .endEvent("recursEnd");
        then(
                        model.nextProcess("judges")
                                .startEvent("judgesStart")
                                .exclusiveGateway("verdict")
                                .when("${outcome != 'approved'}"),
                        "c")
                .endEvent("judgesEnd");
        submit(model);

        by("a").reject();

        assertThat(status()).isEqualTo(continues ? Status.RUNNING : Status.REJECTED);
    }
}
