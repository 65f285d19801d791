package io.millrace.engine.internal.trail;

import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.ExecutionRow;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what, of the places that a trail has passed, is still in the tree. */
final class LiveScopes {
    private final Trail trail;
    private final CallTree tree;

    LiveScopes(Trail trail) {
        this.trail = trail;
        this.tree = trail.root().carrier().tree();
    }

    /** Null if the visit's instance has ended, or its definition no longer has the node. */
    @Nullable
    Node nodeOf(Visit visit) {
        Carrier instance = tree.find(visit.row.processInstanceId);
        return instance == null
                ? null
                : instance.instance().definition().graph().find(visit.nodeId);
    }

    /** The scope that runs in a sub-process or a loop. One entered only for a detour does not count. */
    @Nullable
    Scope inside(Visit enclosing) {
        return tokens(enclosing.row.processInstanceId)
                .filter(token -> token.isIn(ExecutionRow.Phase.WAITING)
                        && (token.row().detourFor == null || !enclosing.rounds.isEmpty()))
                .filter(token ->
                        enclosing.family.stream().anyMatch(each -> each.id.equals(token.row().activityInstanceId)))
                .findFirst()
                .map(Token::innerScope)
                .orElse(null);
    }

    /** Whether history knows where each of the instance's tokens is. */
    boolean isKnown(String instanceId) {
        return tokens(instanceId)
                .filter(token -> token.isInsideNode() ? token.node().recorded : token.row().activityInstanceId != null)
                .allMatch(token -> trail.visit(token.row().activityInstanceId) != null);
    }

    /** None if the instance has ended. */
    Stream<Token> tokens(String instanceId) {
        Carrier instance = tree.find(instanceId);
        return instance == null ? Stream.empty() : instance.instance().tokens().stream();
    }
}
