package io.millrace.suite.history;

import io.millrace.engine.ProcessEngine;
import io.millrace.engine.TaskService;
import io.millrace.suite.Tables;
import java.util.List;
import java.util.function.UnaryOperator;

/** Creates an open subtask of an ended task, which {@code saveTask} refuses but an adopted database can contain. */
final class OrphanSubtasks {
    private OrphanSubtasks() {}

    /** @param subtaskFactory saves a subtask of the given parent, and returns its id */
    static String createOrphan(ProcessEngine engine, String endedTaskId, UnaryOperator<String> subtaskFactory) {
        TaskService tasks = engine.getTaskService();
        tasks.saveTask(tasks.newTask("temporaryParent"));
        String subtaskId = subtaskFactory.apply("temporaryParent");
        for (String table : List.of("ACT_RU_TASK", "ACT_HI_TASKINST")) {
            new Tables(engine)
                    .executeUpdate("update %s set PARENT_TASK_ID_ = '%s' where ID_ = '%s'"
                            .formatted(table, endedTaskId, subtaskId));
        }
        tasks.deleteTask("temporaryParent", true);
        return subtaskId;
    }
}
