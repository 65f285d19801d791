package io.millrace.suite.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.InvalidModelException;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.suite.Suite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelListenersTest extends Suite {
    public static class Recording implements MillraceEventListener {
        @Override
        public void onEvent(MillraceEvent event) {
            logged().add(event.getType().name());
        }
    }

    @Test
    void aListenerHearsOnlyItsOwnDefinitionAndEntityType() {
        deployWith(
                "events='ENTITY_CREATED,TASK_CREATED' entityType='task' class='" + Recording.class.getName() + "'",
                "<errorEventDefinition/>");
        start(BpmnBuilder.process("other").startEvent("start").userTask("elsewhere"));
        assertThat(logged()).isEmpty();
        start("p");
        assertThat(logged()).containsExactly("ENTITY_CREATED", "TASK_CREATED");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "throwEvent='signal' signalName='go'|<signalEventDefinition signalRef='s'/>",
                "throwEvent='globalSignal' signalName='go'|<signalEventDefinition signalRef='s'/>",
                "throwEvent='message' messageName='note'|<messageEventDefinition messageRef='m'/>",
                "throwEvent='error' errorCode='E1'|<errorEventDefinition/>"
            })
    void aListenerThrowsAnEvent(String throwing, String catching) {
        deployWith("events='TASK_ASSIGNED' " + throwing, catching);
        start("p");
        tasks.setAssignee(task("review").getId(), "ann");
        assertThat(openTasks()).containsExactly("handle");
    }

    @Test
    void anUnknownTypeIsRefusedAtDeployment() {
        assertThatThrownBy(() -> deployWith("events='TASK_DONE' class='a.B'", "<errorEventDefinition/>"))
                .isInstanceOf(InvalidModelException.class)
                .hasMessageContaining("'TASK_DONE'");
    }

    private void deployWith(String listener, String catching) {
        deployXml(
                "<extensionElements><activiti:eventListener " + listener + "/></extensionElements>"
                        + """
        <startEvent id="start"/><sequenceFlow id="f1" sourceRef="start" targetRef="review"/><userTask id="review"/>
        <boundaryEvent id="caught" attachedToRef="review">%s</boundaryEvent>
        <sequenceFlow id="f2" sourceRef="caught" targetRef="handle"/><userTask id="handle"/>""".formatted(catching),
                "<signal id='s' name='go'/><message id='m' name='note'/>");
    }
}
