package io.millrace.engine.runtime;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a token or an instance waits for. An {@code eventId} is the id of a node: the token's own, one on its
 * boundary or behind its event-based gateway, or the start of an event sub-process. In JSON, {@code kind} is the name
 * of the record. Later releases may add kinds.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
public interface Wait {
    /** An open user task. The candidates can claim it while it has no assignee. */
    record ForTask(
            String taskId,
            @Nullable String name,
            @Nullable String assignee,
            List<String> candidateUsers,
            List<String> candidateGroups,
            @Nullable Date dueDate)
            implements Wait {}

    record ForTimer(String jobId, String eventId, Date dueDate) implements Wait {}

    record ForMessage(String name, String eventId) implements Wait {}

    record ForSignal(String name, String eventId) implements Wait {}

    record ForCondition(String expression, String eventId) implements Wait {}

    /** The approval of an earlier step, to which a user has returned the request to get it straight back. */
    record ForReturn(@Nullable String userId) implements Wait {}

    /** A call of {@code runtimeService.trigger} with the token's execution id. */
    record ForTrigger() implements Wait {}

    /** An asynchronous step that has not failed. */
    record ForJob(String jobId, String activityId) implements Wait {}

    /** The next attempt at a job that has failed. Without a due date it may run at once. */
    record ForRetry(
            String jobId,
            String activityId,
            String error,
            int attemptsLeft,
            @Nullable Date dueDate) implements Wait {}

    /** A dead-letter job, which does not run until it is moved back. It has no error if it was put there by hand. */
    record ForDeadJob(
            String jobId, String activityId, @Nullable String error) implements Wait {}

    /**
     * One branch that a join still lacks.
     *
     * @param sourceId the node from which the flow comes
     * @param tokensAt the nodes of the tokens that can still get there; empty if none can
     */
    record ForBranch(String sequenceFlowId, String sourceId, List<String> tokensAt) implements Wait {}

    /** The tokens directly inside a sub-process, a loop or a compensation. */
    record ForInnerTokens(int count) implements Wait {}

    /** The application, to start one of these activities of an ad-hoc sub-process, or to complete it. */
    record ForAdHocChoice(List<String> enabledActivityIds) implements Wait {}

    record ForCalledInstance(String processInstanceId, String processDefinitionId) implements Wait {}

    /** The end of a suspension. Until then nothing moves in that instance. */
    record ForActivation(String processInstanceId) implements Wait {}

    /** There are jobs or timers, and the executor of the engine that was asked is off. Another node's may be on. */
    record ForExecutor() implements Wait {}
}
