package io.millrace.suite.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.runtime.ProcessInstanceQuery;
import io.millrace.engine.task.Task;
import io.millrace.suite.Suite;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VariableQueryTest extends Suite {
    @BeforeEach
    void deployModel() {
        deploy(BpmnBuilder.process("p").startEvent("start").userTask("work"));
    }

    private void startEach(Object... values) {
        Arrays.stream(values).forEach(value -> start("p", "v", value));
    }

    private List<Object> found(UnaryOperator<ProcessInstanceQuery> filter) {
        return filter.apply(runtime.createProcessInstanceQuery()).includeProcessVariables().list().stream()
                .map(instance -> instance.getProcessVariables().get("v"))
                .toList();
    }

    @Test
    void numbersOfEveryTypeAreComparedByValue() {
        Object[] above = {
            1001L,
            1001,
            (short) 1001,
            1000.5,
            1000.25f,
            new BigDecimal("1000.0000000000000000001"),
            BigInteger.TEN.pow(25)
        };
        Object[] level = {1000L, 1000, 1000.0, new BigDecimal("1000.00"), new BigDecimal("1E+3")};
        startEach(above);
        startEach(level);
        startEach("2000", "many", new Date(2000), true, null, (byte) 9);
        for (Object thousand : level) {
            assertThat(found(q -> q.variableValueGreaterThan("v", thousand))).containsExactly(above);
            assertThat(found(q -> q.variableValueEquals("v", thousand))).containsExactly(level);
        }
        assertThat(found(q -> q.variableValueLessThan("v", 9.5))).containsExactly((byte) 9);
    }

    @Test
    void largeWholeNumbersAreNotRounded() {
        startEach(Long.MAX_VALUE, Long.MAX_VALUE - 1);
        assertThat(found(q -> q.variableValueEquals("v", Long.MAX_VALUE - 1))).containsExactly(Long.MAX_VALUE - 1);
    }

    @Test
    void otherValuesAreComparedWithTheirOwnKind() {
        UUID id = new UUID(1, 2);
        LocalDate day = LocalDate.ofEpochDay(5);
        startEach(new Date(1), Instant.ofEpochMilli(2), 1L, true, false, "1", "b", id, day, null);
        assertThat(found(q -> q.variableValueGreaterThanOrEqual("v", new Date(1))))
                .containsExactly(new Date(1), Instant.ofEpochMilli(2));
        assertThat(found(q -> q.variableValueEquals("v", true))).containsExactly(true);
        assertThat(found(q -> q.variableValueNotEquals("v", true))).containsExactly(false);
        assertThat(found(q -> q.variableValueEquals("v", "1"))).containsExactly("1");
        assertThat(found(q -> q.variableValueLike("v", "1%"))).containsExactly("1");
        assertThat(found(q -> q.variableValueGreaterThan("v", "a"))).containsExactly("b");
        assertThat(found(q -> q.variableValueEquals(id))).containsExactly(id);
        assertThat(found(q -> q.variableValueLessThan("v", day.plusDays(1)))).containsExactly(day);
        assertThat(found(q -> q.variableValueEquals("v", null))).containsExactly((Object) null);
        assertThat(found(q -> q.variableValueNotEquals("v", null))).hasSize(9).doesNotContainNull();
        assertThat(found(q -> q.variableValueNotEquals("absent", 1))).isEmpty();
    }

    @Test
    void filtersOnVariablesAddUp() {
        start("p", "v", 1, "w", 1);
        start("p", "v", 2, "w", 1);
        start("p", "v", 2, "w", 2);
        assertThat(found(q -> q.variableValueEquals("v", 2).variableValueEquals("w", 1)))
                .containsExactly(2);
    }

    @Test
    void whatCannotBeSearchedIsRefused() {
        ProcessInstanceQuery query = runtime.createProcessInstanceQuery();
        assertThatThrownBy(() -> query.variableValueEquals("v", new byte[1]))
                .hasMessageContaining("cannot be searched");
        assertThatThrownBy(() -> query.variableValueGreaterThan("v", true)).hasMessageContaining("no order");
        assertThatThrownBy(() -> query.variableValueLessThan("v", Double.NaN)).hasMessageContaining("finite");
        assertThatThrownBy(() -> query.limitProcessInstanceVariables(-1)).hasMessageContaining("zero or more");
    }

    @Test
    void pagingWithIncludedVariablesDropsNoRowAndNoVariable() {
        List<Map<String, Object>> expected = IntStream.range(0, 7)
                .mapToObj(i -> variables(
                        "n", i, "list", new ArrayList<>(List.of(i)), "long", "x".repeat(5000 + i), "none", null))
                .toList();
        for (Map<String, Object> values : expected) {
            String id = runtime.startProcessInstanceByKey("p", values).getId();
            tasks.setVariablesLocal(
                    tasks.createTaskQuery().processInstanceId(id).singleResult().getId(), Map.of("n", "own", "of", id));
        }
        List<ProcessInstance> instances = new ArrayList<>();
        List<Task> open = new ArrayList<>();
        for (int first = 0; first < 9; first += 3) {
            instances.addAll(runtime.createProcessInstanceQuery()
                    .includeProcessVariables()
                    .listPage(first, 3));
            open.addAll(tasks.createTaskQuery()
                    .includeProcessVariables()
                    .includeTaskLocalVariables()
                    .listPage(first, 3));
        }
        assertThat(instances).extracting(ProcessInstance::getProcessVariables).isEqualTo(expected);
        assertThat(open).extracting(Task::getProcessVariables).isEqualTo(expected);
        assertThat(open)
                .allSatisfy(task -> assertThat(task.getTaskLocalVariables())
                        .isEqualTo(Map.of("n", "own", "of", task.getProcessInstanceId())));
    }

    @Test
    void variablesAreIncludedOnlyOnRequestAndUpToTheLimit() {
        start("p", "a", 1, "b", 2, "c", 3);
        assertThat(task("work").getProcessVariables()).isEmpty();
        assertThat(tasks.createTaskQuery()
                        .includeProcessVariables()
                        .limitTaskVariables(2)
                        .singleResult()
                        .getProcessVariables())
                .containsOnlyKeys("a", "b");
        assertThat(runtime.createProcessInstanceQuery()
                        .includeProcessVariables()
                        .limitProcessInstanceVariables(1)
                        .singleResult()
                        .getProcessVariables())
                .containsOnlyKeys("a");
        assertThat(runtime.createProcessInstanceQuery()
                        .includeProcessVariables()
                        .limitProcessInstanceVariables(null)
                        .singleResult()
                        .getProcessVariables())
                .hasSize(3);
    }

    @Test
    void aStandaloneTaskHasNoProcessVariablesToInclude() {
        tasks.saveTask(tasks.newTask());
        assertThat(tasks.createTaskQuery()
                        .includeProcessVariables()
                        .singleResult()
                        .getProcessVariables())
                .isEmpty();
    }

    @Test
    void numbersOfAnySizeKeepTheirOrder() {
        List<Number> ascending = Stream.of(
                        "-1E+200000",
                        "-1E+50",
                        "-1E-200000",
                        "0E-200000",
                        "1E-200000",
                        "1E-50",
                        "1E-40",
                        "7",
                        "1E+40",
                        "1E+50",
                        "1E+400")
                .<Number>map(BigDecimal::new)
                .toList();
        startEach(ascending.toArray());
        for (int i : new int[] {1, 3, 5, 6, 7, 8, 9}) {
            Number operand = ascending.get(i);
            assertThat(found(q -> q.variableValueLessThan("v", operand))).isEqualTo(ascending.subList(0, i));
            assertThat(found(q -> q.variableValueEquals("v", operand))).containsExactly(operand);
            assertThat(found(q -> q.variableValueNotEquals("v", operand))).hasSize(ascending.size() - 1);
            assertThat(found(q -> q.variableValueGreaterThan("v", operand)))
                    .isEqualTo(ascending.subList(i + 1, ascending.size()));
        }
    }

    @Test
    void theExtremesOfADoubleCanBeSearchedAndWhatIsBeyondThemIsRefused() {
        startEach(Double.NEGATIVE_INFINITY, 0, Long.MAX_VALUE, Float.POSITIVE_INFINITY, Double.NaN);

        assertThat(found(q -> q.variableValueGreaterThan("v", Double.MAX_VALUE)))
                .containsExactly(Float.POSITIVE_INFINITY);
        assertThat(found(q -> q.variableValueLessThan("v", Double.MIN_NORMAL)))
                .containsExactly(Double.NEGATIVE_INFINITY, 0);
        for (String beyond : List.of("1E+200000", "-1E-200000", "1." + "1".repeat(5000))) {
            assertThatThrownBy(() -> found(q -> q.variableValueEquals("v", new BigDecimal(beyond))))
                    .hasMessageContainingAll("variableValueEquals()", "range of a double");
        }
    }

    @Test
    void timesAreComparedToTheMillisecondAndReadBackWhole() {
        Instant fine = Instant.parse("2030-01-01T00:00:00.000001Z");
        startEach(fine, fine.plusMillis(1));

        assertThat(found(q -> q.variableValueEquals("v", fine.plusNanos(5000)))).containsExactly(fine);
        assertThat(found(q -> q.variableValueGreaterThan("v", fine.minusNanos(1))))
                .containsExactly(fine.plusMillis(1));
    }
}
