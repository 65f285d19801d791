package io.millrace.engine.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.millrace.engine.MillraceException;
import io.millrace.engine.fixture.Parameters;
import io.millrace.engine.fixture.Variables;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.glassfish.expressly.lang.ExpressionBuilder;
import org.glassfish.expressly.parser.AstPlus;
import org.glassfish.expressly.parser.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OperatorsTest {
    /** The results of {@code == != < <= > >=}. */
    private static final String COMPARISONS = "${[x == y, x != y, x < y, x <= y, x > y, x >= y]}";

    private static final List<Boolean> EQUAL = List.of(true, false, false, true, false, true);
    private static final List<Boolean> LESS = List.of(false, true, true, true, false, false);
    private static final List<Boolean> GREATER = List.of(false, true, false, false, true, true);
    private static final List<Boolean> UNORDERED = List.of(false, true, false, false, false, false);

    private final Expressions expressions = new Expressions(Map.of("bean", new Parameters()), Map.of());

    @Test
    void comparesEveryPairOfNumberTypesByDecimalValue() {
        assertAscending(List.of(
                List.of(Double.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY),
                List.of(0, 0L, 0.0, -0.0, -0.0f, BigInteger.ZERO, new BigDecimal("0.00"), ""),
                List.of(0.1, 0.1f, new BigDecimal("0.10"), "0.1"),
                List.of(99.99, 99.99f, new BigDecimal("99.99"), "99.990"),
                List.of(
                        (byte) 100,
                        (short) 100,
                        100,
                        100L,
                        100.0,
                        100f,
                        new AtomicLong(100),
                        BigInteger.valueOf(100),
                        new BigDecimal("100.00"),
                        new BigDecimal("1E+2"),
                        "100.0",
                        " 100\u3000"),
                List.of(9007199254740992L, 9007199254740992.0),
                List.of(9007199254740993L, new BigDecimal("9007199254740993"), "9007199254740993"),
                List.of(BigInteger.TEN.pow(400), "1e400"),
                List.of(Double.POSITIVE_INFINITY)));
    }

    @Test
    void comparesEveryPairOfTimeTypesByInstant() {
        Instant instant = Instant.parse("2030-01-01T00:00:00.500Z");
        assertAscending(List.of(
                createTimeValues(instant),
                List.of(instant.plusNanos(1000), Timestamp.from(instant.plusNanos(1000))),
                createTimeValues(instant.plusMillis(1))));
    }

    @Test
    void comparesTextAndCharactersAsText() {
        for (List<?> pair : List.of(List.of("10", "9"), List.of("007", "7"), List.of('a', "ab"), List.of("", 'a'))) {
            assertThat(evaluate(COMPARISONS, pair.getFirst(), pair.getLast())).isEqualTo(LESS);
        }
        assertThat(evaluate(COMPARISONS, 'a', "a")).isEqualTo(EQUAL);
        assertThat(evaluate(COMPARISONS, 'a', 97)).isEqualTo(EQUAL);
        assertThat(evaluate(COMPARISONS, DayOfWeek.MONDAY, "MONDAY")).isEqualTo(EQUAL);
        assertThat(evaluate(COMPARISONS, DayOfWeek.MONDAY, DayOfWeek.FRIDAY)).isEqualTo(LESS);
        assertThat(evaluate(COMPARISONS, LocalDate.of(2030, 1, 1), "2030-01-02"))
                .isEqualTo(LESS);
    }

    @Test
    void doesNotOrderNullOrNaN() {
        for (Object other : List.of(0, 1.5, "", BigDecimal.ONE)) {
            assertThat(evaluate(COMPARISONS, null, other)).isEqualTo(UNORDERED);
            assertThat(evaluate(COMPARISONS, other, null)).isEqualTo(UNORDERED);
            assertThat(evaluate(COMPARISONS, Double.NaN, other)).isEqualTo(UNORDERED);
            assertThat(evaluate(COMPARISONS, other, Double.NaN)).isEqualTo(UNORDERED);
        }
        assertThat(evaluate(COMPARISONS, null, null)).isEqualTo(EQUAL);
    }

    static Stream<Arguments> listResults() {
        BigDecimal amount = new BigDecimal("10.10");
        return Stream.of(
                arguments("${x + 4.99}", amount, new BigDecimal("15.09")),
                arguments("${4.99 - x}", amount, new BigDecimal("-5.11")),
                arguments("${x * -0.1}", amount, new BigDecimal("-1.010")),
                arguments("${x * (1 - 0.07)}", amount, new BigDecimal("9.3930")),
                arguments("${x * 0.07 * 10.10}", 5, 5 * 0.07 * 10.10),
                arguments("${x + [5][0] * 0.07}", amount, new BigDecimal("10.45")),
                arguments("${-(y + 0.2) * x}", amount, new BigDecimal("-3.030")),
                arguments("${x * (1.1 / 10)}", amount, new BigDecimal("1.1110")),
                arguments("${(y + 0.2) / x}", new BigDecimal("4.0"), new BigDecimal("0.075")),
                arguments("${x < y * 3}", new BigDecimal("0.30"), false),
                arguments("${[x, 4.9].stream().average().get()}", amount, new BigDecimal("7.50")),
                arguments("${[x, 4.99, 11].stream().min().get()}", amount, new BigDecimal("4.99")),
                arguments("${x + y}", amount, new BigDecimal("10.20")),
                arguments("${x + '0.1'}", amount, new BigDecimal("10.20")),
                arguments("${x + 12345678901234567.89}", amount, new BigDecimal("12345678901234577.99")),
                arguments("${x + 9007199254740993}", amount, new BigDecimal("9007199254741003.10")),
                arguments("${x % 0.1}", amount, new BigDecimal("0.00")),
                arguments("${x / 3}", amount, new BigDecimal("3.37")),
                arguments("${x / 4}", BigDecimal.TEN, new BigDecimal("2.5")),
                arguments("${x / 0.1}", BigDecimal.TEN, new BigDecimal("100")),
                arguments("${4.99 / x}", new BigDecimal("2.00"), new BigDecimal("2.495")),
                arguments("${x + 0.1}", BigInteger.TWO, new BigDecimal("2.1")),
                arguments("${x + 1}", BigInteger.TWO, BigInteger.valueOf(3)),
                arguments("${-x}", amount, new BigDecimal("-10.10")),
                arguments("${x.add(4.99)}", amount, new BigDecimal("15.09")),
                arguments("${[x, 4.99].stream().sum()}", amount, new BigDecimal("15.09")),
                arguments("${(price -> price + 4.99)(x)}", amount, new BigDecimal("15.09")),
                arguments("${x > 99.99}", new BigDecimal("99.99"), false),
                arguments("${x == 12345678901234567.89}", new BigDecimal("12345678901234567.89"), true),
                arguments("${x * 2}", Long.MAX_VALUE, new BigInteger("18446744073709551614")),
                arguments("${-x}", Integer.MIN_VALUE, 2147483648L),
                arguments("${-x}", 5, -5),
                arguments("${x + 1}", 5, 6L),
                arguments("${x + 0.5}", 5, 5.5),
                arguments("${x / 2}", 7, 3.5),
                arguments("${x % 2}", 7, 1L),
                arguments("${x + 1}", "5", 6L),
                arguments("${x + 1}", "5.5", 6.5),
                arguments("${x + 1}", "", 1L),
                arguments("${x * 1.5}", "", 0.0),
                arguments("${x + ''}", amount, amount),
                arguments("${-x}", "", 0L),
                arguments("${x / x}", null, 0L),
                arguments("${x + 1}", 'a', 98L),
                arguments("${x.charAt(0) == 'a'}", "abc", true),
                arguments("${bean.takeInt(x)}", 'a', 97),
                arguments("${bean.takeChar(x)}", 97, 'a'),
                arguments("${bean.takeDate(x)}", "", null),
                arguments("${'Dear ' += x}", null, "Dear "),
                arguments("${x += x}", null, ""),
                arguments("${x += 1}", 2, "21"),
                arguments("${x\u3000>\u20031\u00a0}", 5, true),
                arguments("a\u3000${'b\u3000' += x}", 5, "a\u3000b\u30005"),
                arguments("DOMAIN\\ann,${x}", "bob", "DOMAIN\\ann,bob"),
                arguments("\\\\host\\$a\\#b\\'${x}\\", 5, "\\\\host\\$a\\#b\\'5\\"),
                arguments("\\${x} \\#{x} ${x}", 5, "${x} #{x} 5"),
                arguments("\\${it's} C:\\a${x}", 5, "${it's} C:\\a5"),
                arguments("a\\\\${x}", 5, "a\\${x}"),
                arguments("$\\a$${x}", 5, "$\\a$5"),
                arguments("${'}\\\\' += '\\''}\\a", 5, "}\\'\\a"));
    }

    @ParameterizedTest
    @MethodSource("listResults")
    void evaluatesExpression(String text, Object x, Object expected) {
        assertThat(evaluate(text, x, 0.1)).isEqualTo(expected);
    }

    static Stream<Arguments> listFailures() {
        return Stream.of(
                arguments("${x > 1}", "many", "Cannot convert the String 'many'"),
                arguments("${x > 1.5}", "NaN", "Cannot convert the String 'NaN'"),
                arguments("${x + 1}", " ", "Cannot convert the String ' '"),
                arguments("${x + 1}", true, "Cannot convert the Boolean 'true'"),
                arguments("${y + x}", "1e999999999", "Cannot convert the String '1e999999999'"),
                arguments("${y < x}", "9".repeat(1_000_000), "999...' to a decimal number"),
                arguments("${x > '2030-01-01'}", new Date(0), "Cannot compare a Date with the text '2030-01-01'"),
                arguments("${x > x.atStartOfDay()}", LocalDate.EPOCH, "LocalDate with a java.time.LocalDateTime"),
                arguments("${x % 0}", 1, "zero"),
                arguments("${x} #{x}", 1, "both ${...} and #{...}"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("listFailures")
    void throwsWhenOperandIsInvalid(String text, Object x, String expectedFragment) {
        assertThatThrownBy(() -> evaluate(text, x, BigDecimal.ONE))
                .isInstanceOf(MillraceException.class)
                .hasMessageContainingAll(expectedFragment, text);
    }

    @Test
    void doesNotModifySyntaxTreeInSharedCache() {
        String text = "${x + 1 > 2}";
        Node sharedTree = ExpressionBuilder.createNode(text);

        assertThat(evaluate(text, 2, null)).isEqualTo(true);
        assertThat(sharedTree.jjtGetChild(0)).isInstanceOf(AstPlus.class);
    }

    private static List<?> createTimeValues(Instant instant) {
        return List.of(
                instant,
                Date.from(instant),
                Timestamp.from(instant),
                new java.sql.Date(instant.toEpochMilli()),
                GregorianCalendar.from(instant.atZone(ZoneId.of("America/New_York"))),
                instant.atOffset(ZoneOffset.ofHours(8)),
                instant.atOffset(ZoneOffset.ofHours(-3)),
                instant.atZone(ZoneId.of("Asia/Tokyo")),
                instant.atZone(ZoneOffset.UTC),
                instant.atOffset(ZoneOffset.ofHours(2)).toString());
    }

    /** The values of one group are equal, and less than those of later groups. Two texts compare as text. */
    private void assertAscending(List<List<?>> groups) {
        for (int leftIndex = 0; leftIndex < groups.size(); leftIndex++) {
            for (int rightIndex = 0; rightIndex < groups.size(); rightIndex++) {
                List<Boolean> expected = leftIndex == rightIndex ? EQUAL : leftIndex < rightIndex ? LESS : GREATER;
                for (Object left : groups.get(leftIndex)) {
                    for (Object right : groups.get(rightIndex)) {
                        if (!(left instanceof String && right instanceof String)) {
                            assertThat(evaluate(COMPARISONS, left, right))
                                    .as("%s %s and %s %s", left.getClass(), left, right.getClass(), right)
                                    .isEqualTo(expected);
                        }
                    }
                }
            }
        }
    }

    private Object evaluate(String text, Object x, Object y) {
        return expressions.compile(text, "the test").getValue(Variables.of("x", x, "y", y));
    }
}
