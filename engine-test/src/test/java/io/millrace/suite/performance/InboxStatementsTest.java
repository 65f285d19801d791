package io.millrace.suite.performance;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.approval.Actor;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.TaskActions;
import io.millrace.suite.Suite;
import io.millrace.test.MillraceTest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@MillraceTest(Traffic.class)
class InboxStatementsTest extends Suite {
    private static final int REQUESTS = 24;

    @ParameterizedTest
    @EnumSource
    void aPageTakesTheSameStatementsWhateverItsSize(Box box) {
        ApprovalService approvals = engine.getApprovalService();
        Actor ann = approvals.as("ann");
        for (int i = 0; i < REQUESTS; i++) {
            if (i % 4 == 0) {
                deploy(BpmnBuilder.process("p")
                        .startEvent("start")
                        .userTask("a", task -> task.assignee("ann"))
                        .callActivity("call", "q")
                        .endEvent("end")
                        .nextProcess("q")
                        .startEvent("qStart")
                        .userTask("b", task -> task.candidateUsers("ann", "bob").candidateGroups("finance"))
                        .endEvent("qEnd"));
            }
            ann.start(
                    "p",
                    "key" + i,
                    variables("amount", i, "text", "x".repeat(5000) + i, "items", new ArrayList<>(List.of(i))));
            TaskActions first = ann.onTask(task("a").getId());
            first.copyTo("ann");
            first.approve();
        }

        List<Traffic.Cost> costs = Stream.of(1, 5, REQUESTS)
                .map(size -> Traffic.of(() -> assertThat(ann.inbox(box)
                                .variableValueGreaterThanOrEqual("amount", 0)
                                .orderByVariable("amount")
                                .includeVariables("amount", "text", "items")
                                .page(0, size)
                                .items())
                        .hasSize(size)
                        .allSatisfy(item -> {
                            assertThat(item.variables()).hasSize(3).doesNotContainValue(null);
                            assertThat(item.currentNodes().get(0).userIds()).containsExactly("ann", "bob");
                        })))
                .toList();

        assertThat(costs.get(0).roundTrips()).isBetween(1, 12);
        assertThat(costs).containsOnly(costs.get(0));
    }
}
