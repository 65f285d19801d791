package io.millrace.engine.internal.boot;

import io.millrace.engine.FormService;
import io.millrace.engine.HistoryService;
import io.millrace.engine.IdentityService;
import io.millrace.engine.ManagementService;
import io.millrace.engine.MillraceException;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.TaskService;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.internal.approval.ApprovalServiceImpl;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.compile.ProcessCompiler;
import io.millrace.engine.internal.consistency.ConsistencyCheck;
import io.millrace.engine.internal.delegation.DelegateSource;
import io.millrace.engine.internal.delegation.Delegates;
import io.millrace.engine.internal.delegation.Scripts;
import io.millrace.engine.internal.event.ConditionTrigger;
import io.millrace.engine.internal.event.Signals;
import io.millrace.engine.internal.event.Subscribers;
import io.millrace.engine.internal.expression.Expressions;
import io.millrace.engine.internal.extension.ContextView;
import io.millrace.engine.internal.form.FormServiceImpl;
import io.millrace.engine.internal.history.HistoryServiceImpl;
import io.millrace.engine.internal.history.cleanup.RetentionRule;
import io.millrace.engine.internal.history.cleanup.ScheduledCleanup;
import io.millrace.engine.internal.hook.TestHooks;
import io.millrace.engine.internal.identity.IdentityServiceImpl;
import io.millrace.engine.internal.insight.Insight;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.listener.EngineListeners;
import io.millrace.engine.internal.management.ManagementServiceImpl;
import io.millrace.engine.internal.management.Tables;
import io.millrace.engine.internal.management.Vitals;
import io.millrace.engine.internal.repository.DefinitionCache;
import io.millrace.engine.internal.repository.ModelReader;
import io.millrace.engine.internal.repository.RepositoryServiceImpl;
import io.millrace.engine.internal.runtime.RuntimeServiceImpl;
import io.millrace.engine.internal.search.Queries;
import io.millrace.engine.internal.task.TaskListeners;
import io.millrace.engine.internal.task.TaskServiceImpl;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.engine.internal.worker.JobAdministration;
import io.millrace.engine.internal.worker.JobExecutor;
import io.millrace.engine.internal.worker.JobRunner;
import io.millrace.engine.runtime.AsyncExecutor;
import io.millrace.persistence.Sql;
import io.millrace.persistence.session.CustomMappers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Wires the parts of an engine together. Each gets its collaborators here, and looks none up. */
public final class Engine implements ProcessEngine {
    private static final Logger LOG = LoggerFactory.getLogger(ProcessEngine.class);

    private final ProcessEngineConfiguration configuration;
    private final Settings settings;
    private final Storage storage;
    private final Commands commands;
    private final Trees trees;
    private final EngineListeners listeners;
    private final JobRunner runner;
    private final JobExecutor executor;
    private final @Nullable ScheduledCleanup cleanup;
    private final RepositoryService repositoryService;
    private final RuntimeService runtimeService;
    private final TaskService taskService;
    private final HistoryService historyService;
    private final IdentityService identityService;
    private final FormService formService;
    private final ApprovalService approvalService;
    private final ManagementService managementService;
    private final TestHooks hooks = new TestHooks();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile Runnable unregister = () -> {};

    public Engine(ProcessEngineConfiguration configuration, Settings settings) {
        this.configuration = configuration;
        this.settings = settings;
        CodeSettings code = settings.code;
        ExtensionSettings extensions = settings.extensions;
        ValueCodec codec = codec(settings);
        Expressions expressions = new Expressions(code.beans, Map.copyOf(code.functions));

        RetentionRule retention = settings.retention.rule();
        listeners = new EngineListeners(settings.events.audience(), this::trees);
        CustomMappers mappers = extensions.mappers(settings.database, code.classLoader);
        storage = Storage.open(settings);
        commands = new Commands(
                storage.database(),
                extensions.idsOr(storage.ids()),
                settings.clock,
                settings.limits.nodesPerCommand(),
                listeners,
                code::directoryIn,
                extensions.ofCommands(context -> new ContextView(context, trees(), configuration, mappers)));
        executor = new JobExecutor(settings.name, settings.jobs.executorOptions(), commands, this::runner);
        Jobs jobs = new Jobs(settings.jobs.attempts, executor);
        ProcessCompiler compiler = compiler(settings, hooks, expressions, jobs, this::trees);
        DefinitionCache definitions = new DefinitionCache(compiler, settings.definitionCacheLimit);
        trees = new Trees(
                definitions,
                hooks,
                settings.historyLevel,
                settings.repeatableByDefault,
                codec,
                () -> this,
                ConditionTrigger::variableChanged);
        Queries queries = new Queries(commands, codec);
        runner = new JobRunner(commands, trees, jobs, settings.jobs.firstRetryWait);

        repositoryService = new RepositoryServiceImpl(
                commands,
                trees,
                queries,
                definitions,
                compiler,
                new ModelReader(compiler, code.validators, settings.soundness),
                settings.diagrams.pictures(code.classLoader),
                code.classLoader);
        Insight insight = new Insight(commands, trees, executor::isActive);
        runtimeService = new RuntimeServiceImpl(commands, trees, insight, queries, jobs, listeners, expressions);
        taskService = new TaskServiceImpl(commands, trees, queries);
        historyService = new HistoryServiceImpl(commands, trees, insight, storage.blocks());
        cleanup = retention == null ? null : new ScheduledCleanup(commands, retention, settings.clock);

        formService = new FormServiceImpl(commands, trees, expressions, code.formTypes, code.formEngines);
        identityService = new IdentityServiceImpl(commands);
        approvalService = new ApprovalServiceImpl(commands, trees);

        managementService = new ManagementServiceImpl(
                new Tables(commands, storage::tables),
                commands,
                queries,
                new JobAdministration(commands, trees, jobs, runner),
                new ConsistencyCheck(commands, definitions));
    }

    /** Apart from the constructor, so that jobs and the lifecycle listener see a finished engine. */
    public void start(Function<ProcessEngine, Runnable> register) {
        unregister = register.apply(this);
        try {
            if (cleanup != null) {
                cleanup.start(settings.name, settings.jobs.pollInterval);
            }
            if (settings.lifecycleListener != null) {
                settings.lifecycleListener.onProcessEngineBuilt(this);
            }
            listeners.announce(commands, MillraceEventType.ENGINE_CREATED);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        if (settings.jobs.activated) {
            executor.start();
        }
        LOG.info(
                "The process engine '{}' runs on {}, with history at '{}'. {}",
                settings.name,
                storage.database().dialect().name(),
                settings.historyLevel.getKey(),
                executor.isActive()
                        ? "Its job executor is on"
                        : "Its job executor is off: timers and async steps wait for one, see setAsyncExecutorActivate");
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            if (cleanup != null) {
                cleanup.stop();
            }
            executor.shutdown();
            try {
                listeners.announce(commands, MillraceEventType.ENGINE_CLOSED);
            } catch (MillraceException e) {
                LOG.warn("The engine closes although a listener has failed", e);
            }
            unregister.run(); // Not before, since a running job may still look the engine up.
            commands.close();
            storage.close();
            if (settings.lifecycleListener != null) {
                settings.lifecycleListener.onProcessEngineClosed(this);
            }
        }
    }

    /** For the test kit. No listener runs, so a test's delegates cannot make it fail. */
    public void deleteAllData() {
        listeners.reset();
        commands.run(
                "deleteAllData",
                context ->
                        storage.dataTables().forEach(table -> context.work().execute(Sql.of("delete from " + table))));
    }

    public Vitals vitals() {
        return new Vitals(commands);
    }

    /** Null without a retention period. */
    public @Nullable ScheduledCleanup scheduledCleanup() {
        return cleanup;
    }

    public TestHooks testHooks() {
        return hooks;
    }

    public AsyncExecutor executor() {
        return executor;
    }

    @Override
    public String getName() {
        return settings.name;
    }

    @Override
    public RepositoryService getRepositoryService() {
        return repositoryService;
    }

    @Override
    public RuntimeService getRuntimeService() {
        return runtimeService;
    }

    @Override
    public TaskService getTaskService() {
        return taskService;
    }

    @Override
    public HistoryService getHistoryService() {
        return historyService;
    }

    @Override
    public ApprovalService getApprovalService() {
        return approvalService;
    }

    @Override
    public FormService getFormService() {
        return formService;
    }

    @Override
    public IdentityService getIdentityService() {
        return identityService;
    }

    @Override
    public ManagementService getManagementService() {
        return managementService;
    }

    @Override
    public ProcessEngineConfiguration getProcessEngineConfiguration() {
        return configuration;
    }

    private Trees trees() {
        return trees;
    }

    private JobRunner runner() {
        return runner;
    }

    static ValueCodec codec(Settings settings) {
        CodeSettings code = settings.code;
        ExtensionSettings extensions = settings.extensions;
        return new ValueCodec(
                List.copyOf(code.serializablePackages),
                code.classLoader,
                settings.limits.variableBytes(),
                extensions.firstVariableTypes,
                extensions.lastVariableTypes);
    }

    static ProcessCompiler compiler(
            Settings settings, TestHooks hooks, Expressions expressions, Jobs jobs, Supplier<Trees> trees) {
        CodeSettings code = settings.code;
        Delegates delegates = new Delegates(code.classLoader, expressions, hooks.delegates);
        List<TaskListeners.Entry> taskListeners = new ArrayList<>();
        code.taskListeners.forEach(each -> {
            DelegateSource source = delegates.ofObject(each.listener(), "a task listener of the configuration");
            taskListeners.add(new TaskListeners.Entry(
                    each.event(),
                    null,
                    task -> source.use(task, _ -> each.listener().notify(task))));
        });
        return new ProcessCompiler(
                expressions,
                delegates,
                new Scripts(code.classLoader, expressions),
                jobs,
                new Signals(new Subscribers(jobs)),
                trees,
                settings.limits,
                settings.clock,
                Map.copyOf(code.taskHandlers),
                taskListeners);
    }
}
