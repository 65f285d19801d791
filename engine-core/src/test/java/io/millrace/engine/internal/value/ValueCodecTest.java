package io.millrace.engine.internal.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.fixture.Order;
import java.io.File;
import java.io.Serializable;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Date;
import java.util.EnumSet;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ValueCodecTest {
    private static final Order.Line LINE = new Order.Line("paper", 3);

    private final ValueCodec codec = codec(1_000_000, Order.class.getPackageName());

    static Stream<Arguments> values() {
        return Stream.of(
                        stored("string", "", "审批😀 ", "x".repeat(4000)),
                        stored("longString", "x".repeat(4001), "审".repeat(70_000), "a\0b", "😀".substring(1)),
                        stored("boolean", true, false),
                        stored("byte", Byte.MIN_VALUE),
                        stored("short", Short.MIN_VALUE),
                        stored("integer", Integer.MIN_VALUE),
                        stored("long", Long.MAX_VALUE),
                        stored("float", 0.1f, Float.NaN),
                        stored("double", 0.1, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE),
                        stored("bigdecimal", new BigDecimal("0.10"), new BigDecimal("1E+400")),
                        stored("biginteger", BigInteger.TEN.pow(30)),
                        stored("date", new Date(-1), Date.from(Instant.parse("2040-01-01T00:00:00.123Z"))),
                        stored("uuid", new UUID(1, 2)),
                        stored("instant", Instant.ofEpochSecond(1, 1), Instant.MAX),
                        stored("localdate", LocalDate.of(2040, 2, 29), LocalDate.MIN),
                        stored("localtime", LocalTime.NOON, LocalTime.MAX),
                        stored("localdatetime", LocalDateTime.of(2040, 2, 29, 9, 0), LocalDateTime.MAX),
                        stored("offsetdatetime", OffsetDateTime.parse("2040-02-29T09:00+05:45")),
                        stored("zoneddatetime", ZonedDateTime.parse("2025-10-26T02:30+01:00[Europe/Berlin]")),
                        stored("duration", Duration.ofNanos(1), Duration.ofSeconds(Long.MAX_VALUE)),
                        stored("bytes", new byte[0], new byte[] {0, -1}),
                        stored("json", json().put("a", "\0").putNull("b"), json().arrayNode(), json().textNode("a")),
                        stored("json", numbers(), json().put("digits", BigInteger.TEN.pow(2_000))),
                        stored("longJson", numbers().put("long", "x".repeat(5_000)), json().put("k".repeat(60_000), 1)),
                        stored("longJson", json().put("half", "😀".substring(1))),
                        stored("serializable", 'c', BigInteger.TEN.pow(5_000), DayOfWeek.MONDAY, YearMonth.of(2040, 1)),
                        stored(
                                "timestamp",
                                new java.sql.Timestamp(-1),
                                java.sql.Timestamp.from(Instant.ofEpochSecond(1, 1))),
                        stored("sqldate", new java.sql.Date(1)),
                        stored("sqltime", new java.sql.Time(1)),
                        stored("serializable", new GregorianCalendar(2040, 1, 1)),
                        stored("serializable", LINE, Order.State.PAID, new Order.Line[] {LINE}, new int[][] {{1}}),
                        stored(
                                "serializable",
                                List.of(1, LINE),
                                Arrays.asList("a", null),
                                EnumSet.of(DayOfWeek.MONDAY)),
                        stored(
                                "serializable",
                                new TreeMap<>(Map.of("a", Set.of(1))),
                                new ConcurrentHashMap<>(Map.of(1, 2))),
                        stored("serializable", new HashMap<>(Map.of("json", json().put("a", 1)))))
                .flatMap(each -> each);
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("values")
    void comesBackEqualAndOfItsType(String type, Object value) {
        StoredValue stored = codec.encode("v", value);

        assertThat(stored.type()).isEqualTo(type);
        assertThat(codec.decode("v", stored)).isEqualTo(value).hasSameClassAs(value);
        assertThat(stored.sameAs(codec.encode("v", value))).isTrue();
    }

    @Test
    void nullIsAValue() {
        assertThat(codec.decode("v", codec.encode("v", null))).isNull();
    }

    @Test
    void storedBytesAreACopy() {
        byte[] bytes = {1};
        StoredValue stored = codec.encode("v", bytes);

        bytes[0] = 2;
        ((byte[]) codec.decode("v", stored))[0] = 3;

        assertThat(stored.bytes()).containsExactly(1);
    }

    static Stream<Object> outsideTheAllowList() {
        return Stream.of(LINE, List.of(Map.of("deep", LINE)), Set.of(Order.State.PAID), new File("a"));
    }

    @ParameterizedTest
    @MethodSource("outsideTheAllowList")
    void aClassThatIsNotAllowedIsRefusedOnWritingAndOnReading(Object value) {
        StoredValue stored = codec(1_000_000, "io.millrace", "java.io").encode("v", value);
        ValueCodec strict = codec(1_000_000, "io.millrace.engine.fix");

        assertThatThrownBy(() -> strict.encode("v", value))
                .hasMessageContainingAll("'v'", "not allowed", "addSerializablePackages");
        assertThatThrownBy(() -> strict.decode("v", stored))
                .hasMessageContainingAll("'v'", "not allowed", "addSerializablePackages");
    }

    @Test
    void theRefusalNamesTheClassThatIsNotAllowed() {
        assertThatThrownBy(() -> codec(1_000).encode("v", List.of(Map.of("deep", LINE))))
                .hasMessageContaining(Order.Line.class.getName());
    }

    @Test
    void aProxyIsRefused() {
        Object proxy = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Serializable.class}, (self, method, arguments) -> null);

        assertThatThrownBy(() -> codec.encode("v", proxy)).hasMessageContainingAll("'v'", "proxy is not allowed");
    }

    @Test
    void aClassThatIsNotSerializableIsNamed() {
        assertThatThrownBy(() -> codec.encode("v", List.of(new Order())))
                .isInstanceOf(MillraceIllegalArgumentException.class)
                .hasMessageContainingAll("'v'", Order.class.getName(), "not Serializable");
    }

    @Test
    void aValuePastTheLimitIsRefused() {
        ValueCodec small = codec(1_000);
        assertThat(small.encode("v", new byte[1_000]).bytes()).hasSize(1_000);

        for (Object large : List.of(
                new byte[1_001],
                "x".repeat(1_001),
                "审".repeat(400),
                "x".repeat(5_000),
                json().put("a", "x".repeat(5_000)),
                new long[200])) {
            assertThatThrownBy(() -> small.encode("v", large))
                    .isInstanceOf(MillraceIllegalArgumentException.class)
                    .hasMessageContainingAll("'v'", "too large", "1000");
        }
    }

    @Test
    void aValueThatIsNestedWithoutEndIsRefused() {
        List<Object> nested = List.of();
        for (int i = 0; i < 100_000; i++) {
            nested = List.of(nested);
        }
        Object deep = nested;
        ObjectNode circular = json();
        circular.set("self", circular);

        assertThatThrownBy(() -> codec.encode("v", deep)).hasMessageContainingAll("'v'", "nested too deeply");
        assertThatThrownBy(() -> codec.encode("v", circular)).hasMessageContainingAll("'v'", "nested too deeply");
    }

    @Test
    void aDamagedRowIsNamed() {
        assertThat(List.of(
                        StoredValue.ofText("jpa-entity", "x"),
                        StoredValue.ofText("uuid", "x"),
                        StoredValue.ofText("json", "{"),
                        StoredValue.ofText("bytes", "x"),
                        StoredValue.ofBytes("serializable", new byte[] {1, 2, 3, 4})))
                .allSatisfy(stored -> assertThatThrownBy(() -> codec.decode("v", stored))
                        .isInstanceOf(MillraceException.class)
                        .hasMessageContainingAll("'v'", stored.type()));
    }

    private static ValueCodec codec(long mostBytes, String... packages) {
        return new ValueCodec(List.of(packages), ValueCodecTest.class.getClassLoader(), mostBytes);
    }

    private static Stream<Arguments> stored(String type, Object... values) {
        return Arrays.stream(values).map(value -> Arguments.of(type, value));
    }

    private static ObjectNode json() {
        return JsonNodeFactory.instance.objectNode();
    }

    private static ObjectNode numbers() {
        return json().put("short", (short) 1)
                .put("int", 1)
                .put("smallLong", 1L)
                .put("big", BigInteger.ONE)
                .put("float", 0.1f)
                .put("double", 0.1)
                .put("nan", Double.NaN)
                .put("decimal", new BigDecimal("0.12345678901234567890"));
    }
}
