package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.builder.MultiInstanceOptions;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Route;
import io.millrace.engine.approval.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ForecastTest extends ApprovalSuite {
    /** Each step as "node[users]", with a question mark if it is not certain. */
    private static List<String> steps(Route route) {
        return route.steps().stream()
                .map(step -> step.nodeId() + step.userIds() + (step.certain() ? "" : "?"))
                .toList();
    }

    private static BpmnBuilder expense() {
        BpmnBuilder model = model().userTask(
                        "managers", with("approvers", "${directory.managerChain(starter, 2)}", "mode", "sequence"))
                .serviceTask(
                        "book",
                        Code.expression("${log.add('ran')}"),
                        task -> task.executionListener("start", Code.expression("${log.add('heard')}")))
                .exclusiveGateway("big")
                .when("${execution.getVariable('amount') > 1000}");
        then(model, "cfo")
                .userTask("pay", task -> task.name("Pay").candidateGroups("finance"))
                .endEvent("end");
        return model.from("big").otherwise().to("pay");
    }

    @BeforeEach
    void organise() {
        identity.setUserInfo(STARTER, "manager", "lead");
        identity.setUserInfo("lead", "manager", "head");
    }

    @Test
    void itListsTasksAndPeopleAndRunsNothing() {
        deploy(expense());

        Route route = approvals.as(STARTER).predictRoute("p", Map.of("amount", 5000));

        assertThat(steps(route)).containsExactly("managers[lead, head]", "cfo[cfo]", "pay[]");
        assertThat(route.steps().get(2))
                .extracting(Route.Step::nodeName, Route.Step::groupIds)
                .containsExactly("Pay", List.of("finance"));
        assertThat(route.unknowns()).isEmpty();
        assertThat(logged()).isEmpty();
    }

    @Test
    void itSaysWhatDependsOnDataNotYetKnown() {
        deploy(expense());

        Route route = approvals.predictRoute("p", Map.of());

        assertThat(steps(route)).containsExactly("managers[]", "cfo[cfo]?", "pay[]");
        assertThat(route.unknowns()).hasSize(2).last().asString().contains("'big'", "amount");
    }

    @Test
    void aRunningInstanceHasWhatFollowsItsOpenTasks() {
        submit(expense(), "amount", 10);
        by("lead").addSigners(Position.AFTER, "li");

        assertThat(steps(approvals.predictRoute(instance))).containsExactly("managers[li]", "managers[head]", "pay[]");
        byStarter().cancel();
        assertThat(approvals.predictRoute(instance).steps()).isEmpty();
    }

    @Test
    void aLoopForRejectionsIsNotTakenAndOneThatMayBeIsListedOnce() {
        BpmnBuilder model = then(model(), "a").exclusiveGateway("ok").when("${outcome == 'approved'}");
        then(model, "b").exclusiveGateway("paid").when("${paid}");
        then(model, "c").endEvent("end");
        then(model.from("ok").otherwise(), "edit").to("a");
        deploy(then(model.from("paid").otherwise(), "chase").to("b"));

        assertThat(steps(approvals.predictRoute("p", Map.of())))
                .containsExactlyInAnyOrder("a[a]", "b[b]", "chase[chase]?", "c[c]");
    }

    @Test
    void aRejectionInOneBranchDecidesAfterTheJoin() {
        BpmnBuilder model = then(model().parallelGateway("fork"), "a")
                .parallelGateway("join")
                .exclusiveGateway("ok")
                .when("${outcome == 'rejected'}");
        then(model, "fix").endEvent("end");
        then(model.from("ok").otherwise(), "pay").to("end");
        submit(then(model.from("fork"), "b").to("join"));

        by("a").reject();

        assertThat(steps(approvals.predictRoute(instance))).containsExactly("fix[fix]");
    }

    @Test
    void aSkipThatDependsOnWhoVotesIsNotCertain() {
        deploy(model().userTask("vote", with("approvers", "li, wang", "mode", "all", "quorum", "1"))
                .userTask("again", with("approvers", "wang", "skipIf", "alreadyApproved"))
                .endEvent("end"));

        assertThat(steps(approvals.predictRoute("p", Map.of()))).containsExactly("vote[li, wang]", "again[wang]?");
    }

    @Test
    void anErrorLeadsToItsCatcherAndAnExpressionCannotWrite() {
        BpmnBuilder model = then(model(), "first")
                .subProcess(
                        "sub",
                        inner -> inner.startEvent("in")
                                .userTask("a", task -> task.assignee("${execution.setVariable('x', 1)}"))
                                .endEvent("fail", event -> event.error("no")));
        then(model, "never").endEvent("end");
        submit(then(model.boundaryEvent("caught", "sub", event -> event.error("no")), "repair")
                .endEvent("failed"));

        assertThat(steps(approvals.predictRoute(instance))).containsExactly("a[]", "repair[repair]");
        assertThat(runtime.getVariables(instance)).isEmpty();
    }

    @Test
    void aReturnedSequenceHasThePeopleWhoHadIt() {
        submit(
                then(
                                model().userTask(
                                                "vote",
                                                countersign(MultiInstanceOptions::sequential)
                                                        .andThen(with("skipIf", "starter"))),
                                "z")
                        .endEvent("end"),
                "signers",
                List.of("li", "wang", STARTER));
        approve("li");
        by("wang").transfer("deputy");
        approve("deputy");
        by("z").returnToPrevious();

        assertThat(steps(approvals.predictRoute(instance))).containsExactly("vote[deputy]", "z[z]");
        approve("li", "deputy", "z");
        assertEnded(Status.APPROVED);
    }
}
