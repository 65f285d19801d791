package io.millrace.engine.internal.repository;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_DELETED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_UPDATED;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.command.ForcedDeletion;
import io.millrace.engine.internal.event.StartEvents;
import io.millrace.engine.internal.history.purge.HistoryEraser;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.repository.Deployment;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ByteArrayRow;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.DeploymentRow;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Changes and removes stored deployments. Whichever version of a key is then the latest gets its start events. */
final class Deployments {
    private static final String UNDEPLOYED = "deleted deployment";
    private static final List<String> TABLES_WITH_TENANT = List.of(
            "ACT_RU_EXECUTION",
            "ACT_RU_TASK",
            "ACT_RU_EVENT_SUBSCR",
            "ACT_RU_JOB",
            "ACT_RU_TIMER_JOB",
            "ACT_RU_SUSPENDED_JOB",
            "ACT_RU_DEADLETTER_JOB");
    private static final List<String> HISTORY_WITH_TENANT =
            List.of("ACT_HI_PROCINST", "ACT_HI_ACTINST", "ACT_HI_TASKINST");

    private final Trees trees;
    private final DefinitionCache definitions;

    Deployments(Trees trees, DefinitionCache definitions) {
        this.trees = trees;
        this.definitions = definitions;
    }

    static DeploymentRow find(CommandContext context, String deploymentId) {
        DeploymentRow row = context.work().find(DeploymentRow.TABLE, required(deploymentId, "deploymentId"));
        if (row == null) {
            throw new MillraceObjectNotFoundException(
                    "Could not find a deployment with id '" + deploymentId + "'", Deployment.class);
        }
        return row;
    }

    static void change(CommandContext context, String deploymentId, Consumer<DeploymentRow> change) {
        DeploymentRow row = context.work().edit(find(context, deploymentId));
        change.accept(row);
        RepositoryEvents.deployment(context, ENTITY_UPDATED, row);
    }

    /** With {@code cascade}, no listener can prevent the deletion. */
    void delete(Commands commands, String deploymentId, boolean cascade) {
        Consumer<CommandContext> deletion = context -> delete(context, deploymentId, cascade);
        if (cascade) {
            ForcedDeletion.run(commands, "deleteDeployment", false, deletion);
        } else {
            commands.run("deleteDeployment", deletion);
        }
    }

    private void delete(CommandContext context, String deploymentId, boolean cascade) {
        UnitOfWork work = context.work();
        PropertyRow.lockDeployments(work);
        DeploymentRow deployment = find(context, deploymentId);
        List<DefinitionRow> rows = definitionsOf(context, deploymentId);
        rows.forEach(row -> removeInstances(context, row, cascade));
        handingOverStarts(
                context,
                rows,
                List.of(deployment.tenantId),
                () -> rows.forEach(row -> deleteDefinition(context, row, cascade)));
        work.deleteWhere(ByteArrayRow.TABLE, Sql.of("DEPLOYMENT_ID_ = ?", deploymentId));
        work.execute(Sql.of(
                "update ACT_RE_MODEL set DEPLOYMENT_ID_ = null, REV_ = REV_ + 1 where DEPLOYMENT_ID_ = ?",
                deploymentId));
        work.delete(deployment);
        RepositoryEvents.deployment(context, ENTITY_DELETED, deployment);
    }

    void changeTenant(CommandContext context, String deploymentId, String tenantId) {
        UnitOfWork work = context.work();
        PropertyRow.lockDeployments(work);
        DeploymentRow deployment = find(context, deploymentId);
        List<DefinitionRow> rows = definitionsOf(context, deploymentId);
        handingOverStarts(
                context,
                rows,
                List.of(deployment.tenantId, tenantId),
                () -> rows.forEach(row -> move(context, row, tenantId)));
        work.edit(deployment).tenantId = tenantId;
        RepositoryEvents.deployment(context, ENTITY_UPDATED, deployment);
    }

    private void move(CommandContext context, DefinitionRow row, String tenantId) {
        Sql rival = Sql.of(
                "R.KEY_ = ? and R.VERSION_ = ? and R.TENANT_ID_ = ? and R.ID_ <> ?",
                row.key,
                row.version,
                tenantId,
                row.id);
        if (!context.query(DefinitionRow.TABLE.selectWhere(rival), DefinitionRow.TABLE)
                .isEmpty()) {
            throw new MillraceException("Cannot move '" + row.id + "': the tenant '" + tenantId + "' has version "
                    + row.version + " of '" + row.key + "' already");
        }
        List<String> running = new ArrayList<>();
        RunningInstances.lockEach(context, trees, row.id, instance -> {
            instance.carrier().edit().tenantId = tenantId;
            running.add(instance.row().id);
        });
        context.work().edit(row).tenantId = tenantId;
        for (String table : TABLES_WITH_TENANT) {
            context.work()
                    .execute(
                            Sql.of("update " + table + " set TENANT_ID_ = ? where PROC_DEF_ID_ = ?", tenantId, row.id));
        }
        context.flush(); // The caller's transaction may hold history that is not written yet.
        for (String table : HISTORY_WITH_TENANT) {
            context.work()
                    .execute(Sql.of("update " + table + " set TENANT_ID_ = ? where", tenantId)
                            .followedBy(context.dialect().in("PROC_INST_ID_", running)));
        }
    }

    private void removeInstances(CommandContext context, DefinitionRow row, boolean cascade) {
        if (cascade) {
            RunningInstances.lockEach(
                    context, trees, row.id, instance -> Interruption.cancel(instance.scope(), UNDEPLOYED));
        } else if (!RunningInstances.ids(context, row.id).isEmpty()) {
            throw new MillraceException("Cannot delete the deployment '" + row.deploymentId + "': instances of '"
                    + row.id + "' are running. Let them end, or delete it with cascade");
        }
    }

    /** Instances and jobs may wait for the definition's lock, so it is taken after theirs. Newcomers are then swept up. */
    private void deleteDefinition(CommandContext context, DefinitionRow row, boolean cascade) {
        UnitOfWork work = context.work();
        StartEvents.disarm(context, row.id);
        Jobs.ofDefinition(context, row.id).forEach(job -> Jobs.cancel(context, job));
        Starters.of(context, row.id).forEach(work::delete);
        definitions.lockForDeletion(context, row.id);
        removeInstances(context, row, cascade);
        if (cascade) {
            HistoryEraser.eraseDefinition(context, row.id);
        }
        work.delete(row);
        RepositoryEvents.definition(context, ENTITY_DELETED, row);
        context.afterCommit(() -> definitions.evict(row.id));
    }

    private void handingOverStarts(
            CommandContext context, List<DefinitionRow> rows, List<String> tenants, Runnable change) {
        Set<DefinitionRow> before = latestVersions(context, rows, tenants);
        change.run();
        context.flush();
        Set<DefinitionRow> after = latestVersions(context, rows, tenants);
        before.stream().filter(row -> !after.contains(row)).forEach(row -> StartEvents.disarm(context, row.id));
        after.stream()
                .filter(row -> !before.contains(row))
                .forEach(row -> StartEvents.arm(
                        context, row, definitions.get(context, row.id).graph()));
    }

    private Set<DefinitionRow> latestVersions(CommandContext context, List<DefinitionRow> rows, List<String> tenants) {
        return rows.stream()
                .flatMap(row -> tenants.stream().map(tenant -> definitions.findLatest(context, row.key, tenant)))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static List<DefinitionRow> definitionsOf(CommandContext context, String deploymentId) {
        return context.work()
                .load(
                        DefinitionRow.TABLE,
                        DefinitionRow.TABLE.selectWhere(Sql.of("R.DEPLOYMENT_ID_ = ?", deploymentId)));
    }
}
