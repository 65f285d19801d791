package io.millrace.engine.internal.forecast;

import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.Route;
import io.millrace.engine.internal.activity.MultiInstanceBehavior;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.routing.Policy;
import io.millrace.engine.internal.routing.Skips;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.row.DefinitionRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One prediction: the steps found so far, and what it could not know. */
public final class Forecast {
    /** A step, whose certainty is known only once the walks around it have ended. */
    private record Found(
            String nodeId, @Nullable String nodeName, List<String> userIds, List<String> groupIds, boolean certain)
            implements Route.Step {}

    private record Result(List<Route.Step> steps, List<String> unknowns) implements Route {}

    final CommandContext context;
    final Trees trees;
    final @Nullable String starter;

    /** The definitions that are being walked, outermost first. */
    final Deque<String> calls = new ArrayDeque<>();

    private final @Nullable Carrier root;
    private final List<Found> steps = new ArrayList<>();
    private final Set<String> unknowns = new LinkedHashSet<>();
    private final Map<String, Set<String>> assumedApprovers = new HashMap<>();
    private final Set<String> possibleApprovers = new HashSet<>();
    private @Nullable Trail trail;

    private Forecast(CommandContext context, Trees trees, @Nullable String starter, @Nullable Carrier root) {
        this.context = context;
        this.trees = trees;
        this.starter = starter;
        this.root = root;
    }

    public static Route ofStart(
            CommandContext context,
            Trees trees,
            DefinitionRow definition,
            @Nullable String starter,
            Map<String, ? extends @Nullable Object> variables) {
        Forecast forecast = new Forecast(context, trees, starter, null);
        new Prospects(forecast).ofProcess(definition, variables);
        return forecast.result();
    }

    /** The root is null if the instance has ended. */
    public static Route ofInstance(CommandContext context, Trees trees, @Nullable Carrier root) {
        Forecast forecast = new Forecast(context, trees, root == null ? null : root.starter(), root);
        if (root != null) {
            new Standings(forecast).ofInstance(root.instance());
        }
        return forecast.result();
    }

    /** Only the turns that follow the current one of a sequence that runs. */
    public static Route ofComingTurns(MultiInstanceBehavior instances, Scope body) {
        CallTree tree = body.carrier().tree();
        Forecast forecast =
                new Forecast(tree.context(), tree.trees(), body.carrier().starter(), null);
        new Standings(forecast).ofComingTurns(instances, body);
        return forecast.result();
    }

    int stepCount() {
        return steps.size();
    }

    void addStep(Node node, Collection<String> userIds, Collection<String> groupIds) {
        steps.add(new Found(node.id, node.element.getName(), List.copyOf(userIds), List.copyOf(groupIds), true));
    }

    void doubt(int fromStep, int toStep) {
        steps.subList(fromStep, toStep)
                .replaceAll(step -> new Found(step.nodeId, step.nodeName, step.userIds, step.groupIds, false));
    }

    void addUnknown(String sentence) {
        unknowns.add(sentence);
    }

    /** Empty, with a note of why, if what the question reads is not yet known. */
    <T> Optional<T> ask(String subject, Supplier<T> question) {
        try {
            return Optional.of(question.get());
        } catch (MillraceException e) {
            addUnknown(subject + " is not yet known: " + e.getMessage());
            return Optional.empty();
        }
    }

    /** For what, if it fails, only leaves a variable unknown. Returns whether it has worked. */
    boolean quietly(Runnable attempt) {
        try {
            attempt.run();
            return true;
        } catch (MillraceException e) {
            return false;
        }
    }

    void assumeApproval(Node node, String userId) {
        assumedApprovers.computeIfAbsent(node.id, id -> new HashSet<>()).add(userId);
    }

    /** For people of whom only some will have to decide. */
    void allowForApproval(Collection<String> userIds) {
        possibleApprovers.addAll(userIds);
    }

    /** Doubts the last step if its {@code skipIf} depends on which of several people decide before it. */
    void doubtSkipping(Node node, Policy policy) {
        if (policy.skipIf().contains(Policy.SkipIf.ALREADY_APPROVED)
                && !Collections.disjoint(steps.get(steps.size() - 1).userIds, possibleApprovers)) {
            doubt(steps.size() - 1, steps.size());
            addUnknown("Who will have approved before " + node + " is not yet known");
        }
    }

    /** Whom the node's {@code skipIf} would pass over. */
    Predicate<String> passedOverAt(Node node, Policy policy) {
        Set<String> approved = new HashSet<>();
        if (policy.skipIf().contains(Policy.SkipIf.ALREADY_APPROVED)) {
            assumedApprovers.forEach((nodeId, userIds) -> approved.addAll(nodeId.equals(node.id) ? Set.of() : userIds));
            if (root != null) {
                trail = trail != null ? trail : Trail.of(root);
                approved.addAll(Skips.approvers(trail, node));
            }
        }
        return userId -> Skips.reason(policy.skipIf(), userId, starter, approved) != null;
    }

    private Route result() {
        return new Result(List.copyOf(steps), List.copyOf(unknowns));
    }
}
