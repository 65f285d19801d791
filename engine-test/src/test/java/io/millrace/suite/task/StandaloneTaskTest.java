package io.millrace.suite.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.engine.MillraceOptimisticLockingException;
import io.millrace.engine.history.HistoricTaskInstance;
import io.millrace.engine.task.Attachment;
import io.millrace.engine.task.DelegationState;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskInfo;
import io.millrace.suite.Suite;
import java.io.ByteArrayInputStream;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandaloneTaskTest extends Suite {
    private Task save(String id) {
        Task task = tasks.newTask(id);
        tasks.saveTask(task);
        return task;
    }

    @Test
    void everyFieldIsSavedAndReachesHistory() {
        Task task = tasks.newTask();
        assertThat(task.getId()).isNull();
        tasks.saveTask(task);
        task.setName("Call");
        task.setDescription("the bank");
        task.setPriority(7);
        task.setOwner("olga");
        task.setAssignee("ann");
        task.setDueDate(new Date(9000));
        task.setCategory("phone");
        task.setTenantId("acme");
        task.setFormKey("call.html");
        task.setDelegationState(DelegationState.PENDING);
        tasks.saveTask(task);
        assertThat(tasks.createTaskQuery().singleResult().getDelegationState()).isEqualTo(DelegationState.PENDING);
        assertThat(List.<TaskInfo>of(
                        tasks.createTaskQuery().singleResult(),
                        history.createHistoricTaskInstanceQuery().singleResult()))
                .extracting(
                        TaskInfo::getId,
                        TaskInfo::getName,
                        TaskInfo::getDescription,
                        TaskInfo::getPriority,
                        TaskInfo::getOwner,
                        TaskInfo::getAssignee,
                        TaskInfo::getDueDate,
                        TaskInfo::getCategory,
                        TaskInfo::getTenantId,
                        TaskInfo::getFormKey)
                .containsOnly(tuple(
                        task.getId(),
                        "Call",
                        "the bank",
                        7,
                        "olga",
                        "ann",
                        new Date(9000),
                        "phone",
                        "acme",
                        "call.html"));
    }

    @Test
    void aSavedCopyShowsTheTimeThatWasStored() {
        clock.setCurrentTime(new Date(1000));
        Task task = tasks.newTask();
        clock.setCurrentTime(new Date(2000));
        tasks.saveTask(task);
        assertThat(tasks.createTaskQuery().taskCreatedOn(task.getCreateTime()).count())
                .isOne();
    }

    @Test
    void anOutdatedCopyOrATakenIdIsRefused() {
        Task task = save("call");
        tasks.claim("call", "ann");
        assertThatThrownBy(() -> tasks.saveTask(task)).isInstanceOf(MillraceOptimisticLockingException.class);
        assertThatThrownBy(() -> save("call")).hasMessageContaining("'call' exists already");
        assertThat(tasks.createTaskQuery().singleResult().getAssignee()).isEqualTo("ann");
    }

    @Test
    void anIdThatHistoryHoldsIsRefusedByName() {
        tasks.complete(save("call").getId());
        assertThatThrownBy(() -> save("call")).hasMessageContainingAll("'call'", "history");
        tasks.deleteTask("call", true);
        assertThat(save("call").getId()).isEqualTo("call");
    }

    @Test
    void historyKeepsTheReasonUnlessTheDeletionCascades() {
        Stream.of("a", "b", "c", "d", "e").forEach(this::save);
        tasks.deleteTask("a");
        tasks.deleteTask("b", "withdrawn");
        tasks.deleteTask("c", true);
        tasks.deleteTasks(List.of("d", "unknown"));
        tasks.complete("e", Map.of("result", 1));
        assertThat(tasks.createTaskQuery().count()).isZero();
        assertThat(history.createHistoricTaskInstanceQuery().list())
                .extracting(HistoricTaskInstance::getId, HistoricTaskInstance::getDeleteReason)
                .containsExactly(
                        tuple("a", "deleted"), tuple("b", "withdrawn"), tuple("d", "deleted"), tuple("e", null));
    }

    @Test
    void aCascadeLeavesNoRow() {
        Map<String, Long> empty = management.getTableCount();
        save("parent");
        Task subtask = tasks.newTask("child");
        subtask.setParentTaskId("parent");
        tasks.saveTask(subtask);
        for (String id : List.of("parent", "child")) {
            tasks.setVariable(id, "file", new byte[9]);
            tasks.addCandidateUser(id, "ann");
            tasks.createAttachment("text", id, null, "a.txt", null, new ByteArrayInputStream(new byte[9]));
        }
        tasks.deleteTask("parent", true);
        assertThat(management.getTableCount()).isEqualTo(empty);
    }

    @Test
    void theInstanceAndTheParentThatItLacksHaveNothing() {
        Task task = save("call");
        tasks.addComment("call", null, "noted");
        tasks.createAttachment("link", "call", null, "Plan", null, "https://example.org/plan");
        assertThat(tasks.getProcessInstanceComments(task.getProcessInstanceId()))
                .isEmpty();
        assertThat(tasks.getProcessInstanceAttachments(task.getProcessInstanceId()))
                .isEmpty();
        assertThat(tasks.getSubTasks(task.getParentTaskId())).isEmpty();
    }

    @Test
    void anAttachmentKeepsTheTimeOfItsCreation() {
        clock.setCurrentTime(new Date(1000));
        Attachment attachment =
                tasks.createAttachment("link", save("call").getId(), null, "Plan", null, "https://example.org/plan");
        attachment.setTime(new Date(2000));
        tasks.saveAttachment(attachment);
        assertThat(attachment.getTime()).isEqualTo(new Date(2000));
        assertThat(tasks.getAttachment(attachment.getId()).getTime()).isEqualTo(new Date(1000));
    }

    @Test
    void aSubtaskEndsWithAParentThatTheSameCommandHasCommentedOn() {
        Task parent = tasks.newTask();
        tasks.saveTask(parent);

        management.executeCommand(context -> {
            tasks.addComment(parent.getId(), null, "Split up");
            Task subtask = tasks.newTask();
            subtask.setParentTaskId(parent.getId());
            tasks.saveTask(subtask);
            tasks.complete(parent.getId());
            return null;
        });

        assertThat(tasks.createTaskQuery().list()).isEmpty();
    }
}
