package io.millrace.persistence.row;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.Row;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The columns of anything in history that starts and ends. */
public abstract class HistoricSpanRow extends Row {
    /** Activiti 5 gave a delete reason to what was completed too. */
    private static final String COMPLETED = "completed";

    @Column("START_TIME_")
    public Instant startTime = Instant.EPOCH;

    @Column("END_TIME_")
    public @Nullable Instant endTime;

    @Column("DURATION_")
    public @Nullable Long duration;

    @Column(value = "DELETE_REASON_", width = Column.TEXT)
    public @Nullable String deleteReason;

    /** Counts up through the history of a call tree, and so breaks ties in time. */
    @Column("SEQ_")
    public long sequence;

    @Column("END_SEQ_")
    public @Nullable Long endSequence;

    public boolean wasCancelled() {
        return deleteReason != null && !deleteReason.equals(COMPLETED);
    }

    public boolean isCompleted() {
        return endTime != null && !wasCancelled();
    }

    /** What {@link #isCompleted} says, in SQL on the row with the alias. */
    public static String completedSql(String alias) {
        return "%1$s.END_TIME_ is not null and (%1$s.DELETE_REASON_ is null or %1$s.DELETE_REASON_ = '%2$s')"
                .formatted(alias, COMPLETED);
    }
}
