package io.millrace.bpmn.model;

import io.millrace.bpmn.internal.Values;
import io.millrace.bpmn.internal.XmlElement;
import org.jspecify.annotations.Nullable;

/** A notice to an enclosing scope, which need not end the work. */
public final class EscalationEventDefinition extends EventDefinition {
    private final References references;

    EscalationEventDefinition(XmlElement xml, References references) {
        super(xml);
        this.references = references;
    }

    public @Nullable String getEscalationRef() {
        return references.resolve(xml.attribute("escalationRef"));
    }

    /** The code of the escalation referred to. */
    public @Nullable String getEscalationCode() {
        return references.attributeOf("escalation", xml.attribute("escalationRef"), "escalationCode");
    }

    /** Returns the code by which the escalation is thrown and caught: its code, or else its id. Null catches any. */
    public @Nullable String resolveCode() {
        return Values.either(getEscalationCode(), getEscalationRef());
    }
}
