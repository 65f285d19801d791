package io.millrace.suite.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import io.millrace.suite.Suite;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated
class DefaultLocaleTest extends Suite {
    private final Locale originalLocale = Locale.getDefault();

    @AfterEach
    void restoreLocale() {
        Locale.setDefault(originalLocale);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "tr", "az", "lt", "ar-EG", "th-TH-u-ca-buddhist-nu-thai"})
    void ignoresCaseInEveryLocale(String languageTag) {
        Locale.setDefault(Locale.forLanguageTag(languageTag));
        saveTask("other");
        List<List<String>> spellings = List.of(List.of("TITLE", "title"), List.of("ÍNDICE Ì", "índice ì"));
        spellings.forEach(names -> names.forEach(this::saveTask));

        for (List<String> names : spellings) {
            for (String name : names) {
                assertThat(findNames(query -> query.taskNameInIgnoreCase(List.of(name))))
                        .isEqualTo(names);
                assertThat(findNames(query -> query.taskNameLikeIgnoreCase(name + "%")))
                        .isEqualTo(names);
                assertThat(findNames(query -> query.taskVariableValueEqualsIgnoreCase("name", name)))
                        .isEqualTo(names);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"İZMİR", "ΟΔΟΣ"})
    void findsIdenticalNameWhenCaseMappingsDiffer(String name) {
        saveTask(name);
        assertThat(findNames(query -> query.taskNameInIgnoreCase(List.of(name))))
                .containsExactly(name);
    }

    @Test
    void findsTablesOfSchemaInTurkishLocale() {
        Locale.setDefault(Locale.forLanguageTag("tr"));
        ProcessEngineConfiguration configuration =
                ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                        .setJdbcUrl("jdbc:h2:mem:" + UUID.randomUUID() + ";INIT=create schema if not exists millrace")
                        .setDatabaseSchema("millrace");
        try (ProcessEngine _ = configuration.setDatabaseSchemaUpdate("true").buildProcessEngine();
                ProcessEngine second = ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                        .setJdbcUrl(configuration.getJdbcUrl())
                        .setDatabaseSchema("millrace")
                        .buildProcessEngine()) {
            assertThat(second.getTaskService().createTaskQuery().count()).isZero();
        }
    }

    private void saveTask(String name) {
        Task task = tasks.newTask();
        task.setName(name);
        tasks.saveTask(task);
        tasks.setVariableLocal(task.getId(), "name", name);
    }

    private List<String> findNames(UnaryOperator<TaskQuery> filter) {
        return filter.apply(tasks.createTaskQuery()).list().stream()
                .map(Task::getName)
                .toList();
    }
}
