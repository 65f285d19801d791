package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.builder.MultiInstanceOptions;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.runtime.Migration;
import io.millrace.engine.runtime.Modification;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WithdrawTest extends ApprovalSuite {
    @Test
    void takesBackTheDecisionWithItsVariables() {
        submit(chain("a", "b"), "amount", 100, "items", new ArrayList<>(List.of("pen")), "title", "old");
        TaskActions decision = by("a");
        decision.variable("amount", 800)
                .variable("items", new ArrayList<>(List.of("car")))
                .variable("note", "new")
                .variable("title", "mine")
                .approve();
        runtime.setVariable(instance, "title", "set since");

        decision.withdraw();

        assertThat(open()).containsExactly("a");
        assertThat(runtime.getVariables(instance))
                .isEqualTo(Map.of("amount", 100, "items", List.of("pen"), "title", "set since"));
        assertThat(timeline()).containsExactly("zhang START", "a APPROVE a", "a WITHDRAW a");
        assertThat(status()).isEqualTo(Status.RUNNING);
        assertRefused(Refusal.NOTHING_TO_WITHDRAW, decision::withdraw);
    }

    @Test
    void aCompletionThroughTheTaskServiceCanBeWithdrawn() {
        submit(chain("a", "b"), "amount", 100);
        String taskId = taskOf("a");
        tasks.complete(taskId, Map.of("amount", 200));

        assertRefused(
                Refusal.NOT_PERMITTED, () -> approvals.as("b").onTask(taskId).withdraw());
        approvals.as("a").onTask(taskId).withdraw();

        assertThat(runtime.getVariable(instance, "amount")).isEqualTo(100);
    }

    @Test
    void claimingAndReadingAreNotActing() {
        submit(then(model(), "a")
                .userTask("b", task -> task.candidateUsers("li"))
                .endEvent("end"));
        TaskActions decision = approve("a");
        tasks.claim(taskOf("li"), "li");
        by("li").copyTo("wang");
        approvals.as("wang").onInstance(instance).markRead();

        decision.withdraw();

        assertThat(open()).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"approve", "complete", "transfer", "sign", "straightBack"})
    void isRefusedOnceSomeoneHasActedOnWhatFollowed(String act) {
        submit(chain("first", "a", "b", "c"));
        TaskActions decision = approve("first", "a");
        switch (act) {
            case "approve" -> approve("b");
            case "complete" -> complete("b");
            case "transfer" -> by("b").transfer("li");
            case "sign" -> by("b").addSigners(Position.AFTER, "li");
            default -> by("b").returnTo("first", Resume.STRAIGHT_BACK);
        }

        assertThat(decision.allowedActions()).doesNotContain(Action.WITHDRAW);
        assertRefused(Refusal.ALREADY_ACTED_ON, decision::withdraw);
    }

    @ParameterizedTest
    @ValueSource(strings = {"service", "call", "signal"})
    void isRefusedOnceSomethingHasRun(String kind) {
        BpmnBuilder model = then(model(), "a");
        switch (kind) {
            case "service" -> model.serviceTask("x", Code.expression("${1}"));
            case "call" -> model.callActivity("x", "q");
            default -> model.throwEvent("x", event -> event.signal("done"));
        }
        submit(then(model, "b")
                .endEvent("end")
                .nextProcess("q")
                .startEvent("qStart")
                .serviceTask("inner", Code.expression("${1}"))
                .endEvent("qEnd"));

        assertRefused(Refusal.MOVED_ON, approve("a")::withdraw);
    }

    @Test
    void aServiceTaskThatHasNotRunYetIsCancelled() {
        submit(then(model(), "a")
                .serviceTask("x", Code.expression("${1}"), task -> task.async())
                .endEvent("end"));

        approve("a").withdraw();

        assertThat(open()).containsExactly("a");
        assertThat(management.createJobQuery().count()).isZero();
    }

    @Test
    void isRefusedOnceTheInstanceHasEnded() {
        submit(chain("a"));

        assertRefused(Refusal.INSTANCE_ENDED, approve("a")::withdraw);
    }

    @Test
    void afterAJoinEachBranchCanWithdrawOnItsOwn() {
        submit(forked());
        TaskActions left = approve("a", "b1", "b2");
        TaskActions right = approve("c");

        left.withdraw();
        assertThat(open()).containsExactly("b2");
        right.withdraw();
        assertThat(open()).containsExactly("b2", "c");

        approve("c", "b2", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aVoteCanBeWithdrawnWhileItsCountersignIsOpen() {
        submit(then(model().userTask("vote", with("approvers", "li, wang, zhao", "mode", "all", "quorum", "2")), "z")
                .endEvent("end"));
        TaskActions rejection = by("li");
        rejection.reject();
        rejection.withdraw();
        approve("wang").withdraw();
        by("zhao").reject();
        assertThat(open()).containsExactly("vote:li", "vote:wang");

        TaskActions last = approve("li", "wang");

        assertThat(open()).containsExactly("z");
        assertRefused(Refusal.VOTE_CLOSED, last::withdraw);
    }

    @Test
    void inASequenceOnlyUntilTheNextHasActed() {
        submit(
                model().userTask("vote", countersign(MultiInstanceOptions::sequential))
                        .endEvent("end"),
                "signers",
                List.of("li", "wang", "zhao"));
        TaskActions first = approve("li");

        approve("wang").withdraw();

        assertThat(open()).containsExactly("vote:wang");
        approve("wang");
        assertRefused(Refusal.ALREADY_ACTED_ON, first::withdraw);
        approve("zhao");
        assertEnded(Status.APPROVED);
    }

    @Test
    void anAddedSignerCanWithdrawUntilTheNextHasActed() {
        submit(chain("a", "b"));
        by("a").addSigners(Position.BEFORE, "li");

        approve("li").withdraw();
        assertThat(open()).containsExactly("a:li");

        TaskActions signed = approve("li");
        by("a").transfer("wang");
        assertRefused(Refusal.ALREADY_ACTED_ON, signed::withdraw);
    }

    @Test
    void theAnswerToAReturnStraightBackCanBeWithdrawn() {
        submit(chain("a", "b", "c"));
        approve("a", "b");
        by("c").returnTo("a", Resume.STRAIGHT_BACK);

        approve("a").withdraw();

        assertThat(open()).containsExactly("a");
        approve("a", "c");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aWithdrawnRejectionNoLongerCountsForTheRequest() {
        BpmnBuilder model = model().parallelGateway("fork")
                .userTask("a", with("approvers", "a", "onReject", "continue"))
                .endEvent("aEnd");
        submit(then(model.from("fork"), "b").endEvent("bEnd"));
        TaskActions rejection = by("a");
        rejection.reject();

        rejection.withdraw();

        approve("a", "b");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aWithdrawnResubmissionLeavesTheRequestReturned() {
        submit(chain("a", "b"));
        by("a").returnToStarter();
        approve(STARTER).withdraw();
        assertThat(open()).containsExactly("start#resubmit:zhang");
        assertThat(status()).isEqualTo(Status.RETURNED);

        approve(STARTER, "a");
        assertThat(status()).isEqualTo(Status.RUNNING);
        by("b").returnToPrevious();
        approve("a").withdraw();
        assertThat(status()).isEqualTo(Status.RETURNED);
    }

    @Test
    void soDoesAWithdrawnVoteThatAReturnHadAskedFor() {
        submit(then(model().userTask("vote", with("approvers", "li, wang", "mode", "all")), "z")
                .endEvent("end"));
        approve("li", "wang");
        by("z").returnToPrevious();
        approve("li").withdraw();
        approve("wang");

        assertThat(status()).isEqualTo(Status.RETURNED);
    }

    @Test
    void aSignerWhoWithdrawsCanStillBeRemovedByWhoeverAddedThem() {
        submit(model().userTask("vote", with("approvers", "li, wang", "mode", "all"))
                .endEvent("end"));
        by("li").addSigners(Position.ALONGSIDE, "zhao");
        approve("zhao").withdraw();
        by("li").removeSigner("zhao");

        assertThat(open()).containsExactly("vote:li", "vote:wang");
    }

    @ParameterizedTest
    @ValueSource(strings = {"move", "replace", "addInstance", "removeInstance", "migrate"})
    void isRefusedOnceARepairHasTouchedWhatFollowed(String repair) {
        BpmnBuilder model = then(then(model(), "a").userTask("vote", countersign(instances -> {})), "c")
                .userTask("again", countersign(instances -> {}))
                .serviceTask("later", Code.expression("${1}"), task -> task.async())
                .endEvent("end");
        submit(model, "signers", List.of("li", "wang"));
        TaskActions decision = approve("a");
        Modification modification = runtime.createModification(instance);
        switch (repair) {
            case "move" -> modification.move("vote", "c").execute();
            case "replace" -> modification.cancel("vote").startBefore("later").execute();
            case "addInstance" ->
                modification.addInstance("vote", Map.of("signer", "zhao")).execute();
            case "removeInstance" ->
                modification.removeInstance(task("vote").getExecutionId()).execute();
            default ->
                assertThat(migrationTo(model).map("vote", "again").execute())
                        .extracting(Migration.Result::failure)
                        .containsOnlyNulls();
        }

        assertThat(decision.allowedActions()).doesNotContain(Action.WITHDRAW);
        assertRefused(Refusal.MOVED_ON, decision::withdraw);
    }

    @Test
    void orTheTokenThatWasWaitingForOtherSignersOrForAJob() {
        submit(then(then(model(), "a", "b").serviceTask("x", Code.expression("${1}"), task -> task.async()), "c")
                .endEvent("end"));
        by("a").addSigners(Position.AFTER, "li");
        TaskActions first = approve("a");
        runtime.createModification(instance).move("a", "b").execute();
        assertRefused(Refusal.MOVED_ON, first::withdraw);

        TaskActions second = approve("b");
        runtime.createModification(instance).move("x", "c").execute();
        assertRefused(Refusal.MOVED_ON, second::withdraw);
    }

    @Test
    void orTheSubProcessAroundIt() {
        submit(then(
                        model().subProcess(
                                        "sub",
                                        inner -> then(inner.startEvent("in"), "a", "b")
                                                .endEvent("out")),
                        "c")
                .endEvent("end"));
        TaskActions decision = approve("a");
        runtime.createModification(instance).move("sub", "c").execute();

        assertRefused(Refusal.MOVED_ON, decision::withdraw);
    }

    @Test
    void aModificationElsewhereOrEarlierIsNoObstacle() {
        submit(forked());
        approve("a");
        TaskActions right = approve("c");
        runtime.createModification(instance)
                .move("b1", "b2")
                .setVariable("x", 1)
                .execute();
        right.withdraw();
        approve("b2").withdraw();

        assertThat(open()).containsExactly("b2", "c");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatWasThrownUnderAnEarlierVersionStillCounts(boolean deleted) {
        submit(then(then(model(), "a").throwEvent("x", event -> event.signal("done")), "b")
                .endEvent("end"));
        String former = repository.createDeploymentQuery().singleResult().getId();
        TaskActions decision = approve("a");
        migrationTo(chain("a", "b")).execute();
        if (deleted) {
            repository.deleteDeployment(former);
        }

        assertThat(targetsOf("b")).isEmpty();
        assertRefused(Refusal.MOVED_ON, decision::withdraw);
    }

    @Test
    void aRejectionThatHasSentTheRequestBackIsAReturnAndStands() {
        submit(model().userTask("a", with("approvers", "li", "onReject", "returnToStarter"))
                .endEvent("end"));
        TaskActions rejection = by("li");
        rejection.reject();

        assertThat(rejection.allowedActions()).doesNotContain(Action.WITHDRAW);
        assertThatThrownBy(rejection::withdraw)
                .isInstanceOf(ApprovalRefusedException.class)
                .hasMessageContaining("sent back");
    }

    @Test
    void aDecisionIsWithdrawnOnce() {
        submit(chain("a", "b"));
        TaskActions approval = approve("a");
        approval.withdraw();

        assertThatThrownBy(approval::withdraw)
                .isInstanceOf(ApprovalRefusedException.class)
                .hasMessageContaining("no decision");
    }
}
