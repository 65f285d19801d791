package io.millrace.engine.internal.history.archive;

import io.millrace.persistence.id.BlockIds;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.row.HistoricInstanceRow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamReadException;

/** Reads one file of an archive a row at a time, so that no line has to fit in memory. */
final class ArchiveReader {
    interface Visitor {
        /** All the engine's ids that follow were issued before its next.dbid was this. */
        void header(long nextDbId);

        /** The top of a call tree. Its other rows follow if this returns true. */
        boolean tree(HistoricInstanceRow top);

        void row(Row row);
    }

    private final JsonParser json;
    private final Visitor visitor;

    private ArchiveReader(JsonParser json, Visitor visitor) {
        this.json = json;
        this.visitor = visitor;
    }

    /** Only the end of a compressed file tells that it is whole, so keep nothing unless this returns. */
    static void read(Path file, Visitor visitor) throws IOException {
        try (InputStream stored = Files.newInputStream(file);
                InputStream text = ArchiveDirectory.decompressed(file, stored);
                JsonParser json = Format.JSON.createParser(ObjectReadContext.empty(), text)) {
            new ArchiveReader(json, visitor).readLines();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    /** Files can be joined end to end, so a header may come again. */
    private void readLines() {
        if (json.nextToken() != JsonToken.START_OBJECT || !Format.FORMAT_KEY.equals(json.nextName())) {
            throw notAnArchive();
        }
        readHeader();
        while (json.nextToken() != null) {
            expect(JsonToken.START_OBJECT, json.currentToken());
            if (Format.FORMAT_KEY.equals(json.nextName())) {
                readHeader();
            } else {
                readTree();
            }
        }
    }

    private void readHeader() {
        if (!Format.NAME.equals(json.nextStringValue())) {
            throw notAnArchive();
        }
        expectKey(Format.VERSION_KEY, json.nextName());
        json.nextToken();
        if (json.getIntValue() != Format.VERSION) {
            throw new StreamReadException(
                    json,
                    "It has the format version " + json.getString() + ", and this engine reads " + Format.VERSION
                            + ". Restore it with the Millrace that wrote it, or a newer one");
        }
        expectKey(Format.NEXT_ID_KEY, json.nextName());
        json.nextToken();
        if (json.getLongValue() > BlockIds.LAST_BLOCK) {
            throw new StreamReadException(json, Format.NEXT_ID_KEY + " is beyond the last block of ids");
        }
        visitor.header(json.getLongValue());
        expect(JsonToken.END_OBJECT, json.nextToken());
    }

    private void readTree() {
        expectKey(Format.INSTANCE_KEY, json.currentName());
        String id = json.nextStringValue();
        expectKey(Format.ROWS_KEY, json.nextName());
        expect(JsonToken.START_OBJECT, json.nextToken());
        expectKey(HistoricInstanceRow.TABLE.name(), json.nextName());
        RowJson instances = startTable();
        expect(JsonToken.START_OBJECT, json.nextToken());
        HistoricInstanceRow top = HistoricInstanceRow.TABLE.cast(instances.read(json));
        if (!top.id.equals(id)) {
            throw new StreamReadException(json, "The first row is not that of the instance '" + id + "'");
        }
        boolean wanted = visitor.tree(top);
        readRows(instances, wanted);
        while (json.nextName() != null) {
            readRows(startTable(), wanted);
        }
        expect(JsonToken.END_OBJECT, json.nextToken());
    }

    private RowJson startTable() {
        RowJson rows = Format.rowsOf(json.currentName());
        if (rows == null) {
            throw new StreamReadException(
                    json,
                    json.currentName() + " is no table of history. If a newer Millrace wrote it, restore it with that");
        }
        expect(JsonToken.START_ARRAY, json.nextToken());
        return rows;
    }

    private void readRows(RowJson rows, boolean wanted) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
            expect(JsonToken.START_OBJECT, json.currentToken());
            if (wanted) {
                visitor.row(rows.read(json));
            } else {
                json.skipChildren();
            }
        }
    }

    private void expect(JsonToken expected, @Nullable JsonToken found) {
        if (found != expected) {
            throw new StreamReadException(json, "Expected " + expected.asString() + " but found " + json.getString());
        }
    }

    private void expectKey(String expected, @Nullable String found) {
        if (!expected.equals(found)) {
            throw new StreamReadException(json, "Expected \"" + expected + "\" but found " + json.getString());
        }
    }

    private StreamReadException notAnArchive() {
        return new StreamReadException(json, "It does not begin as an archive of Millrace's history does");
    }
}
