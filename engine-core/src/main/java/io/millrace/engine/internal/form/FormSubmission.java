package io.millrace.engine.internal.form;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.value.ValueEquality;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Validates and stores the texts that {@code FormService} receives for a form. */
record FormSubmission(Form form, ExecutionView scope) {
    void submit(Map<String, ? extends @Nullable String> properties) {
        Map<String, @Nullable String> undeclared = new LinkedHashMap<>(properties);
        form.fields().forEach(field -> undeclared.remove(field.id()));
        undeclared.keySet().removeIf(name -> name != null && form.isReserved().test(name));
        form.listReadOnlyFields().stream()
                .filter(field -> properties.containsKey(field.id())
                        || field.getReferencedNames().stream().anyMatch(undeclared::containsKey))
                .findFirst()
                .ifPresent(field -> {
                    throw createError(field, "is not writable. Leave it out");
                });

        // A text that is named after a field's variable must pass that field's checks too.
        Map<String, @Nullable String> textsByFieldId = new LinkedHashMap<>(properties);
        for (Field field : form.listWritableFields()) {
            String rootName = field.getRootName();
            if (undeclared.containsKey(rootName)) {
                if (field.isNested()) {
                    throw createError(field, "is a part of '" + rootName + "', which a text cannot replace");
                }
                textsByFieldId.putIfAbsent(field.id(), undeclared.remove(rootName));
            }
            if (field.isRequiredInput() && field.byDefault() == null && !textsByFieldId.containsKey(field.id())) {
                throw createError(field, "is required, but was left out");
            }
        }

        for (Field field : form.listInputFields()) {
            if (textsByFieldId.containsKey(field.id())) {
                storeText(field, textsByFieldId.get(field.id()));
            } else if (field.needsDefault(scope)) {
                storeDefault(field);
            }
        }
        undeclared.forEach(scope::setVariable);
    }

    private void storeText(Field field, @Nullable String text) {
        Object value = field.isRequiredInput() && Field.isBlank(text) ? null : field.toValue(text);
        if (field.isRequiredInput() && value == null) {
            throw createError(field, "is required, but is blank");
        }
        List<Field> enclosedFields =
                form.listReadOnlyFields().stream().filter(field::encloses).toList();
        if (enclosedFields.isEmpty() || validateChange(field, value, enclosedFields)) {
            field.write(value, scope);
        }
    }

    /** Throws if {@code value} changes one of {@code readOnlyFields}. Returns whether it changes anything else. */
    private boolean validateChange(Field field, @Nullable Object value, List<Field> readOnlyFields) {
        ProposedVariables stored = new ProposedVariables(scope, Map.of());
        ValueEquality equality = new ValueEquality(stored.getCodec());
        if (equality.areEqual(field.read(scope), value)) {
            return false;
        }
        ProposedVariables proposed = stored.withValue(field, value).orElse(null);
        for (Field readOnlyField : readOnlyFields) {
            if (proposed == null || !equality.areEqual(readOnlyField.read(scope), readOnlyField.read(proposed))) {
                throw createError(readOnlyField, "is not writable, but '" + field.id() + "' would change it");
            }
        }
        return true;
    }

    private void storeDefault(Field field) {
        Object value = field.evaluateDefault(scope);
        if (field.isRequiredInput() && Field.isBlank(value)) {
            throw createError(field, "is required, and its default is null or blank");
        }
        if (value != null) {
            field.write(value, scope);
        }
    }

    private static MillraceIllegalArgumentException createError(Field field, String problem) {
        return new MillraceIllegalArgumentException(
                "The form property '" + field.id() + "' " + problem + ". See " + field.where());
    }
}
