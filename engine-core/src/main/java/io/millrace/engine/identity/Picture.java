package io.millrace.engine.identity;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A user's picture. The engine stores it without looking at it. */
public final class Picture implements Serializable {
    private final byte[] bytes;
    private final @Nullable String mimeType;

    public Picture(byte[] bytes, @Nullable String mimeType) {
        this.bytes = requireNonNull(bytes, "A picture needs bytes").clone();
        this.mimeType = mimeType;
    }

    public byte[] getBytes() {
        return bytes.clone();
    }

    @JsonIgnore
    public InputStream getInputStream() {
        return new ByteArrayInputStream(bytes);
    }

    public @Nullable String getMimeType() {
        return mimeType;
    }
}
