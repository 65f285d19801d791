package io.millrace.engine.internal.forecast;

import io.millrace.bpmn.model.CancelEventDefinition;
import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.ErrorEventDefinition;
import io.millrace.bpmn.model.EscalationEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.ThrowEvent;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An error or an escalation that a walk has come to, and that leaves its scope. */
record Thrown(Catch.Kind kind, @Nullable String code, boolean certain) {
    static List<Thrown> by(Node node) {
        List<Thrown> thrown = new ArrayList<>();
        if (node.element instanceof Event event && (event instanceof EndEvent || event instanceof ThrowEvent)) {
            for (EventDefinition definition : event.getEventDefinitions()) {
                if (definition instanceof ErrorEventDefinition error) {
                    thrown.add(new Thrown(Catch.Kind.ERROR, error.resolveCode(), true));
                } else if (definition instanceof EscalationEventDefinition escalation) {
                    thrown.add(new Thrown(Catch.Kind.ESCALATION, escalation.resolveCode(), true));
                } else if (definition instanceof CancelEventDefinition) {
                    thrown.add(new Thrown(Catch.Kind.CANCEL, null, true));
                }
            }
        }
        return thrown;
    }

    /** An event for this very code goes before one for any. */
    Optional<Node> catcherOn(Node activity) {
        return Stream.of(code, null)
                .flatMap(wanted -> activity.boundaryEvents.stream()
                        .filter(event -> event.catches.stream()
                                .anyMatch(each -> each.kind() == kind && Objects.equals(each.code(), wanted))))
                .findFirst();
    }

    Thrown doubted() {
        return new Thrown(kind, code, false);
    }
}
