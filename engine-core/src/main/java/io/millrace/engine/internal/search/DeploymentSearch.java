package io.millrace.engine.internal.search;

import static io.millrace.engine.internal.query.Filter.differs;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.exists;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.present;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Related.definition;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.snapshot.DeploymentSnapshot;
import io.millrace.engine.repository.Deployment;
import io.millrace.engine.repository.DeploymentQuery;
import io.millrace.engine.repository.NativeDeploymentQuery;
import io.millrace.persistence.row.DeploymentRow;
import java.util.List;

final class DeploymentSearch extends AbstractQuery<DeploymentQuery, Deployment, DeploymentRow>
        implements DeploymentQuery {
    private static final String NEWER = "N.KEY_ = R.KEY_ and N.TENANT_ID_ = R.TENANT_ID_"
            + " and (N.DEPLOY_TIME_, N.ID_) > (R.DEPLOY_TIME_, R.ID_)";

    DeploymentSearch(Commands commands) {
        super(commands, DeploymentRow.TABLE);
    }

    @Override
    public DeploymentQuery deploymentId(String deploymentId) {
        return where(equal("R.ID_", requireValue(deploymentId, "deploymentId")));
    }

    @Override
    public DeploymentQuery deploymentName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public DeploymentQuery deploymentNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public DeploymentQuery deploymentCategory(String category) {
        return where(equal("R.CATEGORY_", requireValue(category, "category")));
    }

    @Override
    public DeploymentQuery deploymentCategoryLike(String pattern) {
        return where(like("R.CATEGORY_", requireValue(pattern, "pattern")));
    }

    @Override
    public DeploymentQuery deploymentCategoryNotEquals(String category) {
        return where(differs("R.CATEGORY_", requireValue(category, "category")));
    }

    @Override
    public DeploymentQuery deploymentKey(String key) {
        return where(equal("R.KEY_", requireValue(key, "key")));
    }

    @Override
    public DeploymentQuery deploymentKeyLike(String pattern) {
        return where(like("R.KEY_", requireValue(pattern, "pattern")));
    }

    @Override
    public DeploymentQuery deploymentTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public DeploymentQuery deploymentTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public DeploymentQuery deploymentWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public DeploymentQuery processDefinitionKey(String key) {
        return where(holding(equal("D.KEY_", requireValue(key, "key"))));
    }

    @Override
    public DeploymentQuery processDefinitionKeyLike(String pattern) {
        return where(holding(like("D.KEY_", requireValue(pattern, "pattern"))));
    }

    @Override
    public DeploymentQuery latest() {
        return where(
                present("R.KEY_").and(exists("ACT_RE_DEPLOYMENT N", sql(NEWER)).negated()));
    }

    @Override
    public DeploymentQuery orderByDeploymentId() {
        return orderBy("R.ID_");
    }

    @Override
    public DeploymentQuery orderByDeploymentName() {
        return orderBy("R.NAME_");
    }

    @Override
    public DeploymentQuery orderByDeploymenTime() {
        return orderBy("R.DEPLOY_TIME_");
    }

    @Override
    public DeploymentQuery orderByDeploymentTime() {
        return orderBy("R.DEPLOY_TIME_");
    }

    @Override
    public DeploymentQuery orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<Deployment> results(CommandContext context, List<DeploymentRow> rows) {
        return rows.stream().<Deployment>map(DeploymentSnapshot::new).toList();
    }

    private static Filter holding(Filter definition) {
        return within("R.ID_", "select D.DEPLOYMENT_ID_ from ACT_RE_PROCDEF D where", definition);
    }

    static final class Native extends AbstractNativeQuery<NativeDeploymentQuery, Deployment>
            implements NativeDeploymentQuery {
        Native(DeploymentSearch ordinary) {
            super(ordinary);
        }
    }
}
