package io.millrace.engine.internal.form;

import io.millrace.bpmn.model.FormProperty;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.form.AbstractFormType;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.expression.UnknownVariableException;
import io.millrace.engine.internal.json.JsonTree;
import io.millrace.engine.internal.variable.LooseVariables;
import io.millrace.engine.runtime.VariableInstance;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One field of a form: how its value gets from the variables to text and back.
 *
 * @param target where the value lives, if not in a variable
 */
record Field(
        FormProperty model,
        String where,
        @Nullable AbstractFormType type,
        @Nullable CompiledExpression target,
        @Nullable CompiledExpression byDefault) {
    private static final Pattern DELIMITERS_AND_SPACES = Pattern.compile("^\\s*[$#]\\{|}\\s*$|\\s");
    private static final Pattern QUOTED_KEY = Pattern.compile("\\[['\"]([^'\"]*)['\"]]");
    private static final Pattern PATH_SEPARATOR = Pattern.compile("[.\\[]");

    String id() {
        return String.valueOf(model.getId());
    }

    /** Whether the user must supply a value. */
    boolean isRequiredInput() {
        return model.isRequired() && model.isWriteable();
    }

    /** Returns the variable's name, or the target in dot notation: {@code claim.amount} for {@code claim['amount']}. */
    String getPath() {
        if (target == null) {
            return Forms.orElse(model.getVariable(), id());
        }
        String body = DELIMITERS_AND_SPACES.matcher(target.getExpressionText()).replaceAll("");
        return QUOTED_KEY.matcher(body).replaceAll(".$1");
    }

    String getRootName() {
        return target == null ? getPath() : PATH_SEPARATOR.split(getPath(), 2)[0];
    }

    /** Whether the value is a part of a variable or a bean. */
    boolean isNested() {
        return !getRootName().equals(getPath());
    }

    /** Returns the names of the variables on which the value depends. */
    Set<String> getReferencedNames() {
        return target == null ? Set.of(getPath()) : target.getReferencedNames();
    }

    /** Whether assigning this field replaces the value of {@code other}, or an object that contains it. */
    boolean encloses(Field other) {
        return (other.getPath() + ".").startsWith(getPath() + ".")
                || other.getPath().startsWith(getPath() + "[");
    }

    io.millrace.engine.form.FormProperty show(@Nullable VariableScope scope) {
        return new FieldSnapshot(
                id(), model.getName(), type, toText(valueIn(scope)), model.isWriteable(), model.isRequired());
    }

    /** Returns the stored value, and never the default. */
    @Nullable
    Object read(VariableScope scope) {
        if (target == null) {
            // Unlike getVariable, this ignores the outcome of the previous decision.
            VariableInstance variable = scope.getVariableInstance(getPath());
            return variable == null ? null : variable.getValue();
        }
        try {
            return target.getValue(scope);
        } catch (UnknownVariableException _) {
            return null;
        }
    }

    void write(@Nullable Object value, VariableScope scope) {
        if (target != null) {
            target.setValue(value, scope);
        } else {
            scope.setVariable(getPath(), value);
        }
    }

    /** Whether the default applies. A variable that was set to null retains that value, unless one is required. */
    boolean needsDefault(VariableScope scope) {
        if (byDefault == null) {
            return false;
        }
        if (isRequiredInput()) {
            return isBlank(read(scope));
        }
        return target == null ? scope.getVariableInstance(getPath()) == null : read(scope) == null;
    }

    /** Returns the value that the default would have if the form displayed it and it were submitted. */
    @Nullable
    Object evaluateDefault(VariableScope scope) {
        String text = byDefault == null ? null : toText(byDefault.getValue(scope));
        return text == null ? null : toValue(text);
    }

    static boolean isBlank(@Nullable Object value) {
        Object scalar = JsonTree.unwrap(value);
        return scalar == null
                || (scalar instanceof CharSequence text && text.toString().isBlank());
    }

    private @Nullable Object valueIn(@Nullable VariableScope scope) {
        if (scope != null && !needsDefault(scope)) {
            return target == null ? scope.getVariable(getPath()) : read(scope);
        }
        return byDefault == null ? null : byDefault.getValue(scope == null ? LooseVariables.none() : scope);
    }

    @Nullable
    String toText(@Nullable Object value) {
        if (value == null) {
            return null;
        }
        return type == null || value instanceof String ? value.toString() : type.convertModelValueToFormValue(value);
    }

    /** What an application's own type throws reaches the application as it is. */
    @Nullable
    Object toValue(@Nullable String text) {
        try {
            return type == null ? text : type.convertFormValueToModelValue(text);
        } catch (MillraceIllegalArgumentException e) {
            throw type instanceof BuiltInType
                    ? new MillraceIllegalArgumentException("Invalid value for " + where + ": " + e.getMessage())
                    : e;
        }
    }
}
