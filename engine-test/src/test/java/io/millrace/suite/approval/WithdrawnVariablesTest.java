package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.TaskActions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is withdrawn in whatever order, a variable has the value that the decisions which stand give it. */
class WithdrawnVariablesTest extends ApprovalSuite {
    private static final List<String> USERS = List.of("li", "wang", "zhao");

    /** By a user's decision, or else from outside. */
    private record Write(String userId, Object value) {}

    private static BpmnBuilder vote() {
        return model().userTask("vote", with("approvers", "li, wang, zhao, last", "mode", "all"))
                .endEvent("end");
    }

    private TaskActions decide(String userId, Object amount) {
        TaskActions actions = by(userId);
        actions.variable("amount", amount).approve();
        return actions;
    }

    @ParameterizedTest
    @CsvSource({"vote,1", "vote,2", "branches,3", "branches,4", "signers,5", "signers,6"})
    void inAnyOrder(String shape, int seed) {
        Random random = new Random(seed * 7919L);
        BpmnBuilder branches = then(model().parallelGateway("fork"), "last")
                .parallelGateway("join")
                .endEvent("end");
        USERS.forEach(userId -> then(branches.from("fork"), userId).to("join"));
        submit(shape.equals("vote") ? vote() : shape.equals("branches") ? branches : chain("last"));
        if (shape.equals("signers")) {
            by("last").addSigners(Position.ALONGSIDE, USERS);
        }
        List<Write> standing = new ArrayList<>();
        Map<String, TaskActions> decided = new HashMap<>();
        for (int step = 0; step < 40; step++) {
            String userId = USERS.get(random.nextInt(USERS.size()));
            if (step > 20 && random.nextInt(6) == 0) {
                standing.add(new Write(null, -step));
                runtime.setVariable(instance, "amount", -step);
            } else if (decided.containsKey(userId)
                    && decided.get(userId).allowedActions().contains(Action.WITHDRAW)) {
                decided.remove(userId).withdraw();
                standing.removeIf(write -> userId.equals(write.userId));
            } else if (!decided.containsKey(userId)) {
                Object value = List.of(1, 2, "x".repeat(5000), new HashMap<>(Map.of("a", 1)))
                        .get(random.nextInt(4));
                decided.put(userId, decide(userId, value));
                standing.add(new Write(userId, value));
            }

            assertThat(runtime.getVariables(instance))
                    .as("step %d", step)
                    .isEqualTo(
                            standing.isEmpty() ? Map.of() : Map.of("amount", standing.get(standing.size() - 1).value));
        }
        assertThat(timeline()).anyMatch(entry -> entry.contains("WITHDRAW"));
    }

    @ParameterizedTest
    @CsvSource({"2,3", "2,2", "1,2", "2,1"})
    void theFirstOfTwoVotesGoesFirst(int first, int second) {
        submit(vote(), "amount", 1);
        TaskActions li = decide("li", first);
        TaskActions wang = decide("wang", second);

        li.withdraw();
        assertThat(runtime.getVariable(instance, "amount")).isEqualTo(second);
        wang.withdraw();
        assertThat(runtime.getVariable(instance, "amount")).isEqualTo(1);
    }

    @Test
    void aValueSetBetweenTwoVotesStaysAndSoDoesOneConfirmedSince() {
        submit(vote(), "amount", 1);
        TaskActions li = decide("li", 2);
        runtime.setVariable(instance, "amount", 5);
        decide("wang", 3).withdraw();
        li.withdraw();
        assertThat(runtime.getVariable(instance, "amount")).isEqualTo(5);

        li = decide("li", 6);
        runtime.setVariable(instance, "amount", 6);
        li.withdraw();
        assertThat(runtime.getVariable(instance, "amount")).isEqualTo(6);
    }

    @Test
    void aValueThatSerialisesDifferentlyOnceItIsPutBackIsStillTheFirstVotes() {
        submit(vote(), "amount", 1);
        Map<String, Integer> roomy = new HashMap<>(1024);
        roomy.put("net", 2);
        TaskActions li = decide("li", roomy);
        decide("wang", 3).withdraw();
        li.withdraw();

        assertThat(runtime.getVariable(instance, "amount")).isEqualTo(1);
    }

    @Test
    void inASubProcessThatHasFinished() {
        submit(then(
                        model().subProcess("sub", inner -> {
                            then(
                                            inner.dataObject("amount", "none")
                                                    .startEvent("in")
                                                    .parallelGateway("fork"),
                                            "li")
                                    .parallelGateway("join")
                                    .endEvent("out");
                            then(inner.from("fork"), "wang").to("join");
                        }),
                        "z")
                .endEvent("end"));
        TaskActions li = decide("li", "much");
        decide("wang", "more").withdraw();
        assertThat(tasks.getVariable(taskOf("wang"), "amount")).isEqualTo("much");

        li.withdraw();
        assertThat(tasks.getVariable(taskOf("li"), "amount")).isEqualTo("none");
    }

    @Test
    void whatAWithdrawnVoteHadSaidIsNotCollected() {
        submit(
                model().userTask(
                                "vote",
                                countersign(instances -> instances
                                        .collect("said", "all")
                                        .completionCondition("${nrOfCompletedInstances == 2}")))
                        .receiveTask("wait")
                        .endEvent("end"),
                "signers",
                USERS);
        TaskActions li = by("li");
        li.variable("said", "no").approve();
        li.withdraw();
        assertThat(tasks.getVariable(taskOf("li"), "said")).isNull();
        List.of("wang", "zhao")
                .forEach(userId -> by(userId).variable("said", "yes").approve());

        assertThat(runtime.getVariable(instance, "all")).isEqualTo(Arrays.asList(null, "yes", "yes"));
    }

    @Test
    void anApplicationsOwnSelectDistinctStillReadsTheTask() {
        submit(chain("a", "b"));
        by("a").variable("x".repeat(255), 1).variable("y".repeat(255), 1).approve();

        assertThat(history.createNativeHistoricTaskInstanceQuery()
                        .sql("select distinct T.* from ACT_HI_TASKINST T")
                        .list())
                .hasSize(2);
    }
}
