package io.millrace.engine.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.BpmnError;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.fixture.Order;
import io.millrace.engine.fixture.Variables;
import io.millrace.engine.identity.Authentication;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class ExpressionsTest {
    private static final String WHERE = "the gateway 'size' (leave.bpmn, line 12)";

    private final Map<Object, Object> beans = new HashMap<>(Map.of("bean", new Order()));
    private final Expressions expressions;
    private final VariableScope scope;

    ExpressionsTest() throws Exception {
        expressions = new Expressions(beans, Map.of("text:describe", Order.class.getMethod("describe", String.class)));
        scope = Variables.of(
                "days",
                3,
                "price",
                new BigDecimal("0.10"),
                "name",
                "Ada",
                "nothing",
                null,
                "order",
                new Order(),
                "case",
                Map.of("id", "C-1"),
                "请假天数",
                5,
                "list",
                new ArrayList<>(List.of("a", "b")),
                "numbers",
                new int[] {4, 5},
                "json3",
                new JsonMapper().readTree("{\"user\":{\"age\":41,\"tags\":[\"x\"]},\"no\":null}"),
                "json",
                new ObjectMapper().readTree("{\"user\":{\"age\":41,\"tags\":[\"x\"]},\"no\":null}"));
    }

    static Stream<Arguments> values() {
        return Stream.of(
                Arguments.of("${days}", 3),
                Arguments.of("#{days}", 3),
                Arguments.of("\n  ${days > 2 && name eq 'Ada'}\n", true),
                Arguments.of("${days == '3'}", true),
                Arguments.of("${price * 3}", new BigDecimal("0.30")),
                Arguments.of("Dear ${name}${nothing}, ${days} days", "Dear Ada, 3 days"),
                Arguments.of(" plain $5 text ", "plain $5 text"),
                Arguments.of("${nothing}", null),
                Arguments.of("${nothing.deeper.still}", null),
                Arguments.of("${empty nothing}", true),
                Arguments.of("${!nothing}", true),
                Arguments.of("${nothing ? 1 : 2}", 2L),
                Arguments.of("${nothing || days > 2}", true),
                Arguments.of("${nothing > 1}", false),
                Arguments.of("${nothing == 'a'}", false),
                Arguments.of("${nothing + 1}", 1L),
                Arguments.of("${case.id}", "C-1"),
                Arguments.of("${case.absent}", null),
                Arguments.of("${order.default}", true),
                Arguments.of("${请假天数 > 3 ? '经理' : '主管'}", "经理"),
                Arguments.of("${order.state == 'OPEN'}", true),
                Arguments.of("${order.line.count}", 3),
                Arguments.of("${bean.amount}", 250),
                Arguments.of("${list[1]}", "b"),
                Arguments.of("${list[9]}", null),
                Arguments.of("${list.remove(0)}", "a"),
                Arguments.of("${case.keySet().size()}", 1),
                Arguments.of("${numbers[0]}", 4),
                Arguments.of("${list.stream().filter(each -> each != 'a').toList()}", List.of("b")),
                Arguments.of("${numbers.length}", 2),
                Arguments.of("${name.split('d').length}", 2),
                Arguments.of("${json3.user.age} ${json3.user.tags[0]}", "41 x"),
                Arguments.of("${json3.no == null && json3.absent == null}", true),
                Arguments.of("${json.user.age}", 41),
                Arguments.of("${json.user.tags[0]}", "x"),
                Arguments.of("${json.no == null && json.absent == null}", true),
                Arguments.of("${json.get('user').get('age').asInt()}", 41),
                Arguments.of("${order.echo(null)}", "null it is"),
                Arguments.of("${order.echo(nothing)}", "null it is"),
                Arguments.of("${order.echo(days)}", "3"),
                Arguments.of("${order.boxed(nothing, nothing)}", "null null"),
                Arguments.of("${order.isIn('OPEN')}", true),
                Arguments.of("${order.take(1)} ${order.take(name)} ${order.take(list)}", "int String Object"),
                Arguments.of("${order.join('-', 1, name, nothing)}", "1-Ada-null"),
                Arguments.of("${order.join('-')}", ""),
                Arguments.of("${order.setAmount(1)}", null),
                Arguments.of("${text:describe(name)}", "<Ada>"),
                Arguments.of("${text:describe(nothing)}", "<null>"));
    }

    @ParameterizedTest
    @MethodSource("values")
    void evaluates(String text, Object expected) {
        assertThat(value(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"${x}", "${x > 1}", "${x.y.z}", "${x.y()}", "${order.echo(x)}", "a ${x} b", "${empty x}"})
    void anUnknownVariableIsNamedWithItsExpressionAndNode(String text) {
        assertThatThrownBy(() -> value(text))
                .isInstanceOf(MillraceException.class)
                .hasMessageContainingAll("Unknown variable 'x'", text, WHERE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "${name.getClass()}",
                "${name['class']}",
                "${name.class.classLoader}",
                "${order.state.declaringClass}",
                "${order.disguisedClass()}",
                "${order.loaders()[0]}",
                "${order.loaders().stream().map(each -> each.name).toList()}",
                "${Runtime.getRuntime()}",
                "${System.getProperty('user.home')}",
                "${Integer.MAX_VALUE}",
                "${Thread.klass}",
                "${StringBuilder('x')}",
                "${order.LIMIT}",
                "${order.describe('x')}",
                "${name.valueOf(1)}",
                "${order.wait()}"
            })
    void classesReflectionAndStaticMembersAreNotAllowed(String text) {
        assertThatThrownBy(() -> value(text))
                .isInstanceOf(MillraceException.class)
                .hasMessageContainingAll("not allowed", WHERE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "case", "default", "new", "int", "package", "größe", "сумма", "المبلغ", "राशि", "จำนวน", "金额", "各々",
                "𠮷田", "금액", "휴가_일수2", "ａ"
            })
    void aNameMayBeAJavaKeywordOrInAnyScript(String name) {
        scope.setVariable(name, new HashMap<>(Map.of(name, 7)));

        assertThat(value("${~.~ + ~['~']}".replace("~", name))).isEqualTo(14L);
        assertThat(value("~'s ${{1}.size() == 1 ? '}\\'~' : ~} ~ ${(~ -> ~)(~.~)}".replace("~", name)))
                .isEqualTo("~'s }'~ ~ 7".replace("~", name));
        assertThatThrownBy(() -> value("${" + name + "X}")).hasMessageContaining("Unknown variable '" + name + "X'");

        expressions.compile("${~.~}".replace("~", name), WHERE).setValue(8, scope);
        assertThat(scope.getVariable(name)).isEqualTo(Map.of(name, 8));
        expressions.compile("${" + name + "}", WHERE).setValue(9, scope);
        assertThat(scope.getVariable(name)).isEqualTo(9);
    }

    @Test
    void methodsAndFunctionsMayBeNamedInAnyScript() throws Exception {
        Expressions korean = new Expressions(beans, Map.of("글:설명", Order.class.getMethod("describe", String.class)));

        assertThat(korean.compile("${글:설명('가')}", WHERE).getValue(scope)).isEqualTo("<가>");
        assertThat(korean.compile("${글:없음()}", WHERE).problem()).contains("글:없음");
        assertThatThrownBy(() -> value("${order.승인()}")).hasMessageContaining("method 승인()");
        assertThatThrownBy(() -> value("${없음(1)}")).message().containsPattern("없음.*, in the expression");
    }

    @Test
    void theEnginesOwnMachineryIsNotAllowed() {
        beans.put("machinery", expressions);

        assertThatThrownBy(() -> value("${machinery.compile('a', 'b')}")).hasMessageContaining("not allowed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${days >}", "${days", "${}", "${days = 3}", "${a ^ b}", "${no:such(1)}"})
    void whatDoesNotParseHasAProblemAndFailsWhenUsed(String text) {
        CompiledExpression expression = expressions.compile(text, WHERE);

        assertThat(expression.problem()).isNotBlank();
        assertThatThrownBy(() -> expression.getValue(scope)).hasMessageContainingAll("Cannot parse", WHERE);
    }

    @Test
    void endlessNestingIsAnOrdinaryError() {
        String nested = "${" + "(".repeat(50_000) + "1" + ")".repeat(50_000) + "}";

        assertThat(expressions.compile(nested, WHERE).problem()).contains("nested too deeply");
        assertThatThrownBy(() -> value("${(f -> f(f))(f -> f(f))}")).isInstanceOf(MillraceException.class);
    }

    @Test
    void aMissingMemberIsNamed() {
        assertThatThrownBy(() -> value("${order.amout}")).hasMessageContainingAll("Order", "property 'amout'");
        assertThatThrownBy(() -> value("${order.echo(1, 'b')}")).hasMessageContaining("echo(Long, String)");
    }

    @Test
    void variablesCannotShadowTheEnginesNames() {
        VariableScope shadowing = Variables.withSubject(
                "real execution", "real task", "execution", "x", "task", "x", "authenticatedUserId", "x");
        CompiledExpression names = expressions.compile("${execution}, ${task}, ${authenticatedUserId}", WHERE);

        assertThat(names.getValue(shadowing)).isEqualTo("real execution, real task, ");
        Authentication.setAuthenticatedUserId("kermit");
        try {
            assertThat(names.getValue(shadowing)).isEqualTo("real execution, real task, kermit");
        } finally {
            Authentication.setAuthenticatedUserId(null);
        }
        assertThatThrownBy(() -> expressions.compile("${task}", WHERE).setValue("x", shadowing))
                .hasMessageContaining("cannot be assigned");
    }

    @Test
    void aVariableHidesABeanEvenIfItIsNull() {
        beans.put("nothing", "a bean");

        assertThat(value("${nothing}")).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "${fresh}",
                "${days}",
                "${order.amount}",
                "${list[0]}",
                "${numbers[1]}",
                "${json.user.age}",
                "${json.user.tags[0]}",
                "${json3.user.age}",
                "${json3.user.tags[0]}"
            })
    void assigns(String target) {
        expressions.compile(target, WHERE).setValue(9, scope);

        assertThat(value(target)).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"${name}", "${nothing}", "${'true'}", "days > 2"})
    void aConditionMustGiveABoolean(String text) {
        assertThatThrownBy(() -> expressions.compile(text, WHERE).isTrue(scope))
                .hasMessageContainingAll("Boolean", WHERE);
    }

    @Test
    void aBeansFailureIsTheCauseAndABpmnErrorPassesUntouched() {
        Exception failure = new IOException("disk full");
        scope.setVariable("failure", failure);
        assertThatThrownBy(() -> value("${order.fail(failure)}"))
                .hasMessageContainingAll("disk full", WHERE)
                .cause()
                .isSameAs(failure);

        BpmnError error = new BpmnError("REJECTED");
        scope.setVariable("failure", error);
        assertThatThrownBy(() -> value("${order.fail(failure)}")).isSameAs(error);
    }

    @Test
    void oneExpressionServesManyThreads() {
        CompiledExpression doubled = expressions.compile("${(each -> each * 2)(n)}", WHERE);

        assertThat(LongStream.range(0, 2_000)
                        .parallel()
                        .filter(n -> doubled.getValue(Variables.of("n", n)).equals(2 * n)))
                .hasSize(2_000);
    }

    private Object value(String text) {
        return expressions.compile(text, WHERE).getValue(scope);
    }
}
