package io.millrace.bpmn.converter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.Models;
import io.millrace.bpmn.model.BpmnModel;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlLimitsTest {
    @ParameterizedTest
    @ValueSource(strings = {" a%d='v'", " xmlns:n%1$d='urn:n%1$d'"})
    void readsAndWritesElementWithMoreAttributesThanJdkDefault(String attributeFormat) {
        BpmnModel model = readProcess(createAttributes(attributeFormat, 1_000));

        assertThat(Models.read(new BpmnXMLConverter().convertToXML(model))
                        .getMainProcess()
                        .getId())
                .isEqualTo("p");
    }

    @Test
    void namesLimitWhenAttributeCountOrNameLengthExceedsIt() {
        assertThatThrownBy(() -> readProcess(createAttributes(" a%d='v'", 10_000)))
                .hasMessageContaining("10000 attributes")
                .hasMessageNotContaining("well-formed");
        assertThatThrownBy(() -> readProcess(" " + "a".repeat(1_001) + "='v'"))
                .hasMessageContaining("1000 characters")
                .hasMessageNotContaining("well-formed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "elementAttributeLimit",
                "maxXMLNameLimit",
                "maxElementDepth",
                "entityExpansionLimit",
                "entityReplacementLimit",
                "maxGeneralEntitySizeLimit",
                "totalEntitySizeLimit"
            })
    void ignoresLimitInSystemProperty(String limitName) {
        System.setProperty("jdk.xml." + limitName, "1");
        try {
            assertThat(readProcess(" name='&lt;&lt;&gt;'").getMainProcess().getName())
                    .isEqualTo("<<>");
        } finally {
            System.clearProperty("jdk.xml." + limitName);
        }
    }

    private static String createAttributes(String attributeFormat, int count) {
        return IntStream.range(0, count).mapToObj(attributeFormat::formatted).collect(joining());
    }

    private static BpmnModel readProcess(String attributes) {
        return Models.read(Models.file("<process id='p'" + attributes + "/>").getBytes(UTF_8));
    }
}
