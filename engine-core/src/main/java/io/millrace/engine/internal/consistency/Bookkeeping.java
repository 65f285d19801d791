package io.millrace.engine.internal.consistency;

import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.operation.Enclosing;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Node;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.SubscriptionRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.row.VariableRow;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks that the rows of an instance agree: what each execution counts and claims to own, and what it does own. */
record Bookkeeping(InstanceRows rows, Positions positions, Findings findings) {

    void check() {
        for (ExecutionRow execution : rows.executions()) {
            if (!positions.isAttached(execution)) {
                findings.orphan(execution, "Its parents do not lead to its instance");
                continue;
            }
            checkPurpose(execution);
            checkCounts(execution);
            checkVariables(execution);
            rows.ownedBy(execution, ExecutionRow.class).forEach(inner -> checkInner(execution, inner));
            rows.ownedBy(execution, TaskRow.class).forEach(task -> checkTask(execution, task));
            rows.ownedBy(execution, SubscriptionRow.class).forEach(each -> checkSubscription(execution, each));
            rows.ownedBy(execution, JobRow.class).forEach(job -> checkJob(execution, job));
        }
    }

    private void checkPurpose(ExecutionRow execution) {
        if (execution.activityId != null && positions.nodeOf(execution) == null) {
            findings.damaged(execution, "It stands at '" + execution.activityId + "', which its definition lacks");
        } else if (execution.parentId == null && !execution.scope) {
            findings.damaged(execution, "It is a process instance, but IS_SCOPE_ is not set");
        } else if (execution.activityId == null && !execution.scope && !execution.eventScope) {
            findings.orphan(execution, "It is no scope, and stands at no node");
        }
    }

    private void checkCounts(ExecutionRow execution) {
        List<ExecutionRow> tokens = execution.scope ? rows.tokensOf(execution) : List.of();
        expect(execution, "TOKEN_COUNT_", execution.tokenCount, tokens.size());
        expect(execution, "JOINING_COUNT_", execution.joiningCount, (int) tokens.stream()
                .filter(token -> token.phase == ExecutionRow.Phase.JOINING)
                .count());
    }

    private void checkVariables(ExecutionRow execution) {
        Set<List<?>> seen = new HashSet<>();
        Set<String> tasksWithout = rows.ownedBy(execution, TaskRow.class).stream()
                .filter(task -> !task.hasVariables)
                .map(task -> task.id)
                .collect(Collectors.toSet());
        for (VariableRow variable : rows.ownedBy(execution, VariableRow.class)) {
            expect(variable, "PROC_INST_ID_", variable.processInstanceId, execution.processInstanceId);
            if (!seen.add(Arrays.asList(variable.taskId, variable.name))) {
                findings.damaged(variable, "Its owner has two variables named '" + variable.name + "'. Delete one");
            }
            if (tasksWithout.contains(variable.taskId)) {
                findings.damaged(variable, "It is never read, since HAS_VARIABLES_ of its task is not set");
            } else if (variable.taskId == null && execution.parentId != null) {
                expectHolding(execution, Holding.VARIABLES, variable);
            }
        }
    }

    private void checkInner(ExecutionRow execution, ExecutionRow inner) {
        expect(inner, "ROOT_PROC_INST_ID_", inner.rootProcessInstanceId, execution.rootProcessInstanceId);
        if (inner.parentId != null) {
            expect(inner, "PROC_INST_ID_", inner.processInstanceId, execution.processInstanceId);
            expect(inner, "SUSPENSION_STATE_", inner.suspensionState, execution.suspensionState);
        }
        Node node = positions.nodeOf(execution);
        if (inner.scope && !(isWaiting(execution) && node != null && node.behavior instanceof Enclosing)) {
            findings.orphan(inner, "The execution '" + execution.id + "' above it does not wait for it");
        } else if (!inner.scope && inner.activityId != null && !execution.scope) {
            findings.orphan(inner, "The execution '" + execution.id + "' above it is no scope");
        } else if (inner.eventScope
                && rows.ownedBy(execution, SubscriptionRow.class).stream()
                        .noneMatch(subscription -> inner.id.equals(subscription.configuration))) {
            findings.orphan(inner, "It keeps variables for a compensation that nothing subscribes to");
        }
    }

    private void checkTask(ExecutionRow execution, TaskRow task) {
        expect(task, "PROC_INST_ID_", task.processInstanceId, execution.processInstanceId);
        expect(task, "ROOT_PROC_INST_ID_", task.rootProcessInstanceId, execution.rootProcessInstanceId);
        expect(task, "SUSPENSION_STATE_", task.suspensionState, execution.suspensionState);
        Node node = positions.nodeOf(execution);
        if (!isWaiting(execution) || node == null || !(node.element instanceof UserTask)) {
            findings.orphan(task, "Its execution '" + execution.id + "' waits at no user task");
        }
    }

    private void checkSubscription(ExecutionRow execution, SubscriptionRow subscription) {
        expect(subscription, "PROC_INST_ID_", subscription.processInstanceId, execution.processInstanceId);
        expect(subscription, "ROOT_PROC_INST_ID_", subscription.rootProcessInstanceId, execution.rootProcessInstanceId);
        expectHolding(execution, Holding.SUBSCRIPTIONS, subscription);
        if (!subscription.eventType.equals(SubscriptionRow.COMPENSATE)) {
            expectListening(execution, subscription, subscription.activityId);
        }
    }

    private void checkJob(ExecutionRow execution, JobRow job) {
        expect(job, "PROCESS_INSTANCE_ID_", job.processInstanceId, execution.processInstanceId);
        expect(job, "ROOT_PROC_INST_ID_", job.rootProcessInstanceId, execution.rootProcessInstanceId);
        expectHolding(execution, Holding.of(job.state), job);
        boolean suspended = execution.suspensionState == Suspension.SUSPENDED;
        boolean mayAwaitCaller = job.state == JobRow.State.SUSPENDED
                && !execution.processInstanceId.equals(execution.rootProcessInstanceId);
        if (job.state != JobRow.State.DEAD && !mayAwaitCaller && suspended != (job.state == JobRow.State.SUSPENDED)) {
            findings.damaged(job, "It is in the wrong table: its execution is " + (suspended ? "suspended" : "active"));
        }
        if (job.state == JobRow.State.TIMER && job.dueDate == null) {
            findings.damaged(job, "It has no DUEDATE_, so it never runs");
        }
        if (JobKind.FIRE_TIMER.handlerType.equals(job.handlerType)) {
            expectListening(execution, job, job.activityId);
        } else if (Progress.continues(job) && !Objects.equals(job.activityId, execution.activityId)) {
            findings.orphan(job, "It continues at '" + job.activityId + "', which its execution has left");
        }
    }

    private void expectListening(ExecutionRow execution, Row row, @Nullable String eventId) {
        Node event = positions.named(eventId);
        Node node = positions.nodeOf(execution);
        boolean listening = event != null
                && (event.startsEventSubProcess()
                        ? execution.scope
                        : node != null && node.watchedEvents.stream().anyMatch(each -> each.id.equals(event.id)));
        if (!listening) {
            findings.orphan(row, "Its execution '" + execution.id + "' does not wait for the event '" + eventId + "'");
        }
    }

    private void expectHolding(ExecutionRow execution, Holding holding, Row row) {
        if (!holding.isSetIn(execution)) {
            findings.damaged(
                    row, "It is overlooked, since CACHED_ENT_STATE_ of its execution lacks the bit for " + holding);
        }
    }

    private void expect(Row row, String column, @Nullable Object actual, Object expected) {
        if (!expected.equals(actual)) {
            findings.damaged(row, "Its " + column + " is " + actual + ". Set it to " + expected);
        }
    }

    private static boolean isWaiting(ExecutionRow execution) {
        return execution.phase == ExecutionRow.Phase.WAITING;
    }
}
