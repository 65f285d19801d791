package io.millrace.suite.form;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.UserTaskOptions;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.form.FormProperty;
import io.millrace.engine.task.Task;
import io.millrace.suite.Scenario;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DecisionFormTest extends Scenario {
    protected ApprovalService approvals;
    private String instanceId;

    /** Does not override equals. */
    public static class Receipt implements Serializable {
        private final int amount;

        Receipt(int amount) {
            this.amount = amount;
        }

        public int getAmount() {
            return amount;
        }
    }

    private TaskActions startWithForm(Consumer<UserTaskOptions> form, Object... variables) {
        deploy(begin().userTask("review", form.andThen(task -> task.assignee("lead")))
                .userTask("next"));
        instanceId = approvals.as("ann").start("p", null, variables(variables)).getId();
        return approvals.as("lead").onTask(task("review").getId());
    }

    private void assertRefusal(Refusal reason, String propertyId, ThrowingCallable action) {
        assertFails(action, "'" + propertyId + "'")
                .isInstanceOfSatisfying(
                        ApprovalRefusedException.class,
                        refusal -> assertThat(refusal.getReason()).isEqualTo(reason));
    }

    private void assertVariables(Object... namesAndValues) {
        assertThat(runtime.getVariables(instanceId)).isEqualTo(variables(namesAndValues));
    }

    @Test
    void throwsWhenAnyActionChangesReadOnlyProperty() {
        TaskActions review = startWithForm(
                task -> task.formProperty(
                        "total", field -> field.variable("amount").readOnly()),
                "amount",
                500L);
        List<Consumer<TaskActions>> actions = List.of(
                TaskActions::approve,
                TaskActions::reject,
                TaskActions::returnToStarter,
                task -> task.decide("escalated"),
                task -> task.transfer("bob"),
                task -> task.addSigners(Position.BEFORE, "bob"));

        for (Consumer<TaskActions> action : actions) {
            for (Object amount : Arrays.asList(900L, 500.5, "900", null)) {
                assertRefusal(
                        Refusal.PROPERTY_NOT_WRITABLE, "total", () -> action.accept(review.variable("amount", amount)));
            }
        }
        complete("review", "amount", 900L);

        assertVariables("amount", 900L);
    }

    @Test
    void retainsStoredTypeWhenReadOnlyValueIsUnchanged() {
        for (Object amount : List.of(500, 500.0, new BigDecimal("500.00"), "500")) {
            TaskActions review = startWithForm(
                    task -> task.formProperty(
                            "amount", field -> field.type("long").readOnly()),
                    "amount",
                    500L);

            review.variable("amount", amount).variable("note", "fine").approve();

            assertVariables("amount", 500L, "note", "fine");
        }
    }

    @Test
    void acceptsOnlyDisplayedDefaultForReadOnlyPropertyWithoutValue() {
        TaskActions review = startWithForm(task -> task.formProperty(
                        "limit", field -> field.type("long").readOnly().defaultValue("5"))
                .formProperty("bonus", field -> field.readOnly()));

        assertRefusal(Refusal.PROPERTY_NOT_WRITABLE, "limit", review.variable("limit", 6)::approve);
        assertRefusal(Refusal.PROPERTY_NOT_WRITABLE, "bonus", review.variable("bonus", 1)::approve);
        review.variable("limit", 5).variable("bonus", null).approve();

        assertVariables("limit", 5L);
    }

    @Test
    void protectsReadOnlyPartOfPassedObject() {
        TaskActions review = startWithForm(
                task -> task.formProperty(
                                "amount",
                                field -> field.expression("${claim.amount}").readOnly())
                        .formProperty("claim", _ -> {}),
                "claim",
                Map.of("amount", 500L, "note", "old"));

        for (Object claim : Arrays.asList(Map.of("amount", 900L), Map.of(), "text", null)) {
            assertRefusal(Refusal.PROPERTY_NOT_WRITABLE, "amount", review.variable("claim", claim)::approve);
        }
        review.variable("claim", Map.of("amount", 500, "note", "new")).approve();

        assertVariables("claim", Map.of("amount", 500L, "note", "new"));
    }

    @Test
    void comparesJsonAndObjectsByValue() {
        JsonNode order = JsonMapper.shared().readTree("{\"lines\": [1, 2]}");
        TaskActions review = startWithForm(
                task -> task.formProperty("order", field -> field.readOnly())
                        .formProperty("receipt", field -> field.readOnly()),
                "order",
                order,
                "receipt",
                new Receipt(5));

        assertRefusal(
                Refusal.PROPERTY_NOT_WRITABLE, "order", review.variable("order", Map.of("lines", List.of(1)))::approve);
        assertRefusal(Refusal.PROPERTY_NOT_WRITABLE, "receipt", review.variable("receipt", new Receipt(6))::approve);
        review.variable("order", Map.of("lines", List.of(1L, 2.0)))
                .variable("receipt", new Receipt(5))
                .approve();

        assertThat(runtime.getVariable(instanceId, "order")).isEqualTo(order);
    }

    @Test
    void changesComputedPropertyOnlyThroughWritableProperty() {
        TaskActions review = startWithForm(
                task -> task.formProperty(
                                "total",
                                field -> field.expression("${price * count}").readOnly())
                        .formProperty("count", field -> field.type("long"))
                        .formProperty(
                                "shownTax",
                                field -> field.expression("${execution.getVariable('tax')}")
                                        .readOnly()),
                "price",
                10L,
                "count",
                2L,
                "tax",
                1L);

        assertRefusal(Refusal.PROPERTY_NOT_WRITABLE, "total", review.variable("price", 11L)::approve);
        assertRefusal(Refusal.PROPERTY_NOT_WRITABLE, "shownTax", review.variable("tax", 0L)::approve);
        review.variables(Map.of("price", 10, "count", 3L, "tax", 1)).approve();

        assertVariables("price", 10L, "count", 3L, "tax", 1L);
    }

    @Test
    void requiresValueOnlyForApproval() {
        TaskActions review = startWithForm(task ->
                task.formProperty("note", field -> field.type("textarea").required()));

        assertThat(review.allowedActions()).contains(Action.APPROVE, Action.DECIDE, Action.REJECT);
        assertRefusal(Refusal.PROPERTY_REQUIRED, "note", review::approve);
        assertRefusal(Refusal.PROPERTY_REQUIRED, "note", () -> review.decide("accepted"));
        assertRefusal(Refusal.PROPERTY_REQUIRED, "note", review.variable("note", " ")::approve);
        review.reject();

        assertEnded(instanceId);
    }

    @Test
    void takesRequiredValueFromActionOrVariableOrDefault() {
        TaskActions review = startWithForm(
                task -> task.formProperty("passed", field -> field.required())
                        .formProperty("outcome", field -> field.required())
                        .formProperty("stored", field -> field.required().defaultValue("default"))
                        .formProperty(
                                "days", field -> field.type("long").required().defaultValue("1"))
                        .formProperty(
                                "kind",
                                field -> field.expression("${claim.kind}")
                                        .required()
                                        .defaultValue("travel"))
                        .formProperty("last", field -> field.required()),
                "stored",
                "old",
                "claim",
                Map.of("amount", 5));
        TaskActions filled = review.variable("passed", "new");

        assertRefusal(Refusal.PROPERTY_REQUIRED, "last", filled::approve);
        assertRefusal(Refusal.PROPERTY_REQUIRED, "stored", filled.variable("stored", null)::approve);
        filled.variable("last", false).approve();

        assertVariables(
                "passed",
                "new",
                "stored",
                "old",
                "days",
                1L,
                "claim",
                Map.of("amount", 5, "kind", "travel"),
                "last",
                false);
    }

    @Test
    void changesInitiatorOnlyThroughDeclaredField() {
        deploy(BpmnBuilder.process("p")
                .startEvent("start", start -> start.initiator("applicant"))
                .userTask("decide", task -> task.assignee("${applicant}"))
                .userTask("submit", task -> task.assignee("${applicant}"))
                .userTask("correct", task -> task.assignee("lead").formProperty("applicant", _ -> {}))
                .userTask("next"));
        instanceId = approvals.as("ann").start("p", null, Map.of()).getId();

        approvals
                .as("ann")
                .onTask(task("decide").getId())
                .variable("applicant", "boss")
                .approve();
        forms.submitTaskFormData(task("submit").getId(), Map.of("applicant", "boss"));
        assertVariables("applicant", "ann");

        approvals
                .as("lead")
                .onTask(task("correct").getId())
                .variable("applicant", "bob")
                .approve();
        assertVariables("applicant", "bob");
    }

    @Test
    void appliesStartFormAndInitiatorToResubmission() {
        deploy(BpmnBuilder.process("p")
                .startEvent(
                        "start",
                        start -> start.initiator("applicant")
                                .formProperty("reason", field -> field.required())
                                .formProperty("grade", field -> field.readOnly()))
                .userTask("review", task -> task.assignee("${applicant}-lead")));
        Map<String, Object> input = Map.of("applicant", "boss", "reason", "trip", "grade", 3);
        assertThat(approvals
                        .as("ann")
                        .predictRoute("p", input)
                        .steps()
                        .getFirst()
                        .userIds())
                .containsExactly("ann-lead");
        instanceId = approvals.as("ann").start("p", null, input).getId();
        approvals.as("ann-lead").onTask(task("review").getId()).returnToStarter();
        String taskId = task("start#resubmit").getId();
        TaskActions resubmission = approvals.as("ann").onTask(taskId);

        assertThat(forms.getTaskFormData(taskId).getFormProperties())
                .extracting(FormProperty::getValue)
                .containsExactly("trip", "3");
        assertRefusal(Refusal.PROPERTY_REQUIRED, "reason", resubmission.variable("reason", "")::approve);
        assertRefusal(Refusal.PROPERTY_NOT_WRITABLE, "grade", resubmission.variable("grade", 9)::approve);
        forms.saveFormData(taskId, Map.of("reason", "fair", "applicant", "boss"));
        resubmission.variable("applicant", "boss").approve();

        assertVariables("applicant", "ann", "reason", "fair", "grade", 3);
        assertThat(task("review").getAssignee()).isEqualTo("ann-lead");
    }

    @Test
    void offersNoActionOnSubtaskOrStandaloneTask() {
        startWithForm(_ -> {});
        for (String parentId : Arrays.asList(task("review").getId(), null)) {
            Task task = tasks.newTask();
            task.setAssignee("sue");
            task.setParentTaskId(parentId);
            tasks.saveTask(task);
            TaskActions actions = approvals.as("sue").onTask(task.getId());

            assertThat(actions.allowedActions()).isEmpty();
            assertThat(actions.returnTargets()).isEmpty();
            tasks.deleteTask(task.getId());
            assertThat(actions.allowedActions()).isEmpty();
        }
    }
}
