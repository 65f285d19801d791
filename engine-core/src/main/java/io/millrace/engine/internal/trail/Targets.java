package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.AdhocSubProcess;
import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.ParallelGateway;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.approval.Action;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Graph;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.ApprovalRow;
import io.millrace.persistence.row.HistoricTaskRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which visits of a trail can be opened again without harm, and for whom. */
public final class Targets {
    /** The delete reason of a round that is no longer part of its vote. */
    public static final String SIGNER_REMOVED = "signer removed";

    /** The delete reason of the starter's round, which {@code skipIf} removes from its vote. */
    public static final String STARTER_SKIPPED = "starter skipped";

    private final Trail trail;
    private final LiveScopes live;

    public Targets(Trail trail) {
        this.trail = trail;
        this.live = new LiveScopes(trail);
    }

    /** One for each node on the token's path, at its latest visit, oldest first. */
    public List<Target> before(Token token) {
        List<Visit> path = trail.userTasksBefore(token);
        Set<String> nodeIds = new HashSet<>();
        Deque<Target> targets = new ArrayDeque<>();
        for (int i = path.size() - 1; i >= 0; i--) {
            Target target = nodeIds.contains(path.get(i).nodeId) ? null : at(path.get(i));
            if (target != null && (target.wasHandled() || !target.userIds().isEmpty())) {
                nodeIds.add(target.node().id);
                targets.addFirst(target);
            }
        }
        return List.copyOf(targets);
    }

    /** The first user task on the token's path if it was the starter's, or else the task to resubmit. */
    public Target starterBefore(Token token, String starter) {
        return startersOrResubmit(trail.userTasksBefore(token).stream().findFirst(), starter);
    }

    /** The request's first user task if it was the starter's and in no branch, or else the task to resubmit. */
    public Target starter(String starter) {
        return startersOrResubmit(
                trail.visits().stream()
                        .filter(visit -> visit.isUserTask() && visit.stands())
                        .findFirst()
                        .filter(visit ->
                                visit.row.processInstanceId.equals(trail.root().id()) && trail.isOnTrunk(visit)),
                starter);
    }

    /** Null if the visit's place is gone, or history does not tell all that depends on it. */
    public @Nullable Target at(Visit visit) {
        Node node = live.nodeOf(visit);
        if (node == null
                || !(node.element instanceof UserTask)
                || !canEnterAround(visit)
                || !isCertain(visit)
                || !new Versions(trail).canReopen(visit)) {
            return null;
        }
        List<Visit> repetitions = trail.repetitions(visit);
        Visit latest = repetitions.stream()
                .filter(Visit::isCompleted)
                .reduce((first, second) -> second)
                .orElse(visit);
        return new Target(node, visit, handlers(latest));
    }

    public Target resubmit(@Nullable String starter) {
        Graph graph = trail.root().definition().graph();
        Node start = trail.visits().stream()
                .limit(1)
                .map(first -> graph.find(first.nodeId))
                .filter(node -> node != null && node.resubmit != null)
                .findFirst()
                .orElseGet(() -> requireNonNull(graph.top().initial));
        return new Target(
                requireNonNull(start.resubmit).get(), null, List.of(new Target.Handler(forStarter(starter), null)));
    }

    /** Whether a return could go to the user, as the starter or as the handler of a step. */
    public boolean couldGoTo(String userId) {
        return userId.equals(forStarter(trail.root().row().startUserId))
                || trail.visits().stream()
                        .filter(visit -> visit.isUserTask() && visit.stands() && visit.loop == null)
                        .flatMap(visit -> handlers(visit).stream())
                        .anyMatch(handler -> userId.equals(handler.userId()));
    }

    /** Whether the user is the starter, or has taken the starter's work over. */
    public boolean standsForStarter(@Nullable String userId, String starter) {
        return starter.equals(userId) || Objects.equals(forStarter(starter), userId);
    }

    private @Nullable String forStarter(@Nullable String starter) {
        return trail.replacements().successorOf(starter, Long.MIN_VALUE);
    }

    private Target startersOrResubmit(Optional<Visit> first, String starter) {
        return first.map(this::at)
                .filter(target -> target.wasHandled()
                        && target.handlers().size() == 1
                        && standsForStarter(target.handlers().get(0).userId(), starter))
                .orElseGet(() -> resubmit(starter));
    }

    /** A successor who would get a second vote gets none: that round is reopened without an assignee. */
    private List<Target.Handler> handlers(Visit visit) {
        List<Visit> parts = visit.parts().stream()
                .filter(part -> !SIGNER_REMOVED.equals(part.row.deleteReason))
                .toList();
        Map<@Nullable String, @Nullable String> previousHandlerByUser = new HashMap<>();
        parts.stream()
                .filter(part -> Objects.equals(handlerOf(part), findCurrentHandler(part)))
                .forEach(part -> previousHandlerByUser.put(handlerOf(part), handlerOf(part)));
        List<Target.Handler> handlers = new ArrayList<>();
        for (Visit part : parts) {
            String previousHandler = handlerOf(part);
            String userId = findCurrentHandler(part);
            previousHandlerByUser.putIfAbsent(userId, previousHandler);
            boolean isBlocked = !Objects.equals(previousHandlerByUser.get(userId), previousHandler);
            Visit round = part.loop == null ? null : part;
            ApprovalRow block = round == null ? null : findUnresolvedBlock(round);
            if (part.wasStarterSkipped()) {
                handlers.add(new Target.Handler(previousHandler, round, Assignment.Cause.MODEL));
            } else if (isBlocked || block != null) {
                handlers.add(new Target.Handler(
                        block != null ? block.forUserId : previousHandler, round, Assignment.Cause.BLOCKED));
            } else {
                handlers.add(new Target.Handler(userId, round));
            }
        }
        return handlers;
    }

    private @Nullable String findCurrentHandler(Visit visit) {
        return trail.replacements().successorOf(handlerOf(visit), visit.endSequence());
    }

    /** Returns the entry that left the round without an assignee, unless it has had one since. */
    private @Nullable ApprovalRow findUnresolvedBlock(Visit round) {
        return handlerOf(round) != null
                ? null
                : trail.entries().stream()
                        .filter(entry -> entry.action.equals(Action.BLOCK_VOTE.name())
                                && round.id.equals(entry.activityInstanceId))
                        .findFirst()
                        .orElse(null);
    }

    /** Signers who were added have only helped whoever had the node's own task. */
    private @Nullable String handlerOf(Visit visit) {
        Optional<HistoricTaskRow> own = visit.tasks.stream()
                .filter(task -> Objects.equals(task.addedBy, visit.tasks.get(0).addedBy))
                .reduce((first, second) -> second);
        if (own.isPresent()) {
            return own.get().assignee != null ? own.get().assignee : own.get().decidedBy;
        }
        return trail.entries().stream()
                .filter(entry -> visit.id.equals(entry.activityInstanceId) && entry.forUserId != null)
                .findFirst()
                .map(skip -> skip.forUserId)
                .orElse(visit.row.assignee);
    }

    private boolean canEnterAround(Visit visit) {
        for (Visit around = visit.scope; around != null && live.inside(around) == null; around = around.scope) {
            Node node = live.nodeOf(around);
            if (node == null
                    || node.container == null
                    || node.isEventSubProcess()
                    || node.element instanceof AdhocSubProcess
                    || (hasParallelJoin(node.container) && wasCutShort(around))) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasParallelJoin(Container container) {
        return container.nodes.stream()
                .anyMatch(node -> node.element instanceof ParallelGateway && node.incoming.size() > 1);
    }

    /** Then a branch may never have reached its join, which would wait for it for ever. */
    private static boolean wasCutShort(Visit subProcess) {
        return subProcess.family.stream()
                .flatMap(each -> each.inside.stream())
                .anyMatch(inner -> inner.stands() && !inner.followed && inner.wasCancelled());
    }

    /** Adoption, modification and purges leave gaps, behind which a consequence of the visit could hide. */
    private boolean isCertain(Visit visit) {
        String instanceId = visit.row.processInstanceId;
        return live.isKnown(instanceId)
                && trail.visits().stream()
                        .filter(other ->
                                other.adrift && other.stands() && other.row.processInstanceId.equals(instanceId))
                        .filter(other -> other.row.sequence > visit.endSequence())
                        .map(live::nodeOf)
                        .allMatch(node ->
                                node != null && node.incoming.isEmpty() && !(node.element instanceof BoundaryEvent));
    }
}
