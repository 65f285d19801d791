package io.millrace.engine.internal.activity;

import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.CallActivity;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.command.Arguments;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.operation.Launch;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.operation.SuspendedCallers;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Definitions;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.ExecutionRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts an instance of another process in the same call tree, and waits for it. */
public record CallActivityBehavior(
        CallActivity element,
        CompiledExpression key,
        @Nullable CompiledExpression tenantId,
        @Nullable CompiledExpression businessKey,
        List<VariableMapping> in,
        List<VariableMapping> out,
        int depthLimit,
        Jobs jobs)
        implements SuspendedCallers.Caller {

    @Override
    public void enter(Token token) {
        ExecutionRow caller = token.carrier().instance().row();
        if (caller.callDepth >= depthLimit) {
            throw new MillraceException("Call activities are nested " + depthLimit + " deep at " + token.node()
                    + ". Look for a process that calls itself without end, or raise Limits.withCallDepth");
        }
        ExecutionView view = token.view();
        String calledKey = businessKey != null
                ? businessKey.textValue(view)
                : element.isInheritBusinessKey() ? caller.businessKey : null;
        CallTree tree = token.tree();
        CallVariables input = CallVariables.collect(in, token.carrier(), _ -> false);
        Instance called = new Launch(null, calledKey, null, input.persistentValues(), input.transientValues(), token)
                .start(
                        tree.context(),
                        tree.trees(),
                        calledDefinition(
                                tree.context(),
                                tree.trees(),
                                token.carrier().instance().definition(),
                                caller.tenantId,
                                token.node(),
                                view));
        tree.journal().amendActivity(token.row(), activity -> activity.calledProcessInstanceId = called.id());
    }

    @Override
    public @Nullable Scope innerScope(Token owner) {
        return owner.tree().work().children(ExecutionRow.BY_CALLER, owner.row()).stream()
                .findFirst()
                .map(row -> owner.tree().carrier(row).scope())
                .orElse(null);
    }

    @Override
    public void tokenEnded(Token owner, Token inner) {
        if (!SuspendedCallers.deferCompletion(owner, inner)) {
            Moves.retire(inner);
        }
    }

    @Override
    public void scopeCompleting(Token owner, Scope called) {
        String initiatorVariable = owner.carrier().instance().definition().getInitiatorVariable();
        CallVariables output = CallVariables.collect(
                out,
                called.carrier(),
                name -> name.equals(initiatorVariable) || LoopVariables.isLoopStateOrElement(owner, name));
        output.persistentValues().forEach(owner.variables()::set);
        output.transientValues().forEach(owner.variables()::setTransient);
    }

    /** A caller whose called instance was deleted can be moved on by hand. */
    @Override
    public void resume(Token token) {
        if (innerScope(token) == null) {
            Moves.leave(token);
        } else {
            SuspendedCallers.Caller.super.resume(token);
        }
    }

    public DefinitionRow calledDefinition(
            CommandContext context,
            Trees trees,
            Definition caller,
            String callerTenant,
            Node node,
            VariableScope scope) {
        Definitions definitions = trees.definitions();
        String calledKey = String.valueOf(key.textValue(scope)).strip();
        String standInId = trees.hooks().calledDefinitions.get(calledKey);
        if (standInId != null) {
            return definitions.row(context, standInId);
        }
        String tenant = tenantId == null ? callerTenant : requireNonNullElse(tenantId.textValue(scope), "");
        DefinitionRow found = element.isSameDeployment()
                ? definitions.findInDeployment(context, calledKey, caller.deploymentId())
                : null;
        if (found == null) {
            found = definitions.findLatest(context, calledKey, tenant);
        }
        if (found == null) {
            throw new MillraceObjectNotFoundException(
                    node + " calls the process '" + calledKey + "', which is not deployed" + Arguments.forTenant(tenant)
                            + ". Deploy it, and try again",
                    ProcessDefinition.class);
        }
        return found;
    }
}
