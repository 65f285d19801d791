package io.millrace.suite.task;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.task.Task;
import io.millrace.suite.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

class SubtaskParentTest extends Scenario {
    private Task createSubtask(String parentId) {
        Task subtask = tasks.newTask();
        subtask.setParentTaskId(parentId);
        return subtask;
    }

    @Test
    void throwsWhenParentIsNotOpen() {
        start(begin().userTask("a").userTask("b"));
        String completedId = task("a").getId();
        complete("a");
        tasks.saveTask(tasks.newTask("deleted"));
        tasks.deleteTask("deleted");
        Task stored = tasks.newTask("stored");
        tasks.saveTask(stored);

        for (String parentId : List.of(completedId, "deleted", "unknown")) {
            stored.setParentTaskId(parentId);
            for (Task subtask : List.of(createSubtask(parentId), stored)) {
                assertFails(() -> tasks.saveTask(subtask), "parentTaskId '" + parentId + "'")
                        .isInstanceOf(MillraceObjectNotFoundException.class);
            }
        }
        tasks.deleteTask("stored");
    }

    @Test
    void savesStoredSubtaskWhoseParentHasEnded() {
        tasks.saveTask(tasks.newTask("orphan"));
        tables().executeUpdate("update ACT_RU_TASK set PARENT_TASK_ID_ = 'ended'");
        Task orphan = tasks.createTaskQuery().singleResult();
        orphan.setName("renamed");

        tasks.saveTask(orphan);

        assertThat(tasks.getSubTasks("ended")).extracting(Task::getName).containsExactly("renamed");
        tasks.deleteTask("orphan");
    }

    @Test
    void throwsWhenParentEndedInSameTransaction() {
        start(begin().userTask("a").userTask("b"));
        String parentId = task("a").getId();

        assertFails(
                () -> management.executeCommand(_ -> {
                    tasks.complete(parentId);
                    tasks.saveTask(createSubtask(parentId));
                    return true;
                }),
                "parentTaskId");

        assertThat(tasks.getSubTasks(parentId)).isEmpty();
    }
}
