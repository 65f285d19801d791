package io.millrace.engine.internal.tree;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.EngineServices;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceOptimisticLockingException;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.identity.Authentication;
import io.millrace.engine.internal.audit.Journal;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.LogContext;
import io.millrace.engine.internal.hook.TestHooks;
import io.millrace.engine.internal.value.ValueCodec;
import io.millrace.engine.internal.variable.VariableStore;
import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.work.Lookahead;
import io.millrace.persistence.work.UnitOfWork;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens call trees: under the lock of their root for a change, and without it for a look. */
public final class Trees {
    private final Definitions definitions;
    private final TestHooks hooks;
    private final HistoryLevel historyLevel;
    private final boolean repeatableByDefault;
    private final ValueCodec codec;
    private final Supplier<EngineServices> services;
    private final Consumer<Carrier> variableWatcher;

    /** The trees that one transaction has locked, by root. */
    private record Locked(Map<String, CallTree> byRoot) {}

    /** The watcher is told of each execution on which a variable has changed. */
    public Trees(
            Definitions definitions,
            TestHooks hooks,
            HistoryLevel historyLevel,
            boolean repeatableByDefault,
            ValueCodec codec,
            Supplier<EngineServices> services,
            Consumer<Carrier> variableWatcher) {
        this.definitions = definitions;
        this.hooks = hooks;
        this.historyLevel = historyLevel;
        this.repeatableByDefault = repeatableByDefault;
        this.codec = codec;
        this.services = services;
        this.variableWatcher = variableWatcher;
    }

    public Definitions definitions() {
        return definitions;
    }

    public TestHooks hooks() {
        return hooks;
    }

    public HistoryLevel historyLevel() {
        return historyLevel;
    }

    public boolean isRepeatableByDefault() {
        return repeatableByDefault;
    }

    public ValueCodec codec() {
        return codec;
    }

    public EngineServices services() {
        return services.get();
    }

    /** The execution, locked and read afresh; null if it does not exist, or no longer does once the lock is ours. */
    public @Nullable Carrier lock(CommandContext context, String executionId) {
        ExecutionRow held = context.work().findHeld(ExecutionRow.TABLE, executionId);
        CallTree tree = held != null
                ? lockedTrees(context).get(held.rootProcessInstanceId)
                : lockRootOf(context, ExecutionRow.TABLE, executionId);
        return tree == null ? null : tree.find(executionId);
    }

    /** A tree that this transaction has locked already. */
    public CallTree locked(CommandContext context, String rootId) {
        return requireNonNull(lockedTrees(context).get(rootId));
    }

    /** Locks the tree that a task, job, subscription or execution belongs to. Read that row only afterwards. */
    public @Nullable CallTree lockRootOf(CommandContext context, Table<?> table, String id) {
        return lockRootOf(context, table, id, Reach.ROOT);
    }

    /** The same, with what lies within the reach read along, where that spares round trips. */
    public @Nullable CallTree lockRootOf(CommandContext context, Table<?> table, String id, Reach reach) {
        List<Lookahead> further = context.dialect().pipelines() ? reach.from(table, id) : List.of();
        ExecutionRow root;
        try {
            root = context.stopwatch()
                    .awaitingLock(() ->
                            context.work().lock(ExecutionRow.TABLE, ExecutionRow.selectRootOf(table, id), further));
            if (root == null && context.work().readsFromSnapshot()) {
                root = lockRootPastSnapshot(context.work(), table, id);
            }
        } catch (StorageException e) {
            throw e.kind() == StorageException.Kind.CONFLICT ? busy(context, table, id, e) : e;
        }
        return root == null ? null : open(context, root);
    }

    /** The execution as it is now, for reading only. It takes no lock, and waits for none. */
    public @Nullable Carrier look(CommandContext context, String executionId) {
        if (context.work().findHeld(ExecutionRow.TABLE, executionId) != null) {
            return lock(context, executionId);
        }
        UnitOfWork scratch = context.scratchWork();
        ExecutionRow row = scratch.find(ExecutionRow.TABLE, executionId);
        if (row == null) {
            return null;
        }
        CallTree locked = lockedTrees(context).get(row.rootProcessInstanceId);
        if (locked != null) {
            return locked.find(executionId);
        }
        Journal none = new Journal(context, HistoryLevel.NONE, () -> 0);
        return new CallTree(this, context, scratch, none, new VariableStore(context, scratch, codec, none))
                .carrier(row);
    }

    /** Makes the row of a new instance: a root, or one that the caller waits for. It has no token yet. */
    public Instance create(CommandContext context, Definition definition, String tenantId, @Nullable Token caller) {
        definitions.holdForStart(context, definition.id());
        ExecutionRow row = new ExecutionRow();
        row.id = context.nextId();
        row.processInstanceId = row.id;
        row.rootProcessInstanceId = row.id;
        row.definitionId = definition.id();
        row.tenantId = tenantId;
        row.startTime = context.now();
        row.startUserId = Authentication.getAuthenticatedUserId();
        row.scope = true;
        if (caller != null) {
            row.rootProcessInstanceId = caller.row().rootProcessInstanceId;
            row.superExecutionId = caller.carrier().id();
            row.callDepth = caller.carrier().instance().row().callDepth + 1;
        }
        context.work().insert(row);
        CallTree tree = caller != null ? caller.tree() : open(context, row);
        return tree.open(tree.carrier(row), definition);
    }

    /** The row may have been committed after the application's transaction took its snapshot. */
    private static @Nullable ExecutionRow lockRootPastSnapshot(UnitOfWork work, Table<?> table, String id) {
        String rootId = work.lockText(Sql.of("select ROOT_PROC_INST_ID_ from " + table.name() + " where ID_ = ?", id));
        return rootId == null ? null : work.lock(ExecutionRow.TABLE, ExecutionRow.TABLE.selectById(rootId));
    }

    private CallTree open(CommandContext context, ExecutionRow root) {
        LogContext.instance(root.id);
        return lockedTrees(context).computeIfAbsent(root.id, id -> {
            UnitOfWork work = context.work();
            work.touch(root);
            Journal journal = new Journal(context, historyLevel, () -> ++work.edit(root).historySequence);
            VariableStore variables = new VariableStore(context, work, codec, journal);
            CallTree tree = new CallTree(this, context, work, journal, variables);
            variables.watch(variable -> variableWatcher.accept(tree.carrier(requireNonNull(variable.executionId))));

            return tree;
        });
    }

    private static Map<String, CallTree> lockedTrees(CommandContext context) {
        return context.local(Locked.class, _ -> new Locked(new HashMap<>())).byRoot;
    }

    private static MillraceException busy(CommandContext context, Table<?> table, String id, StorageException cause) {
        String instanceId = context.askAfterFailure(
                Sql.of("select ROOT_PROC_INST_ID_ from " + table.name() + " where ID_ = ?", id));
        return new MillraceOptimisticLockingException(
                "The process instance " + (instanceId == null ? "" : "'" + instanceId + "' ") + "of the "
                        + table.subject() + " '" + id + "' is locked by another call, which took too long or is"
                        + " waiting for this one. Nothing was changed: retry, or raise Limits.withLockWait",
                cause.getCause());
    }
}
