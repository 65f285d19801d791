package io.millrace.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each library's public API is listed in its folder, in api.txt. A line that is gone is a break. To list what is new,
 * run this with -Dmillrace.listApi, which only ever adds lines.
 */
class ApiListingTest {
    private static final Path ROOT = Path.of("..", "..");
    private static final Pattern HEADER = Pattern.compile("(?:class|interface) ([\\w.$]+)");

    private static final Pattern CODE = Pattern.compile("`(\\w+)`");

    static List<String> modules() {
        return List.of("engine-bpmn-parser", "engine-core", "engine-test", "engine-spring-boot");
    }

    @ParameterizedTest
    @MethodSource("modules")
    void theApiIsAsListed(String module) throws IOException {
        Path listing = ROOT.resolve(module).resolve("api.txt");
        Set<String> actual = api(ROOT.resolve(module).resolve("target/classes"));
        Set<String> listed = new TreeSet<>(Files.readAllLines(listing));
        Set<String> extensionPoints = extensionPoints();
        assertThat(actual.stream()
                        .filter(line -> line.contains(" abstract ") && line.contains("("))
                        .filter(line -> !listed.contains(line))
                        .filter(line -> extensionPoints.contains(simpleName(line)) && isListed(line, listed)))
                .as("New in a type that users implement, so it needs a default")
                .isEmpty();
        if (System.getProperty("millrace.listApi") != null) {
            listed.addAll(actual);
            Files.writeString(listing, String.join("\n", listed) + "\n");
        }

        assertThat(listed.stream().filter(line -> !actual.contains(line)))
                .as("Gone from the API, which breaks programs that use it")
                .isEmpty();
        assertThat(actual.stream().filter(line -> !listed.contains(line)))
                .as("New in the API. If it is meant to be kept, list it with -Dmillrace.listApi")
                .isEmpty();
    }

    @Test
    void theExtensionPointsOfTheManualExist() throws IOException {
        Set<String> types = new HashSet<>();
        for (String module : modules()) {
            Files.readAllLines(ROOT.resolve(module).resolve("api.txt")).forEach(line -> types.add(simpleName(line)));
        }

        assertThat(extensionPoints()).contains("JavaDelegate", "Directory").isSubsetOf(types);
    }

    /** The types that the manual's table lets users implement. */
    private static Set<String> extensionPoints() throws IOException {
        return Files.readAllLines(ROOT.resolve("docs/compatibility.md")).stream()
                .dropWhile(line -> !line.equals("## What you may implement"))
                .skip(1)
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.startsWith("|"))
                .flatMap(line -> CODE.matcher(line).results().map(name -> name.group(1)))
                .collect(Collectors.toSet());
    }

    private static String simpleName(String line) {
        String type = line.substring(0, line.indexOf(':'));
        return type.substring(type.lastIndexOf('.') + 1);
    }

    private static boolean isListed(String member, Set<String> listed) {
        String type = member.substring(0, member.indexOf(": ") + 1);
        return listed.stream().anyMatch(line -> line.startsWith(type));
    }

    /** A line for each public type, and for each of its public and protected members. */
    private static Set<String> api(Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-protected", "-constants"));
        try (Stream<Path> files = Files.walk(classes)) {
            files.map(Path::toString)
                    .filter(file ->
                            file.endsWith(".class") && !file.contains(File.separator + "internal" + File.separator))
                    .forEach(arguments::add);
        }
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments.toArray(String[]::new)))
                .as("%s", printed)
                .isZero();

        Map<String, List<String>> linesByType = new HashMap<>();
        List<String> current = new ArrayList<>();
        for (String line : printed.toString().lines().toList()) {
            Matcher header = HEADER.matcher(line);
            if (line.endsWith(" {") && header.find()) {
                current = new ArrayList<>();
                if (line.startsWith("public ")) {
                    linesByType.put(header.group(1), current);
                }
                current.add(line.substring(0, line.length() - 2));
            } else if (line.startsWith("  ")) {
                current.add(line.strip());
            }
        }
        Set<String> api = new TreeSet<>();
        linesByType.forEach((type, lines) -> {
            if (linesByType.containsKey(type.replaceAll("\\$.*", ""))) {
                lines.forEach(line -> api.add(type.replace("io.millrace.", "") + ": "
                        + line.replaceAll("\\b(java\\.(lang|util)|io\\.millrace)\\.", "")));
            }
        });
        return api;
    }
}
