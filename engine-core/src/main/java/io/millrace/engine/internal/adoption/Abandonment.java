package io.millrace.engine.internal.adoption;

import io.millrace.persistence.Sql;
import io.millrace.persistence.StorableText;
import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.row.HistoricActivityRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricSpanRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.TaskRow;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/** Ends an instance that cannot be taken over. No listener runs, and its history stays. */
record Abandonment(Changes changes, Instant now, String reason) {
    void of(OldInstance instance) {
        instance.variables.forEach(variable -> changes.deleteBytes(variable.byteArrayId));
        instance.jobs.forEach(job -> changes.deleteBytes(job.exceptionStackId));
        Stream.of(instance.executions, instance.tasks, instance.variables, instance.jobs, instance.subscriptions)
                .forEach(rows -> rows.forEach(changes::delete));
        changes.execute(Sql.of("delete from ACT_RU_IDENTITYLINK where PROC_INST_ID_ = ?", instance.row.id));
        for (TaskRow task : instance.tasks) {
            changes.execute(Sql.of("delete from ACT_RU_IDENTITYLINK where TASK_ID_ = ?", task.id));
            HistoricTaskRow history = new HistoricTaskRow();
            history.id = task.id;
            history.startTime = task.createTime;
            end(changes.edit(HistoricTaskRow.TABLE, history));
        }
        instance.activities.stream()
                .filter(activity -> activity.endTime == null)
                .forEach(activity -> end(changes.edit(HistoricActivityRow.TABLE, activity)));
        if (instance.history != null) {
            end(changes.edit(HistoricInstanceRow.TABLE, instance.history));
        }
    }

    private void end(HistoricSpanRow row) {
        row.endTime = now;
        row.duration = Math.max(0, Duration.between(row.startTime, now).toMillis());
        row.deleteReason = StorableText.fit(reason, Column.TEXT);
    }
}
