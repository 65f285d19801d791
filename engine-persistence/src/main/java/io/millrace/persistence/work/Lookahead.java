package io.millrace.persistence.work;

import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.Relation;
import io.millrace.persistence.mapping.Table;
import org.jspecify.annotations.Nullable;

/**
 * Rows that the holder of a lock is about to ask for.
 *
 * @param whole if set, the select returns all the rows of an owner or none of them
 */
public record Lookahead(
        Table<?> table, Sql select, @Nullable Relation<?> whole) {
    public static Lookahead of(Table<?> table, Sql select) {
        return new Lookahead(table, select, null);
    }

    public static Lookahead ofOwners(Relation<?> relation, Sql ownerIds) {
        return new Lookahead(relation.table(), relation.selectIn(ownerIds), relation);
    }
}
