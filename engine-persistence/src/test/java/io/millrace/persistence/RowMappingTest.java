package io.millrace.persistence;

import static io.millrace.persistence.StorageException.Kind.BROKEN_REFERENCE;
import static io.millrace.persistence.StorageException.Kind.INVALID_VALUE;
import static io.millrace.persistence.TestDatabase.assertFails;
import static io.millrace.persistence.TestDatabase.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.mapping.MappedColumn;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.TaskRow;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every class of the row package, found by listing it, against the schema. */
class RowMappingTest {
    @RegisterExtension
    final TestDatabase db = new TestDatabase().withSchema();

    static Stream<Object> rows() throws Exception {
        Path classes =
                Path.of(TaskRow.class.getResource("TaskRow.class").toURI()).getParent();
        List<Object> rows = new ArrayList<>();
        try (Stream<Path> files = Files.list(classes)) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString().replace(".class", "");
                Class<?> type = Class.forName(TaskRow.class.getPackageName() + "." + name);
                if (Row.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                    rows.addAll(instances(type.getConstructors()[0]));
                }
            }
        }
        return rows.stream().map(row -> Named.of(((Row) row).table().name(), row));
    }

    /** A class that serves several tables takes an enum that says which. */
    private static List<Object> instances(Constructor<?> constructor) throws Exception {
        if (constructor.getParameterCount() == 0) {
            return List.of(constructor.newInstance());
        }
        List<Object> rows = new ArrayList<>();
        for (Object table : constructor.getParameterTypes()[0].getEnumConstants()) {
            rows.add(constructor.newInstance(table));
        }
        return List.copyOf(rows);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void everyColumnExistsAndIsAsWideAsDeclared(Row row) {
        for (MappedColumn column : row.table().columns()) {
            List<String> widths = db.select(
                    "select CHARACTER_MAXIMUM_LENGTH from INFORMATION_SCHEMA.COLUMNS where upper(TABLE_NAME) = ? and upper(COLUMN_NAME) = ? and TABLE_SCHEMA = "
                            + db.database.dialect().currentSchema(),
                    row.table().name(),
                    column.name());
            assertThat(widths).as(column.name()).hasSize(1);
            if (column.width() > 0) {
                assertThat(widths).as(column.name()).containsExactly(Integer.toString(column.width()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("rows")
    void aNewRowComesBackWithItsDefaults(Row row) {
        row.id = "1";

        assertRoundTrip(row);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void aFullRowComesBackEqual(Row row) {
        row.id = "1";
        fill(row);

        assertRoundTrip(row);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void everyColumnCanBeUpdatedAndTheRowDeleted(Row row) {
        row.id = "1";
        insert(row);
        fill(row);
        insertWhatItRefersTo(row);

        db.commit(work -> fill(work.edit(work.find(row.table(), "1"))));

        assertThat(db.find(row.table(), "1"))
                .usingRecursiveComparison()
                .ignoringFields("revision")
                .isEqualTo(row);
        db.commit(work -> work.delete(work.find(row.table(), "1")));
        assertThat(db.find(row.table(), "1")).isNull();
    }

    @Test
    void textPastTheWidthIsRefusedByName() {
        TaskRow task = task("1");
        task.assignee = "x".repeat(256);

        assertFails(INVALID_VALUE, () -> db.commit(work -> work.insert(task)), "assignee", "too long", "255");
    }

    @Test
    void aRefusedUpdateLeavesEveryRowAsItWas() {
        db.commit(work -> work.insert(task("1")));

        assertFails(
                INVALID_VALUE,
                () -> db.commit(work -> {
                    work.insert(task("2"));
                    work.flush();
                    work.edit(work.find(TaskRow.TABLE, "1")).description = "x".repeat(4001);
                }),
                "description",
                "4000");
        assertThat(db.select("select ID_ from ACT_RU_TASK where DESCRIPTION_ is null"))
                .containsExactly("1");
    }

    @Test
    void textThatSomeDatabaseCannotStoreIsRefusedByName() {
        TaskRow task = task("1");
        task.name = "a\0b";
        assertFails(INVALID_VALUE, () -> db.commit(work -> work.insert(task)), "name of the task", "NUL");

        task.name = "😀".substring(0, 1);
        assertFails(INVALID_VALUE, () -> db.commit(work -> work.insert(task)), "name of the task", "surrogate");

        assertFails(INVALID_VALUE, () -> db.find(TaskRow.TABLE, "a\0b"), "NUL");
    }

    @Test
    void anInstanceNeedsItsDefinition() {
        ExecutionRow instance = new ExecutionRow();
        instance.definitionId = "deleted:1:1";

        assertFails(BROKEN_REFERENCE, () -> db.commit(work -> work.insert(instance)), "FK_RU_EXECUTION_DEFINITION");
    }

    private void assertRoundTrip(Row row) {
        insert(row);
        assertThat(db.find(row.table(), row.id)).usingRecursiveComparison().isEqualTo(row);
    }

    private void insert(Row row) {
        insertWhatItRefersTo(row);
        db.commit(work -> work.insert(row));
    }

    private void insertWhatItRefersTo(Row row) {
        if (row instanceof ExecutionRow execution) {
            DefinitionRow definition = new DefinitionRow();
            definition.id = execution.definitionId;
            definition.key = execution.definitionId;
            db.commit(work -> work.insert(definition));
        }
    }

    /** Gives each column a value of its own, and text its full width. */
    private static void fill(Row row) {
        int seed = 0;
        for (Field field : row.getClass().getFields()) {
            Column column = field.getAnnotation(Column.class);
            if (column != null && !column.value().equals("REV_")) {
                Object value = sample(field.getType(), column.width(), ++seed);
                assertThatCode(() -> field.set(row, value)).doesNotThrowAnyException();
            }
        }
    }

    private static Object sample(Class<?> type, int width, int seed) {
        return switch (type.getSimpleName()) {
            case "String" -> (seed + "'审批😀" + "x".repeat(width)).substring(0, width);
            case "int", "Integer" -> Integer.MAX_VALUE - seed;
            case "long", "Long" -> Long.MAX_VALUE - seed;
            case "Double" -> seed + 0.1;
            case "boolean" -> true;
            case "Instant" -> Instant.parse("2140-10-25T01:30:00.123Z").plusSeconds(seed);
            case "byte[]" -> new byte[] {0, -1, (byte) seed};
            default -> type.getEnumConstants()[type.getEnumConstants().length - 1];
        };
    }
}
