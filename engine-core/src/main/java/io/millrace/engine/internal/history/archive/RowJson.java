package io.millrace.engine.internal.history.archive;

import io.millrace.persistence.mapping.MappedColumn;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;

/** The rows of one table as JSON objects, with a member for each column. */
final class RowJson {
    private final Table<?> table;
    private final Row blank;
    private final Map<String, MappedColumn> columns = new HashMap<>();

    RowJson(Table<?> table) {
        this.table = table;
        this.blank = table.newRow();
        table.columns().forEach(column -> columns.put(column.name(), column));
    }

    /** A column that is left out reads as in a new row, so a null is written only where that would not be null. */
    void write(Row row, JsonGenerator json) {
        json.writeStartObject();
        for (MappedColumn column : table.columns()) {
            Object value = column.get(row);
            if (value != null) {
                json.writeName(column.name());
                write(column, value, json);
            } else if (column.get(blank) != null) {
                json.writeNullProperty(column.name());
            }
        }
        json.writeEndObject();
    }

    /** The parser stands at the start of the object. */
    Row read(JsonParser json) {
        Row row = table.newRow();
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            MappedColumn column = columns.get(name);
            if (column == null) {
                throw new StreamReadException(
                        json,
                        table + " has no column " + name + ". If a newer Millrace wrote it, restore it with that");
            }
            try {
                column.set(row, json.nextToken() == JsonToken.VALUE_NULL ? null : read(column, json));
            } catch (IllegalArgumentException | DateTimeException e) {
                throw new StreamReadException(
                        json, table + "." + name + " cannot hold the value " + json.getString(), e);
            }
        }
        if (row.id == null || row.id.isEmpty()) {
            throw new StreamReadException(json, "A row of " + table + " has no id");
        }
        return row;
    }

    private static void write(MappedColumn column, Object value, JsonGenerator json) {
        switch (column.type()) {
            case TEXT, INSTANT -> json.writeString(value.toString());
            case CONSTANT -> json.writeString(((Enum<?>) value).name());
            case INTEGER, LONG -> json.writeNumber(((Number) value).longValue());
            case DOUBLE -> json.writeNumber((Double) value);
            case BOOLEAN -> json.writeBoolean((Boolean) value);
            case BYTES -> json.writeBinary((byte[]) value);
        }
    }

    private static Object read(MappedColumn column, JsonParser json) {
        if (!json.currentToken().isScalarValue()) {
            throw new IllegalArgumentException("Not a single value");
        }
        return switch (column.type()) {
            case TEXT -> json.getString();
            case INSTANT -> Instant.parse(json.getString());
            case CONSTANT -> column.constant(json.getString());
            case INTEGER -> Integer.valueOf(json.getString());
            case LONG -> Long.valueOf(json.getString());
            case DOUBLE -> Double.valueOf(json.getString());
            case BOOLEAN -> json.getBooleanValue();
            case BYTES -> json.getBinaryValue();
        };
    }
}
