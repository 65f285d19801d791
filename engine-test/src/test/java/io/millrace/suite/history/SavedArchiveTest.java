package io.millrace.suite.history;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.event.EventLogEntry;
import io.millrace.engine.history.HistoricProcessInstance;
import io.millrace.engine.history.HistoricTaskInstance;
import io.millrace.engine.history.HistoricVariableUpdate;
import io.millrace.engine.task.Comment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Users keep archives for years, so a file of each format version is kept here, and must always restore. */
class SavedArchiveTest extends RichHistory {
    private static final Path VERSION_1 = Path.of("src/test/resources/archives/version-1.jsonl.gz");

    @Test
    void savesArchiveOfCurrentVersion(@TempDir Path directory) throws IOException {
        endedClaim();
        assertThat(history.createCleanup().archiveTo(directory).execute()).isEqualTo(3);
        String version = System.getProperty("millrace.saveArchive");
        if (version != null) {
            Files.copy(filesIn(directory).getFirst(), VERSION_1.resolveSibling(version + ".jsonl.gz"));
        }
    }

    @Test
    void version1Restores() {
        assertThat(history.restore(VERSION_1)).isEqualTo(3);

        HistoricProcessInstance claim = history.createHistoricProcessInstanceQuery()
                .excludeSubprocesses(true)
                .includeProcessVariables()
                .singleResult();
        assertThat(claim)
                .extracting(
                        HistoricProcessInstance::getBusinessKey,
                        HistoricProcessInstance::getStartUserId,
                        HistoricProcessInstance::getStartTime,
                        HistoricProcessInstance::getDurationInMillis)
                .containsExactly("claim-1", "ann", Date.from(BEGINNING), 60_000L);
        Map<String, Object> values = everyKindOfValue();
        values.put("text", "changed");
        assertThat(claim.getProcessVariables()).isEqualTo(values);
        assertThat(management.getEventLogEntriesByProcessInstanceId(claim.getId()))
                .extracting(EventLogEntry::getType)
                .containsSubsequence("PROCESSINSTANCE_START", "TASK_COMPLETED", "PROCESSINSTANCE_END");
        assertThat(visited(claim.getId())).containsExactly("s", "callCheck", "review", "e");
        assertThat(history.createHistoricDetailQuery()
                        .variableUpdates()
                        .orderByTime()
                        .asc()
                        .list())
                .extracting(detail -> ((HistoricVariableUpdate) detail).getValue())
                .containsSubsequence(AWKWARD_TEXT, "changed");

        HistoricTaskInstance review = history.createHistoricTaskInstanceQuery()
                .taskName("审批")
                .includeTaskLocalVariables()
                .singleResult();
        assertThat(review.getTaskLocalVariables().get("scan")).isEqualTo(new byte[] {0, -1, 10});
        assertThat(history.getHistoricIdentityLinksForTask(review.getId()))
                .extracting(link -> requireNonNullElse(link.getUserId(), link.getGroupId()))
                .containsExactly("clerks", "cy", "bob");
        assertThat(tasks.getTaskComments(review.getId()))
                .extracting(Comment::getFullMessage)
                .containsExactly("of the task alone", AWKWARD_TEXT);
        assertThat(tasks.getAttachmentContent(
                        tasks.getTaskAttachments(review.getId()).get(0).getId()))
                .hasContent("paid");
        assertThat(history.createHistoricTaskInstanceQuery()
                        .taskParentTaskId(review.getId())
                        .count())
                .isOne();
    }
}
