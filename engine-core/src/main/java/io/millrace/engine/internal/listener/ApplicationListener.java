package io.millrace.engine.internal.listener;

import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.BpmnError;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.ListenerPolicy;
import io.millrace.engine.internal.command.Receiver;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Calls a listener at the time that it asks for, and deals with its failures as it asks. */
public record ApplicationListener(MillraceEventListener listener) implements Receiver {
    private static final Logger LOG = LoggerFactory.getLogger(ApplicationListener.class);

    @Override
    public void receive(CommandContext context, MillraceEvent event) {
        if (listener.isAfterCommit()) {
            context.afterCommit(() -> call(event, false));
        } else {
            ListenerPolicy policy = context.getListenerPolicy();
            context.events()
                    .whenSafe(() -> policy.invoke(
                            ListenerPolicy.Kind.EVENT,
                            () -> "the event listener " + listener.getClass().getName(),
                            () -> call(event, true)));
        }
    }

    private void call(MillraceEvent event, boolean mayFail) {
        try {
            listener.onEvent(event);
        } catch (RuntimeException | LinkageError e) {
            String problem = "The event listener " + listener.getClass().getName() + " failed on " + event.getType();
            if (!mayFail || !listener.isFailOnException()) {
                LOG.warn("{}", problem, e);
            } else if (e instanceof MillraceException engineFailure && !(e instanceof BpmnError)) {
                throw engineFailure;
            } else {
                // A BpmnError too, or whichever token happens to be moving would catch it.
                throw new MillraceException(problem + ": " + e, e);
            }
        }
    }
}
