package io.millrace.suite.task;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.task.Task;
import io.millrace.suite.Scenario;
import org.junit.jupiter.api.Test;

class TaskLabelTest extends Scenario {
    private Task createTaskWithLabels(String text) {
        start(begin().userTask("first")
                .userTask(
                        "second",
                        task -> task.name("${text}")
                                .documentation("${text}")
                                .category("${text}")
                                .formKey("${text}")));
        complete("first", "text", text);
        return task("second");
    }

    @Test
    void truncatesLabelsToColumnWidth() {
        String text = "报".repeat(5000);

        Task task = createTaskWithLabels(text);

        assertThat(task.getName()).isEqualTo("报".repeat(255));
        assertThat(task.getCategory()).isEqualTo("报".repeat(255));
        assertThat(task.getDescription()).isEqualTo("报".repeat(4000));
        assertThat(task.getFormKey()).isNull();
        assertThat(forms.getTaskFormData(task.getId()).getFormKey()).isEqualTo(text);
    }

    @Test
    void retainsLabelsThatFitExactly() {
        String text = "x".repeat(253) + "😀";

        assertThat(createTaskWithLabels(text))
                .extracting(Task::getName, Task::getFormKey)
                .containsExactly(text, text);
    }

    @Test
    void truncatesBeforeSurrogatePair() {
        assertThat(createTaskWithLabels("😀".repeat(200)).getName()).isEqualTo("😀".repeat(127));
    }

    @Test
    void replacesCharactersThatDatabaseCannotStore() {
        Task task = createTaskWithLabels("a\0b\uD83Dc😀");

        assertThat(task.getName()).isEqualTo("a\uFFFDb\uFFFDc😀");
        assertThat(task.getFormKey()).isNull();
    }
}
