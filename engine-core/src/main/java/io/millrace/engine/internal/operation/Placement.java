package io.millrace.engine.internal.operation;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.ExecutionRow;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts tokens where no flow has led them. */
public final class Placement {
    private Placement() {}

    /** Enters a sub-process at once, as a token would, but gives its scope no token. The caller must add one. */
    public static Scope enterScope(Token owner) {
        Node node = owner.node();
        TransitionCreateScope.open(owner, node);
        TransitionNotifyListenerStart.tell(owner, node);
        if (owner.isEnded()) {
            throw new MillraceException("Cannot enter " + node + ": its start listener has ended it");
        }
        Scope scope = requireNonNull(owner.innerScope());
        Moves.begin(scope, null, null);
        return scope;
    }

    /** Places a token before a node at any depth inside the scope, and enters the sub-processes between. */
    public static Token before(Node node, Scope around, @Nullable String causeId) {
        Deque<Node> between = new ArrayDeque<>();
        for (Node parent = node.parent;
                parent != null && !Objects.equals(parent.container, around.container());
                parent = parent.parent) {
            between.push(parent);
        }
        Scope scope = around;
        String cause = causeId;
        for (Node subProcess : between) {
            if (around.carrier().instance().definition().node(subProcess.id).round != null) {
                throw new MillraceException("Cannot start before " + node + ": it is inside " + subProcess
                        + ", which repeats. Start before that, or add an instance to it");
            }
            Token owner = scope.addToken(subProcess, cause);
            scope = enterScope(owner);
            cause = owner.row().activityInstanceId;
        }
        Token token = scope.addToken(node, cause);
        Moves.enter(token);
        return token;
    }

    /** Cancels all that runs in an instance, and lets its event sub-processes listen afresh. */
    public static void clear(Scope scope, String reason, @Nullable Token kept) {
        scope.tokens().stream()
                .filter(token -> !token.equals(kept))
                .forEach(token -> Interruption.interrupt(token, reason));
        Belongings.releaseEventSubProcesses(scope);
        Belongings.arm(scope.carrier(), requireNonNull(scope.container()).eventStarts);
        scope.setEndedOutcome(null);
    }

    /**
     * The innermost scope that runs now, of those that the node stands in.
     *
     * @param beside a scope that says which run is meant, where a sub-process has several
     */
    public static Scope runningAround(Node node, Instance instance, @Nullable Scope beside) {
        if (node.parent == null) {
            return instance.scope();
        }
        Scope outer = runningAround(node.parent, instance, beside);

        List<Scope> runs = outer.tokens().stream()
                .filter(token -> token.node().body().equals(node.parent) && token.row().detourFor == null)
                .flatMap(Placement::innerScopes)
                .flatMap(inner -> inner.container() != null
                        ? Stream.of(inner)
                        : inner.tokens().stream().flatMap(Placement::innerScopes))
                .toList();
        for (Scope each = beside;
                each != null && !each.isInstance() && !each.carrier().isRemoved();
                each = requireNonNull(each.owner()).scope()) {
            if (runs.contains(each)) {
                return each;
            }
        }
        if (runs.size() > 1) {
            throw new MillraceIllegalArgumentException("Cannot start before " + node + ": " + node.parent + " runs "
                    + runs.size() + " times at once. Name an execution of the run that is meant");
        }
        return runs.isEmpty() ? outer : runs.get(0);
    }

    private static Stream<Scope> innerScopes(Token owner) {
        return Stream.ofNullable(owner.isIn(ExecutionRow.Phase.WAITING) ? owner.innerScope() : null);
    }
}
