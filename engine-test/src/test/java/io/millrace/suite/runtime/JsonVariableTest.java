package io.millrace.suite.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.approval.Box;
import io.millrace.engine.task.Task;
import io.millrace.suite.Suite;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

class JsonVariableTest extends Suite {
    private static final String ORDER = "{\"amount\":12.5,\"signers\":[\"ann\",null,\"bob\"],\"note\":null}";

    enum Jackson {
        VERSION_2,
        VERSION_3;

        Object parse(String json) throws IOException {
            return this == VERSION_2 ? new ObjectMapper().readTree(json) : new JsonMapper().readTree(json);
        }

        String write(Object value) throws IOException {
            return this == VERSION_2
                    ? new ObjectMapper().findAndRegisterModules().writeValueAsString(value)
                    : new JsonMapper().writeValueAsString(value);
        }
    }

    @BeforeEach
    void deployProcess() {
        deploy(BpmnBuilder.process("p")
                .startEvent("start")
                .userTask("review", task -> task.name("${order.amount}").candidateUsers("${order.signers}")));
    }

    @ParameterizedTest
    @EnumSource
    void evaluatesExpressionsAndReturnsNodeOfSameVersion(Jackson version) throws IOException {
        Object order = version.parse(ORDER);

        String instanceId = startInstance(order);

        Task task = tasks.createTaskQuery().singleResult();
        assertThat(task.getName()).isEqualTo("12.5");
        assertThat(tasks.getIdentityLinksForTask(task.getId()))
                .extracting(link -> link.getUserId())
                .containsExactlyInAnyOrder("ann", "bob");
        assertThat(runtime.getVariable(instanceId, "order")).isEqualTo(order);
        assertThat(history.createHistoricVariableInstanceQuery().singleResult().getValue())
                .isEqualTo(order);
    }

    @ParameterizedTest
    @EnumSource
    void findsVariableByNodeOfEitherVersion(Jackson version) throws IOException {
        startInstance(version.parse(ORDER));

        for (Jackson queryVersion : Jackson.values()) {
            assertThat(runtime.createProcessInstanceQuery()
                            .variableValueEquals("order", queryVersion.parse(ORDER))
                            .count())
                    .isOne();
        }
    }

    @ParameterizedTest
    @EnumSource
    void writesNodeInResultsAsJsonWithEitherMapper(Jackson version) throws IOException {
        String instanceId = startInstance(version.parse(ORDER));
        runtime.setVariable(instanceId, "orders", List.of(version.parse(ORDER)));
        List<Object> results = List.of(
                tasks.createTaskQuery().includeProcessVariables().list(),
                runtime.createProcessInstanceQuery().includeProcessVariables().list(),
                history.createHistoricProcessInstanceQuery()
                        .includeProcessVariables()
                        .list(),
                history.createHistoricVariableInstanceQuery().list(),
                runtime.getVariableInstances(instanceId),
                runtime.getVariables(instanceId));

        for (Jackson mapperVersion : Jackson.values()) {
            for (Object result : results) {
                assertThat(mapperVersion.write(result)).contains(":" + ORDER, ":[" + ORDER + "]");
            }
        }
        assertThat(Jackson.VERSION_3.write(engine.getApprovalService()
                        .as("ann")
                        .inbox(Box.TO_DO)
                        .includeVariables("order")
                        .listPage(0, 1)))
                .contains("\"order\":" + ORDER);
    }

    @ParameterizedTest
    @EnumSource
    void storesReturnedVariableMapAsVariable(Jackson version) throws IOException {
        Object order = version.parse(ORDER);
        String instanceId = startInstance(order);

        runtime.setVariable(instanceId, "copy", runtime.getVariables(instanceId));

        assertThat(runtime.getVariable(instanceId, "copy")).isEqualTo(Map.of("order", order));
    }

    private String startInstance(Object order) {
        return runtime.startProcessInstanceByKey("p", Map.of("order", order)).getId();
    }
}
