package io.millrace.engine.internal.search;

import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.Related;
import io.millrace.engine.internal.snapshot.JobSnapshot;
import io.millrace.engine.runtime.BaseJobQuery;
import io.millrace.engine.runtime.DeadLetterJobQuery;
import io.millrace.engine.runtime.Job;
import io.millrace.engine.runtime.JobQuery;
import io.millrace.engine.runtime.SuspendedJobQuery;
import io.millrace.engine.runtime.TimerJobQuery;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.JobRow;
import java.util.Date;
import java.util.List;

abstract class JobSearch<Q extends BaseJobQuery<Q>> extends AbstractQuery<Q, Job, JobRow> implements BaseJobQuery<Q> {
    private JobSearch(Commands commands, JobRow.State state) {
        super(commands, state.table);
    }

    @Override
    public Q jobId(String jobId) {
        return where(equal("R.ID_", requireValue(jobId, "jobId")));
    }

    @Override
    public Q processInstanceId(String processInstanceId) {
        return where(equal("R.PROCESS_INSTANCE_ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public Q executionId(String executionId) {
        return where(equal("R.EXECUTION_ID_", requireValue(executionId, "executionId")));
    }

    @Override
    public Q processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public Q timers() {
        return where(equal("R.TYPE_", JobRow.TIMER));
    }

    @Override
    public Q messages() {
        return where(equal("R.TYPE_", JobRow.MESSAGE));
    }

    @Override
    public Q duedateLowerThan(Date date) {
        return where(compare("R.DUEDATE_", "<", requireValue(date, "date")));
    }

    @Override
    public Q duedateHigherThan(Date date) {
        return where(compare("R.DUEDATE_", ">", requireValue(date, "date")));
    }

    @Override
    public Q withException() {
        return where(sql(Related.failed("R")));
    }

    @Override
    public Q exceptionMessage(String message) {
        return where(equal("R.EXCEPTION_MSG_", requireValue(message, "message")));
    }

    @Override
    public Q jobTenantId(String tenantId) {
        return where(equal("R.TENANT_ID_", requireValue(tenantId, "tenantId")));
    }

    @Override
    public Q jobTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q jobWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public Q orderByJobId() {
        return orderBy("R.ID_");
    }

    @Override
    public Q orderByJobDuedate() {
        return orderBy("R.DUEDATE_");
    }

    @Override
    public Q orderByJobRetries() {
        return orderBy("R.RETRIES_");
    }

    @Override
    public Q orderByProcessInstanceId() {
        return orderBy("R.PROCESS_INSTANCE_ID_");
    }

    @Override
    public Q orderByExecutionId() {
        return orderBy("R.EXECUTION_ID_");
    }

    @Override
    public Q orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    protected List<Job> results(CommandContext context, List<JobRow> rows) {
        return rows.stream().<Job>map(JobSnapshot::new).toList();
    }

    private static Filter due() {
        return context -> Sql.of("(R.DUEDATE_ is null or R.DUEDATE_ <= ?)", context.now());
    }

    private static Filter claimed() {
        return context -> Sql.of("R.LOCK_EXP_TIME_ is not null and R.LOCK_EXP_TIME_ > ?", context.now());
    }

    static final class Executable extends JobSearch<JobQuery> implements JobQuery {
        Executable(Commands commands) {
            super(commands, JobRow.State.EXECUTABLE);
        }

        @Override
        public JobQuery locked() {
            return where(claimed());
        }

        @Override
        public JobQuery unlocked() {
            return where(claimed().negated());
        }
    }

    static final class Timers extends JobSearch<TimerJobQuery> implements TimerJobQuery {
        Timers(Commands commands) {
            super(commands, JobRow.State.TIMER);
        }

        @Override
        public TimerJobQuery executable() {
            return where(due());
        }
    }

    static final class Suspended extends JobSearch<SuspendedJobQuery> implements SuspendedJobQuery {
        Suspended(Commands commands) {
            super(commands, JobRow.State.SUSPENDED);
        }

        @Override
        public SuspendedJobQuery executable() {
            return where(due());
        }

        @Override
        public SuspendedJobQuery withRetriesLeft() {
            return where(sql("R.RETRIES_ > 0"));
        }

        @Override
        public SuspendedJobQuery noRetriesLeft() {
            return where(sql("R.RETRIES_ <= 0"));
        }
    }

    static final class Dead extends JobSearch<DeadLetterJobQuery> implements DeadLetterJobQuery {
        Dead(Commands commands) {
            super(commands, JobRow.State.DEAD);
        }

        @Override
        public DeadLetterJobQuery executable() {
            return where(due());
        }
    }
}
