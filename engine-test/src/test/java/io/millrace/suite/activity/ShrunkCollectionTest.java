package io.millrace.suite.activity;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.suite.Scenario;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShrunkCollectionTest extends Scenario {
    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "2, 1"})
    void completesSequenceWhenCollectionHasNoNextElement(int newSize, int remainingTaskCount) {
        List<String> users = List.of("ann", "bob", "cy");
        start(
                begin().userTask(
                                "review",
                                task -> task.assignee("${user}")
                                        .multiInstance(loop -> loop.sequential().collection("users", "user")))
                        .userTask("after"),
                "users",
                users);
        complete("review", "users", new ArrayList<>(users.subList(0, newSize)));
        for (int index = 1; index <= remainingTaskCount; index++) {
            assertThat(task("review").getAssignee()).isEqualTo(users.get(index));
            complete("review");
        }
        assertOpen("after");
    }

    @Test
    void throwsWhenRemovingLastSignerOfShrunkCollection() {
        String instanceId = start(
                begin().userTask(
                                "review",
                                task -> task.assignee("${user}")
                                        .multiInstance(loop -> loop.sequential().collection("users", "user"))),
                "users",
                List.of("ann", "bob"));

        runtime.setVariable(instanceId, "users", List.of("ann"));
        String taskId = task("review").getId();
        assertFails(
                () -> engine.getApprovalService()
                        .asAdministrator("root")
                        .onTask(taskId)
                        .removeSigner("ann"),
                "last open vote");
    }
}
