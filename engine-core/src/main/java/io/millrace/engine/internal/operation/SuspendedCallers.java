package io.millrace.engine.internal.operation;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.JobNotFoundException;
import io.millrace.engine.ManagementService;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.Suspension;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Prevents a called instance from changing a suspended caller. The called instance runs up to the step that would, and
 * that step becomes a suspended job, so no work before it is rolled back and repeated. A step that cannot be predicted,
 * such as a delegate's {@code BpmnError}, throws instead.
 */
public final class SuspendedCallers {
    /** The handler configuration of a job that replaces a synchronous step. */
    private static final String DEFERRED_STEP = "suspended-caller";

    /** The behavior of a call activity. */
    public interface Caller extends Enclosing {
        Jobs jobs();
    }

    private SuspendedCallers() {}

    /** Throws if a caller of {@code origin}, up to and including {@code outermostInstance}, is suspended. */
    public static void requireActiveCallers(Token origin, Instance outermostInstance) {
        Token caller = findSuspendedCaller(origin.carrier().instance(), outermostInstance);
        if (caller != null) {
            throw new SuspendedCallerException(caller);
        }
    }

    /** Defers the end of the last token of a called instance if {@code caller} is suspended. Returns whether it has. */
    public static boolean deferCompletion(Token caller, Token token) {
        if (!isSuspended(caller.carrier()) || token.scope().tokenCount() > 1) {
            return false;
        }
        Belongings.releaseEventSubProcesses(token.scope());
        deferStep(caller, token, JobKind.EXIT_NODE);
        return true;
    }

    /** Suspends a job that has failed only because of a suspended caller, with its retries. Returns whether it has. */
    public static boolean suspendBlockedJob(Jobs jobs, @Nullable Carrier execution, JobRow job, Throwable failure) {
        if (!(failure instanceof SuspendedCallerException)
                || execution == null
                || findSuspendedCaller(
                                execution.instance(), execution.tree().instance(execution.row().rootProcessInstanceId))
                        == null) {
            return false;
        }
        jobs.move(execution.tree().context(), execution, job, JobRow.State.SUSPENDED, _ -> {});
        return true;
    }

    /** Activates the jobs that waited for {@code activatedInstance}, in the active instances that it calls at any depth. */
    public static void resumeCalledInstances(Jobs jobs, Instance activatedInstance) {
        Queue<Instance> instances = new ArrayDeque<>(List.of(activatedInstance));
        while (!instances.isEmpty()) {
            for (Carrier execution : instances.remove().executions()) {
                jobs.followSuspension(execution);
                execution.held(Holding.of(JobRow.State.EXECUTABLE), JobRow.State.EXECUTABLE.byExecution).stream()
                        .filter(job -> DEFERRED_STEP.equals(job.handlerConfiguration))
                        .forEach(job -> executeAfterCommit(execution.tree(), job.id));
                Token token = execution.token();
                Scope calledScope = token != null && token.node().behavior instanceof Caller caller
                        ? caller.innerScope(token)
                        : null;
                if (calledScope != null && !isSuspended(calledScope.carrier())) {
                    instances.add(calledScope.carrier().instance());
                }
            }
        }
    }

    /** Defers the entry into a throw event that would change a suspended caller. Returns whether it has. */
    static boolean deferThrow(Token token) {
        if (token.row().processInstanceId.equals(token.row().rootProcessInstanceId)) {
            return false;
        }
        for (Propagation propagation : Propagation.predictAll(token)) {
            Token caller = findSuspendedCaller(token.carrier().instance(), propagation.outermostInstance());
            if (caller != null) {
                if (propagation.interruptionReason() != null) {
                    interruptConcurrentTokens(token, caller, propagation.interruptionReason());
                }
                if (!token.isEnded()) {
                    deferStep(caller, token, JobKind.ENTER_NODE);
                }
                return true;
            }
        }
        return false;
    }

    static boolean isSuspended(Carrier execution) {
        return execution.row().suspensionState == Suspension.SUSPENDED;
    }

    /** The innermost suspended token that waits for {@code instance}, searching no further than {@code outermostInstance}. */
    private static @Nullable Token findSuspendedCaller(Instance instance, Instance outermostInstance) {
        for (Instance current = instance; !current.equals(outermostInstance); ) {
            Token caller = requireNonNull(current.scope().owner());
            if (isSuspended(caller.carrier())) {
                return caller;
            }
            current = caller.carrier().instance();
        }
        return null;
    }

    /** The tokens and events that the throw will cancel must not run while it is deferred. */
    private static void interruptConcurrentTokens(Token thrower, Token caller, String reason) {
        for (Token token = thrower; !token.equals(caller) && !thrower.isEnded(); ) {
            Scope scope = token.scope();
            Token owner = requireNonNull(scope.owner());
            Belongings.releaseEventSubProcesses(scope);
            Belongings.releaseNode(token);
            for (Token sibling : scope.tokens()) {
                if (!sibling.equals(token)) {
                    Interruption.interrupt(sibling, reason);
                }
            }
            token = owner;
        }
    }

    private static void deferStep(Token caller, Token token, JobKind kind) {
        Jobs jobs = ((Caller) caller.node().behavior).jobs();
        token.setPhase(ExecutionRow.Phase.DEFERRED);
        JobRow job = jobs.draft(token.carrier(), kind, token.node(), null);
        job.exclusive = true;
        job.handlerConfiguration = DEFERRED_STEP;
        jobs.schedule(token.carrier(), job.copyFor(JobRow.State.SUSPENDED));
    }

    /** A synchronous model must not need the job executor, and a failure of the step must not roll back the activation. */
    private static void executeAfterCommit(CallTree tree, String jobId) {
        ManagementService management = tree.trees().services().getManagementService();
        tree.context().afterCommit(() -> {
            try {
                management.executeJob(jobId);
            } catch (JobNotFoundException _) {
                // The job executor has run it, or an earlier job has cancelled it.
            }
        });
    }
}
