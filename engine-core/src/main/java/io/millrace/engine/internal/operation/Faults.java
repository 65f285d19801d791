package io.millrace.engine.internal.operation;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.delegate.BpmnError;
import io.millrace.engine.internal.tree.ActivityEvents;
import io.millrace.engine.internal.tree.Catch;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Variables;
import org.jspecify.annotations.Nullable;

/** Carries errors and escalations outwards, through call activities too, to the nearest catcher. */
public final class Faults {
    private Faults() {}

    /** If nothing catches it, the error fails the command. */
    public static void raiseError(Token origin, BpmnError error) {
        if (origin.isEnded() || !raise(origin, Catch.Kind.ERROR, error.getErrorCode(), error.getMessage())) {
            if (!(error instanceof UncaughtError)) {
                ActivityEvents.uncaught(origin, error.getErrorCode());
            }
            throw UncaughtError.of(origin.node().toString(), error);
        }
    }

    /** Returns whether an event has caught it. */
    public static boolean raise(Token origin, Catch.Kind kind, @Nullable String code, @Nullable String message) {
        Catcher catcher = Catcher.find(origin, kind, code);
        if (catcher == null) {
            return false;
        }
        SuspendedCallers.requireActiveCallers(origin, catcher.execution().instance());
        if (kind == Catch.Kind.ERROR) {
            for (Token token = origin;
                    !token.equals(catcher.token());
                    token = requireNonNull(token.scope().owner())) {
                token.scope().noteLeftByError();
            }
        }
        ActivityEvents.caught(catcher.execution(), catcher.event(), kind, code);
        String outcome = origin.outcome();
        Token onward = Catching.fire(catcher.execution(), catcher.event());
        onward.setOutcome(outcome);
        setIfNamed(onward.variables(), catcher.definition().codeVariable(), code);
        setIfNamed(onward.variables(), catcher.definition().messageVariable(), message);
        return true;
    }

    /** Runs work of a scope that has no token to raise an error from, so that its owner does. */
    static void guarding(Scope scope, Runnable work) {
        try {
            work.run();
        } catch (BpmnError error) {
            Token owner = scope.owner();
            if (owner == null) {
                throw UncaughtError.of(
                        "a listener of the process '"
                                + scope.carrier().instance().definition().key() + "'",
                        error);
            }
            raiseError(owner, error);
        }
    }

    private static void setIfNamed(Variables variables, @Nullable String name, @Nullable String value) {
        if (name != null) {
            variables.set(name, value);
        }
    }
}
