package io.millrace.engine.internal.json;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The only class that links against Jackson 2. Use it only if {@link Jackson2#IS_PRESENT}. */
record Jackson2Tree(JsonNode node) implements JsonTree {
    /** A holder class, since most applications never need the mapper and it takes long to create. */
    private static final class MapperHolder {
        static final ObjectMapper MAPPER =
                new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    static @Nullable JsonTree of(@Nullable Object value) {
        return value instanceof JsonNode node ? new Jackson2Tree(node) : null;
    }

    static @Nullable Object readValue(byte[] json, Class<?> type) throws IOException {
        return MapperHolder.MAPPER.readValue(json, type);
    }

    /** Copies a tree that was parsed from JSON text. */
    static JsonNode convertFromJackson3(tools.jackson.databind.JsonNode source) {
        var factory = JsonNodeFactory.instance;
        return switch (source.getNodeType()) {
            case OBJECT -> {
                var copy = factory.objectNode();
                source.forEachEntry((name, child) -> copy.set(name, convertFromJackson3(child)));
                yield copy;
            }
            case ARRAY -> {
                var copy = factory.arrayNode(source.size());
                source.forEach(child -> copy.add(convertFromJackson3(child)));
                yield copy;
            }
            case NUMBER ->
                switch (source.numberValue()) {
                    case Short number -> factory.numberNode(number);
                    case Integer number -> factory.numberNode(number);
                    case Long number -> factory.numberNode(number);
                    case BigInteger number -> factory.numberNode(number);
                    case Float number -> factory.numberNode(number);
                    case BigDecimal number -> DecimalNode.valueOf(number);
                    case Number number -> factory.numberNode(number.doubleValue());
                };
            case BOOLEAN -> factory.booleanNode(source.booleanValue());
            case NULL, MISSING -> factory.nullNode();
            case STRING, BINARY, POJO -> factory.textNode(source.asString());
        };
    }

    @Override
    public boolean isArray() {
        return node.isArray();
    }

    @Override
    public boolean isObject() {
        return node.isObject();
    }

    @Override
    public boolean isMissing() {
        return node.isMissingNode();
    }

    @Override
    public Object getElement(int index) {
        return node.path(index);
    }

    @Override
    public Object getProperty(String name) {
        return node.path(name);
    }

    @Override
    public void setElement(int index, @Nullable Object value) {
        ((ArrayNode) node).set(index, toNode(value));
    }

    @Override
    public void setProperty(String name, @Nullable Object value) {
        ((ObjectNode) node).set(name, toNode(value));
    }

    @Override
    public tools.jackson.databind.JsonNode toJackson3() {
        return convertToJackson3(node);
    }

    private static tools.jackson.databind.JsonNode convertToJackson3(JsonNode source) {
        var factory = tools.jackson.databind.node.JsonNodeFactory.instance;
        return switch (source.getNodeType()) {
            case OBJECT -> {
                var copy = factory.objectNode();
                source.properties().forEach(child -> copy.set(child.getKey(), convertToJackson3(child.getValue())));
                yield copy;
            }
            case ARRAY -> {
                var copy = factory.arrayNode(source.size());
                source.forEach(child -> copy.add(convertToJackson3(child)));
                yield copy;
            }
            case NUMBER ->
                switch (source.numberValue()) {
                    case Short number -> factory.numberNode(number);
                    case Integer number -> factory.numberNode(number);
                    case Long number -> factory.numberNode(number);
                    case BigInteger number -> factory.numberNode(number);
                    case Float number -> factory.numberNode(number);
                    case BigDecimal number -> factory.numberNode(number);
                    case Number number -> factory.numberNode(number.doubleValue());
                };
            case BOOLEAN -> factory.booleanNode(source.booleanValue());
            case NULL, MISSING -> factory.nullNode();
            case STRING, BINARY -> factory.stringNode(source.asText());
            case POJO -> Json.MAPPER.readTree(writeJson(source));
        };
    }

    private static String writeJson(JsonNode source) {
        try {
            return MapperHolder.MAPPER.writeValueAsString(source);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private static JsonNode toNode(@Nullable Object value) {
        return MapperHolder.MAPPER.valueToTree(PlainValues.replaceNodes(value));
    }
}
