package io.millrace.suite.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.delegate.DelegateExecution;
import io.millrace.engine.delegate.JavaDelegate;
import io.millrace.suite.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariableIsolationTest extends Scenario {
    private static final Code APPEND = Code.expression("${order.lines.add('x')}");
    private static final String MAP_ALL =
            "<extensionElements><activiti:in variables='all'/><activiti:out variables='all'/></extensionElements>";

    public static class StartChild implements JavaDelegate {
        @Override
        public void execute(DelegateExecution execution) {
            execution
                    .getEngineServices()
                    .getRuntimeService()
                    .startProcessInstanceByKey("child", execution.getVariables());
        }
    }

    private static Map<String, Object> createOrder(String... lines) {
        return variables("lines", new ArrayList<>(List.of(lines)));
    }

    private void assertEveryOrderHasOneLine(int instanceCount) {
        assertThat(runtime.createProcessInstanceQuery().list())
                .hasSize(instanceCount)
                .allSatisfy(instance -> assertThat(runtime.getVariable(instance.getId(), "order"))
                        .isEqualTo(createOrder("x")));
    }

    private void deployChild() {
        deploy(BpmnBuilder.process("child").startEvent("s").userTask("work"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void copiesPayloadForEachReceiver(boolean isSignal) {
        deploy(begin().catchEvent("wait", event -> {
                    if (isSignal) {
                        event.signal("go");
                    } else {
                        event.message("go");
                    }
                })
                .serviceTask("append", APPEND)
                .userTask("after"));
        start("p");
        start("p");
        Map<String, Object> payload = Map.of("order", createOrder());
        if (isSignal) {
            runtime.signalEventReceived("go", payload);
        } else {
            runtime.createMessageCorrelation("go").setVariables(payload).correlateAll();
        }
        assertEveryOrderHasOneLine(2);
        assertThat(payload).containsEntry("order", createOrder());
    }

    @Test
    void copiesPayloadForEachStartedInstance() {
        for (String key : List.of("a", "b")) {
            deploy(BpmnBuilder.process(key)
                    .startEvent("s", event -> event.signal("go"))
                    .serviceTask("append", APPEND)
                    .userTask("after"));
            deploy(BpmnBuilder.process(key + "2")
                    .startEvent("s", event -> event.condition("${order != null}"))
                    .serviceTask("append", APPEND)
                    .userTask("after"));
        }
        deploy(BpmnBuilder.process("m")
                .startEvent("s", event -> event.message("go"))
                .serviceTask("append", APPEND)
                .userTask("after"));
        Map<String, Object> payload = Map.of("order", createOrder());
        runtime.signalEventReceived("go", payload);
        runtime.startProcessInstancesByCondition(payload);
        runtime.startProcessInstanceByMessage("go", payload);
        runtime.createMessageCorrelation("go").setVariables(payload).correlate();
        assertEveryOrderHasOneLine(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"inherit", "source", "expression", "delegate"})
    void retainsCallersValueWhenCalledInstanceMutatesIt(String mapping) {
        deploy(BpmnBuilder.process("child")
                .startEvent("s")
                .serviceTask("append", APPEND)
                .userTask("work"));
        String instanceId = start(
                switch (mapping) {
                    case "inherit" -> begin().callActivity("call", "child", call -> call.inheritVariables());
                    case "source" -> begin().callActivity("call", "child", call -> call.in("order", "order"));
                    case "expression" -> begin().callActivity("call", "child", call -> call.in("${order}", "order"));
                    default ->
                        begin().serviceTask("call", Code.ofClass(StartChild.class))
                                .userTask("after");
                },
                "order",
                createOrder());
        assertThat(runtime.getVariable(instanceId, "order")).isEqualTo(createOrder());
        assertThat(tasks.getVariable(task("work").getId(), "order")).isEqualTo(createOrder("x"));
    }

    @Test
    void copiesValueForEachOutMapping() {
        deployChild();
        String instanceId = start(begin().callActivity(
                        "call", "child", call -> call.out("order", "order").out("order", "original"))
                .serviceTask("append", APPEND)
                .userTask("after"));
        complete("work", "order", createOrder());
        assertThat(runtime.getVariables(instanceId))
                .isEqualTo(Map.of("order", createOrder("x"), "original", createOrder()));
    }

    @Test
    void passesTransientVariablesWithoutStoringThem() {
        deploy(BpmnBuilder.process("child")
                .startEvent("s")
                .serviceTask("append", APPEND)
                .serviceTask("read", logValue("connection"))
                .serviceTask("readAlias", logValue("alias"))
                .userTask("work"));
        deploy(begin().callActivity(
                        "call",
                        "child",
                        call -> call.inheritVariables()
                                .in("connection", "alias")
                                .in("secret", "stored")));
        Object connection = new Object();
        Map<String, Object> order = createOrder();
        runtime.createProcessInstanceBuilder()
                .processDefinitionKey("p")
                .transientVariables(Map.of("connection", connection, "order", order, "secret", "s"))
                .start();
        assertLogged(connection, connection);
        assertThat(order).isEqualTo(createOrder());
        assertThat(tasks.getVariables(task("work").getId())).isEqualTo(Map.of("stored", "s"));
    }

    @Test
    void retainsLoopStateWhenCallMapsAllVariables() {
        deployChild();
        deployXml("<startEvent id='s'/><callActivity id='call' calledElement='child'>" + MAP_ALL + """
<multiInstanceLoopCharacteristics activiti:collection='items' activiti:elementVariable='item' activiti:elementIndexVariable='index'>
<loopDataOutputRef>results</loopDataOutputRef><outputDataItem name='result'/>
<completionCondition>${nrOfCompletedInstances == 2 and item == 'b'}</completionCondition>
</multiInstanceLoopCharacteristics></callActivity><userTask id='after'/>"""
                + path("s", "call", "after"));
        String instanceId = start("p", "items", List.of("a", "b", "c"));
        complete("work", "result", "first", "index", 2);
        complete("work", "result", "second", "item", "changed", "other", 1);
        assertOpen("after");
        assertThat(runtime.getVariables(instanceId))
                .containsOnlyKeys("items", "results", "other")
                .containsEntry("results", Arrays.asList("first", "second", null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<standardLoopCharacteristics loopMaximum='2'/>",
                "<multiInstanceLoopCharacteristics isSequential='true'><loopCardinality>2</loopCardinality></multiInstanceLoopCharacteristics>"
            })
    void retainsCountersOfEnclosingLoopWhenCallMapsAllVariables(String loop) {
        deployChild();
        deployXml("<startEvent id='s'/><subProcess id='sub'>" + loop
                + "<startEvent id='in'/><callActivity id='call' calledElement='child'>" + MAP_ALL
                + "</callActivity><serviceTask id='read' activiti:expression='${log.add(loopCounter)}'/>"
                + path("in", "call", "read") + "</subProcess>" + path("s", "sub"));
        String instanceId = start("p");
        complete("work", "loopCounter", 9, "nrOfCompletedInstances", 9);
        complete("work", "loopCounter", 9);
        assertLogged(0, 1);
        assertEnded(instanceId);
    }
}
