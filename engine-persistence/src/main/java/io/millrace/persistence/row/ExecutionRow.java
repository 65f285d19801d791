package io.millrace.persistence.row;

import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.Relation;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A scope, a token, or a scope together with its only token. The row carries a token if it has an activity id. */
public final class ExecutionRow extends RevisedRow {
    public static final Table<ExecutionRow> TABLE =
            new Table<>("ACT_RU_EXECUTION", "execution", ExecutionRow.class, ExecutionRow::new);
    public static final Relation<ExecutionRow> BY_PARENT = TABLE.relation("PARENT_ID_");
    public static final Relation<ExecutionRow> BY_INSTANCE = TABLE.relation("PROC_INST_ID_");
    public static final Relation<ExecutionRow> BY_CALLER = TABLE.relation("SUPER_EXEC_");

    /** What a token is doing. */
    public enum Phase {
        /** It has an operation on the agenda. Never committed. */
        MOVING,
        /** It is inside its node, until something resumes it. */
        WAITING,
        /** It waits at a gateway for other tokens. */
        JOINING,
        /** It waits for a job, before or after its node. */
        DEFERRED
    }

    @Column(value = "PROC_INST_ID_", width = Column.ID)
    public String processInstanceId = "";

    /** The top of the call tree, whose row is the lock for all of it. */
    @Column(value = "ROOT_PROC_INST_ID_", width = Column.ID)
    public String rootProcessInstanceId = "";

    @Column(value = "PARENT_ID_", width = Column.ID)
    public @Nullable String parentId;

    @Column(value = "SUPER_EXEC_", width = Column.ID)
    public @Nullable String superExecutionId;

    @Column(value = "PROC_DEF_ID_", width = Column.ID)
    public String definitionId = "";

    @Column("BUSINESS_KEY_")
    public @Nullable String businessKey;

    @Column("NAME_")
    public @Nullable String name;

    @Column("TENANT_ID_")
    public String tenantId = "";

    @Column("START_TIME_")
    public Instant startTime = Instant.EPOCH;

    @Column("START_USER_ID_")
    public @Nullable String startUserId;

    @Column("SUSPENSION_STATE_")
    public int suspensionState = Suspension.ACTIVE;

    @Column("IS_SCOPE_")
    public boolean scope;

    @Column("IS_CONCURRENT_")
    public boolean concurrent;

    @Column("IS_MI_ROOT_")
    public boolean multiInstanceRoot;

    @Column("IS_EVENT_SCOPE_")
    public boolean eventScope;

    @Column("IS_ACTIVE_")
    public boolean active;

    /** Bits for the kinds of row that it may own, so that the others are not looked for. */
    @Column("CACHED_ENT_STATE_")
    public int holdings;

    /** Of a scope: its live tokens. */
    @Column("TOKEN_COUNT_")
    public int tokenCount;

    /** Of a scope: how many of its tokens wait at a join. */
    @Column("JOINING_COUNT_")
    public int joiningCount;

    /** Of an instance: how many callers are above it. */
    @Column("CALL_DEPTH_")
    public int callDepth;

    /** Of an instance: whether its parallel joins count arrivals, whichever way those came. It began under that rule. */
    @Column("COUNTS_ARRIVALS_")
    public boolean countsArrivals;

    /** Of a root: the last sequence number given to a history row. Of a token at a join: that of its arrival. */
    @Column("HISTORY_SEQ_")
    public long historySequence;

    @Column("ACT_ID_")
    public @Nullable String activityId;

    @Column("PHASE_")
    public @Nullable Phase phase;

    /** The flow by which the token came to its node. */
    @Column(value = "FLOW_ID_", width = 600)
    public @Nullable String flowId;

    /** The activity instance that the token is in, or else the one that it last left. */
    @Column(value = "ACT_INST_ID_", width = Column.ID)
    public @Nullable String activityInstanceId;

    /** Null unless the token is inside that activity instance. */
    @Column("ACT_START_TIME_")
    public @Nullable Instant activityStartTime;

    /** Of a token: the result of its last decision. */
    @Column("OUTCOME_")
    public @Nullable String outcome;

    /** Of a scope: the outcome of the tokens that have ended in it. */
    @Column("ENDED_OUTCOME_")
    public @Nullable String endedOutcome;

    /** Of a token that does a node again and takes no flow: the signer who waits for it. */
    @Column(value = "DETOUR_FOR_", width = Column.ID)
    public @Nullable String detourFor;

    /** Selects the root of the call tree that a row of the given table belongs to. */
    public static Sql selectRootOf(Table<?> table, String id) {
        return TABLE.selectWhere(
                Sql.of("R.ID_ = (select ROOT_PROC_INST_ID_ from " + table.name() + " where ID_ = ?)", id));
    }

    public static Sql selectJoining(String scopeId, String gatewayId) {
        return TABLE.selectWhere(
                Sql.of("R.PARENT_ID_ = ? and R.ACT_ID_ = ? and R.PHASE_ = 'JOINING'", scopeId, gatewayId));
    }

    @Override
    public Table<ExecutionRow> table() {
        return TABLE;
    }
}
