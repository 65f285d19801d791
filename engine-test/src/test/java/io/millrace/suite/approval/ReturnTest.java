package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.history.HistoricTaskInstance;
import io.millrace.engine.runtime.Wait;
import io.millrace.engine.runtime.WaitingToken;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReturnTest extends ApprovalSuite {
    @Test
    void walkingAgainRepeatsTheStepsBetween() {
        submit(chain("a", "b", "c"));
        approve("a", "b");
        assertThat(targetsOf("c")).containsExactly("a", "b");

        by("c").comment("Receipt missing").returnTo("a", Resume.WALK_AGAIN);

        assertThat(open()).containsExactly("a");
        assertThat(status()).isEqualTo(Status.RETURNED);
        assertThat(lastEntry())
                .extracting(
                        TimelineEntry::userId,
                        TimelineEntry::nodeId,
                        TimelineEntry::toNodeName,
                        TimelineEntry::toUserIds,
                        TimelineEntry::comment)
                .containsExactly("c", "c", "Step a", List.of("a"), "Receipt missing");
        approve("a");
        assertThat(status()).isEqualTo(Status.RUNNING);
        assertThat(targetsOf("b")).as("undone steps are no targets").containsExactly("a");
        approve("b", "c");
        assertEnded(Status.APPROVED);
    }

    @Test
    void theTargetGoesToWhoeverHandledItLastWhateverTheModelAndItsListenersSay() {
        submit(then(
                        model().userTask(
                                        "a",
                                        task -> task.taskListener(
                                                "create", Code.expression("${task.setAssignee('a')}"))),
                        "b")
                .endEvent("end"));
        by("a").transfer("deputy");
        approve("deputy");

        by("b").returnToPrevious();

        assertThat(open()).containsExactly("a:deputy");
    }

    @Test
    void retainsVariablesAndRunsRepeatableServiceTaskAgain() {
        submit(then(
                        then(model(), "a")
                                .serviceTask(
                                        "book",
                                        Code.expression("${log.add(amount)}"),
                                        task -> task.attribute(MILLRACE, "repeatable", "true")),
                        "b")
                .endEvent("end"));
        by("a").variable("amount", 1).approve();
        by("b").variable("amount", 2).returnToPrevious();
        approve("a");

        assertThat(logged()).containsExactly(1, 2);
    }

    @Test
    void fromABranchToBeforeTheForkCancelsTheOtherBranchesWithTimersAndArrivals() {
        BpmnBuilder model = forked().from("fork");
        then(model, "e")
                .to("join")
                .boundaryEvent("late", "e", event -> event.timerDuration("P1D").nonInterrupting())
                .endEvent("noted");
        submit(model);
        approve("a", "c");

        by("b1").returnTo("a");

        assertThat(open()).containsExactly("a");
        assertThat(management.createTimerJobQuery().count()).isZero();
        approve("a", "b1", "b2", "e");
        assertThat(open()).as("the former arrival no longer counts").containsExactly("c");
        approve("c", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void withinABranchLeavesTheOthersAlone() {
        submit(forked());
        approve("a", "b1");
        String sibling = taskOf("c");

        by("b2").returnTo("b1");

        assertThat(open()).containsExactly("b1", "c");
        assertThat(taskOf("c")).isEqualTo(sibling);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b1,b2,c", "c,b1,b2"})
    void fromAfterAJoinOnlyThatBranchIsRedoneHoweverOften(String order) {
        submit(forked());
        approve("a");
        approve(order.split(","));

        for (String target : List.of("b2", "b1", "b2")) {
            by("d").returnTo(target);
            assertThat(open()).containsExactly(target);
            approve(target.equals("b1") ? new String[] {"b1", "b2"} : new String[] {"b2"});
            assertThat(targetsOf("d")).containsExactlyInAnyOrder("a", "b1", "b2", "c");
        }
        by("d").returnTo("c");
        approve("c", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aSiblingBranchIsNoTarget() {
        submit(forked());
        approve("a", "c", "b1");

        assertThat(targetsOf("b2")).containsExactly("a", "b1");
        assertRefused(Refusal.NOT_A_TARGET, () -> by("b2").returnTo("c"));
    }

    @Test
    void fromACountersignCancelsItsVotesAndToOneAsksTheSamePeople() {
        submit(
                then(then(model(), "a").userTask("vote", countersign(instances -> {})), "z")
                        .endEvent("end"),
                "signers",
                List.of("li", "wang"));
        approve("a", "li");
        by("wang").returnTo("a");
        assertThat(open()).containsExactly("a");

        approve("a");
        by("li").addSigners(Position.ALONGSIDE, "zhao");
        approve("li", "wang", "zhao");
        runtime.setVariable(instance, "signers", List.of("nobody"));
        assertThat(by("z").returnTargets().get(1).userIds()).containsExactly("li", "wang", "zhao");
        by("z").returnToPrevious();

        assertThat(open()).containsExactly("vote:li", "vote:wang", "vote:zhao");
        assertThat(tasks.getVariable(taskOf("zhao"), "signer")).isEqualTo("zhao");
    }

    @Test
    void aSequenceStartsAgainWithThePeopleWhoHadIt() {
        submit(then(model().userTask("vote", with("approvers", "li, wang", "mode", "sequence")), "z")
                .endEvent("end"));
        approve("li");
        by("wang").transfer("zhao");
        approve("zhao");

        by("z").returnTo("vote");

        approve("li", "zhao", "z");
        assertEnded(Status.APPROVED);
    }

    @Test
    void outOfASubProcessAndACalledProcessCancelsThem() {
        BpmnBuilder model = then(model(), "a")
                .subProcess(
                        "sub",
                        inner -> then(inner.startEvent("in"), "b")
                                .callActivity("call", "q")
                                .endEvent("out"))
                .endEvent("end");
        submit(then(model.nextProcess("q").startEvent("qStart"), "c", "d").endEvent("qEnd"));
        approve("a", "b", "c");
        assertThat(targetsOf("d")).containsExactly("a", "b", "c");

        by("d").returnTo("a");

        assertThat(open()).containsExactly("a");
        assertThat(runtime.createExecutionQuery().count()).isOne();
        assertThat(history.createHistoricProcessInstanceQuery()
                        .processDefinitionKey("q")
                        .singleResult()
                        .getDeleteReason())
                .isEqualTo("returned");
    }

    @Test
    void intoAFinishedSubProcessEntersItAgainWithItsEventsAndVariables() {
        BpmnBuilder model = model().subProcess(
                        "sub",
                        inner -> then(inner.dataObject("note", "fresh").startEvent("in"), "a", "b")
                                .endEvent("out"));
        then(model, "c").endEvent("end");
        submit(then(model.boundaryEvent("late", "sub", event -> event.timerDuration("P1D")), "boss")
                .endEvent("escalated"));
        by("a").variable("note", "kept").approve();
        approve("b");

        by("c").returnTo("b");
        assertThat(tasks.getVariable(taskOf("b"), "note")).isEqualTo("kept");
        by("b").returnTo("a");
        assertThat(management.createTimerJobQuery().count()).isOne();

        testClock.advance(Duration.ofDays(1));
        assertThat(open()).containsExactly("boss");
    }

    @Test
    void whatLiesInAFinishedCallOrAFinishedRoundIsNoTarget() {
        BpmnBuilder model = then(model(), "a")
                .callActivity("call", "q")
                .subProcess(
                        "each",
                        options -> options.multiInstance(instances -> instances.cardinality("1")),
                        inner -> then(inner.startEvent("in"), "c").endEvent("out"));
        then(model, "d").endEvent("end");
        submit(then(model.nextProcess("q").startEvent("qStart"), "b").endEvent("qEnd"));
        approve("a", "b", "c");

        assertThat(targetsOf("d")).containsExactly("a");
    }

    @Test
    void straightBackClosesOnlyTheReturnersTask() {
        submit(forked());
        approve("a", "b1");
        String sibling = taskOf("c");

        by("b2").returnTo("a", Resume.STRAIGHT_BACK);

        assertThat(open()).containsExactly("a", "c");
        assertThat(taskOf("c")).isEqualTo(sibling);
        approve("c");
        assertThat(open()).as("the join waits").containsExactly("a");
        assertThat(runtime.explain(instance).tokens())
                .flatExtracting(WaitingToken::waits)
                .contains(new Wait.ForReturn("b2"));
        assertThat(runtime.explain(instance).toString()).contains("to which it was returned by b2");
        approve("a");
        assertThat(targetsOf("b2")).containsExactly("a", "b1");
        approve("b2", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void straightBackLetsTheVotesStandAndGoesWithItsVote() {
        submit(then(
                        then(model(), "a")
                                .userTask(
                                        "vote",
                                        with("approvers", "li, wang, zhao, qian", "mode", "all", "quorum", "3")),
                        "z")
                .endEvent("end"));
        approve("a", "li");
        by("wang").returnTo("a", Resume.STRAIGHT_BACK);
        approve("a", "wang");
        by("zhao").returnTo("a", Resume.STRAIGHT_BACK);
        assertThat(open()).containsExactly("a", "vote:qian");

        approve("qian");

        assertThat(open()).containsExactly("z");
    }

    @Test
    void aTargetThatReturnsGivesUpTheWayStraightBack() {
        submit(chain("a", "b", "c", "d"));
        approve("a", "b", "c");
        by("d").returnTo("b", Resume.STRAIGHT_BACK);

        by("b").returnTo("a", Resume.STRAIGHT_BACK);

        approve("a", "b", "c", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aTargetThatLeavesByABoundaryEventGivesItUpToo() {
        BpmnBuilder model = chain("a", "b", "c");
        submit(model.boundaryEvent("late", "a", event -> event.timerDuration("P1D"))
                .to("b"));
        approve("a", "b");
        by("c").returnTo("a", Resume.STRAIGHT_BACK);

        testClock.advance(Duration.ofDays(1));

        approve("b", "c");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aLoopOffersEachNodeOnceAtItsLatestVisit() {
        BpmnBuilder model = then(model(), "a", "b").exclusiveGateway("ok").when("${pass}");
        then(model, "c").endEvent("end");
        submit(then(model.from("ok").otherwise(), "edit").to("a"));
        approve("a");
        by("b").variable("pass", false).reject(OnReject.CONTINUE);
        approve("edit");
        by("a").transfer("deputy");
        approve("deputy");
        by("b").variable("pass", true).approve();

        assertThat(targetsOf("c")).containsExactly("edit", "a", "b");
        by("c").returnTo("a");
        assertThat(open()).containsExactly("a:deputy");
    }

    @Test
    void whereOneNodeLoopsThroughItsApproversEachCanReturnToTheOneBefore() {
        BpmnBuilder model = model().userTask("audit", task -> task.assignee("${next}"))
                .exclusiveGateway("more")
                .when("${empty next}")
                .endEvent("end");
        submit(model.from("more").otherwise().to("audit"), "next", "lead");
        by("lead").variable("next", "head").approve();

        by("head").returnToPrevious(Resume.STRAIGHT_BACK);
        approve("lead");
        by("head").returnTo("audit");

        assertThat(open()).containsExactly("audit:lead");
        assertThat(targetsOf("lead")).isEmpty();
    }

    @Test
    void theStarterGetsTheFirstTaskBackIfItWasTheirs() {
        submit(chain(STARTER, "a", "b"));
        assertRefused(Refusal.NOT_A_TARGET, () -> by(STARTER).returnToStarter());
        approve(STARTER, "a");
        by("b").returnToStarter();
        assertThat(open()).containsExactly(STARTER);

        approve(STARTER);
        byStarter().recall();
        assertThat(open()).containsExactly(STARTER);
        assertThat(status()).isEqualTo(Status.RETURNED);
    }

    @Test
    void otherwiseTheStarterGetsATaskToResubmit() {
        submit(forked());
        approve("a", "c");

        by("b1").returnToStarter();
        assertThat(open()).containsExactly("start#resubmit:zhang");
        by(STARTER).variable("amount", 5).approve();
        assertThat(targetsOf("a")).containsExactly("start#resubmit");
        approve("a");
        byStarter().comment("Wrong form").recall();
        approve(STARTER, "a", "b1", "b2");

        assertThat(open()).containsExactly("c");
        by("c").returnToStarter(Resume.STRAIGHT_BACK);
        approve(STARTER, "c", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void theStarterGivesUpByRejectingTheResubmission() {
        submit(chain("a"));
        byStarter().recall();

        by(STARTER).reject();

        assertEnded(Status.REJECTED);
    }

    @Test
    void withNoStarterThereIsNoWayBackToOne() {
        instance = start(chain("a", "b"));
        approve("a");

        assertRefused(Refusal.NO_STARTER, () -> by("b").returnToStarter());
        assertRefused(
                Refusal.NO_STARTER,
                () -> approvals.asAdministrator("root").onInstance(instance).recall());
    }

    @Test
    void nothingInHistoryIsRewrittenOrRemoved() {
        submit(forked());
        approve("a", "c", "b1", "b2");
        List<Map<String, Object>> finished = activityRows().stream()
                .filter(row -> row.get("END_TIME_") != null)
                .toList();

        by("d").returnTo("a");

        assertThat(activityRows()).containsAll(finished);
    }

    private List<Map<String, Object>> activityRows() {
        return management
                .createTablePageQuery()
                .tableName("ACT_HI_ACTINST")
                .listPage(0, 100)
                .getRows();
    }

    @Test
    void aRequestThatWaitsForNobodyCanBeRecalledToo() {
        submit(then(model(), "a").receiveTask("wait").endEvent("end"));
        approve("a");
        byStarter().recall();

        assertThat(runtime.getActiveActivityIds(instance)).containsExactly("start#resubmit");
        approve(STARTER);
        assertThat(open()).containsExactly("a");
    }

    @Test
    void nothingIsCompensated() {
        deployXml("""
        <startEvent id="s"/><userTask id="a" activiti:assignee="a"/><userTask id="b" activiti:assignee="b"/>
        <serviceTask id="book" activiti:expression="${log.add('booked')}" millrace:repeatable="true"/>
        <boundaryEvent id="undo" attachedToRef="book"><compensateEventDefinition/></boundaryEvent>
        <serviceTask id="refund" isForCompensation="true" activiti:expression="${log.add('refunded')}"/>
        <association id="link" sourceRef="undo" targetRef="refund"/>
        <sequenceFlow sourceRef="s" targetRef="a"/><sequenceFlow sourceRef="a" targetRef="book"/>
        <sequenceFlow sourceRef="book" targetRef="b"/>""");
        start("p");
        approve("a");
        by("b").returnToPrevious();

        assertThat(open()).containsExactly("a");
        assertThat(logged()).containsExactly("booked");
    }

    @Test
    void fromACountersignEveryOpenVoteIsCancelled() {
        submit(then(model(), "a")
                .userTask("vote", with("approvers", "li, wang, zhao", "mode", "all"))
                .endEvent("end"));
        approve("a");
        by("wang").returnToPrevious();

        assertThat(open()).containsExactly("a");
        assertThat(history.createHistoricTaskInstanceQuery()
                        .taskDefinitionKey("vote")
                        .list())
                .extracting(HistoricTaskInstance::getDeleteReason)
                .containsExactly("returned", "returned", "returned");
    }

    @Test
    void anAsynchronousVoteHasItsPeopleAndKeepsThem() {
        submit(then(
                        model().userTask(
                                        "vote",
                                        with("approvers", "li, wang", "mode", "all")
                                                .andThen(task -> task.async())),
                        "z")
                .endEvent("end"));
        management.createJobQuery().list().forEach(job -> management.executeJob(job.getId()));
        assertThat(open()).containsExactly("vote:li", "vote:wang");

        by("wang").transfer("deputy");
        approve("li", "deputy");
        by("z").returnToPrevious();
        assertThat(open()).containsExactly("vote:deputy", "vote:li");
    }
}
