package io.millrace.engine.approval;

/** The lists that one user sees. */
public enum Box {
    /** Open tasks that are assigned or offered to the user, or to someone whose proxy the user is. */
    TO_DO,
    /** Tasks that the user has decided, returned, transferred or added signers to, or that someone has for them. */
    DONE,
    /** Requests that the user has started. */
    STARTED,
    /** Notices sent to the user. */
    COPIED
}
