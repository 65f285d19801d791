package io.millrace.engine.internal.adoption;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.persistence.Sql;
import io.millrace.persistence.row.HistoricActivityRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricTaskRow;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives the history of each instance, ended or not, its root, its sequence numbers and what is certain of its path. */
record OldHistory(StoredModels models) {
    /** What Activiti 5 records as the delete reason of a task that was completed. */
    private static final String COMPLETED = "completed";

    Sweep sweep() {
        return Sweep.of("history", HistoricInstanceRow.TABLE, Sql.ALWAYS, this::convert);
    }

    /** A called instance is converted with its root, since one sequence runs through the history of a call tree. */
    private void convert(Batch batch, List<String> ids) {
        Changes changes = batch.changes();
        Map<String, List<HistoricInstanceRow>> trees = callTrees(batch, ids);
        List<String> instanceIds =
                trees.values().stream().flatMap(List::stream).map(row -> row.id).toList();
        Map<String, List<HistoricActivityRow>> activities =
                batch.rows(HistoricActivityRow.TABLE, "PROC_INST_ID_", instanceIds).stream()
                        .map(row -> changes.edit(HistoricActivityRow.TABLE, row))
                        .sorted(Chronology.OF_ACTIVITIES)
                        .collect(Collectors.groupingBy(row -> row.processInstanceId));
        Map<String, HistoricTaskRow> tasks = batch.rows(HistoricTaskRow.TABLE, "PROC_INST_ID_", instanceIds).stream()
                .collect(Collectors.toMap(task -> task.id, task -> changes.edit(HistoricTaskRow.TABLE, task)));
        trees.forEach((rootId, tree) -> {
            List<HistoricActivityRow> all = new ArrayList<>();
            for (HistoricInstanceRow instance : tree) {
                List<HistoricActivityRow> path = activities.getOrDefault(instance.id, List.of());
                path.forEach(activity -> noteInterruption(activity, tasks.get(activity.taskId)));
                if (Chronology.isCertain(path)) {
                    models.find(batch, instance.definitionId)
                            .ifPresent(model -> new Causality(model.definition().graph(), batch::nextId).infer(path));
                }
                all.addAll(path);
            }
            all.sort(Chronology.OF_ACTIVITIES);
            long last = number(all);
            all.forEach(activity -> linkTask(activity, tasks.get(activity.taskId)));
            for (HistoricInstanceRow instance : tree) {
                HistoricInstanceRow edited = changes.edit(HistoricInstanceRow.TABLE, instance);
                edited.rootProcessInstanceId = rootId;
                frame(edited, activities.getOrDefault(instance.id, List.of()));
            }
            if (tree.get(0).endTime == null) {
                changes.execute(Sql.of("update ACT_RU_EXECUTION set HISTORY_SEQ_ = ? where ID_ = ?", last + 1, rootId));
            }
        });
    }

    /** An instance begins just before its first activity, and ends just after its last. */
    private static void frame(HistoricInstanceRow instance, List<HistoricActivityRow> path) {
        instance.sequence = path.isEmpty() ? 1 : path.get(0).sequence - 1;
        long last = path.stream()
                .mapToLong(row -> requireNonNullElse(row.endSequence, row.sequence))
                .max()
                .orElse(1);
        instance.endSequence = instance.endTime == null ? null : last + 1;
    }

    private static void noteInterruption(HistoricActivityRow activity, @Nullable HistoricTaskRow task) {
        if (task != null && activity.deleteReason == null && !COMPLETED.equals(task.deleteReason)) {
            activity.deleteReason = task.deleteReason;
        }
    }

    private static void linkTask(HistoricActivityRow activity, @Nullable HistoricTaskRow task) {
        if (task != null) {
            task.activityInstanceId = activity.id;
            task.sequence = activity.sequence;
            task.endSequence = task.endTime == null ? null : activity.endSequence;
        }
    }

    /** Numbers starts and ends from 2, and returns the last number. An end comes before what it is known to lead to. */
    private static long number(List<HistoricActivityRow> path) {
        Map<String, Integer> followers = new HashMap<>();
        NavigableMap<Instant, Integer> firstStarts = new TreeMap<>();
        for (int i = 0; i < path.size(); i++) {
            HistoricActivityRow row = path.get(i);
            firstStarts.putIfAbsent(row.startTime, i);
            if (row.flowId != null && row.previousActivityInstanceId != null) {
                followers.putIfAbsent(row.previousActivityInstanceId, i);
            }
        }
        Map<Integer, List<HistoricActivityRow>> endsBefore = new HashMap<>();
        for (int i = 0; i < path.size(); i++) {
            HistoricActivityRow row = path.get(i);
            if (row.endTime != null) {
                Map.Entry<Instant, Integer> later = firstStarts.higherEntry(row.endTime);
                int position = Math.min(
                        followers.getOrDefault(requireNonNullElse(row.loopInstanceId, row.id), path.size()),
                        later == null ? path.size() : later.getValue());
                endsBefore
                        .computeIfAbsent(Math.max(i + 1, position), unseen -> new ArrayList<>())
                        .add(row);
            }
        }
        long sequence = 1;
        for (int i = 0; i <= path.size(); i++) {
            List<HistoricActivityRow> ends = endsBefore.getOrDefault(i, new ArrayList<>());
            ends.sort(Comparator.comparing(row -> requireNonNull(row.endTime)));
            for (HistoricActivityRow ended : ends) {
                ended.endSequence = ++sequence;
            }
            if (i < path.size()) {
                path.get(i).sequence = ++sequence;
            }
        }
        return sequence;
    }

    /** The trees that begin at these instances, by their roots. A root's own history may have been deleted. */
    private static Map<String, List<HistoricInstanceRow>> callTrees(Batch batch, List<String> ids) {
        List<HistoricInstanceRow> level = new ArrayList<>(batch.rows(HistoricInstanceRow.TABLE, "ID_", ids));
        List<String> callerIds = level.stream()
                .map(row -> row.superProcessInstanceId)
                .filter(Objects::nonNull)
                .toList();
        Set<String> callers = batch.rows(HistoricInstanceRow.TABLE, "ID_", callerIds).stream()
                .map(row -> row.id)
                .collect(Collectors.toCollection(HashSet::new));
        level.removeIf(row -> callers.contains(row.superProcessInstanceId));
        Map<String, String> roots = new HashMap<>();
        Map<String, List<HistoricInstanceRow>> trees = new LinkedHashMap<>();
        while (!level.isEmpty()) {
            for (HistoricInstanceRow row : level) {
                String above = requireNonNullElse(row.superProcessInstanceId, row.id);
                String root = roots.getOrDefault(above, above);
                roots.put(row.id, root);
                trees.computeIfAbsent(root, unseen -> new ArrayList<>()).add(row);
            }
            level = batch.rows(
                    HistoricInstanceRow.TABLE,
                    "SUPER_PROCESS_INSTANCE_ID_",
                    level.stream().map(row -> row.id).toList());
        }
        return trees;
    }
}
