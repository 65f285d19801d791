package io.millrace.engine.internal.search;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.in;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.present;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;
import static io.millrace.engine.internal.query.Related.definition;
import static io.millrace.engine.internal.query.Related.instance;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.Related;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.snapshot.ExecutionSnapshot;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.engine.runtime.Execution;
import io.millrace.engine.runtime.ExecutionQuery;
import io.millrace.engine.runtime.NativeExecutionQuery;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class ExecutionSearch extends AbstractQuery<ExecutionQuery, Execution, ExecutionRow> implements ExecutionQuery {
    private final ValueFilters localVariables;
    private final ValueFilters processVariables;

    ExecutionSearch(Commands commands, ValueCodec codec) {
        super(commands, ExecutionRow.TABLE);
        localVariables = ValueFilters.live(codec, "V.EXECUTION_ID_ = R.ID_ and V.TASK_ID_ is null");
        processVariables = ValueFilters.live(codec, "V.EXECUTION_ID_ = R.PROC_INST_ID_ and V.TASK_ID_ is null");
        where(equal("R.IS_EVENT_SCOPE_", false));
    }

    @Override
    public ExecutionQuery processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public ExecutionQuery processDefinitionKey(String key) {
        return where(definition(equal("D.KEY_", requireValue(key, "key"))));
    }

    @Override
    public ExecutionQuery processDefinitionCategory(String category) {
        return where(definition(equal("D.CATEGORY_", requireValue(category, "category"))));
    }

    @Override
    public ExecutionQuery processDefinitionName(String name) {
        return where(definition(equal("D.NAME_", requireValue(name, "name"))));
    }

    @Override
    public ExecutionQuery processDefinitionVersion(Integer version) {
        return where(definition(equal("D.VERSION_", requireValue(version, "version"))));
    }

    @Override
    public ExecutionQuery processDefinitionKeys(Set<String> keys) {
        return where(definition(in("D.KEY_", requireValues(keys, "keys"))));
    }

    @Override
    public ExecutionQuery processInstanceId(String processInstanceId) {
        return where(equal("R.PROC_INST_ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public ExecutionQuery rootProcessInstanceId(String rootProcessInstanceId) {
        return where(equal("R.ROOT_PROC_INST_ID_", requireValue(rootProcessInstanceId, "rootProcessInstanceId")));
    }

    @Override
    public ExecutionQuery processInstanceBusinessKey(String businessKey) {
        return processInstanceBusinessKey(businessKey, false);
    }

    @Override
    public ExecutionQuery processInstanceBusinessKey(String businessKey, boolean includeChildExecutions) {
        requireValue(businessKey, "businessKey");
        return where(Filter.shaped(
                "business key",
                includeChildExecutions
                        ? instance(equal("I.BUSINESS_KEY_", businessKey))
                        : equal("R.BUSINESS_KEY_", businessKey).and(absent("R.PARENT_ID_"))));
    }

    @Override
    public ExecutionQuery executionId(String executionId) {
        return where(equal("R.ID_", requireValue(executionId, "executionId")));
    }

    @Override
    public ExecutionQuery activityId(String activityId) {
        return where(equal("R.ACT_ID_", requireValue(activityId, "activityId")).and(equal("R.IS_ACTIVE_", true)));
    }

    @Override
    public ExecutionQuery parentId(String parentId) {
        return where(equal("R.PARENT_ID_", requireValue(parentId, "parentId")));
    }

    @Override
    public ExecutionQuery onlyChildExecutions() {
        return where(present("R.PARENT_ID_"));
    }

    @Override
    public ExecutionQuery onlySubProcessExecutions() {
        return where(equal("R.IS_SCOPE_", true).and(present("R.PARENT_ID_").or(present("R.SUPER_EXEC_"))));
    }

    @Override
    public ExecutionQuery onlyProcessInstanceExecutions() {
        return where(absent("R.PARENT_ID_"));
    }

    @Override
    public ExecutionQuery executionTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public ExecutionQuery executionTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public ExecutionQuery executionWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public ExecutionQuery variableValueEquals(String name, @Nullable Object value) {
        return where(localVariables.equal(name, value));
    }

    @Override
    public ExecutionQuery variableValueEquals(@Nullable Object value) {
        return where(localVariables.anyEqual(value));
    }

    @Override
    public ExecutionQuery variableValueEqualsIgnoreCase(String name, String value) {
        return where(localVariables.equalIgnoreCase(name, value));
    }

    @Override
    public ExecutionQuery variableValueNotEquals(String name, @Nullable Object value) {
        return where(localVariables.notEqual(name, value));
    }

    @Override
    public ExecutionQuery variableValueNotEqualsIgnoreCase(String name, String value) {
        return where(localVariables.notEqualIgnoreCase(name, value));
    }

    @Override
    public ExecutionQuery variableValueGreaterThan(String name, Object value) {
        return where(localVariables.ordered(name, ">", value));
    }

    @Override
    public ExecutionQuery variableValueGreaterThanOrEqual(String name, Object value) {
        return where(localVariables.ordered(name, ">=", value));
    }

    @Override
    public ExecutionQuery variableValueLessThan(String name, Object value) {
        return where(localVariables.ordered(name, "<", value));
    }

    @Override
    public ExecutionQuery variableValueLessThanOrEqual(String name, Object value) {
        return where(localVariables.ordered(name, "<=", value));
    }

    @Override
    public ExecutionQuery variableValueLike(String name, String pattern) {
        return where(localVariables.like(name, pattern));
    }

    @Override
    public ExecutionQuery variableValueLikeIgnoreCase(String name, String pattern) {
        return where(localVariables.likeIgnoreCase(name, pattern));
    }

    @Override
    public ExecutionQuery processVariableValueEquals(String name, @Nullable Object value) {
        return where(processVariables.equal(name, value));
    }

    @Override
    public ExecutionQuery processVariableValueEquals(@Nullable Object value) {
        return where(processVariables.anyEqual(value));
    }

    @Override
    public ExecutionQuery processVariableValueEqualsIgnoreCase(String name, String value) {
        return where(processVariables.equalIgnoreCase(name, value));
    }

    @Override
    public ExecutionQuery processVariableValueNotEquals(String name, @Nullable Object value) {
        return where(processVariables.notEqual(name, value));
    }

    @Override
    public ExecutionQuery processVariableValueNotEqualsIgnoreCase(String name, String value) {
        return where(processVariables.notEqualIgnoreCase(name, value));
    }

    @Override
    public ExecutionQuery processVariableValueLike(String name, String pattern) {
        return where(processVariables.like(name, pattern));
    }

    @Override
    public ExecutionQuery processVariableValueLikeIgnoreCase(String name, String pattern) {
        return where(processVariables.likeIgnoreCase(name, pattern));
    }

    @Override
    public ExecutionQuery signalEventSubscriptionName(String signalName) {
        return where(subscribed(SubscriptionRow.SIGNAL, requireValue(signalName, "signalName")));
    }

    @Override
    public ExecutionQuery messageEventSubscriptionName(String messageName) {
        return where(subscribed(SubscriptionRow.MESSAGE, requireValue(messageName, "messageName")));
    }

    @Override
    public ExecutionQuery startedBefore(Date date) {
        return where(compare("R.START_TIME_", "<=", requireValue(date, "date")));
    }

    @Override
    public ExecutionQuery startedAfter(Date date) {
        return where(compare("R.START_TIME_", ">=", requireValue(date, "date")));
    }

    @Override
    public ExecutionQuery startedBy(String userId) {
        return where(equal("R.START_USER_ID_", requireValue(userId, "userId")));
    }

    @Override
    public ExecutionQuery orderByProcessInstanceId() {
        return orderBy("R.PROC_INST_ID_");
    }

    @Override
    public ExecutionQuery orderByProcessDefinitionKey() {
        return orderBy(Related.DEFINITION_KEY);
    }

    @Override
    public ExecutionQuery orderByProcessDefinitionId() {
        return orderBy("R.PROC_DEF_ID_");
    }

    @Override
    public ExecutionQuery orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<Execution> results(CommandContext context, List<ExecutionRow> rows) {
        return rows.stream().<Execution>map(ExecutionSnapshot::new).toList();
    }

    private static Filter subscribed(String type, String name) {
        return within(
                        "R.ID_",
                        "select S.EXECUTION_ID_ from ACT_RU_EVENT_SUBSCR S where",
                        equal("S.EVENT_TYPE_", type).and(equal("S.EVENT_NAME_", name)))
                .cumulative();
    }

    static final class Native extends AbstractNativeQuery<NativeExecutionQuery, Execution>
            implements NativeExecutionQuery {
        Native(ExecutionSearch ordinary) {
            super(ordinary);
        }
    }
}
