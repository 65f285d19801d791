package io.millrace.engine.internal.approval;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.identity.Proxies;
import io.millrace.engine.internal.routing.Voters;
import io.millrace.engine.internal.snapshot.TaskSnapshot;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.tree.SteadyRead;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.task.Task;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ProxyRow;
import io.millrace.persistence.row.TaskRow;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds the open tasks that the user who should take them over may not decide. It takes no lock. */
record BlockedTasks(CommandContext context, Trees trees, Person administrator) {
    List<Task> find() {
        Sql marked = Sql.of(
                "exists (select 1 from ACT_RU_IDENTITYLINK L where L.TASK_ID_ = R.ID_ and L.TYPE_ = ?"
                        + " and (R.ASSIGNEE_ is null or R.ASSIGNEE_ = L.USER_ID_))",
                Voters.BLOCKED_LINK_TYPE);
        Map<String, TaskRow> tasksById = new TreeMap<>();
        selectTasks(marked).forEach(task -> tasksById.put(task.id, task));
        Map<String, List<ProxyRow>> proxiesByUser =
                Proxies.findAllCurrent(context).stream().collect(Collectors.groupingBy(proxy -> proxy.userId));
        for (TaskRow task : selectTasks(context.dialect().in("R.ASSIGNEE_", proxiesByUser.keySet()))) {
            List<String> proxyIds = proxiesByUser.getOrDefault(task.assignee, List.of()).stream()
                    .filter(proxy -> proxy.tenantId == null || proxy.tenantId.equals(task.tenantId))
                    .map(proxy -> proxy.proxyId)
                    .toList();
            if (!proxyIds.isEmpty() && isDeniedToAll(task, proxyIds)) {
                tasksById.put(task.id, task);
            }
        }
        return tasksById.values().stream().<Task>map(TaskSnapshot::new).toList();
    }

    private List<TaskRow> selectTasks(Sql condition) {
        Sql visible = Sql.of("R.ROOT_PROC_INST_ID_ is not null").and(administrator.sight("R.TENANT_ID_"));
        return context.query(TaskRow.TABLE.selectWhere(visible.and(condition)), TaskRow.TABLE);
    }

    private boolean isDeniedToAll(TaskRow row, List<String> proxyIds) {
        return SteadyRead.of(context, trees, requireNonNull(row.rootProcessInstanceId), root -> {
            OpenTask task = root == null ? null : Tasks.in(root.tree()).findIn(root.tree(), row.id);
            return task != null
                    && proxyIds.stream()
                            .allMatch(proxyId ->
                                    proxyId.equals(requireNonNull(root).starter())
                                            || Voters.wouldVoteTwice(task, proxyId, task.row().assignee));
        });
    }
}
