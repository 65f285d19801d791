package io.millrace.suite.event;

import io.millrace.suite.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Errors and escalations that are declared without a code. */
class MissingCodeTest extends Scenario {
    private static String formatDefinition(String kind, String reference) {
        return "<%sEventDefinition %s/>".formatted(kind, reference.isEmpty() ? "" : kind + "Ref='" + reference + "'");
    }

    private static String formatDeclarations(String kind) {
        return "<%1$s id='a'/><%1$s id='b' %1$sCode=''/><%1$s id='c' %1$sCode='C'/>".formatted(kind);
    }

    private static String formatThrower(String kind, String reference) {
        return "<startEvent id='in'/><endEvent id='out'>" + formatDefinition(kind, reference) + "</endEvent>"
                + path("in", "out");
    }

    @ParameterizedTest
    @CsvSource({
        "error, a, taska",
        "error, b, taskb",
        "error, c, task",
        "escalation, a, taska",
        "escalation, b, taskb",
        "escalation, c, task"
    })
    void matchesBoundaryEventByReferenceAcrossCall(String kind, String thrownId, String expectedTask) {
        repository
                .createDeployment()
                .addString(
                        "child.bpmn",
                        xml(formatThrower(kind, thrownId), formatDeclarations(kind))
                                .replace("id=\"p\"", "id='child'"))
                .deploy();
        StringBuilder process = new StringBuilder(
                "<startEvent id='s'/><callActivity id='call' calledElement='child'/>" + path("s", "call"));
        for (String reference : List.of("", "a", "b")) {
            process.append(
                            "<boundaryEvent id='on%1$s' attachedToRef='call'>%2$s</boundaryEvent><userTask id='task%1$s'/>"
                                    .formatted(reference, formatDefinition(kind, reference)))
                    .append(path("on" + reference, "task" + reference));
        }
        deployXml(process.toString(), formatDeclarations(kind));
        start("p");
        assertOpen(expectedTask);
    }

    @ParameterizedTest
    @CsvSource({"error, a", "error, b", "escalation, a", "escalation, b"})
    void matchesEventSubProcessByReference(String kind, String thrownId) {
        StringBuilder process = new StringBuilder("<startEvent id='s'/><subProcess id='sub'>"
                + formatThrower(kind, thrownId) + "</subProcess>" + path("s", "sub"));
        for (String reference : List.of("a", "b")) {
            process.append(
                    "<subProcess id='handler%1$s' triggeredByEvent='true'><startEvent id='on%1$s'>%2$s</startEvent><userTask id='task%1$s'/>%3$s</subProcess>"
                            .formatted(
                                    reference,
                                    formatDefinition(kind, reference),
                                    path("on" + reference, "task" + reference)));
        }
        deployXml(process.toString(), formatDeclarations(kind));
        start("p");
        assertOpen("task" + thrownId);
    }

    @Test
    void matchesBpmnErrorOnlyByIdOfError() {
        deployXml(
                "<startEvent id='s'/><serviceTask id='work' activiti:expression='${log.raise(code)}'/><boundaryEvent id='on' attachedToRef='work'>"
                        + formatDefinition("error", "a") + "</boundaryEvent><userTask id='handle'/>" + path("s", "work")
                        + path("on", "handle"),
                formatDeclarations("error"));
        assertFails(() -> start("p", "code", "other"), "Nothing catches the error 'other'");
        start("p", "code", "a");
        assertOpen("handle");
    }
}
