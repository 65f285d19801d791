package io.millrace.engine;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/**
 * What the engine refuses, so that one bad model or call cannot exhaust a server. It is immutable: start from
 * {@link #DEFAULT}, and give the result to the configuration's {@code setLimits}.
 */
public final class Limits {
    private static final long MEGABYTE = 1024 * 1024;

    public static final Limits DEFAULT = new Limits(new EnumMap<>(Kind.class));

    private enum Kind {
        MODEL_BYTES(20 * MEGABYTE),
        SUB_PROCESS_DEPTH(100),
        UPLOAD_BYTES(200 * MEGABYTE),
        CALL_DEPTH(1000),
        MULTI_INSTANCES(100_000),
        NODES_PER_COMMAND(200_000),
        VARIABLE_BYTES(64 * MEGABYTE),
        LOCK_WAIT_MILLIS(30_000);

        private final long byDefault;

        Kind(long byDefault) {
            this.byDefault = byDefault;
        }
    }

    private final Map<Kind, Long> changed;

    private Limits(Map<Kind, Long> changed) {
        this.changed = changed;
    }

    /** The size of a BPMN file: 20 MB by default. */
    public long modelBytes() {
        return get(Kind.MODEL_BYTES);
    }

    public Limits withModelBytes(long bytes) {
        return with(Kind.MODEL_BYTES, bytes);
    }

    /** How deep sub-processes nest in a model: 100 by default. */
    public int subProcessDepth() {
        return (int) get(Kind.SUB_PROCESS_DEPTH);
    }

    public Limits withSubProcessDepth(int depth) {
        return with(Kind.SUB_PROCESS_DEPTH, depth);
    }

    /** The size of a stream that is deployed, and of a zip file once unpacked: 200 MB by default. */
    public long uploadBytes() {
        return get(Kind.UPLOAD_BYTES);
    }

    public Limits withUploadBytes(long bytes) {
        return with(Kind.UPLOAD_BYTES, bytes);
    }

    /** How deep call activities nest at run time: 1,000 by default. */
    public int callDepth() {
        return (int) get(Kind.CALL_DEPTH);
    }

    public Limits withCallDepth(int depth) {
        return with(Kind.CALL_DEPTH, depth);
    }

    /** How many instances one multi-instance activity may have: 100,000 by default. */
    public int multiInstances() {
        return (int) get(Kind.MULTI_INSTANCES);
    }

    public Limits withMultiInstances(int instances) {
        return with(Kind.MULTI_INSTANCES, instances);
    }

    /** How many nodes one call may run before it counts as an endless loop: 200,000 by default. */
    public int nodesPerCommand() {
        return (int) get(Kind.NODES_PER_COMMAND);
    }

    public Limits withNodesPerCommand(int nodes) {
        return with(Kind.NODES_PER_COMMAND, nodes);
    }

    /** The stored size of one variable: 64 MB by default. */
    public long variableBytes() {
        return get(Kind.VARIABLE_BYTES);
    }

    public Limits withVariableBytes(long bytes) {
        return with(Kind.VARIABLE_BYTES, bytes);
    }

    /** How long a call waits for another that is working on the same process instance: 30 s by default. */
    public Duration lockWait() {
        return Duration.ofMillis(get(Kind.LOCK_WAIT_MILLIS));
    }

    public Limits withLockWait(Duration wait) {
        return with(Kind.LOCK_WAIT_MILLIS, wait.toMillis());
    }

    private long get(Kind kind) {
        return changed.getOrDefault(kind, kind.byDefault);
    }

    private Limits with(Kind kind, long value) {
        if (value <= 0) {
            throw new MillraceIllegalArgumentException("The limit " + kind + " must be positive, but is " + value);
        }
        Map<Kind, Long> copy = new EnumMap<>(changed);
        copy.put(kind, value);
        return new Limits(copy);
    }
}
