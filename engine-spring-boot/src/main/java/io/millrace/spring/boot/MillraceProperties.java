package io.millrace.spring.boot;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.Limits;
import io.millrace.engine.adoption.AdoptionOptions;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.spring.SpringProcessEngineConfiguration;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;

/**
 * The {@code millrace.*} properties. One that is not set leaves the engine's default.
 *
 * @param enabled Whether to build an engine.
 * @param processEngineName Name of the engine, for logs and threads.
 * @param databaseSchemaUpdate What to do about the tables at start: true, false, create-drop, drop-create or adopt.
 * @param databaseSchema Schema of the tables. By default the connection's own.
 * @param databaseTablePrefix Text before the name of each table.
 * @param databaseType One of h2, postgres, mysql and mariadb. Needed only for a database that is not detected.
 * @param historyLevel How much history is kept.
 * @param timeZone Zone for cron, for days, and for times without an offset. By default the JVM's.
 * @param eventLog Whether to write what happens to instances to ACT_EVT_LOG.
 * @param repeatableByDefault Whether going back may repeat a step whose model has no millrace:repeatable.
 * @param serializablePackages Packages whose classes variables may hold, beyond those of the application.
 * @param exposedBeans Names of the only beans that expressions may reach. By default all.
 * @param asyncExecutorActivate Whether this node runs timers and async steps.
 */
@ConfigurationProperties(prefix = "millrace", ignoreUnknownFields = false)
record MillraceProperties(
        @DefaultValue("true") boolean enabled,
        @DefaultValue("default") String processEngineName,
        @DefaultValue("true") String databaseSchemaUpdate,
        @Nullable String databaseSchema,
        @DefaultValue("") String databaseTablePrefix,
        @Nullable String databaseType,
        @DefaultValue("audit") HistoryLevel historyLevel,
        @Nullable ZoneId timeZone,
        boolean eventLog,
        boolean repeatableByDefault,
        @DefaultValue List<String> serializablePackages,
        @Nullable List<String> exposedBeans,
        @DefaultValue("true") boolean asyncExecutorActivate,
        @DefaultValue AsyncExecutorProperties asyncExecutor,
        @DefaultValue DeploymentProperties deployment,
        @DefaultValue AdoptionProperties adoption,
        @DefaultValue LimitProperties limits) {

    void applyTo(SpringProcessEngineConfiguration configuration) {
        configuration
                .setAsyncExecutorActivate(asyncExecutorActivate)
                .setProcessEngineName(processEngineName)
                .setDatabaseSchemaUpdate(databaseSchemaUpdate)
                .setDatabaseSchema(databaseSchema)
                .setDatabaseTablePrefix(databaseTablePrefix)
                .setHistoryLevel(historyLevel)
                .setEnableDatabaseEventLogging(eventLog)
                .setRepeatableByDefault(repeatableByDefault)
                .addSerializablePackages(serializablePackages.toArray(String[]::new))
                .setAdoptionOptions(adoption.toOptions())
                .setLimits(limits.toLimits());
        ifSet(databaseType, configuration::setDatabaseType);
        ifSet(timeZone, configuration::setTimeZone);
        ifSet(exposedBeans, configuration::setExposedBeans);
        asyncExecutor.applyTo(configuration);
        deployment.applyTo(configuration);
    }

    /**
     * The job executor.
     *
     * @param threads How many jobs run at once. 8 by default.
     * @param queueSize How many claimed jobs may wait for a thread. 512 by default.
     * @param attempts How often a job is tried in all, unless its node says otherwise. 3 by default.
     * @param firstRetryWait Wait after a job's first failure, in whole seconds. 10 by default.
     * @param pollInterval How often to look for jobs that other nodes have left. Every second by default.
     * @param lease How long after a node has died its jobs go to others. 20 seconds by default.
     * @param shutdownWait How long running jobs get to finish at shutdown. 60 seconds by default.
     */
    record AsyncExecutorProperties(
            @Nullable Integer threads,
            @Nullable Integer queueSize,
            @Nullable Integer attempts,
            @DurationUnit(ChronoUnit.SECONDS) @Nullable Duration firstRetryWait,
            @Nullable Duration pollInterval,
            @Nullable Duration lease,
            @Nullable Duration shutdownWait) {
        void applyTo(SpringProcessEngineConfiguration configuration) {
            ifSet(threads, configuration::setAsyncExecutorMaxPoolSize);
            ifSet(queueSize, configuration::setAsyncExecutorThreadPoolQueueSize);
            ifSet(attempts, configuration::setAsyncExecutorNumberOfRetries);
            ifSet(firstRetryWait, wait -> configuration.setAsyncFailedJobWaitTime(Math.toIntExact(wait.toSeconds())));
            ifSet(pollInterval, configuration::setAsyncExecutorPollInterval);
            ifSet(lease, configuration::setAsyncExecutorLease);
            ifSet(shutdownWait, configuration::setAsyncExecutorShutdownWait);
        }
    }

    /**
     * Taking over a database of Activiti.
     *
     * @param dryRun Whether to log what an adoption would do, and stop.
     * @param timeZone Zone of the server that Activiti ran on. By default the JVM's.
     * @param accepted Ids of the instances, definitions and jobs that may be given up.
     * @param batchSize How many instances one transaction converts.
     */
    record AdoptionProperties(
            boolean dryRun,
            @Nullable ZoneId timeZone,
            @DefaultValue List<String> accepted,
            @Nullable Integer batchSize) {
        AdoptionOptions toOptions() {
            AdoptionOptions base = AdoptionOptions.DEFAULT;
            AdoptionOptions options =
                    base.withAccepted(accepted).withBatchSize(requireNonNullElse(batchSize, base.batchSize()));
            return timeZone == null ? options : options.withTimeZone(timeZone);
        }
    }

    /**
     * The deployment that is made at start.
     *
     * @param locations Patterns of the files to deploy. Empty for none.
     * @param name Name of the deployment, by which the last one is found and compared.
     * @param tenantId Tenant of the deployment.
     */
    record DeploymentProperties(
            @DefaultValue("classpath*:processes/**") List<String> locations,
            @DefaultValue("SpringAutoDeployment") String name,
            @Nullable String tenantId) {
        void applyTo(SpringProcessEngineConfiguration configuration) {
            configuration
                    .setDeploymentLocations(locations.toArray(String[]::new))
                    .setDeploymentName(name)
                    .setDeploymentTenantId(tenantId);
        }
    }

    /**
     * What the engine refuses.
     *
     * @param modelSize Size of a BPMN file. 20MB by default.
     * @param uploadSize Size of a deployed file, or of a zip file once unpacked. 200MB by default.
     * @param variableSize Stored size of one variable. 64MB by default.
     * @param subProcessDepth How deep sub-processes nest. 100 by default.
     * @param callDepth How deep call activities nest. 1000 by default.
     * @param multiInstances Instances of one multi-instance activity. 100000 by default.
     * @param nodesPerCommand Nodes that one call may run. 200000 by default.
     * @param lockWait How long a call waits for another on the same instance. 30 seconds by default.
     */
    record LimitProperties(
            @Nullable DataSize modelSize,
            @Nullable DataSize uploadSize,
            @Nullable DataSize variableSize,
            @Nullable Integer subProcessDepth,
            @Nullable Integer callDepth,
            @Nullable Integer multiInstances,
            @Nullable Integer nodesPerCommand,
            @Nullable Duration lockWait) {
        Limits toLimits() {
            Limits base = Limits.DEFAULT;
            return base.withModelBytes(modelSize == null ? base.modelBytes() : modelSize.toBytes())
                    .withUploadBytes(uploadSize == null ? base.uploadBytes() : uploadSize.toBytes())
                    .withVariableBytes(variableSize == null ? base.variableBytes() : variableSize.toBytes())
                    .withSubProcessDepth(requireNonNullElse(subProcessDepth, base.subProcessDepth()))
                    .withCallDepth(requireNonNullElse(callDepth, base.callDepth()))
                    .withMultiInstances(requireNonNullElse(multiInstances, base.multiInstances()))
                    .withNodesPerCommand(requireNonNullElse(nodesPerCommand, base.nodesPerCommand()))
                    .withLockWait(requireNonNullElse(lockWait, base.lockWait()));
        }
    }

    private static <T> void ifSet(@Nullable T value, Consumer<T> setter) {
        if (value != null) {
            setter.accept(value);
        }
    }
}
