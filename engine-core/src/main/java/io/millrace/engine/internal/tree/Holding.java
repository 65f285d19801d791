package io.millrace.engine.internal.tree;

import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.JobRow;

/** The kinds of row that an execution may own. Each is a bit in its row, which spares looking for the others. */
public enum Holding {
    VARIABLES(1),
    SUBSCRIPTIONS(2),
    EXECUTABLE_JOBS(4),
    TIMER_JOBS(8),
    SUSPENDED_JOBS(16),
    DEAD_JOBS(32),
    SIGNERS(64),
    /** Of a root: history rows that determine the request's result, such as a rejection. */
    RESULTS(128);

    final int bit;

    Holding(int bit) {
        this.bit = bit;
    }

    public static Holding of(JobRow.State state) {
        return switch (state) {
            case EXECUTABLE -> EXECUTABLE_JOBS;
            case TIMER -> TIMER_JOBS;
            case SUSPENDED -> SUSPENDED_JOBS;
            case DEAD -> DEAD_JOBS;
        };
    }

    public void setIn(ExecutionRow row) {
        row.holdings |= bit;
    }

    public boolean isSetIn(ExecutionRow row) {
        return (row.holdings & bit) != 0;
    }
}
