package io.millrace.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.routing.Policy;
import io.millrace.engine.internal.routing.UserTaskBehavior;
import io.millrace.engine.internal.task.TaskTemplate;
import io.millrace.engine.internal.tree.Node;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A start event's task to resubmit, with the event's form and flows. Few are ever needed, so it is compiled at first use. */
final class Resubmission implements Supplier<Node> {
    private final Source source;
    private final Node start;
    private final @Nullable CompiledExpression formKey;
    private @Nullable Node compiled;

    Resubmission(Source source, Node start) {
        this.source = source;
        this.start = start;
        this.formKey = source.label(((StartEvent) start.element).getFormKey(), start.element);
    }

    @Override
    public synchronized Node get() {
        if (compiled == null) {
            compiled = compile();
        }
        return compiled;
    }

    private Node compile() {
        UserTask task = (UserTask) requireNonNull(BpmnBuilder.process("resubmission")
                .userTask("resubmit", options -> options.name("Resubmit"))
                .build()
                .getFlowElement("resubmit"));
        Node node = new Node(start.id + Node.RESUBMIT, task, null, "the task to resubmit at " + start);
        node.outgoing.addAll(start.outgoing);
        TaskTemplate template = new TaskTemplate(
                source.label(task.getName(), start.element), null, null, null, null, null, null, formKey, List.of());
        node.behavior = new UserTaskBehavior(
                template,
                new ListenerCompiler(source).ofTask(task),
                null,
                Policy.onlyRejecting(OnReject.END),
                source.tools().jobs());
        return node;
    }
}
