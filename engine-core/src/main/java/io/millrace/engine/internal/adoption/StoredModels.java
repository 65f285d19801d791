package io.millrace.engine.internal.adoption;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.bpmn.converter.BpmnXMLConverter;
import io.millrace.bpmn.exceptions.XMLException;
import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.Process;
import io.millrace.bpmn.validation.Findings;
import io.millrace.engine.Limits;
import io.millrace.engine.internal.compile.ProcessCompiler;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DefinitionRow;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles Activiti's definitions, and keeps those that were used last. */
final class StoredModels {
    private static final int MOST_KEPT = 100;
    /** The engine stands in for the two listeners that run a script. */
    private static final Pattern ACTIVITI_CLASS =
            Pattern.compile("\\borg\\.activiti\\.engine\\.(?!impl\\.bpmn\\.listener\\.Script)[\\w.*]+");

    /** @param hasOldTrees whether a later Activiti runs it with the engine of Activiti 5
     * @param activitiClasses those that its file names, in a script for one
     */
    record Model(Definition definition, boolean hasOldTrees, List<String> activitiClasses) {}

    private record Outcome(@Nullable Model model, String problem) {}

    private final ProcessCompiler compiler;
    private final BpmnXMLConverter converter;
    private final Map<String, Outcome> kept = new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Outcome> eldest) {
            return this.size() > MOST_KEPT;
        }
    };

    StoredModels(ProcessCompiler compiler) {
        this.compiler = compiler;
        this.converter = new BpmnXMLConverter(
                Integer.MAX_VALUE, Math.max(compiler.limits().subProcessDepth(), Limits.DEFAULT.subProcessDepth()));
    }

    Model get(Batch batch, String definitionId) {
        Outcome outcome = outcome(batch, definitionId);
        if (outcome.model == null) {
            throw new Unfit(outcome.problem);
        }
        return outcome.model;
    }

    Optional<Model> find(Batch batch, String definitionId) {
        return Optional.ofNullable(outcome(batch, definitionId).model);
    }

    /** What would have kept the definition from being deployed here, and fails when a token gets there. */
    List<String> errorsIn(Model model, String file) {
        Definition definition = model.definition;
        List<String> errors = new ArrayList<>();
        if (!model.activitiClasses.isEmpty()) {
            errors.add(
                    "The file " + file + " of the definition " + definition.id() + " names " + model.activitiClasses
                            + ", which will be gone. Let its instances end on Activiti, or migrate them to a corrected version");
        }
        compiler.compile(file, definition.graph().element(), new Findings() {
            @Override
            public void error(BaseElement at, String problem, String remedy) {
                errors.add("The definition " + definition.id() + " will fail at '" + at.getId() + "' (" + file + ":"
                        + at.getXmlRowNumber() + "): " + problem + ". " + remedy);
            }

            @Override
            public void warning(BaseElement at, String problem, String remedy) {}
        });
        return errors;
    }

    private Outcome outcome(Batch batch, String definitionId) {
        return kept.computeIfAbsent(
                definitionId,
                id -> batch.row(DefinitionRow.TABLE, id)
                        .map(row -> compile(batch, row))
                        .orElseGet(() -> new Outcome(null, "The definition '" + id + "' is missing")));
    }

    private Outcome compile(Batch batch, DefinitionRow row) {
        String file = "The file '" + row.resourceName + "' of the definition '" + row.id + "'";
        Sql select = Sql.of(
                "select BYTES_ from ACT_GE_BYTEARRAY where DEPLOYMENT_ID_ = ? and NAME_ = ? and BYTES_ is not null",
                row.deploymentId,
                row.resourceName);
        List<byte[]> stored = batch.select(select, (result, dialect) -> result.getBytes(1));
        if (stored.isEmpty()) {
            return new Outcome(null, file + " is missing");
        }
        try {
            BpmnModel model = converter.convertToBpmnModel(new ByteArrayInputStream(stored.get(0)));
            Process process = model.getProcessById(row.key);
            if (process == null) {
                return new Outcome(null, file + " has no process '" + row.key + "'");
            }
            Definition definition = new Definition(row, model, compiler.compile(row.resourceName, process));
            List<String> activitiClasses = ACTIVITI_CLASS
                    .matcher(new String(stored.get(0), UTF_8))
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .toList();
            return new Outcome(
                    new Model(
                            definition, row.engineVersion != null && row.engineVersion.endsWith("5"), activitiClasses),
                    "");
        } catch (XMLException e) {
            return new Outcome(null, file + " cannot be read: " + e.getMessage());
        }
    }
}
