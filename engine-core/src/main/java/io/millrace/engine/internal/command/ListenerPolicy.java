package io.millrace.engine.internal.command;

import java.util.function.Supplier;

/** Decides whether the application's listeners run, and what their failure does. It applies to one agenda. */
public interface ListenerPolicy {
    /** Every listener runs, and its failure propagates. */
    ListenerPolicy STRICT = (_, _, invocation) -> invocation.run();

    enum Kind {
        /** An execution listener, a task listener, or an event listener of a model. */
        CUSTOM,
        /** An event listener, once it is known to receive the event. */
        EVENT
    }

    /** {@code description} identifies the listener, across transactions too. */
    void invoke(Kind kind, Supplier<String> description, Runnable invocation);
}
