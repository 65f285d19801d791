package io.millrace.bpmn.converter;

import io.millrace.bpmn.exceptions.XMLException;
import io.millrace.bpmn.internal.Values;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.internal.ModelAccess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.xml.sax.SAXException;

/**
 * Reads and writes BPMN 2.0 XML. Reading is lenient: any well-formed BPMN file gives a model, and whether that can run is for
 * validation to say. Imports and schema locations are never fetched. A converter is safe to share between threads.
 */
public final class BpmnXMLConverter {
    private static final long DEFAULT_MAX_BYTES = 20L * 1024 * 1024;
    private static final int DEFAULT_MAX_SUB_PROCESS_DEPTH = 100;

    private final long maxBytes;
    private final int maxSubProcessDepth;

    /** A converter for files of up to 20 MB, with sub-processes up to 100 deep. */
    public BpmnXMLConverter() {
        this(DEFAULT_MAX_BYTES, DEFAULT_MAX_SUB_PROCESS_DEPTH);
    }

    /** A converter that refuses larger files, and sub-processes that are nested more deeply. */
    public BpmnXMLConverter(long maxBytes, int maxSubProcessDepth) {
        if (maxBytes <= 0) {
            throw new IllegalArgumentException("maxBytes must be positive, but is " + maxBytes);
        }
        if (maxSubProcessDepth < 0) {
            throw new IllegalArgumentException("maxSubProcessDepth must not be negative, but is " + maxSubProcessDepth);
        }
        this.maxBytes = maxBytes;
        this.maxSubProcessDepth = maxSubProcessDepth;
    }

    /**
     * Reads a model in the encoding that the file states, and leaves the stream open.
     *
     * @throws XMLException if the file is not well-formed, is not BPMN, has a DOCTYPE or is past a limit
     */
    public BpmnModel convertToBpmnModel(InputStream bytes) {
        TreeBuilder tree = new TreeBuilder(maxSubProcessDepth);
        LimitedInput input = new LimitedInput(bytes, maxBytes);
        try {
            XmlParser.parse(input, tree);
        } catch (SAXException e) {
            throw input.hasGivenNothing() ? Refusals.empty() : Refusals.malformed(tree.line(), e);
        } catch (LimitedInput.TooLarge e) {
            throw Refusals.tooLarge(tree.line(), maxBytes);
        } catch (UnsupportedEncodingException e) {
            throw Refusals.unknownEncoding(e);
        } catch (IOException e) {
            throw Refusals.unreadable(tree.line(), e);
        }
        return ModelAccess.modelOf(tree.document());
    }

    /**
     * Reads a model from a namespace-aware reader, and leaves it open. A reader that stands at the {@code definitions} element is read to the end of that element only.
     * Line numbers are those that the reader reports, and the size limit counts characters. A reader may fetch a DTD before it reports the DOCTYPE that is then refused, so prefer {@link #convertToBpmnModel(InputStream)} for files from others.
     *
     * @throws XMLException if the file is not well-formed, is not BPMN, has a DOCTYPE or is past a limit
     */
    public BpmnModel convertToBpmnModel(XMLStreamReader reader) {
        TreeBuilder tree = new TreeBuilder(maxSubProcessDepth);
        try {
            new StreamEvents(reader, tree, maxBytes).transfer();
        } catch (XMLStreamException e) {
            throw Refusals.malformed(tree.line(), e);
        }
        return ModelAccess.modelOf(tree.document());
    }

    /** Writes a model in UTF-8, with all that was read: unknown extensions, diagrams, comments, prefixes and indentation. */
    public byte[] convertToXML(BpmnModel model) {
        return convertToXML(model, StandardCharsets.UTF_8.name());
    }

    /**
     * Writes a model in an encoding. Text that the encoding cannot hold is written as character references.
     *
     * @throws XMLException if the encoding is not known, or cannot hold a comment or the name of an element or attribute
     */
    public byte[] convertToXML(BpmnModel model, String encoding) {
        Charset charset = Values.parse(encoding, Charset::forName);
        if (charset == null || !charset.canEncode()) {
            throw new XMLException(
                    "Cannot write the model in '" + encoding + "', which is not a known encoding. Write it in UTF-8.");
        }
        return XmlWriter.write(ModelAccess.documentOf(model), charset);
    }

    /**
     * Whether the root element is BPMN's {@code definitions}. Reading stops there, and the stream is left open. Any other
     * content, XML or not, gives false.
     */
    public boolean isBpmn(InputStream bytes) {
        // A model past the size limit is still a model, so a small limit must not hide its root.
        return RootProbe.isBpmn(new LimitedInput(bytes, Math.max(maxBytes, DEFAULT_MAX_BYTES)));
    }

    /**
     * The bytes of XML text, in the encoding that it declares. If that is unknown or cannot hold the text, they are
     * UTF-8 and the declaration is corrected. Text that declares nothing is UTF-8. A leading byte order mark is dropped.
     */
    public static byte[] toBytes(String xml) {
        return DeclaredEncoding.encode(xml);
    }
}
