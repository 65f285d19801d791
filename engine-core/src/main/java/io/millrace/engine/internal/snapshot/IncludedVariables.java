package io.millrace.engine.internal.snapshot;

import com.fasterxml.jackson.annotation.JsonValue;
import io.millrace.engine.internal.json.PlainValues;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables that a query loaded along with one result. */
public record IncludedVariables(Map<String, LoadedValue> byName) implements Serializable {
    public static final IncludedVariables NONE = new IncludedVariables(Map.of());

    /** A map of the caller's own. If a value cannot be read it is a view instead, which fails for that value alone. */
    public Map<String, @Nullable Object> toMap() {
        if (!byName.values().stream().allMatch(LoadedValue::isReadable)) {
            return new PartlyReadable(byName);
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        byName.forEach((name, value) -> values.put(name, value.get()));
        return PlainValues.toWritableMap(values);
    }

    private static final class PartlyReadable extends AbstractMap<String, @Nullable Object> {
        private final Set<Entry<String, @Nullable Object>> entries = new LinkedHashSet<>();

        @JsonValue
        final Map<String, @Nullable Object> forJson = new LinkedHashMap<>();

        PartlyReadable(Map<String, LoadedValue> byName) {
            byName.forEach((name, value) -> forJson.put(name, value.forJson()));
            byName.forEach(
                    (name, value) -> entries.add(new SimpleImmutableEntry<String, @Nullable Object>(name, value) {
                        @Override
                        public @Nullable Object getValue() {
                            return value.get();
                        }
                    }));
        }

        @Override
        public Set<Entry<String, @Nullable Object>> entrySet() {
            return entries;
        }
    }
}
