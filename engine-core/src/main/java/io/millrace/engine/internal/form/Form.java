package io.millrace.engine.internal.form;

import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.form.FormProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one node.
 *
 * @param isReserved whether the engine maintains the variable of a name, so that input for it is ignored
 */
record Form(List<Field> fields, Predicate<String> isReserved) {
    /** The scope is null before there is an instance, and then only defaults show. */
    List<FormProperty> show(@Nullable VariableScope scope) {
        return fields.stream()
                .filter(field -> field.model().isReadable())
                .map(field -> field.show(scope))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Returns all fields except those for reserved variables. */
    List<Field> listInputFields() {
        return fields.stream()
                .filter(field -> !isReserved.test(field.getPath()))
                .toList();
    }

    List<Field> listWritableFields() {
        return listInputFields().stream()
                .filter(field -> field.model().isWriteable())
                .toList();
    }

    List<Field> listReadOnlyFields() {
        return listInputFields().stream()
                .filter(field -> !field.model().isWriteable())
                .toList();
    }
}
