package io.millrace.engine.internal.search;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Related.instance;

import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.snapshot.IncludedVariables;
import io.millrace.engine.internal.snapshot.TaskSnapshot;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.engine.task.DelegationState;
import io.millrace.engine.task.NativeTaskQuery;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import io.millrace.persistence.row.IdentityLinkRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.row.VariableRow;
import org.jspecify.annotations.Nullable;

final class TaskSearch extends TaskInfoSearch<TaskQuery, Task, TaskRow> implements TaskQuery {
    TaskSearch(Commands commands, ValueCodec codec) {
        super(
                commands,
                TaskRow.TABLE,
                IdentityLinkRow.TABLE,
                owned -> ValueFilters.live(codec, owned),
                new VariableLoader(codec, VariableRow.TABLE));
    }

    @Override
    public TaskQuery taskUnassigned() {
        return where(absent("R.ASSIGNEE_"));
    }

    @Override
    public TaskQuery taskDelegationState(@Nullable DelegationState state) {
        return where(Filter.shaped(
                "delegation state", state == null ? absent("R.DELEGATION_") : equal("R.DELEGATION_", state.name())));
    }

    @Override
    public TaskQuery taskCandidateOrAssigned(String userId) {
        requireValue(userId, "userId");
        candidacy().addUserOrAssignee(userId);
        return self();
    }

    @Override
    public TaskQuery excludeSubtasks() {
        return where(absent("R.PARENT_TASK_ID_"));
    }

    @Override
    public TaskQuery suspended() {
        return where(equal("R.SUSPENSION_STATE_", Suspension.SUSPENDED));
    }

    @Override
    public TaskQuery active() {
        return where(equal("R.SUSPENSION_STATE_", Suspension.ACTIVE));
    }

    @Override
    public TaskQuery orderByTaskCreateTime() {
        return orderBy("R.CREATE_TIME_");
    }

    @Override
    protected String createTime() {
        return "R.CREATE_TIME_";
    }

    @Override
    protected Filter ofInstance(Filter condition) {
        return instance(condition);
    }

    @Override
    protected @Nullable String instanceIdOf(TaskRow row) {
        return row.processInstanceId;
    }

    @Override
    protected Task result(TaskRow row, IncludedVariables local, IncludedVariables process) {
        return new TaskSnapshot(row, local, process);
    }

    static final class Native extends AbstractNativeQuery<NativeTaskQuery, Task> implements NativeTaskQuery {
        Native(TaskSearch ordinary) {
            super(ordinary);
        }
    }
}
