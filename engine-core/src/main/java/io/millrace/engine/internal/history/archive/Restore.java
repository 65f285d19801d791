package io.millrace.engine.internal.history.archive;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.id.BlockIds;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Brings archived history back, each file in one transaction. */
public record Restore(Commands commands, BlockIds ids) {
    /** Of several copies of an instance, the last written comes first, and the others find it present. */
    public long from(Path path) {
        if (Files.notExists(path)) {
            throw new MillraceIllegalArgumentException(
                    "Cannot restore '" + path + "': there is no such file or directory");
        }
        try {
            long restored = 0;
            for (Path file : ArchiveDirectory.filesAt(path)) {
                restored += commands.call("restoreHistory", context -> restoreFile(context, file));
            }
            return restored;
        } catch (IOException e) {
            throw new MillraceException("Cannot list the archive '" + path + "': " + e, e);
        }
    }

    private long restoreFile(CommandContext context, Path file) {
        RestoredRows rows = new RestoredRows(context);
        try {
            ArchiveReader.read(file, rows);
            rows.flush();
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw refusal(file, line, e.getOriginalMessage(), e);
        } catch (EOFException | ZipException e) {
            throw refusal(file, "", "It is cut short, damaged or not an archive (" + e + "). Use another copy", e);
        } catch (IOException e) {
            throw refusal(file, "", e.toString(), e);
        } catch (StorageException e) {
            if (e.kind() == StorageException.Kind.CONFLICT) {
                throw e;
            }
            String hint = e.kind() == StorageException.Kind.DUPLICATE_KEY
                    ? "One of its ids is in use, so restore it into an empty database. "
                    : "";
            throw refusal(file, "", hint + e.getMessage(), e);
        }
        context.afterCommit(ids.skipTo(rows.nextDbId(), context.work()));
        return rows.instances();
    }

    private static MillraceException refusal(Path file, String place, @Nullable String reason, Exception cause) {
        return new MillraceException(
                "Cannot restore '" + file + "'" + place + ": " + reason + ". Nothing of this file is restored", cause);
    }
}
