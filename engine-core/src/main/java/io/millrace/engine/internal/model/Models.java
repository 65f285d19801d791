package io.millrace.engine.internal.model;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.snapshot.Edits;
import io.millrace.engine.repository.Deployment;
import io.millrace.engine.repository.Model;
import io.millrace.engine.repository.ModelQuery;
import io.millrace.engine.repository.NativeModelQuery;
import io.millrace.persistence.row.DeploymentRow;
import io.millrace.persistence.row.ModelRow;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.work.UnitOfWork;
import org.jspecify.annotations.Nullable;

/** Stores models. Each change locks the model's row. */
public final class Models {
    private final Commands commands;

    public Models(Commands commands) {
        this.commands = commands;
    }

    public Model create() {
        return new ModelCopy(new ModelRow());
    }

    public ModelQuery query() {
        return new ModelSearch(commands);
    }

    public NativeModelQuery nativeQuery() {
        return new ModelSearch.Native(new ModelSearch(commands));
    }

    public @Nullable Model find(@Nullable String modelId) {
        return modelId == null ? null : query().modelId(modelId).singleResult();
    }

    public void save(Model model) {
        if (!(required(model, "model") instanceof ModelCopy copy)) {
            throw new MillraceIllegalArgumentException("Only a model from newModel or from a query can be saved");
        }
        Edits.requireTraceable(ModelRow.TABLE, copy.row().revision);
        copy.savedAs(commands.call("saveModel", context -> {
            holdDeployment(context, copy.getDeploymentId());
            ModelRow row = copy.getId() == null ? insert(context) : edit(context, copy.row());
            copy.copyTo(row);
            row.lastUpdateTime = context.now();
            context.flush();
            return row;
        }));
    }

    public void delete(String modelId) {
        commands.run("deleteModel", context -> {
            ModelRow row = lock(context, modelId);
            if (row != null) {
                for (EditorSource source : EditorSource.values()) {
                    source.replace(context, modelId, null);
                }
                context.work().delete(row);
            }
        });
    }

    public void setSource(String modelId, EditorSource source, byte @Nullable [] bytes) {
        commands.run("addModelEditorSource", context -> {
            if (lock(context, modelId) == null) {
                throw new MillraceObjectNotFoundException(
                        "There is no model '" + modelId + "'. Save the model first", Model.class);
            }
            source.replace(context, modelId, bytes);
        });
    }

    public byte @Nullable [] getSource(String modelId, EditorSource source) {
        return commands.find("getModelEditorSource", context -> source.read(context, required(modelId, "modelId")));
    }

    private static ModelRow insert(CommandContext context) {
        ModelRow row = new ModelRow();
        row.id = context.nextId();
        row.createTime = context.now();
        return context.work().insert(row);
    }

    private static ModelRow edit(CommandContext context, ModelRow copy) {
        ModelRow current = lock(context, copy.id);
        if (current == null || current.revision != copy.revision) {
            throw UnitOfWork.stale(copy);
        }
        return context.work().edit(current);
    }

    private static @Nullable ModelRow lock(CommandContext context, String modelId) {
        return context.work().lock(ModelRow.TABLE, ModelRow.TABLE.selectById(required(modelId, "modelId")));
    }

    /** Takes the lock that deleting a deployment takes, so that no model names one which is gone. */
    private static void holdDeployment(CommandContext context, @Nullable String deploymentId) {
        if (deploymentId != null) {
            PropertyRow.lockDeployments(context.work());
            if (context.work().find(DeploymentRow.TABLE, deploymentId) == null) {
                throw new MillraceObjectNotFoundException(
                        "The model names the deployment '" + deploymentId + "', which does not exist",
                        Deployment.class);
            }
        }
    }
}
