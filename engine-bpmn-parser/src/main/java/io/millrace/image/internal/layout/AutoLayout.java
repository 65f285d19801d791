package io.millrace.image.internal.layout;

import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.FlowElementsContainer;
import io.millrace.bpmn.model.Pool;
import io.millrace.bpmn.model.Process;
import io.millrace.bpmn.model.SubProcess;
import io.millrace.image.exception.MillraceImageException;
import io.millrace.image.internal.drawing.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import org.jspecify.annotations.Nullable;

/** Lays out a model that has no coordinates: each process by ELK, and their pools one below the other. */
final class AutoLayout {
    private static final int MAX_ELEMENTS = 3000;
    private static final double HEADER = 30;
    private static final double EMPTY_POOL_HEIGHT = 60;
    private static final double MIN_POOL_WIDTH = 300;

    private AutoLayout() {}

    static Layout of(BpmnModel model) {
        List<Process> processes = model.getProcesses().stream()
                .filter(process -> !Content.nodes(process).isEmpty())
                .toList();
        List<Pool> emptyPools = model.getPools().stream()
                .filter(pool -> processes.stream().noneMatch(process -> holds(pool, process)))
                .toList();
        return pooled(model, processes, emptyPools);
    }

    static Layout of(BpmnModel model, FlowElementsContainer scope) {
        return scope instanceof Process process
                ? pooled(model, List.of(process), List.of())
                : arrange(List.of(scope)).get(0).layout();
    }

    private static Layout pooled(BpmnModel model, List<Process> processes, List<Pool> emptyPools) {
        List<Arranged> contents = arrange(processes);
        double width = Math.max(
                MIN_POOL_WIDTH,
                contents.stream()
                        .mapToDouble(content -> content.width() + (1 + content.laneLevels()) * HEADER)
                        .max()
                        .orElse(0));
        List<Layout> rows = new ArrayList<>();
        for (int i = 0; i < processes.size(); i++) {
            Process process = processes.get(i);
            Optional<Pool> pool = model.getPools().stream()
                    .filter(each -> holds(each, process))
                    .findFirst();
            // Processes that share a picture need frames to tell them apart, pools or not.
            BaseElement frame = pool.isPresent() ? pool.get() : processes.size() > 1 ? process : null;
            rows.add(framed(frame, contents.get(i), width));
        }
        emptyPools.forEach(pool ->
                rows.add(new Layout(List.of(frame(pool, new Box(0, 0, width, EMPTY_POOL_HEIGHT))), List.of())));
        return MessageLines.added(Layout.stacked(rows), Content.sharedLinks(model));
    }

    private static Layout framed(@Nullable BaseElement pool, Arranged content, double width) {
        List<Placed> frames = new ArrayList<>();
        double left = pool == null ? 0 : HEADER;
        if (pool != null) {
            frames.add(frame(pool, new Box(0, 0, width, content.height())));
        }
        for (Arranged.Band band : content.lanes()) {
            double x = left + band.depth() * HEADER;
            frames.add(frame(band.lane(), new Box(x, band.top(), width - x, band.bottom() - band.top())));
        }
        return Layout.merged(List.of(
                new Layout(frames, List.of()), content.layout().moved(left + content.laneLevels() * HEADER, 0)));
    }

    private static Placed frame(BaseElement element, Box box) {
        return new Placed(element, Sizes.textOf(element), box, null, Placed.Form.FRAME);
    }

    private static boolean holds(Pool pool, Process process) {
        return pool.getProcessRef() != null && pool.getProcessRef().equals(process.getId());
    }

    private static List<Arranged> arrange(List<? extends FlowElementsContainer> scopes) {
        int elements = scopes.stream().mapToInt(AutoLayout::count).sum();
        if (elements > MAX_ELEMENTS) {
            throw new MillraceImageException(
                    "The model has no coordinates, and its %s nodes and flows are more than the %s that are laid out automatically. Save it from a modelling tool, which adds coordinates"
                            .formatted(elements, MAX_ELEMENTS));
        }
        try {
            return scopes.stream().map(scope -> ElkLayout.of(scope)).toList();
        } catch (NoClassDefFoundError | ServiceConfigurationError e) {
            throw new MillraceImageException(
                    "The model has no coordinates, and automatic layout needs ELK, which is missing from the class path."
                            + " Add the dependencies org.eclipse.elk:org.eclipse.elk.alg.layered:0.12.1 and"
                            + " org.eclipse.xtext:org.eclipse.xtext.xbase.lib:2.45.0, or save the model from a modelling tool,"
                            + " which adds coordinates",
                    e);
        }
    }

    private static int count(FlowElementsContainer scope) {
        return scope.getArtifacts().size()
                + scope.getFlowElements().stream()
                        .mapToInt(element -> element instanceof SubProcess inner ? 1 + count(inner) : 1)
                        .sum();
    }
}
