package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.variable.VariableWrite;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.Sql;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.HistoricVariableRow;
import io.millrace.persistence.row.ReplacedValueRow;
import io.millrace.persistence.row.ValueRow;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Gives each variable that a task's completion has set the value that it would have without that decision. */
public final class DecisionVariables {
    private final Trail trail;
    private final CallTree tree;
    private final HistoricTaskRow task;
    private final List<HistoricVariableRow> current;
    private final List<ReplacedValueRow> replaced;

    /** Read them before the task is opened again, which sets variables of its own. */
    public DecisionVariables(Trail trail, HistoricTaskRow task) {
        this.trail = trail;
        this.tree = trail.root().carrier().tree();
        this.task = task;
        this.current = select(HistoricVariableRow.TABLE);
        this.replaced = select(ReplacedValueRow.TABLE);
    }

    /** The variables are those seen from where the task is open again, and stand in for an execution that has ended. */
    public void restore(Variables seen) {
        for (VariableWrite write : VariableWrite.of(task)) {
            Variables holder = holder(write, seen);
            if (holder != null) {
                replay(write, holder)
                        .withdrawn(task.id, Long.MAX_VALUE)
                        .ifPresent(value -> put(holder, write.name(), value));
            }
        }
    }

    private StandingWrites replay(VariableWrite own, Variables holder) {
        BiPredicate<String, @Nullable String> isSame = (name, executionId) -> name.equals(own.name())
                && (own.executionId().equals(executionId) || holder.equals(variablesOf(requireNonNull(executionId))));
        StandingWrites standing = new StandingWrites(value -> onceRestored(own.name(), value));
        SortedMap<Long, Runnable> events = new TreeMap<>();
        trail.visits().stream()
                .flatMap(visit -> visit.tasks().stream())
                .forEach(decided -> VariableWrite.of(decided).stream()
                        .filter(write -> isSame.test(write.name(), write.executionId()))
                        .forEach(write -> events.put(
                                requireNonNull(decided.endSequence), () -> standing.decided(decided, write))));
        trail.entries().stream()
                .filter(entry -> entry.action.equals(Action.WITHDRAW.name()))
                .forEach(entry -> events.put(
                        entry.sequence, () -> standing.withdrawn(requireNonNull(entry.taskId), entry.sequence)));
        events.values().forEach(Runnable::run);

        HistoricVariableRow now = current.stream()
                .filter(row -> isSame.test(row.name, row.executionId))
                .max(Comparator.comparingLong(row -> row.sequence))
                .orElse(null);
        standing.found(now == null ? VariableWrite.ABSENT : checksum(now));
        // A scope that was entered again has set its copy anew, so there only the value tells.
        if (now != null && own.executionId().equals(now.executionId)) {
            standing.foundSetAt(Math.max(now.sequence, now.updateSequence));
        }
        return standing;
    }

    private void put(Variables holder, String name, long value) {
        if (value == VariableWrite.ABSENT) {
            holder.removeLocal(name);
        } else {
            former(name, value)
                    .ifPresent(row -> holder.setLocal(name, tree.variableStore().valueOf(row)));
        }
    }

    private long onceRestored(String name, long value) {
        return former(name, value)
                .map(row -> VariableWrite.checksum(
                        tree.trees().codec().encode(name, tree.variableStore().valueOf(row))))
                .orElse(value);
    }

    private Optional<ReplacedValueRow> former(String name, long value) {
        return replaced.stream()
                .filter(row -> row.name.equals(name) && checksum(row) == value)
                .findFirst();
    }

    private long checksum(ValueRow row) {
        return VariableWrite.checksum(StoredValue.read(tree.work(), row));
    }

    private @Nullable Variables holder(VariableWrite write, Variables seen) {
        Variables own = variablesOf(write.executionId());
        if (own != null) {
            return own;
        }
        Variables holder = seen.holderOf(write.name());
        return Objects.equals(holder, variablesOf(requireNonNull(task.processInstanceId))) ? null : holder;
    }

    private @Nullable Variables variablesOf(String executionId) {
        Carrier execution = tree.find(executionId);
        return execution == null ? null : execution.variables();
    }

    /** Newest first, and none for a decision that has set nothing. */
    private <R extends ValueRow> List<R> select(Table<R> table) {
        Sql ofInstance = Sql.of("R.PROC_INST_ID_ = ? and R.TASK_ID_ is null", task.processInstanceId);
        return task.writes == null
                ? List.of()
                : tree.context().query(table.selectWhere(ofInstance).between("", " order by R.SEQ_ desc"), table);
    }
}
