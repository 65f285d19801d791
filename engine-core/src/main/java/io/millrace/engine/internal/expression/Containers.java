package io.millrace.engine.internal.expression;

import io.millrace.engine.internal.json.JsonTree;
import jakarta.el.ELContext;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps, lists, arrays and JSON, whose properties are their entries. One that is absent reads as null. */
final class Containers {
    private Containers() {}

    static boolean isContainer(Object base) {
        return base instanceof Map || base instanceof List || base.getClass().isArray() || JsonTree.of(base) != null;
    }

    static @Nullable Object get(Object base, Object key) {
        if (base instanceof Map<?, ?> map) {
            return map.get(key);
        }
        JsonTree json = JsonTree.of(base);
        if (json != null) {
            return JsonTree.unwrap(
                    json.isArray() && key instanceof Number
                            ? json.getElement(index(key))
                            : json.getProperty(key.toString()));
        }
        if (base.getClass().isArray() && key.equals("length")) {
            return Array.getLength(base);
        }
        int index = index(key);
        if (base instanceof List<?> list) {
            return index >= 0 && index < list.size() ? list.get(index) : null;
        }
        return index >= 0 && index < Array.getLength(base) ? Array.get(base, index) : null;
    }

    @SuppressWarnings("unchecked") // EL is untyped
    static void set(ELContext context, Object base, Object key, @Nullable Object value) {
        JsonTree json = JsonTree.of(base);
        if (base instanceof Map) {
            ((Map<Object, @Nullable Object>) base).put(key, value);
        } else if (base instanceof List) {
            ((List<@Nullable Object>) base).set(index(key), value);
        } else if (json != null) {
            if (json.isObject()) {
                json.setProperty(key.toString(), value);
            } else if (json.isArray()) {
                json.setElement(index(key), value);
            } else {
                throw new ExpressionFailure("The JSON value " + base + " has no '" + key + "' to assign to");
            }
        } else {
            Array.set(
                    base,
                    index(key),
                    Coercion.convert(context, value, base.getClass().getComponentType()));
        }
    }

    private static int index(Object key) {
        try {
            return key instanceof Number number ? (int) number.doubleValue() : Integer.parseInt(key.toString());
        } catch (NumberFormatException e) {
            throw new ExpressionFailure(
                    "A list or array has no property '" + key + "'. Give an index, or call a method such as size()");
        }
    }
}
