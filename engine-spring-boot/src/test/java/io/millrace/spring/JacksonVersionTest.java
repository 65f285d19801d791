package io.millrace.spring;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.TaskService;
import io.millrace.engine.task.Task;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringBootVersion;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.json.JsonMapper;

/** Boot 3.5 brings Jackson 2 and pins its annotations. Boot 4 has no Jackson 2. */
class JacksonVersionTest {
    private static final String ORDER = "{\"amount\":12}";
    private static final String BOOT_JACKSON_PACKAGE =
            SpringBootVersion.getVersion().startsWith("3.") ? "com.fasterxml.jackson" : "tools.jackson";

    @AutoClose
    private final HikariDataSource pool = Databases.inMemory();

    private ProcessEngine engine;
    private TaskService tasks;
    private String taskId;

    @BeforeEach
    void storeJackson3Variable() {
        engine = ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                .setDataSource(pool)
                .setDatabaseSchemaUpdate("true")
                .buildProcessEngine();
        tasks = engine.getTaskService();
        Task task = tasks.newTask();
        tasks.saveTask(task);
        taskId = task.getId();
        tasks.setVariableLocal(taskId, "order", new JsonMapper().readTree(ORDER));
    }

    @AfterEach
    void closeEngine() {
        engine.close();
    }

    @Test
    void readsValueWithoutVersionPrefixAsNodeOfBootsJackson() {
        new JdbcTemplate(pool).update("update ACT_RU_VARIABLE set TEXT2_ = null");

        Object order = tasks.getVariableLocal(taskId, "order");

        assertThat(order).hasToString(ORDER);
        assertThat(order.getClass().getName()).startsWith(BOOT_JACKSON_PACKAGE);
    }

    @Test
    void writesVariableInQueryResultAsJsonWithBootsJackson() throws ReflectiveOperationException {
        Class<?> mapperClass = Class.forName(BOOT_JACKSON_PACKAGE + ".databind.ObjectMapper");
        Task task = tasks.createTaskQuery().includeTaskLocalVariables().singleResult();

        Object json = mapperClass
                .getMethod("writeValueAsString", Object.class)
                .invoke(mapperClass.getConstructor().newInstance(), task);

        assertThat(json).asString().contains("\"order\":" + ORDER);
    }
}
