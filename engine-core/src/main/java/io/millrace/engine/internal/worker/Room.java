package io.millrace.engine.internal.worker;

import io.millrace.persistence.row.JobRow;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts the jobs that an executor has claimed, against how many it may. Those of one lane run one by one, so a lane gets
 * only one thread's share: or else a wide, slow instance would fill the room, and leave the other threads idle.
 */
final class Room {
    private final int share;
    private final Map<String, Integer> takenByLane = new HashMap<>();
    private final Set<String> fullLanes = new HashSet<>();
    private int free;

    Room(ExecutorOptions options) {
        this.free = options.threads() + options.queueSize();
        // A job is still counted when its successor is made.
        this.share = Math.max(2, free / options.threads());
    }

    synchronized int free() {
        return free;
    }

    /** The lanes that have turned a job away, until they are half empty. */
    synchronized List<String> fullLanes() {
        return List.copyOf(fullLanes);
    }

    synchronized boolean tryTake(JobRow job) {
        if (free == 0) {
            return false;
        }
        String lane = Lanes.of(job);
        if (lane != null) {
            if (takenByLane.getOrDefault(lane, 0) == share) {
                fullLanes.add(lane);
                return false;
            }
            takenByLane.merge(lane, 1, Integer::sum);
        }
        free--;
        return true;
    }

    /** Returns whether the job's lane has thereby ceased to be full. */
    synchronized boolean giveBack(JobRow job) {
        free++;
        String lane = Lanes.of(job);
        if (lane == null) {
            return false;
        }
        int left = takenByLane.merge(lane, -1, Integer::sum);
        takenByLane.remove(lane, 0);
        return left <= share / 2 && fullLanes.remove(lane);
    }
}
