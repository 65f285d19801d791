package io.millrace.engine;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.bpmn.validation.Finding;
import io.millrace.bpmn.validation.ValidationRule;
import io.millrace.engine.adoption.AdoptionOptions;
import io.millrace.engine.adoption.AdoptionReport;
import io.millrace.engine.approval.Directory;
import io.millrace.engine.command.CommandInterceptor;
import io.millrace.engine.delegate.TaskHandler;
import io.millrace.engine.delegate.TaskListener;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.form.AbstractFormType;
import io.millrace.engine.form.FormEngine;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.id.IdGenerator;
import io.millrace.engine.id.StrongUuidGenerator;
import io.millrace.engine.internal.boot.Adoptions;
import io.millrace.engine.internal.boot.CodeSettings;
import io.millrace.engine.internal.boot.Engine;
import io.millrace.engine.internal.boot.EventSettings;
import io.millrace.engine.internal.boot.SchemaUpdate;
import io.millrace.engine.internal.boot.Settings;
import io.millrace.engine.internal.history.cleanup.RetentionRule;
import io.millrace.engine.internal.time.EngineClock;
import io.millrace.engine.runtime.AsyncExecutor;
import io.millrace.engine.runtime.Clock;
import io.millrace.engine.transaction.ExternalTransactions;
import io.millrace.engine.variable.VariableType;
import io.millrace.image.ProcessDiagramGenerator;
import io.millrace.image.impl.DefaultProcessDiagramGenerator;
import io.millrace.persistence.id.BlockIds;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one engine. Begin with one of the factory methods, and end with {@link #buildProcessEngine()}, after
 * which the setters refuse changes.
 */
public class ProcessEngineConfiguration {
    /** Checks the schema's version, and changes nothing. */
    public static final String DB_SCHEMA_UPDATE_FALSE = "false";
    /** Creates or upgrades the schema as needed. */
    public static final String DB_SCHEMA_UPDATE_TRUE = "true";
    /** Creates the schema if there is none, and drops it when the engine closes. */
    public static final String DB_SCHEMA_UPDATE_CREATE_DROP = "create-drop";
    /** Drops the schema with all its data, and creates it afresh. */
    public static final String DB_SCHEMA_UPDATE_DROP_CREATE = "drop-create";

    /** Takes over a database of Activiti 5.22, 6.0 or 7.1. On any other it does what {@code "true"} does. */
    public static final String DB_SCHEMA_UPDATE_ADOPT = "adopt";

    public static final String NO_TENANT_ID = "";

    private final Settings settings = new Settings();
    private @Nullable Engine engine;

    protected ProcessEngineConfiguration() {}

    /** For a database that you name, whose schema is checked and left alone unless you say otherwise. */
    public static ProcessEngineConfiguration createStandaloneProcessEngineConfiguration() {
        return new ProcessEngineConfiguration();
    }

    /** For tests and trials: an H2 database in memory, which ends with the engine. */
    public static ProcessEngineConfiguration createStandaloneInMemProcessEngineConfiguration() {
        return new ProcessEngineConfiguration()
                .setJdbcUrl("jdbc:h2:mem:millrace")
                .setDatabaseSchemaUpdate(DB_SCHEMA_UPDATE_CREATE_DROP);
    }

    /** Connects, prepares the schema, and starts the job executor if that is activated. */
    public ProcessEngine buildProcessEngine() {
        Engine built = new Engine(this, unsealed());
        engine = built;
        built.start(ProcessEngines::register);
        return built;
    }

    /** For {@link ProcessEngines}, logs and the names of threads: {@code default} unless set. */
    public ProcessEngineConfiguration setProcessEngineName(String name) {
        unsealed().name = required(name, "name");
        return this;
    }

    public String getProcessEngineName() {
        return settings.name;
    }

    /** The application's own pool, which the engine does not close. The JDBC settings then do not count. */
    public ProcessEngineConfiguration setDataSource(DataSource dataSource) {
        unsealed().database.dataSource = dataSource;
        return this;
    }

    /** Has a framework manage the transactions on the data source. The Spring module sets this by itself. */
    public ProcessEngineConfiguration setExternalTransactions(ExternalTransactions transactions) {
        unsealed().extensions.transactions = required(transactions, "transactions");
        return this;
    }

    /** Null unless one was set. */
    public @Nullable DataSource getDataSource() {
        return settings.database.dataSource;
    }

    public ProcessEngineConfiguration setJdbcUrl(String url) {
        unsealed().database.jdbcUrl = url;
        return this;
    }

    public @Nullable String getJdbcUrl() {
        return settings.database.jdbcUrl;
    }

    /** Needed only for a driver that does not register itself. */
    public ProcessEngineConfiguration setJdbcDriver(String className) {
        unsealed().database.jdbcDriver = className;
        return this;
    }

    public ProcessEngineConfiguration setJdbcUsername(String username) {
        unsealed().database.username = username;
        return this;
    }

    public ProcessEngineConfiguration setJdbcPassword(String password) {
        unsealed().database.password = password;
        return this;
    }

    /** The size of the engine's own pool: 16 by default. One connection is enough to work. */
    public ProcessEngineConfiguration setJdbcMaxActiveConnections(int connections) {
        unsealed().database.poolSize = positive(connections, "jdbcMaxActiveConnections");
        return this;
    }

    /**
     * On PostgreSQL, the writes of a call go to the server together, as one JDBC statement. Turn that off if a pool or
     * proxy refuses several statements in one, as Druid's wall filter does.
     */
    public ProcessEngineConfiguration setJdbcPipelining(boolean enabled) {
        unsealed().database.pipelining = enabled;
        return this;
    }

    /** {@code h2}, {@code postgres}, {@code mysql} or {@code mariadb}. Needed only for a database that is not detected. */
    public ProcessEngineConfiguration setDatabaseType(String type) {
        unsealed().database.type = type;
        return this;
    }

    /** The schema of the tables, which must exist; on MySQL, their database. By default the connection's own. */
    public ProcessEngineConfiguration setDatabaseSchema(@Nullable String schema) {
        unsealed().database.schema = schema;
        return this;
    }

    public @Nullable String getDatabaseSchema() {
        return settings.database.schema;
    }

    /** What goes before each table's name, such as {@code HR_}. It may begin with a schema, as {@code flow.} does. */
    public ProcessEngineConfiguration setDatabaseTablePrefix(String prefix) {
        unsealed().database.tablePrefix = required(prefix, "databaseTablePrefix");
        return this;
    }

    public String getDatabaseTablePrefix() {
        return settings.database.tablePrefix;
    }

    /**
     * The statements that create the tables, for an administrator to run. It does not connect, so the database is told by
     * {@link #setDatabaseType}, or else by the URL.
     */
    public String generateSchemaSql() {
        return settings.database.creationSql();
    }

    /** One of the {@code DB_SCHEMA_UPDATE_} constants. */
    public ProcessEngineConfiguration setDatabaseSchemaUpdate(String mode) {
        unsealed().database.schemaUpdate = SchemaUpdate.of(mode);
        return this;
    }

    public String getDatabaseSchemaUpdate() {
        return settings.database.schemaUpdate.key();
    }

    /** How {@link #DB_SCHEMA_UPDATE_ADOPT} and {@link #dryRunAdoption} go about it. */
    public ProcessEngineConfiguration setAdoptionOptions(AdoptionOptions options) {
        unsealed().database.adoption = required(options, "options");
        return this;
    }

    public AdoptionOptions getAdoptionOptions() {
        return settings.database.adoption;
    }

    /** Reads the whole database of an Activiti, changes nothing, and says what adopting it would do. */
    public AdoptionReport dryRunAdoption() {
        return Adoptions.dryRun(settings);
    }

    /** After how many ids the engine reserves more: a million by default. */
    public ProcessEngineConfiguration setIdBlockSize(int size) {
        unsealed().database.idBlockSize = Math.min(positive(size, "idBlockSize"), BlockIds.LARGEST_BLOCK_SIZE);
        return this;
    }

    /** The key of a {@link HistoryLevel}, such as {@code audit}, which is the default. */
    public ProcessEngineConfiguration setHistory(String level) {
        return setHistoryLevel(HistoryLevel.getHistoryLevelForKey(required(level, "history")));
    }

    public ProcessEngineConfiguration setHistoryLevel(HistoryLevel level) {
        unsealed().historyLevel = required(level, "historyLevel");
        return this;
    }

    public HistoryLevel getHistoryLevel() {
        return settings.historyLevel;
    }

    /** Removes instances from history this long after their end, with or without the job executor. By default they stay. */
    public ProcessEngineConfiguration setHistoryRetention(Duration period) {
        if (required(period, "historyRetention").isNegative() || period.isZero()) {
            throw new MillraceIllegalArgumentException("historyRetention must be positive, but is " + period);
        }
        unsealed().retention.period = period;
        return this;
    }

    /** When the retention period is applied: a cron expression, or a cycle such as {@code R/PT6H}. By default on the hour. */
    public ProcessEngineConfiguration setHistoryCleanupCycle(String cycle) {
        unsealed().retention.cycle = RetentionRule.checkCycle(required(cycle, "historyCleanupCycle"));
        return this;
    }

    /** The directory to which instances are archived before the retention period removes them. By default none. */
    public ProcessEngineConfiguration setHistoryArchive(Path directory) {
        unsealed().retention.archive = required(directory, "historyArchive");
        return this;
    }

    public ProcessEngineConfiguration setLimits(Limits limits) {
        unsealed().limits = required(limits, "limits");
        return this;
    }

    /** How many definitions are kept compiled: 1,000 by default. */
    public ProcessEngineConfiguration setProcessDefinitionCacheLimit(int definitions) {
        unsealed().definitionCacheLimit = positive(definitions, "processDefinitionCacheLimit");
        return this;
    }

    public ProcessEngineConfiguration setClock(Clock clock) {
        unsealed().clock = required(clock, "clock");
        return this;
    }

    public Clock getClock() {
        return settings.clock;
    }

    /** Replaces the clock by the system's in this zone, which counts for cron, for days, and for times without an offset. */
    public ProcessEngineConfiguration setTimeZone(ZoneId zone) {
        EngineClock clock = new EngineClock();
        clock.setZone(required(zone, "zone"));
        return setClock(clock);
    }

    public ProcessEngineConfiguration setProcessEngineLifecycleListener(ProcessEngineLifecycleListener listener) {
        unsealed().lifecycleListener = listener;
        return this;
    }

    /** Loads delegates, script engines, resources and the classes of variables. By default the calling thread's. */
    public ProcessEngineConfiguration setClassLoader(ClassLoader classLoader) {
        unsealed().code.classLoader = required(classLoader, "classLoader");
        return this;
    }

    /** The application's own users, groups and managers. By default, those of the {@link IdentityService}. */
    public ProcessEngineConfiguration setDirectory(Directory directory) {
        unsealed().code.directory = required(directory, "directory");
        return this;
    }

    /** The objects that expressions can name. The map is not copied, and is only ever asked for single names. */
    public ProcessEngineConfiguration setBeans(Map<?, ?> beans) {
        unsealed().code.beans = Collections.unmodifiableMap(required(beans, "beans"));
        return this;
    }

    public Map<Object, Object> getBeans() {
        return settings.code.beans;
    }

    /** Lets expressions call a public static method, by {@code name} or {@code prefix:name}. */
    public ProcessEngineConfiguration addExpressionFunction(String name, Method function) {
        if (!Modifier.isStatic(required(function, "function").getModifiers()) || !function.canAccess(null)) {
            throw new MillraceIllegalArgumentException(
                    "The function '" + name + "' must be a public static method of a public class, but is " + function);
        }
        unsealed().code.functions.put(required(name, "name"), function);
        return this;
    }

    /** Lets variables hold {@code Serializable} classes of these packages and of those below them. */
    public ProcessEngineConfiguration addSerializablePackages(String... packages) {
        unsealed().code.serializablePackages.addAll(List.of(packages));
        return this;
    }

    /** Serves the tasks that have this {@code activiti:type}, such as {@code mail}. */
    public ProcessEngineConfiguration addTaskHandler(String type, TaskHandler handler) {
        unsealed().code.taskHandlers.put(required(type, "type"), required(handler, "handler"));
        return this;
    }

    /** Adds a listener to every user task, after those of the model. The event is one of {@link TaskListener}'s. */
    public ProcessEngineConfiguration addTaskListener(String eventName, TaskListener listener) {
        unsealed()
                .code
                .taskListeners
                .add(new CodeSettings.TaskListening(required(eventName, "eventName"), required(listener, "listener")));
        return this;
    }

    /** Further types for form properties. One with the name of a built-in type replaces it. */
    public ProcessEngineConfiguration setCustomFormTypes(List<? extends AbstractFormType> types) {
        unsealed().code.formTypes = List.copyOf(required(types, "customFormTypes"));
        return this;
    }

    /** Further ways to render a form. One named {@code juel} replaces the built-in one. */
    public ProcessEngineConfiguration setCustomFormEngines(List<? extends FormEngine> engines) {
        unsealed().code.formEngines = List.copyOf(required(engines, "customFormEngines"));
        return this;
    }

    /** Adds a check of the application's own to every deployment. */
    public ProcessEngineConfiguration addDeploymentValidator(ValidationRule rule) {
        unsealed().code.validators.add(required(rule, "rule"));
        return this;
    }

    /** {@code ERROR} refuses a model that can deadlock or is otherwise unsound. By default that is a logged warning. */
    public ProcessEngineConfiguration setSoundnessSeverity(Finding.Severity severity) {
        unsealed().soundness = required(severity, "soundnessSeverity");
        return this;
    }

    /**
     * Whether a withdrawal, a recall or a return may repeat a step whose model has no {@code millrace:repeatable}. Off by
     * default, so that a payment is never made twice.
     */
    public ProcessEngineConfiguration setRepeatableByDefault(boolean repeatable) {
        unsealed().repeatableByDefault = repeatable;
        return this;
    }

    /** Whether a deployment stores a PNG of each process that has coordinates and comes without a picture. On by default. */
    public ProcessEngineConfiguration setCreateDiagramOnDeploy(boolean create) {
        unsealed().diagrams.drawnOnDeploy = create;
        return this;
    }

    public boolean isCreateDiagramOnDeploy() {
        return settings.diagrams.drawnOnDeploy;
    }

    /** Draws the pictures of deployments in the place of the built-in drawing. */
    public ProcessEngineConfiguration setProcessDiagramGenerator(ProcessDiagramGenerator generator) {
        unsealed().diagrams.generator = required(generator, "processDiagramGenerator");
        return this;
    }

    public ProcessDiagramGenerator getProcessDiagramGenerator() {
        return Objects.requireNonNullElseGet(settings.diagrams.generator, DefaultProcessDiagramGenerator::new);
    }

    /** For the pictures of deployments. The activity, label and annotation fonts are tried in that order for all text. */
    public ProcessEngineConfiguration setActivityFontName(String family) {
        unsealed().diagrams.activityFont = required(family, "activityFontName");
        return this;
    }

    public String getActivityFontName() {
        return settings.diagrams.activityFont;
    }

    public ProcessEngineConfiguration setLabelFontName(String family) {
        unsealed().diagrams.labelFont = required(family, "labelFontName");
        return this;
    }

    public String getLabelFontName() {
        return settings.diagrams.labelFont;
    }

    public ProcessEngineConfiguration setAnnotationFontName(String family) {
        unsealed().diagrams.annotationFont = required(family, "annotationFontName");
        return this;
    }

    public String getAnnotationFontName() {
        return settings.diagrams.annotationFont;
    }

    /** Listeners for all events. */
    public ProcessEngineConfiguration setEventListeners(List<? extends MillraceEventListener> listeners) {
        unsealed().events.listeners = List.copyOf(required(listeners, "eventListeners"));
        return this;
    }

    /** Listeners by the names of the types that they hear, such as {@code TASK_CREATED,TASK_COMPLETED}. */
    public ProcessEngineConfiguration setTypedEventListeners(Map<String, List<MillraceEventListener>> listeners) {
        unsealed().events.typedListeners = new LinkedHashMap<>(required(listeners, "typedEventListeners"));
        return this;
    }

    /** Adds a listener for events of these types, or without any for all. */
    public ProcessEngineConfiguration addEventListener(MillraceEventListener listener, MillraceEventType... types) {
        unsealed().events.added.add(new EventSettings.Listening(required(listener, "listener"), List.of(types)));
        return this;
    }

    /** Whether it has been set or added, for any type. */
    public boolean hasEventListener(MillraceEventListener listener) {
        return settings.events.includes(listener);
    }

    /** Whether what happens to instances is written to {@code ACT_EVT_LOG}. Off by default. */
    public ProcessEngineConfiguration setEnableDatabaseEventLogging(boolean enabled) {
        unsealed().events.logged = enabled;
        return this;
    }

    /** Interceptors that every call passes, in order, before it has a transaction. */
    public ProcessEngineConfiguration setCustomPreCommandInterceptors(List<? extends CommandInterceptor> interceptors) {
        unsealed().extensions.outerInterceptors = List.copyOf(required(interceptors, "interceptors"));
        return this;
    }

    /** Interceptors that every call passes, in order, inside its transaction. */
    public ProcessEngineConfiguration setCustomPostCommandInterceptors(
            List<? extends CommandInterceptor> interceptors) {
        unsealed().extensions.innerInterceptors = List.copyOf(required(interceptors, "interceptors"));
        return this;
    }

    /** Mapper interfaces for {@link ManagementService#executeCustomSql}. In their SQL, <code>${prefix}</code> is the table prefix. */
    public ProcessEngineConfiguration setCustomMybatisMappers(Set<Class<?>> mappers) {
        unsealed().extensions.mapperTypes = List.copyOf(required(mappers, "customMybatisMappers"));
        return this;
    }

    /** Mapper files on the class path. The namespace of each is the name of its mapper interface. */
    public ProcessEngineConfiguration setCustomMybatisXMLMappers(Set<String> resources) {
        unsealed().extensions.mapperFiles = List.copyOf(required(resources, "customMybatisXMLMappers"));
        return this;
    }

    /** Replaces the decimal ids, for example by those of a {@link StrongUuidGenerator}. */
    public ProcessEngineConfiguration setIdGenerator(IdGenerator generator) {
        unsealed().extensions.idGenerator = required(generator, "idGenerator");
        return this;
    }

    /** Variable types that are offered each value before the engine's own. */
    public ProcessEngineConfiguration setCustomPreVariableTypes(List<? extends VariableType> types) {
        unsealed().extensions.firstVariableTypes = List.copyOf(required(types, "customPreVariableTypes"));
        return this;
    }

    /** Variable types that are offered only the values which would otherwise need Java serialisation. */
    public ProcessEngineConfiguration setCustomPostVariableTypes(List<? extends VariableType> types) {
        unsealed().extensions.lastVariableTypes = List.copyOf(required(types, "customPostVariableTypes"));
        return this;
    }

    /** Whether this engine runs timers and async steps in the background. Off by default. */
    public ProcessEngineConfiguration setAsyncExecutorActivate(boolean activate) {
        unsealed().jobs.activated = activate;
        return this;
    }

    /** Another name for {@link #setAsyncExecutorActivate}. */
    public ProcessEngineConfiguration setJobExecutorActivate(boolean activate) {
        return setAsyncExecutorActivate(activate);
    }

    /** The built engine's executor, which can be started and stopped at any time. */
    public AsyncExecutor getAsyncExecutor() {
        if (engine == null) {
            throw new MillraceException("There is no executor yet. Call buildProcessEngine first");
        }
        return engine.executor();
    }

    /** How many jobs run at once: 8 by default. */
    public ProcessEngineConfiguration setAsyncExecutorMaxPoolSize(int threads) {
        unsealed().jobs.threads = positive(threads, "asyncExecutorMaxPoolSize");
        return this;
    }

    /** How many claimed jobs may wait for a thread: 512 by default. */
    public ProcessEngineConfiguration setAsyncExecutorThreadPoolQueueSize(int jobs) {
        unsealed().jobs.queueSize = positive(jobs, "asyncExecutorThreadPoolQueueSize");
        return this;
    }

    /** How often a job is tried in all, unless its node says otherwise: 3 by default. */
    public ProcessEngineConfiguration setAsyncExecutorNumberOfRetries(int attempts) {
        unsealed().jobs.attempts = positive(attempts, "asyncExecutorNumberOfRetries");
        return this;
    }

    /** The seconds after a job's first failure: 10 by default. Each further failure doubles the wait, eight times at most. */
    public ProcessEngineConfiguration setAsyncFailedJobWaitTime(int seconds) {
        unsealed().jobs.firstRetryWait = Duration.ofSeconds(Math.max(0, seconds));
        return this;
    }

    /** How often the executor looks for jobs that other nodes have left: every second by default. */
    public ProcessEngineConfiguration setAsyncExecutorPollInterval(Duration interval) {
        unsealed().jobs.pollInterval = positive(interval, "asyncExecutorPollInterval");
        return this;
    }

    /** How long after a node has died its jobs go to others: 20 s by default. The nodes' clocks must agree better than that. */
    public ProcessEngineConfiguration setAsyncExecutorLease(Duration lease) {
        unsealed().jobs.lease = positive(lease, "asyncExecutorLease");
        return this;
    }

    /** How long running jobs get to finish when the executor stops, before they are interrupted: 60 s by default. */
    public ProcessEngineConfiguration setAsyncExecutorShutdownWait(Duration wait) {
        unsealed().jobs.shutdownWait = positive(wait, "asyncExecutorShutdownWait");
        return this;
    }

    private Settings unsealed() {
        if (engine != null) {
            throw new MillraceException(
                    "This configuration has built its engine, and cannot change or build another. Make a new one");
        }
        return settings;
    }

    private static Duration positive(Duration value, String setting) {
        positive(
                (int) Math.min(Math.max(required(value, setting).toMillis(), Integer.MIN_VALUE), Integer.MAX_VALUE),
                setting);
        return value;
    }

    private static int positive(int value, String setting) {
        if (value <= 0) {
            throw new MillraceIllegalArgumentException(setting + " must be positive, but is " + value);
        }
        return value;
    }
}
