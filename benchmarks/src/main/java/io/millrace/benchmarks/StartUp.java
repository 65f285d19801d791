package io.millrace.benchmarks;

import static java.util.Objects.requireNonNull;

import io.millrace.benchmarks.driver.Timing;
import java.io.File;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What it takes to have an engine at all: time, heap and jars. */
final class StartUp {
    static final String NAME = "start-up";

    private StartUp() {}

    static Comparison measure(Options options) {
        Map<Contender, List<Double>> times = new EnumMap<>(Contender.class);
        Map<Contender, Double> heaps = new EnumMap<>(Contender.class);
        for (int round = 0; round < options.rounds(); round++) {
            for (Contender each : options.contenders()) {
                long start = System.nanoTime();
                try (Jvm jvm = new Jvm(each.title, List.of(), each.classPath(), FirstInstance.class, each.factory())) {
                    jvm.answer();
                    times.computeIfAbsent(each, _ -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
                    heaps.put(each, Long.parseLong(jvm.answer()) / 1e6);
                }
            }
        }
        Comparison table = new Comparison("Start-up", options.contenders());
        table.add(
                "JVM start to first finished instance, ms",
                each(options, engine -> Timing.median(requireNonNull(times.get(engine)))));
        table.add("heap after that, MB", heaps);
        table.add("jars, less pool and driver", each(options, engine ->
                (double) engine.jars().size()));
        table.add(
                "their size, MB",
                each(
                        options,
                        engine ->
                                engine.jars().stream().mapToDouble(File::length).sum() / 1e6));
        return table;
    }

    private static Map<Contender, Double> each(Options options, Function<Contender, Double> figure) {
        return options.contenders().stream().collect(Collectors.toMap(Function.identity(), figure));
    }
}
