package io.millrace.engine.internal.expression;

import io.millrace.engine.approval.Directory;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.identity.Authentication;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that an expression or script sees: the engine's own, then variables, then beans. Last come {@code starter} and
 * {@code directory}, which existing applications may use for things of their own.
 */
public final class Names {
    private static final String EXECUTION = "execution";
    private static final String TASK = "task";
    private static final String USER = "authenticatedUserId";
    private static final String STARTER = "starter";
    private static final String DIRECTORY = "directory";

    private final VariableScope scope;
    private final Map<Object, Object> beans;

    /** Whether variables named {@code starter} and {@code directory} are ignored, as in Millrace's own attributes. */
    private final boolean reservesApprovalNames;

    Names(VariableScope scope, Map<Object, Object> beans, boolean reservesApprovalNames) {
        this.reservesApprovalNames = reservesApprovalNames;
        this.scope = scope;
        this.beans = beans;
    }

    public boolean has(String name) {
        return isReserved(name)
                || scope.hasVariable(name)
                || beans.containsKey(name)
                || (scope instanceof ExpressionSubject && (name.equals(STARTER) || name.equals(DIRECTORY)));
    }

    /** Null also if nothing {@link #has} the name. */
    public @Nullable Object get(String name) {
        if (name.equals(USER)) {
            return Authentication.getAuthenticatedUserId();
        }
        Object subject = subject(name);
        if (subject != null) {
            return subject;
        }
        if (!reservesApprovalNames || !(name.equals(STARTER) || name.equals(DIRECTORY))) {
            Object variable = scope.getVariable(name);
            if (variable != null || scope.hasVariable(name)) {
                return variable;
            }
        }
        Object bean = beans.containsKey(name) ? beans.get(name) : null;
        if (scope instanceof ExpressionSubject place
                && name.equals(DIRECTORY)
                && (bean == null || bean instanceof Directory)) {
            return place.directory();
        }
        return bean == null && scope instanceof ExpressionSubject place && name.equals(STARTER)
                ? place.starter()
                : bean;
    }

    /** Whether the name is the engine's own, which no variable can hide. */
    public boolean isReserved(String name) {
        return name.equals(USER) || subject(name) != null;
    }

    /** All names but those of beans, which cannot be listed. */
    public Set<String> listed() {
        Set<String> names = new LinkedHashSet<>(scope.getVariableNames());
        Stream.of(EXECUTION, TASK, USER).filter(this::isReserved).forEach(names::add);
        return names;
    }

    public void setVariable(String name, @Nullable Object value) {
        scope.setVariable(name, value);
    }

    private @Nullable Object subject(String name) {
        if (!(scope instanceof ExpressionSubject subject)) {
            return null;
        }
        return switch (name) {
            case EXECUTION -> subject.execution();
            case TASK -> subject.task();
            default -> null;
        };
    }
}
