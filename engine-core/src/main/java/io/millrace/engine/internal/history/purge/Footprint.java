package io.millrace.engine.internal.history.purge;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ByteArrayRow;
import io.millrace.persistence.session.RowReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All the history of some instances or tasks: the ids of those, of the instances that they called, and of their tasks
 * and subtasks. Each id maps to its top, the one that was asked for.
 */
public final class Footprint {
    /** A column of a history table, and the ids in it that make a row part of the footprint. */
    public record Ownership(String column, Map<String, String> tops) {}

    private final CommandContext context;
    private final Map<String, String> instances = new LinkedHashMap<>();
    private final Map<String, String> tasks = new HashMap<>();

    private Footprint(CommandContext context) {
        this.context = context;
    }

    static Footprint ofInstances(CommandContext context, Collection<String> instanceIds) {
        Footprint footprint = new Footprint(context);
        instanceIds.forEach(id -> footprint.instances.put(id, id));
        footprint.addDescendants(
                footprint.instances, "ACT_HI_PROCINST", "SUPER_PROCESS_INSTANCE_ID_", Sql.ALWAYS.text());
        footprint.addTasks("ACT_HI_TASKINST", "ID_");
        // Below the level audit, only its activity remembers a task, which can have comments all the same.
        footprint.addTasks("ACT_HI_ACTINST", "TASK_ID_");
        // A subtask that has an instance goes with that one. The function keeps H2 off the index of all standalone
        // tasks.
        footprint.addDescendants(
                footprint.tasks, "ACT_HI_TASKINST", "PARENT_TASK_ID_", "coalesce(PROC_INST_ID_, '') = ''");
        return footprint;
    }

    /** Leaves out each call tree that has an instance or a task which is still open. */
    public static Footprint ofEnded(CommandContext context, Collection<String> instanceIds) {
        Footprint footprint = ofInstances(context, instanceIds);
        Set<String> open = new HashSet<>(footprint.topsWithRowIn("ACT_RU_EXECUTION", footprint.instances));
        open.addAll(footprint.topsWithRowIn("ACT_RU_TASK", footprint.tasks));
        footprint.instances.values().removeIf(open::contains);
        footprint.tasks.values().removeIf(open::contains);
        return footprint;
    }

    static Footprint ofTask(CommandContext context, String taskId) {
        Footprint footprint = new Footprint(context);
        footprint.tasks.put(taskId, taskId);
        footprint.addDescendants(footprint.tasks, "ACT_HI_TASKINST", "PARENT_TASK_ID_", Sql.ALWAYS.text());
        return footprint;
    }

    /** One statement for each of these finds all of the table's rows by an index, which one with "or" would not. */
    public List<Ownership> ownerships(HistoryTable history) {
        List<Ownership> ownerships = new ArrayList<>();
        if (history.instanceColumn() != null && !instances.isEmpty()) {
            ownerships.add(new Ownership(history.instanceColumn(), instances));
        }
        if (history.taskColumn() != null && !tasks.isEmpty()) {
            ownerships.add(new Ownership(history.taskColumn(), tasks));
        }
        return ownerships;
    }

    /** In the order in which they were asked for. */
    public List<String> tops() {
        return instances.values().stream().distinct().toList();
    }

    public int instanceCount() {
        return instances.size();
    }

    public void erase() {
        for (HistoryTable history : HistoryTable.ALL) {
            String from = " from " + history.table().name() + " where ";
            String blob = history.blobColumn();
            for (Ownership ownership : ownerships(history)) {
                Sql owned = in(ownership.column(), ownership.tops().keySet());
                if (blob != null) {
                    eraseBlobs(owned.between("select " + blob + from + blob + " is not null and ", ""));
                }
                context.work().deleteWhere(history.table(), owned);
            }
        }
    }

    private void eraseBlobs(Sql selectIds) {
        List<String> ids = context.query(selectIds, RowReader.TEXT);
        if (!ids.isEmpty()) {
            context.work().deleteWhere(ByteArrayRow.TABLE, in("ID_", ids));
        }
    }

    private List<String> topsWithRowIn(String table, Map<String, String> tops) {
        return context
                .query(in("ID_", tops.keySet()).between("select ID_ from " + table + " where ", ""), RowReader.TEXT)
                .stream()
                .map(id -> requireNonNull(tops.get(id)))
                .toList();
    }

    private void addTasks(String table, String taskColumn) {
        for (Map.Entry<String, String> task :
                children(table, taskColumn, "PROC_INST_ID_", instances.keySet(), taskColumn + " is not null")) {
            tasks.put(task.getKey(), requireNonNull(instances.get(task.getValue())));
        }
    }

    private void addDescendants(Map<String, String> tops, String table, String parentColumn, String condition) {
        Collection<String> generation = List.copyOf(tops.keySet());
        while (!generation.isEmpty()) {
            List<String> next = new ArrayList<>();
            for (Map.Entry<String, String> child : children(table, "ID_", parentColumn, generation, condition)) {
                if (tops.putIfAbsent(child.getKey(), requireNonNull(tops.get(child.getValue()))) == null) {
                    next.add(child.getKey());
                }
            }
            generation = next;
        }
    }

    /** The id of each child, with that of its parent. */
    private List<Map.Entry<String, String>> children(
            String table, String childColumn, String parentColumn, Collection<String> parentIds, String condition) {
        String select = "select %s, %s from %s where %s and ".formatted(childColumn, parentColumn, table, condition);
        return context.query(
                in(parentColumn, parentIds).between(select, ""),
                (result, dialect) -> Map.entry(result.getString(1), result.getString(2)));
    }

    private Sql in(String column, Collection<String> ids) {
        return context.dialect().in(column, ids);
    }
}
