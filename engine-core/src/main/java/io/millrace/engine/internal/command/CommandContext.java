package io.millrace.engine.internal.command;

import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.Directory;
import io.millrace.engine.runtime.ClockReader;
import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import io.millrace.persistence.work.UnitOfWork;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What one transaction has: its unit of work, its agendas, and the state that features keep for its duration. */
public final class CommandContext {
    /** Calls nest on the Java stack, so endless recursion through a delegate has to be stopped before that overflows. */
    private static final int DEEPEST_NESTING = 100;

    private static final Logger LOG = LoggerFactory.getLogger(CommandContext.class);

    private final Session session;
    private final UnitOfWork work;
    private final Supplier<String> ids;
    private final ClockReader clock;
    private final LoopGuard loopGuard;
    private final Stopwatch stopwatch;
    private final Publisher events;
    private final Function<CommandContext, Directory> directories;
    private final Deque<Agenda> agendas = new ArrayDeque<>(2);
    private final Map<Class<?>, Object> locals = new HashMap<>();
    private final List<Runnable> beforeFlush = new ArrayList<>();
    private final List<Runnable> beforeCommit = new ArrayList<>();
    private final List<Runnable> afterCommit = new ArrayList<>();
    private final List<Runnable> afterRollback = new ArrayList<>();
    private @Nullable Throwable doomedBy;

    CommandContext(
            Session session,
            Supplier<String> ids,
            ClockReader clock,
            int nodeLimit,
            Audiences audiences,
            Function<CommandContext, Directory> directories,
            Stopwatch stopwatch) {
        this.directories = directories;
        this.stopwatch = stopwatch;
        this.session = session;
        this.work = new UnitOfWork(session);
        this.ids = ids;
        this.clock = clock;
        this.loopGuard = new LoopGuard(nodeLimit);
        this.events = new Publisher(this, audiences);
    }

    public UnitOfWork work() {
        return work;
    }

    public Agenda agenda() {
        return agendas.element();
    }

    public Stopwatch stopwatch() {
        return stopwatch;
    }

    public LoopGuard loopGuard() {
        return loopGuard;
    }

    public Publisher events() {
        return events;
    }

    /** That of the innermost command. Code that invokes a listener later must get it when the event occurs. */
    public ListenerPolicy getListenerPolicy() {
        return isRunning() ? agenda().getListenerPolicy() : ListenerPolicy.STRICT;
    }

    public Directory directory() {
        return directories.apply(this);
    }

    public Dialect dialect() {
        return session.dialect();
    }

    public String nextId() {
        return ids.get();
    }

    public Instant now() {
        return Instant.ofEpochMilli(clock.getCurrentTime().getTime());
    }

    public ZoneId zone() {
        return clock.getCurrentTimeZone().toZoneId();
    }

    /** Selects, after a flush so that the transaction sees its own changes. The unit of work does not hold the rows. */
    public <T> List<T> query(Sql select, RowReader<T> reader) {
        flush();
        return session.select(select, reader);
    }

    /** Selects and locks rows, passing over those that another transaction has locked. */
    public <T> List<T> queryUnlocked(Sql select, RowReader<T> reader) {
        flush();
        return session.selectSkippingLocked(select, reader);
    }

    /** Runs statements now, as a batch, on a table whose rows the unit of work does not hold. */
    public void write(List<Sql> statements) {
        session.write(statements);
    }

    /** Hands the connection to the application's own SQL, which then sees all changes so far and may make others. */
    public <T> T onConnection(Session.ConnectionWork<T> use) {
        flush();
        work.noteChange();
        return session.onConnection(use);
    }

    /** A unit of work for reading without a lock. What it holds may go stale, so it is kept apart and never flushed. */
    public UnitOfWork scratchWork() {
        flush();
        return UnitOfWork.forReading(session);
    }

    /** Gives up the failed transaction to select one text for its error message; null if even that fails. */
    public @Nullable String askAfterFailure(Sql select) {
        try {
            session.abandon();
            return session.select(select, RowReader.TEXT).stream().findFirst().orElse(null);
        } catch (StorageException e) {
            LOG.debug("The connection did not survive the failure", e);
            return null;
        }
    }

    /** This transaction's one object of the type, made at first use. */
    public <T> T local(Class<T> type, Function<CommandContext, T> factory) {
        Object local = locals.get(type);
        if (local == null) {
            local = factory.apply(this);
            locals.put(type, local);
        }
        return type.cast(local);
    }

    /** Adds work to be done before every flush from now on. */
    public void beforeEachFlush(Runnable task) {
        beforeFlush.add(task);
    }

    public void beforeCommit(Runnable task) {
        beforeCommit.add(task);
    }

    public void afterCommit(Runnable task) {
        afterCommit.add(task);
    }

    public void afterRollback(Runnable task) {
        afterRollback.add(task);
    }

    public void flush() {
        runAll(beforeFlush);
        work.flush();
    }

    /** Whether some command is at work in it. */
    public boolean isRunning() {
        return !agendas.isEmpty();
    }

    Agenda pushAgenda() {
        if (agendas.size() >= DEEPEST_NESTING) {
            throw new MillraceException("Service calls from delegates and listeners are nested " + DEEPEST_NESTING
                    + " deep. Look for one that calls itself again through the engine");
        }
        agendas.push(new Agenda(events));
        return agenda();
    }

    void popAgenda() {
        agendas.pop();
    }

    /** Runs {@code command} and the operations that it plans. A failure after a change makes the transaction rollback-only. */
    public <T> T executeNested(Command<T> command) {
        long changeCount = work.changeCount();
        try {
            return new CommandExecutor().execute(this, command);
        } catch (RuntimeException | Error e) {
            if (work.changeCount() != changeCount) {
                doom(e);
            }
            throw e;
        }
    }

    boolean isRollbackOnly() {
        return doomedBy != null || session.hasFailed();
    }

    void doom(Throwable cause) {
        if (doomedBy == null) {
            doomedBy = cause;
        }
    }

    void commit() {
        runAll(beforeCommit);
        if (doomedBy != null) {
            throw new MillraceException(
                    "Rolled back, because a nested call failed after it had changed something, and its "
                            + "exception was caught: " + doomedBy.getMessage(),
                    doomedBy);
        }
        runAll(beforeFlush);
        work.commit();
    }

    boolean hasFollowUps() {
        return !afterCommit.isEmpty() || !afterRollback.isEmpty();
    }

    /** The outcome is settled by now, so a failure here must not make it look otherwise to the caller. */
    void runFollowUps(boolean committed) {
        for (Runnable task : committed ? afterCommit : afterRollback) {
            try {
                task.run();
            } catch (RuntimeException | LinkageError | AssertionError e) {
                LOG.error("Work that follows a {} failed", committed ? "commit" : "rollback", e);
            }
        }
    }

    /** A task may add another. */
    private static void runAll(List<Runnable> tasks) {
        for (int i = 0; i < tasks.size(); i++) {
            tasks.get(i).run();
        }
    }
}
