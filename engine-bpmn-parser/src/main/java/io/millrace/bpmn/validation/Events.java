package io.millrace.bpmn.validation;

import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.FlowElementsContainer;
import io.millrace.bpmn.model.Process;
import io.millrace.bpmn.model.SubProcess;
import io.millrace.bpmn.model.ThrowEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Questions that several rules ask about events. */
final class Events {
    private Events() {}

    static boolean has(Event event, Class<? extends EventDefinition> kind) {
        return event.getEventDefinitions().stream().anyMatch(kind::isInstance);
    }

    static <T extends EventDefinition> List<T> definitions(Event event, Class<T> kind) {
        return only(kind, event.getEventDefinitions());
    }

    static boolean throwing(Event event) {
        return event instanceof ThrowEvent || event instanceof EndEvent;
    }

    /** The kind of trigger in a word, such as "timer". */
    static String kind(EventDefinition definition) {
        return definition.getElementName().replace("EventDefinition", "");
    }

    static <T> List<T> only(Class<T> type, Collection<?> elements) {
        return elements.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The process and all its sub-processes. */
    static List<FlowElementsContainer> scopes(Process process) {
        List<FlowElementsContainer> scopes = new ArrayList<>(List.of(process));
        scopes.addAll(process.findFlowElementsOfType(SubProcess.class));
        return scopes;
    }
}
