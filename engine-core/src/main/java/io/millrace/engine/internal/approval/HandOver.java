package io.millrace.engine.internal.approval;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.approval.Action;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.query.Lookup;
import io.millrace.engine.internal.routing.Handlers;
import io.millrace.engine.internal.routing.Signers;
import io.millrace.engine.internal.routing.Voters;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.task.IdentityLinkType;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.session.RowReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Gives all that one user has to do to another: tasks, delegated tasks, candidacies and turns to come. Each request that
 * could be returned to the user gets an entry too, by which a return finds the successor.
 */
final class HandOver {
    private final CommandContext context;
    private final Trees trees;
    private final Person administrator;
    private final String from;
    private final String to;

    /** The executions, and the roots, that have an entry by now. */
    private final Set<String> told = new HashSet<>();

    private final Set<String> toldRoots = new HashSet<>();
    /** For the body of each countersign: whether {@code to} had a vote of their own there before the hand-over. */
    private final Map<Scope, Boolean> conflictsByBody = new HashMap<>();

    private int moved;

    HandOver(CommandContext context, Trees trees, Person administrator, String from, String to) {
        this.context = context;
        this.trees = trees;
        this.administrator = administrator;
        this.from = from;
        this.to = to;
    }

    int run() {
        String taskIds = "select T.ID_ from ACT_RU_TASK T where T.ASSIGNEE_ = ? or T.OWNER_ = ?"
                + " union select L.TASK_ID_ from ACT_RU_IDENTITYLINK L where L.USER_ID_ = ? and L.TYPE_ in ('candidate', ?) and L.TASK_ID_ is not null";
        Lookup.Source theirTasks = Lookup.Source.among(
                Sql.of(taskIds, from, from, from, Voters.BLOCKED_LINK_TYPE),
                TaskRow.TABLE.name(),
                administrator.sight("R.TENANT_ID_"));
        Sql theirVotes = SignerRow.TABLE.selectWhere(Sql.of("R.USER_ID_ = ? and R.STATE_ <> 'APPROVED'", from));
        ComingTurns turns = new ComingTurns(context, trees, from);
        List<ExecutionRow> sequences = turns.find(administrator);

        // In the order of their ids, as all who lock several instances do.
        Set<String> rootIds = new TreeSet<>(context.query(
                theirTasks
                        .rowsWhere(Sql.of("R.ROOT_PROC_INST_ID_ is not null"))
                        .between("select R.ROOT_PROC_INST_ID_ ", ""),
                RowReader.TEXT));
        rootIds.addAll(context.query(
                Sql.of(
                        "select E.ROOT_PROC_INST_ID_ from ACT_RU_IDENTITYLINK L join ACT_RU_EXECUTION E on E.ID_ = L.PROC_INST_ID_ where L.USER_ID_ = ?",
                        from),
                RowReader.TEXT));
        context.query(theirVotes, SignerRow.TABLE).forEach(signer -> rootIds.add(signer.rootProcessInstanceId));
        sequences.forEach(owner -> rootIds.add(owner.rootProcessInstanceId));
        if (administrator.tenantId() != null) {
            Sql ofOtherTenants = context.dialect()
                    .in("ID_", rootIds)
                    .and(administrator.sight("TENANT_ID_").negated());
            context.query(ofOtherTenants.between("select ID_ from ACT_RU_EXECUTION where ", ""), RowReader.TEXT)
                    .forEach(rootIds::remove);
        }
        rootIds.removeIf(rootId -> !lock(rootId));

        List<Scope> bodies = sequences.stream()
                .filter(owner -> rootIds.contains(owner.rootProcessInstanceId))
                .map(owner -> turns.bodyAt(
                        trees.locked(context, owner.rootProcessInstanceId).find(owner.id)))
                .filter(Objects::nonNull)
                .toList();
        context.query(theirVotes, SignerRow.TABLE).stream()
                .filter(seen -> rootIds.contains(seen.rootProcessInstanceId))
                .forEach(seen -> move(requireNonNull(context.work().find(SignerRow.TABLE, seen.id))));
        bodies.forEach(this::moveTurns);
        Sql inSight = theirTasks.rowsWhere(Sql.ALWAYS).between("select R.ID_ ", "");
        for (String taskId : new TreeSet<>(context.query(inSight, RowReader.TEXT))) {
            Tasks.in(context, trees).tryLock(taskId).ifPresent(this::move);
        }
        rootIds.forEach(this::moveReturns);
        return moved;
    }

    private boolean lock(String rootId) {
        Carrier root = trees.lock(context, rootId);
        return root != null && administrator.sees(root.row().tenantId);
    }

    /** An open vote counts as a task, and a turn that is past not at all. */
    private void move(SignerRow signer) {
        Carrier holder = trees.locked(context, signer.rootProcessInstanceId).carrier(signer.executionId);
        Token token = holder.token();
        Token at = token != null ? token : requireNonNull(holder.scope().owner());
        if (token != null && signer.state == SignerRow.State.OPEN) {
            return; // It follows its task.
        }
        boolean blocked = token == null && hasConflict(holder.scope());
        context.work().edit(signer).userId = blocked ? from : to;
        if (token == null) {
            Roster.setBlocked(signer, blocked);
        }
        boolean isToCome = token != null || signer.turn > ((CountedRounds) at.node().behavior).nextTurn(holder.scope());
        if (isToCome) {
            record(entry().at(at), holder);
            moved += blocked ? 0 : 1;
        }
    }

    private void moveTurns(Scope body) {
        boolean blocked = hasConflict(body);
        if (blocked) {
            Roster.block(body, from);
        } else if (!Roster.successorsIn(body).containsKey(from)) {
            Roster.handOver(body, from, to);
        }
        if (!told.contains(body.carrier().id())) {
            record(entry().at(requireNonNull(body.owner())), body.carrier());
            moved += blocked ? 0 : 1;
        }
    }

    private void move(OpenTask task) {
        TaskRow row = task.row();
        boolean isBlocked = row.assignee == null && hasLink(task, Voters.BLOCKED_LINK_TYPE);
        boolean isHolder = isBlocked || from.equals(row.assignee);
        if (!administrator.sees(row.tenantId)
                || !(isHolder || hasLink(task, IdentityLinkType.CANDIDATE) || from.equals(row.owner))) {
            return;
        }
        Token token = task.token();
        boolean conflicts = token != null && isHolder && Voters.wouldVoteTwice(task, to, from);
        if (token != null) {
            record(entry().at(token, row), token.carrier());
        }
        if (conflicts) {
            if (!isBlocked) {
                Voters.blockAndUnassign(task, to);
            }
            return;
        }
        Handlers.replace(task, Map.of(from, to));
        if (isBlocked) {
            task.update(changed -> changed.assignee = to);
        }
        if (token != null && !task.isEnded()) {
            Roster.handOverAround(token.scope(), from, to);
            new Signers(token).follow(task);
        }
        moved++;
    }

    private boolean hasLink(OpenTask task, String type) {
        return task.links().rows().stream().anyMatch(link -> link.ties(type, from, null));
    }

    private boolean hasConflict(Scope body) {
        return conflictsByBody.computeIfAbsent(
                body,
                _ -> requireNonNull(body.owner()).node().element instanceof UserTask
                        && new Voters(body).wouldVoteTwice(to, from));
    }

    /** The successor becomes a participant, by which the next hand-over finds the request. */
    private void moveReturns(String rootId) {
        Carrier root = trees.locked(context, rootId).find(rootId);
        if (root == null || !trees.historyLevel().isAtLeast(HistoryLevel.AUDIT)) {
            return;
        }
        if (!toldRoots.contains(rootId) && new Targets(Trail.of(root)).couldGoTo(from)) {
            record(entry(), root);
        }
        if (toldRoots.contains(rootId)) {
            root.instance().links().involve(to);
        }
    }

    private void record(Entry entry, Carrier at) {
        entry.addTo(at);
        told.add(at.id());
        toldRoots.add(at.row().rootProcessInstanceId);
    }

    private Entry entry() {
        return new Entry(Action.HAND_OVER, new Doer(administrator.userId(), from, null)).to(List.of(to));
    }
}
