package io.millrace.persistence.mapping;

import io.millrace.persistence.StorableText;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.session.TypedNull;
import java.lang.reflect.Field;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A column, and the field that holds it. */
public final class MappedColumn {
    private final String name;
    private final int width;
    private final Field field;
    private final ColumnType type;
    private final TypedNull absent;
    private final Map<String, Object> constants = new HashMap<>();

    MappedColumn(String name, int width, Field field) {
        this.name = name;
        this.width = width;
        this.field = field;
        this.type = ColumnType.of(field.getType());
        this.absent = new TypedNull(type.jdbcType);
        field.setAccessible(true); // Spares each access the check of its caller.
        if (type == ColumnType.CONSTANT) {
            for (Object constant : field.getType().getEnumConstants()) {
                constants.put(((Enum<?>) constant).name(), constant);
            }
        }
    }

    public String name() {
        return name;
    }

    /** The most characters that it holds, or 0 if it is not a column for free text. */
    public int width() {
        return type == ColumnType.TEXT ? width : 0;
    }

    public ColumnType type() {
        return type;
    }

    /** The constant of the column's enum that has this name. */
    public Object constant(String constantName) {
        Object constant = constants.get(constantName);
        if (constant == null) {
            throw new IllegalArgumentException(name + " has no constant " + constantName);
        }
        return constant;
    }

    public @Nullable Object get(Row row) {
        try {
            return field.get(row);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    void read(ResultSet result, int index, Dialect dialect, Row into) throws SQLException {
        Object value = type.read(result, index, dialect);
        if (value == null && field.getType().isPrimitive()) {
            return;
        }
        set(into, value != null && type == ColumnType.CONSTANT ? constants.get(value.toString()) : value);
    }

    public void set(Row row, @Nullable Object value) {
        try {
            field.set(row, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The value as a statement's argument, refused here if some database would refuse or cut it. */
    Object argument(Table<?> table, @Nullable Object value) {
        if (value instanceof String text) {
            if (text.length() > width) {
                throw new StorageException(
                        StorageException.Kind.INVALID_VALUE,
                        describe(table) + " is too long: " + text.length() + " characters, and at most " + width
                                + " fit. Shorten it");
            }
            StorableText.check(text, () -> describe(table));
        }
        return value == null ? absent : value;
    }

    private String describe(Table<?> table) {
        return "The " + field.getName() + " of the " + table.subject() + " (" + table.name() + "." + name + ")";
    }
}
