package io.millrace.engine.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * An error, an escalation or a cancellation that an event catches.
 *
 * @param code null catches any
 */
public record Catch(
        Kind kind,
        @Nullable String code,
        @Nullable String codeVariable,
        @Nullable String messageVariable) {
    public enum Kind {
        ERROR,
        ESCALATION,
        CANCEL
    }
}
