package io.millrace.engine.internal.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.Activity;
import io.millrace.bpmn.model.CallActivity;
import io.millrace.bpmn.model.IOParameter;
import io.millrace.bpmn.model.MultiInstanceLoopCharacteristics;
import io.millrace.bpmn.model.StandardLoopCharacteristics;
import io.millrace.engine.internal.activity.CallActivityBehavior;
import io.millrace.engine.internal.activity.LoopBehavior;
import io.millrace.engine.internal.activity.MultiInstanceBehavior;
import io.millrace.engine.internal.activity.MultiInstanceInput;
import io.millrace.engine.internal.activity.VariableMapping;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.tree.Behavior;
import java.util.ArrayList;
import java.util.List;

/** Compiles call activities, and the loops that can be put around any activity. */
record ActivityCompiler(Source source) {
    Behavior call(CallActivity call) {
        List<VariableMapping> in =
                new ArrayList<>(call.isInheritVariables() ? List.of(VariableMapping.ALL) : List.of());
        call.getInParameters().forEach(parameter -> in.add(mapping(parameter, call)));
        return new CallActivityBehavior(
                call,
                source.expression(requireNonNullElse(call.getCalledElement(), ""), call),
                source.optional(call.getCalledElementTenantId(), call),
                source.optional(call.getBusinessKey(), call),
                in,
                call.getOutParameters().stream()
                        .map(parameter -> mapping(parameter, call))
                        .toList(),
                source.tools().limits().callDepth(),
                source.tools().jobs());
    }

    Behavior loop(Activity activity) {
        MultiInstanceLoopCharacteristics instances = activity.getLoopCharacteristics();
        if (instances == null) {
            StandardLoopCharacteristics loop = requireNonNull(activity.getStandardLoopCharacteristics());
            return new LoopBehavior(
                    source.condition(loop.getLoopCondition(), activity), loop.isTestBefore(), loop.getLoopMaximum());
        }
        MultiInstanceInput input = new MultiInstanceInput(
                source.optional(instances.getLoopCardinality(), activity),
                source.optional(instances.getInputDataItem(), activity),
                source.tools().limits().multiInstances());
        return new MultiInstanceBehavior(
                instances, input, source.condition(instances.getCompletionCondition(), activity));
    }

    private VariableMapping mapping(IOParameter parameter, CallActivity call) {
        if (parameter.isAllVariables()) {
            return VariableMapping.ALL;
        }
        CompiledExpression value = source.optional(parameter.getSourceExpression(), call);
        CompiledExpression target = source.optional(parameter.getTargetExpression(), call);
        return (from, into) -> into.put(
                String.valueOf(target != null ? target.textValue(from) : parameter.getTarget()),
                value != null ? value.getValue(from) : from.getVariable(String.valueOf(parameter.getSource())));
    }
}
