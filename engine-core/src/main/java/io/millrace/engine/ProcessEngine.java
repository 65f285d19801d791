package io.millrace.engine;

import org.jspecify.annotations.Nullable;

/** A running engine. Build one for the application with {@link ProcessEngineConfiguration}, and share it. */
public interface ProcessEngine extends EngineServices, AutoCloseable {
    /** The release of Millrace. It is no compile-time constant, so a program sees the release that it runs on. */
    String VERSION = "1.0.0".intern();

    String getName();

    /** Lets running jobs finish, and gives up the engine's threads and connections. Closing twice is harmless. */
    @Override
    void close();

    /** Null, as in an Activiti engine to which no separate form engine is attached. See {@link #getFormService}. */
    default @Nullable Object getFormEngineFormService() {
        return null;
    }

    /** Null, like {@link #getFormEngineFormService}. */
    default @Nullable Object getFormEngineRepositoryService() {
        return null;
    }
}
