package io.millrace.engine.internal.json;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.Serial;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets a mapper of either Jackson version write the nodes of the other, which it would otherwise write as beans. Both
 * versions read the same annotations, and write maps, lists and scalars alike.
 */
public final class PlainValues {
    private PlainValues() {}

    /** Returns {@code value} with maps, lists and scalars in place of its JSON nodes, or unchanged if it has none. */
    public static @Nullable Object replaceNodes(@Nullable Object value) {
        JsonTree tree = JsonTree.of(value);
        if (tree != null) {
            return Json.MAPPER.treeToValue(tree.toJackson3(), Object.class);
        }
        if (!containsNode(value)) {
            return value;
        }
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, child) -> copy.put(key, replaceNodes(child)));
            return copy;
        }
        return getChildren(value).stream().map(PlainValues::replaceNodes).toList();
    }

    /** Returns a map with the entries of {@code variables}, whose JSON nodes either mapper writes as JSON. */
    public static Map<String, @Nullable Object> toWritableMap(Map<String, @Nullable Object> variables) {
        return containsNode(variables) ? new WritableMap(variables) : variables;
    }

    private static boolean containsNode(@Nullable Object value) {
        return containsNode(value, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private static boolean containsNode(@Nullable Object value, Set<Object> visitedContainers) {
        Collection<?> children = getChildren(value);
        if (children.isEmpty()) {
            return JsonTree.of(value) != null;
        }
        return visitedContainers.add(value)
                && children.stream().anyMatch(child -> containsNode(child, visitedContainers));
    }

    private static Collection<?> getChildren(@Nullable Object value) {
        return switch (value) {
            case Map<?, ?> map -> map.values();
            case Collection<?> collection -> collection;
            case Object[] array -> Arrays.asList(array);
            case null, default -> Set.of();
        };
    }

    private static final class WritableMap extends LinkedHashMap<String, @Nullable Object> {
        WritableMap(Map<String, @Nullable Object> variables) {
            super(variables);
        }

        @JsonValue
        @Nullable
        Object toPlainValue() {
            return replaceNodes(new LinkedHashMap<>(this));
        }

        /** The application may store this map as a variable, and internal classes are not allowed there. */
        @Serial
        private Object writeReplace() {
            return new LinkedHashMap<>(this);
        }
    }
}
