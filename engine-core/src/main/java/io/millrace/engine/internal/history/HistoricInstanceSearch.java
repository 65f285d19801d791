package io.millrace.engine.internal.history;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.in;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.likeIgnoreCase;
import static io.millrace.engine.internal.query.Filter.notIn;
import static io.millrace.engine.internal.query.Filter.present;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;
import static io.millrace.engine.internal.query.Related.definition;
import static io.millrace.engine.internal.query.Related.failedJob;

import io.millrace.engine.history.HistoricProcessInstance;
import io.millrace.engine.history.HistoricProcessInstanceQuery;
import io.millrace.engine.history.NativeHistoricProcessInstanceQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Lookups;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.snapshot.HistoricInstanceSnapshot;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricVariableRow;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class HistoricInstanceSearch
        extends AbstractQuery<HistoricProcessInstanceQuery, HistoricProcessInstance, HistoricInstanceRow>
        implements HistoricProcessInstanceQuery {
    private final ValueFilters variables;
    private final VariableLoader loader;
    private boolean withVariables;

    HistoricInstanceSearch(Commands commands, ValueCodec codec) {
        super(commands, HistoricInstanceRow.TABLE);
        variables = ValueFilters.historic(codec, "V.PROC_INST_ID_ = R.ID_");
        loader = new VariableLoader(codec, HistoricVariableRow.TABLE);
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceId(String processInstanceId) {
        return where(equal("R.ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceIds(Set<String> ids) {
        return where(in("R.ID_", requireValues(ids, "ids")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceBusinessKey(String businessKey) {
        return where(equal("R.BUSINESS_KEY_", requireValue(businessKey, "businessKey")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceNameLikeIgnoreCase(String pattern) {
        return where(likeIgnoreCase("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public HistoricProcessInstanceQuery processInstanceWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public HistoricProcessInstanceQuery processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public HistoricProcessInstanceQuery processDefinitionKey(String key) {
        return where(definition(equal("D.KEY_", requireValue(key, "key"))));
    }

    @Override
    public HistoricProcessInstanceQuery processDefinitionKeyIn(List<String> keys) {
        return where(definition(in("D.KEY_", requireValues(keys, "keys"))));
    }

    @Override
    public HistoricProcessInstanceQuery processDefinitionKeyNotIn(List<String> keys) {
        return where(definition(notIn("D.KEY_", requireValues(keys, "keys"))));
    }

    @Override
    public HistoricProcessInstanceQuery processDefinitionCategory(String category) {
        return where(definition(equal("D.CATEGORY_", requireValue(category, "category"))));
    }

    @Override
    public HistoricProcessInstanceQuery processDefinitionName(String name) {
        return where(definition(equal("D.NAME_", requireValue(name, "name"))));
    }

    @Override
    public HistoricProcessInstanceQuery processDefinitionVersion(Integer version) {
        return where(definition(equal("D.VERSION_", requireValue(version, "version"))));
    }

    @Override
    public HistoricProcessInstanceQuery deploymentId(String deploymentId) {
        return where(definition(equal("D.DEPLOYMENT_ID_", requireValue(deploymentId, "deploymentId"))));
    }

    @Override
    public HistoricProcessInstanceQuery deploymentIdIn(List<String> ids) {
        return where(definition(in("D.DEPLOYMENT_ID_", requireValues(ids, "ids"))));
    }

    @Override
    public HistoricProcessInstanceQuery finished() {
        return where(present("R.END_TIME_"));
    }

    @Override
    public HistoricProcessInstanceQuery unfinished() {
        return where(absent("R.END_TIME_"));
    }

    @Override
    public HistoricProcessInstanceQuery deleted() {
        return where(present("R.DELETE_REASON_"));
    }

    @Override
    public HistoricProcessInstanceQuery notDeleted() {
        return where(absent("R.DELETE_REASON_"));
    }

    @Override
    public HistoricProcessInstanceQuery startedBefore(Date date) {
        return where(compare("R.START_TIME_", "<=", requireValue(date, "date")));
    }

    @Override
    public HistoricProcessInstanceQuery startedAfter(Date date) {
        return where(compare("R.START_TIME_", ">=", requireValue(date, "date")));
    }

    @Override
    public HistoricProcessInstanceQuery finishedBefore(Date date) {
        return where(compare("R.END_TIME_", "<=", requireValue(date, "date")));
    }

    @Override
    public HistoricProcessInstanceQuery finishedAfter(Date date) {
        return where(compare("R.END_TIME_", ">=", requireValue(date, "date")));
    }

    @Override
    public HistoricProcessInstanceQuery startedBy(String userId) {
        return where(equal("R.START_USER_ID_", requireValue(userId, "userId")));
    }

    @Override
    public HistoricProcessInstanceQuery involvedUser(String userId) {
        return where(within(
                "R.ID_",
                "select L.PROC_INST_ID_ from ACT_HI_IDENTITYLINK L where",
                equal("L.USER_ID_", requireValue(userId, "userId"))));
    }

    @Override
    public HistoricProcessInstanceQuery superProcessInstanceId(String callerId) {
        return where(equal("R.SUPER_PROCESS_INSTANCE_ID_", requireValue(callerId, "callerId")));
    }

    @Override
    public HistoricProcessInstanceQuery excludeSubprocesses(boolean exclude) {
        return whereEnabled(exclude, absent("R.SUPER_PROCESS_INSTANCE_ID_"));
    }

    @Override
    public HistoricProcessInstanceQuery withJobException() {
        return where(failedJob());
    }

    @Override
    public HistoricProcessInstanceQuery variableValueEquals(String name, @Nullable Object value) {
        return where(variables.equal(name, value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueEquals(@Nullable Object value) {
        return where(variables.anyEqual(value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueEqualsIgnoreCase(String name, String value) {
        return where(variables.equalIgnoreCase(name, value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueNotEquals(String name, @Nullable Object value) {
        return where(variables.notEqual(name, value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueGreaterThan(String name, Object value) {
        return where(variables.ordered(name, ">", value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueGreaterThanOrEqual(String name, Object value) {
        return where(variables.ordered(name, ">=", value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueLessThan(String name, Object value) {
        return where(variables.ordered(name, "<", value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueLessThanOrEqual(String name, Object value) {
        return where(variables.ordered(name, "<=", value));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueLike(String name, String pattern) {
        return where(variables.like(name, pattern));
    }

    @Override
    public HistoricProcessInstanceQuery variableValueLikeIgnoreCase(String name, String pattern) {
        return where(variables.likeIgnoreCase(name, pattern));
    }

    @Override
    public HistoricProcessInstanceQuery includeProcessVariables() {
        withVariables = true;
        return this;
    }

    @Override
    public HistoricProcessInstanceQuery limitProcessInstanceVariables(@Nullable Integer limit) {
        loader.limit(limit);
        return this;
    }

    @Override
    public HistoricProcessInstanceQuery orderByProcessInstanceId() {
        return orderBy("R.ID_");
    }

    @Override
    public HistoricProcessInstanceQuery orderByProcessDefinitionId() {
        return orderBy("R.PROC_DEF_ID_");
    }

    @Override
    public HistoricProcessInstanceQuery orderByProcessInstanceBusinessKey() {
        return orderBy("R.BUSINESS_KEY_");
    }

    @Override
    public HistoricProcessInstanceQuery orderByProcessInstanceStartTime() {
        return orderByTime("R.START_TIME_", "R.SEQ_");
    }

    @Override
    public HistoricProcessInstanceQuery orderByProcessInstanceEndTime() {
        return orderByTime("R.END_TIME_", "R.END_SEQ_");
    }

    @Override
    public HistoricProcessInstanceQuery orderByProcessInstanceDuration() {
        return orderBy("R.DURATION_");
    }

    @Override
    public HistoricProcessInstanceQuery orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<HistoricProcessInstance> results(CommandContext context, List<HistoricInstanceRow> rows) {
        Map<String, DefinitionRow> definitions =
                Lookups.byId(context, DefinitionRow.TABLE, rows.stream().map(row -> row.definitionId));
        var included =
                withVariables ? loader.ofInstances(context, rows.stream().map(row -> row.id)) : VariableLoader.none();
        return rows.stream()
                .<HistoricProcessInstance>map(row ->
                        new HistoricInstanceSnapshot(row, definitions.get(row.definitionId), included.apply(row.id)))
                .toList();
    }

    static final class Native extends AbstractNativeQuery<NativeHistoricProcessInstanceQuery, HistoricProcessInstance>
            implements NativeHistoricProcessInstanceQuery {
        Native(HistoricInstanceSearch ordinary) {
            super(ordinary);
        }
    }
}
