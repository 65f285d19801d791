package io.millrace.engine.internal.compile;

import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.Process;
import io.millrace.bpmn.model.UserTask;
import io.millrace.bpmn.validation.Findings;
import io.millrace.engine.internal.routing.Policy;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks where the attributes of the Millrace namespace occur, and reads those that are not a user task's policy. */
record ExtensionAttributes(Source source) {
    private static final String REPEATABLE = "repeatable";
    private static final String APPROVAL_RESULT = "approvalResult";

    void checkNames(BaseElement element) {
        List<String> allowedNames = new ArrayList<>(element instanceof UserTask ? PolicyCompiler.NAMES : List.of());
        if (element instanceof FlowNode || element instanceof Process) {
            allowedNames.add(REPEATABLE);
        }
        if (element instanceof EndEvent) {
            allowedNames.add(APPROVAL_RESULT);
        }
        element.getAttributes().values().stream()
                .flatMap(List::stream)
                .filter(attribute -> Policy.NAMESPACE.equals(attribute.getNamespace()))
                .forEach(attribute -> checkName(element, attribute.getName(), attribute.getValue(), allowedNames));
        checkValue(element, REPEATABLE, List.of("true", "false"));
        checkValue(element, APPROVAL_RESULT, List.of(Outcomes.APPROVED, Outcomes.REJECTED));
    }

    /** Returns {@code inherited} if the element declares nothing. */
    static @Nullable Boolean readRepeatable(BaseElement element, @Nullable Boolean inherited) {
        String value = PolicyCompiler.text(element, REPEATABLE);
        return value == null ? inherited : Boolean.valueOf(value);
    }

    static @Nullable String readApprovalResult(BaseElement element) {
        return element instanceof EndEvent ? PolicyCompiler.text(element, APPROVAL_RESULT) : null;
    }

    private void checkName(BaseElement element, String name, String value, List<String> allowedNames) {
        Findings findings = source.findings();
        if (allowedNames.contains(name)) {
            if (name.equals("approvers") && value.isBlank()) {
                findings.error(element, "millrace:approvers names nobody", "Name someone, or remove it");
            }
        } else if (PolicyCompiler.NAMES.contains(name)) {
            findings.error(element, "millrace:" + name + " is an attribute of user tasks only", "Move it or remove it");
        } else {
            findings.error(
                    element,
                    "There is no attribute millrace:" + name + " on this element",
                    allowedNames.isEmpty() ? "Remove it" : "Use one of " + String.join(", ", allowedNames));
        }
    }

    private void checkValue(BaseElement element, String name, List<String> allowedValues) {
        String value = PolicyCompiler.text(element, name);
        if (value != null && !allowedValues.contains(value)) {
            source.findings()
                    .error(
                            element,
                            "millrace:" + name + " cannot be '" + value + "'",
                            "Use one of " + String.join(", ", allowedValues));
        }
    }
}
