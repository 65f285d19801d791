package io.millrace.engine.internal.worker;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.JobRow;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One executor's claims on jobs. Each call is a short transaction that locks no instance and leaves REV_ alone. Leases
 * run on the system's clock, so that setting the engine's takes no job from a live node.
 */
final class Claims {
    private static final List<JobRow.State> RUNNABLE = List.of(JobRow.State.TIMER, JobRow.State.EXECUTABLE);

    /** How many jobs at the head of the queue can be locked by others without hiding those behind. */
    private static final int SPARE_CANDIDATES = 64;

    private final Commands commands;
    private final Duration lease;
    private final String owner = UUID.randomUUID().toString();

    /** Whether a look may have left jobs behind, and how long it is until the next timer, if there is one. */
    record Outlook(boolean jobsLeft, @Nullable Duration untilNextTimer) {}

    Claims(Commands commands, Duration lease) {
        this.commands = commands;
        this.lease = lease;
    }

    /** Puts the claim on a job that is about to be inserted, or notes it on one that has been read. */
    void stamp(JobRow job) {
        job.lockOwner = owner;
        job.lockExpiryTime = expiry();
    }

    boolean isOwn(JobRow job) {
        return owner.equals(job.lockOwner);
    }

    /** Claims those that are accepted, of the first jobs outside the full lanes. Timers go before all others. */
    Outlook take(int most, List<String> fullLanes, BiPredicate<CommandContext, JobRow> accept) {
        return commands.call("claimJobs", context -> {
            Instant now = context.now();
            Sql free = Sql.of("R.LOCK_EXP_TIME_ is null or R.LOCK_EXP_TIME_ < ?", Instant.now());
            if (!fullLanes.isEmpty()) {
                free = free.and(Sql.of("R.EXCLUSIVE_ = ? or R.ROOT_PROC_INST_ID_ is null", false)
                        .or(Sql.in("R.ROOT_PROC_INST_ID_", fullLanes).negated()));
            }
            List<JobRow> found = new ArrayList<>(lockFirst(
                    context, JobRow.State.TIMER, free.and(Sql.of("R.DUEDATE_ <= ?", now)), "R.DUEDATE_", most));
            found.addAll(lockFirst(context, JobRow.State.EXECUTABLE, free, "R.ID_", most - found.size()));
            List<JobRow> accepted =
                    found.stream().filter(job -> accept.test(context, job)).toList();
            for (JobRow.State state : RUNNABLE) {
                write(
                        context,
                        state,
                        accepted.stream().filter(job -> job.state == state).toList(),
                        owner,
                        expiry());
            }
            accepted.forEach(this::stamp);
            return new Outlook(found.size() == most || accepted.size() < found.size(), untilNextTimer(context, now));
        });
    }

    /** Whether the job is still this executor's. A claim that may have lapsed since it was made is renewed to find out. */
    boolean confirm(JobRow job) {
        if (Instant.now().plus(lease.dividedBy(2)).isBefore(requireNonNull(job.lockExpiryTime))) {
            return true;
        }
        String update =
                "update " + job.state.table.name() + " set LOCK_EXP_TIME_ = ? where ID_ = ? and LOCK_OWNER_ = ?";
        return commands.call(
                "confirmJobClaim", context -> context.work().execute(Sql.of(update, expiry(), job.id, owner)) > 0);
    }

    void renew(Collection<JobRow> jobs) {
        changeOwn("renewJobClaims", jobs, owner, expiry());
    }

    void release(Collection<JobRow> jobs) {
        changeOwn("releaseJobClaims", jobs, null, null);
    }

    private static @Nullable Duration untilNextTimer(CommandContext context, Instant now) {
        Sql next = first(context, JobRow.State.TIMER, Sql.of("R.DUEDATE_ > ?", now), "R.DUEDATE_", 1);
        return context.query(next, JobRow.State.TIMER.table).stream()
                .findFirst()
                .map(timer -> Duration.between(context.now(), requireNonNull(timer.dueDate)))
                .orElse(null);
    }

    private static List<JobRow> lockFirst(
            CommandContext context, JobRow.State state, Sql condition, String order, int most) {
        if (most == 0) {
            return List.of();
        }
        Sql wanted = condition;
        if (context.dialect().locksBeforeLimiting()) {
            // Or else each look would lock the whole backlog.
            List<String> candidates =
                    context
                            .query(first(context, state, condition, order, most + SPARE_CANDIDATES), state.table)
                            .stream()
                            .map(job -> job.id)
                            .toList();
            if (candidates.isEmpty()) {
                return List.of();
            }
            wanted = context.dialect().in("R.ID_", candidates).and(condition);
        }
        return context.queryUnlocked(first(context, state, wanted, order, most), state.table);
    }

    /** A row that is locked is being deleted or moved, and nobody can claim it meanwhile. */
    private void changeOwn(
            String command, Collection<JobRow> jobs, @Nullable String newOwner, @Nullable Instant expiry) {
        commands.run(command, context -> {
            for (JobRow.State state : RUNNABLE) {
                List<String> ids = jobs.stream()
                        .filter(job -> job.state == state)
                        .map(job -> job.id)
                        .toList();
                if (!ids.isEmpty()) {
                    Sql own = context.dialect().in("R.ID_", ids).and(Sql.of("R.LOCK_OWNER_ = ?", owner));
                    write(
                            context,
                            state,
                            context.queryUnlocked(state.table.selectWhere(own), state.table),
                            newOwner,
                            expiry);
                }
            }
        });
    }

    private static Sql first(CommandContext context, JobRow.State state, Sql condition, String order, int count) {
        return state.table
                .selectWhere(condition)
                .between("", " order by " + order)
                .followedBy(context.dialect().page(0, count));
    }

    private static void write(
            CommandContext context,
            JobRow.State state,
            List<JobRow> jobs,
            @Nullable String newOwner,
            @Nullable Instant expiry) {
        if (!jobs.isEmpty()) {
            String update = "update " + state.table.name() + " set ";
            Sql set = expiry == null
                    ? Sql.of(update + "LOCK_OWNER_ = null, LOCK_EXP_TIME_ = null where")
                    : Sql.of(update + "LOCK_OWNER_ = ?, LOCK_EXP_TIME_ = ? where", newOwner, expiry);
            context.work()
                    .execute(set.followedBy(context.dialect()
                            .in("ID_", jobs.stream().map(job -> job.id).toList())));
        }
    }

    private Instant expiry() {
        return Instant.now().plus(lease).truncatedTo(ChronoUnit.MILLIS);
    }
}
