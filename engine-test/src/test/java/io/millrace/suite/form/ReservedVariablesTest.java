package io.millrace.suite.form;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.task.Task;
import io.millrace.suite.Scenario;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReservedVariablesTest extends Scenario {
    private static final String LOOP = """
            <multiInstanceLoopCharacteristics isSequential='true' activiti:collection='users'
                activiti:elementVariable='user'/>""";

    protected ApprovalService approvals;

    private String startRequest(String activity) {
        deployXml("<startEvent id='start' activiti:initiator='applicant'/>" + activity
                + "<userTask id='next' activiti:assignee='${applicant}'/>" + path("start", "a", "next"));
        return approvals
                .as("ann")
                .start("p", null, Map.of("users", List.of("u1", "u2", "u3")))
                .getId();
    }

    private String findTaskId(String userId) {
        return tasks.createTaskQuery().taskAssignee(userId).singleResult().getId();
    }

    private TaskActions actAs(String userId) {
        return approvals.as(userId).onTask(findTaskId(userId));
    }

    private void assertAssignees(String... userIds) {
        assertThat(tasks.createTaskQuery().list()).extracting(Task::getAssignee).containsExactlyInAnyOrder(userIds);
    }

    @ParameterizedTest
    @CsvSource({
        "all, nrOfInstances, 1",
        "all, nrOfCompletedInstances, 2",
        "all, nrOfRejections, 1",
        "sequence, nrOfInstances, 1",
        "sequence, nrOfCompletedInstances, 1",
        "sequence, nrOfRejections, 1"
    })
    void ignoresCounterOfVoteInApproval(String mode, String counterName, int value) {
        String instanceId =
                startRequest("<userTask id='a' millrace:approvers='${users}' millrace:mode='" + mode + "'/>");

        actAs("u1").variable(counterName, value).variable("note", "fine").approve();
        actAs("u2").approve();

        assertAssignees("u3");
        assertThat(runtime.getVariables(instanceId))
                .containsEntry("note", "fine")
                .doesNotContainKey(counterName);
    }

    @Test
    void ignoresStaleCountersThatClientSendsBack() {
        startRequest("<userTask id='a' activiti:assignee='${user}'>" + LOOP + "</userTask>");
        Map<String, Object> staleVariables = tasks.getVariables(findTaskId("u1"));

        for (String userId : List.of("u1", "u2", "u3")) {
            actAs(userId).variables(staleVariables).approve();
        }

        assertAssignees("ann");
    }

    @Test
    void ignoresCountersOfEnclosingLoopInSubmittedForm() {
        startRequest("<subProcess id='a'>" + LOOP + """
                <startEvent id='begin'/>
                <userTask id='review' activiti:assignee='${user}'><extensionElements>
                  <activiti:formProperty id='nrOfInstances' type='long'/>
                </extensionElements></userTask>""" + path("begin", "review") + "</subProcess>");
        String taskId = findTaskId("u1");
        Map<String, String> properties =
                Map.of("nrOfInstances", "1", "nrOfCompletedInstances", "2", "loopCounter", "2", "user", "edited");

        forms.saveFormData(taskId, properties);
        assertThat(tasks.getVariables(taskId)).containsEntry("loopCounter", 0).containsEntry("user", "edited");
        forms.submitTaskFormData(taskId, properties);

        assertAssignees("u2");
    }

    @Test
    void setsVariableWithNameOfCounterOutsideLoop() {
        String instanceId = startRequest("<userTask id='a' activiti:assignee='u1'/>");

        actAs("u1").variable("nrOfInstances", 4).approve();

        assertThat(runtime.getVariable(instanceId, "nrOfInstances")).isEqualTo(4);
    }

    @Test
    void retainsInitiatorWhenCallMapsAllVariables() {
        String called = "<process id='q'><startEvent id='begin'/><userTask id='inner' activiti:assignee='u1'/>"
                + path("begin", "inner") + "</process>";
        repository
                .createDeployment()
                .addString("q.bpmn", xml("<startEvent id='start'/>", called))
                .deploy();
        String instanceId = startRequest("""
                <callActivity id='a' calledElement='q'>
                  <extensionElements><activiti:out variables='all'/></extensionElements>
                </callActivity>""");

        actAs("u1").variable("applicant", "boss").variable("note", "fine").approve();

        assertAssignees("ann");
        assertThat(runtime.getVariable(instanceId, "note")).isEqualTo("fine");
    }
}
