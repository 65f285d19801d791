package io.millrace.suite.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Box;
import io.millrace.suite.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class IdentityListTest extends Scenario {
    private static final String MIXED_LIST = "${nested}, ${array} ${json},ceo,${text},${none},dept-${'a'}";
    private static final List<String> MIXED_IDS =
            List.of("ann", "Lee, Bob", "cy", "7", "dan", "eve", "ceo", "fay", "gus", "dept-a");

    protected ApprovalService approvals;

    private void deployTask(String attributes, String children) {
        deployXml("<startEvent id='start'/><userTask id='a' %s>%s</userTask>".formatted(attributes, children)
                + path("start", "a"));
    }

    private String startWithMixedList(String attributes, String children) {
        deployTask(attributes.formatted(MIXED_LIST), children.formatted(MIXED_LIST));
        return start(
                "p",
                "nested",
                Arrays.asList("ann", null, List.of("Lee, Bob", List.of("ann", " "))),
                "array",
                new Object[] {"cy", new long[] {7}},
                "json",
                JsonMapper.shared().readTree("[\"dan\", null, [\"eve\"]]"),
                "text",
                "fay, gus",
                "none",
                null);
    }

    private List<String> listLinkedIds(String type, boolean isGroup) {
        return tasks.getIdentityLinksForTask(task("a").getId()).stream()
                .filter(link -> link.getType().equals(type))
                .map(link -> isGroup ? link.getGroupId() : link.getUserId())
                .toList();
    }

    @Test
    void flattensListsInCandidateAttributes() {
        for (String attributes : List.of(
                "millrace:approvers=\"%s\"",
                "millrace:approvers='${none},${[]}' millrace:whenEmpty=\"%s\"",
                "activiti:candidateUsers=\"%s\"",
                "activiti:candidateGroups=\"%s\"")) {
            String instanceId = startWithMixedList(attributes, "");

            assertThat(listLinkedIds("candidate", attributes.contains("Groups")))
                    .as(attributes)
                    .containsExactlyInAnyOrderElementsOf(MIXED_IDS);
            runtime.deleteProcessInstance(instanceId, "checked");
        }
    }

    @Test
    void flattensListsInResourceRoles() {
        String role =
                "<resourceAssignmentExpression><formalExpression>%s</formalExpression></resourceAssignmentExpression>";
        startWithMixedList(
                "",
                "<extensionElements><activiti:customResource activiti:name='reader'>" + role.formatted("group(%1$s)")
                        + "</activiti:customResource></extensionElements><potentialOwner>"
                        + role.formatted("user(%1$s), user(zoe)") + "</potentialOwner>");

        assertThat(listLinkedIds("reader", true)).containsExactlyInAnyOrderElementsOf(MIXED_IDS);
        assertThat(listLinkedIds("candidate", false))
                .containsAll(MIXED_IDS)
                .contains("zoe")
                .hasSize(MIXED_IDS.size() + 1);
    }

    @Test
    void retainsOrderOfSequentialApprovers() {
        startWithMixedList("millrace:mode='sequence' millrace:approvers=\"%s\"", "");
        List<String> assignees = new ArrayList<>();

        while (!openTasks().isEmpty()) {
            assignees.add(task("a").getAssignee());
            complete("a");
        }

        assertThat(assignees).isEqualTo(MIXED_IDS);
    }

    @Test
    void sendsCopyToEachUser() {
        startWithMixedList("millrace:copyTo=\"%s\"", "");

        assertThat(MIXED_IDS)
                .allSatisfy(userId -> assertThat(
                                approvals.as(userId).inbox(Box.COPIED).count())
                        .isOne());
    }

    @Test
    void acceptsListOfOneWhereOneUserIsExpected() {
        deployTask(
                "activiti:assignee='${users}' activiti:owner='${[users]}' millrace:timeout='PT1H' millrace:onTimeout='${deputies}'",
                "");
        start("p", "users", List.of("Lee, Bob"), "deputies", new String[] {"cy"});
        assertThat(task("a").getAssignee()).isEqualTo("Lee, Bob");
        assertThat(task("a").getOwner()).isEqualTo("Lee, Bob");

        fireTimer();

        assertThat(task("a").getAssignee()).isEqualTo("cy");
    }

    @Test
    void retainsCommaInTextOfAssignee() {
        deployTask("activiti:assignee='${last}, ${first}'", "");

        start("p", "last", "Lee", "first", "Bob");

        assertThat(task("a").getAssignee()).isEqualTo("Lee, Bob");
    }

    @Test
    void throwsWhenOneUserIsExpectedButListHasSeveral() {
        for (String attribute : List.of("assignee", "owner")) {
            deployTask("activiti:" + attribute + "='${users},ceo'", "");
            assertFails(() -> start("p", "users", List.of("ann")), attribute + " of userTask 'a'", "[ann, ceo]");
        }
        deployTask("millrace:timeout='PT1H' millrace:onTimeout='${users}'", "");
        start("p", "users", List.of("ann", "bob"));

        assertThatThrownBy(this::fireTimer).hasMessageContainingAll("millrace:onTimeout", "[ann, bob]");
    }

    @Test
    void throwsWhenValueIsNoListOfIds() {
        deployTask("millrace:approvers='${users},dept-${suffix}'", "");

        assertFails(() -> start("p", "users", "ann", "suffix", List.of("a", "b")), "millrace:approvers", "'dept-'");
        assertFails(
                () -> start("p", "users", List.of(Map.of("id", "ann")), "suffix", "a"), "millrace:approvers", "a map");
    }
}
