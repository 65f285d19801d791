package io.millrace.engine.internal.timeline;

import io.millrace.engine.identity.Authentication;
import org.jspecify.annotations.Nullable;

/**
 * Who does something, and what they say to it.
 *
 * @param userId null for the model itself
 * @param forUserId whose task it is, if not the user's own
 */
public record Doer(
        @Nullable String userId,
        @Nullable String forUserId,
        @Nullable String comment) {
    public static Doer model(@Nullable String forUserId) {
        return new Doer(null, forUserId, null);
    }

    /** Whoever the application has authenticated, if anybody. */
    public static Doer authenticated(@Nullable String comment) {
        return new Doer(Authentication.getAuthenticatedUserId(), null, comment);
    }
}
