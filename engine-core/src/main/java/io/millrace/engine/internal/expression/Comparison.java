package io.millrace.engine.internal.expression;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.chrono.ChronoZonedDateTime;
import java.time.format.DateTimeParseException;
import java.util.Calendar;
import java.util.Date;
import org.glassfish.expressly.lang.ELSupport;
import org.jspecify.annotations.Nullable;

/** The relational operators. Numbers compare by decimal value, points in time by instant, and the rest as in EL. */
enum Comparison {
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL;

    boolean test(@Nullable Object left, @Nullable Object right) {
        if (left == null || right == null) {
            return (left == null && right == null) ? isSatisfiedBy(0) : this == NOT_EQUAL;
        }
        if (left instanceof Number || right instanceof Number) {
            return testNumbers(left, right);
        }
        Instant leftInstant = findInstant(left, right);
        Instant rightInstant = leftInstant == null ? null : findInstant(right, left);
        if (leftInstant != null && rightInstant != null) {
            return isSatisfiedBy(leftInstant.compareTo(rightInstant));
        }
        Object first = convertCharacter(left, right);
        Object second = convertCharacter(right, left);
        return switch (this) {
            case EQUAL -> ELSupport.equals(first, second);
            case NOT_EQUAL -> !ELSupport.equals(first, second);
            default -> isSatisfiedBy(compareObjects(first, second));
        };
    }

    private boolean isSatisfiedBy(int order) {
        return switch (this) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case LESS_OR_EQUAL -> order <= 0;
            case GREATER -> order > 0;
            case GREATER_OR_EQUAL -> order >= 0;
        };
    }

    private boolean testNumbers(Object left, Object right) {
        if (left instanceof Number first
                && right instanceof Number second
                && Numbers.isIntegral(first)
                && Numbers.isIntegral(second)) {
            return isSatisfiedBy(Long.compare(first.longValue(), second.longValue()));
        }
        double first = getNonFiniteValue(left);
        double second = getNonFiniteValue(right);
        if (Double.isNaN(first) != Double.isNaN(second)) {
            return this == NOT_EQUAL; // The result of 0 / 0 is neither within a limit nor above it.
        }
        return isSatisfiedBy(
                first == 0 && second == 0
                        ? Numbers.toDecimal(left).compareTo(Numbers.toDecimal(right))
                        : Double.compare(first, second));
    }

    /** Returns NaN or an infinity, which have no decimal value, and 0 for any other operand. */
    private static double getNonFiniteValue(Object operand) {
        return operand instanceof Number number
                        && Numbers.isFloatingPoint(number)
                        && !Double.isFinite(number.doubleValue())
                ? number.doubleValue()
                : 0;
    }

    /** ISO 8601 text with an offset is a point in time only if {@code otherOperand} is one. */
    private static @Nullable Instant findInstant(Object operand, Object otherOperand) {
        if (!(operand instanceof String text)) {
            return findInstant(operand);
        }
        try {
            return findInstant(otherOperand) == null
                    ? null
                    : ZonedDateTime.parse(text.strip()).toInstant();
        } catch (DateTimeParseException _) {
            return null;
        }
    }

    private static @Nullable Instant findInstant(Object operand) {
        return switch (operand) {
            case Instant instant -> instant;
            case java.sql.Timestamp timestamp -> timestamp.toInstant();
            case Date date -> Instant.ofEpochMilli(date.getTime()); // java.sql.Date does not support toInstant.
            case Calendar calendar -> calendar.toInstant();
            case OffsetDateTime time -> time.toInstant();
            case ChronoZonedDateTime<?> time -> time.toInstant();
            default -> null;
        };
    }

    /** The library would compare a character as a number, even with text. It is never a Boolean, as text can be. */
    private static Object convertCharacter(Object operand, Object otherOperand) {
        return operand instanceof Character && !(otherOperand instanceof Boolean) ? operand.toString() : operand;
    }

    private static int compareObjects(Object left, Object right) {
        if (left instanceof String || right instanceof String) {
            return toSortableText(left, right).compareTo(toSortableText(right, left));
        }
        try {
            return ELSupport.compare(left, right);
        } catch (ClassCastException e) {
            throw new ExpressionFailure(
                    "Cannot compare a " + left.getClass().getTypeName() + " with a "
                            + right.getClass().getTypeName(),
                    e);
        }
    }

    /** The text of a Date begins with the day of the week, so its order is meaningless. */
    private static String toSortableText(Object operand, Object otherOperand) {
        if ((operand.getClass() == Date.class || operand instanceof Calendar) && !otherOperand.equals("")) {
            throw new ExpressionFailure("Cannot compare a " + operand.getClass().getSimpleName() + " with the text '"
                    + otherOperand + "'. Use a date object, or text with an offset such as 2030-01-31T09:00:00+08:00");
        }
        return ELSupport.coerceToString(operand);
    }
}
