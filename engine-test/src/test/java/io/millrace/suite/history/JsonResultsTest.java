package io.millrace.suite.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.identity.Picture;
import io.millrace.engine.identity.User;
import io.millrace.suite.Suite;
import io.millrace.test.MillraceTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@MillraceTest(Levels.Full.class)
class JsonResultsTest extends Suite {
    private String instance;

    private static JsonNode json(Object result) {
        return new ObjectMapper().valueToTree(result);
    }

    @BeforeEach
    void startOne() {
        instance = start(BpmnBuilder.process("p").startEvent("start").userTask("work"), "good", 1, "bad", 2);
    }

    @Test
    void aUserShowsNoPasswordBeforeOrAfterItIsHashed() {
        User user = identity.newUser("ann");
        user.setPassword("secret");
        assertThat(json(user).toString()).contains("ann").doesNotContain("password", "secret");

        identity.saveUser(user);

        assertThat(json(identity.createUserQuery().list()).toString())
                .contains("ann")
                .doesNotContain("password", "pbkdf2");
    }

    @Test
    void aPictureIsItsBytesAndType() {
        assertThat(json(new Picture(new byte[] {1}, "image/png")))
                .isEqualTo(new ObjectMapper()
                        .createObjectNode()
                        .put("bytes", new byte[] {1})
                        .put("mimeType", "image/png"));
    }

    @Test
    void whatTheServicesReturnCanBeWritten() {
        String task = task("work").getId();
        tasks.addCandidateUser(task, "ann");
        identity.saveGroup(identity.newGroup("clerks"));
        repository.saveModel(repository.newModel());

        assertThat(List.of(
                        repository.createDeploymentQuery().singleResult(),
                        repository.createProcessDefinitionQuery().singleResult(),
                        repository.createModelQuery().singleResult(),
                        runtime.createExecutionQuery().singleResult(),
                        identity.createGroupQuery().singleResult(),
                        tasks.addComment(task, instance, "note"),
                        tasks.createAttachment("link", task, instance, "policy", null, "urn:policy"),
                        history.createProcessInstanceHistoryLogQuery(instance)
                                .includeTasks()
                                .includeActivities()
                                .singleResult()))
                .allSatisfy(
                        result -> assertThat(json(result).path("id").asText()).isNotEmpty());
        assertThat(json(tasks.getIdentityLinksForTask(task)).at("/0/userId").asText())
                .isEqualTo("ann");
    }

    @Test
    void aVariableThatCannotBeReadSaysSoAndSpoilsNothingElse() {
        TableDump tables = new TableDump(engine);
        tables.update("update ACT_RU_VARIABLE set TYPE_ = 'gone' where NAME_ = 'bad'");
        tables.update("update ACT_HI_VARINST set VAR_TYPE_ = 'gone' where NAME_ = 'bad'");
        tables.update("update ACT_HI_DETAIL set VAR_TYPE_ = 'gone' where NAME_ = 'bad'");

        for (Object included : List.of(
                tasks.createTaskQuery().includeProcessVariables().list(),
                runtime.createProcessInstanceQuery().includeProcessVariables().list(),
                history.createHistoricTaskInstanceQuery()
                        .includeProcessVariables()
                        .list(),
                history.createHistoricProcessInstanceQuery()
                        .includeProcessVariables()
                        .list())) {
            check(json(included), "/0/processVariables/good", "/0/processVariables/bad");
        }
        check(json(runtime.getVariableInstances(instance)), "/good/value", "/bad/value");
        check(
                json(history.createHistoricVariableInstanceQuery()
                        .orderByVariableName()
                        .desc()
                        .list()),
                "/0/value",
                "/1/value");
        check(
                json(history.createHistoricDetailQuery()
                        .orderByVariableName()
                        .desc()
                        .list()),
                "/0/value",
                "/1/value");
    }

    @Test
    void soDoesOneThatWasNotFetched() {
        runtime.setVariable(instance, "scan", new byte[1]);

        JsonNode found = json(history.createHistoricVariableInstanceQuery()
                .variableName("scan")
                .excludeVariableInitialization()
                .list());

        assertThat(found.at("/0/value/unreadable").asText()).contains("was not fetched");
    }

    private static void check(JsonNode json, String good, String bad) {
        assertThat(json.at(good).asInt()).isOne();
        assertThat(json.at(bad + "/unreadable").asText()).contains("'bad'", "type is unknown");
    }
}
