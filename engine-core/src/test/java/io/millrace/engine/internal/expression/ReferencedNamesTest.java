package io.millrace.engine.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferencedNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ${outcome == 'rejected'}                               | outcome
            ${order.outcome == 'outcome' && order['outcome']}      | order
            outcome: ${text == 'it\\'s the outcome'}               | text
            ${scores[outcome] > limit}                             | limit outcome scores
            ${lines.stream().anyMatch(outcome -> outcome > limit)} | limit lines
            ${rules.allow(outcome)}                                | outcome rules
            ${execution.getVariable('a') > 1}                      | a execution
            ${execution.getVariable(name).length() > 1}            | execution name
            ${execution.variables.a or execution.variables['b']}   | a b execution
            ${execution.getVariables().get('a')}                   | a execution
            ${금액 > 1}                                             | 금액
            """)
    void findsFreeIdentifiersAndRequestedVariables(String text, String expectedNames) {
        CompiledExpression expression = new Expressions(Map.of(), Map.of()).compile(text, "test");

        assertThat(expression.getReferencedNames()).containsExactlyInAnyOrder(expectedNames.split(" "));
    }
}
