package io.millrace.engine.internal.tree;

import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.engine.MillraceException;
import io.millrace.persistence.row.DefinitionRow;
import org.jspecify.annotations.Nullable;

/** One version of a process, compiled. It is shared between threads, and holds nothing that can change in its row. */
public final class Definition {
    private final String id;
    private final String key;

    private final String deploymentId;
    private final BpmnModel model;
    private final Graph graph;

    public Definition(DefinitionRow row, BpmnModel model, Graph graph) {
        this.id = row.id;
        this.key = row.key;

        this.deploymentId = row.deploymentId;
        this.model = model;
        this.graph = graph;
    }

    public String id() {
        return id;
    }

    public String key() {
        return key;
    }

    public String deploymentId() {
        return deploymentId;
    }

    public BpmnModel model() {
        return model;
    }

    public Graph graph() {
        return graph;
    }

    public Node node(@Nullable String nodeId) {
        Node node = graph.find(nodeId);
        if (node == null) {
            throw new MillraceException("The process definition '" + id + "' has no node '" + nodeId + "'");
        }
        return node;
    }

    /** Returns the variable in which the initial start event stores the authenticated user, if it names one. */
    public @Nullable String getInitiatorVariable() {
        Node initial = graph().top().initial;
        return initial != null && initial.element instanceof StartEvent start ? start.getInitiator() : null;
    }
}
