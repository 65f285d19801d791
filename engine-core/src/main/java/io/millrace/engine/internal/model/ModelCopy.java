package io.millrace.engine.internal.model;

import io.millrace.engine.internal.command.Arguments;
import io.millrace.engine.internal.snapshot.Edits;
import io.millrace.engine.internal.time.Dates;
import io.millrace.engine.repository.Model;
import io.millrace.persistence.row.ModelRow;
import java.io.Serializable;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** A model in the hands of an application. Public only so that bean mappers and expressions can call its getters. */
public final class ModelCopy implements Model, Serializable {
    /** The values as the holder has left them. Its id is empty until it is saved. */
    private ModelRow row;

    private final Edits edits = new Edits();

    ModelCopy(ModelRow row) {
        this.row = row;
    }

    @Override
    public @Nullable String getId() {
        return row.id.isEmpty() ? null : row.id;
    }

    @Override
    public @Nullable String getName() {
        return row.name;
    }

    @Override
    public void setName(@Nullable String name) {
        row.name = name;
        edits.add("NAME_");
    }

    @Override
    public @Nullable String getKey() {
        return row.key;
    }

    @Override
    public void setKey(@Nullable String key) {
        row.key = key;
        edits.add("KEY_");
    }

    @Override
    public @Nullable String getCategory() {
        return row.category;
    }

    @Override
    public void setCategory(@Nullable String category) {
        row.category = category;
        edits.add("CATEGORY_");
    }

    @Override
    public @Nullable Integer getVersion() {
        return row.version;
    }

    @Override
    public void setVersion(@Nullable Integer version) {
        row.version = version;
        edits.add("VERSION_");
    }

    @Override
    public @Nullable String getMetaInfo() {
        return row.metaInfo;
    }

    @Override
    public void setMetaInfo(@Nullable String metaInfo) {
        row.metaInfo = metaInfo;
        edits.add("META_INFO_");
    }

    @Override
    public @Nullable String getDeploymentId() {
        return row.deploymentId;
    }

    @Override
    public void setDeploymentId(@Nullable String deploymentId) {
        row.deploymentId = deploymentId;
        edits.add("DEPLOYMENT_ID_");
    }

    @Override
    public String getTenantId() {
        return row.tenantId;
    }

    @Override
    public void setTenantId(@Nullable String tenantId) {
        row.tenantId = Arguments.tenant(tenantId);
        edits.add("TENANT_ID_");
    }

    @Override
    public @Nullable Date getCreateTime() {
        return Dates.toDate(row.createTime);
    }

    @Override
    public @Nullable Date getLastUpdateTime() {
        return Dates.toDate(row.lastUpdateTime);
    }

    @Override
    public boolean hasEditorSource() {
        return row.sourceId != null;
    }

    @Override
    public boolean hasEditorSourceExtra() {
        return row.extraSourceId != null;
    }

    ModelRow row() {
        return row;
    }

    /** Writes what the holder has set. */
    void copyTo(ModelRow target) {
        edits.copy(row, target);
    }

    void savedAs(ModelRow stored) {
        row = ModelRow.TABLE.copy(stored);
    }

    @Override
    public String toString() {
        return "Model[" + getId() + "]";
    }
}
