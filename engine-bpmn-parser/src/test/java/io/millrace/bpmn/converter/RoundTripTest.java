package io.millrace.bpmn.converter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.Models;
import io.millrace.bpmn.exceptions.XMLException;
import io.millrace.bpmn.model.BpmnModel;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class RoundTripTest {
    static final String RICH = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!-- A licence -->
            <?designer zoom="2"?>
            <b:definitions xmlns:b="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns="urn:default" xmlns:unused="urn:u" xmlns:a="http://activiti.org/bpmn" id="d">
              <b:process id="p" name="请假 😀 é">
                <!-- A remark -->
                <b:userTask id="t" name="two&#10;lines&#13;&#9;&quot;&lt;&amp;" a:assignee="ann" xml:lang="zh">
                  <b:documentation><p><b>bold</b> <i>slanted</i></p>&#13; ]]&gt; 请假 😀</b:documentation>
                  <b:extensionElements>
                    <separator xmlns=""> </separator>
                    <a:own xmlns:a="urn:other" a:size="2"><?keep this?></a:own>
                  </b:extensionElements>
                </b:userTask>
                <b:scriptTask id="s"><b:script><![CDATA[a < b && "请假 😀"]]></b:script></b:scriptTask>
                <b:notYetInvented/>
              </b:process>
            </b:definitions>
            <!-- The end -->
            """;

    private final BpmnXMLConverter converter = new BpmnXMLConverter();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UTF-8",
                "utf8",
                "UTF-16",
                "UTF-16LE",
                "GBK",
                "GB18030",
                "Big5",
                "Shift_JIS",
                "ISO-2022-JP",
                "windows-1252",
                "ISO-8859-1",
                "US-ASCII"
            })
    void losesNothingInAnyEncoding(String encoding) throws Exception {
        byte[] written = converter.convertToXML(Models.read(RICH), encoding);

        assertThat(new String(written, Charset.forName(encoding)))
                .startsWith("<?xml version=\"1.0\" encoding=\""
                        + Charset.forName(encoding).name());
        assertSameXml(written, RICH);
    }

    @Test
    void aTidyFileComesBackLetterForLetter() {
        String xml = """
                <?xml version="1.0" encoding="UTF-8"?>
                <!-- A licence -->
                <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" targetNamespace="urn:test">

                \t<process name="请假" id="p">
                \t\t<scriptTask id="s"><script><![CDATA[a < b]]></script></scriptTask>
                \t</process>
                </definitions>
                """;

        assertThat(new String(converter.convertToXML(Models.read(xml)), StandardCharsets.UTF_8))
                .isEqualToNormalizingNewlines(xml);
    }

    @Test
    void keepsTheXmlVersionThatItsTextNeeds() {
        BpmnModel model = Models.read("<?xml version='1.1'?>" + Models.file("<process id='p' name='a&#1;b'/>"));

        assertThat(Models.read(converter.convertToXML(model)).getMainProcess().getName())
                .isEqualTo("a\u0001b");
    }

    @Test
    void textStaysText() {
        BpmnModel model = Models.model(
                "<process id='p'><?javax.xml.transform.disable-output-escaping?><documentation>&lt;b></documentation></process>");

        assertThat(Models.read(converter.convertToXML(model)).getMainProcess().getDocumentation())
                .isEqualTo("<b>");
    }

    @ParameterizedTest
    @CsvSource({
        "klingon,'',not a known encoding",
        "US-ASCII,<!--请假-->,cannot hold the comment '请假'",
        "US-ASCII,<x:请假/>,cannot hold the name 'x:请假'"
    })
    void refusesAnEncodingThatWouldLoseSomething(String encoding, String content, String reason) {
        assertThatThrownBy(() -> converter.convertToXML(Models.model(content), encoding))
                .isInstanceOf(XMLException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void depthNeedsNoStack() {
        BpmnXMLConverter deep = new BpmnXMLConverter(Long.MAX_VALUE, 20_000);
        String nested = "<subProcess>".repeat(20_000) + "x" + "</subProcess>".repeat(20_000);
        BpmnModel model =
                deep.convertToBpmnModel(new ByteArrayInputStream(BpmnXMLConverter.toBytes(Models.file(nested))));

        assertThat(new String(deep.convertToXML(model), StandardCharsets.UTF_8)).contains(nested);
    }

    /** Compares by the JDK's DOM, which shares nothing with the converter's tree. */
    static void assertSameXml(byte[] written, String original) throws Exception {
        assertThat(dom(written).isEqualNode(dom(original.getBytes(StandardCharsets.UTF_8))))
                .as(new String(written, StandardCharsets.UTF_8))
                .isTrue();
    }

    private static Document dom(byte[] xml) throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
        factory.setCoalescing(true);
        return factory.newDocumentBuilder().parse(new ByteArrayInputStream(xml));
    }
}
