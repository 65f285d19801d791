package io.millrace.engine.internal.approval;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.tree.SteadyRead;
import io.millrace.engine.internal.tree.Trees;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A person before a task or a request. Exactly one of the two ids is given. */
record Desk(
        Commands commands,
        Trees trees,
        Person person,
        @Nullable String taskId,
        @Nullable String instanceId,
        @Nullable String comment) {
    /** Refuses, or returns what carries the operation out. It changes nothing itself, so it can be asked for a button. */
    @FunctionalInterface
    interface Check {
        Runnable on(Request request);
    }

    Desk commenting(@Nullable String text) {
        return new Desk(commands, trees, person, taskId, instanceId, text == null || text.isBlank() ? null : text);
    }

    void perform(String name, Check check) {
        person.run(
                commands,
                name,
                context ->
                        check.on(Request.lock(context, this, rootId(context))).run());
    }

    /** Reads without the lock, so that it waits for nobody and works in a read-only transaction. */
    <T> T ask(String name, T standaloneTaskResult, Function<Request, T> question) {
        return person.call(commands, name, context -> {
            String rootId;
            try {
                rootId = rootId(context);
            } catch (ApprovalRefusedException _) {
                return standaloneTaskResult;
            }
            return SteadyRead.of(
                    context, trees, rootId, root -> question.apply(Request.of(context, this, rootId, root)));
        });
    }

    Set<Action> allowed(Map<Action, Check> checks) {
        return ask("allowedActions", EnumSet.noneOf(Action.class), request -> {
            Set<Action> allowed = EnumSet.noneOf(Action.class);
            checks.forEach((action, check) -> {
                if (passes(check, request)) {
                    allowed.add(action);
                }
            });
            return allowed;
        });
    }

    static boolean passes(Check check, Request request) {
        try {
            check.on(request);
            return true;
        } catch (ApprovalRefusedException refused) {
            return false;
        }
    }

    private String rootId(CommandContext context) {
        return taskId != null ? Roots.ofTask(context, taskId) : Roots.ofInstance(context, requireNonNull(instanceId));
    }
}
