package io.millrace.engine.internal.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.Activity;
import io.millrace.bpmn.model.Association;
import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.CompensateEventDefinition;
import io.millrace.bpmn.model.ComplexGateway;
import io.millrace.bpmn.model.ConditionalEventDefinition;
import io.millrace.bpmn.model.Event;
import io.millrace.bpmn.model.FlowElement;
import io.millrace.bpmn.model.FlowElementsContainer;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.Gateway;
import io.millrace.bpmn.model.IntermediateCatchEvent;
import io.millrace.bpmn.model.LinkEventDefinition;
import io.millrace.bpmn.model.Process;
import io.millrace.bpmn.model.SequenceFlow;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.bpmn.model.SubProcess;
import io.millrace.bpmn.model.ThrowEvent;
import io.millrace.bpmn.model.ValuedDataObject;
import io.millrace.engine.delegate.ExecutionListener;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.activity.Skip;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.operation.WatchfulJoin;
import io.millrace.engine.internal.trail.RequestResult;
import io.millrace.engine.internal.tree.Container;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Graph;
import io.millrace.engine.internal.tree.Listeners;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a node for each flow node, wires the nodes to each other, and has each given its behaviour. */
final class GraphBuilder {
    private static final int NAME_WIDTH = 255;

    private final Source source;
    private final Process process;
    private final ListenerCompiler listeners;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final List<SequenceFlow> flows = new ArrayList<>();
    private final List<Association> associations = new ArrayList<>();
    private final List<Container> containers = new ArrayList<>();

    GraphBuilder(Source source, Process process) {
        this.source = source;
        this.process = process;
        this.listeners = new ListenerCompiler(source);
    }

    Graph build() {
        source.requireFits(process.getId(), NAME_WIDTH, "id", process);
        source.requireFits(process.getName(), NAME_WIDTH, "name", process);
        new ExtensionAttributes(source).checkNames(process);
        Container top = contain(process, process.getDataObjects(), null);
        flows.forEach(this::connect);
        containers.forEach(GraphBuilder::connectLinks);
        nodes.values().forEach(this::attach);
        Behaviors behaviors = new Behaviors(source, node -> nodes.put(node.id, node));
        List.copyOf(nodes.values()).forEach(behaviors::equip);
        starts(top).forEach(start -> start.resubmit = new Resubmission(source, start));
        containers.forEach(container -> container.nodes.stream()
                .filter(node -> node.behavior instanceof WatchfulJoin)
                .forEach(container.watchfulJoins::add));
        return new Graph(
                process,
                top,
                nodes,
                addResultListener(listeners.ofExecution(process.getExecutionListeners(), process)),
                new EventListenerCompiler(source).compile(process),
                nodes.values().stream().anyMatch(GraphBuilder::watchesVariables));
    }

    /** It comes first, so that the model's end listeners read the final {@code outcome}. */
    private static Listeners addResultListener(Listeners modelListeners) {
        Listeners.Entry computeResult = new Listeners.Entry(
                ExecutionListener.EVENTNAME_END,
                null,
                view -> RequestResult.onInstanceEnding(ExecutionView.carrierOf(view)));
        return new Listeners(Stream.concat(Stream.of(computeResult), modelListeners.entries().stream())
                .toList());
    }

    private Container contain(FlowElementsContainer model, List<ValuedDataObject> dataObjects, @Nullable Node owner) {
        Container container = new Container();
        model.getFlowElements().forEach(new ExtensionAttributes(source)::checkNames);
        containers.add(container);
        container.dataObjects.addAll(dataObjects);
        model.getArtifacts().stream()
                .filter(Association.class::isInstance)
                .map(Association.class::cast)
                .forEach(associations::add);
        for (FlowElement element : model.getFlowElements()) {
            if (element instanceof SequenceFlow flow) {
                flows.add(flow);
            } else if (element instanceof FlowNode flowNode) {
                container.nodes.add(create(flowNode, owner));
            }
        }
        container.initial = starts(container)
                .min(Comparator.comparing(
                        start -> !((Event) start.element).getEventDefinitions().isEmpty()))
                .orElse(null);
        container.nodes.stream()
                .filter(Node::isEventSubProcess)
                .forEach(node -> starts(requireNonNull(node.body().container)).forEach(container.eventStarts::add));
        return container;
    }

    private Node create(FlowNode element, @Nullable Node parent) {
        source.requireFits(element.getId(), NAME_WIDTH, "id", element);
        source.requireFits(element.getName(), NAME_WIDTH, "name", element);
        Node node = new Node(element.getId(), element, parent, source.describe(element));
        nodes.putIfAbsent(node.id, node);
        node.listeners = listeners.ofExecution(element.getExecutionListeners(), element);
        node.repeatable = ExtensionAttributes.readRepeatable(
                element, parent != null ? parent.repeatable : ExtensionAttributes.readRepeatable(process, null));
        node.approvalResult = ExtensionAttributes.readApprovalResult(element);
        if (node.approvalResult != null) {
            node.listeners = node.listeners.with(new Listeners.Entry(
                    ExecutionListener.EVENTNAME_START,
                    null,
                    view -> RequestResult.requireComputation(ExecutionView.carrierOf(view))));
        }
        addConditionNames(node, findOwnCondition(element));
        if (element instanceof Activity activity
                && !node.isEventSubProcess()
                && (activity.getLoopCharacteristics() != null
                        || activity.getStandardLoopCharacteristics() != null
                        || PolicyCompiler.isVote(element))) {
            node.recorded = false;
            node.round = new Node(node.id, element, parent, node.toString());
            node.round.listeners = node.listeners;
            node.round.repeatable = node.repeatable;
        }
        if (element instanceof SubProcess subProcess) {
            node.body().container = contain(subProcess, subProcess.getDataObjects(), node.body());
        }
        return node;
    }

    private void connect(SequenceFlow element) {
        Node from = nodes.get(element.getSourceRef());
        Node to = nodes.get(element.getTargetRef());
        if (from == null) {
            return;
        }
        if (to == null) {
            to = new Node(from.id, from.element, from.parent, from.toString());
            to.behavior = source.<Token>failing(element, "It leads to no node")::accept;
        }
        source.requireFits(element.getId(), NAME_WIDTH, "id", element);
        String id = requireNonNullElse(element.getId(), from.id + "->" + to.id + "#" + from.outgoing.size());
        String defaultId = from.element instanceof Activity activity
                ? activity.getDefaultFlow()
                : from.element instanceof Gateway gateway ? gateway.getDefaultFlow() : null;
        addConditionNames(from, element.getConditionExpression());
        add(new Flow(
                id,
                element,
                from,
                to,
                condition(element),
                id.equals(defaultId),
                listeners.ofExecution(element.getExecutionListeners(), element)));
    }

    private void addConditionNames(Node node, @Nullable String condition) {
        if (condition != null) {
            node.conditionNames.addAll(source.tools()
                    .expressions()
                    .compile(condition, node.toString())
                    .getReferencedNames());
        }
    }

    private static @Nullable String findOwnCondition(FlowNode element) {
        return switch (element) {
            case Activity activity
            when activity.getLoopCharacteristics() != null ->
                activity.getLoopCharacteristics().getCompletionCondition();
            case Activity activity
            when activity.getStandardLoopCharacteristics() != null ->
                activity.getStandardLoopCharacteristics().getLoopCondition();
            case ComplexGateway gateway -> gateway.getActivationCondition();
            default -> null;
        };
    }

    /** While skipping is switched on, a flow's skip expression decides in the place of its condition. */
    private Predicate<VariableScope> condition(SequenceFlow flow) {
        CompiledExpression condition = source.condition(flow.getConditionExpression(), flow);
        CompiledExpression skip = source.condition(flow.getSkipExpression(), flow);
        return scope -> {
            CompiledExpression deciding = skip != null && Skip.isEnabled(scope) ? skip : condition;
            return deciding == null || deciding.isTrue(scope);
        };
    }

    private static void connectLinks(Container container) {
        Map<String, Node> catchers = new HashMap<>();
        container.nodes.stream()
                .filter(node -> node.element instanceof IntermediateCatchEvent)
                .forEach(node -> linkName(node).ifPresent(name -> catchers.put(name, node)));
        for (Node node : container.nodes) {
            if (node.element instanceof ThrowEvent) {
                linkName(node).map(catchers::get).ifPresent(to -> link(node, to));
            }
        }
    }

    private static void link(Node from, Node to) {
        from.outgoing.forEach(stray -> stray.target().incoming.remove(stray));
        from.outgoing.clear();
        add(new Flow(from.id + "->" + to.id, null, from, to, scope -> true, false, Listeners.NONE));
    }

    /** Ties boundary events and compensation handlers to their activities. */
    private void attach(Node node) {
        Node host = node.element instanceof BoundaryEvent boundary && boundary.getAttachedToRef() != null
                ? nodes.get(boundary.getAttachedToRefId())
                : null;
        boolean compensates =
                definitions(node, CompensateEventDefinition.class).findAny().isPresent();
        if (host != null && compensates) {
            associations.stream()
                    .map(link -> node.id.equals(link.getSourceRef())
                            ? link.getTargetRef()
                            : node.id.equals(link.getTargetRef()) ? link.getSourceRef() : null)
                    .map(nodes::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(handler -> setHandler(host, handler));
        } else if (host != null) {
            host.boundaryEvents.add(node);
            host.watchedEvents.add(node);
        } else if (compensates && node.startsEventSubProcess()) {
            Node handler = requireNonNull(node.parent);
            Optional.ofNullable(handler.parent)
                    .map(around -> nodes.get(around.id))
                    .ifPresent(around -> setHandler(around, handler));
        }
    }

    private static void setHandler(Node activity, Node handler) {
        activity.compensationHandler = handler;
        activity.body().compensationHandler = handler;
    }

    private static void add(Flow flow) {
        flow.source().outgoing.add(flow);
        flow.target().incoming.add(flow);
    }

    private static Stream<Node> starts(Container container) {
        return container.nodes.stream().filter(node -> node.element instanceof StartEvent);
    }

    private static Optional<String> linkName(Node node) {
        return definitions(node, LinkEventDefinition.class).findFirst().map(LinkEventDefinition::getName);
    }

    private static boolean watchesVariables(Node node) {
        return (node.parent != null || !(node.element instanceof StartEvent))
                && definitions(node, ConditionalEventDefinition.class).findAny().isPresent();
    }

    private static <D> Stream<D> definitions(Node node, Class<D> type) {
        return node.element instanceof Event event
                ? event.getEventDefinitions().stream().filter(type::isInstance).map(type::cast)
                : Stream.empty();
    }
}
