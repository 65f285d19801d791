package io.millrace.engine.internal.tree;

import io.millrace.bpmn.model.SequenceFlow;
import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.VariableScope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A sequence flow, compiled.
 *
 * @param id the model's, or one made from its ends if it has none
 * @param element null for the jump between two link events
 */
public record Flow(
        String id,
        @Nullable SequenceFlow element,
        Node source,
        Node target,
        Predicate<VariableScope> condition,
        boolean isDefault,
        Listeners listeners) {

    /** The flows whose conditions hold, up to the limit, or else the default flow. */
    public static List<Flow> select(Token token, int limit) {
        List<Flow> outgoing = token.node().outgoing;
        List<Flow> selected = new ArrayList<>(1);
        for (Flow flow : outgoing) {
            if (selected.size() < limit && !flow.isDefault && flow.condition.test(token.view())) {
                selected.add(flow);
            }
        }
        if (!selected.isEmpty() || outgoing.isEmpty()) {
            return selected;
        }
        selected.add(outgoing.stream()
                .filter(Flow::isDefault)
                .findFirst()
                .orElseThrow(() -> new MillraceException("No outgoing sequence flow of " + token.node()
                        + " can be taken: every condition is false. Add a default flow, or correct the variables")));
        return selected;
    }

    @Override
    public String toString() {
        return "flow '" + id + "'";
    }
}
