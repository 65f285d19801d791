package io.millrace.engine.internal.history.cleanup;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.history.archive.ArchiveDirectory;
import io.millrace.engine.internal.history.purge.Footprint;
import io.millrace.engine.internal.query.Filter;
import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.session.RowReader;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the ended call trees, in the order of their end. Each batch starts where the last stopped, so its cost
 * does not depend on what has been passed over. A batch that is rolled back comes again.
 */
final class Sweep {
    static final int DEFAULT_BATCH_SIZE = 250;

    /** Counted in steps of history's sequence, of which there are one or two for each row. */
    private static final long STEPS_IN_A_BATCH = 20_000;

    private static final Table<HistoricInstanceRow> INSTANCES = HistoricInstanceRow.TABLE;

    /** A called instance is a top too if its caller has ended and is not in history, or it would stay for ever. */
    private static final Sql IS_TOP = Sql.of("""
            R.SUPER_PROCESS_INSTANCE_ID_ is null or (
                not exists (select 1 from ACT_HI_PROCINST C where C.ID_ = R.SUPER_PROCESS_INSTANCE_ID_)
                and not exists (select 1 from ACT_RU_EXECUTION E where E.ID_ = R.SUPER_PROCESS_INSTANCE_ID_)
                and not exists (select 1 from ACT_RU_EXECUTION E where E.ID_ = R.ROOT_PROC_INST_ID_))""");

    private final Sql selection;
    private final int batchSize;
    private @Nullable HistoricInstanceRow last;
    private boolean finished;

    private Sweep(Sql selection, int batchSize) {
        this.selection = selection;
        this.batchSize = batchSize;
    }

    /** It leaves out what ends later, so that live traffic cannot keep it going. */
    static Sweep begin(CommandContext context, Filter filter, int batchSize) {
        Optional<Instant> latestEnd = context.query(
                        Sql.of("select max(END_TIME_) from ACT_HI_PROCINST"),
                        (result, dialect) -> Optional.ofNullable(dialect.readInstant(result, 1)))
                .get(0);
        Sql ended = latestEnd.map(end -> Sql.of("R.END_TIME_ <= ?", end)).orElse(Sql.NEVER);
        return new Sweep(Sql.allOf(List.of(filter.toSql(context), ended, IS_TOP)), batchSize);
    }

    static Filter olderThan(Duration age) {
        return context -> age.compareTo(Duration.between(Instant.EPOCH, context.now())) > 0
                ? Sql.NEVER
                : Sql.of("R.END_TIME_ <= ?", context.now().minus(age));
    }

    Sweep fromTheStart() {
        return new Sweep(selection, batchSize);
    }

    boolean isFinished() {
        return finished;
    }

    long countNext(CommandContext context) {
        List<String> tops = next(context);
        return tops.isEmpty() ? 0 : Footprint.ofEnded(context, tops).instanceCount();
    }

    /** It passes over a tree that another transaction has locked, which is removing it too. */
    long removeNext(CommandContext context, @Nullable ArchiveDirectory archive) {
        HistoricInstanceRow before = last;
        context.afterRollback(() -> {
            last = before;
            finished = false;
        });
        List<String> tops = new ArrayList<>(next(context));
        if (!tops.isEmpty()) {
            Sql lock = context.dialect().in("ID_", tops).between("select ID_ from ACT_HI_PROCINST where ", "");
            tops.retainAll(new HashSet<>(context.queryUnlocked(lock, RowReader.TEXT)));
        }
        if (tops.isEmpty()) {
            return 0;
        }
        Footprint footprint = Footprint.ofEnded(context, tops);
        if (archive != null && footprint.instanceCount() > 0) {
            archive.add(context, footprint);
        }
        footprint.erase();
        return footprint.instanceCount();
    }

    private List<String> next(CommandContext context) {
        List<HistoricInstanceRow> found = new ArrayList<>();
        // Two statements, since not every database can start an index scan from a pair of values.
        if (last != null) {
            found.addAll(select(context, Sql.of("R.END_TIME_ = ? and R.ID_ > ?", last.endTime, last.id), batchSize));
        }
        if (found.size() < batchSize) {
            Sql later = last == null ? Sql.of("R.END_TIME_ is not null") : Sql.of("R.END_TIME_ > ?", last.endTime);
            found.addAll(select(context, later, batchSize - found.size()));
        }
        List<String> tops = new ArrayList<>();
        long steps = 0;
        for (HistoricInstanceRow top : found) {
            steps += requireNonNullElse(top.endSequence, top.sequence) - top.sequence;
            if (steps > STEPS_IN_A_BATCH && !tops.isEmpty()) {
                return tops;
            }
            tops.add(top.id);
            last = top;
        }
        finished = found.size() < batchSize;
        return tops;
    }

    private List<HistoricInstanceRow> select(CommandContext context, Sql position, int most) {
        return context.query(
                INSTANCES
                        .selectWhere(position.and(selection))
                        .between("", " order by R.END_TIME_, R.ID_")
                        .followedBy(context.dialect().page(0, most)),
                INSTANCES);
    }
}
