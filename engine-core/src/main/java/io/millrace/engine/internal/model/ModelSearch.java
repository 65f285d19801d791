package io.millrace.engine.internal.model;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.differs;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.present;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractNativeQuery;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.repository.Model;
import io.millrace.engine.repository.ModelQuery;
import io.millrace.engine.repository.NativeModelQuery;
import io.millrace.persistence.row.ModelRow;
import java.util.List;

final class ModelSearch extends AbstractQuery<ModelQuery, Model, ModelRow> implements ModelQuery {
    private static final String LATEST = "R.VERSION_ = (select max(M.VERSION_) from ACT_RE_MODEL M"
            + " where M.KEY_ = R.KEY_ and M.TENANT_ID_ = R.TENANT_ID_)";

    ModelSearch(Commands commands) {
        super(commands, ModelRow.TABLE);
    }

    @Override
    public ModelQuery modelId(String modelId) {
        return where(equal("R.ID_", requireValue(modelId, "modelId")));
    }

    @Override
    public ModelQuery modelCategory(String category) {
        return where(equal("R.CATEGORY_", requireValue(category, "category")));
    }

    @Override
    public ModelQuery modelCategoryLike(String pattern) {
        return where(like("R.CATEGORY_", requireValue(pattern, "pattern")));
    }

    @Override
    public ModelQuery modelCategoryNotEquals(String category) {
        return where(differs("R.CATEGORY_", requireValue(category, "category")));
    }

    @Override
    public ModelQuery modelName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public ModelQuery modelNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public ModelQuery modelKey(String key) {
        return where(equal("R.KEY_", requireValue(key, "key")));
    }

    @Override
    public ModelQuery modelVersion(Integer version) {
        return where(equal("R.VERSION_", requireValue(version, "version")));
    }

    @Override
    public ModelQuery latestVersion() {
        return where(sql(LATEST));
    }

    @Override
    public ModelQuery deploymentId(String deploymentId) {
        return where(equal("R.DEPLOYMENT_ID_", requireValue(deploymentId, "deploymentId")));
    }

    @Override
    public ModelQuery deployed() {
        return where(present("R.DEPLOYMENT_ID_"));
    }

    @Override
    public ModelQuery notDeployed() {
        return where(absent("R.DEPLOYMENT_ID_"));
    }

    @Override
    public ModelQuery modelTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public ModelQuery modelTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public ModelQuery modelWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public ModelQuery orderByModelCategory() {
        return orderBy("R.CATEGORY_");
    }

    @Override
    public ModelQuery orderByModelId() {
        return orderBy("R.ID_");
    }

    @Override
    public ModelQuery orderByModelKey() {
        return orderBy("R.KEY_");
    }

    @Override
    public ModelQuery orderByModelVersion() {
        return orderBy("R.VERSION_");
    }

    @Override
    public ModelQuery orderByModelName() {
        return orderBy("R.NAME_");
    }

    @Override
    public ModelQuery orderByCreateTime() {
        return orderBy("R.CREATE_TIME_");
    }

    @Override
    public ModelQuery orderByLastUpdateTime() {
        return orderBy("R.LAST_UPDATE_TIME_");
    }

    @Override
    public ModelQuery orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<Model> results(CommandContext context, List<ModelRow> rows) {
        return rows.stream().<Model>map(ModelCopy::new).toList();
    }

    static final class Native extends AbstractNativeQuery<NativeModelQuery, Model> implements NativeModelQuery {
        Native(ModelSearch ordinary) {
            super(ordinary);
        }
    }
}
