package io.millrace.suite.approval;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Route;
import io.millrace.engine.approval.TimelineEntry;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttributesTest extends ApprovalSuite {
    private static BpmnBuilder vote(String... attributes) {
        return then(model().userTask("vote", with(attributes)), "z").endEvent("end");
    }

    @Test
    void anyIsOneTaskWithCandidates() {
        submit(vote("approvers", "${people}", "mode", "any"), "people", List.of("li", "wang"));
        assertThat(open()).containsExactly("vote:null");

        approve("wang");

        assertThat(by("z").returnTargets().get(0).userIds()).containsExactly("wang");
    }

    @Test
    void aSequenceGoesInOrder() {
        submit(vote("approvers", "wang, li", "mode", "sequence"));
        assertThat(open()).containsExactly("vote:wang");
        approve("wang");
        assertThat(open()).containsExactly("vote:li");
    }

    /** Each vote is + or -. The last one, and no earlier one, settles it. */
    @ParameterizedTest
    @CsvSource({
        "all,,+++++,true",
        "all,,++-,false",
        "sequence,,+-,false",
        "all,3,+-+-+,true",
        "all,3,--+-,false",
        "all,50%,+++,true",
        "all,41%,-+--,false",
        "all,40%,---++,true",
        "all,9,+++++,true",
        "all,${1},----+,true"
    })
    void aVoteClosesAsSoonAsItsResultIsCertain(String mode, String quorum, String votes, boolean carried) {
        submit(vote(
                "approvers",
                "u0, u1, u2, u3, u4",
                "mode",
                mode,
                "quorum",
                quorum == null ? "" : quorum,
                "onReject",
                "continue"));

        for (int i = 0; i < votes.length(); i++) {
            by("u" + i).decide(votes.charAt(i) == '+' ? "approved" : "rejected");
        }

        assertThat(open()).containsExactly("z");
        assertThat(tasks.getVariable(taskOf("z"), "outcome")).isEqualTo(carried ? "approved" : "rejected");
    }

    @Test
    void nobodyToAskFailsSkipsOrFallsBack() {
        deploy(vote("approvers", "${people}", "mode", "all"));
        assertThatThrownBy(() -> start("p", "people", List.of()))
                .hasMessageContainingAll("Nobody can approve", "'vote'", "${people}", "whenEmpty");

        submit(vote("approvers", "${people}", "mode", "all", "whenEmpty", "skip"), "people", List.of());
        assertThat(open()).containsExactly("z");
        assertThat(timeline()).containsExactly("zhang START", "SKIP vote");
        assertThat(targetsOf("z")).isEmpty();
        byStarter().cancel();

        submit(vote("approvers", "${people}", "whenEmpty", "boss"), "people", null);
        assertThat(open()).containsExactly("vote:boss");
    }

    @Test
    void theStarterAndThoseWhoHaveApprovedAreSkipped() {
        submit(then(
                        then(model(), "li")
                                .userTask(
                                        "vote",
                                        with(
                                                "approvers",
                                                "zhang, li, wang",
                                                "mode",
                                                "sequence",
                                                "skipIf",
                                                "starter, alreadyApproved")),
                        "z")
                .endEvent("end"));

        approve("li");

        assertThat(open()).containsExactly("vote:wang");
        assertThat(approvals.timeline(instance))
                .filteredOn(entry -> entry.action() == Action.SKIP)
                .extracting(TimelineEntry::forUserId, TimelineEntry::detail)
                .containsExactly(tuple("zhang", "starter"), tuple("li", "alreadyApproved"));
    }

    @Test
    void undoneApprovalsDoNotCountAndATargetIsNeverSkipped() {
        BpmnBuilder model = model().userTask("a", task -> task.candidateUsers("li", "wang"))
                .userTask("b", task -> task.assignee("li").attribute(MILLRACE, "skipIf", "alreadyApproved"));
        submit(then(model, "z").endEvent("end"));
        approve("li");
        by("z").returnTo("b");
        assertThat(open()).containsExactly("b:li");

        by("li").returnTo("a");
        by("li").transfer("wang");
        approve("wang");

        assertThat(open()).containsExactly("b:li");
    }

    @Test
    void aCandidateWhoIsSkippedIsNotOfferedTheTask() {
        submit(model().userTask(
                        "a", task -> task.candidateUsers(STARTER, "li").attribute(MILLRACE, "skipIf", "starter"))
                .endEvent("end"));

        assertRefused(
                Refusal.NOT_PERMITTED,
                () -> approvals.as(STARTER).onTask(taskOf("li")).approve());
    }

    @Test
    void aMemberOfACandidateGroupIsPassedOverToo() {
        group("finance", STARTER, "li", "wang");
        group("audit", "zhao");
        group("sales", STARTER);
        submit(model().userTask(
                        "a", task -> task.candidateGroups("finance", "audit").attribute(MILLRACE, "skipIf", "starter"))
                .userTask("b", task -> task.candidateGroups("sales").attribute(MILLRACE, "skipIf", "starter"))
                .userTask("c", task -> task.candidateGroups("finance").attribute(MILLRACE, "skipIf", "alreadyApproved"))
                .endEvent("end"));

        assertThat(tasks.getIdentityLinksForTask(taskOf("li")))
                .extracting(link -> requireNonNullElse(link.getUserId(), link.getGroupId()))
                .containsExactlyInAnyOrder("audit", "li", "wang");
        assertRefused(
                Refusal.NOT_PERMITTED,
                () -> approvals.as(STARTER).onTask(taskOf("li")).approve());
        assertThat(approvals.predictRoute(instance).steps())
                .extracting(Route.Step::nodeId)
                .doesNotContain("b")
                .contains("c");

        approve("li");

        assertThat(timeline()).endsWith("li APPROVE a", "SKIP b", "SKIP c");
        assertRefused(
                Refusal.NOT_PERMITTED,
                () -> approvals.as("li").onTask(taskOf("wang")).approve());
    }

    @Test
    void candidateGroupsWithoutMembersAreEmpty() {
        group("finance");
        group("audit", "zhao");
        submit(model().userTask("a", task -> task.candidateGroups("finance").attribute(MILLRACE, "whenEmpty", "li"))
                .userTask("b", task -> task.candidateGroups("finance", "audit").attribute(MILLRACE, "whenEmpty", "li"))
                .endEvent("end"));

        assertThat(open()).containsExactly("a:li");
        approve("li");
        assertThat(open()).containsExactly("b:null");
    }

    private void group(String groupId, String... members) {
        identity.saveGroup(identity.newGroup(groupId));
        for (String userId : members) {
            if (identity.createUserQuery().userId(userId).count() == 0) {
                identity.saveUser(identity.newUser(userId));
            }
            identity.createMembership(userId, groupId);
        }
    }

    @Test
    void aResubmissionIsNoApproval() {
        submit(then(model(), "a")
                .userTask("vote", with("approvers", STARTER, "skipIf", "alreadyApproved"))
                .endEvent("end"));
        byStarter().recall();

        approve(STARTER, "a");

        assertThat(open()).containsExactly("vote:zhang");
    }

    @Test
    void remindersRepeatUntilTheTaskEnds() {
        submit(vote("approvers", "li, wang", "remindAfter", "R/P1D"));

        testClock.advance(Duration.ofHours(49));

        assertThat(timeline()).containsExactly("zhang START", "REMIND vote", "REMIND vote");
        assertThat(lastEntry().toUserIds()).containsExactlyInAnyOrder("li", "wang");
        approve("li");
        assertThat(management.createTimerJobQuery().count()).isZero();
    }

    @Test
    void aDurationRemindsOnce() {
        submit(vote("approvers", "li", "remindAfter", "P1D"));
        testClock.advance(Duration.ofHours(23));
        assertThat(timeline()).containsExactly("zhang START");

        testClock.advance(Duration.ofDays(9));
        assertThat(timeline()).containsExactly("zhang START", "REMIND vote");
    }

    @Test
    void aPlainCountersignFollowsOnRejectAndKeepsItsCondition() {
        submit(
                then(
                                model().userTask(
                                                "vote",
                                                countersign(instances -> instances.completionCondition(
                                                                "${nrOfCompletedInstances == 2}"))
                                                        .andThen(with("onReject", "continue"))),
                                "z")
                        .endEvent("end"),
                "signers",
                List.of("li", "wang", "zhao"));
        by("li").reject();
        assertThat(open()).containsExactly("vote:wang", "vote:zhao");

        approve("wang");
        assertThat(tasks.getVariable(taskOf("z"), "outcome")).isEqualTo("rejected");
    }

    @ParameterizedTest
    @CsvSource({"approve,APPROVE,z", "reject,REJECT,", "boss,TRANSFER,vote:boss"})
    void aTimeoutDecidesOrTransfers(String onTimeout, Action action, String next) {
        submit(vote("approvers", "li, wang", "mode", "all", "timeout", "P2D", "onTimeout", onTimeout));
        approve("li");

        testClock.advance(Duration.ofDays(30));

        assertThat(open()).isEqualTo(next == null ? List.of() : List.of(next));
        assertThat(lastEntry())
                .extracting(TimelineEntry::action, TimelineEntry::userId, TimelineEntry::forUserId)
                .containsExactly(action, null, "wang");
    }

    @Test
    void aCopyIsSentOnce() {
        submit(vote("approvers", "li, wang", "mode", "all", "copyTo", "${starter}, hr"));
        approve("li", "wang");
        by("z").returnToPrevious();

        assertThat(approvals.as("hr").inbox(Box.COPIED).page(0, 10).items())
                .extracting(InboxItem::nodeId)
                .containsExactly("vote");
        assertThat(approvals.as(STARTER).inbox(Box.COPIED).count()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            millrace:aprovers="li"                                        ; no attribute millrace:aprovers
            millrace:approvers="li" millrace:mode="every"                 ; all, any, sequence
            millrace:mode="all"                                           ; no millrace:approvers
            millrace:approvers="li" activiti:assignee="wang"              ; both
            millrace:approvers="${li"                                     ; does not parse
            millrace:approvers="li" millrace:quorum="2"                   ; needs millrace:mode
            millrace:approvers="li" millrace:mode="all" millrace:quorum="0"    ; neither a count
            millrace:approvers="li" millrace:mode="all" millrace:quorum="101%" ; neither a count
            millrace:onReject="stop"                                      ; continue, end, returnToStarter
            millrace:skipIf="starter boss"                                ; cannot be 'boss'
            millrace:remindAfter="tomorrow"                               ; not a timer cycle
            millrace:timeout="P1D"                                        ; need each other
            millrace:timeout="soon" millrace:onTimeout="approve"          ; not a timer duration
            """)
    void deploymentRefusesWhatIsWrong(String attributes, String message) {
        assertThatThrownBy(() ->
                        deployXml("<startEvent id='s'/><sequenceFlow sourceRef='s' targetRef='t'/><userTask id='t' "
                                + attributes + "/>"))
                .hasMessageContainingAll("model.bpmn", "'t'", message);
    }

    @Test
    void deploymentRefusesThemElsewhereAndOnACountersign() {
        assertThatThrownBy(() -> deployXml("<startEvent id='s' millrace:copyTo='hr'/>"))
                .hasMessageContaining("user tasks only");
        assertThatThrownBy(() -> deploy(model().userTask(
                                "t",
                                with("approvers", "li", "mode", "all")
                                        .andThen(task -> task.multiInstance(each -> each.cardinality("2"))))))
                .hasMessageContaining("repeats already");
    }
}
