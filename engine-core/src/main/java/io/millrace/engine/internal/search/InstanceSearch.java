package io.millrace.engine.internal.search;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.in;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.likeIgnoreCase;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;
import static io.millrace.engine.internal.query.Related.definition;
import static io.millrace.engine.internal.query.Related.failedJob;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.Lookups;
import io.millrace.engine.internal.query.Related;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.snapshot.InstanceSnapshot;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.engine.runtime.NativeProcessInstanceQuery;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.runtime.ProcessInstanceQuery;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.row.VariableRow;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class InstanceSearch extends AbstractQuery<ProcessInstanceQuery, ProcessInstance, ExecutionRow>
        implements ProcessInstanceQuery {
    private final ValueFilters variables;
    private final VariableLoader loader;
    private boolean withVariables;

    InstanceSearch(Commands commands, ValueCodec codec) {
        super(commands, ExecutionRow.TABLE);
        variables = ValueFilters.live(codec, "V.EXECUTION_ID_ = R.ID_ and V.TASK_ID_ is null");
        loader = new VariableLoader(codec, VariableRow.TABLE);
        // Not "PARENT_ID_ is null", for which H2 would prefer that index to a better one.
        where(sql("R.ID_ = R.PROC_INST_ID_"));
    }

    @Override
    public ProcessInstanceQuery processInstanceId(String processInstanceId) {
        return where(equal("R.ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public ProcessInstanceQuery processInstanceIds(Set<String> ids) {
        return where(in("R.ID_", requireValues(ids, "ids")));
    }

    @Override
    public ProcessInstanceQuery processInstanceBusinessKey(String businessKey) {
        return where(equal("R.BUSINESS_KEY_", requireValue(businessKey, "businessKey")));
    }

    @Override
    public ProcessInstanceQuery processInstanceBusinessKey(String businessKey, String processDefinitionKey) {
        Filter byBusinessKey = equal("R.BUSINESS_KEY_", requireValue(businessKey, "businessKey"));
        Filter byDefinitionKey =
                definition(equal("D.KEY_", requireValue(processDefinitionKey, "processDefinitionKey")));
        if (isInOr()) {
            return where(byBusinessKey.and(byDefinitionKey));
        }
        // Two filters, so that a later call can replace either value.
        where(byBusinessKey);
        return where(byDefinitionKey);
    }

    @Override
    public ProcessInstanceQuery processInstanceTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public ProcessInstanceQuery processInstanceTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessInstanceQuery processInstanceWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public ProcessInstanceQuery processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public ProcessInstanceQuery processDefinitionKey(String key) {
        return where(definition(equal("D.KEY_", requireValue(key, "key"))));
    }

    @Override
    public ProcessInstanceQuery processDefinitionCategory(String category) {
        return where(definition(equal("D.CATEGORY_", requireValue(category, "category"))));
    }

    @Override
    public ProcessInstanceQuery processDefinitionName(String name) {
        return where(definition(equal("D.NAME_", requireValue(name, "name"))));
    }

    @Override
    public ProcessInstanceQuery processDefinitionVersion(Integer version) {
        return where(definition(equal("D.VERSION_", requireValue(version, "version"))));
    }

    @Override
    public ProcessInstanceQuery processDefinitionKeys(Set<String> keys) {
        return where(definition(in("D.KEY_", requireValues(keys, "keys"))));
    }

    @Override
    public ProcessInstanceQuery processDefinitionIds(Set<String> ids) {
        return where(in("R.PROC_DEF_ID_", requireValues(ids, "ids")));
    }

    @Override
    public ProcessInstanceQuery deploymentId(String deploymentId) {
        return where(definition(equal("D.DEPLOYMENT_ID_", requireValue(deploymentId, "deploymentId"))));
    }

    @Override
    public ProcessInstanceQuery deploymentIdIn(List<String> ids) {
        return where(definition(in("D.DEPLOYMENT_ID_", requireValues(ids, "ids"))));
    }

    @Override
    public ProcessInstanceQuery superProcessInstanceId(String callerId) {
        return where(within(
                "R.SUPER_EXEC_",
                "select E.ID_ from ACT_RU_EXECUTION E where",
                equal("E.PROC_INST_ID_", requireValue(callerId, "callerId"))));
    }

    @Override
    public ProcessInstanceQuery subProcessInstanceId(String calledId) {
        return where(within(
                "R.ID_",
                "select E.PROC_INST_ID_ from ACT_RU_EXECUTION C join ACT_RU_EXECUTION E on E.ID_ = C.SUPER_EXEC_ where",
                equal("C.ID_", requireValue(calledId, "calledId"))));
    }

    @Override
    public ProcessInstanceQuery excludeSubprocesses(boolean exclude) {
        return whereEnabled(exclude, absent("R.SUPER_EXEC_"));
    }

    @Override
    public ProcessInstanceQuery involvedUser(String userId) {
        return where(within(
                "R.ID_",
                "select L.PROC_INST_ID_ from ACT_RU_IDENTITYLINK L where",
                equal("L.USER_ID_", requireValue(userId, "userId"))));
    }

    @Override
    public ProcessInstanceQuery variableValueEquals(String name, @Nullable Object value) {
        return where(variables.equal(name, value));
    }

    @Override
    public ProcessInstanceQuery variableValueEquals(@Nullable Object value) {
        return where(variables.anyEqual(value));
    }

    @Override
    public ProcessInstanceQuery variableValueEqualsIgnoreCase(String name, String value) {
        return where(variables.equalIgnoreCase(name, value));
    }

    @Override
    public ProcessInstanceQuery variableValueNotEquals(String name, @Nullable Object value) {
        return where(variables.notEqual(name, value));
    }

    @Override
    public ProcessInstanceQuery variableValueNotEqualsIgnoreCase(String name, String value) {
        return where(variables.notEqualIgnoreCase(name, value));
    }

    @Override
    public ProcessInstanceQuery variableValueGreaterThan(String name, Object value) {
        return where(variables.ordered(name, ">", value));
    }

    @Override
    public ProcessInstanceQuery variableValueGreaterThanOrEqual(String name, Object value) {
        return where(variables.ordered(name, ">=", value));
    }

    @Override
    public ProcessInstanceQuery variableValueLessThan(String name, Object value) {
        return where(variables.ordered(name, "<", value));
    }

    @Override
    public ProcessInstanceQuery variableValueLessThanOrEqual(String name, Object value) {
        return where(variables.ordered(name, "<=", value));
    }

    @Override
    public ProcessInstanceQuery variableValueLike(String name, String pattern) {
        return where(variables.like(name, pattern));
    }

    @Override
    public ProcessInstanceQuery variableValueLikeIgnoreCase(String name, String pattern) {
        return where(variables.likeIgnoreCase(name, pattern));
    }

    @Override
    public ProcessInstanceQuery suspended() {
        return where(equal("R.SUSPENSION_STATE_", Suspension.SUSPENDED));
    }

    @Override
    public ProcessInstanceQuery active() {
        return where(equal("R.SUSPENSION_STATE_", Suspension.ACTIVE));
    }

    @Override
    public ProcessInstanceQuery processInstanceName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public ProcessInstanceQuery processInstanceNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessInstanceQuery processInstanceNameLikeIgnoreCase(String pattern) {
        return where(likeIgnoreCase("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessInstanceQuery includeProcessVariables() {
        withVariables = true;
        return self();
    }

    @Override
    public ProcessInstanceQuery limitProcessInstanceVariables(@Nullable Integer limit) {
        loader.limit(limit);
        return self();
    }

    @Override
    public ProcessInstanceQuery withJobException() {
        return where(failedJob());
    }

    @Override
    public ProcessInstanceQuery startedBefore(Date date) {
        return where(compare("R.START_TIME_", "<=", requireValue(date, "date")));
    }

    @Override
    public ProcessInstanceQuery startedAfter(Date date) {
        return where(compare("R.START_TIME_", ">=", requireValue(date, "date")));
    }

    @Override
    public ProcessInstanceQuery startedBy(String userId) {
        return where(equal("R.START_USER_ID_", requireValue(userId, "userId")));
    }

    @Override
    public ProcessInstanceQuery orderByProcessInstanceId() {
        return orderBy("R.PROC_INST_ID_");
    }

    @Override
    public ProcessInstanceQuery orderByProcessDefinitionKey() {
        return orderBy(Related.DEFINITION_KEY);
    }

    @Override
    public ProcessInstanceQuery orderByProcessDefinitionId() {
        return orderBy("R.PROC_DEF_ID_");
    }

    @Override
    public ProcessInstanceQuery orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<ProcessInstance> results(CommandContext context, List<ExecutionRow> rows) {
        Map<String, DefinitionRow> definitions =
                Lookups.byId(context, DefinitionRow.TABLE, rows.stream().map(row -> row.definitionId));
        var included =
                withVariables ? loader.ofInstances(context, rows.stream().map(row -> row.id)) : VariableLoader.none();
        // A native query need not select the definition's id, and the definition may have been deleted since the page
        // was read.
        DefinitionRow unknown = new DefinitionRow();
        return rows.stream()
                .<ProcessInstance>map(row -> new InstanceSnapshot(
                        row, definitions.getOrDefault(row.definitionId, unknown), false, included.apply(row.id)))
                .toList();
    }

    static final class Native extends AbstractNativeQuery<NativeProcessInstanceQuery, ProcessInstance>
            implements NativeProcessInstanceQuery {
        Native(InstanceSearch ordinary) {
            super(ordinary);
        }
    }
}
