package io.millrace.engine.internal.expression;

import jakarta.el.ELContext;
import jakarta.el.LambdaExpression;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import org.glassfish.expressly.lang.ELSupport;
import org.jspecify.annotations.Nullable;

/** EL's conversions, except that null stays null, and how far-fetched each one is. */
final class Coercion {
    private static final int EXACT = 0;
    private static final int SUBTYPE = 1;
    private static final int SAME_NUMBER = 2;
    private static final int WIDER_NUMBER = 3;
    private static final int ANY_OBJECT = 4;

    /** Of gathering arguments for a varargs method: dearer than what Java converts, cheaper than what only EL does. */
    static final int SPREAD = 20;

    private static final int NARROWER_NUMBER = 100;
    private static final int FROM_TEXT_OR_NULL = 101;
    private static final int TO_TEXT = 102;
    private static final int CHARACTER_CODE = 103;
    private static final int EMPTY_TEXT_TO_NULL = 104;
    static final int IMPOSSIBLE = 1_000_000;

    private Coercion() {}

    static <T> @Nullable T convert(ELContext context, @Nullable Object value, Class<T> type) {
        if (value == null && !type.isPrimitive()) {
            return null;
        }
        Sandbox.check(value);
        if (value instanceof LambdaExpression lambda) {
            lambda.setELContext(context);
        }
        if (type == BigDecimal.class) {
            return type.cast(Numbers.toDecimal(value));
        }
        return ELSupport.coerceToType(context, value, type);
    }

    static int cost(@Nullable Object value, Class<?> parameter) {
        if (value == null) {
            return parameter.isPrimitive() ? FROM_TEXT_OR_NULL : SUBTYPE;
        }
        Class<?> type = parameter.isPrimitive()
                ? MethodType.methodType(parameter).wrap().returnType()
                : parameter;
        if (type.isInstance(value)) {
            return type == value.getClass() ? EXACT : type == Object.class ? ANY_OBJECT : SUBTYPE;
        }
        if (type == String.class) {
            return TO_TEXT;
        }
        if (value instanceof Number number && Number.class.isAssignableFrom(type)) {
            return numberCost(number, type);
        }
        if ((value instanceof Character && Number.class.isAssignableFrom(type))
                || (value instanceof Number && type == Character.class)) {
            return CHARACTER_CODE;
        }
        if (value instanceof LambdaExpression) {
            return type.isInterface() ? SUBTYPE : IMPOSSIBLE;
        }
        boolean readFromText = Number.class.isAssignableFrom(type)
                || type == Boolean.class
                || type == Character.class
                || type.isEnum();
        if (value instanceof String && readFromText) {
            return FROM_TEXT_OR_NULL;
        }
        if (value.equals("")) {
            return EMPTY_TEXT_TO_NULL;
        }
        return value.getClass().isArray() && type.isArray() ? NARROWER_NUMBER : IMPOSSIBLE;
    }

    /** Every whole literal is a Long, though its author thinks of {@code remove(0)} as taking an int. */
    private static int numberCost(Number number, Class<?> type) {
        boolean whole = number instanceof Long || number instanceof Integer || number instanceof Short;
        if (whole && (type == Long.class || (type == Integer.class && number.intValue() == number.longValue()))) {
            return SAME_NUMBER;
        }
        return type == Double.class || type == BigDecimal.class ? WIDER_NUMBER : NARROWER_NUMBER;
    }
}
