package io.millrace.engine.internal.listener;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.BpmnError;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.ListenerPolicy;
import io.millrace.engine.internal.command.Receiver;
import io.millrace.engine.internal.event.Delivery;
import io.millrace.engine.internal.event.Signals;
import io.millrace.engine.internal.event.Subscribers;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Faults;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A listener in a model that answers an event with a signal, a message or an error. */
public record ThrowingListener(Kind kind, String name, String where, Supplier<Trees> trees, Jobs jobs)
        implements Receiver {
    public enum Kind {
        SIGNAL,
        GLOBAL_SIGNAL,
        MESSAGE,
        ERROR
    }

    @Override
    public void receive(CommandContext context, MillraceEvent event) {
        ListenerPolicy policy = context.getListenerPolicy();
        if (policy.equals(ListenerPolicy.STRICT)) {
            context.events().whenSafe(() -> throwEvent(context, event));
            return;
        }
        // On an agenda of its own, so that the policy sees the failures of the receivers and does not apply to their
        // listeners.
        context.events()
                .whenSafe(() -> policy.invoke(
                        ListenerPolicy.Kind.EVENT,
                        () -> where,
                        () -> context.executeNested(_ -> {
                            throwEvent(context, event);
                            return true;
                        })));
    }

    private void throwEvent(CommandContext context, MillraceEvent event) {
        context.loopGuard().visit(where); // What it throws can cause the event again.
        switch (kind) {
            case SIGNAL -> sendWithinInstance(context, event, SubscriptionRow.SIGNAL);
            case MESSAGE -> sendWithinInstance(context, event, SubscriptionRow.MESSAGE);
            case GLOBAL_SIGNAL -> broadcast(context, event);
            case ERROR -> raise(context, event);
        }
    }

    private void sendWithinInstance(CommandContext context, MillraceEvent event, String eventType) {
        Sql ofInstance =
                Sql.of("R.PROC_INST_ID_ = ?", require(event.getProcessInstanceId(), event, "process instance"));
        for (SubscriptionRow found : Subscribers.find(context, eventType, name, ofInstance)) {
            new Subscribers(jobs).deliver(context, trees.get(), found, Delivery.of(null));
        }
    }

    private void broadcast(CommandContext context, MillraceEvent event) {
        String tenantId =
                trees.get().definitions().row(context, requireNonNull(event.getProcessDefinitionId())).tenantId;
        new Signals(new Subscribers(jobs)).broadcast(context, trees.get(), name, tenantId, Delivery.of(null));
    }

    /** The execution of a scope has no node of its own while others run in it, so the node around it stands in. */
    private void raise(CommandContext context, MillraceEvent event) {
        Carrier carrier = trees.get().lock(context, require(event.getExecutionId(), event, "execution"));
        Token origin = carrier == null
                ? null
                : carrier.token() != null ? carrier.token() : carrier.scope().owner();
        Faults.raiseError(require(origin, event, "running activity"), new BpmnError(name));
    }

    private <T> T require(@Nullable T value, MillraceEvent event, String what) {
        if (value == null) {
            throw new MillraceException("Cannot throw '" + name + "' from " + where + ": this " + event.getType()
                    + " event has no " + what + ". Have it listen for other events");
        }
        return value;
    }
}
