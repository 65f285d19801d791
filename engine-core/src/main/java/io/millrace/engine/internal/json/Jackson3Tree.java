package io.millrace.engine.internal.json;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

record Jackson3Tree(JsonNode node) implements JsonTree {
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
    public JsonNode toJackson3() {
        return node;
    }

    private static JsonNode toNode(@Nullable Object value) {
        return Json.MAPPER.valueToTree(PlainValues.replaceNodes(value));
    }
}
