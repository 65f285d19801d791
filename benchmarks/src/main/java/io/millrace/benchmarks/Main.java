package io.millrace.benchmarks;

import io.millrace.benchmarks.driver.Product;
import io.millrace.benchmarks.driver.ScratchDatabase;
import io.millrace.benchmarks.study.Studies;
import io.millrace.benchmarks.study.Study;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What benchmarks/run starts. */
public final class Main {
    private static final Path RESULTS = Path.of("benchmarks", "target", "results.md");
    private static final Path MANUAL = Path.of("docs", "performance.md");
    private static final Pattern PUBLISHED =
            Pattern.compile("(?s)(?<=<!-- results -->\n).*(?=<!-- end of results -->)");

    private Main() {}

    public static void main(String[] args) throws IOException {
        if (List.of(args).contains("--help")) {
            System.out.print(Options.usage());
            return;
        }
        Options options;
        try {
            options = Options.parse(args);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage() + ". See benchmarks/run --help");
            System.exit(2);
            return;
        }
        Files.writeString(RESULTS, conditions(options));
        if (!options.workloads().isEmpty()) {
            for (Product product : options.products()) {
                try (Contest contest = new Contest(options, product)) {
                    contest.run();
                    record(contest.alone, contest.concurrent, contest.traffic);
                }
            }
        }
        if (options.names().contains(StartUp.NAME)) {
            progress(StartUp.NAME);
            record(StartUp.measure(options));
        }
        for (Study study : options.studies()) {
            record(findings(study, options));
        }
        progress("done");
        System.out.write(Files.readAllBytes(RESULTS));
        System.out.flush();
        if (options.publishes()) {
            String results = Matcher.quoteReplacement("\n" + Files.readString(RESULTS));
            Files.writeString(
                    MANUAL, PUBLISHED.matcher(Files.readString(MANUAL)).replaceFirst(results));
        }
    }

    static void progress(String step) {
        Duration elapsed =
                Duration.ofMillis(ManagementFactory.getRuntimeMXBean().getUptime());
        System.err.printf("%d:%02d %s%n", elapsed.toMinutes(), elapsed.toSecondsPart(), step);
    }

    /** At once, so that a run which is cut short leaves what it has measured. */
    private static void record(Object... tables) throws IOException {
        for (Object table : tables) {
            Files.writeString(RESULTS, table.toString(), StandardOpenOption.APPEND);
        }
    }

    private static MarkdownTable findings(Study study, Options options) {
        List<Product> products =
                options.products().stream().filter(study::runsOn).toList();
        Map<String, List<String>> rows = new LinkedHashMap<>();
        for (Product product : products) {
            progress(product.title + ": " + study.name());
            List<String> flags = new ArrayList<>(options.jvmFlags());
            flags.addAll(List.of("-Xms" + study.heap(), "-Xmx" + study.heap()));
            try (Jvm jvm = new Jvm(
                    study.name(),
                    flags,
                    System.getProperty("java.class.path"),
                    Studies.class,
                    study.name(),
                    product.name())) {
                String[] parts = jvm.answer().split("\t", -1);
                for (int i = 0; i < parts.length; i += 2) {
                    rows.computeIfAbsent(parts[i], label -> new ArrayList<>(Collections.nCopies(products.size(), "")))
                            .set(products.indexOf(product), parts[i + 1]);
                }
            }
        }
        MarkdownTable table = new MarkdownTable(
                "Millrace alone: " + study.name(),
                products.stream().map(each -> each.title).toList());
        rows.forEach(table::add);
        return table;
    }

    private static String conditions(Options options) throws IOException {
        List<String> databases = new ArrayList<>();
        for (Product product : options.products()) {
            try (ScratchDatabase database = new ScratchDatabase(product)) {
                databases.add(
                        product == Product.H2
                                ? "H2 " + database.text("select h2version()") + " in memory"
                                : "PostgreSQL "
                                        + database.text("show server_version").replaceFirst(" .*", "") + " with fsync "
                                        + database.text("show fsync"));
            }
        }
        return "Measured on %d cores of %s, %s, Java %s.\n%s.\n%d s of warm-up and a fifth of that for each workload, then the median of %d rounds of %d ms.\n\n"
                .formatted(
                        Runtime.getRuntime().availableProcessors(),
                        processor(),
                        System.getProperty("os.name"),
                        System.getProperty("java.version"),
                        String.join("; ", databases),
                        options.warmUp().toSeconds(),
                        options.rounds(),
                        options.round().toMillis());
    }

    private static String processor() throws IOException {
        Path info = Path.of("/proc/cpuinfo");
        Matcher model =
                Pattern.compile("model name\\s*: (.*)").matcher(Files.exists(info) ? Files.readString(info) : "");
        return model.find() ? model.group(1) : System.getProperty("os.arch");
    }
}
