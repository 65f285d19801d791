package io.millrace.engine.internal.history;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.present;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.history.HistoricActivityInstance;
import io.millrace.engine.history.HistoricActivityInstanceQuery;
import io.millrace.engine.history.NativeHistoricActivityInstanceQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.snapshot.HistoricActivitySnapshot;
import io.millrace.persistence.row.HistoricActivityRow;
import java.util.List;

final class HistoricActivitySearch
        extends AbstractQuery<HistoricActivityInstanceQuery, HistoricActivityInstance, HistoricActivityRow>
        implements HistoricActivityInstanceQuery {
    HistoricActivitySearch(Commands commands) {
        super(commands, HistoricActivityRow.TABLE);
    }

    @Override
    public HistoricActivityInstanceQuery activityInstanceId(String activityInstanceId) {
        return where(equal("R.ID_", requireValue(activityInstanceId, "activityInstanceId")));
    }

    @Override
    public HistoricActivityInstanceQuery processInstanceId(String processInstanceId) {
        return where(equal("R.PROC_INST_ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public HistoricActivityInstanceQuery processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public HistoricActivityInstanceQuery executionId(String executionId) {
        return where(equal("R.EXECUTION_ID_", requireValue(executionId, "executionId")));
    }

    @Override
    public HistoricActivityInstanceQuery activityId(String activityId) {
        return where(equal("R.ACT_ID_", requireValue(activityId, "activityId")));
    }

    @Override
    public HistoricActivityInstanceQuery activityName(String name) {
        return where(equal("R.ACT_NAME_", requireValue(name, "name")));
    }

    @Override
    public HistoricActivityInstanceQuery activityType(String type) {
        return where(equal("R.ACT_TYPE_", requireValue(type, "type")));
    }

    @Override
    public HistoricActivityInstanceQuery taskAssignee(String userId) {
        return where(equal("R.ASSIGNEE_", requireValue(userId, "userId")));
    }

    @Override
    public HistoricActivityInstanceQuery finished() {
        return where(present("R.END_TIME_"));
    }

    @Override
    public HistoricActivityInstanceQuery unfinished() {
        return where(absent("R.END_TIME_"));
    }

    @Override
    public HistoricActivityInstanceQuery deleteReason(String reason) {
        return where(equal("R.DELETE_REASON_", requireValue(reason, "reason")));
    }

    @Override
    public HistoricActivityInstanceQuery deleteReasonLike(String pattern) {
        return where(like("R.DELETE_REASON_", requireValue(pattern, "pattern")));
    }

    @Override
    public HistoricActivityInstanceQuery activityTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public HistoricActivityInstanceQuery activityTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public HistoricActivityInstanceQuery activityWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public HistoricActivityInstanceQuery orderByHistoricActivityInstanceId() {
        return orderBy("R.ID_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByProcessInstanceId() {
        return orderBy("R.PROC_INST_ID_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByProcessDefinitionId() {
        return orderBy("R.PROC_DEF_ID_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByExecutionId() {
        return orderBy("R.EXECUTION_ID_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByActivityId() {
        return orderBy("R.ACT_ID_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByActivityName() {
        return orderBy("R.ACT_NAME_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByActivityType() {
        return orderBy("R.ACT_TYPE_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByHistoricActivityInstanceStartTime() {
        return orderByTime("R.START_TIME_", "R.SEQ_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByHistoricActivityInstanceEndTime() {
        return orderByTime("R.END_TIME_", "R.END_SEQ_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByHistoricActivityInstanceDuration() {
        return orderBy("R.DURATION_");
    }

    @Override
    public HistoricActivityInstanceQuery orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<HistoricActivityInstance> results(CommandContext context, List<HistoricActivityRow> rows) {
        return rows.stream()
                .<HistoricActivityInstance>map(HistoricActivitySnapshot::new)
                .toList();
    }

    static final class Native extends AbstractNativeQuery<NativeHistoricActivityInstanceQuery, HistoricActivityInstance>
            implements NativeHistoricActivityInstanceQuery {
        Native(HistoricActivitySearch ordinary) {
            super(ordinary);
        }
    }
}
