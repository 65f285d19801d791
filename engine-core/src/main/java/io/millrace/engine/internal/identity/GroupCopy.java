package io.millrace.engine.internal.identity;

import io.millrace.engine.identity.Group;
import io.millrace.persistence.row.GroupRow;
import org.jspecify.annotations.Nullable;

/** Public only so that bean mappers and expressions can call its getters. */
public final class GroupCopy extends EditableCopy<GroupRow> implements Group {
    GroupCopy(GroupRow row, boolean stored) {
        super(row, stored);
    }

    @Override
    public @Nullable String getName() {
        return row.name;
    }

    @Override
    public void setName(@Nullable String name) {
        row.name = name;
        edits.add("NAME_");
    }

    @Override
    public @Nullable String getType() {
        return row.type;
    }

    @Override
    public void setType(@Nullable String type) {
        row.type = type;
        edits.add("TYPE_");
    }

    @Override
    public String toString() {
        return "Group[" + getId() + "]";
    }
}
