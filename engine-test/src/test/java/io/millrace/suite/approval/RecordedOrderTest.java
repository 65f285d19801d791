package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.history.HistoricTaskInstance;
import io.millrace.test.EngineConfigurer;
import io.millrace.test.MillraceTest;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is recorded depends neither on later deletions, nor on ids, nor on the clock. */
@MillraceTest(RecordedOrderTest.DescendingIds.class)
class RecordedOrderTest extends ApprovalSuite {
    public static class DescendingIds implements EngineConfigurer {
        private static final AtomicLong NEXT_ID = new AtomicLong(900_000_000);

        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            configuration.setIdGenerator(() -> String.valueOf(NEXT_ID.decrementAndGet()));
        }
    }

    @ParameterizedTest
    @CsvSource({"parallelGateway, a, b", "parallelGateway, b, a", "inclusiveGateway, a, b", "inclusiveGateway, b, a"})
    void takesOutcomeOfLastArrivalThatHasOne(String gateway, String first, String second) {
        testClock.set(Instant.parse("2030-01-01T00:00:00Z"));
        submitXml(
                createTasks("a", "b", "c") + "<userTask id='d' activiti:assignee='${outcome}'/>"
                        + "<%1$s id='fork'/><%1$s id='join'/>".formatted(gateway),
                "start fork a join d end, fork b join, fork c join");

        by(first).decide("first");
        by(second).decide("second");
        complete("c");

        assertThat(open()).containsExactly("d:second");
    }

    @ParameterizedTest
    @ValueSource(strings = {"comment", "task", "instance"})
    void retainsCommentInTimelineWhenItIsDeleted(String deletedBy) {
        submit(chain("a"));
        String taskId = taskOf("a");
        String commentId = tasks.addComment(taskId, instance, "Up to 500").getId();
        tasks.complete(taskId);
        List<TimelineEntry> expected = approvals.timeline(instance);

        switch (deletedBy) {
            case "comment" -> tasks.deleteComment(commentId);
            case "task" -> tasks.deleteComments(taskId, null);
            default -> tasks.deleteComments(null, instance);
        }

        assertThat(tasks.getTaskComments(taskId)).isEmpty();
        assertThat(approvals.timeline(instance)).isEqualTo(expected);
        assertThat(lastEntry().comment()).isEqualTo("Up to 500");
    }

    @Test
    void ordersCommentsAndAttachmentsByCreationWhenClockMovesBack() {
        submit(chain("a"));
        String taskId = taskOf("a");
        for (String day : List.of("03", "02", "01")) {
            testClock.set(Instant.parse("2030-01-" + day + "T00:00:00Z"));
            tasks.addComment(taskId, instance, day);
            tasks.createAttachment("link", taskId, instance, day, null, "urn:receipt:" + day);
        }
        tasks.complete(taskId);

        assertThat(tasks.getTaskComments(taskId))
                .extracting(comment -> comment.getFullMessage())
                .containsExactly("01", "02", "03");
        assertThat(tasks.getTaskAttachments(taskId))
                .extracting(attachment -> attachment.getName())
                .containsExactly("01", "02", "03");
        assertThat(lastEntry().comment()).isEqualTo("01");
    }

    @Test
    void recordsNoNegativeDurationWhenClockMovesBack() {
        testClock.set(Instant.parse("2030-01-02T00:00:00Z"));
        submit(chain("a"));
        tasks.claim(taskOf("a"), "a");
        testClock.set(Instant.parse("2030-01-01T00:00:00Z"));

        approve("a");

        HistoricTaskInstance task = history.createHistoricTaskInstanceQuery().singleResult();
        assertThat(task.getDurationInMillis()).isZero();
        assertThat(task.getWorkTimeInMillis()).isZero();
        assertThat(history.createHistoricProcessInstanceQuery().singleResult().getDurationInMillis())
                .isZero();
        assertThat(history.createHistoricActivityInstanceQuery().list())
                .allMatch(activity -> activity.getDurationInMillis() == 0);
    }
}
