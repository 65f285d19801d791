package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A model that knows nothing of Millrace: one task without people, which the application gives to ever higher managers. */
class ClimbingLoopTest extends ApprovalSuite {
    @BeforeEach
    void submitToLi() {
        BpmnBuilder model = model().userTask("audit")
                .exclusiveGateway("settled")
                .when("${provisional}")
                .exclusiveGateway("topmost")
                .when("${!hasManager}")
                .endEvent("end");
        model.from("settled").when("${!provisional}").to("end");
        submit(model.from("topmost").when("${hasManager}").to("audit"));
        assignTo("li");
    }

    private void assignTo(String userId) {
        tasks.setAssignee(tasks.createTaskQuery().singleResult().getId(), userId);
    }

    private TaskActions passingUp(String userId) {
        return by(userId).variable("provisional", true).variable("hasManager", true);
    }

    @Test
    void followsFlowsWhenRejectionSaysContinue() {
        passingUp("li").reject(OnReject.CONTINUE);
        assignTo("wang");
        assertThat(status()).isEqualTo(Status.RUNNING);

        by("wang").variable("provisional", false).reject(OnReject.CONTINUE);

        assertEnded(Status.REJECTED);
    }

    @Test
    void aRejectionWithoutThemEndsTheRequest() {
        by("li").reject();

        assertEnded(Status.REJECTED);
    }

    @Test
    void aDecisionIsWithdrawnAcrossTheLoopWithItsVariables() {
        TaskActions first = passingUp("li");
        first.approve();
        assignTo("wang");

        first.withdraw();

        assertThat(open()).containsExactly("audit:li");
        assertThat(runtime.getVariables(instance)).isEmpty();
    }

    @Test
    void aReturnGoesToWhoeverHadTheRoundBefore() {
        passingUp("li").approve();
        assignTo("wang");
        passingUp("wang").approve();
        assignTo("zhao");

        by("zhao").returnToPrevious(Resume.STRAIGHT_BACK);
        assertThat(open()).containsExactly("audit:wang");
        approve("wang");
        by("zhao").variable("hasManager", false).approve();

        assertEnded(Status.APPROVED);
    }

    @Test
    void aRecalledRequestStartsTheLoopAnew() {
        passingUp("li").approve();

        byStarter().recall();
        approve(STARTER);

        assertThat(open()).containsExactly("audit:null");
    }

    @Test
    void theRouteSaysThatItDependsOnDecisionsToCome() {
        assertThat(approvals.predictRoute(instance).unknowns()).anyMatch(unknown -> unknown.contains("provisional"));
    }
}
