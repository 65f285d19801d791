package io.millrace.engine.internal.compensation;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.operation.Enclosing;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.List;

/**
 * Keeps a subscription for each completed activity that has a handler, on the nearest scope that still runs. Variables
 * that would end before the handler needs them are copied to a snapshot: an execution row that carries nothing else.
 */
public final class Compensation {
    private Compensation() {}

    public static void activityCompleted(Token token) {
        if (!isHandler(token) && !isDirectReturn(token)) {
            keepLocalsOf(token, subscribe(token));
        }
    }

    /** Without a handler of its own, a sub-process is undone by undoing what it has done. */
    public static void subProcessCompleted(Token owner, Scope scope) {
        if (isHandler(owner) || isDirectReturn(owner)) {
            return;
        }
        Node handler = owner.node().compensationHandler;
        List<SubscriptionRow> inner = heldBy(scope.carrier());
        for (SubscriptionRow subscription : handler == null ? inner : List.of(subscribe(owner))) {
            move(owner.tree(), subscription, owner.scope().carrier());
            keep(scope.variables(), owner.tree(), subscription);
            keepLocalsOf(owner, subscription);
            if (handler != null && handler.isEventSubProcess()) {
                inner.forEach(each -> move(owner.tree(), each, snapshotOf(owner.tree(), subscription)));
            }
        }
    }

    public static void loopCompleted(Token owner, Scope body) {
        if (!isHandler(owner)) {
            moveAll(body, owner.scope());
        }
    }

    /** Gives the target what has been completed inside a token that is about to be interrupted, at any depth. */
    public static void salvage(Token token, Scope target) {
        Scope inner = token.node().behavior instanceof Enclosing
                        && token.isIn(ExecutionRow.Phase.WAITING)
                        && !isHandler(token)
                ? token.innerScope()
                : null;
        if (inner != null) {
            inner.tokens().forEach(nested -> salvage(nested, inner));
            for (SubscriptionRow subscription : heldBy(inner.carrier())) {
                move(token.tree(), subscription, target.carrier());
                keep(inner.variables(), token.tree(), subscription);
                keepLocalsOf(token, subscription);
            }
        }
    }

    public static void moveAll(Scope from, Scope to) {
        heldBy(from.carrier()).forEach(each -> move(from.carrier().tree(), each, to.carrier()));
    }

    /** Whether the token is undoing something, which is not undone in turn. */
    static boolean isHandler(Token token) {
        return token.scope().container() == null && !token.scope().isLoop();
    }

    /** The first completion of the activity is still in effect, and has the subscription. */
    private static boolean isDirectReturn(Token token) {
        return token.row().detourFor != null
                || (token.scope().isLoop()
                        && isDirectReturn(requireNonNull(token.scope().owner())));
    }

    static List<SubscriptionRow> heldBy(Carrier holder) {
        return holder.held(Holding.SUBSCRIPTIONS, SubscriptionRow.BY_EXECUTION).stream()
                .filter(subscription -> subscription.eventType.equals(SubscriptionRow.COMPENSATE))
                .toList();
    }

    static void move(CallTree tree, SubscriptionRow subscription, Carrier holder) {
        holder.willHold(Holding.SUBSCRIPTIONS);
        tree.work().changeOwner(subscription, () -> subscription.executionId = holder.id());
        if (subscription.configuration != null) {
            tree.carrier(subscription.configuration).moveUnder(holder);
        }
    }

    /** Made at first use. */
    static Carrier snapshotOf(CallTree tree, SubscriptionRow subscription) {
        if (subscription.configuration != null) {
            return tree.carrier(subscription.configuration);
        }
        Carrier snapshot =
                tree.carrier(requireNonNull(subscription.executionId)).addChild();
        snapshot.edit().eventScope = true;
        tree.work().edit(subscription).configuration = snapshot.id();
        return snapshot;
    }

    private static SubscriptionRow subscribe(Token token) {
        return token.scope().carrier().subscribe(SubscriptionRow.COMPENSATE, null, token.node());
    }

    private static void keepLocalsOf(Token token, SubscriptionRow subscription) {
        if (!token.sharesRow()) {
            keep(token.variables(), token.tree(), subscription);
        }
    }

    /** Scopes end from the inside out, so a name that the snapshot has already is the one that hides the other. */
    private static void keep(Variables ending, CallTree tree, SubscriptionRow subscription) {
        for (String name : ending.localNames()) {
            Variables kept = snapshotOf(tree, subscription).variables();
            if (!kept.hasLocal(name) && !ending.isTransientLocal(name)) {
                kept.setLocal(name, ending.getLocal(name));
            }
        }
    }
}
