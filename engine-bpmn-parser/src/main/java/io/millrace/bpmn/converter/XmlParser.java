package io.millrace.bpmn.converter;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Runs the JDK's own parser, whatever else is on the class path. It is driven through SAX, because its StAX face prints
 * encoding errors to standard error and cannot be told not to.
 */
final class XmlParser {
    static final int MAX_ATTRIBUTE_COUNT = 10_000;
    static final int MAX_NAME_LENGTH = 1000;

    private static final int UNLIMITED = 0;

    /**
     * All of JAXP's parser limits, so that neither the JDK's version nor the host's settings decide which models load.
     * The entity limits count predefined entities too, and are not needed: handlers throw at a DOCTYPE, so no entity is ever
     * declared. Handlers bound the depth themselves.
     */
    private static final Map<String, Integer> LIMITS = Map.of(
            "jdk.xml.elementAttributeLimit", MAX_ATTRIBUTE_COUNT,
            "jdk.xml.maxXMLNameLimit", MAX_NAME_LENGTH,
            "jdk.xml.maxElementDepth", UNLIMITED,
            "jdk.xml.maxOccurLimit", UNLIMITED,
            "jdk.xml.entityExpansionLimit", UNLIMITED,
            "jdk.xml.entityReplacementLimit", UNLIMITED,
            "jdk.xml.maxGeneralEntitySizeLimit", UNLIMITED,
            "jdk.xml.maxParameterEntitySizeLimit", UNLIMITED,
            "jdk.xml.totalEntitySizeLimit", UNLIMITED);

    private XmlParser() {}

    /** The handler must throw from {@code startDTD}, which is called before any of a DTD is read or fetched. */
    static void parse(InputStream bytes, DefaultHandler2 handler) throws IOException, SAXException {
        newReader(handler).parse(new InputSource(bytes));
    }

    private static XMLReader newReader(DefaultHandler2 handler) {
        try {
            XMLReader reader =
                    SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.setProperty("http://xml.org/sax/properties/lexical-handler", handler);
            for (Map.Entry<String, Integer> limit : LIMITS.entrySet()) {
                reader.setProperty(limit.getKey(), limit.getValue().toString());
            }
            return reader;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser cannot be set up", e);
        }
    }
}
