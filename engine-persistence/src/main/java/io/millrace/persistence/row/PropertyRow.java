package io.millrace.persistence.row;

import io.millrace.persistence.StorageException;
import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.work.UnitOfWork;
import org.jspecify.annotations.Nullable;

/** A setting of the database as a whole. Its id is its name. */
public final class PropertyRow extends RevisedRow {
    public static final Table<PropertyRow> TABLE =
            new Table<>("ACT_GE_PROPERTY", "NAME_", "property", PropertyRow.class, PropertyRow::new);

    public static final String SCHEMA_VERSION = "schema.version";
    public static final String NEXT_ID = "next.dbid";

    /** The offset from UTC of all stored times, on a database whose columns have no zone. */
    public static final String TIME_OFFSET = "time.offset";

    /** Locked by whoever adds or removes definitions, so that versions are counted one at a time. */
    public static final String DEPLOYMENT_LOCK = "deployment.lock";

    @Column(value = "VALUE_", width = 300)
    public @Nullable String value;

    public static PropertyRow of(String name, String value) {
        PropertyRow row = new PropertyRow();
        row.id = name;
        row.value = value;
        return row;
    }

    /** Each holder raises the revision, by which the next sees whether its snapshot lacks a deployment. */
    public static void lockDeployments(UnitOfWork work) {
        work.touch(lock(work, DEPLOYMENT_LOCK));
        if (work.hasOutdatedSnapshot()) {
            work.readAllPastSnapshot();
        }
    }

    public static PropertyRow lock(UnitOfWork work, String name) {
        PropertyRow row = work.lock(TABLE, TABLE.selectById(name));
        if (row == null) {
            throw new StorageException(
                    StorageException.Kind.OTHER,
                    "ACT_GE_PROPERTY has lost its row '" + name + "'. Restore it from a backup");
        }
        return row;
    }

    @Override
    public Table<PropertyRow> table() {
        return TABLE;
    }
}
