package io.millrace.suite.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.task.Task;
import io.millrace.suite.Suite;
import io.millrace.test.MillraceTest;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However history is removed, at whatever level, no row stays that nothing leads to. */
class LeftoversTest {
    @Nested
    @MillraceTest({Levels.None.class, RichHistory.Logged.class})
    class AtLevelNone extends AtAnyLevel {}

    @Nested
    @MillraceTest({Levels.Activity.class, RichHistory.Logged.class})
    class AtLevelActivity extends WithHistory {
        @Test
        void onlyASubtaskHasARowAndOnlyWhileItIsOne() {
            start("p");
            Task subtask = noted(task("work").getId());
            assertThat(history.createHistoricTaskInstanceQuery().singleResult().getId())
                    .isEqualTo(subtask.getId());

            Task detached = tasks.createTaskQuery().taskId(subtask.getId()).singleResult();
            detached.setParentTaskId(null);
            tasks.saveTask(detached);

            assertThat(history.createHistoricTaskInstanceQuery().count()).isZero();
        }
    }

    @Nested
    @MillraceTest({Levels.Full.class, RichHistory.Logged.class})
    class AtLevelFull extends WithHistory {}

    abstract static class AtAnyLevel extends Suite {
        String deployment;

        @BeforeEach
        void deployModel() {
            deployment = deploy(model());
        }

        static BpmnBuilder model() {
            return BpmnBuilder.process("p").startEvent("start").userTask("work");
        }

        Map<String, List<String>> rows() {
            return new TableDump(engine).history();
        }

        @Test
        void aCascadeTakesTheEventLogOfItsOwnInstances() {
            start(BpmnBuilder.process("other").startEvent("start"));
            var before = rows();
            start("p", "secret", "x");
            complete("work");
            start("p", "secret", "y");

            repository.deleteDeployment(deployment, true);

            assertThat(rows()).containsKey("ACT_EVT_LOG").isEqualTo(before);
        }
    }

    abstract static class WithHistory extends AtAnyLevel {
        /** A standalone task with a variable, a comment and an attachment. */
        Task noted(String parentId) {
            Task task = tasks.newTask();
            task.setParentTaskId(parentId);
            tasks.saveTask(task);
            tasks.setVariableLocal(task.getId(), "scan", new byte[9]);
            tasks.addComment(task.getId(), null, "note");
            tasks.createAttachment("text", task.getId(), null, "receipt", null, new ByteArrayInputStream(new byte[3]));
            return task;
        }

        @Test
        void aCleanupArchivesAndRemovesSubtasksOfEveryDepthAndAge(@TempDir Path archive) {
            start("p");
            String work = task("work").getId();
            noted(noted(work).getId());
            Task adopted = tasks.createTaskQuery().taskId(noted(null).getId()).singleResult();
            adopted.setParentTaskId(work);
            tasks.saveTask(adopted);
            tasks.complete(work);
            assertThat(history.createHistoricTaskInstanceQuery().unfinished().count())
                    .isZero();
            var before = rows();

            assertThat(history.createCleanup().archiveTo(archive).execute()).isOne();
            assertThat(rows()).isEmpty();

            history.restore(archive);
            assertThat(rows()).isEqualTo(before);
        }

        @Test
        void anOpenSubtaskKeepsItsInstance() {
            start("p");
            String work = task("work").getId();
            tasks.complete(work);
            String late = OrphanSubtasks.createOrphan(
                    engine, work, parentId -> noted(parentId).getId());
            assertThat(history.createCleanup().execute()).isZero();

            tasks.complete(late);

            assertThat(history.createCleanup().execute()).isOne();
            assertThat(rows()).isEmpty();
        }

        @Test
        void aStandaloneTaskGoesWithItsSubtasksAndLoggedEvents() {
            String parent = noted(null).getId();
            noted(parent);

            tasks.deleteTask(parent, true);

            assertThat(rows()).isEmpty();
        }

        @Test
        void aCascadeSparesInstancesThatWereMigratedAway() {
            String from = runtime.startProcessInstanceByKey("p").getProcessDefinitionId();
            start("p");
            deploy(model());
            runtime.createMigration(from, runtime.startProcessInstanceByKey("p").getProcessDefinitionId())
                    .execute();
            complete("work");
            var before = rows();

            repository.deleteDeployment(deployment, true);

            assertThat(rows()).isEqualTo(before);
        }
    }
}
