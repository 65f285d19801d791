package io.millrace.engine.internal.inbox;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.Status;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.query.Lookups;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.snapshot.IncludedVariables;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricVariableRow;
import io.millrace.persistence.row.IdentityLinkRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.row.VariableRow;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the items of a page, with one statement for each kind of row that they show. */
record Items(CommandContext context, ValueCodec codec, boolean live) {
    List<InboxItem> of(List<Line> lines, Set<String> variableNames) {
        List<String> rootIds = lines.stream()
                .map(Line::rootId)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (rootIds.isEmpty()) {
            return List.of();
        }
        Map<String, HistoricInstanceRow> roots = roots(rootIds);
        Map<String, DefinitionRow> definitions = Lookups.byId(
                context, DefinitionRow.TABLE, roots.values().stream().map(root -> root.definitionId));
        Sql ofRoots = context.dialect().in("R.ROOT_PROC_INST_ID_", rootIds);
        List<TaskRow> tasks =
                context.query(TaskRow.TABLE.selectWhere(ofRoots).between("", " order by R.ID_"), TaskRow.TABLE);
        Map<String, List<TaskRow>> openTasks =
                tasks.stream().collect(Collectors.groupingBy(task -> requireNonNull(task.rootProcessInstanceId)));
        Map<String, List<IdentityLinkRow>> candidates = candidates(tasks);
        Function<@Nullable String, IncludedVariables> variables = variableNames.isEmpty()
                ? VariableLoader.none()
                : new VariableLoader(codec, live ? VariableRow.TABLE : HistoricVariableRow.TABLE)
                        .ofInstances(context, rootIds, variableNames);

        List<InboxItem> items = new ArrayList<>();
        for (Line line : lines) {
            HistoricInstanceRow root = roots.get(line.rootId());
            if (root != null) { // It may have ended, or been purged, since the line was read.
                DefinitionRow definition = definitions.get(root.definitionId);
                List<TaskRow> open = openTasks.getOrDefault(root.id, List.of());
                items.add(new Item(
                        root.id,
                        root.definitionId,
                        root.name != null || definition == null ? root.name : definition.name,
                        root.businessKey,
                        root.startUserId,
                        Statuses.of(root, open),
                        line.time(),
                        line.taskId(),
                        line.nodeId(),
                        line.nodeName(),
                        line.unread(),
                        currentNodes(open, candidates),
                        variables.apply(root.id).toMap()));
            }
        }
        return List.copyOf(items);
    }

    /** A running root is read as its history would be, since there may be none. */
    private Map<String, HistoricInstanceRow> roots(List<String> ids) {
        if (!live) {
            return Lookups.byId(context, HistoricInstanceRow.TABLE, ids.stream().map(id -> id));
        }
        Map<String, HistoricInstanceRow> roots = new HashMap<>();
        Lookups.byId(context, ExecutionRow.TABLE, ids.stream().map(id -> id)).forEach((id, running) -> {
            HistoricInstanceRow root = new HistoricInstanceRow();
            root.id = id;
            root.definitionId = running.definitionId;
            root.name = running.name;
            root.businessKey = running.businessKey;
            root.startUserId = running.startUserId;
            roots.put(id, root);
        });
        return roots;
    }

    private Map<String, List<IdentityLinkRow>> candidates(List<TaskRow> tasks) {
        List<String> unassigned = tasks.stream()
                .filter(task -> task.assignee == null)
                .map(task -> task.id)
                .toList();
        Sql offered = context.dialect().in("R.TASK_ID_", unassigned).and(Sql.of("R.TYPE_ = 'candidate'"));
        return context
                .query(IdentityLinkRow.TABLE.selectWhere(offered).between("", " order by R.ID_"), IdentityLinkRow.TABLE)
                .stream()
                .collect(Collectors.groupingBy(link -> requireNonNull(link.taskId)));
    }

    private static List<InboxItem.CurrentNode> currentNodes(
            List<TaskRow> open, Map<String, List<IdentityLinkRow>> candidates) {
        Map<String, List<TaskRow>> byNode = new LinkedHashMap<>();
        open.forEach(
                task -> byNode.computeIfAbsent(task.definitionId + " " + task.definitionKey, node -> new ArrayList<>())
                        .add(task));
        List<InboxItem.CurrentNode> nodes = new ArrayList<>();
        for (List<TaskRow> tasks : byNode.values()) {
            List<IdentityLinkRow> links = tasks.stream()
                    .flatMap(task -> candidates.getOrDefault(task.id, List.of()).stream())
                    .toList();
            nodes.add(new OpenNode(
                    requireNonNull(tasks.get(0).definitionKey),
                    tasks.get(0).name,
                    Stream.concat(
                                    tasks.stream().map(task -> task.assignee),
                                    links.stream().map(link -> link.userId))
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList(),
                    links.stream()
                            .map(link -> link.groupId)
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList()));
        }
        return nodes;
    }

    private record Item(
            String processInstanceId,
            String processDefinitionId,
            @Nullable String name,
            @Nullable String businessKey,
            @Nullable String starter,
            Status status,
            Instant time,
            @Nullable String taskId,
            @Nullable String nodeId,
            @Nullable String nodeName,
            boolean unread,
            List<InboxItem.CurrentNode> currentNodes,
            Map<String, @Nullable Object> variables)
            implements InboxItem {}

    private record OpenNode(String nodeId, @Nullable String nodeName, List<String> userIds, List<String> groupIds)
            implements InboxItem.CurrentNode {}
}
