package io.millrace.engine.internal.variable;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.VariableService;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.json.PlainValues;
import io.millrace.engine.internal.snapshot.LoadedValue;
import io.millrace.engine.internal.snapshot.VariableSnapshot;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.engine.runtime.VariableInstance;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.VariableRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The variable calls of a service, which only has to say how an id leads to variables. */
public abstract class VariableCalls implements VariableService {
    protected final Commands commands;
    private final ValueCodec codec;

    protected VariableCalls(Commands commands, ValueCodec codec) {
        this.commands = commands;
        this.codec = codec;
    }

    protected abstract Variables variablesToRead(CommandContext context, String id);

    protected abstract Variables variablesToChange(CommandContext context, String id);

    @Override
    public @Nullable Object getVariable(String id, String name) {
        return find(id, name, VariableScope::getVariable);
    }

    @Override
    public @Nullable Object getVariableLocal(String id, String name) {
        return find(id, name, VariableScope::getVariableLocal);
    }

    @Override
    public @Nullable VariableInstance getVariableInstance(String id, String name) {
        return find(id, name, VariableScope::getVariableInstance);
    }

    @Override
    public @Nullable VariableInstance getVariableInstanceLocal(String id, String name) {
        return find(id, name, VariableScope::getVariableInstanceLocal);
    }

    @Override
    public boolean hasVariable(String id, String name) {
        return read(id, scope -> scope.hasVariable(required(name, "variableName")));
    }

    @Override
    public boolean hasVariableLocal(String id, String name) {
        return read(id, scope -> scope.hasVariableLocal(required(name, "variableName")));
    }

    @Override
    public Map<String, @Nullable Object> getVariables(String id, @Nullable Collection<String> names) {
        return PlainValues.toWritableMap(read(id, scope -> scope.getVariables(orAll(names, scope))));
    }

    @Override
    public Map<String, @Nullable Object> getVariablesLocal(String id, @Nullable Collection<String> names) {
        return PlainValues.toWritableMap(read(id, scope -> scope.getVariablesLocal(orAllLocal(names, scope))));
    }

    @Override
    public Map<String, VariableInstance> getVariableInstances(String id, @Nullable Collection<String> names) {
        return read(id, scope -> scope.getVariableInstances(orAll(names, scope)));
    }

    @Override
    public Map<String, VariableInstance> getVariableInstancesLocal(String id, @Nullable Collection<String> names) {
        return read(id, scope -> scope.getVariableInstancesLocal(orAllLocal(names, scope)));
    }

    @Override
    public void setVariables(String id, @Nullable Map<String, ? extends @Nullable Object> values) {
        change(id, variables -> orNone(values).forEach(variables::set));
    }

    @Override
    public void setVariablesLocal(String id, @Nullable Map<String, ? extends @Nullable Object> values) {
        change(id, variables -> orNone(values).forEach(variables::setLocal));
    }

    @Override
    public void removeVariables(String id, @Nullable Collection<String> names) {
        change(id, variables -> orEmpty(names).forEach(variables::remove));
    }

    @Override
    public void removeVariablesLocal(String id, @Nullable Collection<String> names) {
        change(id, variables -> orEmpty(names).forEach(variables::removeLocal));
    }

    /** The variables whose column has one of the ids, and that meet the condition. */
    protected final List<VariableInstance> instancesOwnedBy(String column, Set<String> ids, Sql condition) {
        if (required(ids, "The set of ids").isEmpty()) {
            throw new MillraceIllegalArgumentException("The set of ids is empty, but needs at least one");
        }
        return commands.call("getVariableInstances", context -> {
            UnitOfWork work = context.scratchWork();
            Sql select = VariableRow.TABLE.selectWhere(
                    context.dialect().in(column, ids).and(condition));
            return work.load(VariableRow.TABLE, select).stream()
                    .<VariableInstance>map(row ->
                            new VariableSnapshot(row, LoadedValue.decode(codec, row.name, StoredValue.read(work, row))))
                    .toList();
        });
    }

    private <T> @Nullable T find(String id, String name, BiFunction<VariableScope, String, @Nullable T> lookUp) {
        return read(id, scope -> Optional.ofNullable(lookUp.apply(scope, required(name, "variableName"))))
                .orElse(null);
    }

    private <T> T read(String id, Function<VariableScope, T> reader) {
        return commands.call(
                "getVariables", context -> reader.apply(VariableScopeView.of(variablesToRead(context, id))));
    }

    private void change(String id, Consumer<Variables> change) {
        commands.run("setVariables", context -> change.accept(variablesToChange(context, id)));
    }

    private static Collection<String> orAll(@Nullable Collection<String> names, VariableScope scope) {
        return names == null || names.isEmpty() ? scope.getVariableNames() : names;
    }

    private static Collection<String> orAllLocal(@Nullable Collection<String> names, VariableScope scope) {
        return names == null || names.isEmpty() ? scope.getVariableNamesLocal() : names;
    }

    private static Collection<String> orEmpty(@Nullable Collection<String> names) {
        return names == null ? List.of() : names;
    }
}
