package io.millrace.engine.internal.worker;

import static java.util.Objects.requireNonNull;

import io.millrace.persistence.row.JobRow;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives jobs to threads. The exclusive jobs of one call tree queue behind each other on one thread, since on several
 * they would only wait for the same lock, and keep the jobs of other instances from running.
 */
final class Lanes {
    private final Executor threads;
    private final Consumer<JobRow> work;
    private final Map<String, Queue<JobRow>> waitingByRoot = new HashMap<>();

    /** The work must not throw. */
    Lanes(Executor threads, Consumer<JobRow> work) {
        this.threads = threads;
        this.work = work;
    }

    /** The id of the root instance, or null for a job that needs no lane. */
    static @Nullable String of(JobRow job) {
        return job.exclusive ? job.rootProcessInstanceId : null;
    }

    synchronized void submit(JobRow job) {
        String rootId = of(job);
        if (rootId == null) {
            threads.execute(() -> work.accept(job));
        } else if (waitingByRoot.containsKey(rootId)) {
            waitingByRoot.get(rootId).add(job);
        } else {
            waitingByRoot.put(rootId, new ArrayDeque<>());
            runInLane(rootId, job);
        }
    }

    /** Each job goes to the back of the threads' queue, so that an instance which loops gives the others their turn. */
    private void runInLane(String rootId, JobRow job) {
        threads.execute(() -> {
            work.accept(job);
            runNext(rootId);
        });
    }

    private synchronized void runNext(String rootId) {
        JobRow next = requireNonNull(waitingByRoot.get(rootId)).poll();
        if (next == null) {
            waitingByRoot.remove(rootId);
        } else {
            runInLane(rootId, next);
        }
    }
}
