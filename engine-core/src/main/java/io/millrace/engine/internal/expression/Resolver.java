package io.millrace.engine.internal.expression;

import jakarta.el.ELContext;
import jakarta.el.ELResolver;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.glassfish.expressly.stream.Stream;
import org.glassfish.expressly.stream.StreamELResolver;
import org.jspecify.annotations.Nullable;

/** Gives names, properties and calls their meaning. Every value that passes is shown to the {@link Sandbox}. */
final class Resolver extends ELResolver {
    private static final Set<Object> NUMERIC_METHODS = Set.of("average", "min", "max", "sorted");

    private final ELResolver streams = new StreamELResolver();

    @Override
    public @Nullable Object getValue(ELContext context, @Nullable Object base, Object escaped) {
        Object property = restored(escaped);
        if (base == null) {
            return lookUp(context, property.toString());
        }
        Sandbox.check(base);
        Object value = Containers.isContainer(base)
                ? Containers.get(base, property)
                : Members.of(base).get(context, base, property.toString());
        return resolved(context, value);
    }

    private static @Nullable Object lookUp(ELContext context, String name) {
        Evaluation evaluation = Evaluation.of(context);
        Object value = evaluation.names().get(name);
        boolean known = value != null || evaluation.names().has(name);
        // Not an error yet: the library tries the name of a function here first.
        evaluation.setUnknownName(known ? null : name);
        return known ? resolved(context, value) : null;
    }

    @Override
    public void setValue(ELContext context, @Nullable Object base, Object escaped, @Nullable Object value) {
        Object property = restored(escaped);
        Sandbox.check(base);
        if (base == null) {
            Names names = Evaluation.of(context).names();
            if (names.isReserved(property.toString())) {
                throw new ExpressionFailure("'" + property + "' is not a variable, and cannot be assigned to");
            }
            names.setVariable(property.toString(), value);
        } else if (Containers.isContainer(base)) {
            Containers.set(context, base, property, value);
        } else {
            Members.of(base).set(context, base, property.toString(), value);
        }
        context.setPropertyResolved(true);
    }

    @Override
    public @Nullable Object invoke(
            ELContext context, Object base, Object method, Class<?> @Nullable [] types, @Nullable Object[] arguments) {
        Sandbox.check(base);
        if (base instanceof Stream elements && method.equals("sum") && arguments.length == 0) {
            return resolved(context, computeSum(elements));
        }
        Object receiver = base instanceof Stream elements && arguments.length == 0 && NUMERIC_METHODS.contains(method)
                ? convertToDecimals(context, elements)
                : base;
        Object stream = streams.invoke(context, receiver, method, types, arguments);
        return resolved(
                context,
                stream != null
                        ? stream
                        : Members.of(receiver)
                                .call(context, receiver, EscapedNames.restore(method.toString()), arguments));
    }

    /** The library's sum would bypass {@link Arithmetic}. */
    private static Number computeSum(Stream elements) {
        Number sum = 0L;
        for (Iterator<Object> iterator = elements.iterator(); iterator.hasNext(); ) {
            sum = Arithmetic.ADD.apply(sum, iterator.next());
        }
        return sum;
    }

    /** The library would take a double beside a BigDecimal at its binary value, or fail to compare the two. */
    private Object convertToDecimals(ELContext context, Stream elements) {
        List<@Nullable Object> values = new ArrayList<>();
        elements.iterator().forEachRemaining(values::add);
        if (values.stream().anyMatch(BigDecimal.class::isInstance)) {
            values.replaceAll(value -> value instanceof Number ? Numbers.toDecimal(value) : value);
        }
        return streams.invoke(context, values, "stream", null, new Object[0]);
    }

    /** Sees the arguments of functions, and the result of every expression and lambda. */
    @Override
    public <T> @Nullable T convertToType(ELContext context, @Nullable Object value, Class<T> type) {
        T converted = Coercion.convert(context, value, type);
        context.setPropertyResolved(true);
        return converted;
    }

    @Override
    public @Nullable Class<?> getType(ELContext context, @Nullable Object base, Object property) {
        return null;
    }

    @Override
    public boolean isReadOnly(ELContext context, @Nullable Object base, Object property) {
        return false;
    }

    @Override
    public Class<?> getCommonPropertyType(ELContext context, @Nullable Object base) {
        return Object.class;
    }

    private static @Nullable Object resolved(ELContext context, @Nullable Object value) {
        Sandbox.check(value);
        context.setPropertyResolved(true);
        return value;
    }

    private static Object restored(Object property) {
        return property instanceof String name ? EscapedNames.restore(name) : property;
    }
}
