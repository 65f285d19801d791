package io.millrace.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.engine.ManagementService;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.approval.Actor;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.identity.User;
import io.millrace.test.TestClock;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A database of each format version is kept here, with instances in flight, and must always open and finish. Save the
 * current one with -Dmillrace.saveDatabase=version-N.
 */
class SavedDatabaseTest {
    private static final Path SAVED = Path.of("src/test/resources/databases");
    private static final Instant THEN = Instant.parse("2030-01-07T09:00:00Z");
    private static final Map<String, Object> FORM = Map.of(
            "title",
            "差旅 ✈",
            "amount",
            new BigDecimal("1200.50"),
            "day",
            LocalDate.of(2030, 1, 7),
            "items",
            new ArrayList<>(List.of("train", "hotel")));

    private final String url = "jdbc:h2:mem:" + UUID.randomUUID();

    @Test
    void savesDatabaseWithRowsInEveryTable(@TempDir Path temporaryDirectory) throws SQLException {
        String version = System.getProperty("millrace.saveDatabase");
        Path file = version == null ? temporaryDirectory.resolve("unused.sql.gz") : SAVED.resolve(version + ".sql.gz");
        assertThat(file).as("A saved database never changes").doesNotExist();
        try (Connection connection = DriverManager.getConnection(url, "sa", "");
                ProcessEngine engine = open()) {
            engine.getRepositoryService()
                    .createDeployment()
                    .addBpmnModel("claim.bpmn", model())
                    .deploy();
            User user = engine.getIdentityService().newUser("clerk");
            user.setPassword("secret");
            engine.getIdentityService().saveUser(user);
            ApprovalService approvals = engine.getApprovalService();
            approvals
                    .as("applicant")
                    .onInstance(approvals
                            .as("applicant")
                            .start("claim", "cancelled", FORM)
                            .getId())
                    .comment("Twice")
                    .cancel();
            approvals.as("applicant").start("claim", "running", FORM);
            by(engine, "clerk").approve();
            by(engine, "first").addSigners(Position.AFTER, "expert");
            by(engine, "first").approve();
            by(engine, "checker").returnTo("enter", Resume.STRAIGHT_BACK);
            approvals.as("second").setProxy("deputy", THEN, THEN.plus(Duration.ofDays(30)));
            ManagementService management = engine.getManagementService();
            management.moveJobToDeadLetterJob(
                    management.createJobQuery().singleResult().getId());

            SavedLeave.write(engine);

            assertThat(management.checkConsistency()).isEmpty();
            assertThat(management.getTableCount())
                    .allSatisfy((table, rows) -> assertThat(rows).as(table).isPositive());
            run(connection, "script nopasswords nosettings to '" + file + "' compression gzip");
        }
    }

    static List<String> versions() {
        return List.of("version-1");
    }

    /** So a released script cannot be edited: that would never reach the databases that exist. */
    @ParameterizedTest
    @MethodSource("versions")
    void onceOpenedItHasTheSchemaOfANewOne(String version) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, "sa", "")) {
            open().close();
            List<String> fresh = schemaOf(connection);
            try (Statement statement = connection.createStatement()) {
                statement.execute("drop all objects");
            }

            load(connection, version);
            open().close();

            assertThat(schemaOf(connection)).isNotEmpty().containsExactlyInAnyOrderElementsOf(fresh);
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itOpensAndItsInstancesFinish(String version) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, "sa", "")) {
            load(connection, version);
            try (ProcessEngine engine = open()) {
                RuntimeService runtime = engine.getRuntimeService();
                ManagementService management = engine.getManagementService();
                String id = runtime.createProcessInstanceQuery()
                        .processInstanceBusinessKey("running")
                        .singleResult()
                        .getId();
                assertThat(management.checkConsistency()).isEmpty();
                assertThat(runtime.getVariables(id)).isEqualTo(FORM);
                assertThat(engine.getIdentityService().checkPassword("clerk", "secret"))
                        .isTrue();

                SavedLeave.finish(engine);

                List.of("clerk", "checker", "expert", "deputy")
                        .forEach(userId -> by(engine, userId).approve());
                runtime.createMessageCorrelation("receipt").correlate();
                management.moveDeadLetterJobToExecutableJob(
                        management.createDeadLetterJobQuery().singleResult().getId(), 1);
                TestClock.of(engine).advance(Duration.ofDays(2));

                assertThat(engine.getApprovalService()
                                .as("applicant")
                                .inbox(Box.STARTED)
                                .page(0, 9)
                                .items())
                        .extracting(InboxItem::businessKey, InboxItem::status)
                        .containsExactly(tuple("running", Status.APPROVED), tuple("cancelled", Status.CANCELLED));
                assertThat(engine.getApprovalService().timeline(id))
                        .extracting(TimelineEntry::userId)
                        .containsExactly(
                                "applicant",
                                "clerk",
                                "first",
                                "first",
                                "checker",
                                "clerk",
                                "checker",
                                "expert",
                                "deputy");
                assertThat(runtime.startProcessInstanceByKey("claim").getId()).isGreaterThan(id);
            }
        }
    }

    private static BpmnModel model() {
        return BpmnBuilder.process("claim")
                .startEvent("start")
                .userTask("enter", task -> task.assignee("clerk"))
                .parallelGateway("fork")
                .userTask(
                        "vote",
                        task -> task.attribute("urn:millrace:bpmn", "approvers", "first, second")
                                .attribute("urn:millrace:bpmn", "mode", "sequence"))
                .parallelGateway("join")
                .endEvent("end")
                .from("fork")
                .to("join")
                .from("fork")
                .callActivity("call", "check")
                .to("join")
                .from("fork")
                .serviceTask("book", Code.expression("${amount}"), task -> task.async())
                .to("join")
                .from("fork")
                .subProcess(
                        "wait",
                        inner -> inner.startEvent("in")
                                .catchEvent("receipt", event -> event.message("receipt"))
                                .endEvent("out"))
                .to("join")
                .from("fork")
                .catchEvent("coolOff", event -> event.timerDuration("P1D"))
                .to("join")
                .nextProcess("check")
                .startEvent("checkStart")
                .userTask("verify", task -> task.assignee("checker"))
                .endEvent("checkEnd")
                .build();
    }

    private ProcessEngine open() {
        ProcessEngine engine = ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                .setProcessEngineName("saved")
                .setJdbcUrl(url)
                .setJdbcUsername("sa")
                .setJdbcPassword("")
                .setDatabaseSchemaUpdate("true")
                .setHistory("full")
                .setEnableDatabaseEventLogging(true)
                .buildProcessEngine();
        TestClock.of(engine).set(THEN);
        return engine;
    }

    static TaskActions by(ProcessEngine engine, String userId) {
        Actor actor = engine.getApprovalService().as(userId);
        return actor.onTask(actor.inbox(Box.TO_DO).page(0, 1).items().get(0).taskId());
    }

    private static void load(Connection connection, String version) throws SQLException {
        run(connection, "runscript from '" + SAVED.resolve(version) + ".sql.gz' compression gzip");
    }

    /** A line for each column, and for each column of an index of ours. */
    private static List<String> schemaOf(Connection connection) throws SQLException {
        List<String> lines = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("""
            select concat_ws(' ', TABLE_NAME, COLUMN_NAME, DATA_TYPE, CHARACTER_MAXIMUM_LENGTH, IS_NULLABLE, COLUMN_DEFAULT)
            from INFORMATION_SCHEMA.COLUMNS where TABLE_SCHEMA = 'PUBLIC'
            union all select concat_ws(' ', INDEX_NAME, ORDINAL_POSITION, COLUMN_NAME, IS_UNIQUE)
            from INFORMATION_SCHEMA.INDEX_COLUMNS where INDEX_NAME like 'IDX%'""")) {
            while (result.next()) {
                lines.add(result.getString(1));
            }
        }
        return lines;
    }

    private static void run(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql + " charset 'UTF-8'");
        }
    }
}
