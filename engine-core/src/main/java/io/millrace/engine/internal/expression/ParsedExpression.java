package io.millrace.engine.internal.expression;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceException;
import jakarta.el.ELException;
import jakarta.el.FunctionMapper;
import jakarta.el.PropertyNotFoundException;
import jakarta.el.ValueExpression;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Set;
import org.glassfish.expressly.ValueExpressionImpl;
import org.glassfish.expressly.lang.ExpressionBuilder;
import org.glassfish.expressly.parser.AstAssign;
import org.glassfish.expressly.parser.Node;
import org.glassfish.expressly.parser.ParseException;
import org.glassfish.expressly.parser.TokenMgrError;
import org.jspecify.annotations.Nullable;

/** The door to the EL library, which is loaded with this class. Its failures leave as {@link ExpressionFailure}. */
final class ParsedExpression {
    private static final String TOO_DEEP = "It is nested too deeply, or calls itself without end";

    private @Nullable ValueExpression expression;
    private @Nullable String problem;
    private Set<String> referencedNames = Set.of();

    ParsedExpression(String text, Map<String, Method> functions) {
        try {
            Node root = SyntaxTrees.parse(text);
            root.accept(ParsedExpression::refuseAssignment);
            referencedNames = ReferencedNames.find(root);
            FunctionMapper functionMapper = mapper(functions);
            // As a visitor, the builder checks the names and argument counts of functions.
            root.accept(new ExpressionBuilder(text, new Evaluation(null, functionMapper)));
            expression = new ValueExpressionImpl(text, Operators.replaceAll(root), functionMapper, null, Object.class);
        } catch (ParseException | RuntimeException | TokenMgrError e) {
            Throwable detail = requireNonNullElse(e.getCause(), e);
            problem = EscapedNames.restore(String.valueOf(detail.getMessage()))
                    .lines()
                    .findFirst()
                    .orElse("")
                    .strip();
        } catch (StackOverflowError e) {
            problem = TOO_DEEP;
        }
    }

    @Nullable
    String problem() {
        return problem;
    }

    Set<String> getReferencedNames() {
        return referencedNames;
    }

    @Nullable
    Object getValue(Names names) {
        ValueExpression valid = valid();
        Evaluation evaluation = new Evaluation(names, null);
        try {
            return valid.getValue(evaluation);
        } catch (RuntimeException | StackOverflowError e) {
            throw explain(e, evaluation);
        }
    }

    void setValue(Names names, @Nullable Object value) {
        ValueExpression valid = valid();
        Evaluation evaluation = new Evaluation(names, null);
        try {
            valid.setValue(evaluation, value);
        } catch (RuntimeException | StackOverflowError e) {
            throw explain(e, evaluation);
        }
    }

    private ValueExpression valid() {
        if (expression == null) {
            throw new ExpressionFailure("Cannot parse it (" + problem + ")");
        }
        return expression;
    }

    private static RuntimeException explain(Throwable thrown, Evaluation evaluation) {
        Throwable cause = thrown;
        while (cause instanceof ELException && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof MillraceException || cause instanceof ExpressionFailure) {
            return (RuntimeException) cause;
        }
        if (cause instanceof StackOverflowError) {
            return new ExpressionFailure(TOO_DEEP);
        }
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause instanceof PropertyNotFoundException && evaluation.unknownName() != null) {
            return new ExpressionFailure.UnknownName(evaluation.unknownName());
        }
        return new ExpressionFailure(
                cause instanceof ELException
                        ? EscapedNames.restore(String.valueOf(cause.getMessage()))
                        : cause.toString(),
                cause);
    }

    /** In a condition, {@code approved = true} is a slip that would otherwise always hold. */
    private static void refuseAssignment(Node node) {
        if (node instanceof AstAssign) {
            throw new ELException("'=' would assign: compare with '==', or call execution.setVariable");
        }
    }

    private static FunctionMapper mapper(Map<String, Method> functions) {
        return new FunctionMapper() {
            @Override
            public @Nullable Method resolveFunction(String prefix, String name) {
                return functions.get(EscapedNames.restore(prefix.isEmpty() ? name : prefix + ":" + name));
            }
        };
    }
}
