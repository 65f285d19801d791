package io.millrace.engine;

import io.millrace.engine.form.FormEngine;
import io.millrace.engine.form.FormProperty;
import io.millrace.engine.form.StartFormData;
import io.millrace.engine.form.TaskFormData;
import io.millrace.engine.runtime.ProcessInstance;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The forms of start events and user tasks: their keys, and the fields that a model declares with {@code
 * activiti:formProperty}. Values go in and out as text, which each field's type converts and checks. A call that names
 * a definition or a task which does not exist throws {@link MillraceObjectNotFoundException}.
 */
public interface FormService {
    /** As the model has it, or null. */
    @Nullable
    String getStartFormKey(String processDefinitionId);

    /** As the model has it, which may be an expression, or null. */
    @Nullable
    String getTaskFormKey(String processDefinitionId, String taskDefinitionKey);

    StartFormData getStartFormData(String processDefinitionId);

    /** A standalone task has no {@link FormProperty fields}, and a task to resubmit has those of its start event. */
    TaskFormData getTaskFormData(String taskId);

    /**
     * Fills in the template that was deployed with the model under the form key as its name, and returns a {@code
     * String}; null if there is no key. A template is UTF-8 text with expressions, whose values are escaped for HTML.
     */
    default @Nullable Object getRenderedStartForm(String processDefinitionId) {
        return getRenderedStartForm(processDefinitionId, null);
    }

    /** Null and {@code juel} name the built-in {@link FormEngine}. */
    @Nullable
    Object getRenderedStartForm(String processDefinitionId, @Nullable String formEngineName);

    /** Like {@link #getRenderedStartForm(String)}, and the expressions see the task and its variables. */
    default @Nullable Object getRenderedTaskForm(String taskId) {
        return getRenderedTaskForm(taskId, null);
    }

    @Nullable
    Object getRenderedTaskForm(String taskId, @Nullable String formEngineName);

    /**
     * Starts an instance, with the values taken as {@link #saveFormData} takes them. The start event's initiator variable
     * is the authenticated user, and a value for it is ignored.
     */
    default ProcessInstance submitStartFormData(
            String processDefinitionId, @Nullable Map<String, ? extends @Nullable String> properties) {
        return submitStartFormData(processDefinitionId, null, properties);
    }

    ProcessInstance submitStartFormData(
            String processDefinitionId,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable String> properties);

    /** Does what {@link #saveFormData} does, and completes the task. */
    void submitTaskFormData(String taskId, @Nullable Map<String, ? extends @Nullable String> properties);

    /**
     * Stores the values, all or none, and leaves the task open. A field that is left out retains its value, and gets its
     * default if it has none. A name that is neither a field nor a field's variable becomes a text variable. History keeps
     * what was submitted, from the level {@code audit}.
     *
     * @throws MillraceIllegalArgumentException if a required field is null or blank, or is left out and has no default; if
     *     a read-only one is given, or changed under another name; or if a value does not fit its type
     */
    void saveFormData(String taskId, @Nullable Map<String, ? extends @Nullable String> properties);
}
