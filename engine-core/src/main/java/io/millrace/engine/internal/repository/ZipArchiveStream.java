package io.millrace.engine.internal.repository;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Throws if the entries are not followed by the central directory. {@link ZipInputStream} reports a truncated or
 * corrupt entry header as the end of the archive.
 */
final class ZipArchiveStream extends ZipInputStream {
    private static final byte[] CENTRAL_DIRECTORY_SIGNATURE = {'P', 'K', 1, 2};

    private @Nullable ZipEntry previousEntry;

    ZipArchiveStream(InputStream archive, Charset entryNameCharset) {
        super(archive, entryNameCharset);
    }

    @Override
    public @Nullable ZipEntry getNextEntry() throws IOException {
        closeEntry();
        byte[] signature = in.readNBytes(CENTRAL_DIRECTORY_SIGNATURE.length);
        ((PushbackInputStream) in).unread(signature);
        ZipEntry entry = super.getNextEntry();
        if (entry == null && previousEntry != null && !Arrays.equals(signature, CENTRAL_DIRECTORY_SIGNATURE)) {
            throw new ZipException("it is truncated or corrupt after the entry '" + previousEntry.getName() + "'");
        }
        previousEntry = entry;
        return entry;
    }

    /** Releases the inflater, and leaves the caller's stream open. */
    @Override
    public void close() {
        inf.end();
    }
}
