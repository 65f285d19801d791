package io.millrace.engine.internal.operation;

import io.millrace.bpmn.model.Activity;
import io.millrace.engine.internal.command.Operation;
import io.millrace.engine.internal.tree.InstanceEvents;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Removes a scope whose last token has gone, and lets the token that waited for it go on. */
record ScopeComplete(Scope scope, @Nullable String reason) implements Operation {
    @Override
    public void run() {
        if (isDue()) {
            Faults.guarding(scope, this::complete);
        }
    }

    /** An event may have interrupted the scope, or started an event sub-process in it, since this was planned. */
    private boolean isDue() {
        return !scope.carrier().isRemoved() && scope.isEmpty();
    }

    private void complete() {
        Token owner = scope.owner();
        if (owner != null && scope.isInstance() && SuspendedCallers.isSuspended(owner.carrier())) {
            throw new SuspendedCallerException(owner);
        }
        if (owner != null && Enclosing.of(owner).refill(owner, scope)) {
            return;
        }
        Belongings.releaseEventSubProcesses(scope);
        if (scope.isInstance()) {
            Interruption.notifyProcessEnd(scope);
        } else if (owner != null
                && owner.node().element instanceof Activity
                && !owner.scope().isLoop()) {
            // They may read the scope's variables. Those of a round are its own, and outlive this scope.
            owner.tellEndListeners(scope.carrier());
        }
        if (scope.isInstance() && isDue()) {
            InstanceEvents.completing(scope, reason);
        }
        if (!isDue()) {
            return;
        }
        if (owner != null) {
            Enclosing.of(owner).scopeCompleting(owner, scope);
            Optional.ofNullable(scope.carrier().row().endedOutcome).ifPresent(owner::setOutcome);
        } else {
            scope.addEndedOutcome(Outcomes.UNSTATED); // History tells by this that it was not cancelled.
        }
        Belongings.remove(scope, reason);
        if (owner != null) {
            Enclosing.of(owner).scopeCompleted(owner);
        }
    }
}
