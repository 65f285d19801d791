package io.millrace.engine.approval;

/** What people and timers do to a request. */
public enum Action {
    START,
    /** Also {@code TaskService.complete}. */
    APPROVE,
    REJECT,
    /** A decision with an outcome of the application's own. */
    DECIDE,
    /** To a target of the user's choice, or to the previous one. */
    RETURN,
    RETURN_TO_STARTER,
    WITHDRAW,
    RECALL,
    CANCEL,
    TRANSFER,
    ADD_SIGNERS,
    REMOVE_SIGNER,
    COPY,
    MARK_READ,
    REMIND,
    /** The model's {@code skipIf} or {@code whenEmpty} has passed over a task. */
    SKIP,
    HAND_OVER,
    /** A modification has cancelled, moved or placed a token. Its reason is the comment. */
    MODIFY,
    /** The request, or a process that it has called, has moved to the definition whose id is the detail. */
    MIGRATE,
    /** Belongs to no request, and so is only an event. */
    SET_PROXY,
    /** Belongs to no request, and so is only an event. */
    REMOVE_PROXY,
    /** A hand-over or a timeout has not passed a vote on, since its receiver has another. See {@link Actor#findBlockedTasks}. */
    BLOCK_VOTE
}
