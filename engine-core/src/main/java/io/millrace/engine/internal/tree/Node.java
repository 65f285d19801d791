package io.millrace.engine.internal.tree;

import io.millrace.bpmn.model.EventSubProcess;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.engine.internal.expression.CompiledExpression;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A flow node, compiled. The compiler wires it, and nothing changes it afterwards. */
public final class Node {
    /** What makes the id of a start event that of its task to resubmit. */
    public static final String RESUBMIT = "#resubmit";

    public final String id;
    public final FlowNode element;

    /** The sub-process that directly holds it. */
    public final @Nullable Node parent;

    public final List<Flow> incoming = new ArrayList<>();
    public final List<Flow> outgoing = new ArrayList<>();
    public final List<Node> boundaryEvents = new ArrayList<>();

    /** The events that a token listens for while it is here: those on its boundary, itself, or those behind it. */
    public final List<Node> watchedEvents = new ArrayList<>();

    /** Of an event: how it is subscribed to. */
    public final List<Trigger> triggers = new ArrayList<>();

    /** Of an event: what it catches of the things thrown from below, which need no subscription. */
    public final List<Catch> catches = new ArrayList<>();

    public Behavior behavior = token -> {
        throw new IllegalStateException(token + " was not compiled");
    };
    public Listeners listeners = Listeners.NONE;

    /** Makes the job that lets a token in, if the node is asynchronous. */
    public @Nullable Consumer<Token> deferEntry;

    /** Makes the job that lets a token out. */
    public @Nullable Consumer<Token> deferExit;

    /** When and how often its jobs are tried again, if the model says. */
    public @Nullable CompiledExpression retryCycle;

    /** Whether a visit gets a row in history. That of a loop is made of the rows of its rounds. */
    public boolean recorded = true;

    /** The {@code millrace:repeatable} of this node, or else of the nearest sub-process or process that has one. */
    public @Nullable Boolean repeatable;

    /** Of an end event: its {@code millrace:approvalResult}. */
    public @Nullable String approvalResult;

    /** The names that its loop or activation condition and the conditions of its outgoing flows read. */
    public final Set<String> conditionNames = new HashSet<>();

    /** Of a sub-process: what it holds. */
    public @Nullable Container container;

    /** Of a loop or a multi-instance activity: the same activity without flows and boundary events, for one round. */
    public @Nullable Node round;

    /** Of an activity: what undoes it. */
    public @Nullable Node compensationHandler;

    /** Of a process's start event: the task, which the model does not draw, that lets the starter leave it again. It is compiled at first use. */
    public @Nullable Supplier<Node> resubmit;

    private final String description;

    public Node(String id, FlowNode element, @Nullable Node parent, String description) {
        this.id = id;
        this.element = element;
        this.parent = parent;
        this.description = description;
    }

    /** The node that does the work: the round of a loop, or else this one. */
    public Node body() {
        return round != null ? round : this;
    }

    public boolean isResubmission() {
        return id.endsWith(RESUBMIT);
    }

    public boolean isEventSubProcess() {
        return element instanceof EventSubProcess;
    }

    public boolean startsEventSubProcess() {
        return element instanceof StartEvent && parent != null && parent.isEventSubProcess();
    }

    /** Whether it is the node with that id, or stands inside it at any depth. */
    public boolean isWithin(String nodeId) {
        return id.equals(nodeId) || (parent != null && parent.isWithin(nodeId));
    }

    /** Names the element, its file and its line. */
    @Override
    public String toString() {
        return description;
    }
}
