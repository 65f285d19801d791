package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.builder.UserTaskOptions;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.runtime.Job;
import io.millrace.engine.runtime.Migration;
import io.millrace.engine.task.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MigrationTest extends ApprovalSuite {
    private static void succeeds(Migration migration) {
        assertThat(migration.validate()).isEmpty();
        assertThat(migration.execute())
                .isNotEmpty()
                .extracting(Migration.Result::failure)
                .containsOnlyNulls();
    }

    @Test
    void tasksKeepTheirIdsAndAssigneesAndGoOnByTheNewFlows() {
        submit(chain("first", "a", "b"));
        approve("first");
        by("a").transfer("li");
        by("li").addSigners(Position.AFTER, "wang");
        String taskId = taskOf("li");

        succeeds(migrationTo(chain("first", "renamed", "extra", "b")).map("a", "renamed"));

        assertThat(task("renamed"))
                .extracting(Task::getId, Task::getAssignee, Task::getProcessDefinitionId)
                .containsExactly(taskId, "li", latest());
        assertThat(history.createHistoricProcessInstanceQuery().singleResult().getProcessDefinitionId())
                .isEqualTo(latest());
        assertThat(history.createHistoricTaskInstanceQuery()
                        .taskId(taskId)
                        .singleResult()
                        .getTaskDefinitionKey())
                .isEqualTo("renamed");
        approve("li", "wang");
        assertThat(targetsOf("extra")).containsExactly("first", "renamed");
        approve("extra", "b");
        assertEnded(Status.APPROVED);
    }

    @ParameterizedTest
    @CsvSource({"old,new,new", "old,form-${n},form-7", "old,,", ",new,new", "form-${n},new,new", "old,old,custom"})
    void takesFormKeyFromTargetUnlessModelKeyIsUnchanged(String sourceKey, String targetKey, String expectedKey) {
        Function<String, BpmnBuilder> modelWithKey = key -> model().userTask("a", task -> {
                    if (key != null) {
                        task.formKey(key);
                    }
                })
                .endEvent("end");
        submit(modelWithKey.apply(sourceKey), "n", 7);
        Task task = task("a");
        task.setFormKey("custom");
        tasks.saveTask(task);

        succeeds(migrationTo(modelWithKey.apply(targetKey)));

        assertThat(task("a").getFormKey()).isEqualTo(expectedKey);
        assertThat(engine.getFormService().getTaskFormData(task.getId()).getFormKey())
                .isEqualTo(expectedKey);
        assertThat(history.createHistoricTaskInstanceQuery().singleResult().getFormKey())
                .isEqualTo(expectedKey);
    }

    @Test
    void unchangedEventsKeepTheirRowsAndOthersComeAndGo() {
        submit(chain("a")
                .boundaryEvent("same", "a", event -> event.timerDuration("P5D"))
                .endEvent("e1")
                .boundaryEvent("changed", "a", event -> event.timerDuration("P6D"))
                .endEvent("e2")
                .boundaryEvent("gone", "a", event -> event.message("old"))
                .endEvent("e3"));
        List<Job> before =
                management.createTimerJobQuery().orderByJobDuedate().asc().list();

        succeeds(migrationTo(chain("a")
                .boundaryEvent("same", "a", event -> event.timerDuration("P5D"))
                .endEvent("e1")
                .boundaryEvent("changed", "a", event -> event.timerDuration("P9D"))
                .endEvent("e2")
                .boundaryEvent("added", "a", event -> event.message("new"))
                .endEvent("e3")));

        List<Job> after = management
                .createTimerJobQuery()
                .processDefinitionId(latest())
                .orderByJobDuedate()
                .asc()
                .list();
        assertThat(after)
                .hasSize(2)
                .first()
                .extracting(Job::getId, Job::getDuedate)
                .containsExactly(before.get(0).getId(), before.get(0).getDuedate());
        assertThat(after.get(1).getDuedate())
                .isAfter(before.get(1).getDuedate().toInstant().plus(Duration.ofDays(2)));
        assertThat(runtime.createExecutionQuery()
                        .messageEventSubscriptionName("old")
                        .count())
                .isZero();
        runtime.createMessageCorrelation("new").correlate();
        assertThat(visited(instance)).endsWith("added", "e3");
    }

    @Test
    void scopesRoundsJobsAndDeadlinesComeAlong() {
        Function<String, BpmnBuilder> model = timeout -> {
            BpmnBuilder built = model().parallelGateway("fork")
                    .subProcess(
                            "sub",
                            inner -> inner.startEvent("in")
                                    .userTask(
                                            "vote",
                                            with(
                                                    "approvers",
                                                    "li, wang",
                                                    "mode",
                                                    "sequence",
                                                    "timeout",
                                                    timeout,
                                                    "onTimeout",
                                                    "approve"))
                                    .endEvent("out"))
                    .endEvent("e1");
            return built.from("fork")
                    .serviceTask("later", Code.expression("${log.add('" + timeout + "')}"), task -> task.async())
                    .endEvent("e2");
        };
        submit(model.apply("P100D"));
        runtime.suspendProcessInstanceById(instance);

        succeeds(migrationTo(model.apply("P1D")));

        runtime.activateProcessInstanceById(instance);
        testClock.advance(Duration.ofDays(3));
        assertThat(logged()).containsExactly("P1D");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aJoinThatLosesABranchFiresAndOneThatGainsABranchIsAnObstacle() {
        submit(forked());
        approve("a", "c");
        String from = latest();
        assertThat(migrationTo(then(forked().from("fork"), "e").to("join")).validate())
                .extracting(Migration.Obstacle::nodeId)
                .containsExactly("join");

        BpmnBuilder looser = then(
                        then(then(model(), "a").parallelGateway("fork"), "c").parallelGateway("join"), "d")
                .endEvent("end");
        deploy(then(looser.from("fork"), "b1").endEvent("aside"));
        succeeds(runtime.createMigration(from, latest()));

        assertThat(open()).containsExactly("b1", "d");
    }

    @Test
    void validationListsEveryObstacleAndChangesNothing() {
        submit(then(forked().from("fork"), "e").to("join"));
        approve("a");
        Migration migration = migrationTo(model().receiveTask("c")
                        .subProcess(
                                "sub",
                                inner -> then(inner.startEvent("in"), "e").endEvent("out"))
                        .endEvent("end"))
                .map("a", "nothing");
        Map<String, Object> before = rows();

        List<Migration.Obstacle> obstacles = migration.validate();

        assertThat(obstacles)
                .extracting(Migration.Obstacle::processInstanceId, Migration.Obstacle::nodeId)
                .containsExactlyInAnyOrder(
                        tuple(null, "a"), tuple(instance, "b1"), tuple(instance, "c"), tuple(instance, "e"));
        assertThat(obstacles.stream().map(Migration.Obstacle::message).collect(Collectors.joining()))
                .contains("does not have", "another kind", "another scope");
        assertThatThrownBy(migration::execute).hasMessageContaining("'nothing'");
        assertThat(rows()).isEqualTo(before);
    }

    @Test
    void aReturnUnderWayAndALostCompensationHandlerAreObstacles() {
        String flows = """
                <startEvent id="s"/><userTask id="a" activiti:assignee="a"/><userTask id="b" activiti:assignee="b"/>
                <sequenceFlow sourceRef="s" targetRef="a"/><sequenceFlow sourceRef="a" targetRef="b"/>""";
        deployXml(flows + """
                <boundaryEvent id="undo" attachedToRef="a"><compensateEventDefinition/></boundaryEvent>
                <task id="handler" isForCompensation="true"/><association id="link" sourceRef="undo" targetRef="handler"/>""");
        String from = latest();
        start("p");
        approve("a");
        by("b").returnTo("a", Resume.STRAIGHT_BACK);
        deployXml(flows);

        assertThat(runtime.createMigration(from, latest()).validate())
                .extracting(Migration.Obstacle::message)
                .anyMatch(message -> message.contains("straight back"))
                .anyMatch(message -> message.contains("no handler"));
    }

    @Test
    void manyGoInBatchesAndAFailureStopsNoOther() {
        deploy(chain("a"));
        List<String> ids = Stream.of("P1D", "never", "P1D", "P1D", "P1D")
                .map(wait -> start("p", "wait", wait))
                .toList();
        Migration migration = migrationTo(chain("a")
                .boundaryEvent("late", "a", event -> event.timerDuration("${wait}"))
                .endEvent("expired"));
        List<Integer> batches = new ArrayList<>();

        List<Migration.Result> results = migration
                .batchSize(2)
                .onProgress(batch -> batches.add(batch.size()))
                .execute();

        assertThat(batches).containsExactly(2, 2, 1);
        assertThat(results)
                .filteredOn(result -> result.failure() != null)
                .singleElement()
                .satisfies(failed -> {
                    assertThat(failed.processInstanceId()).isEqualTo(ids.get(1));
                    assertThat(failed.failure()).contains("'never'");
                });
        assertThat(runtime.createProcessInstanceQuery()
                        .processDefinitionId(latest())
                        .count())
                .isEqualTo(4);
        assertThat(migration.processInstanceIds(List.of(ids.get(0), "nothing")).execute())
                .extracting(Migration.Result::failure)
                .satisfiesExactly(
                        moved -> assertThat(moved).contains("and not"),
                        missing -> assertThat(missing).contains("no running process instance"));
    }

    @Test
    void aMoveToAnotherNodeDoesNotMakeAFinishedTaskThatNode() {
        submit(chain("review", "audit", "pay"));
        approve("review");

        succeeds(migrationTo(chain("review", "audit", "pay")).map("review", "audit"));

        assertThat(targetsOf("audit")).containsExactly("review");
        by("audit").returnToPrevious();
        assertThat(open()).containsExactly("review");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aVoteThatWasMovedToAnotherNodeCannotBeWithdrawn(boolean countersign) {
        Consumer<UserTaskOptions> people = countersign ? countersign(instances -> {}) : task -> task.assignee("li");
        Supplier<BpmnBuilder> model =
                () -> model().userTask("one", people).userTask("two", people).endEvent("end");
        submit(model.get(), "signers", List.of("li", "wang"));
        if (!countersign) {
            by("li").addSigners(Position.AFTER, "wang");
        }
        TaskActions decision = approve("li");
        assertThat(decision.allowedActions()).contains(Action.WITHDRAW);

        succeeds(migrationTo(model.get()).map("one", "two"));

        assertRefused(Refusal.MOVED_ON, decision::withdraw);
    }
}
