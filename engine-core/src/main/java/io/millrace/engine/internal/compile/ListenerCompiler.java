package io.millrace.engine.internal.compile;

import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_CLASS;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_EXPRESSION;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_SCRIPT;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.MillraceListener;
import io.millrace.bpmn.model.SequenceFlow;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.delegate.CustomPropertiesResolver;
import io.millrace.engine.delegate.ExecutionListener;
import io.millrace.engine.delegate.JavaDelegate;
import io.millrace.engine.delegate.TaskListener;
import io.millrace.engine.delegate.TransactionDependentExecutionListener;
import io.millrace.engine.delegate.TransactionDependentTaskListener;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.ListenerPolicy;
import io.millrace.engine.internal.delegation.DelegateSource;
import io.millrace.engine.internal.delegation.Script;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.task.TaskListeners;
import io.millrace.engine.internal.task.TaskView;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.tree.Listeners;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles execution listeners and task listeners. */
record ListenerCompiler(Source source) {
    /** Modelling tools write a script listener as a class of the engine, with the script in its fields. */
    private static final Pattern SCRIPT_CLASS = Pattern.compile(
            "(org\\.activiti|org\\.flowable|io\\.millrace)\\.engine\\.impl\\.bpmn\\.listener\\.Script(Execution|Task)Listener");

    /** How an object is called with a scope. */
    private interface Call<S> {
        void on(Object delegate, S scope) throws Exception;
    }

    Listeners ofExecution(List<MillraceListener> models, BaseElement owner) {
        List<Listeners.Entry> entries = new ArrayList<>();
        for (MillraceListener model : models) {
            String where = "a listener of " + source.describe(owner);
            String event =
                    owner instanceof SequenceFlow ? ExecutionListener.EVENTNAME_TAKE : String.valueOf(model.getEvent());
            Call<ExecutionView> call = model.getOnTransaction() != null
                    ? laterForExecution(model, where)
                    : (delegate, view) -> {
                        if (delegate instanceof JavaDelegate javaDelegate && !(delegate instanceof ExecutionListener)) {
                            javaDelegate.execute(view);
                        } else {
                            WorkCompiler.as(ExecutionListener.class, delegate, where)
                                    .notify(view);
                        }
                    };
            entries.add(new Listeners.Entry(
                    event,
                    model,
                    applyPolicy(
                            action(model, where, call),
                            view -> ExecutionView.carrierOf(view).tree().context(),
                            describe(model, where))));
        }
        return entries.isEmpty() ? Listeners.NONE : new Listeners(List.copyOf(entries));
    }

    TaskListeners ofTask(UserTask task) {
        List<TaskListeners.Entry> entries = new ArrayList<>();
        for (MillraceListener model : task.getTaskListeners()) {
            String where = "a task listener of " + source.describe(task);
            Call<TaskView> call = model.getOnTransaction() != null
                    ? laterForTask(model, task, where)
                    : (delegate, view) ->
                            WorkCompiler.as(TaskListener.class, delegate, where).notify(view);
            entries.add(new TaskListeners.Entry(
                    String.valueOf(model.getEvent()),
                    model,
                    applyPolicy(action(model, where, call), ListenerCompiler::getContext, describe(model, where))));
        }
        List<TaskListeners.Entry> globalListeners = source.tools().taskListeners();
        for (int index = 0; index < globalListeners.size(); index++) {
            TaskListeners.Entry entry = globalListeners.get(index);
            String description = "the configuration's task listener at index " + index;
            entries.add(new TaskListeners.Entry(
                    entry.event(),
                    entry.model(),
                    applyPolicy(entry.action(), ListenerCompiler::getContext, description)));
        }
        return new TaskListeners(List.copyOf(entries));
    }

    private static <S> Consumer<S> applyPolicy(
            Consumer<S> action, Function<S, CommandContext> getContext, String description) {
        return scope -> getContext
                .apply(scope)
                .getListenerPolicy()
                .invoke(ListenerPolicy.Kind.CUSTOM, () -> description, () -> action.accept(scope));
    }

    private static CommandContext getContext(TaskView view) {
        return TaskView.taskOf(view).context();
    }

    private static String describe(MillraceListener model, String sourceLocation) {
        return "'" + model.getImplementation() + "', " + sourceLocation;
    }

    private <S extends VariableScope> Consumer<S> action(MillraceListener model, String where, Call<S> call) {
        String type = model.getImplementationType();
        String implementation = model.getImplementation();
        WorkCompiler work = new WorkCompiler(source);
        if (type == null || implementation == null) {
            return source.failing(model, "It has no implementation");
        }
        if (type.equals(IMPLEMENTATION_TYPE_EXPRESSION)) {
            CompiledExpression expression = source.expression(implementation, model, where);
            return expression::getValue;
        }
        if (type.equals(IMPLEMENTATION_TYPE_SCRIPT)) {
            Script script = work.script(model.getScriptFormat(), implementation, model, where);
            return scope -> script.run(scope, false);
        }
        if (type.equals(IMPLEMENTATION_TYPE_CLASS)
                && SCRIPT_CLASS.matcher(implementation).matches()) {
            Script script =
                    work.script(field(model, "language"), requireNonNullElse(field(model, "script"), ""), model, where);
            boolean autoStore = Boolean.parseBoolean(field(model, "autoStoreVariables"));
            return scope -> WorkCompiler.store(scope, field(model, "resultVariable"), script.run(scope, autoStore));
        }
        DelegateSource delegate = work.delegate(type, implementation, model.getFieldExtensions(), model, where);
        return scope -> delegate.use(scope, object -> call.on(object, scope));
    }

    private Call<ExecutionView> laterForExecution(MillraceListener model, String where) {
        BiConsumer<ExecutionView, LateCall> schedule = scheduler(model, where);
        return (delegate, view) -> {
            var listener = WorkCompiler.as(TransactionDependentExecutionListener.class, delegate, where);
            schedule.accept(
                    view,
                    (variables, properties) -> listener.notify(
                            view.getProcessInstanceId(),
                            view.getId(),
                            view.getCurrentFlowElement(),
                            variables,
                            properties));
        };
    }

    private Call<TaskView> laterForTask(MillraceListener model, UserTask task, String where) {
        BiConsumer<ExecutionView, LateCall> schedule = scheduler(model, where);
        return (delegate, taskView) -> {
            var listener = WorkCompiler.as(TransactionDependentTaskListener.class, delegate, where);
            ExecutionView view =
                    requireNonNull(TaskView.taskOf(taskView).token()).view();
            schedule.accept(
                    view,
                    (variables, properties) ->
                            listener.notify(view.getProcessInstanceId(), view.getId(), task, variables, properties));
        };
    }

    private interface LateCall {
        void with(Map<String, @Nullable Object> variables, Map<String, @Nullable Object> properties);
    }

    private BiConsumer<ExecutionView, LateCall> scheduler(MillraceListener model, String where) {
        BiConsumer<CommandContext, Runnable> phase = switch (String.valueOf(model.getOnTransaction())) {
            case TransactionDependentExecutionListener.ON_TRANSACTION_BEFORE_COMMIT -> CommandContext::beforeCommit;
            case TransactionDependentExecutionListener.ON_TRANSACTION_COMMITTED -> CommandContext::afterCommit;
            case TransactionDependentExecutionListener.ON_TRANSACTION_ROLLED_BACK -> CommandContext::afterRollback;
            default -> {
                Consumer<CommandContext> refusal = source.refused(
                        model,
                        "onTransaction is '" + model.getOnTransaction() + "'",
                        "Use before-commit, committed or rolled-back");
                yield (context, call) -> refusal.accept(context);
            }
        };
        if (IMPLEMENTATION_TYPE_EXPRESSION.equals(model.getImplementationType())) {
            source.findings()
                    .error(
                            model,
                            "An expression cannot wait for the end of the transaction",
                            "Use class or delegateExpression");
        }
        Function<ExecutionView, Map<?, ?>> resolver = propertiesResolver(model, where);
        return (view, call) -> {
            Map<String, @Nullable Object> variables = view.getVariables();
            Map<String, @Nullable Object> properties = new HashMap<>();
            resolver.apply(view).forEach((name, value) -> properties.put(String.valueOf(name), value));
            CommandContext context = ExecutionView.carrierOf(view).tree().context();
            ListenerPolicy policy = context.getListenerPolicy();
            phase.accept(
                    context,
                    () -> policy.invoke(
                            ListenerPolicy.Kind.CUSTOM,
                            () -> describe(model, where),
                            () -> call.with(variables, properties)));
        };
    }

    private Function<ExecutionView, Map<?, ?>> propertiesResolver(MillraceListener model, String where) {
        String type = model.getCustomPropertiesResolverImplementationType();
        String implementation = model.getCustomPropertiesResolverImplementation();
        if (type == null || implementation == null) {
            return view -> Map.of();
        }
        if (type.equals(IMPLEMENTATION_TYPE_EXPRESSION)) {
            CompiledExpression expression = source.expression(implementation, model, where);
            return view -> WorkCompiler.as(Map.class, requireNonNullElse(expression.getValue(view), Map.of()), where);
        }
        DelegateSource resolver = new WorkCompiler(source).delegate(type, implementation, List.of(), model, where);
        return view -> {
            Map<String, @Nullable Object> properties = new HashMap<>();
            resolver.use(
                    view,
                    object -> properties.putAll(WorkCompiler.as(CustomPropertiesResolver.class, object, where)
                            .getCustomPropertiesMap(view)));
            return properties;
        };
    }

    private static @Nullable String field(MillraceListener model, String name) {
        return model.getFieldExtensions().stream()
                .filter(field -> name.equals(field.getFieldName()))
                .findFirst()
                .map(field -> field.getStringValue() != null ? field.getStringValue() : field.getExpression())
                .orElse(null);
    }
}
