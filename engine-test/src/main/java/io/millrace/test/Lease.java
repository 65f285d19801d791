package io.millrace.test;

import java.lang.management.ManagementFactory;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One test's exclusive use of a database, as stored in {@code ACT_GE_PROPERTY}. A lock would end with a killed JVM, and
 * would occupy a connection. The row remains, and identifies the data that the JVM has left.
 *
 * @param idBlock the block from which the test's engine issues ids, or {@link #UNKNOWN_ID_BLOCK}
 */
record Lease(String id, long idBlock, long pid, String host) {
    static final long UNKNOWN_ID_BLOCK = -1;

    private static final long LOCAL_PID = ProcessHandle.current().pid();
    private static final String LOCAL_HOST =
            ManagementFactory.getRuntimeMXBean().getName().replaceFirst(".*@", "");
    private static final Set<String> ACTIVE_IDS = ConcurrentHashMap.newKeySet();

    static Lease create(long idBlock) {
        Lease lease = new Lease(UUID.randomUUID().toString(), idBlock, LOCAL_PID, LOCAL_HOST);
        ACTIVE_IDS.add(lease.id);
        return lease;
    }

    static Lease parse(String text) {
        String[] fields = text.split(" ", 4);
        return new Lease(fields[0], Long.parseLong(fields[1]), Long.parseLong(fields[2]), fields[3]);
    }

    String toText() {
        return id + " " + idBlock + " " + pid + " " + host;
    }

    void deactivate() {
        ACTIVE_IDS.remove(id);
    }

    /** False for a lease of another host, whose processes cannot be inspected. */
    boolean hasOwnerEnded() {
        return host.equals(LOCAL_HOST)
                && (pid == LOCAL_PID
                        ? !ACTIVE_IDS.contains(id)
                        : ProcessHandle.of(pid).isEmpty());
    }
}
