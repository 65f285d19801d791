package io.millrace.engine.internal.tree;

import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.VariableRow;
import io.millrace.persistence.work.Lookahead;
import java.util.List;

/** How much of a call tree a command knows that it will read, before it has the lock. */
public enum Reach {
    ROOT,
    /** The task or job by which it comes. */
    ROW,
    /** That row, its token, the token's parent, and their variables: what it takes to move on. */
    TOKEN;

    List<Lookahead> from(Table<?> table, String id) {
        return switch (this) {
            case ROOT -> List.of();
            case ROW -> List.of(Lookahead.of(table, table.selectById(id)));
            case TOKEN -> {
                String token = "(select EXECUTION_ID_ from " + table.name() + " where ID_ = ?)";
                Sql tokenAndParent =
                        Sql.of(token + ", (select PARENT_ID_ from ACT_RU_EXECUTION where ID_ = " + token + ")", id, id);
                Sql belowRoot = tokenAndParent.between("R.ID_ in (", ") and R.ID_ <> R.ROOT_PROC_INST_ID_");
                yield List.of(
                        Lookahead.of(table, table.selectById(id)),
                        Lookahead.of(ExecutionRow.TABLE, ExecutionRow.TABLE.selectWhere(belowRoot)),
                        Lookahead.ofOwners(VariableRow.BY_EXECUTION, tokenAndParent));
            }
        };
    }
}
