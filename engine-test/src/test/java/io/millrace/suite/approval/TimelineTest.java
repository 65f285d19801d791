package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalListener;
import io.millrace.engine.approval.OnReject;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.TimelineEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest extends ApprovalSuite {
    @Test
    void itTellsOfCalledProcessesAndPlainCompletionsInOrder() {
        BpmnBuilder model =
                then(then(model(), "a").callActivity("call", "q"), "c").endEvent("end");
        submit(then(model.nextProcess("q").startEvent("qStart"), "b").endEvent("qEnd"));
        by("a").comment("同意 <b>'; --").approve();
        tasks.addComment(taskOf("b"), null, "Looks fine");
        complete("b");
        approve("c");
        byStarter().copyTo("hr");

        assertThat(timeline())
                .containsExactly("zhang START", "a APPROVE a", "b APPROVE b", "c APPROVE c", "zhang COPY");
        List<TimelineEntry> entries = approvals.timeline(instance);
        assertThat(entries)
                .extracting(TimelineEntry::comment)
                .containsExactly(null, "同意 <b>'; --", "Looks fine", null, null);
        assertThat(entries).extracting(TimelineEntry::time).isSorted();
        assertThat(entries.get(1))
                .extracting(TimelineEntry::nodeName, TimelineEntry::detail, TimelineEntry::processInstanceId)
                .containsExactly("Step a", "approved", instance);
        assertThat(tasks.getTaskComments(entries.get(1).taskId())).hasSize(1);
    }

    @Test
    void listenersHearOfWhatIsCommittedAndOfNothingElse() {
        List<String> heard = new ArrayList<>();
        ApprovalListener listener = entry -> heard.add(entry.action() + " " + entry.toUserIds() + " " + open());
        approvals.addListener(listener);
        submit(then(model(), "a", "b")
                .serviceTask("fail", Code.expression("${log.fail('no')}"))
                .endEvent("end"));
        complete("a");
        assertThatThrownBy(() -> approve("b")).hasMessageContaining("no");
        byStarter().remind();
        approvals.removeListener(listener);
        byStarter().remind();

        assertThat(heard).containsExactly("START [] [a]", "APPROVE [] [b]", "REMIND [b] [b]");
    }

    @Test
    void everyOperationHasItsEntryAndItsEvent() {
        List<TimelineEntry> heard = new ArrayList<>();
        ApprovalListener listener = heard::add;
        approvals.addListener(listener);
        submit(chain("a", "b", "c"));
        approve("a").withdraw();
        by("a").decide("fine");
        by("b").returnToPrevious();
        by("a").returnToStarter();
        approve(STARTER);
        by("a").addSigners(Position.AFTER, "li");
        by("a").removeSigner("li");
        by("a").transfer("wang");
        by("wang").copyTo("hr");
        approvals.as("hr").onInstance(instance).markRead();
        approvals.asAdministrator("root").handOver("wang", "zhao");
        by("zhao").reject(OnReject.CONTINUE);
        runtime.createModification(instance).move("b", "c").execute();
        migrationTo(chain("a", "c")).execute();
        byStarter().remind();
        byStarter().recall();
        byStarter().cancel();
        List<TimelineEntry> ofTheRequest = List.copyOf(heard);
        approvals.as("a").setProxy("li", Instant.MIN, Instant.MAX);
        approvals.as("a").removeProxy("li");
        approvals.removeListener(listener);

        assertThat(ofTheRequest)
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("time")
                .isEqualTo(approvals.timeline(instance));
        assertThat(heard)
                .extracting(TimelineEntry::action)
                .hasSameElementsAs(EnumSet.complementOf(EnumSet.of(Action.SKIP, Action.BLOCK_VOTE)));
    }

    @Test
    void deletingAnInstancesHistoryLeavesNoneOfIt() {
        submit(chain("a", "b"), "items", new ArrayList<>(List.of(1)));
        by("a").variable("items", new ArrayList<>(List.of(2))).approve();
        by("b").copyTo("hr");
        by("b").returnToPrevious();
        byStarter().cancel();

        history.deleteHistoricProcessInstance(instance);

        assertThat(management.getTableCount().entrySet())
                .filteredOn(table -> table.getKey().contains("ACT_HI_"))
                .allMatch(table -> table.getValue() == 0);
    }
}
