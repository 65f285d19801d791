package io.millrace.engine.internal.tree;

import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.ValuedDataObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What a process or a sub-process holds. The compiler fills it, and nothing changes it afterwards. */
public final class Container {
    /** Without the nodes of nested sub-processes. */
    public final List<Node> nodes = new ArrayList<>();

    /** The start events of its event sub-processes. */
    public final List<Node> eventStarts = new ArrayList<>();

    public final List<ValuedDataObject> dataObjects = new ArrayList<>();

    /** Where a token begins, unless an event says otherwise. */
    public @Nullable Node initial;

    /** Its gateways that may have to fire when a token moves elsewhere. */
    public final List<Node> watchfulJoins = new ArrayList<>();

    /** Gives the name and the first value of the variable for each data object. */
    public void forEachDataObject(BiConsumer<String, @Nullable Object> action) {
        for (ValuedDataObject data : dataObjects) {
            action.accept(requireNonNullElse(data.getName(), data.getId()), data.getValue());
        }
    }
}
