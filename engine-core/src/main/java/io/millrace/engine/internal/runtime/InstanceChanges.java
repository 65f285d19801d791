package io.millrace.engine.internal.runtime;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_ACTIVATED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_SUSPENDED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_UPDATED;

import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.SuspendedCallers;
import io.millrace.engine.internal.task.TaskEvents;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.InstanceEvents;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Changes to an instance as a whole, which its executions, tasks and jobs follow. The caller holds its lock. */
public record InstanceChanges(Jobs jobs) {
    /** Returns false if it is in that state already. */
    public boolean setSuspension(Instance instance, int state) {
        if (instance.row().suspensionState == state) {
            return false;
        }
        MillraceEventType event = state == Suspension.SUSPENDED ? ENTITY_SUSPENDED : ENTITY_ACTIVATED;
        instance.carrier().edit().suspensionState = state;
        InstanceEvents.entity(event, instance.carrier());
        for (Carrier carrier : instance.executions()) {
            carrier.edit().suspensionState = state;
            jobs.followSuspension(carrier);
        }
        changeTasks(instance, task -> {
            task.suspensionState = state;
            TaskEvents.entity(instance.carrier().tree().context(), event, task);
        });
        if (state == Suspension.ACTIVE) {
            SuspendedCallers.resumeCalledInstances(jobs, instance);
        }
        return true;
    }

    void rename(Instance instance, @Nullable String name) {
        instance.carrier().tree().journal().changeInstance(instance.row(), row -> row.name = name);
        InstanceEvents.entity(ENTITY_UPDATED, instance.carrier());
    }

    void setBusinessKey(Instance instance, @Nullable String businessKey) {
        instance.carrier().tree().journal().changeInstance(instance.row(), row -> row.businessKey = businessKey);
        changeTasks(instance, task -> task.businessKey = businessKey);
        InstanceEvents.entity(ENTITY_UPDATED, instance.carrier());
    }

    private static void changeTasks(Instance instance, Consumer<TaskRow> change) {
        UnitOfWork work = instance.carrier().tree().work();
        work.children(TaskRow.BY_INSTANCE, instance.row()).forEach(task -> change.accept(work.edit(task)));
    }
}
