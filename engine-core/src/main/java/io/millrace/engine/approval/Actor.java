package io.millrace.engine.approval;

import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Task;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One user's side of the {@link ApprovalService}. It is immutable, and can be shared between threads. */
public interface Actor {
    /** The same user, confined to one tenant. Otherwise the user starts processes of no tenant, and sees all. */
    Actor inTenant(String tenantId);

    /** Starts the key's latest version. If the definition names candidate starters, this user must be one. */
    ProcessInstance start(
            String processDefinitionKey,
            @Nullable String businessKey,
            @Nullable Map<String, ? extends @Nullable Object> variables);

    /** The route that {@link #start} would take if everybody approved. It writes nothing, and runs no delegate or listener. */
    Route predictRoute(String processDefinitionKey, Map<String, ? extends @Nullable Object> variables);

    /** The task may be open or finished. */
    TaskActions onTask(String taskId);

    /** The id of a called instance stands for its root. */
    InstanceActions onInstance(String processInstanceId);

    InboxQuery inbox(Box box);

    /**
     * Lets another user see and handle this one's tasks, from one instant until just before another. It replaces any
     * period set for the same proxy. A proxy's own proxy gets nothing from it.
     */
    void setProxy(String proxyId, Instant from, Instant until);

    void removeProxy(String proxyId);

    /** This user's proxies whose periods have not ended. */
    List<ProxyPeriod> proxies();

    /** For administrators: moves all open tasks, candidacies and coming votes, and returns how many. Later returns in the requests that run now go to the successor too. */
    int handOver(String fromUserId, String toUserId);

    /**
     * For an administrator: the open tasks that need another user, in the order of their ids. A hand-over or a timeout
     * could not pass them on, or each current proxy of their assignee is the starter or has another vote. Transfer or
     * decide them.
     */
    List<Task> findBlockedTasks();
}
