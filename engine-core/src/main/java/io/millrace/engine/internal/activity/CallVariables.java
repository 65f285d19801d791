package io.millrace.engine.internal.activity;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.tree.Carrier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The variables that a call activity passes in one direction. Mutable values are copies. */
record CallVariables(Map<String, @Nullable Object> persistentValues, Map<String, @Nullable Object> transientValues) {

    /**
     * Evaluates {@code mappings} on {@code source}. A transient variable remains transient, unless a mapping names it and
     * its value can be stored.
     *
     * @param isExcluded the names that a mapping of all variables omits
     */
    static CallVariables collect(List<VariableMapping> mappings, Carrier source, Predicate<String> isExcluded) {
        CallVariables result = new CallVariables(new LinkedHashMap<>(), new LinkedHashMap<>());
        for (VariableMapping mapping : mappings) {
            boolean mapsAll = mapping.equals(VariableMapping.ALL);
            Set<String> transientNames = mapsAll ? source.variables().transientNames() : Set.of();
            VariableMapping.apply(List.of(mapping), source.view()).forEach((name, value) -> {
                if (!mapsAll || !isExcluded.test(name)) {
                    result.putCopy(source, name, value, transientNames.contains(name));
                }
            });
        }
        return result;
    }

    private void putCopy(Carrier source, String name, @Nullable Object value, boolean isTransient) {
        persistentValues.remove(name);
        transientValues.remove(name);
        try {
            (isTransient ? transientValues : persistentValues)
                    .put(name, source.tree().trees().codec().copy(name, value));
        } catch (MillraceException notStorable) {
            if (!isTransient && !source.view().getTransientVariables().containsValue(value)) {
                throw notStorable;
            }
            transientValues.put(name, value);
        }
    }
}
