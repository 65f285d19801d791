package io.millrace.engine.internal.eventlog;

import static io.millrace.engine.delegate.event.MillraceEventType.TASK_COMPLETED;

import io.millrace.engine.MillraceException;
import io.millrace.engine.delegate.event.MillraceActivityEvent;
import io.millrace.engine.delegate.event.MillraceCancelledEvent;
import io.millrace.engine.delegate.event.MillraceEntityEvent;
import io.millrace.engine.delegate.event.MillraceEntityWithVariablesEvent;
import io.millrace.engine.delegate.event.MillraceErrorEvent;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceMessageEvent;
import io.millrace.engine.delegate.event.MillraceSequenceFlowTakenEvent;
import io.millrace.engine.delegate.event.MillraceSignalEvent;
import io.millrace.engine.delegate.event.MillraceVariableEvent;
import io.millrace.engine.internal.json.Json;
import io.millrace.engine.internal.json.JsonTree;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Task;
import java.time.Instant;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonWriteFeature;

/** The JSON of one entry. What is null is left out, and so are values that are the application's own objects. */
final class EventDetails {
    /** Enough for a map of variables that hold lists of maps, and a bound for a collection that holds itself. */
    private static final int DEEPEST = 3;

    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final long now;

    EventDetails(MillraceEvent event, Instant time, @Nullable String userId) {
        now = time.toEpochMilli();
        put("timeStamp", now);
        put("userId", userId);
        put("processDefinitionId", event.getProcessDefinitionId());
        put("processInstanceId", event.getProcessInstanceId());
        put("executionId", event.getExecutionId());
        if (event instanceof MillraceActivityEvent activity) {
            describe(activity);
        } else if (event instanceof MillraceSequenceFlowTakenEvent flow) {
            describe(flow);
        } else if (event instanceof MillraceVariableEvent variable) {
            describe(variable);
        } else if (event instanceof MillraceEntityEvent about && about.getEntity() instanceof Task task) {
            describe(task, event.getType() == TASK_COMPLETED);
        } else if (event instanceof MillraceEntityEvent about
                && about.getEntity() instanceof ProcessInstance instance) {
            describe(instance);
        }
        if (event instanceof MillraceEntityWithVariablesEvent call
                && !call.getVariables().isEmpty()) {
            put(call.isLocalScope() ? "localVariables" : "variables", call.getVariables());
        }
        if (event instanceof MillraceCancelledEvent cancelled) {
            put("cause", cancelled.getCause());
        }
    }

    byte[] toJson() {
        try {
            return Json.MAPPER
                    .writer()
                    .with(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
                    .writeValueAsBytes(fields);
        } catch (JacksonException e) {
            throw new MillraceException("Cannot write an event to the event log: " + e.getOriginalMessage(), e);
        }
    }

    private void describe(MillraceActivityEvent activity) {
        put("activityId", activity.getActivityId());
        put("activityName", activity.getActivityName());
        put("activityType", activity.getActivityType());
        if (activity instanceof MillraceSignalEvent signal) {
            put("signalName", signal.getSignalName());
            put("signalData", signal.getSignalData());
        } else if (activity instanceof MillraceMessageEvent message) {
            put("messageName", message.getMessageName());
            put("messageData", message.getMessageData());
        } else if (activity instanceof MillraceErrorEvent error) {
            put("errorCode", error.getErrorCode());
        }
    }

    private void describe(MillraceSequenceFlowTakenEvent flow) {
        put("id", flow.getId());
        put("sourceActivityId", flow.getSourceActivityId());
        put("sourceActivityName", flow.getSourceActivityName());
        put("sourceActivityType", flow.getSourceActivityType());
        put("targetActivityId", flow.getTargetActivityId());
        put("targetActivityName", flow.getTargetActivityName());
        put("targetActivityType", flow.getTargetActivityType());
    }

    private void describe(MillraceVariableEvent variable) {
        put("name", variable.getVariableName());
        put("variableType", variable.getVariableType().getTypeName());
        put("value", variable.getVariableValue());
    }

    private void describe(Task task, boolean completed) {
        put("id", task.getId());
        put("name", task.getName());
        put("description", task.getDescription());
        put("taskDefinitionKey", task.getTaskDefinitionKey());
        put("assignee", task.getAssignee());
        put("owner", task.getOwner());
        put("category", task.getCategory());
        put("formKey", task.getFormKey());
        put("priority", task.getPriority());
        put("dueDate", task.getDueDate());
        put("createTime", task.getCreateTime());
        put("duration", completed ? Math.max(0, now - task.getCreateTime().getTime()) : null);
        putTenant(task.getTenantId());
    }

    private void describe(ProcessInstance instance) {
        put("id", instance.getId());
        put("name", instance.getName());
        put("businessKey", instance.getBusinessKey());
        put("createTime", instance.getStartTime());
        put("endTime", instance.isEnded() ? now : null);
        putTenant(instance.getTenantId());
    }

    private void putTenant(@Nullable String tenantId) {
        put("tenantId", "".equals(tenantId) ? null : tenantId);
    }

    private void put(String name, @Nullable Object value) {
        Object plain = plain(value, DEEPEST);
        if (plain != null) {
            fields.put(name, plain);
        }
    }

    private static @Nullable Object plain(@Nullable Object value, int depth) {
        if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            return value;
        }
        JsonTree json = JsonTree.of(value);
        if (json != null) {
            return json.toJackson3();
        }
        if (value instanceof Date date) {
            return date.getTime();
        }
        if (value instanceof TemporalAccessor
                || value instanceof UUID
                || value instanceof Enum<?>
                || value instanceof Character) {
            return value.toString();
        }
        if (depth > 0 && value instanceof Collection<?> items) {
            return items.stream().map(item -> plain(item, depth - 1)).toList();
        }
        if (depth > 0 && value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(String.valueOf(key), plain(item, depth - 1)));
            return entries;
        }
        return null;
    }
}
