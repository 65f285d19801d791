package io.millrace.suite.performance;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.TaskService;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import io.millrace.suite.Suite;
import io.millrace.suite.performance.Traffic.Cost;
import io.millrace.test.MillraceTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pins what the benchmarks' workloads cost. A figure that falls is good news: lower it here. */
@MillraceTest(Traffic.class)
class RoundTripsTest extends Suite {
    @Test
    void aStraightProcessWritesOnlyItsHistory() {
        StringBuilder steps = new StringBuilder();
        List<String> path = new ArrayList<>(List.of("start"));
        for (int i = 0; i < 10; i++) {
            steps.append("<serviceTask id='step%d' activiti:expression='${a + 1}'/>".formatted(i));
            path.add("step" + i);
        }
        path.add("end");
        deployProcess(steps + flows(path.toArray(String[]::new)));

        assertThat(Traffic.of(() -> start("p", "a", 1, "b", "text", "c", true, "d", 0.5, "e", 7L)))
                .isEqualTo(cost(5, 3, 18));
    }

    @Test
    void anApprovalOfThreeLevels() {
        deployApproval();

        assertThat(Traffic.of(() -> approve(engine))).isEqualTo(cost(89, 27, 70));
    }

    @Test
    void withoutPipeliningTheSameRowsAreWrittenInBatches() {
        deployApproval();
        var configuration = ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                .setJdbcPipelining(false);
        new Traffic().configure(configuration);
        try (ProcessEngine plain = configuration.setProcessEngineName("plain").buildProcessEngine()) {
            approve(plain);

            assertThat(Traffic.of(() -> approve(plain))).isEqualTo(new Cost(89, 70));
        }
    }

    @Test
    void aForkOfFive() {
        StringBuilder model = new StringBuilder("<parallelGateway id='split'/><parallelGateway id='join'/>");
        for (int i = 0; i < 5; i++) {
            model.append("<userTask id='task%d' activiti:assignee='user%1$d'/>".formatted(i))
                    .append(flows("split", "task" + i, "join"));
        }
        deployProcess(model + flows("start", "split") + flows("join", "end"));

        assertThat(Traffic.of(() -> tasksOf(start("p")).forEach(task -> tasks.complete(task.getId()))))
                .isEqualTo(cost(69, 21, 79));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 200})
    void aSignatureCostsTheSameHoweverManySign(int signers) {
        deployCountersign();
        List<Task> open = tasksOf(start("p", "signers", users(signers)));

        assertThat(open).hasSize(signers);
        assertThat(Traffic.of(() -> tasks.complete(open.get(1).getId()))).isEqualTo(cost(17, 3, 12));
    }

    @Test
    void aCountersignOfFifty() {
        deployCountersign();

        assertThat(Traffic.of(
                        () -> tasksOf(start("p", "signers", users(50))).forEach(task -> tasks.complete(task.getId()))))
                .isEqualTo(cost(Traffic.isH2() ? 873 : 865, 172, 1169));
    }

    @Test
    void anInboxIsReadWithoutATransaction() {
        Supplier<TaskQuery> inbox = () -> tasks.createTaskQuery().taskCandidateOrAssigned("ann");

        assertThat(Traffic.of(() -> inbox.get().count())).isEqualTo(new Cost(2, 0));
        assertThat(Traffic.of(() -> inbox.get().orderByTaskCreateTime().asc().listPage(0, 20)))
                .isEqualTo(new Cost(3, 0));
    }

    private void deployCountersign() {
        deployProcess("""
                <userTask id='sign' activiti:assignee='${signer}'>
                  <multiInstanceLoopCharacteristics activiti:collection='${signers}' activiti:elementVariable='signer'/>
                </userTask>""" + flows("start", "sign", "end"));
    }

    private void deployApproval() {
        StringBuilder model = new StringBuilder(flows("start", "review1"));
        for (int level = 1; level <= 3; level++) {
            model.append("""
                    <userTask id='review%1$d' activiti:candidateGroups='group%1$d'/><exclusiveGateway id='decision%1$d'/>
                    <sequenceFlow id='yes%1$d' sourceRef='decision%1$d' targetRef='%2$s'>
                      <conditionExpression>${approved}</conditionExpression>
                    </sequenceFlow>""".formatted(level, level < 3 ? "review" + (level + 1) : "end"));
            model.append(flows("review" + level, "decision" + level));
        }
        deployProcess(model.toString());
    }

    private static void approve(ProcessEngine on) {
        String id = on.getRuntimeService()
                .startProcessInstanceByKey("p", Map.of("applicant", "ann", "amount", 5))
                .getId();
        TaskService service = on.getTaskService();
        for (int level = 1; level <= 3; level++) {
            Task task = service.createTaskQuery()
                    .processInstanceId(id)
                    .taskCandidateGroup("group" + level)
                    .singleResult();
            service.claim(task.getId(), "user" + level);
            service.complete(task.getId(), Map.of("approved", true));
        }
    }

    private static List<String> users(int count) {
        return IntStream.range(0, count).mapToObj(i -> "user" + i).collect(Collectors.toCollection(ArrayList::new));
    }

    private List<Task> tasksOf(String instanceId) {
        return tasks.createTaskQuery().processInstanceId(instanceId).list();
    }

    private void deployProcess(String content) {
        deployXml("<startEvent id='start'/><endEvent id='end'/>" + content);
    }

    private static String flows(String... path) {
        return IntStream.range(1, path.length)
                .mapToObj(i -> "<sequenceFlow id='%1$s-%2$s' sourceRef='%1$s' targetRef='%2$s'/>"
                        .formatted(path[i - 1], path[i]))
                .collect(Collectors.joining());
    }

    private static Cost cost(int roundTrips, int onPostgres, int rows) {
        return new Cost(Traffic.isPostgres() ? onPostgres : roundTrips, rows);
    }
}
