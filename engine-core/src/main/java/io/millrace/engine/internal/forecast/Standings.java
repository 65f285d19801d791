package io.millrace.engine.internal.forecast;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.activity.CallActivityBehavior;
import io.millrace.engine.internal.activity.LoopBehavior;
import io.millrace.engine.internal.activity.MultiInstanceBehavior;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.operation.Enclosing;
import io.millrace.engine.internal.routing.Signers;
import io.millrace.engine.internal.routing.UserTaskBehavior;
import io.millrace.engine.internal.routing.VoteBehavior;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.row.TaskRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What is left to happen inside the nodes where a running instance's tokens stand. */
record Standings(Forecast forecast) {
    Prospects.Called ofInstance(Instance instance) {
        Assumptions scope = seenFrom(instance.carrier());
        forecast.calls.push(instance.row().definitionId);
        List<Thrown> thrown = ofScope(instance.scope(), scope);
        forecast.calls.pop();
        return new Prospects.Called(scope, thrown);
    }

    void ofComingTurns(MultiInstanceBehavior instances, Scope body) {
        new Prospects(forecast)
                .ofComingTurns(
                        requireNonNull(body.owner()).node(),
                        instances,
                        body,
                        seenFrom(body.carrier()).withSuccessorsIn(body));
    }

    private Assumptions seenFrom(Carrier execution) {
        Carrier parent = execution.parent();
        return (parent == null
                        ? new Assumptions(forecast, execution.instance().definition(), execution.row().tenantId, null)
                        : seenFrom(parent).inner(Map.of()))
                .withLocalsOf(execution);
    }

    private List<Thrown> ofScope(Scope running, Assumptions scope) {
        Container container = running.container();
        if (container == null) {
            return List.of();
        }
        Walk walk = new Walk(forecast, container, scope);
        for (Token token : running.tokens()) {

            if (token.isIn(ExecutionRow.Phase.WAITING)) {
                walk.inside(token.node(), token.outcome(), () -> ofToken(token, scope), token.row().detourFor == null);
            } else if (isLeavingLater(token)) {
                walk.inside(token.node(), token.outcome(), List::of, token.row().detourFor == null);
            } else if (token.isInsideNode() || !token.isIn(ExecutionRow.Phase.JOINING)) {
                walk.before(token.node(), token.outcome());
            }
        }
        List<Thrown> thrown = walk.run();
        scope.assumeOutcome(Outcomes.merge(running.carrier().row().endedOutcome, scope.assumedOutcome()));
        return thrown;
    }

    private List<Thrown> ofToken(Token token, Assumptions around) {
        Behavior behavior = token.node().behavior;
        if (behavior instanceof UserTaskBehavior) {
            ofTask(token);
            around.assumeOutcome(Outcomes.UNSTATED);
            return List.of();
        }
        Scope running = behavior instanceof Enclosing enclosing ? enclosing.innerScope(token) : null;
        if (running == null) {
            return List.of();
        }
        if (behavior instanceof CallActivityBehavior call) {
            return new Prospects(forecast)
                    .returning(call, ofInstance(running.carrier().instance()), around);
        }
        Assumptions scope =
                around.inner(Map.of()).withLocalsOf(running.carrier()).withSuccessorsIn(running);
        return Prospects.inner(
                scope,
                around,
                () -> token.node().round != null ? ofRounds(token.node(), running, scope) : ofScope(running, scope));
    }

    private List<Thrown> ofRounds(Node node, Scope body, Assumptions scope) {
        List<Thrown> thrown = new ArrayList<>();
        for (Token round : body.tokens()) {
            Assumptions own = scope.inner(Map.of()).withLocalsOf(round.carrier());
            thrown.addAll(Prospects.inner(own, scope, () -> ofToken(round, own)));
        }

        Prospects prospects = new Prospects(forecast);
        if (node.behavior instanceof LoopBehavior loop
                && scope.getVariable(LoopBehavior.COUNTER) instanceof Number done) {
            thrown.addAll(prospects.ofLoop(node, loop, scope, done.intValue() + 1));
        } else if (node.behavior instanceof MultiInstanceBehavior instances && instances.turnsLeft(body) > 0) {
            thrown.addAll(prospects.ofComingTurns(node, instances, body, scope));
        } else if (node.behavior instanceof VoteBehavior vote
                && node.body().behavior instanceof UserTaskBehavior task) {
            Predicate<String> passedOver = forecast.passedOverAt(node, task.policy());
            addStep(
                    node,
                    IntStream.rangeClosed(1, vote.turnsLeft(body))
                            .mapToObj(ahead -> Roster.at(body, vote.nextTurn(body) + ahead))
                            .filter(turn -> turn.userId() != null
                                    && !(turn.cause() == Assignment.Cause.MODEL && passedOver.test(turn.userId())))
                            .map(turn -> scope.successorOf(requireNonNull(turn.userId())))
                            .toList());
        }
        if (node.behavior instanceof MultiInstanceBehavior) {
            scope.assumeOutcome(Outcomes.merge(body.carrier().row().endedOutcome, scope.assumedOutcome()));
        }
        return thrown;
    }

    /** Its open tasks are not to come, but those of the signers who wait are. */
    private void ofTask(Token token) {
        token.tree().work().children(TaskRow.BY_EXECUTION, token.row()).stream()
                .map(task -> task.assignee)
                .filter(Objects::nonNull)
                .forEach(userId -> {
                    if (UserTaskBehavior.of(token).policy().quorum() == null) {
                        forecast.assumeApproval(token.node(), userId);
                    } else {
                        forecast.allowForApproval(List.of(userId));
                    }
                });
        addStep(
                token.node(),
                new Signers(token)
                        .undecided().stream()
                                .filter(signer -> signer.state != SignerRow.State.OPEN)
                                .map(signer -> signer.userId)
                                .filter(Objects::nonNull)
                                .toList());
    }

    private void addStep(Node node, List<String> userIds) {
        if (!userIds.isEmpty()) {
            forecast.addStep(node, userIds, List.of());
            userIds.forEach(userId -> forecast.assumeApproval(node, userId));
        }
    }

    private static boolean isLeavingLater(Token token) {
        return token.carrier().jobs().stream().anyMatch(job -> JobKind.of(job) == JobKind.EXIT_NODE);
    }
}
