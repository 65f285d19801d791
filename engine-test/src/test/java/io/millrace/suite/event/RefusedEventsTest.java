package io.millrace.suite.event;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.suite.Scenario;
import org.junit.jupiter.api.Test;

/** What the standard forbids is refused at deployment, by file and element, and nothing is stored. */
class RefusedEventsTest extends Scenario {
    @Test
    void anEventInTheWrongPlace() {
        assertRefused(
                BpmnBuilder.process("p").startEvent("wrong", event -> event.error("E")), "'wrong'", "not allowed");
        assertRefused(begin().catchEvent("wrong", event -> event.escalation("E")), "'wrong'", "not allowed");
        assertRefused(begin().throwEvent("wrong", event -> event.timerDuration("PT1H")), "'wrong'", "not allowed");
        assertRefused(begin().endEvent("wrong", event -> event.link("x")), "'wrong'", "not allowed");
        assertRefused(
                begin().subProcess("sub", sub -> sub.startEvent("wrong", event -> event.message("m"))),
                "'wrong'",
                "not allowed");
        assertRefused(begin().eventSubProcess("sub", sub -> sub.startEvent("wrong")), "'wrong'", "missing");
    }

    @Test
    void cancellationOutsideATransaction() {
        assertRefused(begin().endEvent("wrong", end -> end.cancel()), "'wrong'", "transaction");
        assertRefused(
                begin().userTask("work").boundaryEvent("wrong", "work", event -> event.cancel()),
                "'wrong'",
                "transaction");
    }

    @Test
    void aDuplicate() {
        assertRefused(
                begin().userTask("work")
                        .boundaryEvent("a", "work", event -> event.message("m"))
                        .boundaryEvent("b", "work", event -> event.message("m")),
                "'b'",
                "duplicate");
        assertRefused(
                begin().catchEvent("a", event -> event.link("x")).catchEvent("b", event -> event.link("x")),
                "'b'",
                "duplicate");
        assertRefused(begin().startEvent("second"), "'second'", "already has");
    }

    @Test
    void aReferenceToNothingOrToAnEmptyCode() {
        assertRefused(begin().throwEvent("jump", event -> event.link("nowhere")), "'jump'", "'nowhere'");
        assertRefused(begin().throwEvent("undo", event -> event.compensation("nothing")), "'undo'", "'nothing'");
        assertRefused(
                begin().task("a").boundaryEvent("onA", "a", event -> event.compensation()), "'onA'", "no handler");
        assertFails(
                () -> deployXml("<startEvent id='s'><signalEventDefinition signalRef='gone'/></startEvent>"), "'gone'");
        assertFails(
                () -> deployXml(
                        "<startEvent id='s'/><endEvent id='end'><errorEventDefinition/></endEvent>" + path("s", "end")),
                "'end'",
                "no errorRef");
    }

    @Test
    void aScopeWithNoStartEvent() {
        assertRefused(begin().subProcess("sub", sub -> sub.userTask("work")), "'sub'", "no start event");
    }

    @Test
    void anEventGatewayThatLeadsToATask() {
        assertRefused(begin().eventBasedGateway("race").userTask("work"), "'race'", "'work'");
    }

    @Test
    void allProblemsAreListedAtOnce() {
        assertRefused(
                begin().when("${a ==}")
                        .catchEvent("wait", event -> event.timerCycle("often"))
                        .to("nowhere"),
                "${a ==}",
                "'often'",
                "'nowhere'");
    }
}
