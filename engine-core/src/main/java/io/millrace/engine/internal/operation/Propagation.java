package io.millrace.engine.internal.operation;

import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.ErrorEventDefinition;
import io.millrace.bpmn.model.EscalationEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.ThrowEvent;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The effect that a throw event will have on the scopes around it.
 *
 * @param outermostInstance the outermost instance that it changes
 * @param interruptionReason the delete reason of the tokens that it interrupts; null if it interrupts none
 */
public record Propagation(
        Instance outermostInstance, @Nullable String interruptionReason) {

    /** A behavior that ends scopes itself, without a catching event. */
    public interface Source extends Behavior {
        Propagation predictPropagation(Token token);
    }

    /** One for each terminate definition, caught error and caught escalation of the node that {@code token} is before. */
    static List<Propagation> predictAll(Token token) {
        if (!(token.node().element instanceof Event event)
                || !(event instanceof EndEvent || event instanceof ThrowEvent)) {
            return List.of();
        }
        List<Propagation> propagations = new ArrayList<>();
        for (EventDefinition definition : event.getEventDefinitions()) {
            Catcher catcher = switch (definition) {
                case ErrorEventDefinition error -> Catcher.find(token, Catch.Kind.ERROR, error.resolveCode());
                case EscalationEventDefinition escalation ->
                    Catcher.find(token, Catch.Kind.ESCALATION, escalation.resolveCode());
                default -> null;
            };
            if (catcher != null) {
                propagations.add(new Propagation(catcher.execution().instance(), catcher.getInterruptionReason()));
            }
        }
        if (token.node().behavior instanceof Source source) {
            propagations.add(source.predictPropagation(token));
        }
        return List.copyOf(propagations);
    }
}
