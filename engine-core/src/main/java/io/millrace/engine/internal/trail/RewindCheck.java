package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.EventDefinition;
import io.millrace.bpmn.model.LinkEventDefinition;
import io.millrace.bpmn.model.MessageEventDefinition;
import io.millrace.bpmn.model.SignalEventDefinition;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.bpmn.model.TerminateEventDefinition;
import io.millrace.bpmn.model.ThrowEvent;
import io.millrace.bpmn.model.TimerEventDefinition;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.operation.Catching;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Node;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a rewind would repeat an irreversible step, or reopen a path that an event has interrupted. */
public final class RewindCheck {
    private static final Set<String> CODE_TYPES = Set.of("serviceTask", "scriptTask", "sendTask", "businessRuleTask");
    private static final Set<String> EVENT_TYPES =
            Set.of("intermediateThrowEvent", "endEvent", "intermediateCatchEvent", "boundaryEvent", "startEvent");

    private static final String ALTERNATIVES = " An approver can return it with STRAIGHT_BACK or reject it with"
            + " OnReject.END, and its starter can cancel it.";

    private final Trail trail;
    private final CallTree tree;
    private final LiveScopes live;
    private final Versions versions;

    public RewindCheck(Trail trail) {
        this.trail = trail;
        this.tree = trail.root().carrier().tree();
        this.live = new LiveScopes(trail);
        this.versions = new Versions(trail);
    }

    /**
     * Throws if the request cannot be rewound to {@code target}.
     *
     * @param target null for the task to resubmit
     * @param resumeNode where the token continues: the target's node, or a boundary event of it
     */
    public void requireRewindable(@Nullable Visit target, Node resumeNode) {
        findInterruption(target).ifPresent(event -> {
            throw createInterruptedRefusal(event);
        });
        Set<String> reachableIds = target == null ? Set.of() : findReachableNodeIds(target, resumeNode);
        requireRepeatable(trail.findVisitsToUndo(target).stream()
                .filter(visit ->
                        target == null ? !isInEndedEventSubProcess(visit) : isReachable(visit, target, reachableIds)));
    }

    /** A recall also cancels the running event sub-processes of the root, and would lose what started them. */
    public void requireEventSubProcessesRepeatable() {
        requireRepeatable(trail.findVisitsToUndo(null).stream()
                .filter(visit -> findRootEventSubProcess(visit)
                        .filter(subProcess -> subProcess.row.endSequence == null)
                        .isPresent()));
    }

    /** Throws if an interrupting event has ended any of {@code visits}. */
    public void requireUninterrupted(Collection<Visit> visits) {
        visits.stream()
                .filter(visit -> visit.stands() && visit.wasInterrupted())
                .findFirst()
                .ifPresent(visit -> {
                    throw createInterruptedRefusal(visit);
                });
    }

    /**
     * Returns the ids of the non-interrupting timers of {@code node} that have fired during {@code target}, and have led
     * to an irreversible step. A cycle is meant to repeat, and is not included.
     */
    Set<String> findExpiredTimerIds(Visit target, Node node) {
        Set<String> timerIds = node.boundaryEvents.stream()
                .filter(Catching::isRepeatable)
                .filter(event -> hasDefinition(
                        event,
                        definition -> definition instanceof TimerEventDefinition timer && timer.getTimeCycle() == null))
                .map(event -> event.id)
                .collect(Collectors.toSet());
        return trail.visits().stream()
                .filter(visit -> timerIds.contains(visit.nodeId) && Objects.equals(visit.cause, target.cause))
                .filter(event -> trail.consequences(event).stream()
                        .anyMatch(visit -> describeIrreversibleEffect(visit) != null && !isRepeatable(visit)))
                .map(event -> event.nodeId)
                .collect(Collectors.toSet());
    }

    /** Includes visits that are undone already: their effects have happened all the same. */
    private void requireRepeatable(Stream<Visit> visits) {
        for (Visit visit : visits.toList()) {
            String effect = describeIrreversibleEffect(visit);
            if (effect != null && !isRepeatable(visit)) {
                throw new ApprovalRefusedException(
                        Refusal.MOVED_ON,
                        "This request cannot go back past " + describe(visit) + ", which " + effect + "." + ALTERNATIVES
                                + " A step that may be repeated needs millrace:repeatable=\"true\".");
            }
        }
    }

    private @Nullable String describeIrreversibleEffect(Visit visit) {
        if (!visit.rounds.isEmpty()) {
            return null;
        }
        String type = visit.row.type;
        if (CODE_TYPES.contains(type)) {
            return hasRun(visit) ? "has run and would run again" : null;
        }
        boolean received = type.equals("receiveTask") && visit.row.isCompleted();
        if (EVENT_TYPES.contains(type)) {
            Node node = versions.original(visit);
            // Without its definition, nothing shows that the event was harmless.
            if (node == null ? !type.equals("startEvent") : isThrowing(node)) {
                return "has thrown its event and would throw it again";
            }
            received = node != null && isReceiving(node) && visit.row.isCompleted();
        }
        return received ? "has received its message, signal or trigger and would wait for it again" : null;
    }

    /** A task that is not exclusive has a visit while its job is pending, and may be running once that is claimed. */
    private boolean hasRun(Visit visit) {
        if (visit.row.endSequence != null) {
            return visit.stands() || !visit.wasCancelled();
        }
        Carrier execution = tree.find(visit.row.executionId);
        return execution == null
                || execution.jobs().stream()
                        .filter(job -> JobKind.of(job) == JobKind.DETACHED_WORK)
                        .allMatch(job -> job.lockOwner != null);
    }

    private static boolean isThrowing(Node node) {
        return (node.element instanceof ThrowEvent || node.element instanceof EndEvent)
                && hasDefinition(node, definition -> !(definition instanceof LinkEventDefinition));
    }

    /** The message that has started a process is not awaited again. */
    private static boolean isReceiving(Node node) {
        return (!(node.element instanceof StartEvent) || node.startsEventSubProcess())
                && hasDefinition(
                        node,
                        definition -> definition instanceof MessageEventDefinition
                                || definition instanceof SignalEventDefinition);
    }

    private static boolean hasDefinition(Node node, Predicate<EventDefinition> predicate) {
        return node.element instanceof Event event
                && event.getEventDefinitions().stream().anyMatch(predicate);
    }

    /** The innermost declaration applies: in the visit's process, then in its callers, then the engine's setting. */
    private boolean isRepeatable(Visit visit) {
        return visit.streamWithEnclosingVisits()
                .map(enclosing ->
                        Optional.ofNullable(live.nodeOf(enclosing)).orElseGet(() -> versions.original(enclosing)))
                .filter(Objects::nonNull)
                .map(node -> node.repeatable)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(tree.trees().isRepeatableByDefault());
    }

    private Set<String> findReachableNodeIds(Visit target, Node resumeNode) {
        Definition definition = tree.instance(target.row.processInstanceId).definition();
        Set<String> nodeIds = new HashSet<>(Set.of(resumeNode.id));
        for (Node node = resumeNode; node != null; node = node.parent) {
            Marking.flowsAfter(definition.node(node.id), _ -> false).forEach(flow -> {
                nodeIds.add(flow.source().id);
                nodeIds.add(flow.target().id);
                flow.target().boundaryEvents.forEach(event -> nodeIds.add(event.id));
            });
        }
        return nodeIds;
    }

    /** A node that a migration has removed may still be there under another id. */
    private boolean isReachable(Visit visit, Visit target, Set<String> reachableIds) {
        return visit.streamWithEnclosingVisits()
                .anyMatch(enclosing -> enclosing.row.processInstanceId.equals(target.row.processInstanceId)
                        && (reachableIds.contains(enclosing.nodeId) || live.nodeOf(enclosing) == null));
    }

    /** No flow leads into an event sub-process, so walking again does not repeat it. */
    private boolean isInEndedEventSubProcess(Visit visit) {
        return findRootEventSubProcess(visit)
                .filter(subProcess -> subProcess.row.endSequence != null)
                .isPresent();
    }

    private Optional<Visit> findRootEventSubProcess(Visit visit) {
        Visit outermost = visit.streamWithEnclosingVisits().toList().getLast();
        return Optional.of(outermost).filter(this::isEventSubProcess);
    }

    /** Finds what has interrupted a scope that contains {@code target}, after the target began. */
    private Optional<Visit> findInterruption(@Nullable Visit target) {
        List<Visit> scopes = target == null ? List.of() : target.surroundings().toList();
        String instanceId = target == null ? trail.root().id() : target.row.processInstanceId;
        long targetSequence = target == null ? -1 : target.row.sequence;
        return Stream.concat(
                        scopes.stream().filter(Visit::wasInterrupted),
                        trail.visits().stream()
                                .filter(visit -> visit.row.sequence > targetSequence
                                        && visit.row.processInstanceId.equals(instanceId)
                                        && (visit.scope == null || scopes.contains(visit.scope)))
                                .filter(this::interruptsItsScope))
                .filter(Visit::stands)
                .findFirst();
    }

    private boolean interruptsItsScope(Visit visit) {
        if (visit.row.type.equals("endEvent")) {
            return versions.matches(visit, end -> hasDefinition(end, TerminateEventDefinition.class::isInstance));
        }
        if (!isEventSubProcess(visit)) {
            return false;
        }
        Container content = requireNonNull(versions.original(visit)).container;
        Node start =
                visit.inside.isEmpty() ? requireNonNull(content).initial : versions.original(visit.inside.getFirst());
        return start != null && !Catching.isRepeatable(start);
    }

    private boolean isEventSubProcess(Visit visit) {
        return visit.adrift && versions.matches(visit, Node::isEventSubProcess);
    }

    private static ApprovalRefusedException createInterruptedRefusal(Visit visit) {
        return new ApprovalRefusedException(
                Refusal.MOVED_ON,
                "This request cannot go back, since an interrupting event has ended that path at " + describe(visit)
                        + "." + ALTERNATIVES);
    }

    private static String describe(Visit visit) {
        return "'" + visit.nodeId + "'" + (visit.row.name == null ? "" : " (" + visit.row.name + ")");
    }
}
