package io.millrace.suite.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.millrace.engine.query.Query;
import io.millrace.suite.query.FilterRules;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.DynamicTest;

/** A table of cases for one kind of query, which fails if a filter or an order of the interface has none. */
final class QueryCases<Q extends Query<?, U>, U> {
    private final Class<Q> type;
    private final Supplier<Q> queries;
    private final Function<U, String> label;
    private final List<DynamicTest> tests = new ArrayList<>();
    private final Set<String> covered = new HashSet<>();
    private UnaryOperator<Q> openOr;
    private UnaryOperator<Q> closeOr;

    QueryCases(Class<Q> type, Supplier<Q> queries, Function<U, String> label) {
        this.type = type;
        this.queries = queries;
        this.label = label;
    }

    /** Each filter is also tried in an or() group, which the first of these opens with a filter that finds nothing. */
    QueryCases<Q, U> withOr(UnaryOperator<Q> open, UnaryOperator<Q> close) {
        openOr = open;
        closeOr = close;
        return this;
    }

    /** The labels are those of all that the filter finds, with a space between them. */
    QueryCases<Q, U> finds(String labels, Consumer<Q> filter) {
        String[] expected = labels.split(" ");
        tests.add(dynamicTest(nameOf(filter), () -> {
            Q query = queries.get();
            filter.accept(query);
            assertThat(query.list()).as(nameOf(filter)).extracting(label).containsExactlyInAnyOrder(expected);
            assertThat(query.count())
                    .isEqualTo(expected.length)
                    .isLessThan(queries.get().count());
            if (openOr != null) {
                Q group = openOr.apply(queries.get());
                filter.accept(group);
                assertThat(closeOr.apply(group).list())
                        .as("or " + nameOf(filter))
                        .extracting(label)
                        .containsExactlyInAnyOrder(expected);
            }
        }));
        tests.addAll(new FilterRules<>(
                        type, queries, query -> query.list().stream().map(label).toList())
                .createTests(filter));
        return this;
    }

    <K extends Comparable<K>> QueryCases<Q, U> sorts(Consumer<Q> order, Function<U, K> key) {
        Comparator<K> ascending = Comparator.nullsFirst(Comparator.naturalOrder());
        return sorts(order, key, ascending, ascending.reversed());
    }

    <K> QueryCases<Q, U> sorts(
            Consumer<Q> order, Function<U, K> key, Comparator<K> ascending, Comparator<K> descending) {
        tests.add(dynamicTest(nameOf(order), () -> {
            assertThat(queries.get().list().stream().map(key).distinct())
                    .as(nameOf(order))
                    .hasSizeGreaterThan(1);
            checkOrder(order, Query::asc, key, ascending);
            checkOrder(order, Query::desc, key, descending);
        }));
        return this;
    }

    /** The pattern names the methods that are neither filters nor orders, and have tests of their own. */
    List<DynamicTest> completeBut(String others) {
        tests.add(dynamicTest(
                "every method has a case",
                () -> assertThat(Arrays.stream(type.getMethods())
                                .filter(method -> method.getDeclaringClass() != Query.class && !method.isBridge())
                                .filter(method -> !method.getName().matches("or|endOr|" + others))
                                .map(QueryCases::signature))
                        .isSubsetOf(covered)));
        return tests;
    }

    private <K> void checkOrder(Consumer<Q> order, Consumer<Q> direction, Function<U, K> key, Comparator<K> expected) {
        Q query = queries.get();
        order.andThen(direction).accept(query);
        List<U> all = query.list();
        assertThat(all.stream().map(key).toList()).as(nameOf(order)).isSortedAccordingTo(expected);
        List<U> paged = new ArrayList<>();
        for (int first = 0; first < all.size(); first += 2) {
            paged.addAll(query.listPage(first, 2));
        }
        assertThat(paged).extracting(label).isEqualTo(all.stream().map(label).toList());
    }

    private String nameOf(Consumer<Q> calls) {
        List<String> names = new ArrayList<>();
        calls.accept(type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    names.add(signature(method));
                    return proxy;
                })));
        covered.addAll(names);
        return String.join(" ", names);
    }

    private static String signature(Method method) {
        return method.getName() + "/" + method.getParameterCount();
    }
}
