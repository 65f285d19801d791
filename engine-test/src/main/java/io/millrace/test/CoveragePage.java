package io.millrace.test;

import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.FlowElement;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.SequenceFlow;
import io.millrace.bpmn.model.SubProcess;
import io.millrace.image.Mark;
import io.millrace.image.ProcessDiagram;
import io.millrace.image.exception.MillraceImageException;
import java.util.List;
import java.util.stream.Collectors;

/** One HTML file, with no script and no link to any other: a table of the processes, and the diagram of each. */
final class CoveragePage {
    private CoveragePage() {}

    static String of(List<ProcessCoverage> processes) {
        int covered = processes.stream().mapToInt(ProcessCoverage::covered).sum();
        int all = processes.stream()
                .mapToInt(process -> process.elements().size())
                .sum();
        StringBuilder rows = new StringBuilder();
        StringBuilder sections = new StringBuilder();
        for (int i = 0; i < processes.size(); i++) {
            rows.append(row(processes.get(i), "process-" + i));
            sections.append(section(processes.get(i), "process-" + i));
        }
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Process coverage</title>
            <style>
            body { font: 15px/1.5 system-ui, sans-serif; color: #1f2937; background: #fff; max-width: 78rem; margin: 2rem auto; padding: 0 1rem }
            table { border-collapse: collapse }
            th, td { text-align: left; padding: .35rem 2rem .35rem 0; border-bottom: 1px solid #e5e7eb }
            meter { width: 9rem; margin-right: .6rem }
            section { margin-top: 2.5rem }
            figure { margin: 1rem 0; overflow-x: auto }
            svg { max-width: 100%%; height: auto }
            small, code { color: #6b7280; font-weight: normal }
            </style>
            </head>
            <body>
            <h1>Process coverage: %s%%</h1>
            <p>The tests reach %s of %s nodes and flows. Those are green, and the others amber.</p>
            <table>
            <tr><th>Process</th><th>Coverage</th><th>Nodes</th><th>Flows</th></tr>
            %s</table>
            %s</body>
            </html>
            """.formatted(ProcessCoverage.percent(covered, all), covered, all, rows, sections);
    }

    private static String row(ProcessCoverage process, String anchor) {
        return "<tr><td><a href=\"#%s\">%s</a></td><td><meter max=\"100\" value=\"%s\"></meter>%s%%</td><td>%s</td><td>%s</td></tr>\n"
                .formatted(
                        anchor,
                        title(process),
                        process.percent(),
                        process.percent(),
                        share(process, FlowNode.class),
                        share(process, SequenceFlow.class));
    }

    private static String section(ProcessCoverage process, String anchor) {
        String missed = process.missed().stream()
                .map(element -> "<li><small>%s</small> %s <code>%s</code></li>\n"
                        .formatted(
                                escaped(element.getElementName()),
                                escaped(requireNonNullElse(element.getName(), "")),
                                escaped(ProcessCoverage.label(element))))
                .collect(Collectors.joining());
        return "<section id=\"%s\">\n<h2>%s <small>%s%%</small></h2>\n%s%s</section>\n"
                .formatted(
                        anchor,
                        title(process),
                        process.percent(),
                        figures(process),
                        missed.isEmpty() ? "" : "<p>No test reaches:</p>\n<ul>\n" + missed + "</ul>\n");
    }

    /** A collapsed sub-process gets a figure of its own, after that of the process. */
    private static String figures(ProcessCoverage process) {
        StringBuilder figures = new StringBuilder(figure(process, process.key()));
        for (FlowElement element : process.elements()) {
            if (element instanceof SubProcess inner && shows(figures, inner) && hidesContent(figures, inner)) {
                figures.append("<h3>Inside ")
                        .append(escaped(requireNonNullElse(element.getName(), ProcessCoverage.label(element))))
                        .append("</h3>\n")
                        .append(figure(process, ProcessCoverage.label(element)));
            }
        }
        return figures.toString();
    }

    private static boolean hidesContent(StringBuilder figures, SubProcess subProcess) {
        List<FlowElement> content = Elements.of(subProcess);
        return !content.isEmpty() && content.stream().noneMatch(element -> shows(figures, element));
    }

    private static boolean shows(StringBuilder figures, FlowElement element) {
        return figures.indexOf("data-element-id=\"" + escaped(ProcessCoverage.label(element)) + "\"") >= 0;
    }

    private static String figure(ProcessCoverage process, String scopeId) {
        try {
            ProcessDiagram diagram = ProcessDiagram.of(process.model, scopeId);
            for (FlowElement element : process.elements()) {
                Mark mark = process.covers(element) ? Mark.COVERED : Mark.UNCOVERED;
                if (element.getId() == null && element instanceof SequenceFlow flow) {
                    diagram.markFlow(mark, String.valueOf(flow.getSourceRef()), String.valueOf(flow.getTargetRef()));
                } else {
                    diagram.mark(mark, ProcessCoverage.label(element));
                }
            }
            return "<figure>" + diagram.toSvg() + "</figure>\n";
        } catch (MillraceImageException e) {
            return "<p>" + escaped(String.valueOf(e.getMessage())) + "</p>\n";
        }
    }

    private static String title(ProcessCoverage process) {
        String name = process.process.getName();
        return escaped(name == null ? process.key() : name + " (" + process.key() + ")");
    }

    private static String share(ProcessCoverage process, Class<? extends FlowElement> kind) {
        List<FlowElement> all =
                process.elements().stream().filter(kind::isInstance).toList();
        return all.stream().filter(process::covers).count() + " of " + all.size();
    }

    /** For text between tags. No text of a model goes into an attribute. */
    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
