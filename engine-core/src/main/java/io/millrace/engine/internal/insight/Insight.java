package io.millrace.engine.internal.insight;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.SteadyRead;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.runtime.Explanation;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.image.ProcessDiagram;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.HistoricActivityRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.UndoRow;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Explains and draws instances, running or ended. */
public final class Insight {
    private final Commands commands;
    private final Trees trees;

    private final BooleanSupplier executorIsOn;

    public Insight(Commands commands, Trees trees, BooleanSupplier executorIsOn) {
        this.commands = commands;
        this.trees = trees;

        this.executorIsOn = executorIsOn;
    }

    public Explanation explain(String instanceId) {
        required(instanceId, "processInstanceId");
        return commands.call(
                "explain", context -> read(context, instanceId, instance -> explain(context, instanceId, instance)));
    }

    /** The names are looked up after the transaction, since that is the application's code. */
    public ProcessDiagram draw(String instanceId, UnaryOperator<String> userNames, UnaryOperator<String> groupNames) {
        required(instanceId, "processInstanceId");
        return commands.call(
                        "getProgressDiagram",
                        context -> read(
                                context,
                                instanceId,
                                instance -> progress(
                                        context,
                                        explain(context, instanceId, instance),
                                        undoneVisits(context, instance))))
                .draw(required(userNames, "userNames"), required(groupNames, "groupNames"));
    }

    private Explanation explain(CommandContext context, String instanceId, @Nullable Instance instance) {
        if (instance != null) {
            return TokenWalk.explain(instance, executorIsOn.getAsBoolean());
        }
        HistoricInstanceRow past = context.scratchWork().find(HistoricInstanceRow.TABLE, instanceId);
        if (past == null || past.endTime == null) {
            throw new MillraceObjectNotFoundException(
                    "No process instance with id '" + instanceId + "' is running, and history has none that has ended",
                    ProcessInstance.class);
        }
        return new Explanation(
                instanceId,
                past.definitionId,
                past.businessKey,
                Date.from(context.now()),
                new Explanation.End(Date.from(past.endTime), past.endActivityId, past.deleteReason),
                List.of(),
                List.of());
    }

    /** Only a running instance has a trail. It is costly, so it is read only if something was undone. */
    private static Set<String> undoneVisits(CommandContext context, @Nullable Instance instance) {
        if (instance == null) {
            return Set.of();
        }
        Sql undoings = UndoRow.TABLE.selectWhere(Sql.of("R.PROC_INST_ID_ = ?", instance.row().rootProcessInstanceId));
        if (context.query(undoings, UndoRow.TABLE).isEmpty()) {
            return Set.of();
        }
        return Trail.of(instance.carrier()).visits().stream()
                .filter(visit -> !visit.stands() && !isStartOf(instance, visit.row))
                .map(visit -> visit.id)
                .collect(Collectors.toSet());
    }

    /** A return to the starter undoes everything, but the instance has still started. */
    private static boolean isStartOf(Instance instance, HistoricActivityRow visit) {
        return visit.type.equals("startEvent") && instance.id().equals(visit.scopeInstanceId);
    }

    private Progress progress(CommandContext context, Explanation now, Set<String> undone) {
        String instanceId = now.processInstanceId();
        Sql visits = HistoricActivityRow.TABLE
                .selectWhere(Sql.of("R.PROC_INST_ID_ = ?", instanceId))
                .between("", " order by R.SEQ_, R.START_TIME_, R.ID_");
        return new Progress(
                trees.definitions().get(context, now.processDefinitionId()),
                context.query(visits, HistoricActivityRow.TABLE),
                undone,
                now.tokens().stream()
                        .filter(token -> token.processInstanceId().equals(instanceId))
                        .toList(),
                now.waits());
    }

    /** The reading gets null if no such instance is running. */
    private <T> T read(CommandContext context, String instanceId, Function<@Nullable Instance, T> reading) {
        return SteadyRead.of(context, trees, instanceId, carrier -> {
            if (carrier != null && carrier.row().parentId != null) {
                throw new MillraceIllegalArgumentException(
                        "'" + carrier.id() + "' is the id of an execution. Give that of" + " its process instance, '"
                                + carrier.row().processInstanceId + "'");
            }
            return reading.apply(carrier == null ? null : carrier.instance());
        });
    }
}
