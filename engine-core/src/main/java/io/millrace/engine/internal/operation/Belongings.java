package io.millrace.engine.internal.operation;

import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.InstanceEvents;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The timers, jobs and subscriptions of tokens and scopes. Where both share a row, the event's node tells whose. */
public final class Belongings {
    private Belongings() {}

    public static void arm(Carrier holder, List<Node> events) {
        for (Node event : events) {
            event.triggers.forEach(trigger -> trigger.arm(holder, event));
        }
    }

    /** Whether the holder still has a subscription or a timer for the event. */
    public static boolean isArmed(Carrier holder, Node event) {
        return holder.held(Holding.SUBSCRIPTIONS, SubscriptionRow.BY_EXECUTION).stream()
                        .anyMatch(subscription -> subscription.activityId.equals(event.id))
                || holder.jobs().stream()
                        .anyMatch(job -> event.id.equals(job.activityId) && JobKind.of(job) == JobKind.FIRE_TIMER);
    }

    public static void cancelJobs(Carrier holder, Predicate<JobRow> unwanted) {
        holder.releaseJobs(unwanted, job -> Jobs.cancel(holder.tree().context(), job));
    }

    /** Removes a token with all that it owns, but for an inner scope and what its behaviour has made. */
    public static void remove(Token token) {
        Detours.tokenEnding(token);
        if (!token.sharesRow()) {
            releaseAll(token.carrier());
        }
        token.remove();
    }

    /** Deletes a subscription, and for one to compensation the row that keeps its variables. */
    public static void unsubscribe(CallTree tree, SubscriptionRow subscription) {
        tree.work().delete(subscription);
        if (isCompensation(subscription) && subscription.configuration != null) {
            Carrier snapshot = tree.carrier(subscription.configuration);
            releaseAll(snapshot);
            snapshot.remove();
        }
    }

    static void remove(Scope scope, @Nullable String reason) {
        Carrier carrier = scope.carrier();
        releaseAll(carrier);
        if (scope.isInstance()) {
            Node lastEnd = scope.lastEnd();
            carrier.instance().links().removeAll();
            carrier.tree().journal().instanceEnded(carrier.row(), lastEnd == null ? null : lastEnd.id, reason);
        }
        carrier.remove();
        if (scope.isInstance()) {
            InstanceEvents.removed(carrier);
        }
    }

    public static void releaseNode(Token token) {
        Carrier carrier = token.carrier();
        release(carrier, nodeId -> !startsEventSubProcess(carrier, nodeId), false);
    }

    public static void releaseEventSubProcesses(Scope scope) {
        Carrier carrier = scope.carrier();
        release(carrier, nodeId -> startsEventSubProcess(carrier, nodeId), false);
    }

    private static void releaseAll(Carrier carrier) {
        release(carrier, nodeId -> true, true);
        carrier.release(
                Holding.SIGNERS,
                SignerRow.BY_EXECUTION,
                signer -> true,
                carrier.tree().work()::delete);
    }

    private static void release(Carrier carrier, Predicate<@Nullable String> ofNode, boolean compensationToo) {
        carrier.release(
                Holding.SUBSCRIPTIONS,
                SubscriptionRow.BY_EXECUTION,
                subscription -> isCompensation(subscription) ? compensationToo : ofNode.test(subscription.activityId),
                subscription -> unsubscribe(carrier.tree(), subscription));
        cancelJobs(carrier, job -> ofNode.test(job.activityId));
    }

    private static boolean isCompensation(SubscriptionRow subscription) {
        return subscription.eventType.equals(SubscriptionRow.COMPENSATE);
    }

    private static boolean startsEventSubProcess(Carrier carrier, @Nullable String nodeId) {
        return carrier.row().scope
                && carrier.instance().definition().node(nodeId).startsEventSubProcess();
    }
}
