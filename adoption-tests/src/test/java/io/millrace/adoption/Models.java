package io.millrace.adoption;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the XML of small models. */
final class Models {
    /** The parallel tasks a and b, with a repeating timer on b. */
    static final String TWO_STEPS = process(
            "steps",
            "<parallelGateway id='fork'/><parallelGateway id='join'/>",
            tasks("a", "b"),
            boundary("late", "b", false, timer("Cycle", "R3/PT1H")),
            path("start", "fork", "a", "join"),
            path("fork", "b", "join"));

    private Models() {}

    /** With a start event "start", and a signal and a message that are named like the key. */
    static String process(String key, String... elements) {
        return bare(key, "<startEvent id='start'/>" + String.join("", elements));
    }

    /** With a tag to a line, without which Activiti 7 skips some. */
    static String bare(String key, String elements) {
        return """
                <definitions xmlns='http://www.omg.org/spec/BPMN/20100524/MODEL' xmlns:a='http://activiti.org/bpmn'
                    targetNamespace='tests'>
                  <signal id='signal' name='%1$s'/>
                  <signal id='localSignal' name='%1$s-local' a:scope='processInstance'/>
                  <message id='message' name='%1$s'/>
                  <message id='otherMessage' name='%1$s-other'/>
                  <process id='%1$s'>%2$s</process>
                </definitions>""".formatted(key, elements.replace("><", ">\n<"));
    }

    /** Flows from each node to the next, with ids such as "a-b". */
    static String path(String... nodes) {
        return IntStream.range(1, nodes.length)
                .mapToObj(i -> "<sequenceFlow id='%1$s-%2$s' sourceRef='%1$s' targetRef='%2$s'/>"
                        .formatted(nodes[i - 1], nodes[i]))
                .collect(Collectors.joining());
    }

    static String when(String from, String condition, String to) {
        return "<sequenceFlow id='%1$s-%2$s' sourceRef='%1$s' targetRef='%2$s'><conditionExpression>${%3$s}</conditionExpression></sequenceFlow>"
                .formatted(from, to, condition);
    }

    static String tasks(String... ids) {
        return Arrays.stream(ids).map(id -> "<userTask id='" + id + "'/>").collect(Collectors.joining());
    }

    static String subProcess(String id, String... elements) {
        return "<subProcess id='" + id + "'>" + String.join("", elements) + "</subProcess>";
    }

    /** Over the variable "people", with each in "person". */
    static String forEachPerson(boolean sequential) {
        return "<multiInstanceLoopCharacteristics isSequential='" + sequential
                + "' a:collection='people' a:elementVariable='person'></multiInstanceLoopCharacteristics>";
    }

    static String boundary(String id, String host, boolean interrupting, String definition) {
        return "<boundaryEvent id='%s' attachedToRef='%s' cancelActivity='%s'>%s</boundaryEvent>"
                .formatted(id, host, interrupting, definition);
    }

    static String catching(String id, String definition) {
        return "<intermediateCatchEvent id='" + id + "'>" + definition + "</intermediateCatchEvent>";
    }

    static String timer(String kind, String value) {
        return "<timerEventDefinition><time%1$s>%2$s</time%1$s></timerEventDefinition>".formatted(kind, value);
    }

    static String message(String id) {
        return "<messageEventDefinition messageRef='" + id + "'/>";
    }

    static String signal(String id) {
        return "<signalEventDefinition signalRef='" + id + "'/>";
    }

    /** A task, and a task "undo-…" that compensates it. Its {@link #undoing} must come last in its container. */
    static String undoable(String id) {
        return tasks(id) + boundary(id + "Boundary", id, true, "<compensateEventDefinition/>") + "<userTask id='undo-"
                + id + "' isForCompensation='true'/>";
    }

    static String undoing(String id) {
        return "<association id='%1$sLink' associationDirection='One' sourceRef='%1$sBoundary' targetRef='undo-%1$s'/>"
                .formatted(id);
    }
}
