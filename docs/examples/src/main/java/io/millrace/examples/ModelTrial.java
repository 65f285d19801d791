package io.millrace.examples;

import io.millrace.bpmn.converter.BpmnXMLConverter;
import io.millrace.bpmn.exceptions.XMLException;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.validation.Finding;
import io.millrace.engine.MillraceException;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.image.Mark;
import io.millrace.image.ProcessDiagram;
import io.millrace.image.exception.MillraceImageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks a file, and starts each of its processes with no variables. What goes wrong is printed, not thrown. */
record ModelTrial(ProcessEngine engine, PrintStream out, Path diagramFolder) {
    void run(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            out.println("There is no file " + file.toAbsolutePath());
            return;
        }
        try {
            BpmnModel model = read(file);
            List<Finding> findings = check(file, model);
            draw(file, model, findings);
            if (findings.stream().noneMatch(Finding::isError)) {
                deploy(file).forEach(this::start);
            }
        } catch (XMLException | MillraceException e) {
            out.println(file.getFileName() + ": " + e.getMessage());
        }
    }

    private static BpmnModel read(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return new BpmnXMLConverter().convertToBpmnModel(bytes);
        }
    }

    private List<Finding> check(Path file, BpmnModel model) {
        List<Finding> findings = engine.getRepositoryService().validateProcess(model);
        out.println(file.getFileName() + (findings.isEmpty() ? " has no problems." : ":"));
        findings.forEach(finding -> out.printf(
                "  %s in line %s%s: %s. %s.%n",
                finding.isError() ? "Error" : "Warning",
                finding.line(),
                finding.elementId() == null ? "" : ", at '" + finding.elementId() + "'",
                finding.problem(),
                finding.remedy()));
        return findings;
    }

    private void draw(Path file, BpmnModel model, List<Finding> findings) {
        List<String> faulty = findings.stream()
                .flatMap(finding -> Stream.ofNullable(finding.elementId()))
                .toList();
        Path picture = diagramFolder.resolve(file.getFileName() + ".svg").toAbsolutePath();
        try {
            String svg = ProcessDiagram.of(model).mark(Mark.HIGHLIGHTED, faulty).toSvg();
            Files.createDirectories(diagramFolder);
            Files.writeString(picture, svg);
            out.println("Its diagram is " + picture + (faulty.isEmpty() ? "" : ", with the findings in red"));
        } catch (MillraceImageException | IOException e) {
            out.println("Its diagram was not written: " + e);
        }
    }

    private List<ProcessDefinition> deploy(Path file) throws IOException {
        RepositoryService repository = engine.getRepositoryService();
        String id = repository
                .createDeployment()
                .addBytes(file.getFileName().toString(), Files.readAllBytes(file))
                .deploy()
                .getId();
        return repository.createProcessDefinitionQuery().deploymentId(id).list();
    }

    private void start(ProcessDefinition definition) {
        try {
            ProcessInstance instance = engine.getRuntimeService().startProcessInstanceById(definition.getId());
            out.printf(
                    "Started '%s'. It %s.%n",
                    definition.getKey(), instance.isEnded() ? "ran to its end" : "is waiting");
            Story.tell(engine, instance.getId(), out);
            out.println();
            out.println(engine.getRuntimeService().explain(instance.getId()));
        } catch (MillraceException e) {
            out.printf(
                    "'%s' is deployed, but does not start without your application: %s%n",
                    definition.getKey(), e.getMessage());
        }
    }
}
