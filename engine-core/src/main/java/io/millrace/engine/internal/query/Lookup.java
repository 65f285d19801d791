package io.millrace.engine.internal.query;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.persistence.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A filter from which a search can start, where no other filter leaves only a few rows. */
public interface Lookup extends Filter {
    /**
     * Sources that between them yield each row that passes this filter, once.
     *
     * @param head null unless the search wants only the first rows in the order of one column
     */
    List<Source> sources(CommandContext context, @Nullable Head head);

    record Head(String column, int rows) {}

    /**
     * Some of the rows.
     *
     * @param from what follows {@code from}, with the table as R
     * @param indexOrder the columns of an index that has the rows in the order of the head, if there is one
     */
    record Source(Sql from, Sql condition, List<String> indexOrder) {
        /**
         * The rows whose ids a select gives, each once, as ID_. The join is an outer one so that every database starts from
         * the ids: H2 would turn an inner one round, and MySQL and H2 would run a subquery for each row.
         */
        public static Source among(Sql ids, String table, Sql condition) {
            Sql from = ids.between("(", ") C left join " + table + " R on R.ID_ = C.ID_");
            return new Source(from, Sql.of("R.ID_ is not null").and(condition), List.of());
        }

        /** From {@code from} on: its rows that meet the further condition. */
        public Sql rowsWhere(Sql rest) {
            return from.between("from ", " where").followedBy(condition.and(rest));
        }
    }
}
