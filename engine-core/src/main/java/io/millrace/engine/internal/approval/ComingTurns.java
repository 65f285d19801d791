package io.millrace.engine.internal.approval;

import io.millrace.engine.approval.Route;
import io.millrace.engine.internal.activity.MultiInstanceBehavior;
import io.millrace.engine.internal.activity.Roster;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.forecast.Forecast;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.SteadyRead;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ExecutionRow;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the plain sequential multi-instance activities in which a user is yet to have a turn. No row names that user. */
record ComingTurns(CommandContext context, Trees trees, String userId) {
    /** The executions that wait for them. It takes no lock. */
    List<ExecutionRow> find(Person administrator) {
        Sql owners = Sql.of("R.ID_ in (select B.PARENT_ID_ from ACT_RU_EXECUTION B where B.IS_MI_ROOT_ = ?)", true)
                .and(administrator.sight("R.TENANT_ID_"));
        return context.query(ExecutionRow.TABLE.selectWhere(owners), ExecutionRow.TABLE).stream()
                .filter(row -> sequenceAt(trees.definitions()
                                .get(context, row.definitionId)
                                .graph()
                                .find(row.activityId))
                        != null)
                .filter(row -> SteadyRead.of(context, trees, row.id, owner -> bodyAt(owner) != null))
                .toList();
    }

    /** Null unless the execution waits for such an activity. */
    @Nullable
    Scope bodyAt(@Nullable Carrier execution) {
        Token owner = execution == null ? null : execution.token();
        MultiInstanceBehavior sequence = owner == null ? null : sequenceAt(owner.node());
        Scope body = owner == null ? null : owner.innerScope();
        return sequence != null && body != null && sequence.turnsLeft(body) > 0 && hasTurn(sequence, body)
                ? body
                : null;
    }

    private boolean hasTurn(MultiInstanceBehavior sequence, Scope body) {
        Route route = Forecast.ofComingTurns(sequence, body);
        if (route.steps().stream().anyMatch(step -> step.userIds().contains(userId))) {
            return true;
        }
        // Where the model names nobody, a listener assigns each task by its element.
        Map<String, String> successors = Roster.successorsIn(body);
        return route.unknowns().isEmpty()
                && route.steps().stream().anyMatch(step -> step.userIds().isEmpty())
                && sequence.comingElements(body).stream()
                        .map(String::valueOf)
                        .anyMatch(element -> userId.equals(successors.getOrDefault(element, element)));
    }

    private static @Nullable MultiInstanceBehavior sequenceAt(@Nullable Node node) {
        return node != null && node.behavior instanceof MultiInstanceBehavior instances && instances.isSequential()
                ? instances
                : null;
    }
}
