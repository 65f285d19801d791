package io.millrace.suite.insight;

import static io.millrace.suite.insight.Drawn.marked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.TaskActions;
import io.millrace.suite.Suite;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressDiagramTest extends Suite {
    @Test
    void onlyTheFlowsReallyTakenAreMarked() {
        String id = startDrawn(process()
                .exclusiveGateway("choose")
                .when("${true}")
                .userTask("first", task -> task.assignee("ann"))
                .userTask("second", task -> task.candidateUsers("bob").candidateGroups("hr"))
                .endEvent("end")
                .from("choose")
                .otherwise()
                .to("second"));
        complete("first");

        String svg = svg(id);
        assertThat(marked(svg, "done")).containsExactlyInAnyOrder("start", "choose", "first");
        assertThat(marked(svg, "active")).containsExactly("second");
        assertThat(marked(svg, "taken"))
                .containsExactlyInAnyOrder("start-to-choose", "choose-to-first", "first-to-second");
        assertThat(svg).contains("<title>ann</title>", "<title>bob, hr</title>");
        assertThat(history.getProgressDiagram(id, Map.of("ann", "<script>")::get, group -> "Personnel")
                        .toSvg())
                .contains("<title>&lt;script&gt;</title>", "<title>bob, Personnel</title>")
                .doesNotContain("<script");

        complete("second");
        assertThat(marked(svg(id), "done")).contains("second", "end");
        assertThat(marked(svg(id), "active")).isEmpty();
    }

    @Test
    void aNodeVisitedAgainShowsItsLastStateAndHandler() {
        String id = startDrawn(process().userTask("review").userTask("amend").to("review"));
        tasks.claim(task("review").getId(), "ann");
        complete("review");
        complete("amend");
        tasks.claim(task("review").getId(), "bob");

        assertThat(marked(svg(id), "active")).containsExactly("review");
        assertThat(svg(id)).contains("<title>bob</title>").doesNotContain(">ann");
    }

    @Test
    void anInterruptedNodeIsCancelledAndOneThatRaisedAnErrorHasFailed() {
        String id = startDrawn(process()
                .userTask("review", task -> task.assignee("ann"))
                .boundaryEvent("late", "review", event -> event.timerDuration("P1D"))
                .serviceTask("charge", Code.expression("${log.raise('declined')}"))
                .boundaryEvent("declined", "charge", event -> event.error("declined"))
                .userTask("call"));
        management.executeJob(management.createTimerJobQuery().singleResult().getId());
        runtime.deleteProcessInstance(id, null);

        assertThat(marked(svg(id), "cancelled")).containsExactlyInAnyOrder("review", "call");
        assertThat(marked(svg(id), "failed")).containsExactly("charge");
        assertThat(marked(svg(id), "done")).containsExactlyInAnyOrder("start", "late", "declined");
        assertThat(svg(id)).contains("<title>ann</title>");
    }

    @Test
    void aStepThatWaitsForItsJobIsActiveUntilThatFails() {
        String id =
                startDrawn(process().serviceTask("book", Code.expression("${log.fail('no')}"), task -> task.async()));
        assertThat(marked(svg(id), "active")).containsExactly("book");
        assertThat(marked(svg(id), "taken")).containsExactly("start-to-book");

        assertThatThrownBy(() -> management.executeJob(
                        management.createJobQuery().singleResult().getId()))
                .hasMessageContaining("no");
        assertThat(marked(svg(id), "failed")).containsExactly("book");
    }

    @Test
    void aLoopIsDoneWhenItIsLeftWithRoundsCutShortOrWithNone() {
        String id = startDrawn(process()
                .userTask(
                        "sign",
                        task -> task.assignee("u${loopCounter}")
                                .multiInstance(loop -> loop.cardinality("3").completionCondition("${true}")))
                .userTask("none", task -> task.multiInstance(loop -> loop.cardinality("0")))
                .userTask("nil", task -> task.multiInstance(loop -> loop.cardinality("0")))
                .userTask("file"));
        assertThat(svg(id)).contains("<title>u0, u1, u2</title>");
        complete("sign");

        assertThat(marked(svg(id), "done")).containsExactlyInAnyOrder("start", "sign", "none", "nil");
        assertThat(marked(svg(id), "taken"))
                .containsExactlyInAnyOrder("start-to-sign", "sign-to-none", "none-to-nil", "nil-to-file");
        assertThat(svg(id)).contains("<title>u0</title>");
    }

    @Test
    void anInterruptedLoopIsCancelledEvenIfItsLastRoundHadCompleted() {
        String id = startDrawn(process()
                .userTask("sign", task -> task.assignee("u${loopCounter}").multiInstance(loop -> loop.cardinality("3")))
                .boundaryEvent("late", "sign", event -> event.timerDuration("P1D"))
                .userTask("call"));
        tasks.complete(tasks.createTaskQuery().taskAssignee("u2").singleResult().getId());
        management.executeJob(management.createTimerJobQuery().singleResult().getId());

        assertThat(marked(svg(id), "cancelled")).containsExactly("sign");
        assertThat(svg(id)).contains("<title>u0, u1</title>");
    }

    @Test
    void whatAReturnHasUndoneIsNoLongerDone() {
        String id = startDrawn(threeApprovals());
        onTask("first").approve();
        onTask("second").approve();
        onTask("third").returnTo("first");

        assertThat(marked(svg(id), "done")).containsExactly("start");
        assertThat(marked(svg(id), "active")).containsExactly("first");
        assertThat(marked(svg(id), "cancelled")).containsExactlyInAnyOrder("second", "third");
        assertThat(marked(svg(id), "taken")).containsExactly("start-to-first");

        onTask("first").approve();
        assertThat(marked(svg(id), "done")).containsExactlyInAnyOrder("start", "first", "pass");
        assertThat(marked(svg(id), "taken"))
                .containsExactlyInAnyOrder("start-to-first", "first-to-pass", "pass-to-second");
    }

    @Test
    void aWithdrawalTakesBackTheFlowsAfterIt() {
        String id = startDrawn(threeApprovals());
        onTask("first").approve();
        TaskActions second = onTask("second");
        second.approve();
        second.withdraw();

        assertThat(marked(svg(id), "done")).containsExactlyInAnyOrder("start", "first", "pass");
        assertThat(marked(svg(id), "active")).containsExactly("second");
        assertThat(marked(svg(id), "taken"))
                .containsExactlyInAnyOrder("start-to-first", "first-to-pass", "pass-to-second");
    }

    @Test
    void theTaskToResubmitIsShownAtTheStartEvent() {
        repository
                .createDeployment()
                .addString("p.bpmn", Drawn.xml(threeApprovals()))
                .deploy();
        String id = engine.getApprovalService()
                .as("eve")
                .start("p", "key", Map.of())
                .getId();
        onTask("first").approve();
        onTask("second").returnToStarter();

        assertThat(marked(svg(id), "active")).containsExactly("start");
        assertThat(marked(svg(id), "cancelled")).containsExactlyInAnyOrder("first", "second");
        assertThat(svg(id)).contains("<title>eve</title>");

        onTask("start#resubmit").approve();
        assertThat(marked(svg(id), "done")).containsExactly("start");
        assertThat(marked(svg(id), "active")).containsExactly("first");
    }

    @Test
    void aReturnStraightBackUndoesNothing() {
        String id = startDrawn(threeApprovals());
        onTask("first").approve();
        onTask("second").approve();
        onTask("third").returnTo("first", Resume.STRAIGHT_BACK);

        assertThat(marked(svg(id), "done")).containsExactlyInAnyOrder("start", "pass", "second");
        assertThat(marked(svg(id), "taken")).hasSize(4);
    }

    @Test
    void aCalledInstanceDoesNotMarkItsCallersNamesakes() {
        deploy(BpmnBuilder.process("child").startEvent("start").userTask("review"));
        String id = startDrawn(process().callActivity("call", "child").userTask("review"));
        assertThat(marked(svg(id), "active")).containsExactly("call");
    }

    @Test
    void anUnknownInstanceIsRefused() {
        assertThatThrownBy(() -> history.getProgressDiagram("none"))
                .isInstanceOf(MillraceObjectNotFoundException.class);
    }

    private static BpmnBuilder process() {
        return BpmnBuilder.process("p").startEvent("start");
    }

    private static BpmnBuilder threeApprovals() {
        return process()
                .userTask("first", task -> task.assignee("ann"))
                .exclusiveGateway("pass")
                .userTask("second", task -> task.assignee("bob"))
                .userTask("third", task -> task.assignee("cy"))
                .endEvent("end");
    }

    private TaskActions onTask(String nodeId) {
        return engine.getApprovalService()
                .as(task(nodeId).getAssignee())
                .onTask(task(nodeId).getId());
    }

    private String startDrawn(BpmnBuilder model) {
        repository.createDeployment().addString("p.bpmn", Drawn.xml(model)).deploy();
        return start("p");
    }

    private String svg(String instanceId) {
        return history.getProgressDiagram(instanceId).toSvg();
    }
}
