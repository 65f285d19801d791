package io.millrace.engine.internal.repair;

import static io.millrace.engine.internal.command.Arguments.required;
import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.approval.Action;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.operation.Placement;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.runtime.Execution;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The steps of one modification. A scope that loses its last token stays until the end, since a later step may fill it. */
final class Surgery {
    private final Instance instance;
    private final String reason;
    private final Deque<Scope> thinned = new ArrayDeque<>();

    Surgery(Instance instance, String reason) {
        this.instance = instance;
        this.reason = reason;
    }

    /** Of a multi-instance activity, the token of the whole and not those of its instances. */
    List<Token> tokensAt(String nodeId) {
        Node node = node(nodeId);
        List<Token> all = instance.tokens();
        List<Token> found =
                all.stream().filter(token -> token.node().equals(node)).toList();
        if (found.isEmpty()) {
            throw new MillraceIllegalArgumentException("The process instance '" + instance.id() + "' has no token at "
                    + node + ". It has some at "
                    + all.stream().map(token -> token.node().id).distinct().toList());
        }
        return found;
    }

    Carrier execution(String executionId) {

        return instance.executions().stream()
                .filter(carrier -> carrier.id().equals(required(executionId, "executionId")))
                .findFirst()
                .orElseThrow(() -> new MillraceObjectNotFoundException(
                        "The process instance '" + instance.id() + "' has no execution '" + executionId + "'",
                        Execution.class));
    }

    /** The token that the execution carries, or else the one that waits for its scope. */
    Token tokenOf(String executionId) {
        Carrier execution = execution(executionId);
        Token token = execution.token() != null
                        || !execution.row().scope
                        || execution.scope().isInstance()
                ? execution.token()
                : execution.scope().owner();
        if (token == null) {
            throw new MillraceIllegalArgumentException(
                    "The execution '" + executionId + "' stands at no node. Name one that does, or a node");
        }
        return token;
    }

    void cancel(Token token) {
        remove(token, entry());
    }

    private void remove(Token token, Entry entry) {
        if (token.isEnded()) {
            return;
        }
        entry.at(token).addTo(instance.carrier());
        CountedRounds rounds = CountedRounds.around(token);
        if (rounds != null) {
            rounds.remove(token, reason);
        } else {
            Interruption.interrupt(token, reason);
            thinned.add(token.scope());
        }
    }

    void startBefore(String nodeId, @Nullable Scope beside) {
        Node node = node(nodeId);
        Scope around = Placement.runningAround(node, instance, beside);
        (around.isInstance() ? entry() : entry().at(requireNonNull(around.owner())))
                .to(node)
                .addTo(instance.carrier());
        Placement.before(node, around, null);
    }

    void move(List<Token> tokens, String toNodeId) {
        Node target = node(toNodeId);
        Map<Scope, @Nullable String> causes = new LinkedHashMap<>();
        Map<Scope, @Nullable String> outcomes = new HashMap<>();
        for (Token given : tokens) {
            Token token = given.scope().isLoop() ? requireNonNull(given.scope().owner()) : given;
            Scope around = Placement.runningAround(target, instance, token.scope());
            causes.putIfAbsent(around, token.row().activityInstanceId);
            outcomes.putIfAbsent(around, token.outcome());
            remove(token, entry().to(target));
        }
        causes.forEach((around, causeId) -> {
            // The target may lie inside what has just been cancelled.
            Scope scope = around.carrier().isRemoved()
                    ? Placement.runningAround(target, instance, tokens.get(0).scope())
                    : around;
            Placement.before(target, scope, causeId).setOutcome(outcomes.get(around));
        });
    }

    void addInstance(String nodeId, Map<String, @Nullable Object> locals) {
        List<Token> owners = tokensAt(nodeId);
        Scope body = owners.get(0).innerScope();
        if (!(owners.get(0).node().behavior instanceof CountedRounds rounds) || body == null) {
            throw new MillraceIllegalArgumentException(owners.get(0).node()
                    + " is not a multi-instance activity that runs, so no instance can be added to it");
        }
        if (owners.size() > 1) {
            throw new MillraceIllegalArgumentException(owners.get(0).node() + " runs " + owners.size()
                    + " times at once, so it is not clear which is meant");
        }
        entry().at(owners.get(0)).to(owners.get(0).node()).addTo(instance.carrier());
        rounds.add(body, new Assignment(Assignment.Cause.ADDED, null, locals, null));
    }

    void removeInstance(String executionId) {
        for (Token token = tokenOf(executionId);
                token != null && !token.scope().isInstance();
                token = token.scope().owner()) {
            if (CountedRounds.around(token) != null) {
                cancel(token);
                return;
            }
        }
        throw new MillraceIllegalArgumentException(
                "The execution '" + executionId + "' is in no instance of a multi-instance activity");
    }

    void closeEmptyScopes() {
        for (Scope scope = thinned.poll(); scope != null; scope = thinned.poll()) {
            if (scope.carrier().isRemoved()) {
                continue;
            }
            if (!scope.isEmpty()) {
                Moves.reconsiderJoins(scope);
            } else if (scope.isInstance()) {
                Interruption.cancel(scope, reason);
            } else {
                cancel(requireNonNull(scope.owner()));
            }
        }
    }

    /** A withdrawal knows by these entries what it must not undo. */
    private Entry entry() {
        return new Entry(Action.MODIFY, Doer.authenticated(reason));
    }

    private Node node(String nodeId) {
        if (instance.carrier().isRemoved()) {
            throw new MillraceException(
                    "An earlier step of the modification has ended the process instance '" + instance.id() + "'");
        }
        return instance.definition().node(required(nodeId, "nodeId"));
    }
}
