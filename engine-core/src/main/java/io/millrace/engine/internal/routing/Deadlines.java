package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.approval.Action;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Belongings;
import io.millrace.engine.internal.task.Decision;
import io.millrace.engine.internal.task.IdentityExpression;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.time.Occurrence;
import io.millrace.engine.internal.time.Timers;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.JobRow;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The timers of a task's {@code remindAfter} and {@code timeout}. Each job's configuration is the id of its task. */
public final class Deadlines {
    public static final String APPROVE = "approve";
    public static final String REJECT = "reject";

    private Deadlines() {}

    /** The first time at which a duration or a cycle is due, or null for a cycle that has none. */
    public static @Nullable Occurrence first(Object value, Instant now, ZoneId zone) {
        return value instanceof CharSequence text && !text.toString().strip().startsWith("P")
                ? Timers.cycle(value, now, zone, null)
                : Timers.duration(value, now, zone);
    }

    public static void arm(UserTaskBehavior node, OpenTask task, Token token) {
        Policy policy = node.policy();
        if (policy.remindAfter() == null && policy.timeout() == null) {
            return;
        }
        CommandContext context = token.tree().context();
        Object reminder =
                policy.remindAfter() == null ? null : policy.remindAfter().getValue(task.view());
        Object timeout = policy.timeout() == null ? null : policy.timeout().getValue(task.view());
        try {
            schedule(
                    token,
                    task.row().id,
                    JobKind.REMIND,
                    reminder == null ? null : first(reminder, context.now(), context.zone()));
            schedule(
                    token,
                    task.row().id,
                    JobKind.TIME_OUT,
                    timeout == null ? null : Timers.duration(timeout, context.now(), context.zone()));
        } catch (MillraceIllegalArgumentException e) {
            throw new MillraceIllegalArgumentException(
                    "A deadline of " + token.node() + " is wrong. " + e.getMessage(), e);
        }
    }

    public static void cancel(OpenTask task, Token token) {
        Belongings.cancelJobs(token.carrier(), job -> task.row().id.equals(job.handlerConfiguration));
    }

    public static void remind(Token token, JobRow job) {
        OpenTask task = taskOf(token, job);
        new TaskMoves(task, token, Doer.model(null))
                .entry(Action.REMIND)
                .to(Handlers.usersOf(task))
                .addTo(token.carrier());
        scheduleNextReminder(token, job);
    }

    /** Does nothing if {@code job} is the last reminder of its cycle. */
    public static void scheduleNextReminder(Token token, JobRow job) {
        Occurrence next = Jobs.findNextOccurrence(token.tree().context(), job, null);
        schedule(token, requireNonNull(job.handlerConfiguration), JobKind.REMIND, next);
    }

    public static void timeOut(Token token, JobRow job) {
        OpenTask task = taskOf(token, job);
        if (task.isDelegated()) {
            task.resolve();
        }
        IdentityExpression onTimeout =
                requireNonNull(UserTaskBehavior.of(token).policy().onTimeout());
        String answer =
                requireNonNullElse(onTimeout.evaluateSingleId(task.view()), "").strip();
        TaskMoves moves = new TaskMoves(task, token, Doer.model(task.row().assignee));
        switch (answer) {
            case APPROVE -> moves.decide(Decision.of(Outcomes.APPROVED), Map.of());
            case REJECT -> moves.decide(Decision.of(Outcomes.REJECTED), Map.of());
            case "" ->
                throw new MillraceException("The task '" + task.row().id + "' at " + token.node()
                        + " has timed out, but " + onTimeout.getExpressionText()
                        + " names nobody. Correct what it reads, and retry the job");
            default -> {
                if (answer.equals(task.row().assignee)) {
                    return;
                }
                if (Voters.wouldVoteTwice(task, answer, task.row().assignee)) {
                    Voters.block(task, answer);
                } else {
                    moves.transfer(answer);
                }
            }
        }
    }

    private static OpenTask taskOf(Token token, JobRow job) {
        return Tasks.in(token.tree()).lock(requireNonNull(job.handlerConfiguration));
    }

    private static void schedule(Token token, String taskId, JobKind kind, @Nullable Occurrence when) {
        if (when != null) {
            Jobs jobs = UserTaskBehavior.of(token).jobs();
            JobRow job = jobs.draft(token.carrier(), kind, token.node(), when.due());
            job.repeat = when.repeat();
            job.handlerConfiguration = taskId;
            jobs.schedule(token.carrier(), job);
        }
    }
}
