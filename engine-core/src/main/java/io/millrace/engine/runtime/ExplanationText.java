package io.millrace.engine.runtime;

import static java.util.Objects.requireNonNull;

import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An explanation in words: a line for each token, and under it one for each thing that it waits for. */
final class ExplanationText {
    private static final int MOST_TOKENS = 100;
    private static final int DEEPEST_INDENT = 10;

    private final StringJoiner lines = new StringJoiner("\n");

    private ExplanationText() {}

    static String of(Explanation explanation) {
        ExplanationText text = new ExplanationText();
        text.line(0, heading(explanation));
        explanation.waits().forEach(wait -> text.line(1, "- " + describe(wait, null)));
        explanation.tokens().stream().limit(MOST_TOKENS).forEach(text::token);
        if (explanation.tokens().size() > MOST_TOKENS) {
            text.line(1, "and " + count(explanation.tokens().size() - MOST_TOKENS, "more token"));
        }
        return text.lines.toString();
    }

    private static String heading(Explanation explanation) {
        String subject = "Process instance " + explanation.processInstanceId() + " of "
                + explanation.processDefinitionId() + quoted(" with business key ", explanation.businessKey());
        Explanation.End end = explanation.end();
        return end == null
                ? subject + " waits, as of " + time(explanation.time()) + ":"
                : subject + " ended" + quoted(" at ", end.activityId()) + " on " + time(end.time())
                        + optional(", cut short: ", end.deleteReason());
    }

    private void token(WaitingToken token) {
        int indent = 1 + Math.min(token.depth(), DEEPEST_INDENT);
        String name = token.activityName() == null ? "" : " (" + token.activityName() + ")";
        line(indent, token.activityType() + " '" + token.activityId() + "'" + name + time(" since ", token.since()));
        token.waits().forEach(wait -> line(indent + 1, "- " + describe(wait, token)));
        if (token.waits().isEmpty()) {
            line(indent + 1, "- nothing that would move it on: its job or its task may have been deleted");
        }
    }

    private static String describe(Wait wait, @Nullable WaitingToken token) {
        return switch (wait) {
            case Wait.ForTask task -> "task " + task.taskId() + ", " + holders(task) + time(", due ", task.dueDate());
            case Wait.ForTimer timer ->
                "a timer" + elsewhere(timer.eventId(), token) + ", due " + time(timer.dueDate());
            case Wait.ForMessage message ->
                "the message '" + message.name() + "'" + elsewhere(message.eventId(), token);
            case Wait.ForSignal signal -> "the signal '" + signal.name() + "'" + elsewhere(signal.eventId(), token);
            case Wait.ForCondition condition ->
                "the condition " + condition.expression() + elsewhere(condition.eventId(), token);
            case Wait.ForReturn returned ->
                "the approval of an earlier step, to which it was returned" + optional(" by ", returned.userId());
            case Wait.ForTrigger _ ->
                "a call of trigger(\"" + requireNonNull(token).executionId() + "\")";
            case Wait.ForJob job -> "job " + job.jobId() + elsewhere(job.activityId(), token);
            case Wait.ForRetry retry ->
                "a retry of job " + retry.jobId() + elsewhere(retry.activityId(), token)
                        + time(", due ", retry.dueDate()) + ", with " + count(retry.attemptsLeft(), "attempt")
                        + " left. It failed: " + retry.error();
            case Wait.ForDeadJob dead ->
                "dead job " + dead.jobId() + elsewhere(dead.activityId(), token)
                        + ", until moveDeadLetterJobToExecutableJob revives it"
                        + optional(". It failed: ", dead.error());
            case Wait.ForBranch branch ->
                "the branch from '" + branch.sourceId() + "', "
                        + (branch.tokensAt().isEmpty()
                                ? "which no token can reach any more"
                                : "which has got to " + nodes(branch.tokensAt()));
            case Wait.ForInnerTokens inner -> count(inner.count(), "token") + " inside it";
            case Wait.ForAdHocChoice choice ->
                "the application, to complete it"
                        + (choice.enabledActivityIds().isEmpty()
                                ? ""
                                : " or to start " + nodes(choice.enabledActivityIds()));
            case Wait.ForCalledInstance called ->
                "the called instance " + called.processInstanceId() + " of " + called.processDefinitionId();
            case Wait.ForActivation suspended ->
                "activation: instance " + suspended.processInstanceId() + " is suspended, so nothing in it moves";
            case Wait.ForExecutor _ -> "a job executor: this engine's is off, so it runs no job and fires no timer";
            default -> throw new IllegalStateException("Unknown type of wait: " + wait);
        };
    }

    private static String holders(Wait.ForTask task) {
        if (task.assignee() != null) {
            return "assigned to " + task.assignee();
        }
        List<String> candidates = Stream.concat(
                        task.candidateUsers().stream(),
                        task.candidateGroups().stream().map(id -> "the group " + id))
                .toList();
        return candidates.isEmpty()
                ? "with no assignee and no candidate, so it is in nobody's inbox"
                : "offered to " + String.join(", ", candidates);
    }

    private static String elsewhere(String nodeId, @Nullable WaitingToken token) {
        return token != null && token.activityId().equals(nodeId) ? "" : quoted(" at ", nodeId);
    }

    private static String nodes(List<String> ids) {
        return "'" + String.join("', '", ids) + "'";
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String time(String prefix, @Nullable Date time) {
        return time == null ? "" : prefix + time(time);
    }

    private static String time(Date time) {
        return time.toInstant().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private static String quoted(String prefix, @Nullable String text) {
        return text == null ? "" : prefix + "'" + text + "'";
    }

    private static String optional(String prefix, @Nullable String text) {
        return text == null ? "" : prefix + text;
    }

    /** A line break in a name or an error must not pass for a line of the explanation. */
    private void line(int indent, String text) {
        lines.add("  ".repeat(indent) + text.replaceAll("[\\p{Cc}\\v]+", " "));
    }
}
