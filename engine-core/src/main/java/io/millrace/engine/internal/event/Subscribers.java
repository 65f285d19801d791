package io.millrace.engine.internal.event;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Launch;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.SubscriptionRow;
import io.millrace.persistence.row.Suspension;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the subscriptions to a message or a signal, and delivers to them, now or by a job. */
public final class Subscribers {
    private final Jobs jobs;

    public Subscribers(Jobs jobs) {
        this.jobs = jobs;
    }

    /** Read without a lock, in the order in which to take the locks. Those that start an instance come last. */
    public static List<SubscriptionRow> find(CommandContext context, String eventType, String name, Sql condition) {
        Sql named = Sql.of("R.EVENT_NAME_ = ? and R.EVENT_TYPE_ = ?", name, eventType);
        return context.query(SubscriptionRow.TABLE.selectWhere(named.and(condition)), SubscriptionRow.TABLE).stream()
                .sorted(Comparator.<SubscriptionRow, String>comparing(
                                row -> row.rootProcessInstanceId, Comparator.nullsLast(Comparator.naturalOrder()))
                        .thenComparingLong(row -> row.sequence))
                .toList();
    }

    /**
     * Locks the subscriber and delivers, or starts an instance. Returns the instance, or null if the subscription has
     * gone since it was found or its instance or definition is suspended.
     */
    public @Nullable Instance deliver(CommandContext context, Trees trees, SubscriptionRow found, Delivery delivery) {
        if (found.executionId == null) {
            return start(context, trees, found, delivery);
        }
        Carrier holder = trees.lock(context, found.executionId);
        SubscriptionRow subscription = holder == null ? null : context.work().find(SubscriptionRow.TABLE, found.id);
        if (holder == null || subscription == null || holder.row().suspensionState == Suspension.SUSPENDED) {
            return null;
        }
        deliver(holder, subscription, delivery);
        return holder.instance();
    }

    /** Delivers to one execution, which the caller has locked, or says why it cannot. */
    public void deliverTo(Carrier holder, String eventType, String name, Delivery delivery) {
        holder.instance().requireActive("deliver the " + eventType + " '" + name + "'");
        if (!offerTo(holder, eventType, name, delivery)) {
            throw new MillraceException("The execution '" + holder.id() + "' does not wait for the " + eventType + " '"
                    + name + "'. Find one that does with the execution query's " + eventType + "EventSubscriptionName");
        }
    }

    /** Returns whether the locked execution was waiting for it. Of several subscriptions, the innermost gets it. */
    public boolean offerTo(Carrier holder, String eventType, String name, Delivery delivery) {
        Optional<SubscriptionRow> subscription =
                holder.held(Holding.SUBSCRIPTIONS, SubscriptionRow.BY_EXECUTION).stream()
                        .filter(each -> each.eventType.equals(eventType)
                                && name.equals(each.eventName)
                                && holder.row().suspensionState != Suspension.SUSPENDED)
                        .max(Comparator.comparingLong(each -> each.sequence));
        subscription.ifPresent(found -> deliver(holder, found, delivery));
        return subscription.isPresent();
    }

    private void deliver(Carrier holder, SubscriptionRow subscription, Delivery delivery) {
        if (delivery.async()) {
            Node event = holder.instance().definition().node(subscription.activityId);
            JobRow job = jobs.draft(holder, JobKind.DELIVER_EVENT, event, null);
            job.handlerConfiguration = subscription.id;
            jobs.schedule(holder, job);
        } else {
            Occurrences.deliver(holder.tree(), subscription, delivery.variables());
        }
    }

    private @Nullable Instance start(CommandContext context, Trees trees, SubscriptionRow found, Delivery delivery) {
        DefinitionRow definition = trees.definitions().row(context, found.definitionId);
        if (definition.suspensionState == Suspension.SUSPENDED) {
            return null;
        }
        if (delivery.async()) {
            JobRow job = jobs.draft(context, JobKind.DELIVER_EVENT, definition.id, definition.tenantId, null);
            job.activityId = found.activityId;
            jobs.schedule(context, null, job);
            return null;
        }
        return Launch.at(found.activityId, null, trees.codec().copyAll(delivery.variables()))
                .start(context, trees, definition);
    }
}
