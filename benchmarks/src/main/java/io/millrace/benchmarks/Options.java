package io.millrace.benchmarks;

import io.millrace.benchmarks.driver.Product;
import io.millrace.benchmarks.study.Studies;
import io.millrace.benchmarks.study.Study;
import io.millrace.benchmarks.workload.Catalog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The command line. */
record Options(
        Set<String> names,
        List<Contender> contenders,
        List<Product> products,
        Duration warmUp,
        Duration round,
        int rounds,
        boolean concurrent,
        List<String> jvmFlags,
        boolean publishes) {

    /** A fixed heap that is paid for at the start, and a collector that does nothing while another JVM has its turn. */
    private static final List<String> JVM_FLAGS =
            List.of("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch", "-XX:+UseParallelGC");

    static String usage() {
        return """
                Usage: benchmarks/run [OPTION...] [NAME...]
                Measures what is named, or else everything: %s

                  --engines=LIST     of %s
                  --databases=LIST   of %s
                  --warm-up=20       seconds for each JVM
                  --round=500        milliseconds
                  --rounds=5
                  --single-client    leaves out the rounds with %d clients
                  --jvm=FLAG         one more flag for the engines' JVMs; can be repeated
                  --publish          also writes the tables into docs/performance.md; only for a run of everything

                The tables go to standard output and to benchmarks/target/results.md. PostgreSQL is a throwaway server,
                unless JDBC_URL, JDBC_USERNAME and JDBC_PASSWORD name one. SKIP_BUILD=1 reuses the last build.
                """.formatted(allNames(), keys(Contender.values()), keys(Product.values()), Contest.CLIENTS);
    }

    static Options parse(String... arguments) {
        Set<String> names = new LinkedHashSet<>();
        List<Contender> contenders = List.of(Contender.values());
        List<Product> products = List.of(Product.values());
        int warmUp = 20;
        int round = 500;
        int rounds = 5;
        boolean concurrent = true;
        boolean publishes = false;
        List<String> flags = new ArrayList<>(JVM_FLAGS);
        for (String argument : arguments) {
            String value = argument.substring(argument.indexOf('=') + 1);
            switch (argument.replaceFirst("=.*", "=")) {
                case "--engines=" -> contenders = choose(Contender.values(), value);
                case "--databases=" -> products = choose(Product.values(), value);
                case "--warm-up=" -> warmUp = positive(argument, value);
                case "--round=" -> round = positive(argument, value);
                case "--rounds=" -> rounds = positive(argument, value);
                case "--single-client" -> concurrent = false;
                case "--jvm=" -> flags.add(value);
                case "--publish" -> publishes = true;
                default -> names.add(known(argument, allNames()));
            }
        }
        if (publishes
                && (!names.isEmpty()
                        || contenders.size() < Contender.values().length
                        || products.size() < Product.values().length
                        || !concurrent)) {
            throw new IllegalArgumentException("--publish replaces all results, so it needs a run of everything");
        }
        return new Options(
                names.isEmpty() ? Set.copyOf(allNames()) : names,
                contenders,
                products,
                Duration.ofSeconds(warmUp),
                Duration.ofMillis(round),
                rounds,
                concurrent,
                flags,
                publishes);
    }

    List<Catalog.Entry> workloads() {
        return Catalog.ALL.stream().filter(each -> names.contains(each.name())).toList();
    }

    List<Study> studies() {
        return Studies.ALL.stream().filter(each -> names.contains(each.name())).toList();
    }

    static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static List<String> allNames() {
        List<String> names =
                new ArrayList<>(Catalog.ALL.stream().map(Catalog.Entry::name).toList());
        names.add(StartUp.NAME);
        Studies.ALL.forEach(study -> names.add(study.name()));
        return names;
    }

    private static List<String> keys(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Options::key).toList();
    }

    private static <E extends Enum<E>> List<E> choose(E[] constants, String list) {
        List<String> chosen = Arrays.stream(list.split(",", -1))
                .map(each -> known(each, keys(constants)))
                .toList();
        return Arrays.stream(constants)
                .filter(each -> chosen.contains(key(each)))
                .toList();
    }

    private static String known(String word, List<String> choices) {
        if (!choices.contains(word)) {
            throw new IllegalArgumentException("'" + word + "' is none of " + choices);
        }
        return word;
    }

    private static int positive(String argument, String value) {
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException(argument + " needs a whole number above 0");
        }
        return Integer.parseInt(value);
    }
}
