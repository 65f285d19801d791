package io.millrace.engine.internal.operation;

import io.millrace.engine.history.DeleteReason;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The event that catches an error or an escalation.
 *
 * @param token the token at whose activity, or in whose scope, the event is declared
 * @param execution the execution on which the event fires
 */
record Catcher(Token token, Carrier execution, Node event, Catch definition) {

    /** Searches outwards from {@code origin}, through call activities too, and changes nothing. */
    static @Nullable Catcher find(Token origin, Catch.Kind kind, @Nullable String code) {
        for (Token token = origin; token != null; token = token.scope().owner()) {
            List<Node> boundaryEvents = token.isInsideNode() ? token.node().boundaryEvents : List.of();
            Catcher catcher = findAmong(boundaryEvents, token, token.carrier(), kind, code);
            if (catcher == null) {
                catcher =
                        findAmong(eventStartsAround(token), token, token.scope().carrier(), kind, code);
            }
            if (catcher != null) {
                return catcher;
            }
        }
        return null;
    }

    /** Null if the event does not interrupt. */
    @Nullable
    String getInterruptionReason() {
        if (Catching.isRepeatable(event)) {
            return null;
        }
        String reason = event.startsEventSubProcess()
                ? DeleteReason.EVENT_SUBPROCESS_INTERRUPTING
                : DeleteReason.BOUNDARY_EVENT_INTERRUPTING;
        return reason + " (" + event.id + ")";
    }

    /** An event for exactly {@code code} takes precedence over a catch-all. */
    private static @Nullable Catcher findAmong(
            List<Node> events, Token token, Carrier execution, Catch.Kind kind, @Nullable String code) {
        for (String expectedCode : Arrays.asList(code, null)) {
            for (Node event : events) {
                for (Catch definition : event.catches) {
                    if (definition.kind() == kind && Objects.equals(definition.code(), expectedCode)) {
                        return new Catcher(token, execution, event, definition);
                    }
                }
            }
        }
        return null;
    }

    /** An event sub-process does not catch what it throws itself, and after an interrupting one no other starts. */
    private static List<Node> eventStartsAround(Token token) {
        Container container = token.scope().container();
        Container own = token.node().container;
        if (container == null) {
            return List.of();
        }
        if (own == null || !token.node().isEventSubProcess()) {
            return container.eventStarts;
        }
        return own.initial != null && Catching.isRepeatable(own.initial)
                ? container.eventStarts.stream()
                        .filter(start -> !token.node().equals(start.parent))
                        .toList()
                : List.of();
    }
}
