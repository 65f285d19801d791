package io.millrace.bpmn.model;

import io.millrace.bpmn.internal.Values;
import io.millrace.bpmn.internal.XmlElement;
import org.jspecify.annotations.Nullable;

/** A business error. */
public final class ErrorEventDefinition extends EventDefinition {
    private final References references;

    ErrorEventDefinition(XmlElement xml, References references) {
        super(xml);
        this.references = references;
    }

    public @Nullable String getErrorRef() {
        return references.resolve(xml.attribute("errorRef"));
    }

    /** The code of the error referred to. A reference that names no {@code error} is itself the code. */
    public @Nullable String getErrorCode() {
        String ref = xml.attribute("errorRef");
        XmlElement error = references.find("error", ref);
        return error == null ? ref : error.attribute("errorCode");
    }

    /** Returns the code by which the error is thrown and caught: its code, or else its id. Null catches any. */
    public @Nullable String resolveCode() {
        return Values.either(getErrorCode(), getErrorRef());
    }

    /** The variable that receives the code of a caught error. */
    public @Nullable String getErrorCodeVariable() {
        return Values.either(xml.engineAttribute("errorCodeVariable"), xml.engineAttribute("errorVariableName"));
    }

    /** The variable that receives the message of a caught error. */
    public @Nullable String getErrorMessageVariable() {
        return xml.engineAttribute("errorMessageVariable");
    }
}
