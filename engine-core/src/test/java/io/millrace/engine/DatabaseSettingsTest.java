package io.millrace.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.runtime.Job;
import io.millrace.engine.task.Task;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On the database that {@code millrace.test.jdbcUrl} names, or else on H2. */
class DatabaseSettingsTest {
    private static final String USERNAME = System.getProperty("millrace.test.jdbcUsername", "sa");
    private static final String PASSWORD = System.getProperty("millrace.test.jdbcPassword", "");
    private static final String MODEL = """
            <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:a="http://activiti.org/bpmn"
                targetNamespace="test">
              <process id="leave" isExecutable="true">
                <startEvent id="start"/>
                <sequenceFlow id="toApprove" sourceRef="start" targetRef="approve"/>
                <userTask id="approve" a:candidateUsers="kermit"/>
                <sequenceFlow id="toWait" sourceRef="approve" targetRef="wait"/>
                <intermediateCatchEvent id="wait">
                  <timerEventDefinition><timeDate>2040-02-29T09:00:00.123Z</timeDate></timerEventDefinition>
                </intermediateCatchEvent>
                <sequenceFlow id="toEnd" sourceRef="wait" targetRef="end"/>
                <endEvent id="end"/>
              </process>
            </definitions>
            """;

    private final String url = System.getProperty("millrace.test.jdbcUrl", "jdbc:h2:mem:" + UUID.randomUUID());

    @Test
    void anEngineRunsOnTablesThatAnAdministratorCreatedWithASchemaAndAPrefix() throws SQLException {
        ProcessEngineConfiguration configuration =
                configuration().setDatabaseSchema("millrace_flow").setDatabaseTablePrefix("HR_");

        try (Connection connection = DriverManager.getConnection(url, USERNAME, PASSWORD);
                Statement admin = connection.createStatement()) {
            admin.execute("create schema millrace_flow");
            try {
                assertThatThrownBy(configuration::buildProcessEngine).isInstanceOf(MillraceWrongDbException.class);
                for (String statement :
                        configuration.generateSchemaSql().strip().split(";", 0)) {
                    admin.execute(statement);
                }
                try (ProcessEngine engine = configuration.buildProcessEngine()) {
                    runToTheEnd(engine);
                }
                try (ResultSet ended = admin.executeQuery(
                        "select BUSINESS_KEY_ from millrace_flow.HR_ACT_HI_PROCINST where END_TIME_ is not null")) {
                    assertThat(ended.next()).isTrue();
                    assertThat(ended.getString(1)).isEqualTo("请假😀");
                }
            } finally {
                boolean cascadesUnasked = url.matches("jdbc:(mysql|mariadb):.*");
                admin.execute("drop schema millrace_flow" + (cascadesUnasked ? "" : " cascade"));
            }
        }
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertThatThrownBy(configuration().setDatabaseType("oracle")::buildProcessEngine)
                .isInstanceOf(MillraceException.class)
                .hasMessageContainingAll("'oracle'", "postgres");
        assertThatThrownBy(configuration().setDatabaseTablePrefix("a b")::buildProcessEngine)
                .isInstanceOf(MillraceIllegalArgumentException.class)
                .hasMessageContaining("'a b'");
        assertThatThrownBy(configuration().setDatabaseType("oracle")::generateSchemaSql)
                .isInstanceOf(MillraceException.class)
                .hasMessageContaining("'oracle'");
        assertThatThrownBy(ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()::generateSchemaSql)
                .hasMessageContaining("setDatabaseType");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:none://host/db?password=secret",
                "jdbc:none://host/db;PASSWORD=secret",
                "jdbc:none://me:secret@host/db"
            })
    void aFailureToConnectNamesTheAddressWithoutThePassword(String url) {
        assertThatThrownBy(ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                        .setJdbcUrl(url)::buildProcessEngine)
                .hasMessageContaining("jdbc:none://host/db")
                .hasMessageNotContaining("secret");
    }

    private static void runToTheEnd(ProcessEngine engine) {
        engine.getRepositoryService()
                .createDeployment()
                .addString("leave.bpmn", MODEL)
                .deploy();
        engine.getRuntimeService().startProcessInstanceByKey("leave", "请假😀", Map.of("days", 3, "notes", List.of("a")));
        Task task = engine.getTaskService()
                .createTaskQuery()
                .taskCandidateUser("kermit")
                .processVariableValueEquals("days", 3)
                .singleResult();
        engine.getTaskService().complete(task.getId());

        ManagementService management = engine.getManagementService();
        Job timer = management.createTimerJobQuery().singleResult();
        assertThat(timer.getDuedate()).isEqualTo(Instant.parse("2040-02-29T09:00:00.123Z"));
        management.executeJob(management.moveTimerToExecutableJob(timer.getId()).getId());
    }

    private ProcessEngineConfiguration configuration() {
        return ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                .setJdbcUrl(url)
                .setJdbcUsername(USERNAME)
                .setJdbcPassword(PASSWORD);
    }
}
