package io.millrace.engine.internal.adoption;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.CallActivity;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.internal.activity.AdHocBehavior;
import io.millrace.engine.internal.tree.Graph;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Node;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.SubscriptionRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.TaskRow;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Converts one running instance. Its caller, if it has one, must have been converted. */
final class Conversion {
    final OldInstance old;
    final Graph graph;
    final NewTree tree;
    final Batch batch;
    final Changes changes;
    final Setting setting;

    private final boolean hasOldTree;
    private final @Nullable Conversion caller;
    private final ExecutionRow root;

    Conversion(OldInstance old, @Nullable Conversion caller, Batch batch, Changes changes, Setting setting) {
        StoredModels.Model model = setting.models().get(batch, String.valueOf(old.row.definitionId));
        this.old = old;
        this.graph = model.definition().graph();
        this.tree = new NewTree(old.row, batch::nextId);
        this.batch = batch;
        this.changes = changes;
        this.setting = setting;
        this.hasOldTree = setting.isActiviti5() || model.hasOldTrees();
        this.caller = caller;
        this.root = caller == null ? tree.top.row : caller.root;
    }

    void run() {
        TreeReader reader = hasOldTree ? new Activiti5Tree(old, graph, tree) : new Activiti6Tree(old, graph, tree);
        reader.readScope(old.row, tree.top);
        tree.places().forEach(Conversion::requireAlive);
        root.historySequence = Math.max(root.historySequence, old.row.historySequence);
        describeInstance();
        new OldCompensations(this).convert();
        new OldWaits(this).convert();
        new OldVariables(this).convert();
        old.tasks.forEach(this::convertTask);
        new OpenActivities(this).bind();
        writeExecutions();
    }

    String rootId() {
        return root.id;
    }

    long nextSequence() {
        return ++root.historySequence;
    }

    boolean isSuspended() {
        return old.row.suspensionState == Suspension.SUSPENDED;
    }

    /** The copy of the subscription to edit, which the holder owns from now on. */
    SubscriptionRow handOver(SubscriptionRow subscription, Place holder) {
        SubscriptionRow edited = changes.edit(SubscriptionRow.TABLE, subscription);
        edited.executionId = holder.row.id;
        edited.processInstanceId = old.row.id;
        edited.rootProcessInstanceId = root.id;
        edited.definitionId = old.row.definitionId;
        edited.sequence = nextSequence();
        Holding.SUBSCRIPTIONS.setIn(holder.row);
        return edited;
    }

    private static void requireAlive(Place place) {
        Node subProcess = place.subProcess();
        if (place.row.scope
                && place.row.tokenCount == 0
                && !(subProcess != null && subProcess.behavior instanceof AdHocBehavior)) {
            throw new Unfit("Nothing runs in the execution '" + place.row.id + "', and yet it has not ended");
        }
    }

    private void describeInstance() {
        ExecutionRow instance = tree.top.row;
        instance.businessKey = old.row.businessKey;
        instance.name = old.row.name;
        // Its joins may have fired on two arrivals by one flow, and the tokens that are left would then never fill
        // them.
        instance.countsArrivals = true;
        instance.startUserId =
                old.row.startUserId == null && old.history != null ? old.history.startUserId : old.row.startUserId;
        instance.startTime =
                startOf(old.row).orElseGet(() -> old.history != null ? old.history.startTime : setting.now());
        if (caller != null) {
            instance.superExecutionId = caller.tokenAt(
                            old.row.superExecutionId, CallActivity.class, "instance '" + old.row.id + "'")
                    .row
                    .id;
            instance.callDepth = caller.tree.top.row.callDepth + 1;
        }
    }

    private void convertTask(TaskRow task) {
        TaskRow edited = changes.edit(TaskRow.TABLE, task);
        edited.executionId = tokenAt(task.executionId, UserTask.class, "task '" + task.id + "'").row.id;
        edited.processInstanceId = old.row.id;
        edited.rootProcessInstanceId = root.id;
        edited.businessKey = old.row.businessKey;
        edited.suspensionState = isSuspended() ? Suspension.SUSPENDED : Suspension.ACTIVE;
    }

    private Place tokenAt(@Nullable String oldId, Class<? extends FlowNode> kind, String owned) {
        Place token = tree.tokenOf(oldId);
        if (token == null
                || token.row.phase != ExecutionRow.Phase.WAITING
                || !kind.isInstance(requireNonNull(token.node).element)) {
            throw new Unfit("The " + owned + " belongs to the execution '" + oldId + "', which does not wait for it");
        }
        return token;
    }

    private void writeExecutions() {
        Map<String, ExecutionRow> unused = new LinkedHashMap<>();
        old.executions.forEach(row -> unused.put(row.id, row));
        for (Place place : tree.places()) {
            ExecutionRow row = place.row;
            ExecutionRow before = unused.remove(row.id);
            row.processInstanceId = old.row.id;
            row.rootProcessInstanceId = root.id;
            row.definitionId = old.row.definitionId;
            row.tenantId = old.row.tenantId;
            row.suspensionState = isSuspended() ? Suspension.SUSPENDED : Suspension.ACTIVE;
            if (place.parent != null) {
                row.startTime = Optional.ofNullable(before)
                        .flatMap(Conversion::startOf)
                        .orElse(requireNonNullElse(row.activityStartTime, place.parent.row.startTime));
            }
            if (before == null) {
                changes.insert(row);
            } else {
                changes.replace(before, row);
            }
        }
        unused.values().forEach(changes::delete);
    }

    /** Activiti 5 has no such column, so the field is null or unset. */
    private static Optional<Instant> startOf(ExecutionRow row) {
        return Optional.ofNullable(row.startTime).filter(time -> !time.equals(Instant.EPOCH));
    }
}
