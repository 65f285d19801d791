package io.millrace.engine.internal.forecast;

import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.Organisation;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.expression.ExpressionSubject;
import io.millrace.engine.internal.expression.TenantOrganisation;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.variable.VariableOwner;
import io.millrace.engine.internal.variable.VariableScopeView;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.row.VariableRow;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables that a forecast goes by, in one scope. An expression cannot change them. */
final class Assumptions extends VariableScopeView implements ExpressionSubject {
    private final Definition definition;
    private final String tenantId;
    private final Forecast forecast;
    private final Variables variables;
    private @Nullable String outcome;
    private Map<String, String> successors;
    private Assignment assignment = Assignment.BY_MODEL;

    Assumptions(Forecast forecast, Definition definition, String tenantId, @Nullable Assumptions outer) {
        this.forecast = forecast;
        this.definition = definition;
        this.tenantId = tenantId;
        this.outcome = outer == null ? null : outer.outcome;
        this.successors = outer == null ? Map.of() : outer.successors;
        this.variables = new Variables(null, new VariableOwner() {
            @Override
            public @Nullable Variables outerVariables() {
                return outer == null ? null : outer.variables;
            }

            @Override
            public List<VariableRow> loadVariables() {
                return List.of();
            }

            @Override
            public void own(VariableRow row) {}

            @Override
            public String definitionId() {
                return definition.id();
            }

            @Override
            public @Nullable String outcome() {
                return Assumptions.this.outcome;
            }
        });
    }

    Definition definition() {
        return definition;
    }

    String tenantId() {
        return tenantId;
    }

    @Nullable
    String assumedOutcome() {
        return outcome;
    }

    void assumeOutcome(@Nullable String assumed) {
        outcome = assumed;
    }

    Assumptions inner(Map<String, ? extends @Nullable Object> locals) {
        return new Assumptions(forecast, definition, tenantId, this).with(locals);
    }

    Assumptions with(Map<String, ? extends @Nullable Object> locals) {
        locals.forEach(variables::setTransientLocal);
        return this;
    }

    /** Copies an execution's own variables. One that cannot be read is not known. */
    Assumptions withLocalsOf(Carrier execution) {
        for (String name : execution.variables().localNames()) {
            forecast.quietly(() ->
                    variables.setTransientLocal(name, execution.variables().getLocal(name)));
        }
        return this;
    }

    /** For a turn of a sequence whose people are on record. */
    Assumptions assigned(Assignment turn) {
        assignment = turn;
        return this;
    }

    Assignment assignment() {
        return assignment;
    }

    Assumptions withSuccessorsIn(Scope running) {
        successors = Roster.successorsIn(running);
        return this;
    }

    /** Who gets a task that the model gives to the user. */
    String successorOf(String userId) {
        return successors.getOrDefault(userId, userId);
    }

    Assumptions withDataObjectsOf(Container container) {
        container.forEachDataObject(variables::setTransientLocal);
        return this;
    }

    /** Null makes it unknown. */
    void assume(String name, @Nullable Object value) {
        if (value == null) {
            variables.removeTransient(name);
        } else {
            variables.setTransient(name, value);
        }
    }

    @Override
    protected Variables variables() {
        return variables;
    }

    /** A condition that reads it by a call must not take what is not yet known for null. */
    @Override
    public Object execution() {
        return new VariableScopeView() {
            @Override
            protected Variables variables() {
                return variables;
            }

            @Override
            public @Nullable Object getVariable(String name) {
                if (!hasVariable(name)) {
                    throw new MillraceException("Unknown variable '" + name + "'");
                }
                return super.getVariable(name);
            }
        };
    }

    @Override
    public @Nullable Object task() {
        return null;
    }

    @Override
    public @Nullable String starter() {
        return forecast.starter;
    }

    @Override
    public Organisation directory() {
        return new TenantOrganisation(forecast.context.directory(), tenantId);
    }
}
