package io.millrace.engine.internal.search;

import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.differs;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.in;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.identity.Memberships;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.snapshot.DefinitionSnapshot;
import io.millrace.engine.repository.NativeProcessDefinitionQuery;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.repository.ProcessDefinitionQuery;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.SubscriptionRow;
import io.millrace.persistence.row.Suspension;
import java.util.List;
import java.util.Set;

final class DefinitionSearch extends AbstractQuery<ProcessDefinitionQuery, ProcessDefinition, DefinitionRow>
        implements ProcessDefinitionQuery {
    private static final String LATEST = "R.VERSION_ = (select max(D.VERSION_) from ACT_RE_PROCDEF D"
            + " where D.KEY_ = R.KEY_ and D.TENANT_ID_ = R.TENANT_ID_)";

    DefinitionSearch(Commands commands) {
        super(commands, DefinitionRow.TABLE);
    }

    @Override
    public ProcessDefinitionQuery processDefinitionId(String definitionId) {
        return where(equal("R.ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionIds(Set<String> ids) {
        return where(in("R.ID_", requireValues(ids, "ids")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionCategory(String category) {
        return where(equal("R.CATEGORY_", requireValue(category, "category")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionCategoryLike(String pattern) {
        return where(like("R.CATEGORY_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionCategoryNotEquals(String category) {
        return where(differs("R.CATEGORY_", requireValue(category, "category")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessDefinitionQuery deploymentId(String deploymentId) {
        return where(equal("R.DEPLOYMENT_ID_", requireValue(deploymentId, "deploymentId")));
    }

    @Override
    public ProcessDefinitionQuery deploymentIds(Set<String> ids) {
        return where(in("R.DEPLOYMENT_ID_", requireValues(ids, "ids")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionKey(String key) {
        return where(equal("R.KEY_", requireValue(key, "key")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionKeyLike(String pattern) {
        return where(like("R.KEY_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionVersion(Integer version) {
        return where(equal("R.VERSION_", requireValue(version, "version")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionVersionGreaterThan(Integer version) {
        return where(compare("R.VERSION_", ">", requireValue(version, "version")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionVersionGreaterThanOrEquals(Integer version) {
        return where(compare("R.VERSION_", ">=", requireValue(version, "version")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionVersionLowerThan(Integer version) {
        return where(compare("R.VERSION_", "<", requireValue(version, "version")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionVersionLowerThanOrEquals(Integer version) {
        return where(compare("R.VERSION_", "<=", requireValue(version, "version")));
    }

    @Override
    public ProcessDefinitionQuery latestVersion() {
        return where(sql(LATEST));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionResourceName(String name) {
        return where(equal("R.RESOURCE_NAME_", requireValue(name, "name")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionResourceNameLike(String pattern) {
        return where(like("R.RESOURCE_NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessDefinitionQuery startableByUser(String userId) {
        return where(Filter.shaped(
                "startable by",
                within(
                        "R.ID_",
                        "select L.PROC_DEF_ID_ from ACT_RU_IDENTITYLINK L where",
                        equal("L.USER_ID_", requireValue(userId, "userId"))
                                .or(context -> Memberships.isGroupOf(
                                        context,
                                        Memberships.groupsByTenant(context, List.of(userId), null),
                                        "L.GROUP_ID_",
                                        "(select D.TENANT_ID_ from ACT_RE_PROCDEF D where D.ID_ = L.PROC_DEF_ID_)")))));
    }

    @Override
    public ProcessDefinitionQuery suspended() {
        return where(equal("R.SUSPENSION_STATE_", Suspension.SUSPENDED));
    }

    @Override
    public ProcessDefinitionQuery active() {
        return where(equal("R.SUSPENSION_STATE_", Suspension.ACTIVE));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public ProcessDefinitionQuery processDefinitionWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public ProcessDefinitionQuery messageEventSubscriptionName(String messageName) {
        return where(within(
                "R.ID_",
                "select S.PROC_DEF_ID_ from ACT_RU_EVENT_SUBSCR S where S.EXECUTION_ID_ is null and",
                equal("S.EVENT_TYPE_", SubscriptionRow.MESSAGE)
                        .and(equal("S.EVENT_NAME_", requireValue(messageName, "messageName")))));
    }

    @Override
    public ProcessDefinitionQuery orderByProcessDefinitionCategory() {
        return orderBy("R.CATEGORY_");
    }

    @Override
    public ProcessDefinitionQuery orderByProcessDefinitionKey() {
        return orderBy("R.KEY_");
    }

    @Override
    public ProcessDefinitionQuery orderByProcessDefinitionId() {
        return orderBy("R.ID_");
    }

    @Override
    public ProcessDefinitionQuery orderByProcessDefinitionVersion() {
        return orderBy("R.VERSION_");
    }

    @Override
    public ProcessDefinitionQuery orderByProcessDefinitionName() {
        return orderBy("R.NAME_");
    }

    @Override
    public ProcessDefinitionQuery orderByDeploymentId() {
        return orderBy("R.DEPLOYMENT_ID_");
    }

    @Override
    public ProcessDefinitionQuery orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<ProcessDefinition> results(CommandContext context, List<DefinitionRow> rows) {
        return rows.stream().<ProcessDefinition>map(DefinitionSnapshot::new).toList();
    }

    static final class Native extends AbstractNativeQuery<NativeProcessDefinitionQuery, ProcessDefinition>
            implements NativeProcessDefinitionQuery {
        Native(DefinitionSearch ordinary) {
            super(ordinary);
        }
    }
}
