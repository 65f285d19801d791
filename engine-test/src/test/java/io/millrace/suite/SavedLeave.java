package io.millrace.suite;

import static io.millrace.suite.SavedDatabaseTest.by;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.engine.IdentityService;
import io.millrace.engine.ManagementService;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.TaskService;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.ReturnTarget;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.repository.Model;
import io.millrace.engine.task.Comment;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The part of a saved database that has been undone, handed over, suspended and annotated. */
final class SavedLeave {
    private SavedLeave() {}

    static void write(ProcessEngine engine) {
        RepositoryService repository = engine.getRepositoryService();
        repository.createDeployment().addBpmnModel("leave.bpmn", model()).deploy();
        Model draft = repository.newModel();
        draft.setKey("draft");
        repository.saveModel(draft);

        IdentityService identity = engine.getIdentityService();
        identity.saveGroup(identity.newGroup("office"));
        identity.createMembership("clerk", "office");
        identity.setUserInfo("clerk", "manager", "head");

        ApprovalService approvals = engine.getApprovalService();
        String id = approvals
                .as("employee")
                .start("leave", "returned", Map.of("days", 1))
                .getId();
        TaskActions lead = by(engine, "lead");
        lead.variable("days", 9).approve();
        lead.withdraw();
        by(engine, "lead").variable("days", 3).approve();
        approvals.asAdministrator("admin").handOver("lead", "successor");
        by(engine, "head").copyTo("colleague");
        by(engine, "head").comment("Which days?").returnTo("lead");
        engine.getTaskService()
                .createAttachment(
                        "text/plain",
                        null,
                        id,
                        "note",
                        null,
                        new ByteArrayInputStream("May".getBytes(StandardCharsets.UTF_8)));

        RuntimeService runtime = engine.getRuntimeService();
        runtime.suspendProcessInstanceById(
                runtime.startProcessInstanceByKey("notice", "suspended").getId());
        runtime.startProcessInstanceByKey("notice", "pending");
    }

    static void finish(ProcessEngine engine) {
        RuntimeService runtime = engine.getRuntimeService();
        String id = idOf(runtime, "returned");
        TaskService tasks = engine.getTaskService();
        assertThat(engine.getRepositoryService()
                        .createModelQuery()
                        .singleResult()
                        .getKey())
                .isEqualTo("draft");
        assertThat(engine.getIdentityService()
                        .createGroupQuery()
                        .groupMember("clerk")
                        .count())
                .isOne();
        assertThat(engine.getIdentityService().getUserInfo("clerk", "manager")).isEqualTo("head");
        assertThat(engine.getApprovalService().as("colleague").inbox(Box.COPIED).count())
                .isOne();
        assertThat(tasks.getProcessInstanceComments(id))
                .extracting(Comment::getFullMessage)
                .contains("Which days?");
        assertThat(tasks.getAttachmentContent(
                        tasks.getProcessInstanceAttachments(id).get(0).getId()))
                .hasContent("May");
        assertThat(engine.getHistoryService()
                        .createHistoricDetailQuery()
                        .processInstanceId(id)
                        .count())
                .isPositive();
        assertThat(engine.getManagementService().getEventLogEntriesByProcessInstanceId(id))
                .isNotEmpty();
        assertThat(runtime.getVariable(id, "days")).isEqualTo(3);

        by(engine, "successor").approve();
        assertThat(by(engine, "head").returnTargets())
                .extracting(ReturnTarget::userIds)
                .containsExactly(List.of("successor"));
        by(engine, "head").approve();
        runtime.activateProcessInstanceById(idOf(runtime, "suspended"));
        ManagementService management = engine.getManagementService();
        management.createJobQuery().list().forEach(job -> management.executeJob(job.getId()));

        assertThat(runtime.createProcessInstanceQuery()
                        .processDefinitionKeys(Set.of("leave", "notice"))
                        .list())
                .isEmpty();
    }

    private static String idOf(RuntimeService runtime, String businessKey) {
        return runtime.createProcessInstanceQuery()
                .processInstanceBusinessKey(businessKey)
                .singleResult()
                .getId();
    }

    private static BpmnModel model() {
        return BpmnBuilder.process("leave")
                .startEvent("start")
                .userTask("lead", task -> task.assignee("lead"))
                .userTask("head", task -> task.assignee("head"))
                .endEvent("end")
                .nextProcess("notice")
                .startEvent("noticeStart")
                .serviceTask("send", Code.expression("${1}"), task -> task.async())
                .endEvent("noticeEnd")
                .build();
    }
}
