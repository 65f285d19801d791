package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.builder.MultiInstanceOptions;
import io.millrace.bpmn.builder.UserTaskOptions;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Route;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What someone who has left would have got later. */
class HandOverTest extends ApprovalSuite {
    private int handOver(String from, String to) {
        return approvals.asAdministrator("root").handOver(from, to);
    }

    @ParameterizedTest
    @EnumSource
    void aReturnGoesToTheLastSuccessor(Resume resume) {
        submit(chain("a", "b"));
        approve("a");
        assertThat(handOver("a", "li")).isZero();
        approvals.asAdministrator("li").handOver("li", "wang");

        assertThat(by("b").returnTargets().get(0).userIds()).containsExactly("wang");
        by("b").returnToPrevious(resume);
        assertThat(open()).containsExactly("a:wang");
        assertThat(timeline())
                .containsExactly("zhang START", "a APPROVE a", "root HAND_OVER", "li HAND_OVER", "b RETURN b");
    }

    @Test
    void butToTheUserWhoHasHandledTheTaskSince() {
        submit(chain("a", "b"));
        handOver("a", "li");
        by("li").transfer("a");
        approve("a");
        by("b").returnToPrevious();

        assertThat(open()).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"all", "sequence"})
    void aVoteStartsAgainWithTheSuccessor(String mode) {
        submit(then(model().userTask("vote", with("approvers", "li, wang", "mode", mode)), "z")
                .endEvent("end"));
        approve("li", "wang");
        handOver("wang", "zhao");
        by("z").returnToPrevious();

        approve("li", "zhao", "z");
        assertEnded(Status.APPROVED);
    }

    @ParameterizedTest
    @CsvSource({"zhang,zhang:li", "first,start#resubmit:li"})
    void theStartersSuccessorResubmits(String first, String reopened) {
        submit(chain(first, "b"));
        approve(first);
        handOver(STARTER, "li");
        by("b").returnToStarter();

        assertThat(open()).containsExactly(reopened);
        assertRefused(Refusal.NOT_A_TARGET, by("li")::returnToStarter);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWithdrawalReopensForTheSuccessor(boolean withSigner) {
        submit(chain("a", "b"));
        if (withSigner) {
            by("a").addSigners(Position.AFTER, "wang");
        }
        String taskId = taskOf("a");
        approve("a");
        handOver("a", "li");
        approvals.asAdministrator("root").onTask(taskId).withdraw();

        assertThat(open()).containsExactly("a:li");
    }

    @Test
    void aFormerCandidatesRequestAndAnotherTenantsAreLeftAlone() {
        submit(then(model().userTask("a", task -> task.candidateUsers("li", "wang")), "b")
                .endEvent("end"));
        approve("wang");
        handOver("li", "zhao");
        approvals.asAdministrator("root").inTenant("north").handOver("wang", "zhao");

        assertThat(timeline()).containsExactly("zhang START", "wang APPROVE a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"assignee", "index", "candidates", "listener", "subProcess"})
    void theComingTurnsOfAPlainSequenceGoToTheLastSuccessor(String by) {
        Consumer<MultiInstanceOptions> inTurn =
                instances -> instances.collection("${signers}", "signer").sequential();
        Consumer<UserTaskOptions> people = switch (by) {
            case "index" -> task -> task.assignee("${signers[loopCounter]}");
            case "candidates" -> task -> task.candidateUsers("${signer}", "clerk");
            case "listener" -> task -> task.taskListener("create", Code.expression("${task.setAssignee(signer)}"));
            default -> task -> task.assignee("${signer}");
        };
        BpmnBuilder model = by.equals("subProcess")
                ? model().subProcess(
                                "each",
                                options -> options.multiInstance(inTurn),
                                inner -> inner.startEvent("in")
                                        .userTask("vote", people)
                                        .endEvent("out"))
                : model().userTask("vote", people.andThen(task -> task.multiInstance(inTurn)));
        submit(model.endEvent("end"), "signers", List.of("li", "wang", "zhao", "wang"));

        assertThat(List.of(
                        handOver("nobody", "qian"),
                        handOver("wang", "qian"),
                        handOver("qian", "sun"),
                        handOver("wang", "qian")))
                .containsExactly(0, 1, 1, 0);

        if (!by.equals("listener")) {
            assertThat(approvals.predictRoute(instance).steps())
                    .flatExtracting(Route.Step::userIds)
                    .contains("sun", "zhao")
                    .doesNotContain("wang", "qian");
        }
        approve("li");
        assertThat(approvals.as("wang").inbox(Box.TO_DO).count()).isZero();
        approve("sun", "zhao", "sun");
        assertEnded(Status.APPROVED);
    }

    @Test
    void theTurnOfAReturnedSequenceCountsOnce() {
        submit(
                then(model().userTask("vote", countersign(MultiInstanceOptions::sequential)), "z")
                        .endEvent("end"),
                "signers",
                List.of("li", "wang"));
        approve("li", "wang");
        by("z").returnToPrevious();

        assertThat(handOver("wang", "zhao")).isOne();
        approve("li", "zhao", "z");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aTurnThatComesAgainAfterAWithdrawalIsTheSuccessors() {
        submit(
                model().userTask("vote", countersign(MultiInstanceOptions::sequential))
                        .endEvent("end"),
                "signers",
                List.of("li", "wang"));
        TaskActions decision = approve("li");
        assertThat(handOver("wang", "qian")).isOne();

        decision.withdraw();
        approve("li");

        assertThat(open()).containsExactly("vote:qian");
    }
}
