package io.millrace.persistence.row;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.Relation;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Table;
import org.jspecify.annotations.Nullable;

/**
 * One person's place in a decision that several share. A token has such rows only once signers were added to its task,
 * or it was sent straight back. The body of a sequence has one for each turn.
 */
public final class SignerRow extends RevisedRow {
    public static final Table<SignerRow> TABLE =
            new Table<>("ACT_RU_SIGNER", "signer", SignerRow.class, SignerRow::new);
    public static final Relation<SignerRow> BY_EXECUTION = TABLE.relation("EXECUTION_ID_");

    /** Where a signer stands. */
    public enum State {
        /** Others decide first. */
        WAITING,
        /** The signer has a task. */
        OPEN,
        /** The signer has returned the request, and gets it straight back. */
        AWAY,
        APPROVED
    }

    @Column(value = "EXECUTION_ID_", width = Column.ID)
    public String executionId = "";

    @Column(value = "PROC_INST_ID_", width = Column.ID)
    public String processInstanceId = "";

    @Column(value = "ROOT_PROC_INST_ID_", width = Column.ID)
    public String rootProcessInstanceId = "";

    @Column("USER_ID_")
    public @Nullable String userId;

    @Column("ADDED_BY_")
    public @Nullable String addedBy;

    @Column("STATE_")
    public State state = State.WAITING;

    /** The signer before or after whom this one decides. */
    @Column(value = "PARENT_ID_", width = Column.ID)
    public @Nullable String parentId;

    @Column("IS_BEFORE_")
    public boolean before;

    /**
     * Counts from 0 in a sequence, where -1 says that the user takes all turns of the one in {@link #addedBy}. Among the
     * signers of a token, 0 is whoever had its task first.
     */
    @Column("TURN_")
    public int turn;

    @Column("IS_RETURNED_")
    public boolean returned;

    /** The signer's latest task. */
    @Column(value = "TASK_ID_", width = Column.ID)
    public @Nullable String taskId;

    /** The visit that the signer last returned to. Null stands for a resubmission. */
    @Column(value = "TARGET_ID_", width = Column.ID)
    public @Nullable String targetId;

    /** While the signer is away: the outermost execution that does the target again. */
    @Column(value = "DETOUR_ID_", width = Column.ID)
    public @Nullable String detourId;

    /** The task whose approval brought the request back. */
    @Column(value = "ANSWER_ID_", width = Column.ID)
    public @Nullable String answerId;

    @Override
    public Table<SignerRow> table() {
        return TABLE;
    }
}
