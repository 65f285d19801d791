package io.millrace.engine.internal.task;

import io.millrace.engine.approval.OnReject;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a task is completed.
 *
 * @param onReject null leaves it to the model
 * @param passesOutcomeVariable whether the application passes its own variable {@code outcome}, for the model to read
 */
public record Decision(String outcome, @Nullable OnReject onReject, boolean passesOutcomeVariable) {
    /** A completion through the {@code TaskService}. */
    public static final Decision PLAIN = of(Outcomes.UNSTATED);

    public static Decision of(String outcome) {
        return new Decision(outcome, null, false);
    }

    /** A rejection never reads as {@code approved}, although the form that it posts may contain that value. */
    public static Decision of(
            String outcome, @Nullable OnReject onReject, Map<String, ? extends @Nullable Object> variables) {
        boolean contradictsRejection =
                outcome.equals(Outcomes.REJECTED) && Outcomes.APPROVED.equals(variables.get(Outcomes.VARIABLE));
        return new Decision(outcome, onReject, variables.containsKey(Outcomes.VARIABLE) && !contradictsRejection);
    }

    public boolean isRejection() {
        return outcome.equals(Outcomes.REJECTED);
    }

    /** The outcome that the token takes along. */
    public String outcomeOfToken() {
        return passesOutcomeVariable ? Outcomes.UNSTATED : outcome;
    }
}
