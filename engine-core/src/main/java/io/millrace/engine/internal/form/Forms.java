package io.millrace.engine.internal.form;

import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.FormProperty;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.form.AbstractFormType;
import io.millrace.engine.internal.activity.LoopVariables;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.expression.Expressions;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes the form of a node from its model. That happens at use, so a model deploys whatever types it names. */
final class Forms {
    private final Expressions expressions;
    private final Map<String, AbstractFormType> customTypes = new HashMap<>();

    Forms(Expressions expressions, List<AbstractFormType> customTypes) {
        this.expressions = expressions;
        customTypes.forEach(type -> this.customTypes.put(type.getName(), type));
    }

    /** As the model has it. */
    static @Nullable String keyOf(@Nullable Node node) {
        FlowNode element = node == null ? null : node.element;
        return element instanceof StartEvent start
                ? start.getFormKey()
                : element instanceof UserTask task ? task.getFormKey() : null;
    }

    /** An expression gives the key as the variables are now. Any other is the task's own, which may have been changed. */
    @Nullable
    String keyOf(OpenTask task) {
        Node node = nodeOf(task);
        CompiledExpression key = compile(keyOf(node), "the form key of " + node);
        return key == null || key.isLiteral() ? task.row().formKey : key.textValue(task.view());
    }

    static @Nullable Node nodeOf(OpenTask task) {
        Token token = task.token();
        return token == null ? null : token.node();
    }

    /** Without a node, it has no fields. */
    Form of(@Nullable Node node, ZoneId zone) {
        return build(node, (property, where) -> requireType(property, where, zone));
    }

    Form buildForTask(OpenTask task) {
        return reserveVariables(of(findFormNode(task), task.context().zone()), task);
    }

    /** An action passes objects and not text, so a type that the engine does not know is no error. */
    Form buildForAction(OpenTask task) {
        Form form = build(
                findFormNode(task),
                (property, _) -> findType(property, task.context().zone()));
        return reserveVariables(form, task);
    }

    /** A task's input cannot set the state of a loop, nor the initiator unless its form has a field for that variable. */
    private static Form reserveVariables(Form form, OpenTask task) {
        Token token = task.token();
        if (token == null) {
            return form;
        }
        String initiatorVariable = token.carrier().instance().definition().getInitiatorVariable();
        boolean hasInitiatorField =
                form.fields().stream().anyMatch(field -> field.getPath().equals(initiatorVariable));
        return new Form(
                form.fields(),
                form.isReserved()
                        .or(name -> !hasInitiatorField && name.equals(initiatorVariable))
                        .or(name -> LoopVariables.isLoopState(token, name)));
    }

    /** The task to resubmit has the form of its start event. */
    private static @Nullable Node findFormNode(OpenTask task) {
        Token token = task.token();
        if (token == null || !token.node().isResubmission()) {
            return nodeOf(task);
        }
        String nodeId = token.node().id;
        return token.carrier().instance().definition().node(nodeId.substring(0, nodeId.lastIndexOf(Node.RESUBMIT)));
    }

    private Form build(@Nullable Node node, BiFunction<FormProperty, String, @Nullable AbstractFormType> types) {
        FlowNode element = node == null ? null : node.element;
        List<FormProperty> declared = element instanceof StartEvent start
                ? start.getFormProperties()
                : element instanceof UserTask task ? task.getFormProperties() : List.of();
        List<Field> fields = declared.stream()
                .filter(property -> property.getId() != null)
                .map(property -> {
                    String where = "the form property '" + property.getId() + "' of " + node;
                    return new Field(
                            property,
                            where,
                            types.apply(property, where),
                            isEmpty(property.getVariable()) ? compile(property.getExpression(), where) : null,
                            compile(property.getDefaultExpression(), where));
                })
                .toList();
        String initiatorVariable = element instanceof StartEvent start ? start.getInitiator() : null;
        return new Form(fields, name -> name.equals(initiatorVariable));
    }

    private @Nullable AbstractFormType requireType(FormProperty property, String where, ZoneId zone) {
        AbstractFormType type = findType(property, zone);
        if (type == null && !isEmpty(property.getType())) {
            throw new MillraceIllegalArgumentException("There is an unknown type '" + property.getType() + "' in "
                    + where + ". Add it with the configuration's setCustomFormTypes");
        }
        return type;
    }

    private @Nullable AbstractFormType findType(FormProperty property, ZoneId zone) {
        String name = requireNonNullElse(property.getType(), "");
        if (customTypes.containsKey(name)) {
            return customTypes.get(name);
        }
        return switch (name) {
            case "string" -> new BuiltInType.Text();
            case "long" -> new BuiltInType.WholeNumber();
            case "double" -> new BuiltInType.Fraction();
            case "boolean" -> new BuiltInType.Flag();
            case "date" -> new BuiltInType.Moment(orElse(property.getDatePattern(), "dd/MM/yyyy"), zone);
            case "enum" -> {
                Map<String, @Nullable String> labels = new LinkedHashMap<>();
                property.getFormValues().forEach(value -> labels.put(orElse(value.getId(), ""), value.getName()));
                yield new BuiltInType.Choice(labels);
            }
            default -> null;
        };
    }

    private @Nullable CompiledExpression compile(@Nullable String text, String where) {
        return text == null || text.isEmpty() ? null : expressions.compile(text, where);
    }

    private static boolean isEmpty(@Nullable String text) {
        return text == null || text.isEmpty();
    }

    /** Editors write an empty attribute for what was left out. */
    static String orElse(@Nullable String attribute, String otherwise) {
        return attribute == null || attribute.isEmpty() ? otherwise : attribute;
    }
}
