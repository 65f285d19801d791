package io.millrace.engine.internal.forecast;

import io.millrace.bpmn.model.ScriptTask;
import io.millrace.bpmn.model.ServiceTask;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.engine.internal.activity.AdHocBehavior;
import io.millrace.engine.internal.activity.CallActivityBehavior;
import io.millrace.engine.internal.activity.LoopBehavior;
import io.millrace.engine.internal.activity.MultiInstanceBehavior;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.activity.Skip;
import io.millrace.engine.internal.activity.VariableMapping;
import io.millrace.engine.internal.routing.Policy;
import io.millrace.engine.internal.routing.Quorum;
import io.millrace.engine.internal.routing.Staff;
import io.millrace.engine.internal.routing.UserTaskBehavior;
import io.millrace.engine.internal.routing.VoteBehavior;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.DefinitionRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What would happen inside a node that no token has entered yet. Each method returns what it would throw. */
record Prospects(Forecast forecast) {
    /** A loop whose condition does not read its counter would go on for ever, with the variables held fixed. */
    private static final int LONGEST_LOOP = 100;

    record Called(Assumptions scope, List<Thrown> thrown) {}

    Called ofProcess(DefinitionRow row, Map<String, ? extends @Nullable Object> variables) {
        Definition definition = forecast.trees.definitions().get(forecast.context, row.id);
        Container top = definition.graph().top();
        Assumptions scope = new Assumptions(forecast, definition, row.tenantId, null).withDataObjectsOf(top);
        if (top.initial != null && top.initial.element instanceof StartEvent start && start.getInitiator() != null) {
            scope.assume(start.getInitiator(), forecast.starter);
        }
        forecast.calls.push(row.id);
        List<Thrown> thrown = fromStart(top, scope.with(variables));
        forecast.calls.pop();
        return new Called(scope, thrown);
    }

    List<Thrown> ofNode(Node node, Assumptions scope) {
        if (node.behavior instanceof MultiInstanceBehavior instances) {
            return ofInstances(node, instances, scope, 0, turn -> Assignment.BY_MODEL);
        }
        if (node.behavior instanceof LoopBehavior loop) {
            return ofLoop(node, loop, scope, 0);
        }
        return ofBody(node, scope);
    }

    /** The turns that follow the current one of a sequence that runs. */
    List<Thrown> ofComingTurns(Node node, MultiInstanceBehavior instances, Scope body, Assumptions scope) {
        return ofInstances(node, instances, scope, instances.nextTurn(body) + 1, turn -> Roster.at(body, turn));
    }

    private List<Thrown> ofInstances(
            Node node, MultiInstanceBehavior instances, Assumptions scope, int from, IntFunction<Assignment> roster) {
        int firstStep = forecast.stepCount();
        List<Assumptions> rounds = forecast.ask("How often " + node + " runs", () -> {
                    List<Map<String, ? extends @Nullable Object>> locals = instances.roundsIn(scope, node);
                    return IntStream.range(from, locals.size())
                            .mapToObj(turn -> scope.inner(locals.get(turn)).assigned(roster.apply(turn)))
                            .toList();
                })
                .orElse(null);
        List<Thrown> thrown = new ArrayList<>();
        if (node.body().behavior instanceof UserTaskBehavior task) {
            ofTask(node, task, rounds != null ? rounds : List.of(scope), scope);
        } else {
            (rounds != null ? rounds : List.of(scope.inner(Map.of())))
                    .forEach(round -> thrown.addAll(inner(round, scope, () -> ofBody(node, round))));
        }
        if (rounds == null) {
            forecast.doubt(firstStep, forecast.stepCount());
        }
        return thrown;
    }

    List<Thrown> ofLoop(Node node, LoopBehavior loop, Assumptions scope, int from) {
        List<Thrown> thrown = new ArrayList<>();
        for (int done = from; thrown.isEmpty(); done++) {
            int counter = done;
            Assumptions round = scope.inner(Map.of(LoopBehavior.COUNTER, counter));
            Boolean again = forecast.ask("How often " + node + " runs", () -> loop.goesOn(counter, round))
                    .orElse(null);
            if (again == null ? counter > from : !again) {
                break;
            }
            if (counter - from == LONGEST_LOOP) {
                forecast.addUnknown("With these variables " + node + " repeats more than " + LONGEST_LOOP + " times");
                break;
            }
            int firstStep = forecast.stepCount();
            thrown.addAll(inner(round, scope, () -> ofBody(node, round)));
            if (again == null) {
                forecast.doubt(firstStep, forecast.stepCount());
            }
        }
        return thrown;
    }

    /** Gives the caller what a called process would return. */
    List<Thrown> returning(CallActivityBehavior call, Called called, Assumptions caller) {
        mapped(call.out(), called.scope).forEach(caller::assume);
        return inner(called.scope, caller, called::thrown);
    }

    /** Walks an inner scope, whose last outcome is then that of the scope around it. */
    static List<Thrown> inner(Assumptions inner, Assumptions outer, Supplier<List<Thrown>> walk) {
        List<Thrown> thrown = walk.get();
        if (inner.assumedOutcome() != null) {
            outer.assumeOutcome(inner.assumedOutcome());
        }
        return thrown;
    }

    private List<Thrown> ofBody(Node node, Assumptions scope) {
        Node body = node.body();
        if (body.behavior instanceof UserTaskBehavior task) {
            ofTask(node, task, List.of(scope), scope);
        } else if (body.behavior instanceof CallActivityBehavior call) {
            return ofCall(node, call, scope);
        } else if (body.behavior instanceof AdHocBehavior) {
            forecast.addUnknown("What is done in " + node + " is not yet known");
        } else if (body.container != null) {
            Container container = body.container;
            Assumptions inside = scope.inner(Map.of()).withDataObjectsOf(container);
            return inner(inside, scope, () -> fromStart(container, inside));
        } else if (node.element instanceof ServiceTask service && service.getResultVariableName() != null) {
            scope.assume(service.getResultVariableName(), null);
        } else if (node.element instanceof ScriptTask script && script.getResultVariable() != null) {
            scope.assume(script.getResultVariable(), null);
        }
        return Thrown.by(node);
    }

    private List<Thrown> fromStart(Container container, Assumptions scope) {
        return container.initial == null
                ? List.of()
                : new Walk(forecast, container, scope)
                        .before(container.initial, scope.assumedOutcome())
                        .run();
    }

    private List<Thrown> ofCall(Node node, CallActivityBehavior call, Assumptions scope) {
        DefinitionRow called = forecast.ask(
                        "The process that " + node + " calls",
                        () -> call.calledDefinition(
                                forecast.context, forecast.trees, scope.definition(), scope.tenantId(), node, scope))
                .orElse(null);
        if (called != null && forecast.calls.contains(called.id)) {
            forecast.addUnknown(node + " calls a process that has called it, and is not followed");
        } else if (called != null) {
            Map<String, @Nullable Object> variables = mapped(call.in(), scope);
            variables.values().removeIf(Objects::isNull);
            return returning(call, ofProcess(called, variables), scope);
        }
        return List.of();
    }

    private Map<String, @Nullable Object> mapped(List<VariableMapping> mappings, Assumptions from) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        mappings.forEach(mapping -> forecast.quietly(() -> mapping.copy(from, values)));
        return values;
    }

    /** One step, with the people of all its rounds. */
    private void ofTask(Node node, UserTaskBehavior task, List<Assumptions> rounds, Assumptions scope) {
        Predicate<String> passedOver = forecast.passedOverAt(node, task.policy());
        List<Staff> staffs = new ArrayList<>();
        for (Assumptions round : rounds) {
            forecast.ask("Who handles " + node, () -> Optional.ofNullable(staff(node, task, round, passedOver)))
                    .orElse(Optional.of(Staff.approvers(List.of())))
                    .ifPresent(staffs::add);
        }
        if (!staffs.isEmpty()) {
            forecast.addStep(
                    node,
                    staffs.stream()
                            .flatMap(staff -> staff.userIds().stream())
                            .distinct()
                            .toList(),
                    staffs.stream()
                            .flatMap(staff -> staff.groupIds().stream())
                            .distinct()
                            .toList());
            forecast.doubtSkipping(node, task.policy());
        }
        for (Staff staff : staffs) {
            boolean allDecide = node.behavior instanceof VoteBehavior
                    ? task.policy().quorum() == null
                    : staff.userIds().size() == 1 && staff.groupIds().isEmpty();
            if (allDecide) {
                staff.userIds().forEach(userId -> forecast.assumeApproval(node, userId));
            } else {
                forecast.allowForApproval(staff.userIds());
            }
        }
        if (!rounds.isEmpty()) {
            scope.assumeOutcome(Outcomes.UNSTATED);
        }
    }

    /** Null if the task would be skipped. */
    private static @Nullable Staff staff(
            Node node, UserTaskBehavior task, Assumptions scope, Predicate<String> passedOver) {
        Assignment given = scope.assignment();
        if (given.cause() != Assignment.Cause.MODEL) {
            return given.userId() != null
                    ? Staff.approvers(List.of(given.userId()))
                    : task.policy().staff(node, task.template(), scope);
        }
        Staff staff = Skip.applies(task.skip(), scope) ? null : task.policy().staff(node, task.template(), scope);
        if (staff != null && !task.policy().skipIf().isEmpty()) {
            staff = staff.singlingOut(passedOver, scope.directory());
        }
        Staff staying = staff == null ? null : staff.without(passedOver);
        Staff rest = staying == null
                ? null
                : new Staff(
                        staying.userIds().stream().map(scope::successorOf).toList(),
                        staying.groupIds(),
                        staying.fromTemplate());
        if (staff != null && rest != null && task.policy().quorum() != null) {
            boolean skipsStarter = task.policy().skipIf().contains(Policy.SkipIf.STARTER)
                    && scope.starter() != null
                    && staff.userIds().contains(scope.starter());
            int voterCount = staff.userIds().size() - (skipsStarter ? 1 : 0);
            Quorum quorum = Quorum.parse(task.policy().quorum().textValue(scope));
            return voterCount - rest.userIds().size() >= quorum.of(voterCount) ? null : rest;
        }
        return rest;
    }
}
