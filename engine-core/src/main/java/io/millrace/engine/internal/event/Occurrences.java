package io.millrace.engine.internal.event;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.MessageEventDefinition;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.operation.Catching;
import io.millrace.engine.internal.operation.Detours;
import io.millrace.engine.internal.tree.ActivityEvents;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes an occurrence from the row that awaited it to the event in the model. */
public final class Occurrences {
    private Occurrences() {}

    /** Copies of the variables are set first, where the subscribing execution sees them. */
    public static void deliver(
            CallTree tree, SubscriptionRow subscription, Map<String, ? extends @Nullable Object> variables) {
        Carrier holder = tree.carrier(requireNonNull(subscription.executionId));
        Node event = holder.instance().definition().node(subscription.activityId);
        if (!Catching.isListening(holder, event)) {
            return;
        }
        if (isSuppressed(holder, event)) {
            tree.work().delete(subscription);
        } else {
            ActivityEvents.received(holder, event, subscription, variables);
            tree.trees().codec().copyAll(variables).forEach(holder.variables()::set);
            if (!Catching.isRepeatable(event) || needsAllTriggers(event)) {
                tree.work().delete(subscription);
            }
            occur(holder, event);
        }
    }

    /** The job must have been deleted. */
    public static void timerFired(Jobs jobs, Carrier holder, JobRow job) {
        Node event = holder.instance().definition().node(job.activityId);
        if (outlastsListeners(holder, event) && Catching.isListening(holder, event) && !isSuppressed(holder, event)) {
            TimerTrigger.continueCycle(jobs, holder, job);
            occur(holder, event);
        }
    }

    /**
     * Whether {@code event} would interrupt a detour that cannot become the route. The request has passed that activity,
     * so the event no longer applies. A message is refused instead, since its sender expects a recipient.
     */
    private static boolean isSuppressed(Carrier holder, Node event) {
        return event.element instanceof BoundaryEvent boundary
                && boundary.isCancelActivity()
                && boundary.getEventDefinitions().stream().noneMatch(MessageEventDefinition.class::isInstance)
                && !Detours.canWalkOn(requireNonNull(holder.token()), event);
    }

    /** Those of the timer find the instance as the timer has found it, and may move it on. */
    private static boolean outlastsListeners(Carrier holder, Node event) {
        Token token = holder.token();
        String activityInstanceId = holder.row().activityInstanceId;
        holder.tree().context().events().deliver();
        return event.startsEventSubProcess()
                || (token != null
                        && token.isInsideNode()
                        && Objects.equals(activityInstanceId, token.row().activityInstanceId));
    }

    private static void occur(Carrier holder, Node event) {
        if (needsAllTriggers(event)) {
            if (Belongings.isArmed(holder, event)) {
                return;
            }
            if (Catching.isRepeatable(event)) {
                Belongings.arm(holder, List.of(event));
            }
        }
        Catching.fire(holder, event);
    }

    static boolean needsAllTriggers(Node event) {
        return event.triggers.size() > 1 && event.element instanceof Event element && element.isParallelMultiple();
    }
}
