package io.millrace.benchmarks;

import io.millrace.benchmarks.driver.Figures;
import io.millrace.benchmarks.driver.Product;
import io.millrace.benchmarks.driver.Timing;
import io.millrace.benchmarks.workload.Catalog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Measures the engines on one database product. Their JVMs run side by side and take turns round by round, so that
 * whatever else the machine does weighs on all alike.
 */
final class Contest implements AutoCloseable {
    static final int CLIENTS = 8;
    private static final int REHEARSALS_PER_WARM_UP = 5;
    private static final double SLOW_MILLIS = 1000;
    private static final double VERY_SLOW_MILLIS = 10_000;

    private final Options options;
    private final Product product;
    private final Map<Contender, Jvm> jvms = new EnumMap<>(Contender.class);
    final Comparison alone;
    final Comparison concurrent;
    final MarkdownTable traffic;

    Contest(Options options, Product product) {
        this.options = options;
        this.product = product;
        alone = new Comparison(product.title + ", ms", options.contenders());
        concurrent = new Comparison(product.title + ", " + CLIENTS + " clients, ms", options.contenders());
        traffic = new MarkdownTable(
                product.title + ", round trips / rows written",
                options.contenders().stream().map(each -> each.title).toList());
        for (Contender each : options.contenders()) {
            jvms.put(
                    each,
                    new Jvm(
                            each.title,
                            options.jvmFlags(),
                            each.classPath(),
                            Worker.class,
                            each.factory(),
                            product.name()));
        }
    }

    void run() {
        warmUp();
        options.workloads().forEach(this::measure);
    }

    /** On databases that are then dropped. */
    private void warmUp() {
        List<Catalog.Entry> selected = options.workloads().stream()
                .filter(each -> each.is(Catalog.Trait.WARMS_UP))
                .toList();
        List<Catalog.Entry> workloads = selected.isEmpty() ? List.of(Catalog.named("approval")) : selected;
        for (Catalog.Entry workload : workloads) {
            rehearse(workload, options.warmUp().dividedBy(workloads.size()));
        }
    }

    private void rehearse(Catalog.Entry workload, Duration length) {
        Main.progress(product.title + ": warming up on " + workload.name());
        atOnce("open " + workload.name());
        inTurn(round(length, 1));
        atOnce("close");
    }

    private void measure(Catalog.Entry workload) {
        // The JVM recompiles for each workload. One that only reads can rehearse on the database that is measured.
        Duration rehearsal = options.warmUp().dividedBy(REHEARSALS_PER_WARM_UP);
        boolean inPlace = workload.is(Catalog.Trait.BRINGS_TASKS);
        if (!inPlace && !workload.is(Catalog.Trait.LENGTHY)) {
            rehearse(workload, rehearsal);
        }
        Main.progress(product.title + ": " + workload.name());
        atOnce("open " + workload.name());
        atOnce("fill");
        if (!workload.is(Catalog.Trait.LENGTHY)) {
            inTurn(round(inPlace ? rehearsal : options.round(), 1));
        }
        if (!workload.is(Catalog.Trait.RUNS_JOBS)) {
            traffic.add(workload.name(), atOnce("count"));
        }
        atOnce("settle");
        alone.add(workload.name(), medians(1));
        if (workload.is(Catalog.Trait.CONCURRENT) && options.concurrent()) {
            inTurn(round(options.round(), CLIENTS)); // The pool opens its connections.
            atOnce("settle");
            concurrent.add(workload.name(), medians(CLIENTS));
        }
        atOnce("close");
    }

    private Map<Contender, Double> medians(int clients) {
        Map<Contender, List<Double>> figures = new EnumMap<>(Contender.class);
        for (int round = 0; round < options.rounds(); round++) {
            jvms.forEach((contender, jvm) -> {
                List<Double> own = figures.computeIfAbsent(contender, _ -> new ArrayList<>());
                if (own.isEmpty() || own.size() < mostRounds(Timing.median(own) * clients)) {
                    own.add(Double.parseDouble(jvm.ask(round(options.round(), clients))));
                }
            });
        }
        Map<Contender, Double> medians = new EnumMap<>(Contender.class);
        figures.forEach((contender, own) -> medians.put(contender, Timing.median(own)));
        Main.progress("  "
                + medians.entrySet().stream()
                        .map(each -> each.getKey().title + " " + Figures.of(each.getValue()))
                        .toList());
        return medians;
    }

    /** A long operation evens out its own noise. */
    private int mostRounds(double millisOfOne) {
        return millisOfOne > VERY_SLOW_MILLIS ? 1 : millisOfOne > SLOW_MILLIS ? 3 : options.rounds();
    }

    private static String round(Duration length, int clients) {
        return "round " + length.toMillis() + " " + clients;
    }

    private void inTurn(String request) {
        jvms.values().forEach(jvm -> jvm.ask(request));
    }

    private List<String> atOnce(String request) {
        jvms.values().forEach(jvm -> jvm.send(request));
        return jvms.values().stream().map(Jvm::answer).toList();
    }

    @Override
    public void close() {
        jvms.values().forEach(Jvm::close);
    }
}
