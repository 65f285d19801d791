package io.millrace.engine.internal.snapshot;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.persistence.mapping.MappedColumn;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;

/** The columns that the holder of a copy has set. A save writes no others, since a native query may not have read them. */
public final class Edits implements Serializable {
    /** The revision of a copy that was read without its id or its revision. */
    public static final int UNTRACEABLE = -1;

    private static final long serialVersionUID = 1L;

    private final Set<String> columns = new HashSet<>();

    public static void requireTraceable(Table<?> table, int revision) {
        if (revision == UNTRACEABLE) {
            throw new MillraceIllegalArgumentException("Cannot save this " + table.subject()
                    + ": the native query that found it left out ID_ or REV_. Select both");
        }
    }

    public void add(String column) {
        columns.add(column);
    }

    public <R extends Row> void copy(R edited, R target) {
        for (String name : columns) {
            MappedColumn column = target.table().column(name);
            column.set(target, column.get(edited));
        }
    }
}
