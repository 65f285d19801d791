package io.millrace.engine.internal.history.archive;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.history.purge.Footprint;
import io.millrace.engine.internal.history.purge.HistoryTable;
import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.MappedColumn;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.ByteArrayRow;
import io.millrace.persistence.row.PropertyRow;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.exc.JacksonIOException;

/** Reads the history of a batch of call trees, table by table, and writes it tree by tree. */
final class ArchiveWriter {
    /** Ids are numbers as a rule, and then this is the order in which they were issued. */
    private static final Comparator<Row> BY_ID =
            Comparator.<Row>comparingInt(row -> row.id.length()).thenComparing(row -> row.id);

    private static final class Tree {
        final Map<Table<?>, SortedSet<Row>> rows = new LinkedHashMap<>();
        final List<String> blobIds = new ArrayList<>();
    }

    private final CommandContext context;
    private final Footprint footprint;
    private final Map<String, Tree> trees = new LinkedHashMap<>();

    ArchiveWriter(CommandContext context, Footprint footprint) {
        this.context = context;
        this.footprint = footprint;
    }

    void writeTo(OutputStream out) throws IOException {
        footprint.tops().forEach(top -> trees.put(top, new Tree()));
        HistoryTable.ALL.forEach(this::collect);
        BlobReader blobs = new BlobReader(
                context,
                trees.values().stream().flatMap(tree -> tree.blobIds.stream()).toList());
        try (JsonGenerator json = Format.JSON.createGenerator(ObjectWriteContext.empty(), out)) {
            writeHeader(json);
            for (Map.Entry<String, Tree> tree : trees.entrySet()) {
                writeTree(json, tree.getKey(), tree.getValue(), blobs);
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private void collect(HistoryTable history) {
        Table<?> table = history.table();
        MappedColumn blob = history.blobColumn() == null ? null : table.column(history.blobColumn());
        // A row can belong to an instance and to a task, and is written once.
        Set<String> seen = new HashSet<>();
        for (Footprint.Ownership ownership : footprint.ownerships(history)) {
            MappedColumn owner = table.column(ownership.column());
            Sql owned =
                    context.dialect().in("R." + owner.name(), ownership.tops().keySet());
            for (Row row : context.query(table.selectWhere(owned), table)) {
                if (seen.add(row.id)) {
                    String top = requireNonNull(ownership.tops().get(owner.get(row)));
                    Tree tree = requireNonNull(trees.get(top));
                    tree.rows
                            .computeIfAbsent(table, _ -> new TreeSet<>(startingWith(top)))
                            .add(row);
                    if (blob != null && blob.get(row) instanceof String blobId) {
                        tree.blobIds.add(blobId);
                    }
                }
            }
        }
    }

    private static Comparator<Row> startingWith(String id) {
        return Comparator.<Row, Boolean>comparing(row -> !row.id.equals(id)).thenComparing(BY_ID);
    }

    private void writeHeader(JsonGenerator json) {
        PropertyRow nextId = requireNonNull(context.scratchWork().find(PropertyRow.TABLE, PropertyRow.NEXT_ID));
        json.writeStartObject();
        json.writeStringProperty(Format.FORMAT_KEY, Format.NAME);
        json.writeNumberProperty(Format.VERSION_KEY, Format.VERSION);
        json.writeNumberProperty(Format.NEXT_ID_KEY, Long.parseLong(requireNonNull(nextId.value)));
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private static void writeTree(JsonGenerator json, String top, Tree tree, BlobReader blobs) {
        json.writeStartObject();
        json.writeStringProperty(Format.INSTANCE_KEY, top);
        json.writeObjectPropertyStart(Format.ROWS_KEY);
        for (Map.Entry<Table<?>, SortedSet<Row>> rows : tree.rows.entrySet()) {
            RowJson format = startTable(json, rows.getKey());
            for (Row row : rows.getValue()) {
                format.write(row, json);
            }
            json.writeEndArray();
        }
        if (!tree.blobIds.isEmpty()) {
            RowJson format = startTable(json, ByteArrayRow.TABLE);
            for (String id : tree.blobIds) {
                ByteArrayRow blob = blobs.take(id);
                if (blob != null) {
                    format.write(blob, json);
                }
            }
            json.writeEndArray();
        }
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private static RowJson startTable(JsonGenerator json, Table<?> table) {
        json.writeArrayPropertyStart(table.name());
        return requireNonNull(Format.rowsOf(table.name()));
    }
}
