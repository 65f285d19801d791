package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RejectionTest extends ApprovalSuite {
    private static final String CONTINUING = "<userTask id='a' activiti:assignee='a' millrace:onReject='continue'/>";
    private static final String VOTE = "<userTask id='vote' millrace:approvers='x,y,z' millrace:mode='all'"
            + " millrace:quorum='2' millrace:onReject='continue'/>";

    @Test
    void endsRequestWhenRejectionPostsUnchangedForm() {
        submitWithCondition("${amount > 1000}");

        by("a").variable("amount", new BigDecimal("5000.00"))
                .variable("note", "new")
                .reject();

        assertEnded(Status.REJECTED);
    }

    @Test
    void throwsWhenRejectionChangesVariableOfFollowingCondition() {
        submitWithCondition("${execution.getVariable('amount') > 1000}");
        TaskActions lowered = by("a").variable("amount", 400);

        assertRefused(Refusal.AMBIGUOUS_REJECTION, lowered::reject);
        assertThatThrownBy(lowered::reject).hasMessageContainingAll("amount", "onReject");
        lowered.reject(OnReject.CONTINUE);
        assertThat(open()).containsExactly("c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${'outcome' != ''}", "${[1].stream().allMatch(outcome -> outcome > 0).get()}"})
    void endsRequestWhenConditionOnlyMentionsOutcome(String condition) {
        submitWithCondition(condition);

        by("a").reject();

        assertEnded(Status.REJECTED);
    }

    @Test
    void takesRejectedBranchWhenFormContainsOutcomeApproved() {
        submitWithCondition("${outcome == 'approved'}");

        by("a").variable("outcome", "approved").reject();

        assertThat(open()).containsExactly("c");
    }

    @Test
    void staysRejectedAfterOtherNodesApprove() {
        submitXml(CONTINUING + createTasks("b", "c"), "start a b c end");
        by("a").reject();
        approve("b");
        complete("c");

        assertEnded(Status.REJECTED);
    }

    @Test
    void isApprovedWhenSameNodeApprovesLaterAlthoughRejectedBranchHasEnded() {
        submitXml(
                createTasks("a", "rework") + "<exclusiveGateway id='x' default='x-end'/><parallelGateway id='fork'/>"
                        + "<endEvent id='notified'/>" + createFlow("x", "fork", "${outcome == 'rejected'}"),
                "start a x end, fork rework a, fork notified");
        by("a").reject();
        approve("rework", "a");

        assertEnded(Status.APPROVED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"withdraw", "WALK_AGAIN", "STRAIGHT_BACK"})
    void isApprovedWhenRejectionIsUndoneOrDecidedAgain(String action) {
        submitXml(CONTINUING + createTasks("b"), "start a b end");
        TaskActions rejection = by("a");
        rejection.reject();
        if (action.equals("withdraw")) {
            rejection.withdraw();
        } else {
            by("b").returnTo("a", Resume.valueOf(action));
        }
        approve("a", "b");

        assertEnded(Status.APPROVED);
    }

    @ParameterizedTest
    @CsvSource({"false, APPROVED", "true, REJECTED"})
    void countsOnlyResultOfVote(boolean secondRejection, Status expected) {
        submitXml(VOTE + createTasks("b"), "start vote b end");
        by("x").reject();
        approve("y");
        by("z").decide(secondRejection ? "rejected" : "approved");
        approve("b");

        assertEnded(expected);
    }

    @Test
    void staysRejectedWhenSameNodeApprovesInAnotherInstanceOfSubProcess() {
        submitXml(
                "<subProcess id='lines'><multiInstanceLoopCharacteristics isSequential='true'>"
                        + "<loopCardinality>2</loopCardinality></multiInstanceLoopCharacteristics>"
                        + "<startEvent id='in'/>" + CONTINUING + createFlows("in a") + "</subProcess>"
                        + createTasks("b"),
                "start lines b end");
        by("a").reject();
        approve("a", "b");

        assertEnded(Status.REJECTED);
    }

    @ParameterizedTest
    @CsvSource({"rejected, approved, APPROVED", "approved, rejected, REJECTED"})
    void takesResultFromEndEvent(String outcome, String approvalResult, Status expected) {
        submitXml(
                CONTINUING + "<endEvent id='last' millrace:approvalResult='" + approvalResult + "'/>", "start a last");

        by("a").decide(outcome);

        assertEnded(expected);
    }

    @Test
    void appliesResultOfInnerEndEventOnlyToItsSubProcess() {
        submitXml(
                CONTINUING + "<subProcess id='sub'><startEvent id='in'/>"
                        + "<endEvent id='out' millrace:approvalResult='approved'/>" + createFlows("in out")
                        + "</subProcess>",
                "start a sub end");

        by("a").reject();

        assertEnded(Status.REJECTED);
    }

    @Test
    void failsDeploymentForInvalidResultOrRepeatableValue() {
        assertThatThrownBy(() -> submitXml(
                        "<endEvent id='last' millrace:approvalResult='ok' millrace:repeatable='yes'/>", "start last"))
                .hasMessageContainingAll("approvalResult cannot be 'ok'", "repeatable cannot be 'yes'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"starter", "directory"})
    void ignoresVariableNamedLikeBuiltInOfAttribute(String name) {
        submitXml(
                "<userTask id='a' millrace:approvers='${directory.managerOf(starter)}' millrace:whenEmpty='${starter}'/>",
                "start a end",
                name,
                "li");

        assertThat(open()).containsExactly("a:" + STARTER);
    }

    private void submitWithCondition(String condition) {
        submitXml(
                createTasks("a", "b", "c") + "<exclusiveGateway id='x' default='x-c'/>"
                        + createFlow("x", "b", condition),
                "start a x c end, b end",
                "amount",
                5000);
    }
}
