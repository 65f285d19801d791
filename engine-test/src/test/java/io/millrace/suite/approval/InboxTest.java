package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Actor;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.InboxQuery;
import io.millrace.engine.approval.InstanceActions;
import io.millrace.engine.approval.Page;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.approval.TimelineEntry;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InboxTest extends ApprovalSuite {
    private String request(String key, Object amount) {
        testClock.advance(Duration.ofMinutes(1));
        instance = approvals
                .as(STARTER)
                .start("p", key, variables("amount", amount, "title", "For " + key, "secret", "x"))
                .getId();
        return instance;
    }

    private TaskActions on(String instanceId, String userId) {
        return approvals
                .as(userId)
                .onTask(tasks.createTaskQuery()
                        .processInstanceId(instanceId)
                        .singleResult()
                        .getId());
    }

    private static List<String> keys(InboxQuery query) {
        return query.page(0, 20).items().stream().map(InboxItem::businessKey).toList();
    }

    @Test
    void anItemCarriesTheStateOfItsWholeRequest() {
        BpmnBuilder model = BpmnBuilder.process("p", process -> process.name("Expense"))
                .startEvent("start")
                .parallelGateway("fork")
                .callActivity("call", "q")
                .endEvent("e1");
        model.from("fork")
                .userTask("pay", task -> task.name("Pay").candidateUsers("wang").candidateGroups("finance"))
                .endEvent("e2");
        deploy(then(model.nextProcess("q").startEvent("qStart"), "li").endEvent("qEnd"));
        request("k1", 1200);

        InboxItem item = approvals
                .as("li")
                .inbox(Box.TO_DO)
                .nameLike("Exp%")
                .variableValueGreaterThan("amount", 1000)
                .includeVariables("title", "amount", "none")
                .page(0, 20)
                .items()
                .get(0);

        assertThat(item)
                .extracting(
                        InboxItem::processInstanceId,
                        InboxItem::name,
                        InboxItem::businessKey,
                        InboxItem::starter,
                        InboxItem::status,
                        InboxItem::taskId,
                        InboxItem::nodeName,
                        InboxItem::unread)
                .containsExactly(instance, "Expense", "k1", STARTER, Status.RUNNING, taskOf("li"), "Step li", false);
        assertThat(item.processDefinitionId()).startsWith("p:");
        assertThat(item.time()).isEqualTo(task("li").getCreateTime().toInstant());
        assertThat(item.variables()).isEqualTo(Map.of("title", "For k1", "amount", 1200));
        assertThat(item.currentNodes())
                .extracting(
                        InboxItem.CurrentNode::nodeId,
                        InboxItem.CurrentNode::nodeName,
                        InboxItem.CurrentNode::userIds,
                        InboxItem.CurrentNode::groupIds)
                .containsExactlyInAnyOrder(
                        tuple("li", "Step li", List.of("li"), List.of()),
                        tuple("pay", "Pay", List.of("wang"), List.of("finance")));
    }

    @ParameterizedTest
    @EnumSource
    void everyBoxFiltersSortsAndPages(Box box) {
        deploy(chain("a", "b"));
        Map<String, Object> amounts = variables("k1", 30L, "k2", new BigDecimal("1000.5"), "k3", 200.0, "k4", 4);
        amounts.forEach((key, amount) -> {
            String id = request(key, amount);
            runtime.setProcessInstanceName(id, "Name " + key);
            byStarter().copyTo("hr");
            on(id, "a").approve();
        });
        Supplier<InboxQuery> inbox = () -> approvals
                .as(Map.of(Box.TO_DO, "b", Box.DONE, "a", Box.STARTED, STARTER, Box.COPIED, "hr")
                        .get(box))
                .inbox(box);

        assertThat(keys(inbox.get())).containsExactly("k4", "k3", "k2", "k1");
        assertThat(keys(inbox.get().orderByTime().asc())).containsExactly("k1", "k2", "k3", "k4");
        assertThat(keys(inbox.get().orderByVariable("amount").desc())).containsExactly("k2", "k3", "k1", "k4");
        assertThat(keys(inbox.get().orderByVariable("none").orderByVariable("title")))
                .containsExactly("k1", "k2", "k3", "k4");
        assertThat(keys(inbox.get().variableValueGreaterThan("amount", 30).variableValueLessThanOrEqual("amount", 200)))
                .containsExactly("k3");
        assertThat(keys(inbox.get()
                        .variableValueGreaterThanOrEqual("amount", 30)
                        .variableValueLessThan("amount", 200)))
                .containsExactly("k1");
        assertThat(keys(inbox.get().variableValueEquals("amount", 4))).containsExactly("k4");
        assertThat(keys(inbox.get().variableValueNotEquals("amount", 4).variableValueLike("title", "%k_")))
                .containsExactly("k3", "k2", "k1");
        assertThat(keys(inbox.get().businessKey("k2").startedBy(STARTER).processDefinitionKey("p")))
                .containsExactly("k2");
        assertThat(keys(inbox.get().nameLike("%k3"))).containsExactly("k3");
        assertThat(inbox.get().startedBy("li").count()
                        + inbox.get().processDefinitionKey("q").count())
                .isZero();
        assertThat(List.of(
                        inbox.get().page(3, 2),
                        inbox.get().page(8, 2),
                        inbox.get().page(0, 0)))
                .extracting(page -> page.items().size(), Page::total)
                .containsExactly(tuple(1, 4L), tuple(0, 4L), tuple(0, 4L));
        assertThat(approvals.as("stranger").inbox(box).page(0, 20).total()).isZero();
    }

    @Test
    void theFilterOnAStatusAgreesWithTheItems() {
        deploy(chain("a"));
        request("RUNNING", 1);
        on(request("RETURNED", 1), "a").returnToStarter();
        on(request("APPROVED", 1), "a").approve();
        on(request("REJECTED", 1), "a").reject();
        runtime.deleteProcessInstance(request("CANCELLED", 1), null);

        for (Status status : Status.values()) {
            assertThat(approvals
                            .as(STARTER)
                            .inbox(Box.STARTED)
                            .status(status)
                            .page(0, 9)
                            .items())
                    .extracting(InboxItem::businessKey, InboxItem::status)
                    .containsExactly(tuple(status.name(), status));
            assertThat(approvals.as(STARTER).inbox(Box.TO_DO).status(status).count())
                    .isEqualTo(status == Status.RETURNED ? 1 : 0);
        }
        assertThat(keys(approvals.as("a").inbox(Box.DONE))).containsExactly("REJECTED", "APPROVED", "RETURNED");
    }

    @Test
    void aTaskCompletedWithoutAClaimIsDoneByWhoeverWasAuthenticated() {
        submit(model().userTask("a", task -> task.candidateGroups("finance")).endEvent("end"));
        identity.setAuthenticatedUserId("li");
        complete("a");

        assertThat(keys(approvals.as("li").inbox(Box.DONE))).containsExactly("key-1");
        assertThat(timeline()).endsWith("li APPROVE a");
    }

    @Test
    void aCopyBlocksNothingAndIsReadOnce() {
        submit(chain("a"));
        InstanceActions reader = approvals.as("hr").onInstance(instance);
        assertRefused(Refusal.NOT_PERMITTED, () -> reader.copyTo("press"));
        by("a").copyTo("hr");
        approve("a");
        assertThat(approvals.as("hr").inbox(Box.COPIED).unread().page(0, 9).items())
                .extracting(InboxItem::unread, InboxItem::status)
                .containsExactly(tuple(true, Status.APPROVED));

        reader.markRead();
        reader.copyTo("archive");

        assertThat(approvals.as("hr").inbox(Box.COPIED).unread().count()).isZero();
        assertThat(approvals.as("hr").inbox(Box.COPIED).page(0, 9).items())
                .extracting(InboxItem::unread)
                .containsExactly(false);
        assertThat(timeline()).endsWith("hr MARK_READ", "hr COPY");
        assertRefused(Refusal.NOTHING_UNREAD, reader::markRead);
    }

    @ParameterizedTest
    @EnumSource(names = {"APPROVE", "REJECT", "DECIDE", "RETURN", "RETURN_TO_STARTER", "TRANSFER", "ADD_SIGNERS"})
    void whatIsDoneForSomeoneIsDoneByBoth(Action action) {
        deploy(chain("a", "b", "c"));
        approvals.as("b").setProxy("li", Instant.MIN, Instant.MAX);
        for (Actor actor : List.of(approvals.as("li"), approvals.asAdministrator("root"))) {
            on(request("k", 1), "a").approve();
            TaskActions actions = actor.onTask(tasks.createTaskQuery()
                    .processInstanceId(instance)
                    .singleResult()
                    .getId());
            switch (action) {
                case APPROVE -> actions.approve();
                case REJECT -> actions.reject();
                case DECIDE -> actions.decide("later");
                case RETURN -> actions.returnToPrevious();
                case RETURN_TO_STARTER -> actions.returnToStarter();
                case TRANSFER -> actions.transfer("wang");
                default -> actions.addSigners(Position.BEFORE, "wang");
            }

            assertThat(lastEntry())
                    .extracting(TimelineEntry::action, TimelineEntry::forUserId)
                    .containsExactly(action, "b");
            assertThat(actor.inbox(Box.DONE).page(0, 9).items())
                    .extracting(InboxItem::processInstanceId)
                    .containsExactly(instance);
        }
        assertThat(approvals.as("b").inbox(Box.DONE).page(0, 9).items())
                .extracting(InboxItem::nodeId)
                .containsExactly("b", "b");
        assertThat(approvals.as("wang").inbox(Box.DONE).count()).isZero();
    }

    @Test
    void aTaskThatWasHandedOverOrCancelledIsNotDone() {
        submit(chain("a"));
        approvals.asAdministrator("root").handOver("a", "li");
        byStarter().cancel();

        assertThat(List.of("a", "li", "root"))
                .allMatch(userId -> approvals.as(userId).inbox(Box.DONE).count() == 0);
    }

    @Test
    void theItemsOfAPageCanBeHadWithoutItsTotal() {
        deploy(chain("a"));
        IntStream.range(0, 5)
                .forEach(amount -> approvals.as(STARTER).start("p", "key-" + amount, variables("amount", amount)));
        InboxQuery query = approvals
                .as("a")
                .inbox(Box.TO_DO)
                .variableValueGreaterThan("amount", 0)
                .includeVariables("amount")
                .orderByVariable("amount")
                .asc();

        assertThat(query.listPage(1, 2))
                .extracting(item -> item.variables().get("amount"))
                .containsExactly(2, 3);
        assertThatThrownBy(() -> query.listPage(-1, 2)).isInstanceOf(MillraceIllegalArgumentException.class);
    }
}
