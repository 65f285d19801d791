package io.millrace.engine.internal.routing;

import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.activity.CallActivityBehavior;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.DefinitionRow;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the names that conditions read between a user task and the next ones. */
final class ConditionsAhead {
    /** What the walks through a process, its callers and those that it calls have in common. */
    private record Search(Token token, Set<String> names, Map<String, Boolean> passableByDefinitionId) {}

    private final Search search;
    private final Definition definition;
    private final Set<Node> left = new HashSet<>();
    private final Deque<Node> leaving = new ArrayDeque<>();
    private boolean reachesEnd;

    private ConditionsAhead(Search search, Definition definition) {
        this.search = search;
        this.definition = definition;
    }

    static Set<String> namesReadAfter(Token token) {
        Search search = new Search(token, new HashSet<>(), new HashMap<>());
        Token from = token;
        while (from != null
                && new ConditionsAhead(search, from.carrier().instance().definition()).walk(from.node())) {
            from = from.carrier().instance().scope().owner();
        }
        return search.names;
    }

    /** Returns whether the end of the process can be reached, after which its caller's conditions come. */
    private boolean walk(Node start) {
        leave(start);
        while (!leaving.isEmpty()) {
            Node node = leaving.pop();
            search.names.addAll(node.conditionNames);
            node.outgoing.forEach(flow -> enter(flow.target()));
            if (node.outgoing.isEmpty() && node.parent != null) {
                leave(node.parent);
            }
            reachesEnd |= node.outgoing.isEmpty() && node.parent == null;
        }
        return reachesEnd;
    }

    private void enter(Node node) {
        Container inside = node.body().container;
        if (inside != null && inside.initial != null) {
            leave(inside.initial);
        } else if (node.body().behavior instanceof CallActivityBehavior call) {
            if (canPass(call, node)) {
                leave(node);
            }
        } else if (!(node.element instanceof UserTask)) {
            leave(node);
        }
    }

    /** Whether the called process can end without a user task. One that is not known yet may well have one. */
    private boolean canPass(CallActivityBehavior call, Node node) {
        Definition called = calledBy(call, node);
        if (called == null) {
            return false;
        }
        Boolean known = search.passableByDefinitionId.putIfAbsent(called.id(), false);
        if (known != null) {
            return known;
        }
        Node start = called.graph().top().initial;
        boolean passable = start != null && new ConditionsAhead(search, called).walk(start);
        search.passableByDefinitionId.put(called.id(), passable);
        return passable;
    }

    private @Nullable Definition calledBy(CallActivityBehavior call, Node node) {
        Token token = search.token;
        CallTree tree = token.tree();
        try {
            DefinitionRow row = call.calledDefinition(
                    tree.context(), tree.trees(), definition, token.row().tenantId, node, token.view());
            return tree.trees().definitions().get(tree.context(), row.id);
        } catch (MillraceException notKnownYet) {
            return null;
        }
    }

    /** A round has no flows: they are those of the node with its id. */
    private void leave(Node node) {
        Node whole = definition.node(node.id);
        if (left.add(whole)) {
            leaving.push(whole);
        }
    }
}
