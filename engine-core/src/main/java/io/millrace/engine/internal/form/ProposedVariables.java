package io.millrace.engine.internal.form;

import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.Organisation;
import io.millrace.engine.internal.expression.ExpressionSubject;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.engine.internal.variable.VariableOwner;
import io.millrace.engine.internal.variable.VariableScopeView;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.row.VariableRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The variables of an execution as they would be after some changes. The execution itself is never changed. */
final class ProposedVariables extends VariableScopeView implements ExpressionSubject {
    private final ExecutionView execution;
    private final Map<String, @Nullable Object> changes;
    private final Variables variables;

    ProposedVariables(ExecutionView execution, Map<String, ? extends @Nullable Object> changes) {
        this.execution = execution;
        this.changes = new LinkedHashMap<>(changes);
        this.variables = new Variables(
                null, new Overlay(ExecutionView.carrierOf(execution).variables()));
        changes.forEach(variables::setTransientLocal);
    }

    Map<String, @Nullable Object> getChanges() {
        return changes;
    }

    ValueCodec getCodec() {
        return ExecutionView.carrierOf(execution).tree().trees().codec();
    }

    /** Returns a copy in which {@code field} has {@code value}, or nothing if it cannot be assigned in a variable. */
    Optional<ProposedVariables> withValue(Field field, @Nullable Object value) {
        ProposedVariables result = new ProposedVariables(execution, changes);
        String rootName = field.getRootName();
        try {
            if (field.isNested()) {
                // A target that is no variable belongs to a bean, and assigning it would be a side effect.
                if (!hasVariable(rootName)) {
                    return Optional.empty();
                }
                result.setVariable(rootName, copyMutably(rootName, getVariable(rootName)));
            }
            field.write(value, result);
            return Optional.of(result);
        } catch (MillraceException _) {
            return Optional.empty();
        }
    }

    /** Returns a deep copy. The JDK's maps and lists are rebuilt, since they may be unmodifiable. */
    private @Nullable Object copyMutably(String name, @Nullable Object value) {
        boolean isJdkType = value != null && value.getClass().getModule().equals(Map.class.getModule());
        if (isJdkType && value instanceof Map<?, ?> map && !(map instanceof SortedMap)) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, child) -> copy.put(key, copyMutably(name, child)));
            return copy;
        }
        if (isJdkType && value instanceof List<?> list) {
            return list.stream()
                    .map(child -> copyMutably(name, child))
                    .collect(Collectors.toCollection(ArrayList::new));
        }
        return getCodec().decode(name, getCodec().encode(name, value));
    }

    @Override
    public void setVariable(String name, @Nullable Object value) {
        changes.put(name, value);
        variables.setTransientLocal(name, value);
    }

    @Override
    protected Variables variables() {
        return variables;
    }

    @Override
    public Object execution() {
        return execution;
    }

    @Override
    public @Nullable Object task() {
        return null;
    }

    @Override
    public @Nullable String starter() {
        return execution.starter();
    }

    @Override
    public Organisation directory() {
        return execution.directory();
    }

    private record Overlay(Variables outerVariables) implements VariableOwner {
        @Override
        public List<VariableRow> loadVariables() {
            return List.of();
        }

        @Override
        public void own(VariableRow row) {}

        @Override
        public @Nullable String definitionId() {
            return null;
        }
    }
}
