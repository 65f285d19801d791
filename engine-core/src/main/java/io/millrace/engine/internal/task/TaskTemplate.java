package io.millrace.engine.internal.task;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.expression.UnknownVariableException;
import io.millrace.engine.internal.time.DueDates;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.task.IdentityLinkType;
import io.millrace.engine.task.Task;
import io.millrace.persistence.StorableText;
import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.row.TaskRow;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the model says of each task at one node. */
public record TaskTemplate(
        @Nullable CompiledExpression name,
        @Nullable CompiledExpression description,
        @Nullable IdentityExpression assignee,
        @Nullable IdentityExpression owner,
        @Nullable CompiledExpression priority,
        @Nullable CompiledExpression dueDate,
        @Nullable CompiledExpression category,
        @Nullable CompiledExpression formKey,
        List<Link> links) {
    private static final Logger LOG = LoggerFactory.getLogger(TaskTemplate.class);

    /** Identity links of one type, to the users or the groups that the expressions give. */
    public record Link(String type, boolean toGroups, List<IdentityExpression> ids) {}

    /** An assignee who is given takes the place of the model's. */
    public void applyTo(OpenTask task, Token token, @Nullable String givenAssignee) {
        ExecutionView scope = token.view();
        CommandContext context = token.tree().context();
        // Evaluated first, since an expression can query, and so flush a change that is half made.
        TaskRow values = new TaskRow();
        values.name = truncateLabel(label(name, scope), Column.NAME);
        values.description = truncateLabel(label(description, scope), Column.TEXT);
        values.category = truncateLabel(label(category, scope), Column.NAME);
        values.formKey = evaluateFormKey(token);
        values.assignee = givenAssignee != null ? givenAssignee : assigneeIn(scope);
        values.owner = userId(owner, scope);
        try {
            values.priority = priorityOf(priority == null ? null : priority.getValue(scope));
            values.dueDate = dueDateOf(
                    dueDate == null ? null : dueDate.getValue(scope),
                    context.now().atZone(context.zone()));
        } catch (MillraceIllegalArgumentException e) {
            throw new MillraceIllegalArgumentException(
                    "Cannot create the task of " + token.node() + ". " + e.getMessage(), e);
        }
        task.change(row -> {
            row.name = values.name;
            row.description = values.description;
            row.category = values.category;
            row.formKey = values.formKey;
            row.assignee = values.assignee;
            row.owner = values.owner;
            row.priority = values.priority;
            row.dueDate = values.dueDate;
        });
        for (Link link : links) {
            for (String id : IdentityExpression.evaluateAll(link.ids, scope)) {
                task.links().insert(link.type, link.toGroups ? null : id, link.toGroups ? id : null);
            }
        }
    }

    public @Nullable String assigneeIn(VariableScope scope) {
        return userId(assignee, scope);
    }

    public List<String> candidatesIn(VariableScope scope, boolean groups) {
        return links.stream()
                .filter(link -> link.type.equals(IdentityLinkType.CANDIDATE) && link.toGroups == groups)
                .flatMap(link -> IdentityExpression.evaluateAll(link.ids, scope).stream())
                .toList();
    }

    public static int priorityOf(@Nullable Object value) {
        if (value == null) {
            return Task.DEFAULT_PRIORITY;
        }
        try {
            return value instanceof Number number
                    ? number.intValue()
                    : Integer.parseInt(value.toString().strip());
        } catch (NumberFormatException e) {
            throw new MillraceIllegalArgumentException("The priority '" + value + "' is not a whole number");
        }
    }

    public static @Nullable Instant dueDateOf(@Nullable Object value, ZonedDateTime now) {
        return value == null || value.toString().isBlank() ? null : DueDates.read("due date", value, now);
    }

    private static @Nullable String userId(@Nullable IdentityExpression expression, VariableScope scope) {
        return expression == null ? null : expression.evaluateSingleId(scope);
    }

    /** A truncated key could name another form. {@code FormService} evaluates the expression again, and needs no column. */
    public @Nullable String evaluateFormKey(Token token) {
        String key = label(formKey, token.view());
        if (key == null || formKey == null || formKey.isLiteral() || key.equals(truncateLabel(key, Column.NAME))) {
            return key;
        }
        LOG.warn(
                "The formKey of {} is longer than {} characters or cannot be stored, so Task.getFormKey is null."
                        + " Read it with FormService.getTaskFormData",
                token.node(),
                Column.NAME);
        return null;
    }

    /** Also replaces the characters that a database cannot store. */
    private static @Nullable String truncateLabel(@Nullable String label, int maxLength) {
        if (label == null || (label.length() <= maxLength && StorableText.accepts(label))) {
            return label;
        }
        boolean splitsSurrogatePair =
                label.length() > maxLength && Character.isHighSurrogate(label.charAt(maxLength - 1));
        return StorableText.fit(label, splitsSurrogatePair ? maxLength - 1 : maxLength);
    }

    /** A label that cannot be evaluated is not worth stopping the process for, and may be prose that has a dollar sign. */
    private static @Nullable String label(@Nullable CompiledExpression expression, VariableScope scope) {
        if (expression == null || expression.isLiteral() || expression.problem() != null) {
            return expression == null ? null : expression.getExpressionText();
        }
        try {
            return expression.textValue(scope);
        } catch (UnknownVariableException e) {
            LOG.warn("{}. The task gets the text as it is written", e.getMessage());
            return expression.getExpressionText();
        }
    }
}
