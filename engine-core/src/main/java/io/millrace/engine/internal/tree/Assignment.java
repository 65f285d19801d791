package io.millrace.engine.internal.tree;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whom a token's next task, or one round of a countersign, is for.
 *
 * @param userId null leaves it to the model
 * @param locals the variables of the round
 */
public record Assignment(
        Cause cause,
        @Nullable String userId,
        Map<String, ? extends @Nullable Object> locals,
        @Nullable String addedBy) {
    public static final Assignment BY_MODEL = of(Cause.MODEL, null);

    /** Why there is a task. Only one that the model has asked for can be skipped. */
    public enum Cause {
        MODEL,
        ADDED,
        RETURNED,
        WITHDRAWN,
        /** The user has been handed over to one who has another vote, so the task gets no assignee. */
        BLOCKED
    }

    public static Assignment of(Cause cause, @Nullable String userId) {
        return new Assignment(cause, userId, Map.of(), null);
    }

    public Assignment with(String name, @Nullable Object value) {
        Map<String, @Nullable Object> more = new LinkedHashMap<>(locals);
        more.put(name, value);
        return new Assignment(cause, userId, more, addedBy);
    }

    public Assignment addedBy(@Nullable String adder) {
        return new Assignment(cause, userId, locals, adder);
    }
}
