package io.millrace.image.internal.layout;

import io.millrace.bpmn.model.Activity;
import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.Gateway;
import io.millrace.bpmn.model.TextAnnotation;
import io.millrace.image.internal.drawing.Box;
import io.millrace.image.internal.drawing.TextBlock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.NodeLabelPlacement;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.graph.ElkGraphElement;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jspecify.annotations.Nullable;

/** One element as a node of ELK's graph. Lines meet it in the middle of a side, and its boundary events are ports. */
final class ElkShape {
    private static final double BOUNDARY_PITCH = 46;
    private static final double ASIDE = 26;

    final BaseElement element;
    final ElkNode node;

    private final @Nullable Arranged content;
    private final Map<PortSide, ElkPort> sides = new EnumMap<>(PortSide.class);
    private final Map<BoundaryEvent, ElkPort> boundaries = new LinkedHashMap<>();

    ElkShape(ElkNode graph, BaseElement element, @Nullable Arranged content, List<BoundaryEvent> events) {
        this.element = element;
        this.content = content;
        this.node = ElkGraphUtil.createNode(graph);
        Box size = Sizes.of(element);
        double pitch = BOUNDARY_PITCH
                + events.stream()
                                .limit(Math.max(0, events.size() - 1))
                                .mapToDouble(ElkShape::labelWidth)
                                .max()
                                .orElse(0)
                        / 2;
        node.setDimensions(
                Sizes.even(Math.max(
                        Math.max(size.width(), events.size() * pitch + 10), content == null ? 0 : content.width())),
                Sizes.even(content == null ? size.height() : content.height()));
        node.setProperty(CoreOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
        if (!(element instanceof Activity || element instanceof TextAnnotation)) {
            node.setProperty(
                    CoreOptions.NODE_LABELS_PLACEMENT,
                    element instanceof Gateway
                            ? NodeLabelPlacement.outsideTopCenter()
                            : NodeLabelPlacement.outsideBottomCenter());
            reserveLabel(node, Sizes.textOf(element));
        }
        for (int i = 0; i < events.size(); i++) {
            double x = Math.rint(node.getWidth() - Sizes.EVENT - 6 - (events.size() - 1 - i) * pitch);
            ElkPort port = port(PortSide.SOUTH, x, node.getHeight() - Sizes.EVENT / 2);
            port.setDimensions(Sizes.EVENT, Sizes.EVENT);
            port.setProperty(CoreOptions.PORT_BORDER_OFFSET, -Sizes.EVENT / 2);
            boundaries.put(events.get(i), port);
        }
    }

    static void reserveLabel(ElkGraphElement owner, String text) {
        if (!text.isEmpty()) {
            TextBlock block = Sizes.label(text, Sizes.LABEL_WIDTH);
            ElkLabel label = ElkGraphUtil.createLabel(text, owner);
            label.setDimensions(Math.ceil(block.width()), Math.ceil(block.height()));
        }
    }

    /** Where a line meets this element, or the boundary event with that id. */
    ElkPort port(@Nullable String id, PortSide side) {
        for (Map.Entry<BoundaryEvent, ElkPort> boundary : boundaries.entrySet()) {
            if (boundary.getKey().getId().equals(id)) {
                return boundary.getValue();
            }
        }
        return sides.computeIfAbsent(side, _ -> switch (side) {
            case WEST -> port(side, 0, node.getHeight() / 2);
            case EAST -> port(side, node.getWidth(), node.getHeight() / 2);
            default -> port(side, node.getWidth() / 2, 0);
        });
    }

    /** A port in the middle of the left side that no other line shares. */
    ElkPort ownEntry(@Nullable String id) {
        return Objects.equals(id, element.getId())
                ? port(PortSide.WEST, 0, node.getHeight() / 2)
                : port(id, PortSide.WEST);
    }

    /** Where a line to a note or to data meets this element: on top, to one side of any loop that it could be taken for. */
    ElkPort sidePort(@Nullable String id, boolean leaving) {
        if (!(element instanceof Activity) || !Objects.equals(id, element.getId())) {
            return port(id, element instanceof FlowNode ? PortSide.NORTH : leaving ? PortSide.EAST : PortSide.WEST);
        }
        return port(PortSide.NORTH, node.getWidth() / 2 + (leaving ? ASIDE : -ASIDE), 0);
    }

    /** The element, its content and its boundary events, where ELK has put them. */
    Block block() {
        Layout placed = placed();
        Stream<Box> labels = node.getLabels().stream()
                .map(label -> new Box(label.getX(), label.getY(), label.getWidth(), label.getHeight())
                        .moved(node.getX(), node.getY()));
        return new Block(placed, Box.enclosing(Stream.concat(Stream.of(placed.bounds()), labels)));
    }

    private Layout placed() {
        Box box = new Box(Math.rint(node.getX()), Math.rint(node.getY()), node.getWidth(), node.getHeight());
        List<Placed> shapes = new ArrayList<>();
        shapes.add(new Placed(
                element, Sizes.textOf(element), box, null, content == null ? Placed.Form.PLAIN : Placed.Form.FRAME));
        boundaries.forEach((event, port) -> shapes.add(new Placed(
                event,
                Sizes.textOf(event),
                new Box(box.x() + port.getX(), box.bottom() - Sizes.EVENT / 2, Sizes.EVENT, Sizes.EVENT),
                null,
                Placed.Form.PLAIN)));
        Layout own = new Layout(shapes, List.of());
        return content == null
                ? own
                : Layout.merged(List.of(
                        own,
                        content.layout().moved(box.x() + Math.rint((box.width() - content.width()) / 2), box.y())));
    }

    private ElkPort port(PortSide side, double x, double y) {
        ElkPort port = ElkGraphUtil.createPort(node);
        port.setProperty(CoreOptions.PORT_SIDE, side);
        port.setLocation(x, y);
        return port;
    }

    private static double labelWidth(BoundaryEvent event) {
        return Sizes.label(Sizes.textOf(event), Sizes.LABEL_WIDTH).width();
    }
}
