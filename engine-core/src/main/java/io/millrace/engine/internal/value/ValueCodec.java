package io.millrace.engine.internal.value;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.json.JsonTree;
import io.millrace.engine.variable.VariableType;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Turns any value that a variable may have into columns, and back into an equal value of the same type. */
public final class ValueCodec {
    private static final String BYTES = "bytes";
    private static final String LONG_STRING = "longString";
    private static final String SERIALIZABLE = "serializable";
    private static final Set<String> MUTABLE = Set.of(SERIALIZABLE, JsonValues.SHORT, JsonValues.LONG);

    private final Map<Class<?>, ScalarType<?>> scalarsByClass = new HashMap<>();
    private final Map<String, ScalarType<?>> scalarsByName = new HashMap<>();
    private final JavaSerialization serialization;
    private final long mostBytes;

    private final CustomTypes custom;

    public ValueCodec(List<String> serializablePackages, ClassLoader classLoader, long mostBytes) {
        this(serializablePackages, classLoader, mostBytes, List.of(), List.of());
    }

    /** The application's first types are asked before the engine's, and its last ones just before Java serialisation. */
    public ValueCodec(
            List<String> serializablePackages,
            ClassLoader classLoader,
            long mostBytes,
            List<VariableType> first,
            List<VariableType> last) {
        this.serialization = new JavaSerialization(serializablePackages, classLoader, mostBytes);
        this.mostBytes = mostBytes;
        for (ScalarType<?> type : ScalarType.ALL) {
            scalarsByClass.put(type.javaType(), type);
            scalarsByName.put(type.name(), type);
        }
        Set<String> builtIn = new HashSet<>(scalarsByName.keySet());
        builtIn.addAll(MUTABLE);
        builtIn.addAll(List.of(StoredValue.NULL.type(), BYTES, LONG_STRING));
        this.custom = new CustomTypes(first, last, builtIn);
    }

    /** The name is the variable's, for errors. */
    public StoredValue encode(String name, @Nullable Object value) {
        // What is plainly too large is refused before it is copied.
        checkSize(
                name, value instanceof byte[] bytes ? bytes.length : value instanceof String text ? text.length() : 0);
        StoredValue stored;
        try {
            stored = value == null ? StoredValue.NULL : encodePresent(name, value);
        } catch (NotSerializableException e) {
            throw refused(
                    name,
                    "the class " + e.getMessage() + " is not Serializable. Make it so, or use a transient variable",
                    e);
        } catch (IOException | UncheckedIOException | JacksonException e) {
            throw refused(name, String.valueOf(e.getMessage()), e);
        } catch (StackOverflowError e) {
            throw refused(name, "its value is nested too deeply. Store a flatter one", null);
        }
        checkSize(name, stored.bytes() != null ? stored.bytes().length : utf8Length(stored.text()));
        return stored;
    }

    public @Nullable Object decode(String name, StoredValue stored) {
        try {
            VariableType own = custom.named(stored.type());
            if (own != null) {
                return own.getValue(Columns.write(stored, new Columns(name)));
            }
            return switch (stored.type()) {
                case "null" -> null;
                case BYTES -> stored.requireBytes().clone();
                case LONG_STRING, SERIALIZABLE -> serialization.read(stored.requireBytes());
                case JsonValues.SHORT, JsonValues.LONG -> JsonValues.decode(stored);
                default ->
                    requireNonNull(
                                    scalarsByName.get(stored.type()),
                                    "its type is unknown. Add its VariableType to the configuration")
                            .decoder()
                            .apply(stored);
            };
        } catch (ClassNotFoundException e) {
            throw unreadable(name, stored, "the class " + e.getMessage() + " is not on the class path", e);
        } catch (IOException | RuntimeException | LinkageError e) {
            throw unreadable(name, stored, String.valueOf(e.getMessage()), e);
        } catch (StackOverflowError e) {
            throw unreadable(
                    name,
                    stored,
                    "it is nested too deeply for this thread. Give the JVM a larger stack with -Xss",
                    null);
        }
    }

    /** Returns a value that shares no mutable state with {@code value}. Throws as {@link #encode} does. */
    public @Nullable Object copy(String name, @Nullable Object value) {
        boolean isImmutable = value == null
                || value instanceof Enum<?>
                || (scalarsByClass.containsKey(value.getClass()) && !(value instanceof Date));
        return isImmutable ? value : decode(name, encode(name, value));
    }

    /** Applies {@link #copy} to each value, and retains the order. */
    public Map<String, @Nullable Object> copyAll(Map<String, ? extends @Nullable Object> variables) {
        Map<String, @Nullable Object> copies = new LinkedHashMap<>();
        variables.forEach((name, value) -> copies.put(name, copy(name, value)));
        return copies;
    }

    /** The class that would have to be allowed before one of this name could be serialised, if any. */
    public Optional<String> classToAllow(String className) {
        return Optional.ofNullable(serialization.refusedIn(className));
    }

    /** Whether the type is one that {@link #decode} knows. */
    public boolean reads(String type) {
        return custom.named(type) != null
                || scalarsByName.containsKey(type)
                || MUTABLE.contains(type)
                || Set.of("null", BYTES, LONG_STRING).contains(type);
    }

    /** Whether whoever holds a value of this type can change it in place, and expect that to be saved. */
    public boolean isMutable(String type) {
        VariableType own = custom.named(type);
        return own != null ? own.isCachable() : MUTABLE.contains(type);
    }

    /** Whether one of the application's types takes the value ahead of the engine's own. */
    public boolean isCustom(Object value) {
        return custom.takenByFirst(value);
    }

    public VariableType typeNamed(String type) {
        VariableType own = custom.named(type);
        return own != null ? own : new BuiltInType(type, this);
    }

    private StoredValue encodePresent(String name, Object value) throws IOException {
        StoredValue byFirst = custom.encodeByFirst(name, value);
        if (byFirst != null) {
            return byFirst;
        }
        ScalarType<?> scalar = scalarsByClass.get(value.getClass());
        if (scalar != null) {
            StoredValue stored = scalar.encode(value);
            if (stored.text() == null || StoredValue.fitsColumn(stored.text())) {
                return stored;
            }
        }
        if (value instanceof byte[] bytes) {
            return StoredValue.ofBytes(BYTES, bytes.clone());
        }
        JsonTree tree = JsonTree.of(value);
        if (tree != null && !tree.isMissing()) {
            return JsonValues.encode(value, tree);
        }
        StoredValue byLast = value instanceof String ? null : custom.encodeByLast(name, value);
        return byLast != null
                ? byLast
                : StoredValue.ofBytes(value instanceof String ? LONG_STRING : SERIALIZABLE, serialization.write(value));
    }

    private void checkSize(String name, long bytes) {
        if (bytes > mostBytes) {
            throw refused(
                    name,
                    "it is too large, at " + bytes + " bytes or more where " + mostBytes
                            + " are allowed. Store a reference to it, or raise Limits.withVariableBytes",
                    null);
        }
    }

    private static int utf8Length(@Nullable String text) {
        return text == null ? 0 : text.getBytes(StandardCharsets.UTF_8).length;
    }

    static MillraceException refused(String name, String reason, @Nullable Throwable cause) {
        return new MillraceIllegalArgumentException("Cannot store the variable '" + name + "': " + reason, cause);
    }

    private static MillraceException unreadable(
            String name, StoredValue stored, String reason, @Nullable Throwable cause) {
        return new MillraceException(
                "Cannot read the variable '" + name + "' of type " + stored.type() + ": " + reason, cause);
    }
}
