package io.millrace.engine.internal.compile;

import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.routing.Deadlines;
import io.millrace.engine.internal.routing.Policy;
import io.millrace.engine.internal.routing.Quorum;
import io.millrace.engine.internal.task.IdentityExpression;
import io.millrace.engine.internal.time.Timers;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads and checks a user task's attributes in the Millrace namespace. */
record PolicyCompiler(Source source) {
    static final List<String> NAMES = List.of(
            "approvers",
            "mode",
            "quorum",
            "onReject",
            "whenEmpty",
            "skipIf",
            "remindAfter",
            "timeout",
            "onTimeout",
            "copyTo");
    private static final Map<String, Policy.Mode> MODES =
            Map.of("any", Policy.Mode.ANY, "all", Policy.Mode.ALL, "sequence", Policy.Mode.SEQUENCE);
    private static final Map<String, OnReject> REJECTIONS =
            Map.of("end", OnReject.END, "continue", OnReject.CONTINUE, "returnToStarter", OnReject.RETURN_TO_STARTER);
    private static final Map<String, Policy.SkipIf> SKIPS =
            Arrays.stream(Policy.SkipIf.values()).collect(Collectors.toUnmodifiableMap(skip -> skip.key, skip -> skip));
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,]+");

    /** Whether the element has a round for each approver. */
    static boolean isVote(FlowNode element) {
        String mode = text(element, "mode");
        return element instanceof UserTask task
                && mode != null
                && MODES.getOrDefault(mode, Policy.Mode.ANY) != Policy.Mode.ANY
                && text(task, "approvers") != null
                && !repeats(task);
    }

    Policy compile(UserTask task) {
        Policy policy = new Policy(
                compileIdentities(task, "approvers"),
                requireNonNullElse(choice(task, "mode", text(task, "mode"), MODES), Policy.Mode.ANY),
                expression(task, "quorum"),
                choice(task, "onReject", text(task, "onReject"), REJECTIONS),
                compileIdentities(task, "whenEmpty"),
                SEPARATORS
                        .splitAsStream(requireNonNullElse(text(task, "skipIf"), ""))
                        .filter(word -> !word.isEmpty())
                        .map(word -> choice(task, "skipIf", word, SKIPS))
                        .filter(Objects::nonNull)
                        .collect(Collectors.toUnmodifiableSet()),
                expression(task, "remindAfter"),
                expression(task, "timeout"),
                compileIdentities(task, "onTimeout"),
                compileIdentities(task, "copyTo"));
        checkCombination(task, policy);
        ZonedDateTime now = source.now();
        source.tryLiteral(policy.quorum(), task, Quorum::parse);
        source.tryLiteral(policy.remindAfter(), task, value -> Deadlines.first(value, now.toInstant(), now.getZone()));
        source.tryLiteral(policy.timeout(), task, value -> Timers.duration(value, now.toInstant(), now.getZone()));
        return policy;
    }

    private void checkCombination(UserTask task, Policy policy) {
        if (policy.approvers() == null && text(task, "mode") != null) {
            error(
                    task,
                    "millrace:mode has no millrace:approvers to apply to",
                    "Name the approvers, or remove the mode");
        }
        if (policy.approvers() != null
                && (task.getAssignee() != null
                        || !task.getCandidateUsers().isEmpty()
                        || !task.getCandidateGroups().isEmpty())) {
            error(task, "It has both millrace:approvers and an assignee or candidates", "Keep one of them");
        }
        if (policy.mode() != Policy.Mode.ANY && repeats(task)) {
            error(
                    task,
                    "millrace:mode makes a countersign of a task that repeats already",
                    "Remove the mode, or the loop characteristics");
        }
        if (policy.quorum() != null && policy.mode() != Policy.Mode.ALL) {
            error(task, "millrace:quorum needs millrace:mode=\"all\"", "Set the mode, or remove the quorum");
        }
        if ((policy.timeout() == null) != (policy.onTimeout() == null)) {
            error(task, "millrace:timeout and millrace:onTimeout need each other", "Give both, or neither");
        }
    }

    private <T> @Nullable T choice(UserTask task, String name, @Nullable String word, Map<String, T> choices) {
        T chosen = word == null ? null : choices.get(word);
        if (word != null && chosen == null) {
            error(
                    task,
                    "millrace:" + name + " cannot be '" + word + "'",
                    "Use one of " + String.join(", ", new TreeSet<>(choices.keySet())));
        }
        return chosen;
    }

    private @Nullable CompiledExpression expression(UserTask task, String name) {
        CompiledExpression expression = source.optional(text(task, name), task);
        return expression == null ? null : expression.withReservedApprovalNames();
    }

    private @Nullable IdentityExpression compileIdentities(UserTask task, String name) {
        String text = text(task, name);
        return text == null
                ? null
                : new IdentityExpression(
                        text,
                        "millrace:" + name + " of " + source.describe(task),
                        part -> source.expression(part, task).withReservedApprovalNames());
    }

    private void error(BaseElement at, String problem, String remedy) {
        source.findings().error(at, problem, remedy);
    }

    private static boolean repeats(UserTask task) {
        return task.getLoopCharacteristics() != null || task.getStandardLoopCharacteristics() != null;
    }

    static @Nullable String text(BaseElement element, String name) {
        String value = element.getAttributeValue(Policy.NAMESPACE, name);
        return value == null || value.isBlank() ? null : value.strip();
    }
}
