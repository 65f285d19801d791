package io.millrace.suite.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.history.HistoricVariableInstanceQuery;
import io.millrace.engine.runtime.ExecutionQuery;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;

/**
 * Derives from one call of a filter the tests of the rules that all filters obey: null throws, an empty collection matches
 * nothing, and a second call replaces the value.
 */
public final class FilterRules<Q> {
    private static final String UNKNOWN_VALUE = "unknown";

    private record Call(Method method, List<Object> arguments) {
        Call withArgument(int index, Object value) {
            List<Object> changed = new ArrayList<>(arguments);
            changed.set(index, value);
            return new Call(method, changed);
        }

        void applyTo(Object query) {
            try {
                method.invoke(query, arguments.toArray());
            } catch (InvocationTargetException e) {
                throw (RuntimeException) e.getCause();
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        public String toString() {
            return method.getName() + arguments;
        }
    }

    private final Class<Q> type;
    private final Supplier<Q> queries;
    private final Function<Q, List<String>> resultLabels;

    public FilterRules(Class<Q> type, Supplier<Q> queries, Function<Q, List<String>> resultLabels) {
        this.type = type;
        this.queries = queries;
        this.resultLabels = resultLabels;
    }

    /** For the first call that {@code filter} makes. */
    public List<DynamicTest> createTests(Consumer<Q> filter) {
        Call call = recordFirstCall(filter);
        List<DynamicTest> tests = new ArrayList<>();
        Class<?>[] parameterTypes = call.method().getParameterTypes();
        for (int i = 0; i < parameterTypes.length; i++) {
            int index = i;
            if (!parameterTypes[index].isPrimitive()) {
                tests.add(dynamicTest(call + " with null at " + index, () -> checkNull(call, index)));
            }
            if (Collection.class.isAssignableFrom(parameterTypes[index])) {
                tests.add(dynamicTest(call + " with an empty collection", () -> checkEmptyCollection(call, index)));
            }
        }
        if (parameterTypes.length > 0) {
            tests.add(dynamicTest(call + " called twice", () -> checkSecondCall(call)));
        }
        return tests;
    }

    private void checkNull(Call call, int index) {
        Method method = call.method();
        boolean isSearchValue = index == method.getParameterCount() - 1
                && method.getName().matches(".*Value(Not)?Equals|taskDelegationState");
        assertThat(method.getAnnotatedParameterTypes()[index].isAnnotationPresent(Nullable.class))
                .as("@Nullable on parameter %d of %s", index, call)
                .isEqualTo(isSearchValue);
        Call withNull = call.withArgument(index, null);
        if (isSearchValue) {
            assertThat(find(withNull)).as("%s", withNull).hasSizeLessThan(find().size());
            return;
        }
        checkThrows(call, withNull);
        if (call.arguments().get(index) instanceof Collection) {
            checkThrows(call, withElements(call, index, Arrays.asList(UNKNOWN_VALUE, null)));
        }
    }

    private void checkThrows(Call valid, Call invalid) {
        Q query = queries.get();
        valid.applyTo(query);
        assertThatThrownBy(() -> invalid.applyTo(query), "%s", invalid)
                .isInstanceOf(MillraceIllegalArgumentException.class)
                .hasMessageMatching(valid.method().getName() + "\\(\\) was given null for (an element of )?\\w+\\. .*");
        assertThat(resultLabels.apply(query)).as("after %s", invalid).containsExactlyInAnyOrderElementsOf(find(valid));
    }

    private void checkEmptyCollection(Call call, int index) {
        Call empty = withElements(call, index, List.of());
        List<String> expected = call.method().getName().endsWith("NotIn")
                ? find(withElements(call, index, List.of(UNKNOWN_VALUE)))
                : List.of();
        assertThat(find(empty)).as("%s", empty).isEqualTo(expected);
        for (Method method : type.getMethods()) {
            if (method.getName().equals("or")) {
                Call or = new Call(method, List.of());
                assertThat(find(or, empty)).as("or %s", empty).isEqualTo(expected);
                assertThat(find(or, call, empty))
                        .as("%s or %s", call, empty)
                        .isEqualTo(expected.isEmpty() ? find(call) : expected);
            }
        }
    }

    private void checkSecondCall(Call call) {
        List<String> results = find(call);
        Set<List<String>> distinctResults = new HashSet<>(Set.of(results));
        for (Call other : createVariants(call)) {
            List<String> otherResults = find(other);
            distinctResults.add(otherResults);
            List<String> common =
                    results.stream().filter(otherResults::contains).toList();
            assertThat(find(other, call))
                    .as("%s, then %s", other, call)
                    .isEqualTo(isCumulative(call) ? common : results);
            assertThat(find(call, other))
                    .as("%s, then %s", call, other)
                    .isEqualTo(isCumulative(call) ? common : otherResults);
        }
        assertThat(distinctResults).as("results of the variants of %s", call).hasSizeGreaterThan(1);
    }

    /** A result can have several variables, and an execution several subscriptions. */
    private boolean isCumulative(Call call) {
        String name = call.method().getName();
        return (name.contains("ariableValue") && type != HistoricVariableInstanceQuery.class)
                || (name.endsWith("SubscriptionName") && type == ExecutionQuery.class);
    }

    private static List<Call> createVariants(Call call) {
        List<Call> variants = new ArrayList<>();
        for (int index = 0; index < call.arguments().size(); index++) {
            if (call.arguments().get(index) instanceof Collection) {
                variants.add(withElements(call, index, List.of(UNKNOWN_VALUE)));
                variants.add(withElements(call, index, List.of()));
            } else {
                for (Object value : createValues(
                        call.method().getParameterTypes()[index],
                        call.arguments().get(index))) {
                    variants.add(call.withArgument(index, value));
                }
            }
        }
        return variants;
    }

    private static List<?> createValues(Class<?> parameterType, Object original) {
        if (parameterType.isEnum()) {
            return List.of(parameterType.getEnumConstants());
        }
        if (parameterType == Object.class) {
            return List.of(UNKNOWN_VALUE, 1_000_000);
        }
        return switch (original) {
            case String _ -> List.of(UNKNOWN_VALUE);
            case Boolean flag -> List.of(!flag);
            case Integer _ -> List.of(0, 1_000_000);
            case Date _ ->
                List.of(new Date(0), new Date(Duration.ofDays(100 * 365).toMillis()));
            case Duration _ -> List.of(Duration.ZERO, Duration.ofDays(10_000));
            default -> throw new IllegalArgumentException("No other values are defined for " + parameterType);
        };
    }

    private static Call withElements(Call call, int index, List<String> elements) {
        boolean isSet = call.method().getParameterTypes()[index] == Set.class;
        return call.withArgument(index, isSet ? new HashSet<>(elements) : elements);
    }

    private List<String> find(Call... calls) {
        Q query = queries.get();
        for (Call call : calls) {
            call.applyTo(query);
        }
        return resultLabels.apply(query).stream().sorted().toList();
    }

    private Call recordFirstCall(Consumer<Q> filter) {
        List<Call> calls = new ArrayList<>();
        filter.accept(type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    calls.add(new Call(method, arguments == null ? List.of() : Arrays.asList(arguments)));
                    return proxy;
                })));
        return calls.getFirst();
    }
}
