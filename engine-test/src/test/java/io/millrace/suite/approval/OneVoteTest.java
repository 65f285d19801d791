package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.Limits;
import io.millrace.engine.approval.Actor;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.task.Task;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No user has two votes in one countersign, and none counts for the skipped starter. */
class OneVoteTest extends ApprovalSuite {
    private static final String PARALLEL = "millrace:approvers='x,y,z' millrace:mode='all'/>";
    private static final String SEQUENCE = "millrace:approvers='x,y,z' millrace:mode='sequence'/>";
    private static final String PLAIN_PARALLEL = "activiti:assignee='${signer}'><multiInstanceLoopCharacteristics"
            + " activiti:collection='${signers}' activiti:elementVariable='signer'/></userTask>";
    private static final String PLAIN_SEQUENCE = "activiti:assignee='${signer}'><multiInstanceLoopCharacteristics"
            + " isSequential='true' activiti:collection='${signers}' activiti:elementVariable='signer'/></userTask>";

    @Test
    void removesSkippedStarterFromQuorumAlsoAfterReturn() {
        submitVote(
                "millrace:approvers='zhang,x,y' millrace:mode='all' millrace:quorum='2' millrace:skipIf='starter'/>");
        approve("x");
        assertThat(open()).containsExactly("vote:y");
        approve("y");

        by("after").returnTo("vote");

        assertThat(open()).containsExactly("vote:x", "vote:y");
    }

    @Test
    void withdrawsTurnBeforeSkippedStarter() {
        submitVote("millrace:approvers='x,zhang,y' millrace:mode='sequence' millrace:skipIf='starter'/>");

        approve("x").withdraw();
        approve("x", "y");

        assertThat(open()).containsExactly("after");
    }

    @Test
    void hidesOwnRequestFromProxy() {
        setProxy("a", STARTER);
        submit(chain("a"));

        assertThat(approvals.as(STARTER).inbox(Box.TO_DO).page(0, 9).total()).isZero();
        assertRefused(Refusal.NOT_PERMITTED, approvals.as(STARTER).onTask(taskOf("a"))::approve);
        assertThat(listBlockedTaskIds()).containsExactly(taskOf("a"));
    }

    @ParameterizedTest
    @ValueSource(strings = {PARALLEL, SEQUENCE, PLAIN_PARALLEL, PLAIN_SEQUENCE})
    void deniesProxyVoteToUserWithOwnVote(String attributes) {
        setProxy("x", "y");
        submitVote(attributes);
        TaskActions asProxy = approvals.as("y").onTask(taskOf("x"));

        assertRefused(Refusal.ALREADY_SIGNER, asProxy::approve);
        assertThat(listBlockedTaskIds()).containsExactly(taskOf("x"));
        asProxy.transfer("other");
        approve("other", "y", "z");
        assertThat(open()).containsExactly("after");
    }

    @ParameterizedTest
    @ValueSource(strings = {PARALLEL, SEQUENCE, PLAIN_PARALLEL, PLAIN_SEQUENCE})
    void letsProxyOfTwoUsersVoteOnce(String attributes) {
        setProxy("x", "deputy");
        setProxy("y", "deputy");
        submitVote(attributes);

        approvals.as("deputy").onTask(taskOf("x")).approve();

        assertRefused(Refusal.ALREADY_SIGNER, approvals.as("deputy").onTask(taskOf("y"))::approve);
    }

    @ParameterizedTest
    @ValueSource(strings = {PARALLEL, SEQUENCE, PLAIN_PARALLEL, PLAIN_SEQUENCE})
    void deniesSecondVoteByTransferOrAddedSigner(String attributes) {
        submitVote(attributes);
        approve("x");

        for (String userId : List.of("x", "z")) {
            assertRefused(Refusal.ALREADY_SIGNER, () -> by("y").transfer(userId));
            assertRefused(Refusal.ALREADY_SIGNER, () -> by("y").addSigners(Position.ALONGSIDE, List.of(userId)));
        }
        by("y").transfer("other");
        by("other").transfer("y");
        approve("y", "z");
        assertThat(open()).containsExactly("after");
    }

    @Test
    void passesAllTasksOfOneUserToProxyAndSuccessor() {
        setProxy("x", "deputy");
        submitXml("<userTask id='vote' " + PLAIN_PARALLEL, "start vote end", "signers", List.of("x", "x", "x", "x"));
        approvals.as("deputy").onTask(task("vote").getId()).approve();
        approvals.as("deputy").onTask(task("vote").getId()).approve();

        assertThat(getAdministrator().handOver("x", "heir")).isEqualTo(2);
        assertThat(open()).containsExactly("vote:heir", "vote:heir");
    }

    @ParameterizedTest
    @ValueSource(strings = {PARALLEL, SEQUENCE, PLAIN_PARALLEL, PLAIN_SEQUENCE})
    void leavesVoteUnassignedWhenSuccessorHasVoted(String attributes) {
        submitVote(attributes);
        approve("x");

        assertThat(getAdministrator().handOver("z", "x")).isZero();
        approve("y");

        assertThat(open()).containsExactly("vote:null");
        assertThat(timeline()).contains("BLOCK_VOTE vote");
        assertThat(listBlockedTaskIds()).containsExactly(task("vote").getId());
        assertThat(getAdministrator().handOver("z", "heir")).isOne();
        assertThat(listBlockedTaskIds()).isEmpty();
        approve("heir");
        assertThat(open()).containsExactly("after");
    }

    @ParameterizedTest
    @ValueSource(strings = {PARALLEL, SEQUENCE, PLAIN_PARALLEL, PLAIN_SEQUENCE})
    void givesSuccessorOneVoteAfterReturn(String attributes) {
        submitVote(attributes);
        approve("x", "y", "z");
        getAdministrator().handOver("y", "x");

        by("after").returnTo("vote");
        approve("x");

        assertThat(open()).contains("vote:null").doesNotContain("vote:x", "vote:y");
        assertThat(listBlockedTaskIds()).hasSize(1);
    }

    @Test
    void givesSuccessorOneVoteAfterWithdrawal() {
        submitVote(PARALLEL);
        String taskId = taskOf("y");
        approve("y");
        getAdministrator().handOver("y", "x");

        getAdministrator().onTask(taskId).withdraw();

        assertThat(open()).containsExactly("vote:null", "vote:x", "vote:z");
    }

    @Test
    void transfersOnlyFirstTimedOutVoteToSameUser() {
        submitVote("millrace:timeout='P1D' millrace:onTimeout='boss' " + PARALLEL);
        approve("x");

        testClock.advance(Duration.ofDays(1));

        assertThat(open()).hasSize(2).containsOnlyOnce("vote:boss");
        assertThat(listBlockedTaskIds()).hasSize(1).doesNotContain(taskOf("boss"));
    }

    @Test
    void throwsWhenApproverCountExceedsLimit() {
        List<String> userIds = IntStream.rangeClosed(0, Limits.DEFAULT.multiInstances())
                .mapToObj(index -> "u" + index)
                .toList();

        assertThatThrownBy(() -> submit(
                        model().userTask("vote", with("approvers", "${users}", "mode", "all")), "users", userIds))
                .hasMessageContaining("withMultiInstances");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void reopensSkippedTaskInOtherBranchWhenApprovalIsUndone(boolean withdraws) {
        TaskActions approval = submitWithSkip("millrace:approvers='a'", createTasks("last"));
        assertThat(open()).containsExactly("b", "last");

        if (withdraws) {
            approval.withdraw();
        } else {
            by("b").returnTo("a");
        }

        assertThat(open()).containsExactly("a", "skipped:a");
    }

    @Test
    void reopensSkippedRoundOfOpenVoteWhenApprovalIsWithdrawn() {
        submitWithSkip("millrace:approvers='a,x' millrace:mode='all'", createTasks("last"))
                .withdraw();

        assertThat(open()).containsExactly("a", "skipped:a", "skipped:x");
    }

    @Test
    void throwsWhenIrreversibleStepFollowsSkipOfWithdrawnApproval() {
        TaskActions approval =
                submitWithSkip("millrace:approvers='a'", "<serviceTask id='last' activiti:expression='${1}'/>");

        assertRefused(Refusal.MOVED_ON, approval::withdraw);
    }

    /** Approves a, and then c, whose branch skips its next task for a. */
    private TaskActions submitWithSkip(String attributes, String lastNode) {
        submitXml(
                createTasks("a", "b", "c") + lastNode + "<parallelGateway id='fork'/><parallelGateway id='join'/>"
                        + "<userTask id='skipped' millrace:skipIf='alreadyApproved' " + attributes + "/>",
                "start fork a b join end, fork c skipped last join");
        TaskActions approval = approve("a");
        approve("c");
        return approval;
    }

    private void submitVote(String attributes) {
        submitXml(
                "<userTask id='vote' " + attributes + createTasks("after"),
                "start vote after end",
                "signers",
                List.of("x", "y", "z"));
    }

    private void setProxy(String userId, String proxyId) {
        approvals.as(userId).setProxy(proxyId, Instant.MIN, Instant.MAX);
    }

    private Actor getAdministrator() {
        return approvals.asAdministrator("root");
    }

    private List<String> listBlockedTaskIds() {
        return getAdministrator().findBlockedTasks().stream().map(Task::getId).toList();
    }
}
