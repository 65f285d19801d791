package io.millrace.engine.internal.adoption;

import io.millrace.engine.internal.tree.Holding;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.VariableRow;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Moves the variables of an instance to the rows of our tree. Those of rounds and paths that have ended go. */
final class OldVariables {
    private final Conversion instance;
    private final Set<List<String>> names = new HashSet<>();

    OldVariables(Conversion instance) {
        this.instance = instance;
    }

    void convert() {
        // Where two rows become one, the variable of the row that is kept hides the other's.
        instance.old.variables.stream()
                .sorted(Comparator.comparing(
                        variable -> instance.tree.withId(String.valueOf(variable.executionId)) == null))
                .forEach(this::move);
        for (NewTree.Copy copy : instance.tree.copies) {
            instance.old.owned(copy.sourceId(), VariableRow.class).stream()
                    .filter(variable -> variable.taskId == null)
                    .forEach(variable -> copy(variable, copy.place()));
        }
        ValueCodec codec = instance.setting.tools().codec();
        instance.tree
                .newVariables()
                .forEach((place, values) ->
                        values.forEach((name, value) -> add(place, name, codec.encode(name, value))));
    }

    private void move(VariableRow variable) {
        if (!instance.setting.tools().codec().reads(variable.type) && !OldValues.isJoda(variable.type)) {
            throw new Unfit("The variable '" + variable.name + "' has the type '" + variable.type
                    + "', which Millrace lacks. Store its value in another form");
        }
        Place home =
                variable.taskId != null ? instance.tree.tokenOf(variable.executionId) : instance.tree.homeOf(variable);
        if (home == null || (variable.taskId == null && !claim(home, variable.name))) {
            instance.changes.deleteBytes(variable.byteArrayId);
            instance.changes.delete(variable);
        } else if (!home.row.id.equals(variable.executionId)) {
            instance.changes.edit(VariableRow.TABLE, variable).executionId = home.row.id;
            instance.changes.execute(
                    Sql.of("update ACT_HI_VARINST set EXECUTION_ID_ = ? where ID_ = ?", home.row.id, variable.id));
        }
    }

    private void copy(VariableRow variable, Place to) {
        add(to, variable.name, StoredValue.of(variable, instance.batch.bytes(variable.byteArrayId)));
    }

    private void add(Place home, String name, StoredValue value) {
        if (claim(home, name)) {
            VariableRow row = new VariableRow();
            row.id = instance.batch.nextId();
            row.name = name;
            row.executionId = home.row.id;
            row.processInstanceId = instance.old.row.id;
            instance.changes.store(value, row, instance.batch::nextId);
            instance.changes.insert(row);
        }
    }

    private boolean claim(Place home, String name) {
        if (home.parent != null) {
            Holding.VARIABLES.setIn(home.row);
        }
        return names.add(List.of(home.row.id, name));
    }
}
