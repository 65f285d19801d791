package io.millrace.engine.internal.expression;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic operators. The operands' types select the result's type as in EL. Unlike the library's operators,
 * these use the decimal value of a double that meets a BigDecimal, and integers do not overflow.
 */
enum Arithmetic {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER;

    Number apply(@Nullable Object left, @Nullable Object right) {
        if (left == null && right == null) {
            return 0L;
        }
        if (left instanceof BigDecimal || right instanceof BigDecimal) {
            return applyToDecimals(left, right);
        }
        Number first = Numbers.toNumber(left);
        Number second = Numbers.toNumber(right);
        boolean fractional = this == DIVIDE || Numbers.isFloatingPoint(first) || Numbers.isFloatingPoint(second);
        if (first instanceof BigInteger || second instanceof BigInteger) {
            BigDecimal result = applyToDecimals(left, right);
            return fractional ? result : result.toBigInteger();
        }
        if (fractional) {
            return applyToDoubles(first.doubleValue(), second.doubleValue());
        }
        try {
            return applyToLongs(first.longValue(), second.longValue());
        } catch (ArithmeticException _) {
            // An overflow. A remainder by zero fails here too.
            return applyToDecimals(left, right).toBigInteger();
        }
    }

    private BigDecimal applyToDecimals(@Nullable Object left, @Nullable Object right) {
        // EL rounds to the dividend's scale, which suits 100.00 / 3, but would make 10 / 4 equal 3.
        return this == DIVIDE && left instanceof BigDecimal dividend && dividend.scale() > 0
                ? dividend.divide(Numbers.toDecimal(right), RoundingMode.HALF_UP)
                : applyUnrounded(left, right);
    }

    /** The result is exact, except for a quotient of more than 34 digits. */
    BigDecimal applyUnrounded(@Nullable Object left, @Nullable Object right) {
        BigDecimal first = Numbers.toDecimal(left);
        BigDecimal second = Numbers.toDecimal(right);
        return switch (this) {
            case ADD -> first.add(second);
            case SUBTRACT -> first.subtract(second);
            case MULTIPLY -> first.multiply(second);
            case DIVIDE -> Numbers.removeExponent(first.divide(second, MathContext.DECIMAL128));
            case REMAINDER -> first.remainder(second);
        };
    }

    private double applyToDoubles(double left, double right) {
        return switch (this) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            case REMAINDER -> left % right;
        };
    }

    private long applyToLongs(long left, long right) {
        return switch (this) {
            case ADD -> Math.addExact(left, right);
            case SUBTRACT -> Math.subtractExact(left, right);
            case MULTIPLY -> Math.multiplyExact(left, right);
            case DIVIDE -> throw new IllegalStateException("A quotient is never computed as a long");
            case REMAINDER -> left % right;
        };
    }
}
