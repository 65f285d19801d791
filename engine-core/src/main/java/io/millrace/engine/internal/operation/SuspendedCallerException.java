package io.millrace.engine.internal.operation;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.tree.Token;

/** A called instance has tried to change a suspended caller, at a step that cannot be deferred. */
final class SuspendedCallerException extends MillraceException {
    SuspendedCallerException(Token caller) {
        super("The process called by " + caller.node() + " cannot end or throw to its caller: the process instance '"
                + caller.row().processInstanceId + "' is suspended. Activate it first");
    }
}
