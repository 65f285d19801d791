package io.millrace.image.internal.layout;

import io.millrace.bpmn.internal.Values;
import io.millrace.bpmn.internal.XmlElement;
import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.internal.ModelAccess;
import io.millrace.image.exception.MillraceImageException;
import io.millrace.image.internal.drawing.Box;
import io.millrace.image.internal.drawing.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One diagram of a file. The model's own coordinates will not do for drawing: they mix all diagrams, and each has an
 * origin of its own.
 */
final class Plane {
    private static final double MAX_COORDINATE = 1_000_000;

    private final Map<String, XmlElement> figures = new HashMap<>();

    private Plane(XmlElement xml) {
        Map<String, XmlElement> withoutPrefix = new HashMap<>();
        for (XmlElement figure : xml.children()) {
            String reference = figure.attribute("bpmnElement");
            if (reference != null) {
                figures.putIfAbsent(reference, figure);
                withoutPrefix.putIfAbsent(reference.substring(reference.indexOf(':') + 1), figure);
            }
        }
        withoutPrefix.forEach(figures::putIfAbsent);
    }

    static List<Plane> allOf(BpmnModel model) {
        return ModelAccess.xmlOf(model).childrenNamed("BPMNDiagram").stream()
                .flatMap(diagram -> diagram.childrenNamed("BPMNPlane").stream())
                .map(Plane::new)
                .toList();
    }

    /** Whether the element has a shape with a size. */
    boolean draws(BaseElement element) {
        return parts(element.getId(), "Bounds").stream().anyMatch(Plane::hasSize);
    }

    @Nullable
    Box bounds(BaseElement element) {
        return parts(element.getId(), "Bounds").stream()
                .filter(Plane::hasSize)
                .map(Plane::box)
                .findFirst()
                .orElse(null);
    }

    @Nullable
    Box label(@Nullable String id) {
        return parts(id, "BPMNLabel").stream()
                .flatMap(label -> label.childrenNamed("Bounds").stream())
                .filter(Plane::hasSize)
                .map(Plane::box)
                .findFirst()
                .orElse(null);
    }

    List<Point> waypoints(@Nullable String id) {
        return parts(id, "waypoint").stream()
                .map(point -> new Point(coordinate(point, "x"), coordinate(point, "y")))
                .toList();
    }

    boolean flag(BaseElement element, String name, boolean byDefault) {
        XmlElement figure = figures.get(element.getId());
        return figure == null ? byDefault : figure.flag(name, byDefault);
    }

    private List<XmlElement> parts(@Nullable String id, String name) {
        XmlElement figure = figures.get(id);
        return figure == null ? List.of() : figure.childrenNamed(name);
    }

    private static boolean hasSize(XmlElement bounds) {
        return number(bounds, "width") > 0 && number(bounds, "height") > 0;
    }

    private static Box box(XmlElement bounds) {
        return new Box(
                coordinate(bounds, "x"),
                coordinate(bounds, "y"),
                coordinate(bounds, "width"),
                coordinate(bounds, "height"));
    }

    private static double coordinate(XmlElement xml, String name) {
        double value = number(xml, name);
        if (Math.abs(value) > MAX_COORDINATE) {
            throw new MillraceImageException(
                    "The diagram has %s=\"%s\" at line %s, and coordinates beyond 1,000,000 are not drawn. Correct the value"
                            .formatted(name, xml.attribute(name), xml.tag().line()));
        }
        // Whole numbers keep lines sharp, and level those that a tool left a fraction askew.
        return Math.rint(value);
    }

    private static double number(XmlElement xml, String name) {
        Double value = Values.parse(xml.attribute(name), Double::valueOf);
        return value == null || value.isNaN() ? 0 : value;
    }
}
