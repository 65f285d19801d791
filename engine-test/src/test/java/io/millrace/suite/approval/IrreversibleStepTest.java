package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.test.MillraceTest;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Going back never repeats, loses or revives anything. */
class IrreversibleStepTest extends ApprovalSuite {
    @Test
    void refusesToRewindSuspendedIntermediateCaller() {
        deploy(then(BpmnBuilder.process("child").startEvent("s"), "b", "c").endEvent("e"));
        deploy(then(BpmnBuilder.process("middle").startEvent("s"), "a").callActivity("inner", "child"));
        submit(model().callActivity("outer", "middle").endEvent("end"));
        TaskActions decided = approve("a", "b");
        String middleId = runtime.createProcessInstanceQuery()
                .processDefinitionKey("middle")
                .singleResult()
                .getId();
        runtime.suspendProcessInstanceById(middleId);

        assertRefused(Refusal.SUSPENDED, () -> by("c").returnTo("a", Resume.WALK_AGAIN));
        assertRefused(Refusal.SUSPENDED, () -> by("c").reject());
        assertRefused(Refusal.SUSPENDED, decided::withdraw);

        runtime.activateProcessInstanceById(middleId);
        by("c").returnTo("a", Resume.WALK_AGAIN);
        assertThat(open()).containsExactly("a");
    }

    private static final String PAY = "<serviceTask id='pay' activiti:expression='${log.add(1)}'/>";
    private static final String MESSAGE = "<messageEventDefinition messageRef='m'/>";
    private static final String TIMER = "<timerEventDefinition><timeDuration>P1D</timeDuration></timerEventDefinition>";
    private static final String FORK = "<parallelGateway id='fork'/><parallelGateway id='join'/>";

    @ParameterizedTest
    @ValueSource(
            strings = {
                PAY,
                "<scriptTask id='pay' scriptFormat='juel'><script>${1}</script></scriptTask>",
                "<intermediateThrowEvent id='pay'><signalEventDefinition signalRef='s'/></intermediateThrowEvent>",
                "<intermediateCatchEvent id='pay'>" + MESSAGE + "</intermediateCatchEvent>",
                "<receiveTask id='pay' messageRef='m'/>"
            })
    void deniesEveryWayBackButStraightBack(String step) {
        submitXml(createTasks("a", "b") + step, "start a pay b end");
        TaskActions approval = approve("a");
        runtime.createMessageCorrelation("m").correlateAll();

        for (ThrowingCallable action : List.<ThrowingCallable>of(
                approval::withdraw,
                byStarter()::recall,
                by("b")::returnToPrevious,
                by("b")::returnToStarter,
                () -> by("b").reject(OnReject.RETURN_TO_STARTER))) {
            assertRefused(Refusal.MOVED_ON, action);
            assertThatThrownBy(action).hasMessageContainingAll("'pay'", "STRAIGHT_BACK", "repeatable");
        }
        assertThat(by("b").returnTargets()).isEmpty();
        assertThat(by("b").allowedActions()).doesNotContain(Action.RETURN, Action.RETURN_TO_STARTER);
        assertThat(by("b").allowedActions(Resume.STRAIGHT_BACK)).contains(Action.RETURN, Action.RETURN_TO_STARTER);
        by("b").returnTo("a", Resume.STRAIGHT_BACK);
        approve("a", "b");
        assertEnded(Status.APPROVED);
    }

    @ParameterizedTest
    @CsvSource({", true, true", "true, , true", "true, false, false", ", , false"})
    void appliesInnermostRepeatableDeclaration(Boolean ofProcess, Boolean ofNode, boolean expected) {
        String xml = xml("<startEvent id='start'/>" + createTasks("a", "b") + createFlows("start a pay b")
                        + PAY.replace("/>", createAttribute(ofNode) + "/>"))
                .replace("<process", "<process" + createAttribute(ofProcess));
        repository.createDeployment().addString("p.bpmn", xml).deploy();
        start("p");

        assertThat(approve("a").allowedActions().contains(Action.WITHDRAW)).isEqualTo(expected);
    }

    @Nested
    @MillraceTest(RepeatableByDefault.class)
    class WithEngineSetting {
        @Test
        void repeatsUndeclaredStep() {
            submitXml(createTasks("a", "b") + PAY, "start a pay b end");
            approve("a");

            by("b").returnTo("a");
            approve("a");

            assertThat(logged()).hasSize(2);
        }
    }

    public static class RepeatableByDefault extends WithRecorder {
        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            super.configure(configuration.setRepeatableByDefault(true));
        }
    }

    @Test
    void allowsReturnThatLeavesStepOfOtherBranchAlone() {
        submitXml(createTasks("a", "b") + PAY + FORK, "start fork a join b end, fork pay join");
        approve("a");

        by("b").returnTo("a");
        approve("a", "b");

        assertThat(logged()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "false"})
    void allowsWithdrawalWhileStepWaitsForItsJob(String exclusive) {
        submitXml(
                createTasks("a") + PAY.replace("/>", " activiti:async='true' activiti:exclusive='" + exclusive + "'/>"),
                "start a pay end");

        approve("a").withdraw();
        approve("a").withdraw();
        approve("a");
        testClock.runJobs();

        assertThat(logged()).hasSize(1);
    }

    @Test
    void deniesTurningDirectReturnIntoRoute() {
        submitXml(createTasks("a", "b", "c") + PAY, "start a b pay c end");
        approve("a", "b");
        by("c").returnTo("b", Resume.STRAIGHT_BACK);

        assertRefused(Refusal.MOVED_ON, () -> by("b").reject(OnReject.CONTINUE));
        assertRefused(Refusal.MOVED_ON, () -> by("b").returnTo("a"));
        by("b").returnTo("a", Resume.STRAIGHT_BACK);
        approve("a", "b", "c");

        assertThat(logged()).hasSize(1);
        assertEnded(Status.APPROVED);
    }

    @ParameterizedTest
    @ValueSource(strings = {TIMER, "<signalEventDefinition signalRef='s'/>"})
    void suppressesBoundaryEventThatWouldTurnDirectReturnIntoRoute(String definition) {
        submitXml(
                createTasks("a", "b", "boss") + PAY + "<boundaryEvent id='late' attachedToRef='a'>" + definition
                        + "</boundaryEvent>",
                "start a pay b end, late boss pay");
        approve("a");
        by("b").returnTo("a", Resume.STRAIGHT_BACK);

        testClock.advance(Duration.ofDays(1));
        runtime.signalEventReceived("s");

        assertThat(open()).containsExactly("a");
        assertThat(management.createTimerJobQuery().count()).isZero();
        assertThat(management.createDeadLetterJobQuery().count()).isZero();
        approve("a", "b");
        assertThat(logged()).hasSize(1);
        assertEnded(Status.APPROVED);
    }

    @ParameterizedTest
    @CsvSource({"withdraw, false, 1", "WALK_AGAIN, false, 1", "STRAIGHT_BACK, false, 1", "withdraw, true, 3"})
    void setsExpiredTimerAgainOnlyIfItsPathIsRepeatable(String action, boolean isRepeatable, int expectedCount) {
        submitXml(
                createTasks("a", "b")
                        + PAY.replace("<serviceTask", "<serviceTask millrace:repeatable='" + isRepeatable + "'")
                        + "<boundaryEvent id='late' attachedToRef='a' cancelActivity='false'>" + TIMER
                        + "</boundaryEvent>",
                "start a b end, late pay");
        testClock.advance(Duration.ofDays(1));

        for (int round = 0; round < 2; round++) {
            TaskActions decided = approve("a");
            if (action.equals("withdraw")) {
                decided.withdraw();
            } else {
                by("b").returnTo("a", Resume.valueOf(action));
            }
            testClock.advance(Duration.ofDays(1));
        }

        assertThat(open()).containsExactly("a");
        assertThat(logged()).hasSize(expectedCount);
    }

    @Test
    void deniesReopeningPathThatEventSubProcessHasInterrupted() {
        submitXml(
                createTasks("a", "b") + "<subProcess id='expiry' triggeredByEvent='true'><startEvent id='expired'>"
                        + TIMER + "</startEvent>" + createTasks("tidy") + createFlows("expired tidy") + "</subProcess>",
                "start a b end");
        TaskActions approval = approve("a");
        testClock.advance(Duration.ofDays(1));

        assertRefused(Refusal.MOVED_ON, approval::withdraw);
        assertRefused(Refusal.MOVED_ON, byStarter()::recall);
        assertRefused(Refusal.MOVED_ON, by("tidy")::returnToStarter);
    }

    @Test
    void deniesReopeningSubProcessThatBoundaryEventHasInterrupted() {
        submitXml(
                "<subProcess id='sub'><startEvent id='in'/>" + createTasks("a", "b") + createFlows("in a b")
                        + "</subProcess><boundaryEvent id='late' attachedToRef='sub'>" + TIMER + "</boundaryEvent>"
                        + createTasks("c"),
                "start sub end, late c end");
        TaskActions approval = approve("a");
        testClock.advance(Duration.ofDays(1));

        assertRefused(Refusal.MOVED_ON, approval::withdraw);
        assertRefused(Refusal.MOVED_ON, () -> by("c").returnTo("a"));
    }

    @Test
    void retainsTaskOfNonInterruptingEventAfterWithdrawal() {
        submitXml(
                createTasks("a", "b", "answer", "file")
                        + "<boundaryEvent id='asked' attachedToRef='a' cancelActivity='false'>" + MESSAGE
                        + "</boundaryEvent>",
                "start a b end, asked answer file end");
        runtime.createMessageCorrelation("m").correlate();

        approve("a").withdraw();
        approve("answer").withdraw();

        assertThat(open()).containsExactly("a", "answer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"withdraw", "recall", "WALK_AGAIN", "STRAIGHT_BACK"})
    void compensatesRepeatedTaskOnce(String action) {
        submitXml(
                createTasks("a", "b") + PAY.replace("/>", " isForCompensation='true'/>")
                        + "<boundaryEvent id='c' attachedToRef='a'><compensateEventDefinition/></boundaryEvent>"
                        + "<association id='link' sourceRef='c' targetRef='pay'/>"
                        + "<intermediateThrowEvent id='undo'><compensateEventDefinition/></intermediateThrowEvent>",
                "start a b undo end");
        TaskActions approval = approve("a");
        switch (action) {
            case "withdraw" -> approval.withdraw();
            case "recall" -> {
                byStarter().recall();
                approve(STARTER);
            }
            default -> by("b").returnTo("a", Resume.valueOf(action));
        }
        approve("a", "b");

        assertThat(logged()).hasSize(1);
    }

    @Test
    void cancelsLoopWhoseRoundsWaitForTheirJobs() {
        submitXml(
                createTasks("a")
                        + "<userTask id='vote' millrace:approvers='x,y' millrace:mode='all' activiti:async='true'/>",
                "start a vote end");

        approve("a").withdraw();
        approve("a");
        testClock.runJobs();
        approve("x", "y");

        assertEnded(Status.APPROVED);
    }

    private static String createAttribute(Boolean repeatable) {
        return repeatable == null ? "" : " millrace:repeatable='" + repeatable + "'";
    }
}
