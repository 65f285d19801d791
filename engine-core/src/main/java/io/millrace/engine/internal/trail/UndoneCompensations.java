package io.millrace.engine.internal.trail;

import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.Comparator;

/** Deletes the compensation subscriptions of activities whose completion has been undone. */
final class UndoneCompensations {
    private UndoneCompensations() {}

    static void unsubscribe(Trail trail, Instance instance) {
        for (Carrier execution : instance.executions()) {
            if (!execution.isRemoved()) {
                execution.release(
                        Holding.SUBSCRIPTIONS,
                        SubscriptionRow.BY_EXECUTION,
                        subscription -> isUndone(trail, subscription),
                        subscription -> Belongings.unsubscribe(execution.tree(), subscription));
            }
        }
    }

    /** An activity subscribes just before it ends, so its visit is the first of that node to end afterwards. */
    private static boolean isUndone(Trail trail, SubscriptionRow subscription) {
        return subscription.eventType.equals(SubscriptionRow.COMPENSATE)
                && trail.visits().stream()
                        .filter(visit -> visit.rounds.isEmpty()
                                && visit.nodeId.equals(subscription.activityId)
                                && visit.row.processInstanceId.equals(subscription.processInstanceId)
                                && visit.endSequence() > subscription.sequence)
                        .min(Comparator.comparingLong(Visit::endSequence))
                        .filter(visit -> visit.exit.undone)
                        .isPresent();
    }
}
