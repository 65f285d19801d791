package io.millrace.engine.internal.form;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.internal.value.ValueEquality;
import io.millrace.engine.internal.variable.Outcomes;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies the rules of a form to the variables that a user passes to {@code ApprovalService}. It changes nothing. */
public final class ActionVariables {
    private final Form form;
    private final ExecutionView stored;
    private final ValueEquality equality;
    private ProposedVariables proposed;

    private ActionVariables(Form form, ExecutionView stored, Map<String, ? extends @Nullable Object> variables) {
        this.form = form;
        this.stored = stored;
        this.proposed = new ProposedVariables(stored, variables);
        this.equality = new ValueEquality(proposed.getCodec());
    }

    /**
     * Returns the variables to set for an action on {@code task}: those passed, without the unchanged values of read-only
     * properties, and for an approval with the defaults of required properties that have no value.
     *
     * @throws ApprovalRefusedException if a read-only property would change, or an approval lacks a required one
     */
    public static Map<String, ? extends @Nullable Object> validate(
            OpenTask task, Map<String, ? extends @Nullable Object> variables, boolean isApproval) {
        Token token = requireNonNull(task.token());
        Form form = getForms(token.tree().trees()).buildForAction(task);
        var input = removeVariables(variables, form.isReserved());
        if (form.fields().isEmpty()) {
            return input;
        }
        ActionVariables action = new ActionVariables(form, token.view(), input);
        form.listReadOnlyFields().forEach(action::requireUnchanged);
        if (isApproval) {
            form.listWritableFields().stream().filter(Field::isRequiredInput).forEach(action::requireValue);
        }
        return action.proposed.getChanges();
    }

    /** Returns {@code variables} without the initiator variable, which the start sets to the authenticated user. */
    public static Map<String, ? extends @Nullable Object> removeInitiator(
            Definition definition, Map<String, ? extends @Nullable Object> variables) {
        return removeVariables(variables, name -> name.equals(definition.getInitiatorVariable()));
    }

    private void requireUnchanged(Field field) {
        if (Collections.disjoint(
                field.getReferencedNames(), proposed.getChanges().keySet())) {
            return;
        }
        // The form displays the default of a property that has no value, so a client may send that back.
        boolean displaysDefault = field.needsDefault(stored);
        Object storedValue = displaysDefault ? field.evaluateDefault(stored) : field.read(stored);
        if (field.target() == null) {
            Object passedValue = field.read(proposed);
            if (!isUnchanged(field, storedValue, passedValue) && !(displaysDefault && passedValue == null)) {
                throw createReadOnlyRefusal(field);
            }
            proposed = new ProposedVariables(stored, removeVariables(proposed.getChanges(), field.getPath()::equals));
            if (displaysDefault && passedValue != null) {
                proposed.setVariable(field.getPath(), storedValue);
            }
        } else {
            requireUnchangedTarget(field, storedValue, displaysDefault);
        }
    }

    private void requireUnchangedTarget(Field field, @Nullable Object storedValue, boolean displaysDefault) {
        Map<String, @Nullable Object> changes = new LinkedHashMap<>(proposed.getChanges());
        changes.entrySet()
                .removeIf(change -> field.getReferencedNames().contains(change.getKey())
                        && stored.hasVariable(change.getKey())
                        && equality.areEqual(stored.getVariable(change.getKey()), change.getValue()));
        proposed = new ProposedVariables(stored, changes);
        if (Collections.disjoint(field.getReferencedNames(), changes.keySet())) {
            return;
        }
        // An expression that reads through the execution would not see the proposed values.
        if (field.getReferencedNames().contains("execution")) {
            throw createReadOnlyRefusal(field);
        }
        Object proposedValue;
        try {
            proposedValue = field.read(proposed);
        } catch (MillraceException _) {
            throw createReadOnlyRefusal(field);
        }
        if (Objects.equals(storedValue, proposedValue) || (displaysDefault && proposedValue == null)) {
            return;
        }
        if (equality.areEqual(storedValue, proposedValue)) {
            // Restores the stored type. A computed property has none, and cannot be assigned.
            proposed = proposed.withValue(field, storedValue).orElse(proposed);
        } else if (!equality.areEqual(field.read(applyWritableFields(field)), proposedValue)) {
            throw createReadOnlyRefusal(field);
        }
    }

    /**
     * Returns the stored variables with only the changes to writable fields, from which {@code readOnlyField} may be
     * computed, as a total is from a quantity.
     */
    private ProposedVariables applyWritableFields(Field readOnlyField) {
        ProposedVariables result = new ProposedVariables(stored, Map.of());
        List<Field> inputs = form.listWritableFields().stream()
                .filter(field -> proposed.getChanges().containsKey(field.getRootName()))
                .filter(field -> !field.encloses(readOnlyField))
                .toList();
        for (Field input : inputs) {
            result = result.withValue(input, input.read(proposed)).orElse(result);
        }
        return result;
    }

    /** A client may also send back the text that {@code getTaskFormData} returned. */
    private boolean isUnchanged(Field field, @Nullable Object storedValue, @Nullable Object passedValue) {
        return equality.areEqual(storedValue, passedValue)
                || (passedValue instanceof String text && text.equals(field.toText(storedValue)));
    }

    private void requireValue(Field field) {
        // The decision itself supplies the outcome.
        if (field.getPath().equals(Outcomes.VARIABLE) || !Field.isBlank(field.read(proposed))) {
            return;
        }
        Object defaultValue = field.needsDefault(stored) ? field.evaluateDefault(proposed) : null;
        if (Field.isBlank(defaultValue)) {
            throw createRequiredRefusal(field);
        }
        proposed = proposed.withValue(field, defaultValue).orElseThrow(() -> createRequiredRefusal(field));
    }

    private static ApprovalRefusedException createReadOnlyRefusal(Field field) {
        return new ApprovalRefusedException(
                Refusal.PROPERTY_NOT_WRITABLE, describeField(field) + " is not writable, and cannot be changed here.");
    }

    private static ApprovalRefusedException createRequiredRefusal(Field field) {
        return new ApprovalRefusedException(
                Refusal.PROPERTY_REQUIRED, describeField(field) + " is required, but has no value.");
    }

    private static String describeField(Field field) {
        String label = Forms.orElse(field.model().getName(), "");
        return "The form property '" + field.id() + "'" + (label.isEmpty() ? "" : " (" + label + ")");
    }

    private static Map<String, ? extends @Nullable Object> removeVariables(
            Map<String, ? extends @Nullable Object> variables, Predicate<String> isRemoved) {
        Map<String, @Nullable Object> remaining = new LinkedHashMap<>(variables);
        // A null name is refused when the variable is set.
        remaining.keySet().removeIf(name -> name != null && isRemoved.test(name));
        return remaining;
    }

    private static Forms getForms(Trees trees) {
        return ((FormServiceImpl) trees.services().getFormService()).getForms();
    }
}
