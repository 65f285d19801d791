package io.millrace.engine.internal.expression;

import jakarta.el.ELContext;
import jakarta.el.ELException;
import jakarta.el.LambdaExpression;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The public methods and properties of one class, found once. */
final class Members {
    private static final ClassValue<Members> OF_CLASS = new ClassValue<>() {
        @Override
        protected Members computeValue(Class<?> type) {
            return new Members(type);
        }
    };

    private final Class<?> type;
    private final Map<String, List<Method>> methods = new HashMap<>();
    private final Map<String, Method> getters = new HashMap<>();

    private Members(Class<?> type) {
        this.type = type;
        Method[] all = type.getMethods();
        // Reflection promises no order, and a tie between overloads must fall the same way every time.
        Arrays.sort(all, Comparator.comparing(Method::toString));
        for (Method method : all) {
            if (!isBridgeToAnother(method, all)) {
                callable(method).ifPresent(this::add);
            }
        }
        if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                callable(component.getAccessor()).ifPresent(accessor -> getters.put(component.getName(), accessor));
            }
        }
    }

    static Members of(Object base) {
        if (base instanceof LambdaExpression) {
            throw Sandbox.notAllowed("Looking into a lambda");
        }
        return OF_CLASS.get(base.getClass());
    }

    /** The type, with all its superclasses and interfaces. */
    static Set<Class<?>> lineage(Class<?> type) {
        Set<Class<?>> lineage = new LinkedHashSet<>();
        for (Class<?> current = type; current != null; current = current.getSuperclass()) {
            lineage.add(current);
            for (Class<?> implemented : current.getInterfaces()) {
                lineage.addAll(lineage(implemented));
            }
        }
        return lineage;
    }

    @Nullable
    Object get(ELContext context, Object base, String property) {
        Method getter = getters.get(property);
        if (getter == null) {
            throw isStaticField(property)
                    ? Sandbox.notAllowed("Reading the static field " + property)
                    : new ExpressionFailure(type.getTypeName() + " has no readable property '" + property + "'");
        }
        return invoke(context, base, getter, new Object[0]);
    }

    void set(ELContext context, Object base, String property, @Nullable Object value) {
        String setter = "set" + property.substring(0, 1).toUpperCase(Locale.ROOT) + property.substring(1);
        call(context, base, setter, new @Nullable Object[] {value});
    }

    @Nullable
    Object call(ELContext context, Object base, String name, @Nullable Object[] arguments) {
        Method method = Overloads.choose(methods.getOrDefault(name, List.of()), arguments);
        if (method == null) {
            String given = Arrays.stream(arguments)
                    .map(argument ->
                            argument == null ? "null" : argument.getClass().getSimpleName())
                    .collect(Collectors.joining(", "));
            throw new ExpressionFailure(type.getTypeName() + " has no public method " + name + "(" + given + ")");
        }
        return invoke(context, base, method, arguments);
    }

    private static @Nullable Object invoke(
            ELContext context, Object base, Method method, @Nullable Object[] arguments) {
        Sandbox.checkCall(method);
        try {
            return method.invoke(base, Overloads.arrange(context, method, arguments));
        } catch (InvocationTargetException e) {
            throw new ELException(e.getCause());
        } catch (IllegalAccessException e) {
            throw new ExpressionFailure("Cannot call " + method, e);
        }
    }

    private void add(Method method) {
        String name = method.getName();
        methods.computeIfAbsent(name, _ -> new ArrayList<>()).add(method);
        Class<?> result = method.getReturnType();
        if (method.getParameterCount() > 0 || result == void.class) {
            return;
        }
        if (name.startsWith("get") && name.length() > 3) {
            getters.putIfAbsent(propertyName(name.substring(3)), method);
        } else if (name.startsWith("is") && name.length() > 2 && (result == boolean.class || result == Boolean.class)) {
            getters.put(propertyName(name.substring(2)), method);
        }
    }

    /** By the JavaBeans rule: getName has {@code name}, and getURL has {@code URL}. */
    private static String propertyName(String suffix) {
        return suffix.length() > 1 && Character.isUpperCase(suffix.charAt(1)) && Character.isUpperCase(suffix.charAt(0))
                ? suffix
                : Character.toLowerCase(suffix.charAt(0)) + suffix.substring(1);
    }

    /** A method of a class that its module hides is called through a supertype that declares it too. */
    private Optional<Method> callable(Method method) {
        if (method.trySetAccessible()) {
            return Optional.of(method);
        }
        return lineage(type).stream()
                .flatMap(parent -> Arrays.stream(parent.getMethods()))
                .filter(other -> other.getName().equals(method.getName())
                        && Arrays.equals(other.getParameterTypes(), method.getParameterTypes()))
                .filter(Method::trySetAccessible)
                .findFirst();
    }

    /** Such as {@code compareTo(Object)}, which would take any argument and then fail to cast it. */
    private static boolean isBridgeToAnother(Method method, Method[] all) {
        return method.isBridge()
                && Modifier.isPublic(method.getDeclaringClass().getModifiers())
                && Arrays.stream(all)
                        .anyMatch(other -> !other.isBridge()
                                && other.getName().equals(method.getName())
                                && Overloads.isAsSpecific(other, method)
                                && other.trySetAccessible());
    }

    private boolean isStaticField(String name) {
        return Arrays.stream(type.getFields())
                .anyMatch(field -> field.getName().equals(name) && Modifier.isStatic(field.getModifiers()));
    }
}
