package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.builder.MultiInstanceOptions;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.runtime.Modification;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModificationTest extends ApprovalSuite {
    private Modification modify() {
        return runtime.createModification(instance);
    }

    /** a, then a sub-process of b and c with a timer, listeners and an event sub-process, then d. */
    private static BpmnBuilder nested() {
        BpmnBuilder model = then(model(), "a")
                .subProcess(
                        "sub",
                        options -> options.executionListener("start", Code.expression("${log.add('entered')}")),
                        inner -> then(inner.dataObject("note", "fresh").startEvent("in"), "b", "c")
                                .endEvent("out")
                                .eventSubProcess(
                                        "onPing",
                                        handler -> handler.startEvent("ping", event -> event.message("ping"))
                                                .endEvent("pong")));
        then(model, "d").endEvent("end");
        return model.boundaryEvent("late", "sub", event -> event.timerDuration("${wait}"))
                .endEvent("expired");
    }

    @Test
    void aMoveEntersKeepsAndLeavesScopes() {
        submit(nested());

        modify().move("a", "c").setVariable("wait", "P1D").reason("by support").execute();
        String timer = management.createTimerJobQuery().singleResult().getId();
        assertThat(open()).containsExactly("c");
        assertThat(tasks.getVariable(taskOf("c"), "note")).isEqualTo("fresh");
        assertThat(runtime.createExecutionQuery()
                        .messageEventSubscriptionName("ping")
                        .count())
                .isOne();
        assertThat(history.createHistoricTaskInstanceQuery()
                        .finished()
                        .singleResult()
                        .getDeleteReason())
                .isEqualTo("by support");

        modify().moveExecution(task("c").getExecutionId(), "b").execute();
        assertThat(management.createTimerJobQuery().singleResult().getId()).isEqualTo(timer);
        assertThat(logged()).containsExactly("entered");

        modify().cancel("b").startBefore("d").execute();
        assertThat(management.createTimerJobQuery().count()).isZero();
        assertThat(visited(instance)).containsExactly("start", "a", "sub", "c", "b", "d");
        approve("d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void theTimelineTellsOfIt() {
        submit(chain("a", "b", "c"));
        identity.setAuthenticatedUserId("root");
        modify().move("a", "c").reason("Approved on paper").execute();

        assertThat(timeline()).containsExactly("zhang START", "root MODIFY a");
        assertThat(lastEntry())
                .extracting(TimelineEntry::toNodeId, TimelineEntry::comment)
                .containsExactly("c", "Approved on paper");
    }

    @Test
    void aTokenBeforeAJoinStandsInForABranch() {
        submit(forked());
        approve("a", "c");

        modify().move("b1", "join").execute();

        assertThat(open()).containsExactly("d");
    }

    @Test
    void cancellingABranchLetsAnInclusiveJoinFireAndTheLastTokenEndsTheInstance() {
        BpmnBuilder model = then(then(model().inclusiveGateway("fork"), "a").inclusiveGateway("join"), "c")
                .endEvent("end");
        submit(then(model.from("fork"), "b").to("join"));
        approve("a");

        modify().cancelExecution(task("b").getExecutionId()).execute();
        assertThat(open()).containsExactly("c");
        modify().cancel("c").execute();

        assertEnded(Status.CANCELLED);
    }

    @Test
    void instancesCanBeAddedAndRemoved() {
        submit(
                model().userTask("vote", countersign(instances -> instances.collect("said", "all")))
                        .receiveTask("wait")
                        .endEvent("end"),
                "signers",
                List.of("li", "wang"));

        modify().removeInstance(tasks.createTaskQuery()
                        .taskAssignee("li")
                        .singleResult()
                        .getExecutionId())
                .addInstance("vote", Map.of("signer", "zhao"))
                .execute();

        assertThat(open()).containsExactly("vote:wang", "vote:zhao");
        assertThat(tasks.getVariables(taskOf("zhao")))
                .containsAllEntriesOf(Map.of("nrOfInstances", 2, "nrOfActiveInstances", 2, "loopCounter", 2));
        List.of("zhao", "wang")
                .forEach(userId -> by(userId).variable("said", userId).approve());
        assertThat(runtime.getVariable(instance, "all")).isEqualTo(Arrays.asList(null, "wang", "zhao"));
    }

    @Test
    void aSequenceGetsOneMoreTurnOrPassesOverOne() {
        submit(
                model().userTask("vote", countersign(MultiInstanceOptions::sequential))
                        .endEvent("end"),
                "signers",
                List.of("li", "wang"));
        assertThatThrownBy(() -> modify().addInstance("vote", Map.of()).execute())
                .hasMessageContaining("has 2 elements");

        modify().setVariable("signers", List.of("li", "wang", "zhao"))
                .addInstance("vote", Map.of())
                .removeInstance(task("vote").getExecutionId())
                .execute();

        approve("wang", "zhao");
        assertEnded(Status.APPROVED);
    }

    @Test
    void inASubProcessThatRunsSeveralTimesEachRunIsMovedOrOneIsNamed() {
        submit(then(model(), "first")
                .subProcess(
                        "each",
                        options -> options.multiInstance(instances -> instances.cardinality("2")),
                        inner -> then(inner.startEvent("in"), "a", "b").endEvent("out"))
                .endEvent("end"));
        assertThatThrownBy(() -> modify().move("first", "b").execute()).hasMessageContaining("which repeats");
        approve("first");

        modify().move("a", "b").execute();
        assertThat(open()).containsExactly("b", "b");
        assertThatThrownBy(() -> modify().startBefore("a").execute()).hasMessageContaining("runs 2 times at once");
        String executionId = task("b").getExecutionId();
        modify().startBefore("a", executionId).cancelExecution(executionId).execute();

        assertThat(open()).containsExactly("a", "b");
    }

    @Test
    void aStepThatFailsUndoesAll() {
        submit(chain("a", "b"));
        Map<String, Object> before = rows();

        assertThatThrownBy(() ->
                        modify().setVariable("x", 1).move("a", "b").cancel("a").execute())
                .hasMessageContainingAll("no token at", "[b]");
        assertThatThrownBy(() -> modify().startBefore("nowhere").execute()).hasMessageContaining("no node 'nowhere'");
        assertThatThrownBy(() -> modify().removeInstance(instance).execute())
                .hasMessageContaining("no instance of a multi-instance");

        assertThat(rows()).isEqualTo(before);
    }

    @Test
    void whatWasDoneBeforeATokenOfUnknownOriginIsNoTarget() {
        submit(chain("a", "b", "c"));
        approve("a");
        modify().move("b", "c").execute();
        assertThat(targetsOf("c")).containsExactly("a");

        modify().startBefore("b").cancel("c").execute();

        assertThat(targetsOf("b")).isEmpty();
    }

    @Test
    void anInstanceCanStartAnywhere() {
        deploy(nested());

        instance = runtime.createProcessInstanceBuilder()
                .processDefinitionKey("p")
                .variable("wait", "P1D")
                .startBefore("b")
                .startBefore("c")
                .start()
                .getId();

        assertThat(visited(instance)).containsExactly("sub", "b", "c");
    }
}
