package io.millrace.engine.internal.form;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.FormService;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.form.AbstractFormType;
import io.millrace.engine.form.FormEngine;
import io.millrace.engine.form.StartFormData;
import io.millrace.engine.form.TaskFormData;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.expression.Expressions;
import io.millrace.engine.internal.operation.Launch;
import io.millrace.engine.internal.runtime.Executions;
import io.millrace.engine.internal.snapshot.DefinitionSnapshot;
import io.millrace.engine.internal.snapshot.TaskSnapshot;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.internal.variable.LooseVariables;
import io.millrace.engine.runtime.ProcessInstance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the node that a call is about, and leaves the rest to its {@link Form}. */
public final class FormServiceImpl implements FormService {
    private final Commands commands;
    private final Trees trees;
    private final Forms forms;
    private final Templates templates;
    private final Map<String, FormEngine> customEngines = new HashMap<>();

    public FormServiceImpl(
            Commands commands,
            Trees trees,
            Expressions expressions,
            List<AbstractFormType> customTypes,
            List<FormEngine> customEngines) {
        this.commands = commands;
        this.trees = trees;
        this.forms = new Forms(expressions, customTypes);
        this.templates = new Templates(expressions);
        customEngines.forEach(engine -> this.customEngines.put(engine.getName(), engine));
    }

    @Override
    public @Nullable String getStartFormKey(String definitionId) {
        return commands.find(
                "getStartFormKey",
                context -> Optional.ofNullable(Forms.keyOf(startOf(definition(context, definitionId)))));
    }

    @Override
    public @Nullable String getTaskFormKey(String definitionId, String taskDefinitionKey) {
        return commands.find("getTaskFormKey", context -> {
            Node node = definition(context, definitionId)
                    .graph()
                    .nodes()
                    .get(required(taskDefinitionKey, "taskDefinitionKey"));
            if (node == null || !(node.element instanceof UserTask)) {
                throw new MillraceObjectNotFoundException(
                        "The process definition '" + definitionId + "' has no user task '" + taskDefinitionKey + "'",
                        UserTask.class);
            }
            return Optional.ofNullable(Forms.keyOf(node));
        });
    }

    @Override
    public StartFormData getStartFormData(String definitionId) {
        return commands.call("getStartFormData", context -> {
            Node start = startOf(definition(context, definitionId));
            return new FormSnapshot.OfStart(
                    Forms.keyOf(start),
                    forms.of(start, context.zone()).show(null),
                    new DefinitionSnapshot(trees.definitions().row(context, definitionId)));
        });
    }

    @Override
    public TaskFormData getTaskFormData(String taskId) {
        return commands.call("getTaskFormData", context -> {
            OpenTask task = Tasks.in(context, trees).look(taskId);
            return new FormSnapshot.OfTask(
                    forms.keyOf(task),
                    deploymentOf(task),
                    forms.buildForTask(task).show(scopeOf(task)),
                    new TaskSnapshot(task.row()));
        });
    }

    @Override
    public @Nullable Object getRenderedStartForm(String definitionId, @Nullable String engineName) {
        FormEngine custom = customEngine(engineName);
        return custom != null
                ? custom.renderStartForm(getStartFormData(definitionId))
                : commands.find("getRenderedStartForm", context -> {
                    Definition definition = definition(context, definitionId);
                    return templates.render(
                            context,
                            definition.deploymentId(),
                            Forms.keyOf(startOf(definition)),
                            LooseVariables.none());
                });
    }

    @Override
    public @Nullable Object getRenderedTaskForm(String taskId, @Nullable String engineName) {
        FormEngine custom = customEngine(engineName);
        return custom != null
                ? custom.renderTaskForm(getTaskFormData(taskId))
                : commands.find("getRenderedTaskForm", context -> {
                    OpenTask task = Tasks.in(context, trees).look(taskId);
                    return templates.render(context, deploymentOf(task), forms.keyOf(task), task.view());
                });
    }

    @Override
    public ProcessInstance submitStartFormData(
            String definitionId,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable String> properties) {
        return commands.call("submitStartFormData", context -> {
                    // The first step is only planned, and runs after the variables are set.
                    Instance instance = Launch.at(null, businessKey, Map.of())
                            .start(context, trees, trees.definitions().row(context, definitionId));
                    instance.carrier()
                            .tree()
                            .journal()
                            .formSubmitted(instance.row(), null, orNone(properties), trees.codec());
                    Form form = forms.of(startOf(instance.definition()), context.zone());
                    new FormSubmission(form, instance.carrier().view()).submit(orNone(properties));
                    return new Executions(trees).snapshotLater(instance);
                })
                .get();
    }

    @Override
    public void submitTaskFormData(String taskId, @Nullable Map<String, ? extends @Nullable String> properties) {
        commands.run("submitTaskFormData", context -> {
            OpenTask task = lock(context, taskId);
            task.completeAfter(() -> save(task, orNone(properties)));
        });
    }

    @Override
    public void saveFormData(String taskId, @Nullable Map<String, ? extends @Nullable String> properties) {
        commands.run("saveFormData", context -> save(lock(context, taskId), orNone(properties)));
    }

    Forms getForms() {
        return forms;
    }

    private OpenTask lock(CommandContext context, String taskId) {
        return Tasks.in(context, trees).lock(taskId).requireActive("submit a form to");
    }

    private void save(OpenTask task, Map<String, ? extends @Nullable String> properties) {
        Token token = task.token();
        if (token == null) {
            task.view().setVariables(properties);
        } else {
            new FormSubmission(forms.buildForTask(task), token.view()).submit(properties);
        }
        task.journal().formSubmitted(token == null ? null : token.row(), task.row().id, properties, trees.codec());
    }

    private @Nullable FormEngine customEngine(@Nullable String name) {
        String wanted = name == null ? Templates.NAME : name;
        if (!wanted.equals(Templates.NAME) && !customEngines.containsKey(wanted)) {
            throw new MillraceIllegalArgumentException(
                    "There is no form engine '" + name + "'. Add it with the configuration's setCustomFormEngines");
        }
        return customEngines.get(wanted);
    }

    /** Through its row, since another node may have deleted a definition that is still cached here. */
    private Definition definition(CommandContext context, String definitionId) {
        return trees.definitions().get(context, trees.definitions().row(context, definitionId).id);
    }

    private static @Nullable Node startOf(Definition definition) {
        return definition.graph().top().initial;
    }

    private static @Nullable String deploymentOf(OpenTask task) {
        Token token = task.token();
        return token == null ? null : token.carrier().instance().definition().deploymentId();
    }

    /** A form's values are the process's, and outlive the task. */
    private static VariableScope scopeOf(OpenTask task) {
        Token token = task.token();
        return token == null ? task.view() : token.view();
    }

    private static Map<String, ? extends @Nullable String> orNone(
            @Nullable Map<String, ? extends @Nullable String> properties) {
        return properties == null ? Map.of() : properties;
    }
}
