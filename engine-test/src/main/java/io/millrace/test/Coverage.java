package io.millrace.test;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** The coverage of one test run. When the run ends, it writes the page and holds each process to the threshold. */
final class Coverage implements ClosedByJUnit {
    private static final String PREFIX = "millrace.coverage.";

    private final boolean enabled;
    private final Path report;
    private final double threshold;
    private final Set<String> excludedKeys;
    private final Map<String, ProcessCoverage> byIdentity = new TreeMap<>();

    /** The settings are JUnit's configuration parameters. */
    Coverage(Function<String, Optional<String>> settings) {
        Function<String, Optional<String>> given =
                name -> settings.apply(PREFIX + name).map(String::strip).filter(value -> !value.isEmpty());
        threshold = given.apply("threshold").map(Coverage::percentage).orElse(0.0);
        enabled = given.apply("enabled").map(Coverage::flag).orElse(true);
        if (threshold > 0 && !enabled) {
            throw new ExtensionConfigurationException(PREFIX + "threshold is set, but " + PREFIX
                    + "enabled is false, so nothing would be checked. Remove one of them");
        }
        report = Path.of(given.apply("report").orElse("target/millrace-coverage.html"));
        excludedKeys = given.apply("exclude").stream()
                .flatMap(Pattern.compile("\\s*,\\s*")::splitAsStream)
                .collect(Collectors.toSet());
    }

    boolean isEnabled() {
        return enabled;
    }

    synchronized void add(ProcessCoverage process) {
        if (!excludedKeys.contains(process.key())) {
            byIdentity.merge(process.identity(), process, ProcessCoverage::addAll);
        }
    }

    @Override
    public synchronized void close() {
        if (!enabled) {
            return;
        }
        List<ProcessCoverage> processes = List.copyOf(byIdentity.values());
        Path file = report.toAbsolutePath();
        try {
            Files.createDirectories(requireNonNullElse(file.getParent(), file));
            Files.writeString(file, CoveragePage.of(processes));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot write the process coverage to " + file + ". Set " + PREFIX + "report to another file", e);
        }
        if (threshold > 0 && processes.isEmpty()) {
            throw new AssertionError("No test has deployed a process that counts, so none reaches " + threshold + "%");
        }
        String below = processes.stream()
                .filter(process -> 100.0 * process.covered()
                        < threshold * process.elements().size())
                .map(process -> "\n  '" + process.key() + "' has " + process.percent() + "%. No test reaches "
                        + process.missed().stream().map(ProcessCoverage::label).toList())
                .collect(Collectors.joining());
        if (!below.isEmpty()) {
            throw new AssertionError("Process coverage is below " + threshold + "%. See " + file + below);
        }
    }

    private static double percentage(String text) {
        double value = text.matches("\\d+(\\.\\d+)?%?") ? Double.parseDouble(text.replace("%", "")) : -1;
        // Other tools take a fraction. Read as a percentage, 0.8 would be a check that never fails.
        if (value < 0 || value > 100 || (value > 0 && value <= 1)) {
            throw new ExtensionConfigurationException(
                    PREFIX + "threshold must be a percentage above 1 and up to 100, such as 80, but is '" + text + "'");
        }
        return value;
    }

    private static boolean flag(String text) {
        if (!text.matches("(?i)true|false")) {
            throw new ExtensionConfigurationException(PREFIX + "enabled must be true or false, but is '" + text + "'");
        }
        return Boolean.parseBoolean(text);
    }
}
