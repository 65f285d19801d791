package io.millrace.suite.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.ReferencedClassObject;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.query.Query;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A table fails if a filter of its query has no row. This fails if a query has no table. */
class EveryQueryHasATableTest {
    @Test
    void eachQueryOfEachServiceIsNamedByATestOfFilters() {
        List<String> tabled = new ClassFileImporter()
                .importPackages("io.millrace.suite.query", "io.millrace.suite.history").stream()
                        .filter(type -> type.getSimpleName().endsWith("FiltersTest"))
                        .flatMap(type -> type.getReferencedClassObjects().stream())
                        .map(ReferencedClassObject::getValue)
                        .map(JavaClass::getName)
                        .toList();

        assertThat(returnedBy(ProcessEngine.class)
                        .flatMap(EveryQueryHasATableTest::returnedBy)
                        .filter(type -> type != Query.class && Query.class.isAssignableFrom(type))
                        .map(Class::getName))
                .isNotEmpty()
                .isSubsetOf(tabled);
    }

    private static Stream<Class<?>> returnedBy(Class<?> type) {
        return Stream.of(type.getMethods()).map(Method::getReturnType);
    }
}
