package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.variable.VariableWrite;
import io.millrace.persistence.row.HistoricTaskRow;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;

/**
 * Replays the decisions and withdrawals that have touched one variable. It holds the decisions that stand, back to the
 * last change that was no decision's: no withdrawal undoes that. Values are checksums.
 */
final class StandingWrites {
    /** A decision, and the value that the variable would have without it. */
    private record Layer(String taskId, long beneath) {}

    private final List<Layer> layers = new ArrayList<>();
    private final LongUnaryOperator onceRestored;
    private long value = VariableWrite.ABSENT;

    /** Between which points of the sequence the value was set. */
    private long setFrom;

    private long setUntil;

    /** The operator tells what a value becomes when it is put back, which can serialise it differently. */
    StandingWrites(LongUnaryOperator onceRestored) {
        this.onceRestored = onceRestored;
    }

    void decided(HistoricTaskRow task, VariableWrite write) {
        found(write.before());
        layers.add(new Layer(task.id, write.before()));
        value = write.after();
        setFrom = requireNonNull(task.decisionSequence);
        setUntil = requireNonNull(task.endSequence);
    }

    /** The variable turns out to have this value. */
    void found(long actual) {
        if (!layers.isEmpty() && actual != value && actual != onceRestored.applyAsLong(value)) {
            layers.clear();
        }
    }

    /** The variable turns out to have been set last at this point, if only to the value that it had. */
    void foundSetAt(long sequence) {
        if (sequence < setFrom || sequence > setUntil) {
            layers.clear();
        }
    }

    /** Returns the value to put back. There is none if a later decision stands, which then inherits it. */
    OptionalLong withdrawn(String taskId, long sequence) {
        int index = layers.stream().map(Layer::taskId).toList().indexOf(taskId);
        if (index < 0) {
            return OptionalLong.empty();
        }
        long beneath = layers.remove(index).beneath;
        if (index < layers.size()) {
            layers.set(index, new Layer(layers.get(index).taskId, beneath));
            return OptionalLong.empty();
        }
        if (beneath == value) {
            return OptionalLong.empty();
        }
        value = beneath;
        setFrom = sequence;
        setUntil = Long.MAX_VALUE;
        return OptionalLong.of(beneath);
    }
}
