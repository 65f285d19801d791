package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.timeline.Replacements;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.ApprovalRow;
import io.millrace.persistence.row.HistoricActivityRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.UndoRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The history of one call tree as a graph of causes. Reading it costs as much as the tree's past is long, so only
 * returns, withdrawals and {@code skipIf} do.
 */
public final class Trail {
    private final CallTree tree;
    private final Instance root;
    private final Map<String, Visit> visits = new LinkedHashMap<>();
    private final Map<String, Visit> callers = new HashMap<>();
    private final List<ApprovalRow> entries;
    private final Replacements replacements;

    /** What all follows from. */
    final Point origin = new Point(null, -1);

    private Trail(Instance root) {
        this.root = root;
        this.tree = root.carrier().tree();
        this.entries = select(ApprovalRow.TABLE, List.of(root.id()));
        this.replacements = new Replacements(entries);
        Map<String, HistoricActivityRow> rows = new HashMap<>();
        List<HistoricTaskRow> tasks = new ArrayList<>();
        for (List<String> ids = List.of(root.id()); !ids.isEmpty(); ) {
            List<HistoricActivityRow> level = select(HistoricActivityRow.TABLE, ids);
            level.forEach(row -> rows.put(row.id, row));
            tasks.addAll(select(HistoricTaskRow.TABLE, ids));
            ids = level.stream()
                    .map(row -> row.calledProcessInstanceId)
                    .filter(Objects::nonNull)
                    .toList();
        }
        rows.values().stream()
                .sorted(Comparator.comparingLong(row -> row.sequence))
                .forEachOrdered(this::add);
        tasks.forEach(
                task -> Optional.ofNullable(visit(task.activityInstanceId)).ifPresent(visit -> visit.tasks.add(task)));
        visits.values().forEach(this::nest);
        visits.values().forEach(this::link);
        select(UndoRow.TABLE, List.of(root.id())).forEach(this::undo);
    }

    public static Trail of(Carrier anywhere) {
        return new Trail(anywhere.tree().instance(anywhere.row().rootProcessInstanceId));
    }

    public Instance root() {
        return root;
    }

    public @Nullable Visit visit(@Nullable String id) {
        return visits.get(id);
    }

    /** Oldest first, undone ones included. */
    public Collection<Visit> visits() {
        return visits.values();
    }

    public List<ApprovalRow> entries() {
        return entries;
    }

    public Replacements replacements() {
        return replacements;
    }

    /** Whether the decision on the task was taken back. */
    public boolean isWithdrawn(HistoricTaskRow task) {
        return entries.stream()
                .anyMatch(entry -> entry.action.equals(Action.WITHDRAW.name()) && task.id.equals(entry.taskId));
    }

    /** The completed user tasks and countersigns that led to the token, oldest first. */
    public List<Visit> userTasksBefore(Token token) {
        Visit current = visit(token.row().activityInstanceId);
        Set<Point> path = current == null
                ? Set.of()
                : Point.reach(List.of(current.step().entry), point -> point.before, point -> true);
        return visits.values().stream()
                .filter(visit -> visit.isUserTask() && visit.loop == null && path.contains(visit.exit))
                .filter(visit -> visit.stands()
                        && visit.isCompleted()
                        && !visit.equals(requireNonNull(current).step()))
                .filter(visit -> repetitions(visit).get(0).equals(visit))
                .toList();
    }

    /** The visit, and all that has followed from it, undone or not. */
    public Set<Visit> consequences(Visit visit) {
        return findVisitsFrom(List.of(visit.entry));
    }

    /** What a rewind to {@code target} undoes, or has been undone after it before. A null target selects all. */
    public Set<Visit> findVisitsToUndo(@Nullable Visit target) {
        return findVisitsFrom(beginnings(target));
    }

    private static Set<Visit> findVisitsFrom(List<Point> startPoints) {
        Set<Visit> consequences = new LinkedHashSet<>();
        for (Point point : Point.reach(startPoints, each -> each.after, each -> true)) {
            if (point.visit != null && point.equals(point.visit.entry)) {
                consequences.add(point.visit);
            }
        }
        return consequences;
    }

    /** Whether a single token has led from the start to the visit. */
    public boolean isOnTrunk(Visit visit) {
        return Point.reach(visit.entry.before, point -> point.before, point -> true).stream()
                .allMatch(point -> point.after.stream()
                                .filter(next -> !next.undone
                                        && next.visit != null
                                        && point.equals(next.visit.cause)
                                        && next.visit.row.flowId != null)
                                .count()
                        <= 1);
    }

    /** A visit and the detours that did it again, as far as they stand, oldest first. They share a cause. */
    public List<Visit> repetitions(Visit visit) {
        List<Visit> same = new ArrayList<>();
        for (Point point : visit.cause == null ? List.of(visit.entry) : visit.cause.after) {
            Visit other = point.visit;
            if (other != null
                    && point.equals(other.entry)
                    && (other.equals(visit)
                            || (other.stands()
                                    && other.nodeId.equals(visit.nodeId)
                                    && (other.row.flowId == null || visit.row.flowId == null)))) {
                same.add(other);
            }
        }
        return same;
    }

    /** The points that begin what an undoing of the visit removes. Null stands for everything. */
    List<Point> beginnings(@Nullable Visit visit) {
        return visit == null
                ? origin.after
                : repetitions(visit).stream().map(each -> each.entry).toList();
    }

    /** Records that the visit and its consequences so far no longer stand. Null stands for everything. */
    public void markUndone(@Nullable Visit visit, @Nullable Visit kept) {
        UndoRow mark = new UndoRow();
        mark.id = tree.context().nextId();
        mark.processInstanceId = root.id();
        mark.sequence = tree.journal().nextSequence();
        mark.visitId = visit == null ? null : visit.id;
        mark.keptId = kept == null ? null : kept.id;
        undo(tree.work().insert(mark));
        UndoneCompensations.unsubscribe(this, visit == null ? root : tree.instance(visit.row.processInstanceId));
    }

    private void undo(UndoRow mark) {
        Visit visit = visit(mark.visitId);
        Visit kept = visit(mark.keptId);
        if (visit != null || mark.visitId == null) {
            Point.reach(
                            beginnings(visit),
                            point -> point.after,
                            point -> point.sequence < mark.sequence && (kept == null || !point.equals(kept.entry)))
                    .forEach(point -> point.undone = true);
        }
    }

    private void add(HistoricActivityRow row) {
        Visit visit = new Visit(row.id, row, replacements.nodeIdOf(row));
        if (row.loopInstanceId != null) {
            visit.loop = visits.computeIfAbsent(row.loopInstanceId, id -> new Visit(id, row, visit.nodeId));
            visit.loop.rounds.add(visit);
        }
        visits.put(row.id, visit);
        if (row.calledProcessInstanceId != null) {
            callers.put(row.calledProcessInstanceId, visit);
        }
    }

    private void nest(Visit visit) {
        visit.scope = visit(visit.row.scopeInstanceId);
        visit.caller = callers.get(visit.row.processInstanceId);
        if (visit.scope != null && visit.loop == null) {
            visit.scope.inside.add(visit);
            giveExit(visit.scope);
        }
        if (!visit.rounds.isEmpty()) {
            giveExit(visit);
        }
        Visit previous = visit(visit.row.previousActivityInstanceId);
        if (previous != null && isReentry(visit, previous)) {
            visit.family = previous.family;
            visit.family.add(visit);
        }
    }

    private static boolean isReentry(Visit visit, Visit previous) {
        return visit.row.flowId == null && !previous.inside.isEmpty() && previous.nodeId.equals(visit.nodeId);
    }

    private static void giveExit(Visit enclosing) {
        if (enclosing.exit.equals(enclosing.entry)) {
            enclosing.exit = new Point(enclosing, enclosing.endSequence());
            enclosing.entry.leadsTo(enclosing.exit);
        }
    }

    private void link(Visit visit) {
        if (visit.loop != null) {
            visit.loop.entry.leadsTo(visit.entry);
            visit.exit.leadsTo(visit.loop.exit);
            return;
        }
        visit.cause = causeOf(visit);
        visit.cause.leadsTo(visit.entry);
        Visit survivor = visit(visit.row.joinedIntoId);
        if (survivor != null) {
            visit.followed = true;
            visit.exit.leadsTo(survivor.entry);
            survivor.joined.add(visit);
        }
        for (Visit around : visit.scope == null ? List.<Visit>of() : visit.scope.family) {
            if (!around.exit.equals(around.entry) && around.exit.sequence > visit.row.sequence) {
                visit.exit.leadsTo(around.exit);
            }
        }
    }

    private Point causeOf(Visit visit) {
        Visit previous = visit(visit.row.previousActivityInstanceId);
        if (previous != null && visit.family.contains(previous)) {
            return previous.entry;
        }
        if (previous != null && previous.cause != null && isParallelToTask(visit, previous)) {
            return previous.cause;
        }
        if (previous != null) {
            previous.followed = true;
            previous.step().followed = true;
            return previous.departure(visit.row.sequence, visit.scope);
        }
        visit.adrift = true;
        Visit around = visit.scope != null ? visit.scope : visit.caller;
        return around == null ? origin : around.entry;
    }

    /** A non-interrupting boundary event does not depend on the task's decision, so undoing that must not remove it. */
    private static boolean isParallelToTask(Visit event, Visit host) {
        return event.row.type.equals("boundaryEvent")
                && host.isUserTask()
                && (host.endSequence() > event.row.sequence || !host.wasCancelled());
    }

    private <R extends Row> List<R> select(Table<R> table, List<String> instanceIds) {
        CommandContext context = tree.context();
        return context.query(
                table.selectWhere(context.dialect().in("R.PROC_INST_ID_", instanceIds))
                        .between("", " order by R.SEQ_"),
                table);
    }
}
