package io.millrace.suite.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.InboxQuery;
import io.millrace.engine.approval.Status;
import io.millrace.suite.Suite;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class InboxFiltersTest extends Suite {
    private ApprovalService approvals;

    private String request(String key, String starter, Object amount) {
        deploy(BpmnBuilder.process(key, process -> process.name(key))
                .startEvent("start")
                .userTask(key + "Work"));
        String id = approvals
                .as(starter)
                .start(key, key, variables("amount", amount, "title", key))
                .getId();
        approvals.as(starter).onInstance(id).copyTo("hr");
        return id;
    }

    private List<String> found(UnaryOperator<InboxQuery> filter) {
        return filter.apply(approvals.as("hr").inbox(Box.COPIED)).page(0, 20).items().stream()
                .map(InboxItem::businessKey)
                .toList();
    }

    /** Of three requests, each filter finds the second. A filter without a row fails. */
    @TestFactory
    Stream<DynamicTest> eachFilterIncludesAndExcludes() {
        String first = request("leave", "ann", 10);
        request("buy", "bob", 20);
        deploy(BpmnBuilder.process("plain").startEvent("start").userTask("plainWork"));
        String withoutVariables =
                approvals.as("ann").start("plain", "plain", null).getId();
        approvals.as("ann").onInstance(withoutVariables).copyTo("hr");
        approvals.as("hr").onInstance(withoutVariables).markRead();
        complete("plainWork");
        approvals.as("hr").onInstance(first).markRead();
        complete("leaveWork");
        Map<String, UnaryOperator<InboxQuery>> rows = Map.ofEntries(
                Map.entry("processDefinitionKey", q -> q.processDefinitionKey("buy")),
                Map.entry("businessKey", q -> q.businessKey("buy")),
                Map.entry("startedBy", q -> q.startedBy("bob")),
                Map.entry("nameLike", q -> q.nameLike("b%")),
                Map.entry("status", q -> q.status(Status.RUNNING)),
                Map.entry("unread", InboxQuery::unread),
                Map.entry("variableValueEquals", q -> q.variableValueEquals("amount", 20)),
                Map.entry("variableValueNotEquals", q -> q.variableValueNotEquals("amount", 10)),
                Map.entry("variableValueGreaterThan", q -> q.variableValueGreaterThan("amount", 10)),
                Map.entry("variableValueGreaterThanOrEqual", q -> q.variableValueGreaterThanOrEqual("amount", 20)),
                Map.entry("variableValueLessThan", q -> q.variableValueLessThan("title", "leave")),
                Map.entry("variableValueLessThanOrEqual", q -> q.variableValueLessThanOrEqual("title", "buy")),
                Map.entry("variableValueLike", q -> q.variableValueLike("title", "b_y")));

        FilterRules<InboxQuery> rules = new FilterRules<>(
                InboxQuery.class,
                () -> approvals.as("hr").inbox(Box.COPIED),
                query -> query.listPage(0, 20).stream()
                        .map(InboxItem::businessKey)
                        .toList());

        assertThat(found(q -> q)).hasSize(3);
        return Stream.of(InboxQuery.class.getMethods())
                .map(Method::getName)
                .filter(name -> !name.matches("include.*|orderBy.*|asc|desc|page|listPage|count"))
                .flatMap(name -> {
                    assertThat(rows).containsKey(name);
                    DynamicTest findsSecond = dynamicTest(
                            name, () -> assertThat(found(rows.get(name))).containsExactly("buy"));
                    return Stream.concat(
                            Stream.of(findsSecond),
                            rules
                                    .createTests(query -> {
                                        InboxQuery _ = rows.get(name).apply(query);
                                    })
                                    .stream());
                });
    }

    @Test
    void numbersOfAnySizeSort() {
        request("d", "ann", new BigDecimal("1E+200000"));
        request("a", "ann", new BigDecimal("-1E+200000"));
        request("c", "ann", 5);
        request("b", "ann", new BigDecimal("1E-200000"));

        assertThat(found(q -> q.orderByVariable("amount"))).containsExactly("a", "b", "c", "d");
    }
}
