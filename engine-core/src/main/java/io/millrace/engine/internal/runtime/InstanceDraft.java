package io.millrace.engine.internal.runtime;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.internal.command.Arguments;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.event.StartEvents;
import io.millrace.engine.internal.operation.Launch;
import io.millrace.engine.internal.tree.Definitions;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.runtime.ProcessInstanceBuilder;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.SubscriptionRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An instance that is about to be started. */
final class InstanceDraft implements ProcessInstanceBuilder {
    private final Commands commands;
    private final Executions executions;
    private final Map<String, @Nullable Object> variables = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> transientVariables = new LinkedHashMap<>();
    private final List<String> firstNodeIds = new ArrayList<>();
    private @Nullable String definitionId;
    private @Nullable String definitionKey;
    private @Nullable String messageName;
    private @Nullable String name;
    private @Nullable String businessKey;
    private String tenantId = "";

    InstanceDraft(Commands commands, Executions executions) {
        this.commands = commands;
        this.executions = executions;
    }

    @Override
    public InstanceDraft processDefinitionId(String id) {
        definitionId = id;
        return this;
    }

    @Override
    public InstanceDraft processDefinitionKey(String key) {
        definitionKey = key;
        return this;
    }

    @Override
    public InstanceDraft messageName(String message) {
        messageName = message;
        return this;
    }

    @Override
    public InstanceDraft tenantId(@Nullable String tenant) {
        tenantId = Arguments.tenant(tenant);
        return this;
    }

    @Override
    public InstanceDraft name(@Nullable String instanceName) {
        name = instanceName;
        return this;
    }

    @Override
    public InstanceDraft businessKey(@Nullable String key) {
        businessKey = key;
        return this;
    }

    @Override
    public InstanceDraft variables(@Nullable Map<String, ? extends @Nullable Object> values) {
        variables.putAll(orNone(values));
        return this;
    }

    @Override
    public InstanceDraft transientVariables(@Nullable Map<String, ? extends @Nullable Object> values) {
        transientVariables.putAll(orNone(values));
        return this;
    }

    @Override
    public InstanceDraft startBefore(String nodeId) {
        firstNodeIds.add(required(nodeId, "nodeId"));
        return this;
    }

    @Override
    public ProcessInstance start() {
        return commands.call("startProcessInstance", context -> executions.snapshotLater(start(context)))
                .get();
    }

    Instance start(CommandContext context) {
        Definitions definitions = executions.trees().definitions();
        if (definitionId != null) {
            return launch(context, definitions.row(context, definitionId), null);
        }
        if (definitionKey != null) {
            return launch(context, definitions.latest(context, definitionKey, tenantId), null);
        }
        if (messageName == null) {
            throw new MillraceIllegalArgumentException(
                    "A start needs a process definition's id, its key or the name of a message, but all are null");
        }
        SubscriptionRow start = StartEvents.onMessage(context, messageName, tenantId)
                .orElseThrow(() -> new MillraceObjectNotFoundException(
                        "No deployed process starts on the message '" + messageName + "'"
                                + Arguments.forTenant(tenantId),
                        ProcessDefinition.class));
        return launch(context, definitions.row(context, start.definitionId), start.activityId);
    }

    /** With a {@code startEventId}, the variables are the payload of a message, and are copied. */
    private Instance launch(CommandContext context, DefinitionRow definition, @Nullable String startEventId) {
        Map<String, @Nullable Object> values =
                startEventId == null ? variables : executions.trees().codec().copyAll(variables);
        return new Launch(startEventId, businessKey, name, values, transientVariables, null)
                .startBefore(firstNodeIds, context, executions.trees(), definition);
    }
}
