package io.millrace.engine.internal.repository;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_UPDATED;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.validation.Finding;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.internal.command.Arguments;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.compile.ProcessCompiler;
import io.millrace.engine.internal.model.EditorSource;
import io.millrace.engine.internal.model.Models;
import io.millrace.engine.internal.search.Queries;
import io.millrace.engine.internal.snapshot.DefinitionSnapshot;
import io.millrace.engine.internal.snapshot.DeploymentSnapshot;
import io.millrace.engine.internal.snapshot.IdentityLinkSnapshot;
import io.millrace.engine.internal.time.Dates;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.repository.Deployment;
import io.millrace.engine.repository.DeploymentBuilder;
import io.millrace.engine.repository.DeploymentQuery;
import io.millrace.engine.repository.Model;
import io.millrace.engine.repository.ModelQuery;
import io.millrace.engine.repository.NativeDeploymentQuery;
import io.millrace.engine.repository.NativeModelQuery;
import io.millrace.engine.repository.NativeProcessDefinitionQuery;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.repository.ProcessDefinitionQuery;
import io.millrace.engine.task.IdentityLink;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.Suspension;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Models are read and checked before a deployment's transaction begins, so that it holds its lock briefly. */
public final class RepositoryServiceImpl implements RepositoryService {
    private final Commands commands;
    private final Queries queries;
    private final DefinitionCache definitions;
    private final ModelReader reader;
    private final DefinitionSuspension suspension;
    private final Deployments deployments;
    private final Deployer deployer;
    private final Models models;
    private final Supplier<DeploymentBuilder> drafts;

    public RepositoryServiceImpl(
            Commands commands,
            Trees trees,
            Queries queries,
            DefinitionCache definitions,
            ProcessCompiler compiler,
            ModelReader reader,
            Pictures pictures,
            ClassLoader classLoader) {
        this.commands = commands;
        this.queries = queries;
        this.definitions = definitions;
        this.reader = reader;
        this.models = new Models(commands);
        this.suspension = new DefinitionSuspension(trees, compiler.jobs());
        this.deployments = new Deployments(trees, definitions);
        this.deployer = new Deployer(definitions, suspension, compiler.expressions(), pictures);
        this.drafts = () -> new DeploymentDraft(this::deploy, compiler.limits(), classLoader);
    }

    @Override
    public DeploymentBuilder createDeployment() {
        return drafts.get();
    }

    @Override
    public List<Finding> validateProcess(BpmnModel model) {
        return reader.validate(required(model, "model"));
    }

    @Override
    public void deleteDeployment(String deploymentId, boolean cascade) {
        deployments.delete(commands, deploymentId, cascade);
    }

    @Override
    public void setDeploymentCategory(String deploymentId, @Nullable String category) {
        commands.run(
                "setDeploymentCategory",
                context -> Deployments.change(context, deploymentId, row -> row.category = category));
    }

    @Override
    public void setDeploymentKey(String deploymentId, @Nullable String key) {
        commands.run("setDeploymentKey", context -> Deployments.change(context, deploymentId, row -> row.key = key));
    }

    @Override
    public void changeDeploymentTenantId(String deploymentId, @Nullable String newTenantId) {
        commands.run(
                "changeDeploymentTenantId",
                context -> deployments.changeTenant(context, deploymentId, Arguments.tenant(newTenantId)));
    }

    @Override
    public List<String> getDeploymentResourceNames(String deploymentId) {
        return commands.call(
                "getDeploymentResourceNames",
                context -> Resources.names(context, required(deploymentId, "deploymentId")));
    }

    @Override
    public InputStream getResourceAsStream(String deploymentId, String resourceName) {
        return commands.call(
                "getResourceAsStream",
                context -> Resources.open(
                        context, Deployments.find(context, deploymentId).id, required(resourceName, "resourceName")));
    }

    @Override
    public DeploymentQuery createDeploymentQuery() {
        return queries.deployments();
    }

    @Override
    public NativeDeploymentQuery createNativeDeploymentQuery() {
        return queries.nativeDeployments();
    }

    @Override
    public ProcessDefinitionQuery createProcessDefinitionQuery() {
        return queries.definitions();
    }

    @Override
    public NativeProcessDefinitionQuery createNativeProcessDefinitionQuery() {
        return queries.nativeDefinitions();
    }

    @Override
    public ProcessDefinition getProcessDefinition(String id) {
        return read(id, (context, row) -> new DefinitionSnapshot(row));
    }

    @Override
    public BpmnModel getBpmnModel(String id) {
        return read(id, (context, row) -> definitions.get(context, id).model());
    }

    @Override
    public InputStream getProcessModel(String id) {
        return read(id, (context, row) -> Resources.open(context, row.deploymentId, row.resourceName));
    }

    @Override
    public @Nullable InputStream getProcessDiagram(String id) {
        return read(
                        id,
                        (context, row) -> Optional.ofNullable(row.diagramResourceName)
                                .map(name -> Resources.open(context, row.deploymentId, name)))
                .orElse(null);
    }

    @Override
    public void setProcessDefinitionCategory(String id, @Nullable String category) {
        change(id, (context, row) -> {
            context.work().edit(row).category = category;
            RepositoryEvents.definition(context, ENTITY_UPDATED, row);
        });
    }

    @Override
    public Boolean isActiviti5ProcessDefinition(String id) {
        return read(id, (context, row) -> Deployer.VERSION_5.equals(row.engineVersion));
    }

    @Override
    public boolean isProcessDefinitionSuspended(String id) {
        return getProcessDefinition(id).isSuspended();
    }

    @Override
    public void suspendProcessDefinitionById(String id, boolean withInstances, @Nullable Date when) {
        change(
                id,
                (context, row) -> suspension.set(
                        context, List.of(row), Suspension.SUSPENDED, withInstances, Dates.toInstant(when)));
    }

    @Override
    public void activateProcessDefinitionById(String id, boolean withInstances, @Nullable Date when) {
        change(
                id,
                (context, row) ->
                        suspension.set(context, List.of(row), Suspension.ACTIVE, withInstances, Dates.toInstant(when)));
    }

    @Override
    public void suspendProcessDefinitionByKey(
            String key, boolean withInstances, @Nullable Date when, @Nullable String tenantId) {
        commands.run(
                "suspendProcessDefinition",
                context -> suspension.set(
                        context,
                        versions(context, key, tenantId),
                        Suspension.SUSPENDED,
                        withInstances,
                        Dates.toInstant(when)));
    }

    @Override
    public void activateProcessDefinitionByKey(
            String key, boolean withInstances, @Nullable Date when, @Nullable String tenantId) {
        commands.run(
                "activateProcessDefinition",
                context -> suspension.set(
                        context,
                        versions(context, key, tenantId),
                        Suspension.ACTIVE,
                        withInstances,
                        Dates.toInstant(when)));
    }

    @Override
    public void addCandidateStarterUser(String id, String userId) {
        change(id, (context, row) -> Starters.add(context, id, required(userId, "userId"), null));
    }

    @Override
    public void addCandidateStarterGroup(String id, String groupId) {
        change(id, (context, row) -> Starters.add(context, id, null, required(groupId, "groupId")));
    }

    @Override
    public void deleteCandidateStarterUser(String id, String userId) {
        change(id, (context, row) -> Starters.remove(context, id, required(userId, "userId"), null));
    }

    @Override
    public void deleteCandidateStarterGroup(String id, String groupId) {
        change(id, (context, row) -> Starters.remove(context, id, null, required(groupId, "groupId")));
    }

    @Override
    public List<IdentityLink> getIdentityLinksForProcessDefinition(String id) {
        return read(
                id,
                (context, row) -> Starters.of(context, id).stream()
                        .map(IdentityLinkSnapshot::new)
                        .collect(Collectors.toCollection(ArrayList::new)));
    }

    @Override
    public Model newModel() {
        return models.create();
    }

    @Override
    public void saveModel(Model model) {
        models.save(model);
    }

    @Override
    public @Nullable Model getModel(@Nullable String modelId) {
        return models.find(modelId);
    }

    @Override
    public void deleteModel(String modelId) {
        models.delete(modelId);
    }

    @Override
    public void addModelEditorSource(String modelId, byte @Nullable [] bytes) {
        models.setSource(modelId, EditorSource.MAIN, bytes);
    }

    @Override
    public void addModelEditorSourceExtra(String modelId, byte @Nullable [] bytes) {
        models.setSource(modelId, EditorSource.EXTRA, bytes);
    }

    @Override
    public byte @Nullable [] getModelEditorSource(String modelId) {
        return models.getSource(modelId, EditorSource.MAIN);
    }

    @Override
    public byte @Nullable [] getModelEditorSourceExtra(String modelId) {
        return models.getSource(modelId, EditorSource.EXTRA);
    }

    @Override
    public ModelQuery createModelQuery() {
        return models.query();
    }

    @Override
    public NativeModelQuery createNativeModelQuery() {
        return models.nativeQuery();
    }

    private Deployment deploy(DeploymentDraft draft) {
        List<CheckedProcess> processes = reader.read(draft.files, draft.validated);
        return commands.call("deploy", context -> new DeploymentSnapshot(deployer.deploy(context, draft, processes)));
    }

    private List<DefinitionRow> versions(CommandContext context, String key, @Nullable String tenantId) {
        DefinitionRow latest =
                definitions.latest(context, required(key, "processDefinitionKey"), Arguments.tenant(tenantId));
        return context.work()
                .load(
                        DefinitionRow.TABLE,
                        DefinitionRow.TABLE.selectWhere(
                                Sql.of("R.KEY_ = ? and R.TENANT_ID_ = ?", key, latest.tenantId)));
    }

    private <T> T read(String definitionId, BiFunction<CommandContext, DefinitionRow, T> reading) {
        return commands.call(
                "getProcessDefinition", context -> reading.apply(context, definitions.row(context, definitionId)));
    }

    private void change(String definitionId, BiConsumer<CommandContext, DefinitionRow> change) {
        commands.run(
                "changeProcessDefinition", context -> change.accept(context, definitions.row(context, definitionId)));
    }
}
