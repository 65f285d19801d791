package io.millrace.suite.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.millrace.engine.query.Query;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;

/**
 * Tests of one query, a row for each filter and ordering. A filter has to include one result and exclude another, and
 * to obey the {@link FilterRules}. A method of the query that has no row fails the table.
 */
final class FilterTable<Q extends Query<Q, U>, U> {
    /** The variables of two kinds of result, for {@link #variableFilters}. */
    static final Map<String, Object> LOW = Map.of("amount", 10, "town", "Århus");

    static final Map<String, Object> HIGH = Map.of("amount", 20L, "town", "Bern");

    private record Call(Method method, List<Object> arguments) {
        @Override
        public String toString() {
            return method.getName() + arguments;
        }
    }

    private final Class<Q> type;
    private final Supplier<Q> queries;
    private final Function<U, String> label;
    private final List<DynamicTest> tests = new ArrayList<>();
    private final Set<String> called = new HashSet<>();

    FilterTable(Class<Q> type, Supplier<Q> queries, Function<U, String> label) {
        this.type = type;
        this.queries = queries;
        this.label = label;
    }

    FilterTable<Q, U> finds(UnaryOperator<Q> filter, String... expected) {
        Call call = record(filter);
        add(call.toString(), () -> {
            assertThat(expected)
                    .isNotEmpty()
                    .hasSizeLessThan(queries.get().list().size());
            assertThat(labels(filter.apply(queries.get()))).containsExactlyInAnyOrder(expected);
            assertThat(filter.apply(queries.get()).count()).isEqualTo(expected.length);
        });
        methods()
                .filter(method -> method.getName().equals("or"))
                .findFirst()
                .ifPresent(or -> add(
                        call + " in or()",
                        () -> assertThat(labels(filter.apply(filter.apply(invoke(queries.get(), or)))))
                                .containsExactlyInAnyOrder(expected)));
        tests.addAll(new FilterRules<>(type, queries, this::labels).createTests(query -> {
            Q _ = filter.apply(query);
        }));
        return this;
    }

    /** All the filters whose names have the prefix, given which results see {@link #LOW} and which {@link #HIGH}. */
    FilterTable<Q, U> variableFilters(String prefix, List<String> low, List<String> high) {
        methods().filter(method -> method.getName().startsWith(prefix)).forEach(method -> {
            BiConsumer<List<Object>, List<String>> row = (arguments, expected) ->
                    finds(query -> invoke(query, method, arguments.toArray()), expected.toArray(String[]::new));
            switch (method.getName().substring(prefix.length())) {
                case "Equals" -> row.accept(method.getParameterCount() == 1 ? List.of(10) : List.of("amount", 10), low);
                case "EqualsIgnoreCase" -> row.accept(List.of("town", "åRHUS"), low);
                case "NotEquals", "GreaterThan" -> row.accept(List.of("amount", 10), high);
                case "NotEqualsIgnoreCase" -> row.accept(List.of("town", "åRHUS"), high);
                case "GreaterThanOrEqual" -> row.accept(List.of("amount", 20), high);
                case "LessThan" -> row.accept(List.of("amount", 20), low);
                case "LessThanOrEqual" -> row.accept(List.of("amount", 10), low);
                case "Like" -> row.accept(List.of("town", "B_r%"), high);
                case "LikeIgnoreCase" -> row.accept(List.of("town", "åR%"), low);
                default -> throw new IllegalArgumentException(method.getName());
            }
        });
        return this;
    }

    <K extends Comparable<? super K>> FilterTable<Q, U> sorts(UnaryOperator<Q> ordering, Function<U, K> key) {
        Comparator<K> ascending = Comparator.nullsFirst(Comparator.<K>naturalOrder());
        add(record(ordering).toString(), () -> {
            List<K> up =
                    ordering.apply(queries.get()).asc().list().stream().map(key).toList();
            assertThat(new HashSet<>(up)).hasSizeGreaterThan(1);
            assertThat(up).isSortedAccordingTo(ascending);
            assertThat(ordering.apply(queries.get()).desc().list().stream()
                            .map(key)
                            .toList())
                    .hasSameSizeAs(up)
                    .isSortedAccordingTo(ascending.reversed());
        });
        return this;
    }

    /** For an ordering by something that the results do not show. */
    FilterTable<Q, U> orders(UnaryOperator<Q> ordering, String... expected) {
        add(
                record(ordering).toString(),
                () -> assertThat(labels(ordering.apply(queries.get()))).containsExactly(expected));
        return this;
    }

    /** The named methods are neither filters nor orderings, and have tests of their own. */
    List<DynamicTest> tests(String... others) {
        add(
                "every method has a row",
                () -> assertThat(methods()
                                .filter(method -> method.getDeclaringClass() != Query.class)
                                .filter(method -> !List.of(others).contains(method.getName()))
                                .map(FilterTable::signature))
                        .isSubsetOf(called));
        return tests;
    }

    private List<String> labels(Q query) {
        return query.list().stream().map(label).toList();
    }

    private void add(String name, Executable test) {
        tests.add(dynamicTest(name, () -> assertThatCode(test::execute).as(name).doesNotThrowAnyException()));
    }

    private Stream<Method> methods() {
        return Arrays.stream(type.getMethods()).sorted(Comparator.comparing(FilterTable::signature));
    }

    /** The first call that the row makes. */
    private Call record(UnaryOperator<Q> row) {
        List<Call> calls = new ArrayList<>();
        Q _ = row.apply(type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
                    calls.add(new Call(method, arguments == null ? List.of() : Arrays.asList(arguments)));
                    return self;
                })));
        called.add(signature(calls.get(0).method()));
        return calls.get(0);
    }

    private Q invoke(Q query, Method method, Object... arguments) {
        try {
            return type.cast(method.invoke(query, arguments));
        } catch (InvocationTargetException e) {
            throw (RuntimeException) e.getCause();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String signature(Method method) {
        return method.getName() + "/" + method.getParameterCount();
    }
}
