package io.millrace.suite.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import io.millrace.suite.Suite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What all queries share, shown on tasks. */
class QueryRulesTest extends Suite {
    private Task save(String name) {
        Task task = tasks.newTask();
        task.setName(name);
        tasks.saveTask(task);
        return task;
    }

    private static List<String> names(TaskQuery query) {
        return query.list().stream().map(Task::getName).toList();
    }

    @Test
    void pagesOfASortWithTiesNeitherRepeatNorSkip() {
        List<String> ids = IntStream.range(0, 23)
                .mapToObj(i -> save(i % 2 == 0 ? "even" : "odd").getId())
                .toList();
        TaskQuery query = tasks.createTaskQuery().orderByTaskName().desc();
        List<Task> paged = new ArrayList<>();
        for (int first = 0; first < 30; first += 5) {
            paged.addAll(query.listPage(first, 5));
            // On PostgreSQL an update moves the row, and with it any order that is left to chance.
            tasks.setPriority(ids.get(first / 2), first);
        }
        assertThat(paged).extracting(Task::getId).containsExactlyInAnyOrderElementsOf(ids);
        assertThat(paged).extracting(Task::getName).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aPageMayBeEmptyOrUnbounded() {
        Stream.of("a", "b", "c").forEach(this::save);
        assertThat(tasks.createTaskQuery().listPage(0, 0)).isEmpty();
        assertThat(tasks.createTaskQuery().listPage(3, 5)).isEmpty();
        assertThat(tasks.createTaskQuery().listPage(1, Integer.MAX_VALUE))
                .extracting(Task::getName)
                .containsExactly("b", "c");
        assertThatThrownBy(() -> tasks.createTaskQuery().listPage(-1, 5))
                .isInstanceOf(MillraceIllegalArgumentException.class);
    }

    @Test
    void aSingleResultIsNullForNoneAndAnErrorForSeveral() {
        assertThat(tasks.createTaskQuery().singleResult()).isNull();
        Stream.of("a", "b", "c").forEach(this::save);
        assertThatThrownBy(() -> tasks.createTaskQuery().singleResult())
                .isInstanceOf(MillraceException.class)
                .hasMessageContaining("found 3 results");
    }

    @Test
    void orHonoursEveryFilterAlsoTheSameTwice() {
        Stream.of("a", "b", "c").forEach(this::save);
        tasks.addCandidateGroup(save("d").getId(), "sales");
        tasks.addCandidateUser(save("e").getId(), "ann");
        tasks.addCandidateUser(save("f").getId(), "bob");
        tasks.setVariableLocal(save("g").getId(), "n", 1);
        tasks.setVariableLocal(save("h").getId(), "n", 2);
        assertThat(names(tasks.createTaskQuery()
                        .or()
                        .taskName("a")
                        .taskName("b")
                        .taskCandidateGroup("sales")
                        .taskCandidateUser("ann")
                        .taskCandidateUser("bob")
                        .taskVariableValueEquals("n", 1)
                        .taskVariableValueEquals("n", 2)
                        .processDefinitionKey("none")
                        .endOr()))
                .containsExactly("a", "b", "d", "e", "f", "g", "h");
    }

    @Test
    void groupsAndTheFiltersAroundThemMustAllMatch() {
        Stream.of("a1", "a2", "b1", "b2", "c1").forEach(this::save);
        assertThat(names(tasks.createTaskQuery()
                        .taskNameLike("%1")
                        .or()
                        .taskNameLike("a%")
                        .taskNameLike("b%")
                        .endOr()
                        .or()
                        .taskNameLike("b%")
                        .taskNameLike("c%")
                        .endOr()
                        .or()
                        .endOr()))
                .containsExactly("b1");
    }

    @Test
    void instancesHaveOrToo() {
        deploy(BpmnBuilder.process("p").startEvent("start").receiveTask("wait"));
        Stream.of("a", "b", "c").forEach(key -> runtime.startProcessInstanceByKey("p", key));
        assertThat(runtime.createProcessInstanceQuery()
                        .or()
                        .processInstanceBusinessKey("a")
                        .processInstanceBusinessKey("c")
                        .endOr()
                        .list())
                .extracting(ProcessInstance::getBusinessKey)
                .containsExactly("a", "c");
    }

    @Test
    void aQueryCanBeRunAgainWithAnotherValue() {
        tasks.addCandidateUser(save("a").getId(), "ann");
        tasks.addCandidateUser(save("b").getId(), "bob");
        tasks.addCandidateGroup(save("c").getId(), "sales");
        tasks.addCandidateGroup(save("d").getId(), "audit");
        assertThat(names(tasks.createTaskQuery().taskName("a").taskName("b"))).containsExactly("b");
        assertThat(names(tasks.createTaskQuery().taskNameIn(List.of("a")).taskNameIn(List.of("b", "c"))))
                .containsExactly("b", "c");
        assertThat(names(tasks.createTaskQuery().taskInvolvedUser("ann").taskInvolvedUser("bob")))
                .containsExactly("b");
        assertThat(names(tasks.createTaskQuery().taskCandidateUser("ann").taskCandidateUser("bob")))
                .containsExactly("b");
        assertThat(names(tasks.createTaskQuery().taskCandidateOrAssigned("ann").taskCandidateOrAssigned("bob")))
                .containsExactly("b");
        assertThat(names(tasks.createTaskQuery().taskCandidateGroup("sales").taskCandidateGroup("audit")))
                .containsExactly("d");
        assertThat(names(tasks.createTaskQuery().taskName("a").taskNameLike("b")))
                .isEmpty();
    }

    @Test
    void findsNothingForEmptyCandidateGroups() {
        tasks.addCandidateGroup(save("a").getId(), "sales");
        TaskQuery query = tasks.createTaskQuery().taskCandidateGroupIn(List.of());
        assertThat(query.count()).isZero();
        assertThat(query.orderByTaskCreateTime().desc().listPage(0, 10)).isEmpty();
    }

    @Test
    void ignoresStoredGroupsOfUserWhenCandidateGroupsAreEmpty() {
        identity.saveUser(identity.newUser("ann"));
        identity.saveGroup(identity.newGroup("sales"));
        identity.createMembership("ann", "sales");
        tasks.addCandidateGroup(save("group").getId(), "sales");
        tasks.addCandidateUser(save("user").getId(), "ann");
        TaskQuery query = tasks.createTaskQuery().taskCandidateUser("ann");
        assertThat(names(query)).containsExactly("group", "user");
        assertThat(names(query.taskCandidateGroupIn(List.of()))).containsExactly("user");
    }

    @Test
    void namesParameterThatIsNull() {
        assertThatThrownBy(() -> history.createHistoricTaskInstanceQuery().taskAssignee(null))
                .hasMessageStartingWith("taskAssignee() was given null for userId.");
        assertThatThrownBy(() -> runtime.createProcessInstanceQuery().processInstanceBusinessKey("a", null))
                .hasMessageStartingWith("processInstanceBusinessKey() was given null for processDefinitionKey.");
        assertThatThrownBy(() -> tasks.createTaskQuery().processVariableValueLike(null, "a%"))
                .hasMessageStartingWith("processVariableValueLike() was given null for name.");
    }

    @Test
    void anInboxNeedsNoGroupsAndListsATaskOnce() {
        String offered = save("offered").getId();
        tasks.addCandidateUser(offered, "ann");
        tasks.addCandidateGroup(offered, "sales");
        tasks.addCandidateGroup(save("for sales").getId(), "sales");
        tasks.setAssignee(save("mine").getId(), "ann");
        String taken = save("taken").getId();
        tasks.addCandidateUser(taken, "ann");
        tasks.claim(taken, "bob");
        assertThat(names(tasks.createTaskQuery().taskCandidateOrAssigned("ann")))
                .containsExactly("offered", "mine");
        assertThat(names(tasks.createTaskQuery().taskCandidateOrAssigned("ann").taskCandidateGroupIn(List.of("sales"))))
                .containsExactly("offered", "for sales", "mine");
    }

    @Test
    void anInFilterTakesAHundredThousandValues() {
        tasks.addCandidateGroup(save("v99999").getId(), "v70000");
        save("v0");
        save("other");
        List<String> values = IntStream.range(0, 100_000).mapToObj(i -> "v" + i).toList();
        assertThat(names(tasks.createTaskQuery().taskNameIn(values))).containsExactly("v99999", "v0");
        assertThat(tasks.createTaskQuery().taskNameInIgnoreCase(values).count()).isEqualTo(2);
        assertThat(names(tasks.createTaskQuery().taskCandidateGroupIn(values))).containsExactly("v99999");
        assertThat(tasks.createTaskQuery().processInstanceIdIn(values).count()).isZero();
    }

    @Test
    void wildcardsAreLiteralExceptInLike() {
        Stream.of("100%", "1000", "a_b", "axb", "it's; --", "c\\d", "A_B", "a_b ")
                .forEach(this::save);
        assertThat(names(tasks.createTaskQuery().taskName("100%"))).containsExactly("100%");
        assertThat(names(tasks.createTaskQuery().taskNameIn(List.of("a_b", "it's; --", "c\\d"))))
                .containsExactly("a_b", "it's; --", "c\\d");
        assertThat(names(tasks.createTaskQuery().taskNameInIgnoreCase(List.of("a_b"))))
                .containsExactly("a_b", "A_B");
        assertThat(names(tasks.createTaskQuery().taskNameLike("a_b"))).containsExactly("a_b", "axb");
        assertThat(names(tasks.createTaskQuery().taskNameLike("%\\%"))).containsExactly("100%");
        assertThat(names(tasks.createTaskQuery().taskNameLikeIgnoreCase("C\\\\D")))
                .containsExactly("c\\d");
    }

    @Test
    void misuseIsRefusedByName() {
        assertThatThrownBy(() -> tasks.createTaskQuery().taskNameIn(Arrays.asList("a", null)))
                .hasMessageStartingWith("taskNameIn() was given null");
        assertThatThrownBy(() -> tasks.createTaskQuery().taskNameLike("a\\")).hasMessageContaining("lone backslash");
        assertThatThrownBy(() -> tasks.createTaskQuery().taskName("a\0").list())
                .isInstanceOf(MillraceIllegalArgumentException.class)
                .hasMessageContaining("NUL");
        assertThatThrownBy(() -> tasks.createTaskQuery().orderBy(() -> "NAME_, 1"))
                .hasMessageContaining("no column of ACT_RU_TASK");
        assertThatThrownBy(() -> tasks.createTaskQuery().asc()).hasMessageContaining("orderBy");
        assertThatThrownBy(() -> tasks.createTaskQuery().or().or()).hasMessageContaining("endOr()");
        assertThatThrownBy(() -> tasks.createTaskQuery().endOr()).hasMessageContaining("no or()");
    }
}
