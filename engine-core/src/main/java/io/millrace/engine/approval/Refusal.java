package io.millrace.engine.approval;

/** Why an operation was refused. */
public enum Refusal {
    /** The operation is for someone else. */
    NOT_PERMITTED,
    TASK_ENDED,
    INSTANCE_ENDED,
    SUSPENDED,
    /** The task has been delegated, and must be resolved first. */
    DELEGATED,
    /** The task belongs to no process. */
    STANDALONE_TASK,
    NOT_A_TARGET,
    NO_STARTER,
    /** The task has no decision that stands. */
    NOTHING_TO_WITHDRAW,
    /** Someone has acted on what followed the decision. */
    ALREADY_ACTED_ON,
    /** Going back would repeat an irreversible step, or undo an interrupting event or a repair. */
    MOVED_ON,
    VOTE_CLOSED,
    /** The user has another vote in the same countersign. */
    ALREADY_SIGNER,
    NO_SUCH_SIGNER,
    LAST_SIGNER,
    NOTHING_UNREAD,
    /** The engine keeps less history than the operation needs. */
    HISTORY_LEVEL,
    /** A rejection changes a variable that a following condition reads, and no {@code onReject} says what to do. */
    AMBIGUOUS_REJECTION,
    /** The variables would change a property of the task's form that is not writable. */
    PROPERTY_NOT_WRITABLE,
    /** A required property of the task's form is null or blank. */
    PROPERTY_REQUIRED
}
