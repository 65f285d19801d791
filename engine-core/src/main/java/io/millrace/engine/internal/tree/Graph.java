package io.millrace.engine.internal.tree;

import io.millrace.bpmn.model.Process;
import io.millrace.engine.internal.command.Audience;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a process, at any depth.
 *
 * @param top what stands directly in the process
 * @param audience the event listeners of its model
 * @param watchesVariables whether a change to a variable can fire one of its events
 */
public record Graph(
        Process element,
        Container top,
        Map<String, Node> nodes,
        Listeners listeners,
        Audience audience,
        boolean watchesVariables) {
    /** Unlike {@link #nodes}, this knows the tasks to resubmit too. */
    public @Nullable Node find(@Nullable String nodeId) {
        Node node = nodes.get(nodeId);
        if (node != null || nodeId == null || !nodeId.endsWith(Node.RESUBMIT)) {
            return node;
        }
        Node start = nodes.get(nodeId.substring(0, nodeId.length() - Node.RESUBMIT.length()));
        return start == null || start.resubmit == null ? null : start.resubmit.get();
    }
}
