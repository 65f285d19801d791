package io.millrace.engine.internal.repository;

import io.millrace.bpmn.converter.BpmnXMLConverter;
import io.millrace.bpmn.exceptions.XMLException;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.validation.Finding;
import io.millrace.bpmn.validation.ModelValidator;
import io.millrace.bpmn.validation.ValidationRule;
import io.millrace.engine.InvalidModelException;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.compile.ProcessCompiler;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the models among the files of a deployment, and checks them. It needs no database. */
public final class ModelReader {
    private static final Logger LOG = LoggerFactory.getLogger(ModelReader.class);
    private static final Pattern MODEL_SUFFIX = Pattern.compile("\\.(bpmn|bpmn20\\.xml)$", Pattern.CASE_INSENSITIVE);
    private static final Pattern ANY_SUFFIX = Pattern.compile("\\.[^./]*$");

    private static final Pattern ARCHIVE_SUFFIX = Pattern.compile("\\.(zip|bar)$", Pattern.CASE_INSENSITIVE);
    private static final int HEAD_BYTES = 4096;

    private final ProcessCompiler compiler;
    private final List<ValidationRule> rules;
    private final Finding.Severity soundness;
    private final BpmnXMLConverter converter;

    /** The rules are the application's, which run beside the built-in ones. */
    public ModelReader(ProcessCompiler compiler, List<ValidationRule> rules, Finding.Severity soundness) {
        this.soundness = soundness;
        this.compiler = compiler;
        this.rules = List.copyOf(rules);
        this.converter = new BpmnXMLConverter(
                compiler.limits().modelBytes(), compiler.limits().subProcessDepth());
    }

    static boolean isNamedAsModel(String file) {
        return MODEL_SUFFIX.matcher(file).find();
    }

    static String stemOf(String file) {
        return (isNamedAsModel(file) ? MODEL_SUFFIX : ANY_SUFFIX).matcher(file).replaceFirst("");
    }

    List<Finding> validate(BpmnModel model) {
        return check("model", model, new ArrayList<>());
    }

    /** Unless it is strict, errors are only logged. A file that cannot be read at all is always refused. */
    List<CheckedProcess> read(Map<String, byte[]> files, boolean strict) {
        List<Finding> findings = new ArrayList<>();
        List<CheckedProcess> processes = new ArrayList<>();
        files.forEach((file, bytes) -> {
            if (isNamedAsModel(file)) {
                findings.addAll(check(file, parse(file, bytes), processes));
            }
        });
        Set<String> namedKeys = processes.stream().map(CheckedProcess::key).collect(Collectors.toSet());
        files.forEach((file, bytes) -> {
            if (!isNamedAsModel(file) && converter.isBpmn(new ByteArrayInputStream(bytes))) {
                BpmnModel model = parse(file, bytes);
                // Modelling tools leave a working copy, such as leave.xml, beside the model.
                if (!isCopy(model, namedKeys)) {
                    findings.addAll(check(file, model, processes));
                }
            }
        });
        if (strict && findings.stream().anyMatch(Finding::isError)) {
            throw new InvalidModelException(findings);
        }
        requireDistinctKeys(processes);
        findings.forEach(finding -> LOG.warn("{}", finding));
        if (processes.isEmpty()) {
            files.forEach(this::refuseIfMeantAsModel);
            LOG.warn("None of the deployed files is a BPMN model, so nothing can be started: {}", files.keySet());
        }
        return processes;
    }

    private static boolean isCopy(BpmnModel model, Set<String> keys) {
        return model.getProcesses().stream().anyMatch(process -> keys.contains(process.getId()))
                && model.getProcesses().stream()
                        .allMatch(process -> keys.contains(process.getId()) || !process.isExecutable());
    }

    /** For a deployment that has yielded no process. */
    private void refuseIfMeantAsModel(String file, byte[] bytes) {
        if (ARCHIVE_SUFFIX.matcher(file).find()) {
            throw new MillraceIllegalArgumentException(
                    "'" + file
                            + "' is an archive, and so nothing can be started. Unpack it with addZipArchive or addZipInputStream");
        }
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), StandardCharsets.ISO_8859_1);
        if (head.stripLeading().startsWith("<?xml") && head.contains("/spec/BPMN/20100524/MODEL")) {
            parse(file, bytes); // It says what is wrong before the root.
        }
    }

    private BpmnModel parse(String file, byte[] bytes) {
        try {
            return converter.convertToBpmnModel(new ByteArrayInputStream(bytes));
        } catch (XMLException e) {
            throw new MillraceException("Cannot read '" + file + "'. " + e.getMessage(), e);
        }
    }

    /** Compiling is the last of the rules, since only that shows what the engine cannot run. */
    private List<Finding> check(String file, BpmnModel model, List<CheckedProcess> compiled) {
        List<ValidationRule> all = new ArrayList<>(rules);
        all.add((checked, process, findings) ->
                compiled.add(new CheckedProcess(file, checked, compiler.compile(file, process, findings))));
        return new ModelValidator(all).withSoundnessSeverity(soundness).validate(file, model);
    }

    private static void requireDistinctKeys(List<CheckedProcess> processes) {
        Map<String, CheckedProcess> byKey = new HashMap<>();
        for (CheckedProcess each : processes) {
            CheckedProcess first = byKey.putIfAbsent(each.key(), each);
            if (first != null) {
                throw new InvalidModelException(List.of(new Finding(
                        Finding.Severity.ERROR,
                        each.file(),
                        each.process().getXmlRowNumber(),
                        each.key(),
                        "A process in '" + first.file() + "' has the same id",
                        "Rename one, or deploy the files apart")));
            }
        }
    }
}
