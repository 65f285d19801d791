package io.millrace.engine.internal.expression;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Supplier;
import org.glassfish.expressly.lang.EvaluationContext;
import org.glassfish.expressly.parser.AstConcat;
import org.glassfish.expressly.parser.AstDiv;
import org.glassfish.expressly.parser.AstEqual;
import org.glassfish.expressly.parser.AstFloatingPoint;
import org.glassfish.expressly.parser.AstGreaterThan;
import org.glassfish.expressly.parser.AstGreaterThanEqual;
import org.glassfish.expressly.parser.AstLessThan;
import org.glassfish.expressly.parser.AstLessThanEqual;
import org.glassfish.expressly.parser.AstMinus;
import org.glassfish.expressly.parser.AstMod;
import org.glassfish.expressly.parser.AstMult;
import org.glassfish.expressly.parser.AstNegative;
import org.glassfish.expressly.parser.AstNotEqual;
import org.glassfish.expressly.parser.AstPlus;
import org.glassfish.expressly.parser.ELParserTreeConstants;
import org.glassfish.expressly.parser.Node;
import org.glassfish.expressly.parser.SimpleNode;
import org.jspecify.annotations.Nullable;

/** Replaces the operator nodes of a syntax tree, since the library has no extension point for their coercions. */
final class Operators {
    private Operators() {}

    /** Modifies the tree of {@code node}, which must not be from the library's shared cache, and returns its root. */
    static Node replaceAll(Node node) {
        for (int index = 0; index < node.jjtGetNumChildren(); index++) {
            node.jjtAddChild(replaceAll(node.jjtGetChild(index)), index);
        }
        return switch (node) {
            case AstEqual _ -> new ComparisonNode(node, Comparison.EQUAL);
            case AstNotEqual _ -> new ComparisonNode(node, Comparison.NOT_EQUAL);
            case AstLessThan _ -> new ComparisonNode(node, Comparison.LESS);
            case AstLessThanEqual _ -> new ComparisonNode(node, Comparison.LESS_OR_EQUAL);
            case AstGreaterThan _ -> new ComparisonNode(node, Comparison.GREATER);
            case AstGreaterThanEqual _ -> new ComparisonNode(node, Comparison.GREATER_OR_EQUAL);
            case AstPlus _ -> new ArithmeticNode(node, Arithmetic.ADD);
            case AstMinus _ -> new ArithmeticNode(node, Arithmetic.SUBTRACT);
            case AstMult _ -> new ArithmeticNode(node, Arithmetic.MULTIPLY);
            case AstDiv _ -> new ArithmeticNode(node, Arithmetic.DIVIDE);
            case AstMod _ -> new ArithmeticNode(node, Arithmetic.REMAINDER);
            case AstNegative _ -> new NegationNode(node);
            case AstConcat _ -> new ConcatenationNode(node);
            default -> node;
        };
    }

    /**
     * An operand. A double that meets a BigDecimal or a BigInteger is recomputed in decimal from the values that it was
     * computed from, so {@code price + count * 4.99} has no binary error.
     */
    private record Term(@Nullable Object value, Supplier<BigDecimal> decimalValue) {
        BigDecimal toDecimal() {
            return isFiniteDouble() ? decimalValue.get() : Numbers.toDecimal(value);
        }

        boolean needsDecimal(Term other) {
            return isFiniteDouble() && Numbers.isArbitraryPrecision(other.value);
        }

        @Nullable
        Object selectValue(Term other) {
            return needsDecimal(other) ? toDecimal() : value;
        }

        private boolean isFiniteDouble() {
            return value instanceof Double number && Double.isFinite(number);
        }
    }

    private abstract static class OperatorNode extends SimpleNode {
        OperatorNode(Node original) {
            super(ELParserTreeConstants.JJTVOID);
            children = new Node[original.jjtGetNumChildren()];
            for (int index = 0; index < children.length; index++) {
                children[index] = original.jjtGetChild(index);
            }
        }

        final Term evaluateOperand(int index, EvaluationContext context) {
            Node child = children[index];
            if (child instanceof TermNode term) {
                return term.evaluateTerm(context);
            }
            Object value = child.getValue(context);
            // A literal can have more digits than a double.
            return new Term(
                    value, () -> Numbers.toDecimal(child instanceof AstFloatingPoint ? child.getImage() : value));
        }
    }

    private abstract static class TermNode extends OperatorNode {
        TermNode(Node original) {
            super(original);
        }

        abstract Term evaluateTerm(EvaluationContext context);

        @Override
        public final @Nullable Object getValue(EvaluationContext context) {
            return evaluateTerm(context).value();
        }
    }

    private static final class ComparisonNode extends OperatorNode {
        private final Comparison operator;

        ComparisonNode(Node original, Comparison operator) {
            super(original);
            this.operator = operator;
        }

        @Override
        public Object getValue(EvaluationContext context) {
            Term left = evaluateOperand(0, context);
            Term right = evaluateOperand(1, context);
            return operator.test(left.selectValue(right), right.selectValue(left));
        }
    }

    private static final class ArithmeticNode extends TermNode {
        private final Arithmetic operator;

        ArithmeticNode(Node original, Arithmetic operator) {
            super(original);
            this.operator = operator;
        }

        @Override
        Term evaluateTerm(EvaluationContext context) {
            Term left = evaluateOperand(0, context);
            Term right = evaluateOperand(1, context);
            Supplier<BigDecimal> decimalValue = () -> operator.applyUnrounded(left.toDecimal(), right.toDecimal());
            // A quotient is rounded to the scale of a BigDecimal dividend, and must not be to that of a double.
            return new Term(
                    left.needsDecimal(right)
                            ? decimalValue.get()
                            : operator.apply(left.value(), right.selectValue(left)),
                    decimalValue);
        }
    }

    private static final class NegationNode extends TermNode {
        NegationNode(Node original) {
            super(original);
        }

        @Override
        Term evaluateTerm(EvaluationContext context) {
            Term term = evaluateOperand(0, context);
            Number value = switch (Numbers.toNumber(term.value())) {
                case Double operand -> -operand;
                case Float operand -> -operand;
                case Integer operand when operand != Integer.MIN_VALUE -> -operand;
                case Number operand -> Arithmetic.SUBTRACT.apply(0L, operand);
            };
            return new Term(value, () -> term.toDecimal().negate());
        }
    }

    private static final class ConcatenationNode extends OperatorNode {
        ConcatenationNode(Node original) {
            super(original);
        }

        @Override
        public Object getValue(EvaluationContext context) {
            return Objects.toString(children[0].getValue(context), "")
                    + Objects.toString(children[1].getValue(context), "");
        }
    }
}
