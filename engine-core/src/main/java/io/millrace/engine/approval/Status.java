package io.millrace.engine.approval;

/** Where a request stands. */
public enum Status {
    RUNNING,
    /** It runs, and a task that a return or a recall has opened is still open. */
    RETURNED,
    APPROVED,
    /** It has ended with a rejection in effect, or at an end event whose {@code approvalResult} is {@code rejected}. */
    REJECTED,
    /** It was cancelled or deleted. */
    CANCELLED
}
