package io.millrace.engine.internal.task;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.MillraceOptimisticLockingException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.search.Queries;
import io.millrace.engine.internal.snapshot.Edits;
import io.millrace.engine.internal.snapshot.TaskSnapshot;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.engine.runtime.VariableInstance;
import io.millrace.engine.task.IdentityLink;
import io.millrace.engine.task.IdentityLinkType;
import io.millrace.engine.task.NativeTaskQuery;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.TaskRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each call locks its task, and leaves the rules to {@link OpenTask}. */
public final class TaskServiceImpl extends TaskNoteCalls {
    private static final String DELETED = "deleted";

    private final Trees trees;
    private final Queries queries;

    public TaskServiceImpl(Commands commands, Trees trees, Queries queries) {
        super(commands, trees);
        this.trees = trees;
        this.queries = queries;
    }

    @Override
    public TaskQuery createTaskQuery() {
        return queries.tasks();
    }

    @Override
    public NativeTaskQuery createNativeTaskQuery() {
        return queries.nativeTasks();
    }

    @Override
    public Task newTask(@Nullable String taskId) {
        return commands.call("newTask", context -> TaskSnapshot.unsaved(taskId, context.now()));
    }

    @Override
    public void saveTask(Task task) {
        if (!(required(task, "task") instanceof TaskSnapshot copy)) {
            throw new MillraceIllegalArgumentException("Only a task from newTask or from a query can be saved");
        }
        Edits.requireTraceable(TaskRow.TABLE, copy.getRevision());
        TaskRow saved = commands.call("saveTask", context -> {
            Tasks tasks = tasks(context);
            String parentId = copy.getParentTaskId();
            // A stored task whose parent has ended can still be edited.
            if (parentId != null
                    && !tasks.noteSubtaskOf(parentId)
                    && (copy.isUnsaved()
                            || !parentId.equals(current(tasks, copy).row().parentTaskId))) {
                throw new MillraceObjectNotFoundException(
                        "The parentTaskId '" + parentId
                                + "' is not that of an open task. It may have been completed or cancelled",
                        Task.class);
            }
            OpenTask open = copy.isUnsaved() ? tasks.createStandalone(copy.getId()) : current(tasks, copy);
            open.update(copy::copyTo);
            if (copy.isUnsaved()) {
                open.announce();
            }
            context.flush();
            return open.row();
        });
        copy.savedAs(saved);
    }

    @Override
    public List<Task> getSubTasks(@Nullable String parentTaskId) {
        return commands.call(
                "getSubTasks",
                context -> tasks(context).subtasksOf(parentTaskId).stream()
                        .map(TaskSnapshot::new)
                        .collect(Collectors.toCollection(ArrayList::new)));
    }

    @Override
    public void deleteTasks(Collection<String> taskIds, boolean cascade) {
        commands.run("deleteTasks", context -> {
            deleteTasks(taskIds, DELETED);
            if (cascade) {
                taskIds.forEach(trees.services().getHistoryService()::deleteHistoricTaskInstance);
            }
        });
    }

    @Override
    public void deleteTasks(Collection<String> taskIds, @Nullable String deleteReason) {
        commands.run("deleteTasks", context -> {
            for (String taskId : required(taskIds, "taskIds")) {
                tasks(context).tryLock(taskId).ifPresent(task -> {
                    if (task.token() != null) {
                        throw new MillraceException(
                                "The task '" + taskId
                                        + "' cannot be deleted because it is part of a running process. Complete it, or delete its process instance");
                    }
                    task.delete(requireNonNullElse(deleteReason, DELETED));
                });
            }
        });
    }

    @Override
    public void claim(String taskId, @Nullable String userId) {
        change("claim", taskId, task -> task.claim(userId));
    }

    @Override
    public void complete(
            String taskId, @Nullable Map<String, ? extends @Nullable Object> variables, boolean localScope) {
        completing(taskId, task -> task.complete(Decision.PLAIN, orNone(variables), localScope));
    }

    @Override
    public void complete(
            String taskId,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable Map<String, ? extends @Nullable Object> transientVariables) {
        completing(taskId, task -> {
            orNone(transientVariables).forEach(processVariables(task)::setTransient);
            task.complete(Decision.PLAIN, orNone(variables), false);
        });
    }

    @Override
    public void delegateTask(String taskId, @Nullable String userId) {
        change("delegate", taskId, task -> task.delegateTo(userId));
    }

    @Override
    public void resolveTask(
            String taskId,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable Map<String, ? extends @Nullable Object> transientVariables) {
        change("resolve", taskId, task -> {
            orNone(variables).forEach(task.variables()::set);
            orNone(transientVariables).forEach(task.variables()::setTransient);
            task.resolve();
        });
    }

    @Override
    public void setAssignee(String taskId, @Nullable String userId) {
        link(taskId, IdentityLinkType.ASSIGNEE, userId, null);
    }

    @Override
    public void setOwner(String taskId, @Nullable String userId) {
        link(taskId, IdentityLinkType.OWNER, userId, null);
    }

    @Override
    public void setPriority(String taskId, int priority) {
        change("change", taskId, task -> task.view().setPriority(priority));
    }

    @Override
    public void setDueDate(String taskId, @Nullable Date dueDate) {
        change("change", taskId, task -> task.view().setDueDate(dueDate));
    }

    @Override
    public List<IdentityLink> getIdentityLinksForTask(String taskId) {
        return commands.call(
                "getIdentityLinksForTask",
                context -> tasks(context).look(taskId).links().withAssigneeAndOwner());
    }

    @Override
    public void addUserIdentityLink(String taskId, String userId, String type) {
        link(taskId, type, userId, null);
    }

    @Override
    public void deleteUserIdentityLink(String taskId, @Nullable String userId, String type) {
        unlink(taskId, type, userId, null);
    }

    @Override
    public void addGroupIdentityLink(String taskId, String groupId, String type) {
        link(taskId, forGroups(type), null, groupId);
    }

    @Override
    public void deleteGroupIdentityLink(String taskId, String groupId, String type) {
        unlink(taskId, forGroups(type), null, groupId);
    }

    @Override
    public List<VariableInstance> getVariableInstancesLocalByTaskIds(Set<String> taskIds) {
        return instancesOwnedBy("R.TASK_ID_", taskIds, Sql.ALWAYS);
    }

    @Override
    protected Variables variablesToRead(CommandContext context, String taskId) {
        return tasks(context).look(taskId).variables();
    }

    @Override
    protected Variables variablesToChange(CommandContext context, String taskId) {
        return tasks(context)
                .lock(taskId)
                .requireActive("change the variables of")
                .variables();
    }

    private void change(String action, String taskId, Consumer<OpenTask> change) {
        commands.run(
                action, context -> change.accept(tasks(context).lock(taskId).requireActive(action)));
    }

    private void completing(String taskId, Consumer<OpenTask> completion) {
        commands.run(
                "complete",
                context ->
                        completion.accept(tasks(context).lockToComplete(taskId).requireActive("complete")));
    }

    private void link(String taskId, String type, @Nullable String userId, @Nullable String groupId) {
        change("link", taskId, task -> {
            switch (required(type, "identityLinkType")) {
                case IdentityLinkType.ASSIGNEE -> task.update(row -> row.assignee = userId);
                case IdentityLinkType.OWNER -> task.change(row -> row.owner = userId);
                default -> task.links().add(type, userId, groupId);
            }
            task.links().events().added(type, userId, groupId);
        });
    }

    private void unlink(String taskId, String type, @Nullable String userId, @Nullable String groupId) {
        change("unlink", taskId, task -> {
            switch (required(type, "identityLinkType")) {
                case IdentityLinkType.ASSIGNEE -> task.update(row -> row.assignee = null);
                case IdentityLinkType.OWNER -> task.change(row -> row.owner = null);
                default -> task.links().remove(type, userId, groupId);
            }
            task.links().events().deleted(type, userId, groupId);
        });
    }

    private Tasks tasks(CommandContext context) {
        return Tasks.in(context, trees);
    }

    private static OpenTask current(Tasks tasks, TaskSnapshot copy) {
        return tasks.tryLock(copy.getId())
                .filter(task -> task.row().revision == copy.getRevision())
                .orElseThrow(() -> new MillraceOptimisticLockingException("The task '" + copy.getId()
                        + "' has changed or ended since this copy was read. Read it again and retry"))
                .requireActive("save");
    }

    private static Variables processVariables(OpenTask task) {
        return requireNonNullElse(task.outerVariables(), task.variables());
    }

    private static String forGroups(String type) {
        if (IdentityLinkType.ASSIGNEE.equals(type) || IdentityLinkType.OWNER.equals(type)) {
            throw new MillraceIllegalArgumentException(
                    "A group cannot be the " + type + " of a task. Make it a candidate");
        }
        return type;
    }
}
