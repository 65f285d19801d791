package io.millrace.engine.internal.routing;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.HistoricVariableRow;

/** Gives a task that comes back to a signer what had been set on the one that was closed, as far as history has it. */
final class FormerTask {
    private FormerTask() {}

    static void carryOver(String formerId, OpenTask task, CallTree tree) {
        CommandContext context = tree.context();
        for (HistoricTaskRow former :
                context.query(HistoricTaskRow.TABLE.selectById(formerId), HistoricTaskRow.TABLE)) {
            task.change(row -> {
                row.priority = former.priority;
                row.dueDate = former.dueDate;
            });
        }
        Sql locals = HistoricVariableRow.TABLE.selectWhere(Sql.of("R.TASK_ID_ = ?", formerId));
        for (HistoricVariableRow local : context.query(locals, HistoricVariableRow.TABLE)) {
            task.variables().setLocal(local.name, tree.variableStore().valueOf(local));
        }
    }
}
