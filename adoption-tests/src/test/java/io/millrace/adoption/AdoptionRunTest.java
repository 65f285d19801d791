package io.millrace.adoption;

import static io.millrace.adoption.Models.TWO_STEPS;
import static io.millrace.adoption.Models.path;
import static io.millrace.adoption.Models.process;
import static io.millrace.adoption.Models.tasks;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.engine.MillraceWrongDbException;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.adoption.AdoptionOptions;
import io.millrace.engine.adoption.AdoptionProgress;
import io.millrace.engine.adoption.AdoptionReport;
import io.millrace.engine.repository.ProcessDefinition;
import java.awt.Point;
import java.io.File;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The run itself: what it refuses, reports and survives. */
class AdoptionRunTest {

    private final ScratchDatabase database = new ScratchDatabase();
    private final List<ProcessEngine> engines = new ArrayList<>();

    @AfterEach
    void close() {
        engines.forEach(ProcessEngine::close);
        database.close();
    }

    @Test
    void neitherADryRunNorAnotherSettingChangesAnything() {
        Driver old = activiti(Activiti.V5);
        old.run(
                TWO_STEPS,
                Map.of("shapes", new ArrayList<>(List.of(new int[] {1}, new Point[] {null}, new File("f")))));
        old.deploy(process(
                "shell",
                "<serviceTask id='run' a:type='shell'><extensionElements>",
                "<a:field name='command' stringValue='true'/></extensionElements></serviceTask>",
                path("start", "run")));
        List<String> before = database.contents();

        for (String mode : List.of("false", "true", "create-drop", "drop-create")) {
            assertThatThrownBy(database.millrace(mode)::buildProcessEngine)
                    .isInstanceOf(MillraceWrongDbException.class)
                    .hasMessageContaining("setDatabaseSchemaUpdate(\"adopt\")");
        }
        AdoptionReport report = database.millrace("false").dryRunAdoption();

        assertThat(database.contents()).isEqualTo(before);
        assertThat(report.activitiVersion()).isEqualTo("5.22.0.0");
        assertThat(report.runningInstances()).isEqualTo(1);
        assertThat(report.rowCounts()).contains(entry("ACT_RU_TASK", 2L), entry("ACT_RE_PROCDEF", 2L));
        assertThat(report.classesToAllow()).containsExactly("java.awt.Point", "java.io.File");
        assertThat(report.obstacles()).isEmpty();
        assertThat(report.warnings()).singleElement().asString().contains("shell:1:", "'run'");
        assertThat(report.toString()).contains("ACT_RU_TASK 2", "java.io.File", "Cannot be taken over: none");
        assertThat(database.millrace("false")
                        .addSerializablePackages("java.awt")
                        .dryRunAdoption()
                        .classesToAllow())
                .containsExactly("java.io.File");
    }

    @Test
    void obstaclesStopItUntilTheyAreAccepted() {
        Driver old = activiti(Activiti.V6);
        String sound = old.run(TWO_STEPS);
        String odd = old.run(TWO_STEPS, Map.of("order", "17"));
        database.execute("update ACT_RU_VARIABLE set TYPE_ = 'jpa-entity'");
        ProcessDefinition broken = old.deploy(process("broken", tasks("a"), path("start", "a")));
        old.repository().suspendProcessDefinitionById(broken.getId(), false, new Date(2_000_000_000_000L));
        database.execute(
                "update ACT_GE_BYTEARRAY set BYTES_ = ? where DEPLOYMENT_ID_ = ?",
                "<no".getBytes(UTF_8),
                broken.getDeploymentId());
        database.execute("update ACT_RU_TIMER_JOB set HANDLER_TYPE_ = 'own' where EXECUTION_ID_ is null");
        String job = database.select("select ID_ from ACT_RU_TIMER_JOB where EXECUTION_ID_ is null")
                .get(0);
        List<String> before = database.contents();

        assertThat(database.millrace("adopt").dryRunAdoption().obstacles())
                .extracting(AdoptionReport.Obstacle::kind, AdoptionReport.Obstacle::id)
                .containsExactly(
                        tuple(AdoptionReport.Obstacle.Kind.DEFINITION, broken.getId()),
                        tuple(AdoptionReport.Obstacle.Kind.JOB, job),
                        tuple(AdoptionReport.Obstacle.Kind.INSTANCE, odd));
        assertThatThrownBy(() -> adopt(AdoptionOptions.DEFAULT.withAccepted(List.of(broken.getId(), job))))
                .hasMessageContainingAll("unchanged", "instance " + odd, "'order'", "jpa-entity");
        assertThat(database.contents()).isEqualTo(before);

        Driver now = adopt(AdoptionOptions.DEFAULT.withAccepted(List.of(broken.getId(), job, odd)));
        assertThat(now.management().checkConsistency()).isEmpty();
        now.finish(odd);
        assertThat(now.history()
                        .createHistoricTaskInstanceQuery()
                        .processInstanceId(odd)
                        .finished()
                        .list())
                .hasSize(2)
                .allSatisfy(task -> assertThat(task.getDeleteReason()).startsWith("Not adopted"));
        assertThat(now.management().createDeadLetterJobQuery().singleResult().getId())
                .isEqualTo(job);
        now.finish(sound, "a", "b");
    }

    @ParameterizedTest
    @EnumSource(names = {"V5", "V6"})
    void itResumesAfterEveryBatchAndThenDoesNothing(Activiti version) {
        Driver old = activiti(version);
        List<String> ids = Stream.generate(() -> old.run(TWO_STEPS)).limit(3).toList();
        ids.forEach(id -> old.complete(id, "a"));
        List<AdoptionProgress> heard = new ArrayList<>();
        AdoptionOptions dying = AdoptionOptions.DEFAULT.withBatchSize(2).withListener(progress -> {
            heard.add(progress);
            throw new ArithmeticException();
        });

        assertThatThrownBy(() -> adopt(dying)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(database.millrace("true")::buildProcessEngine).hasMessageContaining("is not finished");
        assertThatThrownBy(() -> version.start(database)).hasMessageContaining("buildProcessEngine");
        assertThatThrownBy(() -> adopt(dying.withTimeZone(ZoneId.of("Pacific/Nauru"))))
                .hasMessageContaining("was begun with the time zone");
        while (catchThrowable(() -> adopt(dying)) instanceof ArithmeticException) {
            assertThat(heard).doesNotHaveDuplicates();
        }

        assertThat(heard)
                .containsSequence(
                        new AdoptionProgress("running instances", 2, 3),
                        new AdoptionProgress("running instances", 3, 3));
        List<String> adopted = withoutIdBlock(database.contents());
        Driver now = adopt(dying);
        assertThat(withoutIdBlock(database.contents())).isEqualTo(adopted);
        assertThat(now.management().checkConsistency()).isEmpty();
        assertThat(database.select("select REPEAT_ from ACT_RU_TIMER_JOB"))
                .hasSize(3)
                .allMatch(cycle -> cycle.startsWith("R2/"));
        ids.forEach(id -> now.finish(id, "b"));
    }

    /** As if it had been killed with its last table converted, and nothing recorded of that. */
    @Test
    void tablesAreConvertedOnlyOnce() {
        String id = activiti(Activiti.V5).run(TWO_STEPS);
        database.execute("update ACT_RU_TASK set DUE_DATE_ = timestamp '2030-07-01 09:00:00'");
        AdoptionOptions options = AdoptionOptions.DEFAULT.withTimeZone(ZoneOffset.ofHours(8));
        assertThatThrownBy(() -> adopt(options.withListener(progress -> {
                    throw new ArithmeticException();
                })))
                .isInstanceOf(ArithmeticException.class);
        database.execute("delete from ACT_GE_PROPERTY where NAME_ = 'adoption.progress'");

        Driver now = adopt(AdoptionOptions.DEFAULT);
        assertThat(now.task(id, "a").getDueDate()).isEqualTo(Instant.parse("2030-07-01T01:00:00Z"));
        now.finish(id, "a", "b");
    }

    @Test
    void timesAreReadInTheZoneOfTheOldServer() {
        String id = activiti(Activiti.V6).run(TWO_STEPS);
        database.execute("update ACT_RU_TASK set DUE_DATE_ = timestamp '2030-07-01 09:00:00.123',"
                + " CREATE_TIME_ = timestamp '2030-01-01 09:00:00'");
        database.execute("update ACT_RU_TIMER_JOB set DUEDATE_ = timestamp '2030-07-01 09:00:00',"
                + " REPEAT_ = 'R2/2030-06-30T09:00:00/P1D'");

        Driver now = adopt(AdoptionOptions.DEFAULT.withTimeZone(ZoneId.of("Europe/Berlin")));

        assertThat(now.task(id, "a").getDueDate()).isEqualTo(Instant.parse("2030-07-01T07:00:00.123Z"));
        assertThat(now.task(id, "a").getCreateTime()).isEqualTo(Instant.parse("2030-01-01T08:00:00Z"));
        assertThat(now.timers(id).get(0).getDuedate()).isEqualTo(Instant.parse("2030-07-01T07:00:00Z"));
        assertThat(database.select("select REPEAT_ from ACT_RU_TIMER_JOB").get(0))
                .contains("T09:00:00+02:00");
    }

    @Test
    void whatTheApplicationHasAddedStays() {
        String id = activiti(Activiti.V7).run(TWO_STEPS);
        database.execute("create table ORDERS (INSTANCE varchar(64))");
        database.execute("insert into ORDERS values (?)", id);
        database.execute("alter table ACT_RU_EXECUTION add REGION varchar(10)");
        database.execute("update ACT_RU_EXECUTION set REGION = 'north'");
        database.execute("create index ACT_IDX_TASK_OWNER on ACT_RU_TASK (OWNER_)");

        Driver now = adopt(AdoptionOptions.DEFAULT);

        assertThat(database.select("select REGION from ORDERS join ACT_RU_EXECUTION on ID_ = INSTANCE"))
                .containsExactly("north");
        assertThat(database.layout()).contains("INDEX ACT_RU_TASK ACT_IDX_TASK_OWNER OWNER_");
        now.finish(id, "a", "b");
    }

    @Test
    void whatKeepsAColumnFromChangingIsNamedBeforehand() {
        String id = activiti(Activiti.V6).run(TWO_STEPS);
        database.execute("create view OPEN_TASKS as select ID_, CREATE_TIME_ from ACT_RU_TASK");
        database.execute("create table NOTES (INSTANCE varchar(64), constraint NOTED foreign key (INSTANCE)"
                + " references ACT_HI_PROCINST (ID_))" + (database.isMySql() ? " charset utf8 collate utf8_bin" : ""));
        if (database.isPostgres() || database.isMySql()) {
            assertThatThrownBy(() -> adopt(AdoptionOptions.DEFAULT))
                    .hasMessageContainingAll(database.isMySql() ? "NOTED" : "open_tasks", "unchanged", "Drop it");
            database.execute(database.isMySql() ? "alter table NOTES drop foreign key NOTED" : "drop view OPEN_TASKS");
        }
        adopt(AdoptionOptions.DEFAULT).finish(id, "a", "b");
    }

    @Test
    void soAreRowsThatOurUniqueKeysForbid() {
        Driver old = activiti(Activiti.V6);
        old.deploy(TWO_STEPS);
        String second = old.deploy(TWO_STEPS).getId();
        database.execute("update ACT_RE_PROCDEF set VERSION_ = 1, TENANT_ID_ = null where ID_ = ?", second);
        database.execute("insert into ACT_ID_INFO (ID_, USER_ID_, KEY_) values"
                + " ('1', 'ann', 'desk'), ('2', 'ann', 'desk'), ('3', null, 'url'), ('4', null, 'url')");
        assertThatThrownBy(() -> adopt(AdoptionOptions.DEFAULT))
                .hasMessageContainingAll(
                        "unchanged: 2 of", "ACT_ID_INFO have [ann, desk]", "ACT_RE_PROCDEF have [steps, , 1]");

        database.execute("update ACT_RE_PROCDEF set VERSION_ = 2 where ID_ = ?", second);
        database.execute("delete from ACT_ID_INFO where ID_ = '2'");
        assertThat(adopt(AdoptionOptions.DEFAULT).deploy(TWO_STEPS).getVersion())
                .isEqualTo(3);
    }

    @Test
    void aScriptThatNamesAClassOfActivitiIsWarnedOf() {
        activiti(Activiti.V6)
                .deploy(process(
                        "scripted",
                        "<scriptTask id='run' scriptFormat='groovy'><extensionElements><a:executionListener event='start'",
                        " class='org.activiti.engine.impl.bpmn.listener.ScriptExecutionListener'>",
                        "<a:field name='script' stringValue='1'/><a:field name='language' stringValue='juel'/>",
                        "</a:executionListener></extensionElements>",
                        "<script>throw new org.activiti.engine.delegate.BpmnError('no')</script></scriptTask>",
                        path("start", "run")));
        assertThat(database.millrace("false").dryRunAdoption().warnings())
                .anyMatch(warning -> warning.contains("names [org.activiti.engine.delegate.BpmnError]"));
    }

    @Test
    void flowableIsNotTakenForActiviti7() {
        activiti(Activiti.V7);
        database.execute("update ACT_GE_PROPERTY set VALUE_ = '7.1.0.2' where NAME_ = 'schema.version'");
        database.execute("insert into ACT_GE_PROPERTY values ('common.schema.version', '7.1.0.2', 1)");
        assertThatThrownBy(() -> adopt(AdoptionOptions.DEFAULT))
                .isInstanceOf(MillraceWrongDbException.class)
                .hasMessageContaining("none of Flowable");
    }

    @Test
    void objectsThatActiviti7KeptAsJsonAreObjectsAgain() {
        Driver old = activiti(Activiti.V7, configuration -> {
            Activiti.V7.call(configuration, "setSerializePOJOsInVariablesToJson", true);
            Activiti.V7.call(configuration, "setJavaClassFieldForJackson", "@class");
        });
        Map<String, Object> values = Map.of(
                "people", Arrays.asList("ann", "bob"),
                "many", new ArrayList<>(Collections.nCopies(2000, "x")),
                "prices", new HashMap<>(Map.of("tea", 2)));
        String id = old.run(TWO_STEPS, values);
        assertThat(database.select("select TYPE_ from ACT_RU_VARIABLE")).containsOnly("json", "longJson");

        Driver now = adopt(AdoptionOptions.DEFAULT);

        assertThat(now.runtime().getVariables(id)).isEqualTo(values);
        assertThat(now.management().checkConsistency()).isEmpty();
    }

    @Test
    void itNeedsNeitherHistoryNorNumericIdsNorTheUsualTableNames() {
        Class<?> generator = Activiti.V6.type("org.activiti.engine.impl.cfg.IdGenerator");
        Random random = new Random(1);
        Driver old = activiti(Activiti.V6, configuration -> {
            Activiti.V6.call(configuration, "setHistory", "none");
            Activiti.V6.call(
                    configuration,
                    "setIdGenerator",
                    Proxy.newProxyInstance(
                            generator.getClassLoader(),
                            new Class<?>[] {generator},
                            (proxy, method, arguments) -> "x" + Long.toHexString(random.nextLong())));
        });
        String id = old.run(TWO_STEPS);
        old.complete(id, "a");
        database.tables().forEach(table -> database.execute("alter table " + table + " rename to HR_" + table));

        Driver now = start(database.millrace("adopt").setDatabaseTablePrefix("HR_"));

        now.complete(id, "b");
        assertThat(now.runtime().createExecutionQuery().count()).isZero();
    }

    @Test
    void otherDatabasesAreNotAdopted() {
        assertThatThrownBy(database.millrace("adopt")::dryRunAdoption).hasMessageContaining("nothing to adopt");
        activiti(Activiti.V5);
        database.execute("update ACT_GE_PROPERTY set VALUE_ = '5.16.4.0' where NAME_ = 'schema.version'");
        assertThatThrownBy(() -> adopt(AdoptionOptions.DEFAULT))
                .isInstanceOf(MillraceWrongDbException.class)
                .hasMessageContainingAll("5.16.4.0", "5.22, 6.0 or 7.1");
    }

    private Driver activiti(Activiti version) {
        return activiti(version, configuration -> {});
    }

    private Driver activiti(Activiti version, Consumer<Object> customiser) {
        engines.add(version.start(database, customiser));
        return new Driver(engines.get(engines.size() - 1));
    }

    private Driver adopt(AdoptionOptions options) {
        return start(database.millrace("adopt").setAdoptionOptions(options));
    }

    private Driver start(ProcessEngineConfiguration configuration) {
        engines.add(configuration.buildProcessEngine());
        return new Driver(engines.get(engines.size() - 1));
    }

    private static List<String> withoutIdBlock(List<String> contents) {
        return contents.stream().filter(line -> !line.contains("next.dbid")).toList();
    }
}
