package io.millrace.engine.internal.worker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.persistence.row.JobRow;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An executor from its start to its stop: its threads, and the jobs that it holds. */
final class Shift {
    private static final Logger LOG = LoggerFactory.getLogger(JobExecutor.class);

    private final ExecutorOptions options;
    private final Claims claims;
    private final JobRunner runner;
    private final ThreadPoolExecutor workers;
    private final ScheduledThreadPoolExecutor timer;
    private final Lanes lanes;

    private final Room room;

    /** By identity, since a job that fails can be claimed again before its former attempt is cleared away. */
    private final Set<JobRow> held = ConcurrentHashMap.newKeySet();

    private final Set<JobRow> running = ConcurrentHashMap.newKeySet();

    /** Whether jobs were left in the database for lack of room. */
    private final AtomicBoolean backlog = new AtomicBoolean();

    /** Whether the last look was short of room. New jobs then get none, or they would overtake older ones for ever. */
    private volatile boolean backlogGoesFirst;

    private volatile boolean stopping;
    private @Nullable ScheduledFuture<?> nextLook;

    Shift(String engineName, ExecutorOptions options, Commands commands, JobRunner runner) {
        this.options = options;
        this.claims = new Claims(commands, options.lease());
        this.runner = runner;
        this.room = new Room(options);
        // The room bounds the queue. What comes after the stop is dropped, and its claim is released.
        this.workers = new ThreadPoolExecutor(
                options.threads(),
                options.threads(),
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                threads(engineName + "-job"),
                new ThreadPoolExecutor.DiscardPolicy());
        this.timer = new ScheduledThreadPoolExecutor(
                1, threads(engineName + "-job-claims"), new ThreadPoolExecutor.DiscardPolicy());
        this.timer.setRemoveOnCancelPolicy(true);
        this.timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        // Interceptors also run around claims and heartbeats, so every task of these threads is isolated.
        this.lanes = new Lanes(workers, job -> ThreadState.runIsolated(() -> run(job)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The heartbeat catches what it throws, and ends with the timer.
    void start() {
        long interval = options.heartbeatInterval().toMillis();
        timer.scheduleWithFixedDelay(
                () -> ThreadState.runIsolated(this::heartbeat), interval, interval, TimeUnit.MILLISECONDS);
        lookWithin(Duration.ZERO);
    }

    /** Claims a new job as it is inserted, if there is room, so that it starts at the commit. */
    void offer(CommandContext context, JobRow job) {
        if (job.state == JobRow.State.TIMER) {
            context.afterCommit(() -> lookWithin(Duration.between(context.now(), requireNonNull(job.dueDate))));
        } else if (!backlogGoesFirst && reserve(context, job)) {
            claims.stamp(job);
        } else {
            context.afterCommit(this::noteBacklog);
        }
    }

    /** Lets running jobs finish, and gives the others back at once, so that another node need not wait for a lease. */
    void stop() {
        stopping = true;
        workers.shutdown();
        releaseWaiting();
        if (!awaitEnd(workers)) {
            LOG.warn("{} jobs did not finish within {}, and are interrupted", running.size(), options.shutdownWait());
            workers.shutdownNow();
        }
        timer.shutdown();
        awaitEnd(timer);
        releaseWaiting();
    }

    /** Takes room for a job that the transaction claims, and holds the job from its commit. */
    private boolean reserve(CommandContext context, JobRow job) {
        if (!room.tryTake(job)) {
            return false;
        }
        context.afterCommit(() -> hold(job));
        context.afterRollback(() -> vacate(job));
        return true;
    }

    /** A claim of its own lapses if heartbeats get no connection. It is renewed then, and its job is not run twice. */
    private boolean accept(CommandContext context, JobRow job) {
        return (claims.isOwn(job) && held.stream().anyMatch(each -> each.id.equals(job.id))) || reserve(context, job);
    }

    private void vacate(JobRow job) {
        if (room.giveBack(job)) {
            backlog.set(true);
        }
        lookIfBacklogFits();
    }

    private void hold(JobRow job) {
        held.add(job);
        lanes.submit(job);
    }

    private void run(JobRow job) {
        if (stopping) {
            return;
        }
        running.add(job);
        try {
            // The instance's lock keeps two nodes from doing the work of an exclusive job. Only the claim guards
            // others.
            if (job.exclusive || claims.confirm(job)) {
                runner.run(job);
            }
        } catch (RuntimeException | Error e) {
            LOG.warn(
                    "The job '{}' at '{}' of the process instance '{}' failed",
                    job.id,
                    job.activityId,
                    job.processInstanceId,
                    e);
            release(List.of(job)); // It is still ours if its instance was busy, or the failure could not be recorded.
        } finally {
            held.remove(job);
            running.remove(job);
            vacate(job);
        }
    }

    private void noteBacklog() {
        backlog.set(true);
        lookIfBacklogFits();
    }

    private void lookIfBacklogFits() {
        if (backlog.get() && isWorthALook() && backlog.compareAndSet(true, false)) {
            lookWithin(Duration.ZERO);
        }
    }

    /** Not before half the queue is free, so that a look claims many jobs and not one, unless threads run out of work. */
    private boolean isWorthALook() {
        return room.free() > (workers.getQueue().isEmpty() ? 0 : options.queueSize() / 2);
    }

    private synchronized void lookWithin(Duration delay) {
        long nanos = delay.isNegative()
                ? 0
                : Collections.min(List.of(delay, options.pollInterval())).toNanos();
        if (nextLook == null || nanos < nextLook.getDelay(TimeUnit.NANOSECONDS)) {
            if (nextLook != null) {
                nextLook.cancel(false);
            }
            nextLook = timer.schedule(() -> ThreadState.runIsolated(this::look), nanos, TimeUnit.NANOSECONDS);
        }
    }

    private void look() {
        synchronized (this) {
            nextLook = null;
        }
        if (stopping) {
            return;
        }
        boolean shortOfRoom = !isWorthALook();
        Claims.Outlook outlook = new Claims.Outlook(false, null);
        try {
            outlook = claims.take((room.free() + 1) / 2, room.fullLanes(), this::accept);
        } catch (RuntimeException | Error e) {
            LOG.warn("Cannot look for jobs, and will try again: {}", e.toString());
        } finally {
            lookWithin(requireNonNullElse(outlook.untilNextTimer(), options.pollInterval()));
        }
        backlogGoesFirst = shortOfRoom && outlook.jobsLeft();
        if (outlook.jobsLeft()) {
            noteBacklog();
        }
    }

    /** Whatever escaped from here would end the heartbeats for good, such as a lack of memory that a job has caused. */
    private void heartbeat() {
        try {
            claims.renew(List.copyOf(held));
        } catch (RuntimeException | Error e) {
            LOG.warn("Cannot renew the claims on {} jobs, and will try again: {}", held.size(), e.toString());
        }
    }

    private void releaseWaiting() {
        List<JobRow> waiting =
                held.stream().filter(job -> !running.contains(job)).toList();
        waiting.forEach(held::remove);
        release(waiting);
    }

    private void release(List<JobRow> jobs) {
        try {
            claims.release(jobs);
        } catch (RuntimeException e) {
            LOG.warn("Cannot give {} jobs back, so their claims will lapse instead: {}", jobs.size(), e.getMessage());
        }
    }

    private boolean awaitEnd(ExecutorService threads) {
        try {
            return threads.awaitTermination(options.shutdownWait().toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static ThreadFactory threads(String name) {
        AtomicInteger count = new AtomicInteger();
        ClassLoader classLoader = Thread.currentThread().getContextClassLoader();
        return task -> {
            Thread thread = new Thread(task, "millrace-" + name + "-" + count.incrementAndGet());
            thread.setContextClassLoader(classLoader);
            return thread;
        };
    }
}
