package io.millrace.bpmn.converter;

import io.millrace.bpmn.exceptions.XMLException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** Words the reasons why a file cannot be read. */
final class Refusals {
    private static final long MEGABYTE = 1024 * 1024;

    // JAXP begins its limit errors with these codes, in every locale.
    private static final String ATTRIBUTE_LIMIT_CODE = "JAXP00010002";
    private static final String NAME_LIMIT_CODE = "JAXP00010005";

    private Refusals() {}

    static XMLException at(int line, String reason) {
        return new XMLException(message(line, reason));
    }

    static XMLException malformed(int lineReached, SAXException e) {
        int line =
                e instanceof SAXParseException located ? Math.max(located.getLineNumber(), lineReached) : lineReached;
        return malformed(line, e, e.getException());
    }

    static XMLException malformed(int lineReached, XMLStreamException e) {
        int line =
                e.getLocation() == null ? lineReached : Math.max(e.getLocation().getLineNumber(), lineReached);
        return malformed(line, e, e.getNestedException());
    }

    private static XMLException malformed(int line, Exception e, @Nullable Throwable nested) {
        String cause = String.valueOf(e.getMessage()).replaceAll("\\s+", " ").replaceFirst("\\.$", "");
        if (cause.contains("[xX][mM][lL]")) {
            // The JDK's words for this common slip, in any language, name only a pattern.
            return new XMLException(
                    message(line, "the XML declaration is not at the very start. Remove all that stands before <?xml"),
                    e);
        }
        if (cause.startsWith(ATTRIBUTE_LIMIT_CODE) || cause.startsWith(NAME_LIMIT_CODE)) {
            return new XMLException(
                    message(
                            line,
                            "an element exceeds a limit of the XML parser (" + cause + "). It may have "
                                    + XmlParser.MAX_ATTRIBUTE_COUNT
                                    + " attributes and namespace declarations, and names of "
                                    + XmlParser.MAX_NAME_LENGTH + " characters"),
                    e);
        }
        String reason = nested instanceof CharConversionException
                ? "the bytes do not fit the file's encoding (" + cause
                        + "). Save the file as UTF-8, or name its real encoding in the XML declaration, as in encoding=\"GBK\""
                : "the file is not well-formed XML (" + cause + "). Correct the XML there, or export the model again";
        return new XMLException(message(line, reason), e);
    }

    static XMLException empty() {
        return at(1, "the file is empty. Export the model again, or pass a stream that has not been read yet");
    }

    static XMLException noRoot(int line) {
        return at(line, "the reader has no element left. Pass one that stands at or before <definitions>");
    }

    static XMLException unknownEncoding(UnsupportedEncodingException e) {
        return new XMLException(
                message(
                        1,
                        "the encoding '" + e.getMessage()
                                + "' is not known. Save the file as UTF-8, and say so in the XML declaration"),
                e);
    }

    static XMLException tooLarge(int line, long maxBytes) {
        String limit = maxBytes % MEGABYTE == 0 ? maxBytes / MEGABYTE + " MB" : maxBytes + " bytes";
        return at(line, "the file is too large, past the limit of " + limit + ". Split the model, or raise the limit");
    }

    static XMLException unreadable(int line, IOException e) {
        return new XMLException(
                message(line, "reading the stream failed (" + e + "). Check its source, and try again"), e);
    }

    private static String message(int line, String reason) {
        return "Cannot read the model at line " + line + ": " + reason + ".";
    }
}
