package io.millrace.engine.internal.activity;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.json.JsonTree;
import io.millrace.engine.internal.tree.Node;
import java.util.Arrays;
import java.util.List;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * How many instances a multi-instance activity has, and the element of each.
 *
 * @param collection gives the collection, or the name of the variable that holds it
 */
public record MultiInstanceInput(
        @Nullable CompiledExpression cardinality, @Nullable CompiledExpression collection, int limit) {

    int count(VariableScope scope, Node node) {
        long count = cardinality != null
                ? number(cardinality, scope, node)
                : elements(scope, node).size();
        if (count < 0 || count > limit) {
            throw new MillraceIllegalArgumentException(node + " would have " + count + " instances. "
                    + (count < 0
                            ? "The number cannot be negative"
                            : "The limit is " + limit + ": use fewer, or raise Limits.withMultiInstances"));
        }
        return (int) count;
    }

    /** Empty if the activity has no collection. */
    List<? extends @Nullable Object> elements(VariableScope scope, Node node) {
        if (collection == null) {
            return List.of();
        }
        Object value = collection.getValue(scope);
        if (value instanceof String name) {
            if (!scope.hasVariable(name)) {
                throw new MillraceIllegalArgumentException(
                        "Unknown variable '" + name + "', which should hold the collection of " + node);
            }
            value = scope.getVariable(name);
        }
        if (value instanceof List<?> list) {
            return list;
        }
        if (value instanceof Object[] array) {
            return Arrays.asList(array);
        }
        JsonTree json = JsonTree.of(value);
        if (value instanceof Iterable<?> iterable && (json == null || json.isArray())) {
            return StreamSupport.stream(iterable.spliterator(), false)
                    .map(JsonTree::unwrap)
                    .toList();
        }
        throw new MillraceIllegalArgumentException("The collection " + collection.getExpressionText() + " of "
                + node + " is "
                + (value == null ? "null" : "a " + value.getClass().getName())
                + ". Give it a collection or an array");
    }

    private static long number(CompiledExpression cardinality, VariableScope scope, Node node) {
        Object value = cardinality.getValue(scope);
        try {
            return value instanceof Number number
                    ? number.longValue()
                    : Long.parseLong(String.valueOf(value).strip());
        } catch (NumberFormatException e) {
            throw new MillraceIllegalArgumentException("The loopCardinality " + cardinality.getExpressionText() + " of "
                    + node + " is '" + value + "'. Give it a whole number");
        }
    }
}
