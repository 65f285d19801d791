package io.millrace.engine.internal.snapshot;

import io.millrace.engine.MillraceException;
import io.millrace.engine.internal.json.PlainValues;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.value.ValueCodec;
import java.io.Serializable;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A variable's value, or the reason why it cannot be read, which is thrown only at whoever asks for the value. */
public final class LoadedValue implements Serializable {
    public static final LoadedValue NULL = new LoadedValue(null, null);

    private final @Nullable Object value;
    private final @Nullable MillraceException failure;

    private LoadedValue(@Nullable Object value, @Nullable MillraceException failure) {
        this.value = value;
        this.failure = failure;
    }

    public static LoadedValue decode(ValueCodec codec, String name, StoredValue stored) {
        return of(() -> codec.decode(name, stored));
    }

    public static LoadedValue of(Supplier<@Nullable Object> read) {
        try {
            return new LoadedValue(read.get(), null);
        } catch (MillraceException e) {
            return new LoadedValue(null, e);
        }
    }

    static LoadedValue unreadable(String reason) {
        return new LoadedValue(null, new MillraceException(reason));
    }

    public @Nullable Object get() {
        if (failure != null) {
            throw new MillraceException(failure.getMessage(), failure.getCause());
        }
        return value;
    }

    /** One value that cannot be read must not fail a whole response, nor pass for null. */
    @Nullable
    Object forJson() {
        return failure == null
                ? PlainValues.replaceNodes(value)
                : Map.of("unreadable", String.valueOf(failure.getMessage()));
    }

    boolean isReadable() {
        return failure == null;
    }
}
