package io.millrace.engine.runtime;

import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Repairs a running instance by hand. {@link #execute} sets the variables, makes the other changes in the order given,
 * and then lets the new tokens run, all in one transaction.
 *
 * <p>A sub-process that a new token needs is entered, with its listeners, timers and subscriptions. One that is left
 * without a token is cancelled, and so is the instance.
 *
 * <p>It is refused if a join could then never fire, or a token would be doubled.
 */
public interface Modification {
    /** Cancels every token at the node, with all inside it. There must be one at least. */
    Modification cancel(String nodeId);

    /** Cancels the token of one execution. */
    Modification cancelExecution(String executionId);

    /** Places a token before the node. At a join it counts for any flow that has none. */
    Modification startBefore(String nodeId);

    /** Where the sub-process around the node runs several times at once: in the run that holds the execution. */
    Modification startBefore(String nodeId, String besideExecutionId);

    /** Cancels the tokens at one node, and starts before another: once, or once in each run of a sub-process around both. */
    Modification move(String fromNodeId, String toNodeId);

    Modification moveExecution(String executionId, String toNodeId);

    /**
     * Adds an instance to a running multi-instance activity, with local variables such as its element. A sequential
     * activity takes none: it gets one more turn, whose element must be in its collection.
     */
    Modification addInstance(String nodeId, Map<String, ? extends @Nullable Object> localVariables);

    /** Cancels the instance of a multi-instance activity that holds the execution, and counts again. */
    Modification removeInstance(String executionId);

    default Modification setVariable(String name, @Nullable Object value) {
        return setVariables(Collections.singletonMap(name, value));
    }

    Modification setVariables(Map<String, ? extends @Nullable Object> variables);

    /** The delete reason that history shows for what is cancelled. The default is {@code modified}. */
    Modification reason(String reason);

    void execute();
}
