package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.MultiInstanceOptions;
import io.millrace.bpmn.builder.UserTaskOptions;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InstanceActions;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.ReturnTarget;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.runtime.Migration;
import io.millrace.engine.task.Task;
import io.millrace.suite.Suite;
import io.millrace.test.TestClock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;

/** Short ways to model, act and look. Unless a model says otherwise, a task's assignee has the name of its node. */
abstract class ApprovalSuite extends Suite {
    static final String STARTER = "zhang";
    static final String MILLRACE = "urn:millrace:bpmn";

    protected ApprovalService approvals;
    protected TestClock testClock;
    protected String instance;

    @AfterEach
    final void nothingIsLeftOverOrStuck() {
        assertThat(management.checkConsistency()).isEmpty();
    }

    /** A process "p" that begins with a start event. */
    static BpmnBuilder model() {
        return BpmnBuilder.process("p").startEvent("start");
    }

    /** The tasks one after another. */
    static BpmnBuilder chain(String... nodeIds) {
        return then(model(), nodeIds).endEvent("end");
    }

    static BpmnBuilder then(BpmnBuilder model, String... nodeIds) {
        for (String nodeId : nodeIds) {
            model.userTask(nodeId, task -> task.assignee(nodeId).name("Step " + nodeId));
        }
        return model;
    }

    /** a, then (b1, b2) beside c, then d. */
    static BpmnBuilder forked() {
        BpmnBuilder model =
                then(then(model(), "a").parallelGateway("fork"), "b1", "b2").parallelGateway("join");
        then(model, "d").endEvent("end");
        return then(model.from("fork"), "c").to("join");
    }

    /** Attributes of the Millrace namespace, from alternating names and values. */
    static Consumer<UserTaskOptions> with(String... namesAndValues) {
        return task -> variables((Object[]) namesAndValues)
                .forEach((name, value) -> task.attribute(MILLRACE, name, (String) value));
    }

    /** A process "p" from XML nodes, with the events "start" and "end", and a flow between adjacent ids of each path. */
    void submitXml(String nodes, String paths, Object... variables) {
        deployXml(
                "<startEvent id='start'/><endEvent id='end'/>" + nodes + createFlows(paths),
                "<message id='m' name='m'/><signal id='s' name='s'/>");
        instance =
                approvals.as(STARTER).start("p", "key-1", variables(variables)).getId();
    }

    /** From paths such as {@code "start a end, a b"}. */
    static String createFlows(String paths) {
        StringBuilder xml = new StringBuilder();
        for (String path : paths.split(", ", -1)) {
            String[] nodeIds = path.split(" ", -1);
            for (int index = 1; index < nodeIds.length; index++) {
                xml.append(createFlow(nodeIds[index - 1], nodeIds[index], null));
            }
        }
        return xml.toString();
    }

    static String createFlow(String sourceId, String targetId, String condition) {
        return "<sequenceFlow id='%s-%s' sourceRef='%1$s' targetRef='%2$s'>%s</sequenceFlow>"
                .formatted(
                        sourceId,
                        targetId,
                        condition == null ? "" : "<conditionExpression>" + condition + "</conditionExpression>");
    }

    /** User tasks whose assignees have the names of their nodes. */
    static String createTasks(String... nodeIds) {
        return Stream.of(nodeIds)
                .map("<userTask id='%1$s' activiti:assignee='%1$s'/>"::formatted)
                .collect(Collectors.joining());
    }

    static Consumer<UserTaskOptions> countersign(Consumer<MultiInstanceOptions> options) {
        return task -> task.assignee("${signer}")
                .multiInstance(instances -> options.accept(instances.collection("${signers}", "signer")));
    }

    void submit(BpmnBuilder model, Object... variables) {
        deploy(model);
        instance =
                approvals.as(STARTER).start("p", "key-1", variables(variables)).getId();
    }

    String latest() {
        return repository
                .createProcessDefinitionQuery()
                .processDefinitionKey("p")
                .latestVersion()
                .singleResult()
                .getId();
    }

    /** From the latest version to this one, which it deploys. */
    Migration migrationTo(BpmnBuilder target) {
        String from = latest();
        deploy(target);
        return runtime.createMigration(from, latest());
    }

    /** The open tasks, sorted: "node" if the assignee has that name, and else "node:assignee". */
    List<String> open() {
        return tasks.createTaskQuery().list().stream()
                .map(task -> task.getTaskDefinitionKey().equals(task.getAssignee())
                        ? task.getAssignee()
                        : task.getTaskDefinitionKey() + ":" + task.getAssignee())
                .sorted()
                .toList();
    }

    String taskOf(String userId) {
        List<Task> found =
                tasks.createTaskQuery().taskCandidateOrAssigned(userId).list();
        assertThat(found).as("tasks of %s, among %s", userId, open()).hasSize(1);
        return found.get(0).getId();
    }

    /** The user before their one open task. */
    TaskActions by(String userId) {
        return approvals.as(userId).onTask(taskOf(userId));
    }

    /** Each user approves their task in turn. Returns the last one's actions, now on a finished task. */
    TaskActions approve(String... userIds) {
        TaskActions actions = null;
        for (String userId : userIds) {
            actions = by(userId);
            actions.approve();
        }
        return actions;
    }

    InstanceActions byStarter() {
        return approvals.as(STARTER).onInstance(instance);
    }

    List<String> targetsOf(String userId) {
        return by(userId).returnTargets().stream().map(ReturnTarget::nodeId).toList();
    }

    /** Each entry as "user ACTION node". */
    List<String> timeline() {
        return approvals.timeline(instance).stream()
                .map(entry -> Stream.of(entry.userId(), entry.action(), entry.nodeId())
                        .filter(Objects::nonNull)
                        .map(Object::toString)
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    TimelineEntry lastEntry() {
        List<TimelineEntry> entries = approvals.timeline(instance);
        return entries.get(entries.size() - 1);
    }

    Status status() {
        return approvals.as(STARTER).inbox(Box.STARTED).page(0, 100).items().stream()
                .filter(item -> item.processInstanceId().equals(instance))
                .findFirst()
                .orElseThrow()
                .status();
    }

    void assertRefused(Refusal reason, ThrowingCallable call) {
        Map<String, Object> before = rows();
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        ApprovalRefusedException.class,
                        refused -> assertThat(refused.getReason())
                                .as(refused.getMessage())
                                .isEqualTo(reason));
        assertThat(rows()).isEqualTo(before);
    }

    void assertEnded(Status status) {
        assertThat(management.getTableCount().entrySet())
                .filteredOn(table -> table.getKey().contains("ACT_RU_"))
                .isNotEmpty()
                .allSatisfy(table -> assertThat(table.getValue())
                        .as("%s, with %s open", table.getKey(), open())
                        .isZero());
        assertThat(status()).isEqualTo(status);
    }

    /** All that an approval can change. */
    Map<String, Object> rows() {
        Map<String, Object> rows = new TreeMap<>();
        management.getTableCount().forEach((table, count) -> {
            if (count > 0 && table.matches("(?i).*ACT_(RU|HI)_.*")) {
                rows.put(
                        table,
                        management
                                .createTablePageQuery()
                                .tableName(table)
                                .orderAsc("ID_")
                                .listPage(0, 10_000)
                                .getRows()
                                .stream()
                                .map(row -> Arrays.deepToString(
                                        new TreeMap<>(row).values().toArray()))
                                .toList());
            }
        });
        return rows;
    }
}
