package io.millrace.engine.internal.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.MillraceIllegalArgumentException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** {@link ValueCodecTest} has the round trips of Jackson 2 nodes. */
class JsonValuesTest {
    private static final JsonNodeFactory JACKSON3 = JsonNodeFactory.instance;
    private static final com.fasterxml.jackson.databind.node.JsonNodeFactory JACKSON2 =
            com.fasterxml.jackson.databind.node.JsonNodeFactory.instance;

    private final ValueCodec codec = new ValueCodec(List.of(), getClass().getClassLoader(), 1_000_000);

    static Stream<Object> createJackson3Values() {
        JsonNode deepArray = JACKSON3.arrayNode();
        for (int depth = 1; depth < 600; depth++) {
            deepArray = JACKSON3.arrayNode().add(deepArray);
        }
        return Stream.of(
                createNumbers(),
                createNumbers().put("text", "x".repeat(5_000)),
                JACKSON3.objectNode().put("k".repeat(60_000), 1),
                JACKSON3.objectNode().put("surrogate", "😀".substring(0, 1) + "a/😀"),
                JACKSON3.stringNode("a"),
                JACKSON3.nullNode(),
                deepArray,
                Map.of("nested", JACKSON3.arrayNode().add(1)));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("createJackson3Values")
    void readsJackson3NodeBackAsEqualJackson3Node(Object value) {
        assertThat(codec.decode("v", codec.encode("v", value))).isEqualTo(value).hasSameClassAs(value);
    }

    @Test
    void readsValueWithoutPrefixAsJackson2Node() {
        var expected = JACKSON2.objectNode().put("id", 7L).put("amount", new BigDecimal("1.50"));
        String json = "{\"id\":7,\"amount\":1.50}";

        assertThat(codec.decode("v", new StoredValue("json", json, "lD", null, null, null)))
                .isEqualTo(expected);
        assertThat(codec.decode("v", StoredValue.ofBytes("longJson", (json + "\n\"lD\"").getBytes(UTF_8))))
                .isEqualTo(expected);
    }

    @Test
    void storesSameTextForBothVersions() {
        StoredValue jackson2 =
                codec.encode("v", JACKSON2.objectNode().put("z", "a/😀").put("a", 1e21));
        StoredValue jackson3 =
                codec.encode("v", JACKSON3.objectNode().put("z", "a/😀").put("a", 1e21));

        assertThat(jackson2.text()).isEqualTo(jackson3.text()).isEqualTo("{\"z\":\"a/😀\",\"a\":1.0E21}");
        assertThat(jackson2.text2()).isNull();
    }

    @Test
    void retainsNumberTypesAfterEmbeddedObject() {
        Object jackson2 = JACKSON2.arrayNode().addPOJO(List.of(1, 2)).add(3L);
        Object jackson3 = JACKSON3.arrayNode().addPOJO(List.of(1, 2)).add(3L);

        assertThat(codec.decode("v", codec.encode("v", jackson2)))
                .isEqualTo(JACKSON2.arrayNode()
                        .add(JACKSON2.arrayNode().add(1).add(2))
                        .add(3L));
        assertThat(codec.decode("v", codec.encode("v", jackson3)))
                .isEqualTo(JACKSON3.arrayNode()
                        .add(JACKSON3.arrayNode().add(1).add(2))
                        .add(3L));
    }

    @Test
    void namesVariableWhenEmbeddedObjectCannotBeWritten() {
        for (Object node : List.of(JACKSON2.pojoNode(new Object()), JACKSON3.pojoNode(new Object()))) {
            assertThatThrownBy(() -> codec.encode("order", node))
                    .isInstanceOf(MillraceIllegalArgumentException.class)
                    .hasMessageContainingAll("'order'", "java.lang.Object");
        }
    }

    private static ObjectNode createNumbers() {
        return JACKSON3.objectNode()
                .put("short", (short) 1)
                .put("int", 1)
                .put("long", 1L)
                .put("bigInteger", BigInteger.ONE)
                .put("float", 0.1f)
                .put("double", 0.1)
                .put("nan", Double.NaN)
                .put("decimal", new BigDecimal("0.12345678901234567890"));
    }
}
