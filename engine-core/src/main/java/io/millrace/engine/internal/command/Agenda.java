package io.millrace.engine.internal.command;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The operations still to run. A loop drains it, so the Java stack does not grow with the length of a process. */
public final class Agenda {
    private static final Logger LOG = LoggerFactory.getLogger(Agenda.class);

    private final Queue<Operation> planned = new ArrayDeque<>();
    private final Queue<Operation> urgent = new ArrayDeque<>();
    private final Set<Operation> whenIdle = new LinkedHashSet<>();

    private final Publisher events;
    private ListenerPolicy listenerPolicy = ListenerPolicy.STRICT;

    Agenda(Publisher events) {
        this.events = events;
    }

    ListenerPolicy getListenerPolicy() {
        return listenerPolicy;
    }

    void setListenerPolicy(ListenerPolicy policy) {
        listenerPolicy = policy;
    }

    public void plan(Operation operation) {
        planned.add(operation);
    }

    /** Runs before all that was merely planned, so that no other token gets between it and the running operation. */
    public void planAtOnce(Operation operation) {
        urgent.add(operation);
    }

    /** Plans an operation for when nothing else is left to do, unless an equal one waits already. */
    public void planWhenIdle(Operation operation) {
        whenIdle.add(operation);
    }

    /** Runs all that is planned. Event listeners are called between the operations. */
    public void drain() {
        events.deliver();
        for (Operation next = next(); next != null; next = next()) {
            LOG.debug("{}", next);
            next.run();
            events.deliver();
        }
    }

    private @Nullable Operation next() {
        if (!urgent.isEmpty()) {
            return urgent.poll();
        }
        if (!planned.isEmpty() || whenIdle.isEmpty()) {
            return planned.poll();
        }
        Operation first = whenIdle.iterator().next();
        whenIdle.remove(first);
        return first;
    }
}
