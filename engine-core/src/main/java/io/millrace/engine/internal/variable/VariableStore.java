package io.millrace.engine.internal.variable;

import static io.millrace.engine.delegate.event.MillraceEventType.VARIABLE_CREATED;
import static io.millrace.engine.delegate.event.MillraceEventType.VARIABLE_DELETED;
import static io.millrace.engine.delegate.event.MillraceEventType.VARIABLE_UPDATED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.internal.audit.Journal;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.notice.Origin;
import io.millrace.engine.internal.notice.VariableNotice;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.persistence.row.ValueRow;
import io.millrace.persistence.row.VariableRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The variable rows of one call tree, and the values that have been read from them. */
public final class VariableStore {
    private final CommandContext context;
    private final UnitOfWork work;
    private final ValueCodec codec;
    private final Journal journal;

    /** Values that the application holds and could change in place. */
    private final Map<VariableRow, Object> lent = new LinkedHashMap<>();

    private boolean savesAtFlush;

    private Consumer<VariableRow> watcher = row -> {};

    /** What the task that is being completed has set so far, by execution and name. */
    private @Nullable Map<List<String>, VariableWrite> writes;

    /** The instance that each mutable value of one transaction belongs to. */
    private static final class ValueOwners {
        final IdentityHashMap<Object, String> instanceIds = new IdentityHashMap<>();
    }

    public VariableStore(CommandContext context, UnitOfWork work, ValueCodec codec, Journal journal) {
        this.context = context;
        this.work = work;
        this.codec = codec;
        this.journal = journal;
    }

    /** The watcher is told of each variable that is created, set or removed from now on. */
    public void watch(Consumer<VariableRow> newWatcher) {
        watcher = newWatcher;
    }

    /** Runs the completion of a task. History keeps the values that it replaces, for a withdrawal. Returns its {@link VariableWrite}s, encoded. */
    public byte @Nullable [] deciding(Runnable completion) {
        Map<List<String>, VariableWrite> outer = writes;
        Map<List<String>, VariableWrite> own = new LinkedHashMap<>();
        writes = own;
        try {
            completion.run();
        } finally {
            writes = outer;
        }
        return own.isEmpty() ? null : VariableWrite.encode(own.values());
    }

    /** The value in a row of any table. Changing it changes no variable. */
    public @Nullable Object valueOf(ValueRow row) {
        return codec.decode(row.name, StoredValue.read(work, row));
    }

    /** Saves the values that were changed in place, and returns their rows. */
    public List<VariableRow> saveLentValues() {
        return lent.entrySet().stream()
                .filter(each -> saveIfChanged(each.getKey(), each.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    @Nullable
    Object read(VariableRow row) {
        Object value = lent.get(row);
        if (value == null) {
            value = valueOf(row);
            lend(row, value);
        }
        return value;
    }

    /** The source is the execution or task through which it is set, which may lie inside the owner. */
    VariableRow create(VariableOwner owner, String name, @Nullable Object value, VariableOwner source) {
        StoredValue stored = codec.encode(name, value);
        VariableRow row = new VariableRow();
        row.id = context.nextId();
        row.name = name;
        owner.own(row);
        stored.writeTo(work.insert(row), work, context::nextId);
        journal.variableCreated(row, stored);
        if (isKeptForWithdrawal(row)) {
            noteWrite(row, null, stored);
        }
        record(row, 0, stored, source);
        publish(VARIABLE_CREATED, owner, row, value);
        lend(row, value);
        watcher.accept(row);
        return row;
    }

    void update(VariableRow row, @Nullable Object value, VariableOwner source) {
        StoredValue stored = codec.encode(row.name, value);
        keepFormerValue(row, stored);
        write(row, stored, source);
        publish(VARIABLE_UPDATED, source, row, value);
        lent.remove(row);
        lend(row, value);
        watcher.accept(row);
    }

    /** Deletes a variable, and its history. */
    void remove(VariableRow row, VariableOwner source) {
        lent.remove(row);
        keepFormerValue(row, null);
        record(row, row.revision, StoredValue.NULL, source);
        journal.variableRemoved(row);
        publish(VARIABLE_DELETED, source, row, null);
        delete(row);
        watcher.accept(row);
    }

    /** Deletes a variable whose owner has ended. History keeps its last value. */
    void retire(VariableRow row, VariableOwner owner) {
        publish(VARIABLE_DELETED, owner, row, null);
        Object value = lent.remove(row);
        if (value != null) {
            saveIfChanged(row, value);
        }
        delete(row);
    }

    /** A change to a copy of an instance is published only when it is applied to the instance itself. */
    private void publish(MillraceEventType type, VariableOwner owner, VariableRow row, @Nullable Object value) {
        if (work.equals(context.work()) && context.events().hears(type, owner.definitionId())) {
            Origin origin = new Origin(row.executionId, row.processInstanceId, owner.definitionId());
            context.events()
                    .publish(new VariableNotice(type, origin, row.name, value, codec.typeNamed(row.type), row.taskId));
        }
    }

    private void keepFormerValue(VariableRow row, @Nullable StoredValue next) {
        if (isKeptForWithdrawal(row)) {
            StoredValue former = StoredValue.read(work, row);
            noteWrite(row, former, next);
            if (next == null || !next.sameAs(former)) {
                journal.variableReplaced(row, former);
            }
        }
    }

    private boolean isKeptForWithdrawal(VariableRow row) {
        return writes != null && journal.keepsTasks() && row.taskId == null && row.processInstanceId != null;
    }

    private void noteWrite(VariableRow row, @Nullable StoredValue former, @Nullable StoredValue next) {
        VariableWrite write = new VariableWrite(
                requireNonNull(row.executionId),
                row.name,
                VariableWrite.checksum(former),
                VariableWrite.checksum(next));
        requireNonNull(writes).merge(List.of(write.executionId(), write.name()), write, VariableWrite::then);
    }

    /**
     * Whether no variable of another instance has {@code value} in this transaction, as after a delegate has passed it to a
     * service. If one has, {@code row} decodes its own copy at the next read.
     */
    private boolean tryAcquireOwnership(VariableRow row, Object value) {
        String instanceId = requireNonNullElse(row.processInstanceId, "");
        ValueOwners owners = context.local(ValueOwners.class, _ -> new ValueOwners());
        return owners.instanceIds.computeIfAbsent(value, _ -> instanceId).equals(instanceId);
    }

    private void lend(VariableRow row, @Nullable Object value) {
        if (value != null && codec.isMutable(row.type) && tryAcquireOwnership(row, value)) {
            lent.put(row, value);
            if (!savesAtFlush && work.equals(context.work())) {
                savesAtFlush = true;
                context.beforeEachFlush(this::saveLentValues);
            }
        }
    }

    private boolean saveIfChanged(VariableRow row, Object value) {
        StoredValue current = codec.encode(row.name, value);
        StoredValue stored = StoredValue.read(work, row);
        // An untouched value can serialise differently from its original: a HashMap is read back at another capacity.
        boolean changed =
                !current.sameAs(stored) && !current.sameAs(codec.encode(row.name, codec.decode(row.name, stored)));
        if (changed) {
            write(row, current, null);
        }
        return changed;
    }

    private void record(VariableRow row, int revision, StoredValue value, @Nullable VariableOwner source) {
        if (journal.keepsUpdates()) {
            journal.variableUpdated(row, revision, value, source == null ? null : source.activityInstanceId());
        }
    }

    private void write(VariableRow row, StoredValue value, @Nullable VariableOwner source) {
        record(row, row.revision, value, source);
        journal.variableChanging(row, value);
        value.writeTo(row, work, context::nextId);
    }

    private void delete(VariableRow row) {
        StoredValue.deleteBytes(work, row);
        work.delete(row);
    }
}
