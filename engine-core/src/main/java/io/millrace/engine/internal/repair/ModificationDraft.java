package io.millrace.engine.internal.repair;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.runtime.Modification;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects the steps of a modification, and makes them in one command. */
public final class ModificationDraft implements Modification {
    private final Commands commands;
    private final Function<CommandContext, Instance> locking;
    private final List<Consumer<Surgery>> steps = new ArrayList<>();
    private final Map<String, @Nullable Object> variables = new LinkedHashMap<>();
    private String reason = "modified";

    public ModificationDraft(Commands commands, Function<CommandContext, Instance> locking) {
        this.commands = commands;
        this.locking = locking;
    }

    @Override
    public Modification cancel(String nodeId) {
        return step(surgery -> surgery.tokensAt(nodeId).forEach(surgery::cancel));
    }

    @Override
    public Modification cancelExecution(String executionId) {
        return step(surgery -> surgery.cancel(surgery.tokenOf(executionId)));
    }

    @Override
    public Modification startBefore(String nodeId) {
        return step(surgery -> surgery.startBefore(nodeId, null));
    }

    @Override
    public Modification startBefore(String nodeId, String besideExecutionId) {
        return step(surgery ->
                surgery.startBefore(nodeId, surgery.execution(besideExecutionId).scope()));
    }

    @Override
    public Modification move(String fromNodeId, String toNodeId) {
        return step(surgery -> surgery.move(surgery.tokensAt(fromNodeId), toNodeId));
    }

    @Override
    public Modification moveExecution(String executionId, String toNodeId) {
        return step(surgery -> surgery.move(List.of(surgery.tokenOf(executionId)), toNodeId));
    }

    @Override
    public Modification addInstance(String nodeId, Map<String, ? extends @Nullable Object> localVariables) {
        Map<String, @Nullable Object> locals = new LinkedHashMap<>(orNone(localVariables));
        return step(surgery -> surgery.addInstance(nodeId, locals));
    }

    @Override
    public Modification removeInstance(String executionId) {
        return step(surgery -> surgery.removeInstance(executionId));
    }

    @Override
    public Modification setVariables(Map<String, ? extends @Nullable Object> values) {
        variables.putAll(orNone(values));
        return this;
    }

    @Override
    public Modification reason(String deleteReason) {
        reason = required(deleteReason, "reason");
        return this;
    }

    @Override
    public void execute() {
        commands.run("modification", context -> {
            Instance instance = locking.apply(context);
            instance.requireActive("modify it");
            variables.forEach(instance.scope().variables()::setLocal);
            ModificationCheck check = new ModificationCheck(instance);
            Surgery surgery = new Surgery(instance, reason);
            steps.forEach(step -> step.accept(surgery));
            surgery.closeEmptyScopes();
            check.requireSound();
        });
    }

    private Modification step(Consumer<Surgery> step) {
        steps.add(step);
        return this;
    }
}
