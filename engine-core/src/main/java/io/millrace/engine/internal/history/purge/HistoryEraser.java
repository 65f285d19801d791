package io.millrace.engine.internal.history.purge;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.history.HistoricProcessInstance;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.work.UnitOfWork;
import java.util.List;

/** Deletes history within the caller's transaction, and leaves nothing that belonged to it. */
public final class HistoryEraser {
    private static final int INSTANCES_AT_ONCE = 500;

    private HistoryEraser() {}

    /** With its subtasks. A task that history does not have is no error. */
    public static void eraseTask(CommandContext context, String taskId) {
        Footprint.ofTask(context, taskId).erase();
    }

    /** With the instances that it called. */
    public static void eraseEndedInstance(CommandContext context, String instanceId) {
        UnitOfWork scratch = context.scratchWork();
        // Asked before the lock is taken, so that a refusal does not hold up the instance.
        if (scratch.find(ExecutionRow.TABLE, instanceId) != null) {
            throw new MillraceException("The process instance '" + instanceId
                    + "' is still running, so its history cannot be deleted. Let it end, or delete it first");
        }
        if (scratch.lock(HistoricInstanceRow.TABLE, HistoricInstanceRow.TABLE.selectById(instanceId)) == null) {
            throw new MillraceObjectNotFoundException(
                    "History has no process instance '" + instanceId + "'", HistoricProcessInstance.class);
        }
        // The lock also finds an instance that is newer than the caller's snapshot, but a plain select misses its rows.
        if (context.work().readsFromSnapshot()
                && context.query(HistoricInstanceRow.TABLE.selectById(instanceId), HistoricInstanceRow.TABLE)
                        .isEmpty()) {
            context.work().readAllPastSnapshot();
        }
        Footprint.ofInstances(context, List.of(instanceId)).erase();
    }

    /** Every instance of the definition, with those that it called. Delete the running ones first. */
    public static void eraseDefinition(CommandContext context, String definitionId) {
        // An instance that started at a lower history level has no row of its own. One that was migrated away has
        // entries that name this definition, and keeps them.
        List<String> ids = context.query(
                Sql.of("""
                select T.ID_ from (
                  select ID_ from ACT_HI_PROCINST where PROC_DEF_ID_ = ?
                  union select PROC_INST_ID_ from ACT_HI_ACTINST where PROC_DEF_ID_ = ?
                  union select PROC_INST_ID_ from ACT_HI_TASKINST where PROC_DEF_ID_ = ?
                  union select PROC_INST_ID_ from ACT_EVT_LOG where PROC_DEF_ID_ = ?) T
                where T.ID_ is not null
                  and not exists (select 1 from ACT_RU_EXECUTION E where E.ID_ = T.ID_)
                  and not exists (select 1 from ACT_HI_PROCINST P where P.ID_ = T.ID_ and P.PROC_DEF_ID_ <> ?)""", definitionId, definitionId, definitionId, definitionId, definitionId), RowReader.TEXT);
        for (int from = 0; from < ids.size(); from += INSTANCES_AT_ONCE) {
            Footprint.ofInstances(context, ids.subList(from, Math.min(ids.size(), from + INSTANCES_AT_ONCE)))
                    .erase();
        }
    }
}
