package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Actor;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.InstanceActions;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.ProxyPeriod;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.task.Task;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PermissionsTest extends ApprovalSuite {
    private Instant now() {
        return clock.getCurrentTime().toInstant();
    }

    @Test
    void eachRoleHasItsActions() {
        identity.saveUser(identity.newUser("li"));
        identity.saveGroup(identity.newGroup("finance"));
        identity.createMembership("li", "finance");
        submit(then(model(), "a")
                .userTask("b", task -> task.candidateGroups("finance"))
                .endEvent("end"));
        TaskActions decided = approve("a");
        String taskId = taskOf("li");
        Set<Action> ofCandidate = EnumSet.of(
                Action.APPROVE, Action.REJECT, Action.DECIDE, Action.RETURN, Action.RETURN_TO_STARTER, Action.COPY);

        assertThat(by("li").allowedActions()).isEqualTo(ofCandidate);
        assertThat(decided.allowedActions()).containsExactlyInAnyOrder(Action.WITHDRAW, Action.COPY);
        assertThat(byStarter().allowedActions())
                .containsExactlyInAnyOrder(Action.RECALL, Action.CANCEL, Action.REMIND, Action.COPY);
        assertThat(approvals.as("stranger").onTask(taskId).allowedActions()).isEmpty();
        assertThat(approvals.as("stranger").onTask(taskId).returnTargets()).isEmpty();
        assertThat(approvals.asAdministrator("root").onTask(taskId).allowedActions())
                .containsAll(ofCandidate)
                .contains(Action.TRANSFER, Action.CANCEL);
        assertRefused(Refusal.NOT_PERMITTED, () -> by("li").transfer("wang"));

        tasks.claim(taskId, "wang");
        assertRefused(
                Refusal.NOT_PERMITTED, () -> approvals.as("li").onTask(taskId).approve());
        assertThat(by("wang").allowedActions()).contains(Action.TRANSFER, Action.ADD_SIGNERS);
    }

    @Test
    void askingChangesNothing() {
        submit(forked());
        approve("a");
        Map<String, Object> before = rows();

        by("c").allowedActions();
        by("c").returnTargets();
        approvals.predictRoute(instance);

        assertThat(rows()).isEqualTo(before);
    }

    @Test
    void onlyTheStarterRecallsCancelsAndReminds() {
        submit(forked());
        approve("a");
        InstanceActions other = approvals.as("a").onInstance(instance);
        assertRefused(Refusal.NOT_PERMITTED, other::recall);
        assertRefused(Refusal.NOT_PERMITTED, other::cancel);
        assertRefused(Refusal.NOT_PERMITTED, other::remind);

        byStarter().remind();
        assertThat(lastEntry().toUserIds()).containsExactly("b1", "c");
        byStarter().comment("No longer needed").cancel();

        assertEnded(Status.CANCELLED);
        assertThat(history.createHistoricProcessInstanceQuery().singleResult().getDeleteReason())
                .isEqualTo("No longer needed");
        assertRefused(Refusal.INSTANCE_ENDED, byStarter()::recall);
    }

    @Test
    void aProxyHandlesTasksInThePeriodAndPassesNothingOn() {
        submit(chain("a", "b"));
        String taskId = taskOf("a");
        approvals.as("a").setProxy("li", now().plus(Duration.ofDays(1)), now().plus(Duration.ofDays(3)));
        approvals.as("li").setProxy("wang", Instant.MIN, Instant.MAX);
        TaskActions proxy = approvals.as("li").onTask(taskId);
        assertRefused(Refusal.NOT_PERMITTED, proxy::approve);

        testClock.advance(Duration.ofDays(2));
        assertThat(approvals.as("li").inbox(Box.TO_DO).count()).isOne();
        assertThat(approvals.as("wang").inbox(Box.TO_DO).count()).isZero();
        assertRefused(
                Refusal.NOT_PERMITTED, () -> approvals.as("wang").onTask(taskId).approve());
        proxy.approve();
        assertThat(lastEntry())
                .extracting(TimelineEntry::userId, TimelineEntry::forUserId)
                .containsExactly("li", "a");
        proxy.withdraw();
        assertThat(open()).containsExactly("a");

        testClock.advance(Duration.ofDays(1));
        assertThat(approvals.as("li").inbox(Box.TO_DO).count()).isZero();
        assertThat(approvals.as("a").proxies()).isEmpty();
    }

    @Test
    void aProxyForOneTenantSeesNoOther() {
        submit(chain("a"));
        repository
                .createDeployment()
                .tenantId("north")
                .addBpmnModel("p.bpmn", chain("a").build())
                .deploy();
        String north =
                approvals.as(STARTER).inTenant("north").start("p", null, null).getId();

        approvals.as("a").inTenant("north").setProxy("li", Instant.MIN, Instant.MAX);

        for (Actor proxy : List.of(approvals.as("li"), approvals.as("li").inTenant("north"))) {
            assertThat(proxy.inbox(Box.TO_DO).page(0, 9).items())
                    .extracting(InboxItem::processInstanceId)
                    .containsExactly(north);
        }
        assertThat(approvals.as("li").inTenant("").inbox(Box.TO_DO).count()).isZero();
    }

    @Test
    void aProxyCanBeReplacedAndRemoved() {
        Actor actor = approvals.as("a");
        Instant from = now().truncatedTo(ChronoUnit.MILLIS);
        actor.setProxy("li", from, from.plusSeconds(500));
        actor.setProxy("li", from, from.plusSeconds(900));
        assertThat(actor.proxies())
                .extracting(ProxyPeriod::proxyId, ProxyPeriod::from, ProxyPeriod::until)
                .containsExactly(tuple("li", from, from.plusSeconds(900)));

        actor.removeProxy("li");

        assertThat(actor.proxies()).isEmpty();
        assertThatThrownBy(() -> actor.setProxy("a", from, from.plusSeconds(1))).hasMessageContaining("own proxy");
        assertThatThrownBy(() -> actor.setProxy("li", from, from)).hasMessageContaining("is empty");
    }

    @Test
    void aHandOverMovesTasksCandidaciesAndVotesToCome() {
        BpmnBuilder model = then(model().parallelGateway("fork"), "li").endEvent("e1");
        model.from("fork")
                .userTask("offered", task -> task.candidateUsers("li", "qian"))
                .endEvent("e2");
        submit(model.from("fork")
                .userTask("vote", with("approvers", "zhao, li", "mode", "sequence"))
                .endEvent("e3"));
        assertRefused(Refusal.NOT_PERMITTED, () -> approvals.as("wang").handOver("li", "wang"));

        assertThat(approvals.asAdministrator("root").handOver("li", "wang")).isEqualTo(3);

        approve("zhao");
        assertThat(approvals.as("li").inbox(Box.TO_DO).count()).isZero();
        assertThat(approvals.as("wang").inbox(Box.TO_DO).page(0, 10).items())
                .extracting(InboxItem::nodeId)
                .containsExactlyInAnyOrder("li", "offered", "vote");
        assertThat(timeline()).contains("root HAND_OVER li", "root HAND_OVER vote");
    }

    @Test
    void candidateStartersAreHeldTo() {
        deploy(then(
                        BpmnBuilder.process("p", process -> process.candidateStarterUsers("li"))
                                .startEvent("start"),
                        "a")
                .endEvent("end"));

        assertRefused(Refusal.NOT_PERMITTED, () -> approvals.as("wang").start("p", null, null));
        assertThat(approvals.as("li").start("p", null, null).getStartUserId()).isEqualTo("li");
        assertThat(Authentication.getAuthenticatedUserId()).isNull();
    }

    @Test
    void theStateOfTheTaskCanRefuse() {
        submit(chain("a", "b"));
        TaskActions actions = by("a");
        runtime.suspendProcessInstanceById(instance);
        assertRefused(Refusal.SUSPENDED, actions::approve);
        runtime.activateProcessInstanceById(instance);

        tasks.delegateTask(taskOf("a"), "li");
        assertRefused(Refusal.DELEGATED, () -> by("li").approve());
        tasks.resolveTask(taskOf("li"));
        actions.approve();
        assertRefused(Refusal.TASK_ENDED, actions::approve);

        Task standalone = tasks.newTask();
        tasks.saveTask(standalone);
        assertRefused(
                Refusal.STANDALONE_TASK,
                () -> approvals.as("a").onTask(standalone.getId()).approve());
        tasks.deleteTask(standalone.getId());
        assertThatThrownBy(() -> approvals.as("a").onTask("nothing").approve())
                .isInstanceOf(MillraceObjectNotFoundException.class);
        assertThatThrownBy(() -> by("b").comment("x".repeat(4001)).approve())
                .hasMessageContainingAll("comment", "too long");
        assertThat(open()).contains("b");
    }

    @Test
    void aProxyActsForACandidateAndForWhoeverAddedASigner() {
        submit(then(model().userTask("a", task -> task.candidateUsers("wang", "zhao")), "b")
                .endEvent("end"));
        List.of("wang", "b").forEach(userId -> approvals.as(userId).setProxy("li", Instant.MIN, Instant.MAX));
        approvals.as("li").onTask(taskOf("wang")).approve();
        assertThat(lastEntry().forUserId()).isEqualTo("wang");

        by("b").addSigners(Position.AFTER, "qian");
        approvals.as("li").onTask(taskOf("b")).removeSigner("qian");
        assertThat(lastEntry())
                .extracting(TimelineEntry::action, TimelineEntry::userId, TimelineEntry::forUserId)
                .containsExactly(Action.REMOVE_SIGNER, "li", "b");
    }

    @Test
    void aTransferIsForGood() {
        submit(chain("a", "b"));
        TaskActions former = by("a");
        former.transfer("li");

        assertRefused(Refusal.NOT_PERMITTED, former::approve);
        assertRefused(Refusal.NOT_PERMITTED, () -> former.transfer("a"));
        approve("li");
        assertThat(open()).containsExactly("b");
    }

    @Test
    void theStarterIsThatOfTheRootWhoeverLedToTheCall() {
        BpmnBuilder model = then(model(), "a").callActivity("call", "q").endEvent("end");
        deploy(model.nextProcess("q")
                .startEvent("qStart")
                .userTask("b", with("approvers", "a, zhang", "mode", "all", "skipIf", "starter"))
                .endEvent("qEnd"));
        identity.setAuthenticatedUserId(STARTER);
        instance = start("p");
        identity.setAuthenticatedUserId(null);
        approve("a");
        assertThat(open()).containsExactly("b:a");

        String called = task("b").getProcessInstanceId();
        assertRefused(Refusal.NOT_PERMITTED, approvals.as("a").onInstance(called)::recall);
        approvals.as(STARTER).onInstance(called).recall();
        assertThat(open()).containsExactly("start#resubmit:zhang");
        assertThat(isRunning(called)).isFalse();
    }
}
