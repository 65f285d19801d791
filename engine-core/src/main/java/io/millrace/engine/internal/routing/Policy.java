package io.millrace.engine.internal.routing;

import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.expression.ExpressionSubject;
import io.millrace.engine.internal.task.IdentityExpression;
import io.millrace.engine.internal.task.TaskTemplate;
import io.millrace.engine.internal.tree.Node;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a user task's attributes in the Millrace namespace say.
 *
 * @param whenEmpty null if the model says nothing
 * @param onReject null if the model says nothing
 */
public record Policy(
        @Nullable IdentityExpression approvers,
        Mode mode,
        @Nullable CompiledExpression quorum,
        @Nullable OnReject onReject,
        @Nullable IdentityExpression whenEmpty,
        Set<SkipIf> skipIf,
        @Nullable CompiledExpression remindAfter,
        @Nullable CompiledExpression timeout,
        @Nullable IdentityExpression onTimeout,
        @Nullable IdentityExpression copyTo) {
    public static final String NAMESPACE = "urn:millrace:bpmn";
    public static final String FAIL = "fail";
    public static final String SKIP = "skip";

    /** How the approvers share the decision. */
    public enum Mode {
        ANY,
        ALL,
        SEQUENCE
    }

    /** Who is passed over. The key is how the model and the timeline say it. */
    public enum SkipIf {
        STARTER("starter"),
        ALREADY_APPROVED("alreadyApproved");

        public final String key;

        SkipIf(String key) {
            this.key = key;
        }
    }

    public static Policy onlyRejecting(OnReject onReject) {
        return new Policy(null, Mode.ANY, null, onReject, null, Set.of(), null, null, null, null);
    }

    /** Whether the people must be known before there is a task. */
    boolean choosesPeople() {
        return approvers != null || whenEmpty != null || !skipIf.isEmpty();
    }

    /** The people of the node, with the fallback if there is nobody. Null if it is to be skipped for want of any. */
    public <S extends VariableScope & ExpressionSubject> @Nullable Staff staff(
            Node node, TaskTemplate template, S scope) {
        Staff named = approvers != null ? Staff.approvers(ids(approvers, scope)) : Staff.of(template, scope);
        if ((approvers == null && whenEmpty == null) || !named.hasNobodyIn(scope.directory())) {
            return named;
        }
        List<String> fallback = whenEmpty == null ? List.of(FAIL) : ids(whenEmpty, scope);
        if (fallback.isEmpty() || fallback.equals(List.of(FAIL))) {
            throw new MillraceException("Nobody can approve at " + node + ": "
                    + (approvers == null
                            ? "it has no assignee, no candidate and no group with a member"
                            : approvers.getExpressionText().strip() + " names nobody")
                    + ". Correct the variables or the directory, or say in millrace:whenEmpty what to do");
        }
        return fallback.equals(List.of(SKIP)) ? null : Staff.approvers(fallback);
    }

    static List<String> ids(IdentityExpression expression, VariableScope scope) {
        return expression.evaluateIds(scope);
    }
}
