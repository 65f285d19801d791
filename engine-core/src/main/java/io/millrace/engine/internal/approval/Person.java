package io.millrace.engine.internal.approval;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.internal.command.Command;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.persistence.Sql;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Who is acting.
 *
 * @param tenantId null if the person is not confined to one
 */
record Person(
        String userId, boolean administrator, @Nullable String tenantId) {
    boolean sees(String tenant) {
        return tenantId == null || tenantId.equals(tenant);
    }

    /** The same as a condition. */
    Sql sight(String tenantColumn) {
        return tenantId == null ? Sql.ALWAYS : Sql.of(tenantColumn + " = ?", tenantId);
    }

    /** Runs a command with this person as the authenticated user. */
    <T> T call(Commands commands, String name, Command<T> command) {
        String former = Authentication.getAuthenticatedUserId();
        Authentication.setAuthenticatedUserId(userId);
        try {
            return commands.call(name, command);
        } finally {
            Authentication.setAuthenticatedUserId(former);
        }
    }

    void run(Commands commands, String name, Consumer<CommandContext> command) {
        call(commands, name, context -> {
            command.accept(context);
            return true;
        });
    }

    Doer doer(@Nullable String comment) {
        return new Doer(userId, null, comment);
    }

    static String userId(@Nullable String userId) {
        if (userId == null || userId.isBlank()) {
            throw new MillraceIllegalArgumentException(
                    "A user id is " + (userId == null ? "null" : "blank") + ", but is required");
        }
        return userId;
    }

    static Set<String> userIds(Collection<String> userIds) {
        if (required(userIds, "userIds").isEmpty()) {
            throw new MillraceIllegalArgumentException("No user is named. Name one at least");
        }
        return userIds.stream().map(Person::userId).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
