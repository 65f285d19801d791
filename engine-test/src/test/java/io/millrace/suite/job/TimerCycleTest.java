package io.millrace.suite.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.delegate.DelegateExecution;
import io.millrace.engine.delegate.JavaDelegate;
import io.millrace.engine.runtime.Job;
import io.millrace.suite.Scenario;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TimerCycleTest extends Scenario {
    private static final int ATTEMPT_COUNT = 3;

    enum CycleOwner {
        START_EVENT,
        BOUNDARY_EVENT,
        EVENT_SUB_PROCESS,
        REMINDER
    }

    public static class FailingDelegate implements JavaDelegate {
        static volatile boolean failing;

        @Override
        public void execute(DelegateExecution execution) {
            if (failing) {
                throw new IllegalStateException("The mail server is unavailable");
            }
        }
    }

    @BeforeEach
    void resetDelegate() {
        FailingDelegate.failing = false;
    }

    @ParameterizedTest
    @EnumSource(names = "REMINDER", mode = EnumSource.Mode.EXCLUDE)
    void continuesCycleAfterLastAttemptFails(CycleOwner owner) {
        startCycle(owner, "R3/PT1H");
        failAttempts(ATTEMPT_COUNT);
        assertThat(timers()).containsExactly(getTimeAtHour(2));

        reviveDeadJob();
        failAttempts(1);
        assertThat(timers()).containsExactly(getTimeAtHour(2));

        reviveDeadJob();
        runJob();
        assertRemainingOccurrences(2, 3);
    }

    @ParameterizedTest
    @EnumSource
    void continuesCycleWhenTimerIsMovedToDeadLetters(CycleOwner owner) {
        startCycle(owner, "R3/PT1H");
        management.moveJobToDeadLetterJob(getTimer().getId());
        assertThat(timers()).containsExactly(getTimeAtHour(2));

        reviveDeadJob();
        runJob();
        assertRemainingOccurrences(2, 3);
    }

    /** The released version left the cycle with the dead job, and scheduled no next occurrence. */
    @ParameterizedTest
    @EnumSource
    void resumesStoppedCycleOnceWhenDeadJobIsRevived(CycleOwner owner) {
        startCycle(owner, "R3/PT1H");
        String repeat = tables().select("select REPEAT_ from ACT_RU_TIMER_JOB").getFirst();
        management.moveJobToDeadLetterJob(getTimer().getId());
        management.deleteTimerJob(getTimer().getId());
        updateRepeat("ACT_RU_DEADLETTER_JOB", repeat);

        reviveDeadJob();
        runJob();
        assertRemainingOccurrences(2, 3);
    }

    @Test
    void doesNotSkipOccurrencesBeforeRetryTime() {
        deployXml("""
                <startEvent id="start"><extensionElements>
                  <activiti:failedJobRetryTimeCycle>R2/P1D</activiti:failedJobRetryTimeCycle></extensionElements>
                  <timerEventDefinition><timeCycle>R/PT1H</timeCycle></timerEventDefinition></startEvent>
                """ + createFailingTask() + path("start", "mail"));
        failAttempts(1);
        assertThat(timers()).containsExactly(getTimeAtHour(25));

        management.moveJobToDeadLetterJob(getTimer().getId());
        assertThat(timers()).containsExactly(getTimeAtHour(2));
    }

    @Test
    void schedulesNothingAfterLastOccurrence() {
        startCycle(CycleOwner.BOUNDARY_EVENT, "R/PT1H/2030-01-01T01:30:00Z");
        failAttempts(ATTEMPT_COUNT);
        assertThat(management.createDeadLetterJobQuery().count()).isOne();
        assertThat(timers()).isEmpty();
    }

    @Test
    void doesNotRepeatDeadTimerOfEventThatFiresOnce() {
        start(begin().catchEvent("wait", event -> event.timerCycle("R3/PT1H"))
                .userTask("work")
                .boundaryEvent("late", "work", event -> event.timerCycle("R3/PT1H"))
                .userTask("after"));
        for (String expectedTask : List.of("work", "after")) {
            management.moveJobToDeadLetterJob(getTimer().getId());
            assertThat(timers()).isEmpty();
            reviveDeadJob();
            runJob();
            assertOpen(expectedTask);
        }
    }

    @Test
    void movesJobToDeadLettersWhenCycleIsUnreadable() {
        startCycle(CycleOwner.START_EVENT, "R/PT1H");
        updateRepeat("ACT_RU_TIMER_JOB", "hourly");
        for (int attempt = 0; attempt < ATTEMPT_COUNT; attempt++) {
            assertThatThrownBy(this::fireTimer).hasMessageContaining("'hourly'");
        }
        assertThat(management.createDeadLetterJobQuery().count()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "R3/PT1H, 2029-01-01T00:00:00Z, 0",
        "R3/PT5H, 2030-01-01T02:00:00Z, 2",
        "R/PT5H/2030-01-01T03:00:00Z, 2030-01-01T04:00:00Z, 3",
        "R/PT5H/2029-01-01T00:00:00Z, , 0",
        "0 0 9 * * ?, 2030-01-01T02:00:00Z, 2",
        "0 0 9 * * ? 2020, 2030-01-01T02:00:00Z, 0"
    })
    void firesCatchEventAtEndOfCycleWithoutOccurrence(String cycle, String endDate, int expectedHour) {
        start(
                begin().catchEvent("wait", event -> event.timerCycle(cycle, "${end}"))
                        .userTask("after"),
                "end",
                endDate);
        assertThat(timers()).containsExactly(getTimeAtHour(expectedHour));
        fireTimer();
        assertOpen("after");
        assertThat(timers()).isEmpty();
    }

    @Test
    void firesEmptyCycleAfterEventGatewayButNotOnBoundary() {
        String cycle = "R/PT1H/2029-01-01T00:00:00Z";
        start(begin().eventBasedGateway("race")
                .catchEvent("paid", event -> event.message("paid"))
                .from("race")
                .catchEvent("late", event -> event.timerCycle(cycle))
                .userTask("work")
                .boundaryEvent("never", "work", event -> event.timerCycle(cycle)));
        fireTimer();
        assertOpen("work");
        assertThat(timers()).isEmpty();
    }

    private static Instant getTimeAtHour(int hour) {
        return NOW.plus(Duration.ofHours(hour));
    }

    private static String createFailingTask() {
        return "<serviceTask id='mail' activiti:class='" + FailingDelegate.class.getName() + "'/>";
    }

    private void startCycle(CycleOwner owner, String cycle) {
        String timer = "<timerEventDefinition><timeCycle>" + cycle + "</timeCycle></timerEventDefinition>";
        String mail = createFailingTask() + path("timer", "mail");
        String start = "<startEvent id='start'/>" + path("start", "work");
        deployXml(
                switch (owner) {
                    case START_EVENT -> "<startEvent id='timer'>" + timer + "</startEvent>" + mail;
                    case BOUNDARY_EVENT ->
                        start + "<userTask id='work'/><boundaryEvent id='timer' attachedToRef='work'"
                                + " cancelActivity='false'>" + timer + "</boundaryEvent>" + mail;
                    case EVENT_SUB_PROCESS ->
                        start + "<userTask id='work'/><subProcess id='handler' triggeredByEvent='true'>"
                                + "<startEvent id='timer' isInterrupting='false'>" + timer + "</startEvent>" + mail
                                + "</subProcess>";
                    case REMINDER ->
                        start + "<userTask id='work' activiti:assignee='ann' millrace:remindAfter='" + cycle + "'/>";
                });
        if (owner != CycleOwner.START_EVENT) {
            start("p");
        }
    }

    private Job getTimer() {
        return management.createTimerJobQuery().singleResult();
    }

    private void failAttempts(int attemptCount) {
        FailingDelegate.failing = true;
        for (int attempt = 0; attempt < attemptCount; attempt++) {
            assertThatThrownBy(jobCount() > 0 ? this::runJob : this::fireTimer).hasMessageContaining("mail server");
        }
        FailingDelegate.failing = false;
    }

    private void reviveDeadJob() {
        management.moveDeadLetterJobToExecutableJob(
                management.createDeadLetterJobQuery().singleResult().getId(), 1);
    }

    private void assertRemainingOccurrences(int... expectedHours) {
        for (int hour : expectedHours) {
            assertThat(timers()).containsExactly(getTimeAtHour(hour));
            fireTimer();
        }
        assertThat(timers()).isEmpty();
        assertThat(management.createDeadLetterJobQuery().count()).isZero();
    }

    private void updateRepeat(String tableName, String repeat) {
        management.executeCommand(context -> {
            try (PreparedStatement update =
                    context.getConnection().prepareStatement("update " + tableName + " set REPEAT_ = ?")) {
                update.setString(1, repeat);
                return update.executeUpdate();
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
    }
}
