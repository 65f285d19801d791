package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.ReturnTarget;
import io.millrace.engine.approval.Status;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.runtime.Migration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReturnAfterMigrationTest extends ApprovalSuite {
    private void migrate(BpmnBuilder target, String... fromAndTo) {
        Migration migration = migrationTo(target);
        variables((Object[]) fromAndTo).forEach((from, to) -> migration.map(from, (String) to));
        assertThat(migration.execute())
                .singleElement()
                .extracting(Migration.Result::failure)
                .isNull();
    }

    /** The first steps, then each branch beside the others, then the last steps. Blanks divide the steps. */
    private static BpmnBuilder block(String first, String last, String... branches) {
        BpmnBuilder model = then(then(model(), first.split(" ")).parallelGateway("fork"), branches[0].split(" "))
                .parallelGateway("join");
        then(model, last.split(" ")).endEvent("end");
        Arrays.stream(branches)
                .skip(1)
                .forEach(branch -> then(model.from("fork"), branch.split(" ")).to("join"));
        return model;
    }

    @Test
    void aReturnWalksTheNewFlows() {
        submit(chain(STARTER, "a", "gone", "b"));
        approve(STARTER, "a", "gone");
        migrate(block(STARTER, "b", "a0", "new"), "a", "a0");
        assertThat(targetsOf("b"))
                .as("'a' is in a branch whose sibling has no token")
                .containsExactly(STARTER);

        by("b").returnToStarter();
        assertThat(open()).containsExactly(STARTER);
        approve(STARTER, "a0", "new", "b");
        assertEnded(Status.APPROVED);
    }

    @Test
    void renamedTasksAreFollowedThroughSeveralVersions() {
        submit(chain("a", "b", "c"));
        approve("a", "b");
        by("c").returnTo("a", Resume.STRAIGHT_BACK);
        approve("a");
        migrate(chain("a2", "new", "b", "c"), "a", "a2");
        migrate(chain("a3", "new", "a", "c"), "a2", "a3", "b", "a");
        assertThat(lastEntry())
                .extracting(TimelineEntry::action, TimelineEntry::detail)
                .containsExactly(Action.MIGRATE, latest());

        assertThat(by("c").returnTargets())
                .extracting(ReturnTarget::nodeId, ReturnTarget::userIds)
                .containsExactly(tuple("a3", List.of("a")), tuple("a", List.of("b")));
        by("c").returnTo("a3");
        assertThat(open()).containsExactly("a3:a");
    }

    @Test
    void aDecisionCanBeWithdrawnAndAResubmissionReturnedTo() {
        submit(chain("a", "b"));
        byStarter().recall();
        migrate(chain("a", "b", "c"));
        TaskActions decision = approve(STARTER, "a");
        migrate(
                then(BpmnBuilder.process("p").startEvent("begin"), "a", "new", "b2")
                        .endEvent("end"),
                "b",
                "b2",
                "start",
                "begin");

        decision.withdraw();
        assertThat(targetsOf("a")).containsExactly("begin#resubmit");
        approve("a", "new", "b2");
        assertEnded(Status.APPROVED);
    }

    @Test
    void afterAJoinOnlyThatBranchIsRedoneThoughBothHaveGrown() {
        submit(forked());
        approve("a", "b1", "b2", "c");
        migrate(block("a", "d", "b1 b2 b3", "c c2"));
        by("d").returnTo("b2");

        approve("b2", "b3", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aJoinThatIsGoneWaitsForNothing() {
        submit(forked());
        approve("a", "b1", "b2", "c");
        migrate(chain("a", "c", "b1", "b2", "d"));
        by("d").returnTo("b2");

        assertThat(open()).containsExactly("b2");
        approve("b2", "d");
        assertEnded(Status.APPROVED);
    }

    @Test
    void aTaskThatHasMovedAcrossAForkIsNoTarget() {
        submit(block("first a", "d", "b1 b2", "c"));
        approve("first", "a", "b1");
        migrate(block("first b1", "d", "a b2", "c"));

        assertThat(targetsOf("b2")).containsExactly("first");
    }

    @Test
    void norIsOneWhoseJoinHasGainedABranch() {
        submit(forked());
        approve("a", "b1", "b2", "c");
        migrate(block("a", "d", "b1 b2", "c", "e"));

        assertThat(targetsOf("d")).containsExactly("a");
    }

    @Test
    void norOneInAnotherScopeOrThatRepeatsInAnotherWay() {
        submit(chain("first", "a", "b", "c"));
        approve("first", "a", "b");
        migrate(then(
                        then(model(), "first")
                                .subProcess(
                                        "sub",
                                        inner -> then(inner.startEvent("in"), "a")
                                                .endEvent("out"))
                                .userTask("b", with("approvers", "li, wang", "mode", "all")),
                        "c")
                .endEvent("end"));

        assertThat(targetsOf("c")).containsExactly("first");
    }
}
