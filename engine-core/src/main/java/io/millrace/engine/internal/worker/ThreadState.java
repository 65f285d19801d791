package io.millrace.engine.internal.worker;

import io.millrace.engine.identity.Authentication;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/** The state of a thread that application code can change, and that must not outlive a job. */
record ThreadState(
        @Nullable String authenticatedUserId,
        @Nullable ClassLoader contextClassLoader,
        @Nullable Map<String, String> loggingContext) {

    /** Runs {@code work}, and then restores the current thread's state, also if {@code work} throws. */
    static void runIsolated(Runnable work) {
        ThreadState previous = new ThreadState(
                Authentication.getAuthenticatedUserId(),
                Thread.currentThread().getContextClassLoader(),
                MDC.getCopyOfContextMap());
        try {
            work.run();
        } finally {
            previous.restore();
        }
    }

    private void restore() {
        Authentication.setAuthenticatedUserId(authenticatedUserId);
        Thread.currentThread().setContextClassLoader(contextClassLoader);
        if (loggingContext == null) {
            MDC.clear();
        } else {
            MDC.setContextMap(loggingContext);
        }
    }
}
