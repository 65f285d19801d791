package io.millrace.engine.internal.json;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Reads JSON that was stored for Jackson 2, with that version if the application has it. This class links without
 * Jackson 2.
 */
public final class Jackson2 {
    static final boolean IS_PRESENT = isClassPresent("com.fasterxml.jackson.databind.JsonNode");

    private Jackson2() {}

    /** Returns a Jackson 2 copy of {@code node}, or {@code node} itself if Jackson 2 is not on the class path. */
    public static Object convertIfPresent(JsonNode node) {
        return IS_PRESENT ? Jackson2Tree.convertFromJackson3(node) : node;
    }

    /** Prefers Jackson 2, since Jackson 3 ignores its {@code @JsonDeserialize} annotations on {@code type}. */
    public static @Nullable Object readValue(byte[] json, Class<?> type) throws IOException {
        return IS_PRESENT ? Jackson2Tree.readValue(json, type) : Json.MAPPER.readValue(json, type);
    }

    private static boolean isClassPresent(String className) {
        try {
            Class.forName(className, false, Jackson2.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException _) {
            return false;
        }
    }
}
