package io.millrace.engine.approval;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one user can do with a task, and with the request that it belongs to. It is immutable: the methods that add a
 * comment, a variable or a setting return a new object.
 */
public interface TaskActions extends InstanceActions {
    @Override
    TaskActions comment(@Nullable String comment);

    /** A process variable to set with a decision, a return, a transfer or added signers. */
    default TaskActions variable(String name, @Nullable Object value) {
        return variables(Collections.singletonMap(name, value));
    }

    TaskActions variables(Map<String, ? extends @Nullable Object> variables);

    /** What {@link #reject} does, whatever the model says. */
    TaskActions onReject(OnReject onReject);

    /** Claims and completes the task, with the outcome {@code approved}. */
    void approve();

    /** Claims and completes the task, with the outcome {@code rejected}. */
    void reject();

    default void reject(OnReject onReject) {
        onReject(onReject).reject();
    }

    /** Claims and completes the task. Any outcome but {@code rejected} counts as an approval. */
    void decide(String outcome);

    /** Like {@link #allowedActions()}, which assumes {@link Resume#WALK_AGAIN}, for returns with {@code resume}. */
    Set<Action> allowedActions(Resume resume);

    /** The earlier user tasks to which this user can return the request with {@code resume}, oldest first. */
    List<ReturnTarget> returnTargets(Resume resume);

    default List<ReturnTarget> returnTargets() {
        return returnTargets(Resume.WALK_AGAIN);
    }

    /** Closes this task, and opens one of the {@link #returnTargets} anew for whoever handled it last. */
    void returnTo(String nodeId, Resume resume);

    default void returnTo(String nodeId) {
        returnTo(nodeId, Resume.WALK_AGAIN);
    }

    /** Returns to the target that was decided last. */
    void returnToPrevious(Resume resume);

    default void returnToPrevious() {
        returnToPrevious(Resume.WALK_AGAIN);
    }

    /** Returns to the first user task on the path if it was the starter's, and otherwise to a task to resubmit. */
    void returnToStarter(Resume resume);

    default void returnToStarter() {
        returnToStarter(Resume.WALK_AGAIN);
    }

    /**
     * Takes back the decision on a finished task, with the variables that it set. It is refused once someone has acted
     * on what followed, or an irreversible step such as a service task has run. A vote's countersign must still be open.
     */
    void withdraw();

    /** For the assignee: gives the task away for good. */
    void transfer(String userId);

    /** For the assignee: asks more people, who decide in parallel and must all approve. */
    void addSigners(Position position, Collection<String> userIds);

    default void addSigners(Position position, String... userIds) {
        addSigners(position, Arrays.asList(userIds));
    }

    /**
     * For who added the signer: removes a vote that has not been cast, unless it is the last. This may be any task of
     * the same vote, open or finished.
     */
    void removeSigner(String userId);
}
