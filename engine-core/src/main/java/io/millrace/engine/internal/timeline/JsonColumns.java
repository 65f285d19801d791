package io.millrace.engine.internal.timeline;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;

/** Several ids in one column, as JSON, since an id may hold any character. */
final class JsonColumns {
    private JsonColumns() {}

    static byte[] encode(Object ids) {
        return Json.MAPPER.writeValueAsString(ids).getBytes(StandardCharsets.UTF_8);
    }

    static List<String> userIds(byte[] json) {
        try {
            return List.of(Json.MAPPER.readValue(json, String[].class));
        } catch (JacksonException e) {
            throw new MillraceException("ACT_HI_APPROVAL.TO_USER_IDS_ does not hold a JSON array of texts", e);
        }
    }

    static Map<String, String> mapping(byte[] json) {
        try {
            return Json.MAPPER.readerForMapOf(String.class).readValue(json);
        } catch (JacksonException e) {
            throw new MillraceException("ACT_HI_APPROVAL.MAPPING_ does not hold a JSON object of texts", e);
        }
    }
}
