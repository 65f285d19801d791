package io.millrace.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.tools.ExecFileLoader;
import org.junit.jupiter.api.Test;

/** Reads what JaCoCo has recorded in all the other modules, since most of them are tested from a later one. */
class PublicMethodsTest {
    private static final Path ROOT = Path.of("..", "..");

    @Test
    void aTestRunsEveryMethodThatAnApplicationCanCall() throws IOException {
        List<Path> modules;
        try (Stream<Path> folders = Files.list(ROOT)) {
            modules = folders.filter(folder -> folder.getFileName().toString().startsWith("engine-"))
                    .toList();
        }
        ExecFileLoader recorded = new ExecFileLoader();
        for (String testsOnly : List.of("adoption-tests", "docs/examples")) {
            recorded.load(ROOT.resolve(testsOnly).resolve("target/jacoco.exec").toFile());
        }
        for (Path module : modules) {
            recorded.load(module.resolve("target/jacoco.exec").toFile());
        }
        List<Path> compiled =
                modules.stream().map(module -> module.resolve("target/classes")).toList();
        CoverageBuilder coverage = new CoverageBuilder();
        for (Path folder : compiled) {
            new Analyzer(recorded.getExecutionDataStore(), coverage).analyzeAll(folder.toFile());
        }
        JavaClasses classes = new ClassFileImporter().importPaths(compiled);

        assertThat(coverage.getClasses()).isNotEmpty();
        List<String> untested = coverage.getClasses().stream()
                .flatMap(type -> neverRun(type, classes.get(type.getName().replace('/', '.'))))
                .filter(PublicMethodsTest::isApi)
                .map(JavaCodeUnit::getFullName)
                .sorted()
                .toList();
        assertThat(untested)
                .withFailMessage("No test runs:%n%s", String.join("\n", untested))
                .isEmpty();
    }

    private static Stream<JavaCodeUnit> neverRun(IClassCoverage coverage, JavaClass type) {
        List<String> missed = coverage.getMethods().stream()
                .filter(method -> method.getMethodCounter().getCoveredCount() == 0)
                .map(method -> method.getName() + method.getDesc())
                .toList();
        return type.getCodeUnits().stream().filter(unit -> missed.contains(unit.getName() + unit.getDescriptor()));
    }

    /** Declared by a type of the API, or the implementation of a method that is. */
    private static boolean isApi(JavaCodeUnit unit) {
        JavaClass owner = unit.getOwner();
        return unit.getModifiers().contains(JavaModifier.PUBLIC)
                && (isApi(owner)
                        || Stream.concat(owner.getAllRawInterfaces().stream(), owner.getAllRawSuperclasses().stream())
                                .filter(PublicMethodsTest::isApi)
                                .flatMap(type -> type.getMethods().stream())
                                .anyMatch(method -> method.getName().equals(unit.getName())
                                        && method.getParameters().size()
                                                == unit.getParameters().size()));
    }

    private static boolean isApi(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getName().startsWith("io.millrace.")
                && !type.getName().matches(".*\\.(internal|persistence)\\..*");
    }
}
