package io.millrace.engine.internal.compile;

import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_CLASS;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_DELEGATEEXPRESSION;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_EXPRESSION;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_WEBSERVICE;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.ExtensionAttribute;
import io.millrace.bpmn.model.FieldExtension;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.MessageEventDefinition;
import io.millrace.bpmn.model.ScriptTask;
import io.millrace.bpmn.model.TaskWithFieldExtensions;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.JavaDelegate;
import io.millrace.engine.delegate.TaskHandler;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.activity.WorkBehavior;
import io.millrace.engine.internal.delegation.DelegateSource;
import io.millrace.engine.internal.delegation.Delegates;
import io.millrace.engine.internal.delegation.Script;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.ExecutionView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles the nodes that run the application's code. */
record WorkCompiler(Source source) {
    Behavior call(TaskWithFieldExtensions task) {
        return new WorkBehavior(work(task), source.condition(task.getSkipExpression(), task), task.getMapExceptions());
    }

    Behavior script(ScriptTask task) {
        Script script =
                script(task.getScriptFormat(), requireNonNullElse(task.getScript(), ""), task, source.describe(task));
        return new WorkBehavior(
                view -> store(view, task.getResultVariable(), script.run(view, task.isAutoStoreVariables())),
                source.condition(task.getSkipExpression(), task),
                task.getMapExceptions());
    }

    /** The engine sends no message itself. The definition of a message throw event may name the code that does. */
    Consumer<ExecutionView> sender(MessageEventDefinition message, FlowNode event) {
        for (String type : List.of(
                IMPLEMENTATION_TYPE_CLASS, IMPLEMENTATION_TYPE_DELEGATEEXPRESSION, IMPLEMENTATION_TYPE_EXPRESSION)) {
            for (ExtensionAttribute attribute : message.getAttributes().getOrDefault(type, List.of())) {
                return code(type, attribute.getValue(), List.of(), null, event);
            }
        }
        return view -> {};
    }

    Script script(@Nullable String language, String text, BaseElement at, String where) {
        if (!source.tools().scripts().supports(language)) {
            source.findings()
                    .warning(
                            at,
                            "There is no script engine for '" + language + "', so the script will fail",
                            "Put a JSR-223 engine for it on the class path");
        }
        return source.tools().scripts().compile(language, text, where);
    }

    /** The type is {@code class} or {@code delegateExpression}. */
    DelegateSource delegate(
            String type, String implementation, List<FieldExtension> fields, BaseElement at, String where) {
        fields.forEach(field -> source.optional(field.getExpression(), field));
        Delegates delegates = source.tools().delegates();
        return type.equals(IMPLEMENTATION_TYPE_CLASS)
                ? delegates.ofClass(implementation, fields, where)
                : delegates.ofExpression(source.expression(implementation, at, where), fields, where);
    }

    static <T> T as(Class<T> type, Object delegate, String where) {
        if (!type.isInstance(delegate)) {
            throw new MillraceIllegalArgumentException(delegate.getClass().getName() + ", which " + where
                    + " calls, does not implement " + type.getName());
        }
        return type.cast(delegate);
    }

    static void store(VariableScope scope, @Nullable String resultVariable, @Nullable Object result) {
        if (resultVariable != null) {
            scope.setVariable(resultVariable, result);
        }
    }

    private Consumer<ExecutionView> work(TaskWithFieldExtensions task) {
        String type = task.getImplementationType();
        if (type == null || task.getImplementation() == null) {
            return task.getType() != null
                    ? handled(task, task.getType())
                    : source.failing(task, "It has no implementation");
        }
        if (type.equals(IMPLEMENTATION_TYPE_WEBSERVICE)) {
            return handled(task, type);
        }
        return code(type, task.getImplementation(), task.getFieldExtensions(), task.getResultVariableName(), task);
    }

    private Consumer<ExecutionView> code(
            String type,
            String implementation,
            List<FieldExtension> fields,
            @Nullable String resultVariable,
            FlowNode at) {
        if (type.equals(IMPLEMENTATION_TYPE_EXPRESSION)) {
            CompiledExpression expression = source.expression(implementation, at);
            return view -> store(view, resultVariable, expression.getValue(view));
        }
        String where = source.describe(at);
        DelegateSource delegate = delegate(type, implementation, fields, at, where);
        return view -> delegate.use(
                view, object -> as(JavaDelegate.class, object, where).execute(view));
    }

    private Consumer<ExecutionView> handled(TaskWithFieldExtensions task, String type) {
        TaskHandler handler = source.tools().taskHandlers().get(type);
        if (handler == null) {
            return source.refused(
                    task,
                    "No handler is registered for tasks of the type '" + type + "'",
                    "Register one with ProcessEngineConfiguration.addTaskHandler, or use activiti:class");
        }
        Map<String, Function<VariableScope, @Nullable Object>> fields = new LinkedHashMap<>();
        for (FieldExtension field : task.getFieldExtensions()) {
            CompiledExpression expression = source.optional(field.getExpression(), field);
            fields.put(
                    String.valueOf(field.getFieldName()),
                    scope -> expression == null ? field.getStringValue() : expression.getValue(scope));
        }
        DelegateSource shared = source.tools().delegates().ofObject(handler, source.describe(task));
        return view -> {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            fields.forEach((name, value) -> values.put(name, value.apply(view)));
            shared.use(view, _ -> handler.execute(view, values));
        };
    }
}
