package io.millrace.engine.internal.query;

import static io.millrace.engine.internal.query.Filter.sql;

import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.mapping.Column;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Compares and sorts variables that hold numbers, of whatever type. A big number has its digits in TEXT_, which no
 * database can cast at every size, and the nearest double in DOUBLE_, which is empty where that is infinite.
 */
final class StoredNumbers {
    private static final BigDecimal BEYOND_LONG = BigDecimal.TEN.pow(19);
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private final String whole;
    private final String nearest;
    private final String digits;
    private final String isWhole;
    private final String isFloating;
    private final String isBig;
    private final String isNegative;

    StoredNumbers(String alias, String typeColumn) {
        whole = alias + "LONG_";
        nearest = alias + "DOUBLE_";
        digits = alias + "TEXT_";
        isWhole = typeColumn + " in ('byte', 'short', 'integer', 'long')";
        isFloating = typeColumn + " in ('double', 'float')";
        isBig = typeColumn + " in ('bigdecimal', 'biginteger')";
        isNegative = digits + " like '-%'";
    }

    Filter compare(String operator, Number number) {
        BigDecimal operand = searchable(number);
        Filter ofOtherTypes = sql(isFloating)
                .and(Filter.compare(nearest, operator, operand.doubleValue()))
                .or(sql("(" + isFloating + " or " + isBig + ") and " + infiniteSign() + " " + operator + " 0"))
                .or(context -> signOfDifference(context.dialect(), operand).between("", " " + operator + " 0"));
        // Most numbers are whole, and are spared the other tests.
        return sql(isWhole)
                .and(Filter.compare(whole, operator, amongLongs(operand)))
                .or(sql(isWhole).negated().and(ofOtherTypes));
    }

    /** Times sort by it too, since they are in LONG_. */
    String sortKey(Dialect dialect) {
        return "case when " + isBig + " and abs(" + nearest + ") between 1e-9 and 1e34 then "
                + dialect.exactNumber(digits)
                + " when " + isBig + " or " + isFloating + " then coalesce(" + nearest + ", " + infiniteSign() + " * "
                + Double.MAX_VALUE + ")"
                + " else " + whole + " end";
    }

    /** 1 or -1 for a number beyond all doubles, and otherwise null. */
    private String infiniteSign() {
        return "case when " + nearest + " is not null or " + digits + " = 'NaN' then null when " + isNegative
                + " then -1 else 1 end";
    }

    /** Of a big number from the operand. Only a CASE keeps a database from casting text that it need not. */
    private Sql signOfDifference(Dialect dialect, BigDecimal operand) {
        // The digits of a number too small for a double begin with another digit than 0.
        Sql close = operand.signum() == 0
                ? Sql.of("case when " + isNegative + " then -1 when " + digits + " like '0%' then 0 else 1 end")
                : Sql.of(
                        "sign(" + dialect.exactNumber(digits) + " - " + dialect.exactNumber("?") + ")",
                        operand.toString());
        double rounded = operand.doubleValue();
        return Sql.of(
                        "case when not (" + isBig + ") or " + nearest + " is null then null when " + nearest
                                + " > ? then 1 when " + nearest + " < ? then -1 else",
                        rounded,
                        rounded)
                .followedBy(close)
                .between("", " end");
    }

    /** A short number that compares with each long as the operand does. */
    private static Number amongLongs(BigDecimal operand) {
        BigDecimal bounded = operand.min(BEYOND_LONG).max(BEYOND_LONG.negate());
        BigDecimal floor = bounded.setScale(0, RoundingMode.FLOOR);
        if (floor.compareTo(bounded) != 0) {
            return floor.add(HALF);
        }
        return floor.toBigInteger().bitLength() < Long.SIZE ? Long.valueOf(floor.longValue()) : floor;
    }

    private static BigDecimal searchable(Number number) {
        BigDecimal exact;
        try {
            exact = new BigDecimal(number.toString());
        } catch (NumberFormatException e) {
            throw Operands.refused("was given " + number + ". Pass a finite number");
        }
        if (exact.signum() == 0) {
            return BigDecimal.ZERO;
        }
        if (exact.precision() > Column.TEXT || exact.doubleValue() == 0 || Double.isInfinite(exact.doubleValue())) {
            throw Operands.refused(
                    "was given a number that cannot be searched. Pass one within the range of a double, of up to "
                            + Column.TEXT + " digits");
        }
        return exact;
    }
}
