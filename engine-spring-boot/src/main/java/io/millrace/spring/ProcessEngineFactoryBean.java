package io.millrace.spring;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationContextAware;
import org.springframework.context.SmartLifecycle;

/** Builds an engine, runs its job executor while the context runs, and closes it with the context. */
public final class ProcessEngineFactoryBean
        implements FactoryBean<ProcessEngine>, ApplicationContextAware, SmartLifecycle, DisposableBean {
    private @Nullable SpringProcessEngineConfiguration configuration;
    private @Nullable ApplicationContext context;
    private volatile @Nullable ProcessEngine engine;
    private volatile boolean running;

    public ProcessEngineFactoryBean() {}

    /** It must be a {@link SpringProcessEngineConfiguration}, whose inherited setters return the wider type. */
    public void setProcessEngineConfiguration(ProcessEngineConfiguration configuration) {
        if (!(configuration instanceof SpringProcessEngineConfiguration spring)) {
            throw new MillraceIllegalArgumentException(
                    "The ProcessEngineFactoryBean needs a SpringProcessEngineConfiguration, which joins Spring's transactions");
        }
        this.configuration = spring;
    }

    public ProcessEngineConfiguration getProcessEngineConfiguration() {
        return configuration();
    }

    private SpringProcessEngineConfiguration configuration() {
        if (configuration == null) {
            throw new MillraceIllegalArgumentException(
                    "The ProcessEngineFactoryBean has no configuration. Set its processEngineConfiguration");
        }
        return configuration;
    }

    @Override
    public void setApplicationContext(ApplicationContext context) {
        this.context = context;
    }

    @Override
    public synchronized ProcessEngine getObject() {
        if (engine == null) {
            if (context != null) {
                configuration().setApplicationContext(context);
            }
            engine = configuration().buildIdle();
        }
        return engine;
    }

    @Override
    public Class<ProcessEngine> getObjectType() {
        return ProcessEngine.class;
    }

    @Override
    public void start() {
        getObject();
        configuration().startExecutorIfActivated();
        running = true;
    }

    /** Waits for the running jobs, while all beans that they may need are still there. */
    @Override
    public void stop() {
        running = false;
        if (engine != null) {
            configuration().getAsyncExecutor().shutdown();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public void destroy() {
        if (engine != null) {
            engine.close();
        }
    }
}
