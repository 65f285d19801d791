package io.millrace.engine.internal.task;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.expression.ExpressionScanner;
import io.millrace.engine.internal.json.JsonTree;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An attribute that names users or groups. Each embedded expression is evaluated separately, since EL would convert a
 * list to text as soon as anything is next to it.
 */
public final class IdentityExpression {
    /** Stops the recursion into a collection that contains itself. */
    private static final int MAX_NESTING_DEPTH = 32;

    private final String text;
    private final String sourceLocation;

    /** The embedded expressions and the text between them, in order. */
    private final List<CompiledExpression> parts;

    private sealed interface Value {}

    /** Text, in which a comma separates ids. */
    private record Text(String text) implements Value {}

    /** The elements of a collection, each of which is one id even if it contains a comma. */
    private record Ids(List<String> ids) implements Value {}

    /** @param sourceLocation the attribute and its element, for error messages */
    public IdentityExpression(String text, String sourceLocation, Function<String, CompiledExpression> compiler) {
        this.text = text;
        this.sourceLocation = sourceLocation;
        this.parts = ExpressionScanner.splitParts(text.strip()).stream()
                .map(compiler)
                .toList();
    }

    public String getExpressionText() {
        return text;
    }

    /** Returns the distinct ids of all {@code expressions}, in order. */
    public static Set<String> evaluateAll(List<IdentityExpression> expressions, VariableScope scope) {
        return expressions.stream()
                .flatMap(expression -> expression.evaluateIds(scope).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Returns the distinct ids in order, without null and blank ones. */
    public List<String> evaluateIds(VariableScope scope) {
        return toIds(evaluateParts(scope));
    }

    /** For an attribute that takes one id, which may contain a comma. Returns null if there is none. */
    public @Nullable String evaluateSingleId(VariableScope scope) {
        List<Value> values = evaluateParts(scope);
        if (values.stream().allMatch(Text.class::isInstance)) {
            String id = values.stream().map(value -> ((Text) value).text()).collect(Collectors.joining());
            return id.isBlank() ? null : id;
        }
        List<String> ids = toIds(values);
        if (ids.size() > 1) {
            throw createError("takes one id, but evaluates to " + ids.size() + ", beginning with " + ids.subList(0, 2));
        }
        return ids.isEmpty() ? null : ids.getFirst();
    }

    private List<Value> evaluateParts(VariableScope scope) {
        return parts.stream()
                .map(part -> toValue(part.isLiteral() ? part.getExpressionText() : part.getValue(scope), 0))
                .toList();
    }

    private Value toValue(@Nullable Object result, int depth) {
        if (depth > MAX_NESTING_DEPTH) {
            throw createError("evaluates to lists that are nested more than " + MAX_NESTING_DEPTH + " deep");
        }
        Object value = JsonTree.unwrap(result);
        JsonTree json = JsonTree.of(value);
        if (value instanceof Map || (json != null && !json.isArray())) {
            throw createError("evaluates to a map or a JSON object, where an id or a list of ids is expected");
        }
        List<String> ids = new ArrayList<>();
        if (value instanceof Iterable<?> elements) {
            elements.forEach(element -> addIds(toValue(element, depth + 1), ids));
        } else if (value != null && value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                addIds(toValue(Array.get(value, index), depth + 1), ids);
            }
        } else if (value instanceof Enum<?> constant && depth == 0 && parts.size() > 1) {
            return new Text(constant.name()); // As EL concatenates it.
        } else {
            return new Text(value == null ? "" : value.toString());
        }
        return new Ids(ids);
    }

    private static void addIds(Value element, List<String> ids) {
        switch (element) {
            case Text(String id) -> ids.add(id);
            case Ids(List<String> nestedIds) -> ids.addAll(nestedIds);
        }
    }

    private List<String> toIds(List<Value> values) {
        List<String> ids = new ArrayList<>();
        StringBuilder item = new StringBuilder();
        boolean itemHasList = false;
        for (Value value : values) {
            switch (value) {
                case Ids(List<String> elements) -> {
                    ids.addAll(elements);
                    itemHasList = true;
                }
                case Text(String commaSeparated) -> {
                    String[] fragments = commaSeparated.split(",", -1);
                    item.append(fragments[0]);
                    for (int index = 1; index < fragments.length; index++) {
                        ids.add(finishItem(item, itemHasList));
                        item = new StringBuilder(fragments[index]);
                        itemHasList = false;
                    }
                }
            }
        }
        ids.add(finishItem(item, itemHasList));
        return ids.stream()
                .map(String::strip)
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    private String finishItem(StringBuilder item, boolean itemHasList) {
        String id = item.toString().strip();
        if (itemHasList && !id.isEmpty()) {
            throw createError("joins a list to the text '" + id + "'. Separate them with a comma");
        }
        return id;
    }

    private MillraceIllegalArgumentException createError(String problem) {
        return new MillraceIllegalArgumentException(
                "The value " + text.strip() + " of " + sourceLocation + " " + problem);
    }
}
