package io.millrace.bpmn.validation;

import io.millrace.bpmn.internal.XmlElement;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.ConditionalEventDefinition;
import io.millrace.bpmn.model.ErrorEventDefinition;
import io.millrace.bpmn.model.EscalationEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.MessageEventDefinition;
import io.millrace.bpmn.model.Process;
import io.millrace.bpmn.model.ReceiveTask;
import io.millrace.bpmn.model.SignalEventDefinition;
import io.millrace.bpmn.model.TimerEventDefinition;
import io.millrace.bpmn.model.internal.ModelAccess;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Event definitions that are empty, or refer to nothing. */
final class TriggerRules {
    private final BpmnModel model;
    private final Report report;
    private final Map<String, XmlElement> declared = new HashMap<>();

    TriggerRules(BpmnModel model, Report report) {
        this.model = model;
        this.report = report;
        for (XmlElement root : ModelAccess.xmlOf(model).children()) {
            String id = root.attribute("id");
            if (id != null) {
                declared.putIfAbsent(id, root);
            }
        }
    }

    void check(Process process) {
        for (Event event : process.findFlowElementsOfType(Event.class)) {
            checkDefinitionRefs(event);
            event.getEventDefinitions().forEach(definition -> check(event, definition));
        }
        for (ReceiveTask task : process.findFlowElementsOfType(ReceiveTask.class)) {
            if (task.getMessageRef() != null && task.getMessageName() == null) {
                report.warning(
                        task,
                        "The messageRef '" + task.getMessageRef()
                                + "' names no message with a name, so only a trigger moves the task on",
                        "Declare the message with a name, or remove the attribute");
            }
        }
    }

    private void checkDefinitionRefs(Event event) {
        long written = ModelAccess.xmlOf(event).children().stream()
                .filter(child -> child.is("eventDefinitionRef")
                        || (child.name().isBpmn()
                                && Vocabulary.isEventDefinition(child.name().local())))
                .count();
        if (written > event.getEventDefinitions().size()) {
            report.error(
                    event,
                    "An eventDefinitionRef names no event definition: "
                            + String.join(", ", ModelAccess.xmlOf(event).childTexts("eventDefinitionRef")),
                    "Declare the definition under <definitions>, or write it inside the event");
        }
    }

    private void check(Event event, EventDefinition definition) {
        if (definition instanceof TimerEventDefinition timer) {
            checkTimer(event, timer);
        } else if (definition instanceof MessageEventDefinition message) {
            checkMessage(event, message);
        } else if (definition instanceof SignalEventDefinition signal) {
            if (signal.getSignalExpression() == null && !model.containsSignalId(signal.getSignalRef())) {
                reportMissing(event, "signal", signal.getSignalRef());
            }
        } else if (definition instanceof ErrorEventDefinition error) {
            checkCode(event, "error", error.getErrorRef(), error.getErrorCode());
        } else if (definition instanceof EscalationEventDefinition escalation) {
            checkCode(event, "escalation", escalation.getEscalationRef(), escalation.getEscalationCode());
        } else if (definition instanceof ConditionalEventDefinition conditional
                && conditional.getConditionExpression() == null) {
            report.error(event, "The conditional event has no condition", "Write an expression in <condition>");
        }
    }

    private void checkTimer(Event event, TimerEventDefinition timer) {
        long given = Stream.of(timer.getTimeDate(), timer.getTimeDuration(), timer.getTimeCycle())
                .filter(Objects::nonNull)
                .count();
        if (given != 1) {
            report.error(
                    event,
                    given == 0 ? "The timer is empty" : "The timer is set in more than one way",
                    "Give it one of timeDate, timeDuration and timeCycle");
        }
    }

    private void checkMessage(Event event, MessageEventDefinition message) {
        String ref = message.getMessageRef();
        // Nothing waits for the name of a thrown message, and designers leave it out.
        if (message.getMessageName() != null
                || message.getMessageExpression() != null
                || (ref == null && Events.throwing(event))) {
            return;
        }
        if (!model.containsMessageId(ref)) {
            reportMissing(event, "message", ref);
        } else if (!Events.throwing(event)) {
            report.error(event, "The message '" + ref + "' has no name", "Give it the name by which it is sent");
        }
    }

    private void checkCode(Event event, String kind, @Nullable String ref, @Nullable String code) {
        if (code != null || (ref == null && !Events.throwing(event))) {
            return;
        }
        XmlElement declaration = declared.get(ref);
        if (declaration == null || !declaration.is(kind)) {
            reportMissing(event, kind, ref);
        }
    }

    private void reportMissing(Event event, String kind, @Nullable String ref) {
        report.error(
                event,
                ref == null ? "The event has no " + kind + "Ref" : "The %sRef '%s' names no %1$s".formatted(kind, ref),
                "Declare the <%s> under <definitions>, and set %1$sRef to its id".formatted(kind));
    }
}
