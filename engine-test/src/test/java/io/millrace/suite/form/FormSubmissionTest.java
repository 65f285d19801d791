package io.millrace.suite.form;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.StartEventOptions;
import io.millrace.bpmn.builder.UserTaskOptions;
import io.millrace.engine.form.FormProperty;
import io.millrace.suite.Scenario;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class FormSubmissionTest extends Scenario {
    private String instanceId;

    private void startWithForm(Consumer<UserTaskOptions> form, Object... variables) {
        instanceId = start(begin().userTask("review", form).userTask("next"), variables);
    }

    private void submitForm(Map<String, String> properties) {
        forms.submitTaskFormData(task("review").getId(), properties);
    }

    private Map<String, Object> submitStartForm(Consumer<StartEventOptions> form, Map<String, String> properties) {
        String deploymentId = deploy(BpmnBuilder.process("p")
                .startEvent("start", form.andThen(start -> start.initiator("applicant")))
                .userTask("review"));
        String definitionId = repository
                .createProcessDefinitionQuery()
                .deploymentId(deploymentId)
                .singleResult()
                .getId();
        return runtime.getVariables(
                forms.submitStartFormData(definitionId, properties).getId());
    }

    @Test
    void throwsWhenRequiredTextIsNullOrBlankUnderAnyName() {
        startWithForm(task -> task.formProperty(
                "reason", field -> field.variable("note").required().defaultValue("none")));

        for (String text : Arrays.asList(null, "", " \t", "\u3000")) {
            assertFails(() -> submitForm(Collections.singletonMap("reason", text)), "'reason' is required");
            assertFails(() -> submitForm(Collections.singletonMap("note", text)), "'reason' is required");
        }
        submitForm(Map.of("reason", "late", "note", ""));

        assertThat(runtime.getVariables(instanceId)).isEqualTo(Map.of("note", "late"));
    }

    @Test
    void throwsWhenDefaultOfRequiredTextIsBlank() {
        startWithForm(
                task -> task.formProperty("note", field -> field.required().defaultValue("${' '}")));

        assertFails(() -> submitForm(Map.of()), "'note' is required", "default");
    }

    @Test
    void appliesDefaultOnlyWhereNoValueIsStored() {
        startWithForm(
                task -> task.formProperty(
                                "amount", field -> field.type("long").readOnly().defaultValue("0"))
                        .formProperty(
                                "days", field -> field.type("long").required().defaultValue("1"))
                        .formProperty("cleared", field -> field.defaultValue("x"))
                        .formProperty("absent", field -> field.defaultValue("x"))
                        .formProperty(
                                "city",
                                field -> field.expression("${address.city}").defaultValue("Bonn"))
                        .formProperty(
                                "zip",
                                field -> field.expression("${address.zip}").defaultValue("53111")),
                "amount",
                5000,
                "days",
                30,
                "cleared",
                null,
                "address",
                new HashMap<>(Map.of("city", "Ulm")));
        assertThat(forms.getTaskFormData(task("review").getId()).getFormProperties())
                .extracting(FormProperty::getValue)
                .containsExactly("5000", "30", null, "x", "Ulm", "53111");

        submitForm(Map.of());

        assertThat(runtime.getVariables(instanceId))
                .isEqualTo(variables(
                        "amount",
                        5000,
                        "days",
                        30,
                        "cleared",
                        null,
                        "absent",
                        "x",
                        "address",
                        Map.of("city", "Ulm", "zip", "53111")));
    }

    @Test
    void throwsWhenReadOnlyPropertyIsChangedUnderAnotherName() {
        startWithForm(
                task -> task.formProperty(
                                "shown",
                                field -> field.expression("${claim['amount']}").readOnly())
                        .formProperty("edited", field -> field.type("long").expression("${claim.amount}"))
                        .formProperty("limit", field -> field.variable("cap").readOnly())
                        .formProperty("cap", field -> field.type("long")),
                "claim",
                new HashMap<>(Map.of("amount", 500)),
                "cap",
                7);

        assertFails(() -> submitForm(Map.of("claim", "text")), "'shown' is not writable");
        assertFails(() -> submitForm(Map.of("edited", "900")), "'shown' is not writable");
        assertFails(() -> submitForm(Map.of("cap", "8")), "'limit' is not writable");
        submitForm(Map.of("edited", "500", "cap", "7"));

        assertThat(runtime.getVariables(instanceId)).isEqualTo(Map.of("claim", Map.of("amount", 500), "cap", 7));
    }

    @Test
    void setsInitiatorToAuthenticatedUserWhateverFormSends() {
        identity.setAuthenticatedUserId("ann");
        List<Consumer<StartEventOptions>> startForms = List.of(
                _ -> {},
                start -> start.formProperty("applicant", field -> field.required()),
                start -> start.formProperty(
                        "applicant", field -> field.readOnly().defaultValue("boss")),
                start -> start.formProperty("applicant", field -> field.expression("${applicant}")));

        for (Consumer<StartEventOptions> form : startForms) {
            assertThat(submitStartForm(form, Map.of("applicant", "boss"))).isEqualTo(Map.of("applicant", "ann"));
        }
        assertThat(submitStartForm(
                        start -> start.formProperty("user", field -> field.variable("applicant")),
                        Map.of("user", "boss")))
                .isEqualTo(Map.of("applicant", "ann"));
    }

    @Test
    void parsesDateIndependentlyOfDefaultLocale() {
        startWithForm(task -> task.formProperty("day", field -> field.date("yyyy-MM-dd")));
        Locale defaultLocale = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(Locale.Category.FORMAT, Locale.of("th", "TH")); // Has the Buddhist calendar.
        try {
            submitForm(Map.of("day", "2030-03-01"));
        } finally {
            Locale.setDefault(Locale.Category.FORMAT, defaultLocale);
        }

        assertThat(runtime.getVariable(instanceId, "day")).isEqualTo(Date.from(Instant.parse("2030-03-01T00:00:00Z")));
    }
}
