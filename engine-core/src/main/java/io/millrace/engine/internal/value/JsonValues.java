package io.millrace.engine.internal.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.internal.json.Jackson2;
import io.millrace.engine.internal.json.Json;
import io.millrace.engine.internal.json.JsonTree;
import java.io.ByteArrayOutputStream;
import java.util.PrimitiveIterator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Stores Jackson trees as JSON. JSON has one number type and Jackson has seven, which are not equal to each other, so a
 * type code for each number is stored with the text: in TEXT2_, or as a second JSON value after a long document.
 */
final class JsonValues {
    static final String SHORT = "json";
    static final String LONG = "longJson";

    /** Begins the TEXT2_ of a Jackson 3 node. Activiti's values have no prefix, and are Jackson 2 nodes. */
    private static final String JACKSON3_PREFIX = "jackson3:";

    private JsonValues() {}

    static StoredValue encode(Object node, JsonTree tree) {
        JsonNode root = tree.toJackson3();
        String prefix = node instanceof JsonNode ? JACKSON3_PREFIX : "";
        String typeCodes = buildTypeCodes(root);
        String json = Json.MAPPER.writeValueAsString(root);
        if (StoredValue.fitsColumn(json)) {
            String text2 = prefix + typeCodes;
            return new StoredValue(SHORT, json, text2.isEmpty() ? null : text2, null, null, null);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Unlike json.getBytes, this escapes an unpaired surrogate.
        bytes.writeBytes(Json.MAPPER.writeValueAsBytes(root));
        if (!typeCodes.isEmpty()) {
            bytes.writeBytes(("\n\"" + typeCodes + "\"").getBytes(UTF_8));
        }
        return new StoredValue(LONG, null, prefix.isEmpty() ? null : prefix, null, null, bytes.toByteArray());
    }

    static Object decode(StoredValue stored) {
        byte[] json = stored.type().equals(LONG)
                ? stored.requireBytes()
                : stored.requireText().getBytes(UTF_8);
        String text2 = requireNonNullElse(stored.text2(), "");
        return text2.startsWith(JACKSON3_PREFIX)
                ? parseTree(json, text2.substring(JACKSON3_PREFIX.length()))
                : Jackson2.convertIfPresent(parseTree(json, text2));
    }

    private static JsonNode parseTree(byte[] json, String columnTypeCodes) {
        String typeCodes;
        try (JsonParser parser = Json.MAPPER.createParser(json)) {
            JsonNode root = Json.MAPPER.readTree(parser);
            typeCodes = parser.nextToken() == null ? columnTypeCodes : parser.getString();
            if (typeCodes.isEmpty()) {
                return root;
            }
        }
        JsonNode exactRoot = Json.MAPPER
                .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .readTree(json);
        return restoreNumberTypes(exactRoot, typeCodes.chars().iterator());
    }

    /** Returns the empty string if each number has the type that the parser gives it by default. */
    private static String buildTypeCodes(JsonNode root) {
        StringBuilder typeCodes = new StringBuilder();
        appendTypeCodes(root, typeCodes);
        return typeCodes.chars().allMatch(code -> code == 'i' || code == 'd') ? "" : typeCodes.toString();
    }

    private static void appendTypeCodes(JsonNode node, StringBuilder typeCodes) {
        if (node.isNumber()) {
            typeCodes.append(
                    switch (node.numberType()) {
                        case INT -> node.isShort() ? 's' : 'i';
                        case LONG -> 'l';
                        case BIG_INTEGER -> 'I';
                        case FLOAT -> 'f';
                        case DOUBLE -> 'd';
                        case BIG_DECIMAL -> 'D';
                    });
        } else if (node.isPojo()) {
            // The numbers inside the object are read back as nodes, so each needs its code.
            appendTypeCodes(Json.MAPPER.readTree(Json.MAPPER.writeValueAsString(node)), typeCodes);
        }
        node.forEach(child -> appendTypeCodes(child, typeCodes));
    }

    private static JsonNode restoreNumberTypes(JsonNode node, PrimitiveIterator.OfInt typeCodes) {
        if (node instanceof ObjectNode object) {
            object.properties()
                    .forEach(property -> property.setValue(restoreNumberTypes(property.getValue(), typeCodes)));
        } else if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                array.set(index, restoreNumberTypes(array.get(index), typeCodes));
            }
        } else if (node.isNumber()) {
            JsonNodeFactory factory = JsonNodeFactory.instance;
            Number number = node.numberValue();
            return switch (typeCodes.nextInt()) {
                case 's' -> factory.numberNode(number.shortValue());
                case 'l' -> factory.numberNode(number.longValue());
                case 'I' -> factory.numberNode(node.bigIntegerValue());
                case 'f' -> factory.numberNode(number.floatValue());
                case 'd' -> factory.numberNode(number.doubleValue());
                case 'D' -> factory.numberNode(node.decimalValue());
                default -> node;
            };
        }
        return node;
    }
}
