package io.millrace.engine.internal.repository;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_CREATED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_INITIALIZED;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.event.StartEvents;
import io.millrace.engine.internal.expression.Expressions;
import io.millrace.engine.internal.task.IdentityExpression;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.variable.LooseVariables;
import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.DeploymentRow;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.row.Suspension;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stores deployments. They take one lock, so that each version is counted once and has the start events to itself. */
final class Deployer {
    static final String VERSION_5 = "activiti-5";

    private final DefinitionCache definitions;
    private final DefinitionSuspension suspension;
    private final Expressions expressions;
    private final Pictures pictures;

    Deployer(DefinitionCache definitions, DefinitionSuspension suspension, Expressions expressions, Pictures pictures) {
        this.definitions = definitions;
        this.suspension = suspension;
        this.expressions = expressions;
        this.pictures = pictures;
    }

    DeploymentRow deploy(CommandContext context, DeploymentDraft draft, List<CheckedProcess> processes) {
        PropertyRow.lockDeployments(context.work());
        Optional<DeploymentRow> duplicate =
                draft.filtersDuplicates ? DeploymentOrder.findDuplicate(context, draft) : Optional.empty();
        if (duplicate.isPresent()) {
            return duplicate.get();
        }
        DeploymentRow deployment = DeploymentRow.TABLE.copy(draft.labels);
        deployment.id = context.nextId();
        deployment.deployTime = DeploymentOrder.computeDeployTime(context, deployment);
        context.work().insert(deployment);
        RepositoryEvents.deployment(context, ENTITY_CREATED, deployment);
        draft.files.forEach((name, bytes) -> Resources.store(context, deployment.id, name, bytes, false));

        // All former versions are disarmed first, since a message may have moved from one process to another.
        List<DefinitionRow> rows = processes.stream()
                .map(process -> addVersion(context, deployment, draft, process))
                .toList();
        for (int i = 0; i < rows.size(); i++) {
            open(context, rows.get(i), processes.get(i), draft.activationTime);
        }
        context.flush();
        RepositoryEvents.deployment(context, ENTITY_INITIALIZED, deployment);
        return deployment;
    }

    private DefinitionRow addVersion(
            CommandContext context, DeploymentRow deployment, DeploymentDraft draft, CheckedProcess process) {
        DefinitionRow former = definitions.findLatest(context, process.key(), deployment.tenantId);
        if (former != null) {
            StartEvents.disarm(context, former.id);
        }
        DefinitionRow row = process.describe();
        row.version = former == null ? 1 : former.version + 1;
        String id = context.nextId();
        String readableId = row.key + ":" + row.version + ":" + id;
        row.id = readableId.length() <= Column.ID ? readableId : id;
        row.deploymentId = deployment.id;
        row.tenantId = deployment.tenantId;
        row.engineVersion = draft.forVersion5 ? VERSION_5 : null;
        row.diagramResourceName = process.pictureAmong(draft.files.keySet())
                .orElseGet(() -> pictures.store(context, deployment.id, process));
        RepositoryEvents.definition(context, ENTITY_CREATED, row);
        return context.work().insert(row);
    }

    private void open(
            CommandContext context, DefinitionRow row, CheckedProcess process, @Nullable Instant activationTime) {
        StartEvents.arm(context, row, process.graph());
        starters(process.process().getCandidateStarterUsers(), process)
                .forEach(userId -> Starters.add(context, row.id, userId, null));
        starters(process.process().getCandidateStarterGroups(), process)
                .forEach(groupId -> Starters.add(context, row.id, null, groupId));
        if (activationTime != null) {
            suspension.apply(context, row, Suspension.SUSPENDED, false);
            suspension.schedule(context, row, Suspension.ACTIVE, false, activationTime);
        }
        RepositoryEvents.definition(context, ENTITY_INITIALIZED, row);
        Definition definition = new Definition(row, process.model(), process.graph());
        context.afterCommit(() -> definitions.put(definition));
    }

    private Set<String> starters(List<String> texts, CheckedProcess process) {
        String where = "the candidate starters of '" + process.key() + "' (" + process.file() + ")";
        List<IdentityExpression> starters = texts.stream()
                .map(text -> new IdentityExpression(text, where, part -> expressions.compile(part, where)))
                .toList();
        return IdentityExpression.evaluateAll(starters, LooseVariables.none());
    }
}
