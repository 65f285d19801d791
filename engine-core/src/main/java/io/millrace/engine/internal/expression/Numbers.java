package io.millrace.engine.internal.expression;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.glassfish.expressly.lang.ELSupport;
import org.jspecify.annotations.Nullable;

/** Converts operands to numbers. Null and empty text are zero, and a character is its code. */
final class Numbers {
    /** Bounds the length and the exponent of numeric text: adding 1 to 1e999999999 would fill the heap. */
    private static final int MAX_DIGIT_COUNT = 1000;

    private static final int MAX_QUOTE_LENGTH = 50;

    private Numbers() {}

    /** Text becomes a Double if it has a point or an exponent, and otherwise an integer. */
    static Number toNumber(@Nullable Object value) {
        return switch (value) {
            case null -> 0L;
            case Number number -> number;
            case Character character -> (long) character.charValue();
            case String text
            when ELSupport.isStringFloat(text) -> toDecimal(text).doubleValue();
            case String text -> {
                BigInteger integer = toDecimal(text).toBigInteger();
                yield integer.bitLength() < Long.SIZE ? Long.valueOf(integer.longValue()) : integer;
            }
            default -> throw createConversionFailure(value);
        };
    }

    /** A double or a float has the value that it prints as, so 0.1 is one tenth. */
    static BigDecimal toDecimal(@Nullable Object value) {
        BigDecimal decimal = switch (value) {
            case BigDecimal exact -> exact;
            case BigInteger integer -> new BigDecimal(integer);
            case Number number when isIntegral(number) -> BigDecimal.valueOf(number.longValue());
            case Number number -> parseDecimal(number.toString());
            case String text -> text.isEmpty() ? BigDecimal.ZERO : parseDecimal(text.strip());
            case null, default -> toDecimal(toNumber(value));
        };
        if (decimal == null) {
            throw createConversionFailure(value);
        }
        return decimal;
    }

    /** Returns null if {@code text} is not a decimal number within {@link #MAX_DIGIT_COUNT}. */
    private static @Nullable BigDecimal parseDecimal(String text) {
        if (text.length() > MAX_DIGIT_COUNT) {
            return null;
        }
        try {
            BigDecimal decimal = new BigDecimal(text);
            return isWithinLimit(decimal) ? removeExponent(decimal) : null;
        } catch (NumberFormatException _) {
            return null;
        }
    }

    private static boolean isWithinLimit(BigDecimal decimal) {
        return decimal.precision() <= MAX_DIGIT_COUNT && Math.abs((long) decimal.scale()) <= MAX_DIGIT_COUNT;
    }

    /** Returns 1000 for 1E+3. */
    static BigDecimal removeExponent(BigDecimal decimal) {
        return decimal.scale() < 0 ? decimal.setScale(0) : decimal;
    }

    static boolean isIntegral(@Nullable Object value) {
        return value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte;
    }

    static boolean isFloatingPoint(@Nullable Object value) {
        return value instanceof Double || value instanceof Float;
    }

    static boolean isArbitraryPrecision(@Nullable Object value) {
        return value instanceof BigDecimal || value instanceof BigInteger;
    }

    private static ExpressionFailure createConversionFailure(@Nullable Object value) {
        String text = String.valueOf(value);
        String quote = text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text;
        String typeName = value == null ? "value" : value.getClass().getSimpleName();
        return new ExpressionFailure("Cannot convert the " + typeName + " '" + quote + "' to a decimal number");
    }
}
