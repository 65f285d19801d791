package io.millrace.engine.internal.repository;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DeploymentRow;
import io.millrace.persistence.session.RowReader;
import java.time.Instant;
import java.util.Optional;

/**
 * Orders the deployments of one name or key by their deploy time, which strictly increases whatever the clock and the
 * ids do. The caller holds the deployment lock.
 */
final class DeploymentOrder {
    private DeploymentOrder() {}

    /** Returns the current time, or a millisecond after the previous deployment of that name or key if that is later. */
    static Instant computeDeployTime(CommandContext context, DeploymentRow deployment) {
        Sql sameNameOrKey = deployment.key == null
                ? buildNamePredicate(deployment)
                : buildNamePredicate(deployment).or(Sql.of("R.KEY_ = ?", deployment.key));
        Instant now = context.now();
        return findLatest(context, deployment.tenantId, sameNameOrKey)
                .map(previous -> previous.deployTime.plusMillis(1))
                .filter(now::isBefore)
                .orElse(now);
    }

    /** Returns the latest deployment of the name and tenant of {@code draft}, if it has the same files. */
    static Optional<DeploymentRow> findDuplicate(CommandContext context, DeploymentDraft draft) {
        return findLatest(context, draft.labels.tenantId, buildNamePredicate(draft.labels))
                .filter(latest -> Resources.areSame(context, latest.id, draft.files))
                .filter(latest -> !isSuperseded(context, latest));
    }

    private static Optional<DeploymentRow> findLatest(CommandContext context, String tenantId, Sql predicate) {
        Sql select = DeploymentRow.TABLE
                .selectWhere(Sql.of("R.TENANT_ID_ = ?", tenantId).and(predicate))
                .between("", " order by R.DEPLOY_TIME_ desc, R.ID_ desc")
                .followedBy(context.dialect().page(0, 1));
        return context.query(select, DeploymentRow.TABLE).stream().findFirst();
    }

    /**
     * Whether a deployment of the same name has a higher version of one of its processes. Deploy times can be out of
     * order in adopted rows, and after a change of tenant.
     */
    private static boolean isSuperseded(CommandContext context, DeploymentRow deployment) {
        Sql select = Sql.of(
                        "select count(*) from ACT_RE_PROCDEF D join ACT_RE_PROCDEF N"
                                + " on N.KEY_ = D.KEY_ and N.TENANT_ID_ = D.TENANT_ID_ and N.VERSION_ > D.VERSION_"
                                + " join ACT_RE_DEPLOYMENT R on R.ID_ = N.DEPLOYMENT_ID_ where D.DEPLOYMENT_ID_ = ? and",
                        deployment.id)
                .followedBy(buildNamePredicate(deployment));
        return context.query(select, RowReader.NUMBER).getFirst() > 0;
    }

    private static Sql buildNamePredicate(DeploymentRow deployment) {
        return deployment.name == null ? Sql.of("R.NAME_ is null") : Sql.of("R.NAME_ = ?", deployment.name);
    }
}
