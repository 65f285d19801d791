package io.millrace.engine.internal.repository;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.bpmn.converter.BpmnXMLConverter;
import io.millrace.bpmn.exceptions.XMLException;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.Process;
import io.millrace.engine.Limits;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.compile.ProcessCompiler;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Definitions;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DefinitionRow;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the definitions that were used last, compiled. What an id compiles to never changes, so no other node can make
 * an entry wrong. Whatever can change, such as which version is the latest, is read from the database each time.
 */
public final class DefinitionCache implements Definitions {
    private final ProcessCompiler compiler;
    private final BpmnXMLConverter converter;
    private final Map<String, Definition> compiled;
    private final Map<String, StartGate> gates = new ConcurrentHashMap<>();

    public DefinitionCache(ProcessCompiler compiler, int limit) {
        this.compiler = compiler;
        // A limit that was lowered after a deployment must not stop that from running.
        this.converter = new BpmnXMLConverter(
                Integer.MAX_VALUE, Math.max(compiler.limits().subProcessDepth(), Limits.DEFAULT.subProcessDepth()));
        this.compiled = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Definition> eldest) {
                return this.size() > limit;
            }
        });
    }

    @Override
    public Definition get(CommandContext context, String id) {
        Definition definition = compiled.get(id);
        if (definition == null) {
            definition = compile(context, row(context, id));
            put(definition);
        }
        return definition;
    }

    @Override
    public @Nullable DefinitionRow findLatest(CommandContext context, String key, String tenantId) {
        if (context.work().hasOutdatedSnapshot()) {
            // A subquery would read the snapshot, even inside a select that locks.
            Sql versions = DefinitionRow.TABLE.selectWhere(Sql.of("R.KEY_ = ? and R.TENANT_ID_ = ?", key, tenantId));
            Sql newestFirst = versions.between("", " order by R.VERSION_ desc");
            return first(context, newestFirst.followedBy(context.dialect().page(0, 1)));
        }
        return first(context, DefinitionRow.selectLatest(key, tenantId));
    }

    @Override
    public @Nullable DefinitionRow findInDeployment(CommandContext context, String key, String deploymentId) {
        return first(
                context,
                DefinitionRow.TABLE.selectWhere(Sql.of("R.DEPLOYMENT_ID_ = ? and R.KEY_ = ?", deploymentId, key)));
    }

    @Override
    public DefinitionRow row(CommandContext context, String id) {
        DefinitionRow row = context.work().find(DefinitionRow.TABLE, required(id, "processDefinitionId"));
        if (row == null) {
            throw new MillraceObjectNotFoundException(
                    "There is no deployed process definition with id '" + id + "'", ProcessDefinition.class);
        }
        return row;
    }

    @Override
    public void holdForStart(CommandContext context, String id) {
        if (!context.dialect().foreignKeysLock()) {
            gate(id).passToStart(context);
        }
    }

    /** Waits for the starts that are under way, and holds off further ones until the transaction ends. */
    void lockForDeletion(CommandContext context, String id) {
        if (context.dialect().foreignKeysLock()) {
            context.scratchWork().lock(DefinitionRow.TABLE, DefinitionRow.TABLE.selectById(id));
        } else {
            gate(id).shutToDelete(context);
        }
    }

    private StartGate gate(String id) {
        return gates.computeIfAbsent(
                id, unseen -> new StartGate(id, compiler.limits().lockWait()));
    }

    void put(Definition definition) {
        compiled.put(definition.id(), definition);
    }

    void evict(String id) {
        compiled.remove(id);
    }

    private Definition compile(CommandContext context, DefinitionRow row) {
        try {
            BpmnModel model = converter.convertToBpmnModel(Resources.open(context, row.deploymentId, row.resourceName));
            Process process = model.getProcessById(row.key);
            if (process == null) {
                throw new XMLException("It has no process '" + row.key + "'");
            }
            return new Definition(row, model, compiler.compile(row.resourceName, process));
        } catch (XMLException e) {
            throw new MillraceException(
                    "The stored file '" + row.resourceName + "' of the process definition '" + row.id
                            + "' was damaged after its deployment. Restore it from a backup. " + e.getMessage(),
                    e);
        }
    }

    private static @Nullable DefinitionRow first(CommandContext context, Sql select) {
        List<DefinitionRow> rows = context.work().load(DefinitionRow.TABLE, select);
        return rows.isEmpty() ? null : rows.get(0);
    }
}
