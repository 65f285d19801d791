package io.millrace.engine;

import io.millrace.engine.command.Command;
import io.millrace.engine.command.CommandConfig;
import io.millrace.engine.command.CustomSqlExecution;
import io.millrace.engine.event.EventLogEntry;
import io.millrace.engine.management.TableMetaData;
import io.millrace.engine.management.TablePageQuery;
import io.millrace.engine.runtime.DeadLetterJobQuery;
import io.millrace.engine.runtime.Inconsistency;
import io.millrace.engine.runtime.Job;
import io.millrace.engine.runtime.JobQuery;
import io.millrace.engine.runtime.SuspendedJobQuery;
import io.millrace.engine.runtime.TimerJobQuery;
import io.millrace.engine.transaction.JdbcTransaction;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Operates the engine. A call that names a job which is not in the state that it expects throws
 * {@link JobNotFoundException}.
 */
public interface ManagementService {
    /** How many rows each of the engine's tables has, by name. */
    Map<String, Long> getTableCount();

    /** Null if the engine has no table of that name, in any letter case. */
    @Nullable
    TableMetaData getTableMetaData(String tableName);

    TablePageQuery createTablePageQuery();

    /** The rows of {@code ACT_GE_PROPERTY}, such as {@code schema.version}. */
    Map<String, @Nullable String> getProperties();
    /** Runs the application's code in one transaction with all the service calls that it makes. */
    default <T extends @Nullable Object> T executeCommand(Command<T> command) {
        return executeCommand(new CommandConfig(), command);
    }

    <T extends @Nullable Object> T executeCommand(CommandConfig config, Command<T> command);

    /**
     * Has this thread's calls run on a connection of the application's, to the engine's database and with auto-commit off. End the transaction through the result, so that the engine learns the outcome.
     */
    JdbcTransaction joinTransaction(Connection connection);

    /** Calls a MyBatis mapper that the configuration names, in the caller's transaction or a new one. */
    <M, R extends @Nullable Object> R executeCustomSql(CustomSqlExecution<M, R> execution);

    /**
     * The entries of the event log after a log number, oldest first. Null means from the first, and as page size all. Numbers are given before commit, so an entry with a lower one can still appear later.
     */
    List<EventLogEntry> getEventLogEntries(@Nullable Long startLogNumber, @Nullable Long pageSize);

    List<EventLogEntry> getEventLogEntriesByProcessInstanceId(String processInstanceId);

    /** An unknown number is ignored. */
    void deleteEventLogEntry(long logNumber);

    /** The jobs that are ready to run, whether an executor has claimed them or not. */
    JobQuery createJobQuery();

    /** The jobs that wait for their due date: timers, and failed jobs before their next attempt. */
    TimerJobQuery createTimerJobQuery();

    SuspendedJobQuery createSuspendedJobQuery();

    /** The jobs that have no attempt left. */
    DeadLetterJobQuery createDeadLetterJobQuery();

    /**
     * Runs a job or a timer now, in the caller's thread, whoever has claimed it. If it fails, that costs it an attempt,
     * and the call throws what the job threw. The job sees the caller's authenticated user, and cannot change it for
     * the caller.
     */
    void executeJob(String jobId);

    Job moveTimerToExecutableJob(String jobId);

    /**
     * Stops a job or a timer from running, until it is moved back. Of a timer cycle this stops one occurrence, and
     * schedules the next; {@link #deleteTimerJob} ends the cycle.
     */
    Job moveJobToDeadLetterJob(String jobId);

    /** An occurrence of a timer cycle runs once. The cycle keeps its schedule. */
    Job moveDeadLetterJobToExecutableJob(String jobId, int retries);

    /** Its execution goes on waiting. */
    void deleteJob(String jobId);

    void deleteTimerJob(String jobId);

    void deleteDeadLetterJob(String jobId);

    /**
     * Looks through the runtime tables for orphaned rows, rows that contradict each other, and instances that can never
     * move. It changes nothing, and can run while the engine is in use, but it reads every running instance.
     *
     * @return an empty list if all is well
     */
    List<Inconsistency> checkConsistency();

    /** Sets how many attempts are left. */
    void setJobRetries(String jobId, int retries);

    void setTimerJobRetries(String jobId, int retries);

    /** Of its last failure, or null if it has had none. */
    @Nullable
    String getJobExceptionStacktrace(String jobId);

    @Nullable
    String getTimerJobExceptionStacktrace(String jobId);

    @Nullable
    String getSuspendedJobExceptionStacktrace(String jobId);

    @Nullable
    String getDeadLetterJobExceptionStacktrace(String jobId);
}
