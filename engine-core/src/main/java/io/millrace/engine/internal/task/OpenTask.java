package io.millrace.engine.internal.task;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_DELETED;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceTaskAlreadyClaimedException;
import io.millrace.engine.delegate.BpmnError;
import io.millrace.engine.delegate.TaskListener;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.internal.audit.Journal;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.operation.Faults;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.VariableOwner;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.engine.task.DelegationState;
import io.millrace.persistence.row.IdentityLinkRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.row.VariableRow;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A task's life. It is created; then assigned, claimed, delegated and resolved any number of times; then completed or
 * deleted. A listener can call the engine, and so end the task in the middle of any of these steps.
 */
public final class OpenTask implements VariableOwner {
    private enum Stage {
        OPEN,
        COMPLETING,
        DELETING,
        ENDED
    }

    private final Tasks tasks;
    private final TaskRow row;
    private final @Nullable Token token;
    private final Ledger ledger;
    private final Variables variables;
    private Stage stage = Stage.OPEN;
    /** Event listeners hear of a new task once, with its first values, and not of the changes that gave it those. */
    private boolean unpublished;

    OpenTask(Tasks tasks, TaskRow row, @Nullable Token token, Ledger ledger) {
        this.tasks = tasks;
        this.row = row;
        this.token = token;
        this.ledger = ledger;
        this.unpublished = ledger.work().isCreatedHere(row);
        this.variables = new Variables(ledger.variableStore(), this);
    }

    public TaskRow row() {
        return row;
    }

    /** Null for a standalone task. */
    public @Nullable Token token() {
        return token;
    }

    public Variables variables() {
        return variables;
    }

    public TaskLinks links() {
        return new TaskLinks(this, ledger);
    }

    public Journal journal() {
        return ledger.journal();
    }

    public TaskView view() {
        return new TaskView(this, null, null);
    }

    public boolean isEnded() {
        return stage == Stage.ENDED;
    }

    public OpenTask requireActive(String action) {
        if (row.suspensionState == Suspension.SUSPENDED) {
            throw new MillraceException("Cannot " + action + " the task '" + row.id
                    + "': it is suspended. Activate its process instance '" + row.processInstanceId + "' first");
        }
        return this;
    }

    /** Tells the listeners of a task that has all its first values. */
    public void announce() {
        TaskEvents.inserted(ledger.context(), row);
        if (row.assignee != null) {
            fire(TaskListener.EVENTNAME_ASSIGNMENT);
        }
        fire(TaskListener.EVENTNAME_CREATE);
        publishCreation();
    }

    /** A task that its own create listener ends is still heard to be created first. */
    private void publishCreation() {
        if (unpublished) {
            unpublished = false;
            TaskEvents.created(ledger.context(), row);
        }
    }

    /** Changes the task and its history, and tells no listener. */
    public void change(Consumer<TaskRow> change) {
        String assignee = row.assignee;
        String owner = row.owner;
        ledger.journal().changeTask(row, token == null ? null : token.row(), change);
        if (!Objects.equals(assignee, row.assignee)) {
            involve(row.assignee);
        }
        if (!Objects.equals(owner, row.owner)) {
            involve(row.owner);
        }
        if (!unpublished && !isEnded()) {
            TaskEvents.changed(ledger.context(), row, assignee);
        }
    }

    /** Changes it, and tells the listeners if it then has another assignee. */
    public void update(Consumer<TaskRow> change) {
        String assignee = row.assignee;
        change(change);
        if (!Objects.equals(assignee, row.assignee)) {
            fire(TaskListener.EVENTNAME_ASSIGNMENT);
        }
    }

    public void claim(@Nullable String userId) {
        if (userId != null && row.assignee != null && !row.assignee.equals(userId)) {
            throw new MillraceTaskAlreadyClaimedException(row.id, row.assignee);
        }
        update(task -> {
            task.assignee = userId;
            task.claimTime = userId == null ? null : ledger.context().now();
        });
    }

    void delegateTo(@Nullable String userId) {
        update(task -> {
            task.delegation = DelegationState.PENDING.name();
            task.owner = task.owner == null ? task.assignee : task.owner;
            task.assignee = userId;
        });
    }

    public void resolve() {
        update(task -> {
            task.delegation = DelegationState.RESOLVED.name();
            task.assignee = task.owner;
        });
    }

    public boolean isDelegated() {
        return DelegationState.PENDING.name().equals(row.delegation);
    }

    /** Sets the variables, on the task if they are local and otherwise on its process, and completes it. */
    public void complete(Decision decision, Map<String, ? extends @Nullable Object> given, boolean local) {
        complete(
                decision,
                given,
                local,
                () -> given.forEach(local || token == null ? variables::setLocal : token.variables()::set));
    }

    /** Completes it after a submission, whose variables a withdrawal takes back too. */
    public void completeAfter(Runnable submission) {
        complete(Decision.PLAIN, Map.of(), false, submission);
    }

    private void complete(
            Decision decision, Map<String, ? extends @Nullable Object> given, boolean local, Runnable setVariables) {
        if (isDelegated()) {
            throw new MillraceException(
                    "The task '" + row.id + "' is delegated, and cannot be completed. Resolve it first");
        }
        if (stage != Stage.OPEN) {
            throw new MillraceException(
                    "The task '" + row.id + "' is ending already, and its listeners cannot complete it");
        }
        stage = Stage.COMPLETING;
        long decisionSequence = ledger.journal().nextSequence();
        String userId = Authentication.getAuthenticatedUserId();
        publishCreation();
        involve(userId);
        if (token != null) {
            behavior(token).taskCompleting(this, token, decision);
        }
        byte[] writes;
        try {
            writes = ledger.variableStore().deciding(() -> {
                setVariables.run();
                fire(TaskListener.EVENTNAME_COMPLETE);
            });
        } catch (BpmnError error) {
            if (token == null) {
                throw error;
            }
            Faults.raiseError(token, error);
            return;
        }
        if (!isEnded()) {
            TaskEvents.completing(ledger.context(), row, given, local);
        }
        if (!isEnded()) {
            ledger.journal().taskDecided(row, userId, decision.outcome(), decisionSequence, writes);
            delete(null);
            if (token != null && !token.isEnded()) {
                behavior(token).taskCompleted(this, token, decision);
            }
        }
    }

    /** Ends the task and its subtasks. Its token, if any, is the caller's to move or remove. */
    public void delete(@Nullable String reason) {
        if (stage.compareTo(Stage.DELETING) >= 0) {
            return;
        }
        stage = Stage.DELETING;
        publishCreation();
        fire(TaskListener.EVENTNAME_DELETE);
        if (row.hasSubtasks) {
            tasks.lockSubtasks(row.id).forEach(subtask -> subtask.delete(reason));
        }
        stage = Stage.ENDED;
        if (token != null && !token.isEnded()) {
            behavior(token).taskEnding(this, token);
        }
        variables.retire();
        ledger.work().deleteChildren(IdentityLinkRow.BY_TASK, row);
        ledger.journal().taskEnded(row, reason);
        ledger.work().delete(row);
        TaskEvents.entity(ledger.context(), ENTITY_DELETED, row);
    }

    void involve(@Nullable String userId) {
        if (userId != null && token != null) {
            token.carrier().instance().links().involve(userId);
        }
    }

    private void fire(String event) {
        TaskListeners listeners = token != null && token.node().behavior instanceof TaskBehavior behavior
                ? behavior.listeners()
                : TaskListeners.NONE;
        listeners.fire(event, this);
    }

    private static TaskBehavior behavior(Token token) {
        return (TaskBehavior) token.node().behavior;
    }

    public CommandContext context() {
        return ledger.context();
    }

    @Override
    public @Nullable String outcome() {
        return token == null ? null : token.outcome();
    }

    @Override
    public @Nullable Variables outerVariables() {
        return token == null ? null : token.variables();
    }

    @Override
    public List<VariableRow> loadVariables() {
        return row.hasVariables ? ledger.work().children(VariableRow.BY_TASK, row) : List.of();
    }

    @Override
    public void own(VariableRow variable) {
        variable.taskId = row.id;
        variable.executionId = row.executionId;
        variable.processInstanceId = row.processInstanceId;
        ledger.work().edit(row).hasVariables = true;
    }

    @Override
    public @Nullable String definitionId() {
        return row.definitionId;
    }

    @Override
    public @Nullable String activityInstanceId() {
        return token == null ? null : token.carrier().activityInstanceId();
    }
}
