package io.millrace.engine.internal.compile;

import io.millrace.bpmn.model.BaseElement;
import io.millrace.bpmn.validation.Findings;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.task.IdentityExpression;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The file that is being compiled: it names places in it, parses its expressions, and takes complaints about it. */
record Source(ProcessCompiler tools, String file, Findings findings) {
    /** As in {@code userTask 'audit' (leave.bpmn:12)}. */
    String describe(BaseElement element) {
        return element.getElementName() + (element.getId() == null ? "" : " '" + element.getId() + "'") + " (" + file
                + ":" + element.getXmlRowNumber() + ")";
    }

    CompiledExpression expression(String text, BaseElement at) {
        return expression(text, at, describe(at));
    }

    CompiledExpression expression(String text, BaseElement at, String where) {
        CompiledExpression expression = tools.expressions().compile(text, where);
        if (expression.problem() != null) {
            findings.error(
                    at, "The expression " + text.strip() + " does not parse: " + expression.problem(), "Correct it");
        }
        return expression;
    }

    @Nullable
    CompiledExpression optional(@Nullable String text, BaseElement at) {
        return text == null || text.isBlank() ? null : expression(text, at);
    }

    IdentityExpression compileIdentities(String text, String attribute, BaseElement at) {
        return new IdentityExpression(text, attribute + " of " + describe(at), part -> expression(part, at));
    }

    @Nullable
    IdentityExpression compileOptionalIdentities(@Nullable String text, String attribute, BaseElement at) {
        return text == null || text.isBlank() ? null : compileIdentities(text, attribute, at);
    }

    @Nullable
    CompiledExpression condition(@Nullable String text, BaseElement at) {
        CompiledExpression condition = optional(text, at);
        if (condition != null && condition.isLiteral()) {
            findings.warning(
                    at,
                    "The condition '" + condition.getExpressionText().strip() + "' is plain text, and will fail",
                    "Write it as ${...}");
        }
        return condition;
    }

    /** Text for people, which may have a dollar sign and a brace without meaning an expression. */
    @Nullable
    CompiledExpression label(@Nullable String text, BaseElement at) {
        CompiledExpression label = text == null ? null : tools.expressions().compile(text, describe(at));
        if (label != null && label.problem() != null) {
            findings.warning(
                    at, "The text has an expression that does not parse, and is shown as written", "Correct it");
        }
        return label;
    }

    /** Tries out a value that no variable can change, so that a mistake in it shows at deployment. */
    void tryLiteral(@Nullable CompiledExpression expression, BaseElement at, Consumer<String> use) {
        try {
            if (expression != null && expression.isLiteral()) {
                use.accept(expression.getExpressionText().strip());
            }
        } catch (MillraceIllegalArgumentException e) {
            findings.error(at, String.valueOf(e.getMessage()), "Correct it");
        }
    }

    /** Activiti's own three calendars read dates as we do. */
    void warnOfCalendar(@Nullable String name, BaseElement at) {
        if (name != null && !List.of("dueDate", "duration", "cycle").contains(name)) {
            findings.warning(
                    at,
                    "The business calendar '" + name + "' is ignored, so the time is read as ISO 8601",
                    "Compute the date in an expression, such as ${calendar.addWorkingDays(3)}");
        }
    }

    void requireFits(@Nullable String text, int width, String what, BaseElement at) {
        if (text != null && text.length() > width) {
            findings.error(
                    at,
                    "The " + what + " is too long, at " + text.length() + " characters where " + width + " fit",
                    "Shorten it");
        }
    }

    ZonedDateTime now() {
        return tools.clock()
                .getCurrentTime()
                .toInstant()
                .atZone(tools.clock().getCurrentTimeZone().toZoneId());
    }

    /** Code that fails when it is reached, in the place of what could not be compiled. */
    <T> Consumer<T> failing(BaseElement at, String problem) {
        String message = "Cannot run " + describe(at) + ". " + problem + ". Deploy a corrected model";
        return _ -> {
            throw new MillraceException(message);
        };
    }

    <T> Consumer<T> refused(BaseElement at, String problem, String remedy) {
        findings.error(at, problem, remedy);
        return failing(at, problem);
    }
}
