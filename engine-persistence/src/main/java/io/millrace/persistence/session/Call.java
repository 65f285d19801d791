package io.millrace.persistence.session;

import io.millrace.persistence.Sql;
import java.util.List;

/**
 * The parameter object of the mapped statements: what to run, and how to map its rows.
 *
 * @param readers one for each select in the text, and none for writes
 */
record Call(Sql sql, List<RowReader<?>> readers, int queryTimeoutSeconds) {
    static Call write(Sql sql) {
        return new Call(sql, List.of(), 0);
    }
}
