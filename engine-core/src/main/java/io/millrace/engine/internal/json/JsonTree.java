package io.millrace.engine.internal.json;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A node of Jackson 2 or 3. Its children and its mutations are those of the application's own node object. */
public sealed interface JsonTree permits Jackson2Tree, Jackson3Tree {
    /** Returns null if {@code value} is not a node of either version. */
    static @Nullable JsonTree of(@Nullable Object value) {
        if (value instanceof JsonNode node) {
            return new Jackson3Tree(node);
        }
        return Jackson2.IS_PRESENT ? Jackson2Tree.of(value) : null;
    }

    /** Returns the Java value of a scalar node, null for a null or missing node, and any other value unchanged. */
    static @Nullable Object unwrap(@Nullable Object value) {
        JsonTree tree = of(value);
        if (tree == null || tree.isArray() || tree.isObject()) {
            return value;
        }
        JsonNode scalar = tree.toJackson3();
        return switch (scalar.getNodeType()) {
            case MISSING, NULL -> null;
            case STRING -> scalar.stringValue();
            case BOOLEAN -> scalar.booleanValue();
            case NUMBER -> scalar.numberValue();
            case ARRAY, OBJECT, BINARY, POJO -> value;
        };
    }

    boolean isArray();

    boolean isObject();

    boolean isMissing();

    /** Returns the child node, or a missing node. */
    Object getElement(int index);

    /** Returns the child node, or a missing node. */
    Object getProperty(String name);

    /** Requires {@link #isArray}. */
    void setElement(int index, @Nullable Object value);

    /** Requires {@link #isObject}. */
    void setProperty(String name, @Nullable Object value);

    /** Returns the node itself, or a copy of a Jackson 2 node in which each number retains its type. */
    JsonNode toJackson3();
}
