package io.millrace.engine.internal.expression;

import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.Expression;
import io.millrace.engine.delegate.VariableScope;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An expression of a model, parsed once and safe to share between threads. White space around it does not count. */
public final class CompiledExpression implements Expression {
    private static final int LONGEST_QUOTE = 300;

    private final String text;
    private final String where;
    private final @Nullable ParsedExpression parsed;
    private final Expressions expressions;
    private final boolean reservesApprovalNames;

    CompiledExpression(String text, String where, @Nullable ParsedExpression parsed, Expressions expressions) {
        this(text, where, parsed, expressions, false);
    }

    private CompiledExpression(
            String text,
            String where,
            @Nullable ParsedExpression parsed,
            Expressions expressions,
            boolean reservesApprovalNames) {
        this.text = text;
        this.where = where;
        this.parsed = parsed;
        this.expressions = expressions;
        this.reservesApprovalNames = reservesApprovalNames;
    }

    /** Returns the same expression, in which no variable hides {@code starter} or {@code directory}. */
    public CompiledExpression withReservedApprovalNames() {
        return new CompiledExpression(text, where, parsed, expressions, true);
    }

    /** Returns the variables and beans that the expression names. It may read others through a bean's method. */
    public Set<String> getReferencedNames() {
        return parsed == null ? Set.of() : parsed.getReferencedNames();
    }

    /** Why it does not parse, or null if it does. */
    public @Nullable String problem() {
        return parsed == null ? null : parsed.problem();
    }

    /** Whether it is plain text, with no EL in it. */
    public boolean isLiteral() {
        return parsed == null;
    }

    @Override
    public String getExpressionText() {
        return text;
    }

    @Override
    public @Nullable Object getValue(VariableScope scope) {
        if (parsed == null) {
            return text.strip();
        }
        try {
            return parsed.getValue(expressions.createNames(scope, reservesApprovalNames));
        } catch (ExpressionFailure.UnknownName failure) {
            throw new UnknownVariableException(located(failure.reason()));
        } catch (ExpressionFailure failure) {
            throw error(failure.reason(), failure.getCause());
        }
    }

    @Override
    public void setValue(@Nullable Object value, VariableScope scope) {
        if (parsed == null) {
            throw error("Plain text cannot be assigned to. Name a variable, as in ${name}", null);
        }
        try {
            parsed.setValue(expressions.names(scope), value);
        } catch (ExpressionFailure failure) {
            throw error(failure.reason(), failure.getCause());
        }
    }

    /** Evaluates a condition, which must give a Boolean. */
    public boolean isTrue(VariableScope scope) {
        if (parsed == null) {
            throw error("Plain text is not a Boolean condition. Put it inside ${...}", null);
        }
        Object value = getValue(scope);
        if (value instanceof Boolean answer) {
            return answer;
        }
        String found = value == null
                ? "null"
                : "the " + value.getClass().getSimpleName() + " '" + quote(value.toString()) + "'";
        throw error("A condition must give a Boolean, but this one gave " + found, null);
    }

    public @Nullable String textValue(VariableScope scope) {
        Object value = getValue(scope);
        return value == null ? null : value.toString();
    }

    @Override
    public String toString() {
        return text;
    }

    private MillraceException error(String reason, @Nullable Throwable cause) {
        return new MillraceException(located(reason), cause);
    }

    private String located(String reason) {
        return reason + ", in the expression " + quote(text.strip()) + " of " + where;
    }

    private static String quote(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }
}
