package io.millrace.engine.internal.tree;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.internal.variable.VariableOwner;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.mapping.Relation;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.JobRow;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.row.SubscriptionRow;
import io.millrace.persistence.row.VariableRow;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One row of ACT_RU_EXECUTION, which the API calls an execution. It carries a scope, a token, a scope together with
 * one of its tokens, or only the variables that compensation will need. Other rows belong to it by its id.
 */
public final class Carrier implements VariableOwner {
    private final CallTree tree;
    private final ExecutionRow row;
    private final Variables variables;
    private @Nullable Scope scope;
    private @Nullable Token token;
    private boolean removed;

    Carrier(CallTree tree, ExecutionRow row) {
        this.tree = tree;
        this.row = row;
        this.variables = new Variables(tree.variableStore(), this);
    }

    public String id() {
        return row.id;
    }

    public CallTree tree() {
        return tree;
    }

    public ExecutionRow row() {
        return row;
    }

    public ExecutionRow edit() {
        return tree.work().edit(row);
    }

    public Instance instance() {
        return tree.instance(row.processInstanceId);
    }

    public Variables variables() {
        return variables;
    }

    public boolean isRemoved() {
        return removed;
    }

    public @Nullable Carrier parent() {
        return row.parentId == null ? null : tree.carrier(row.parentId);
    }

    public List<Carrier> children() {
        return tree.carriers(tree.work().children(ExecutionRow.BY_PARENT, row));
    }

    /** The scope that it carries, or else the one that it stands in. */
    public Scope scope() {
        if (!row.scope) {
            return requireNonNull(parent()).scope();
        }
        if (scope == null) {
            scope = new Scope(this);
        }
        return scope;
    }

    public @Nullable Token token() {
        if (token == null && row.activityId != null && !removed) {
            token = new Token(this, scope(), scope().nodeOf(row.activityId));
        }
        return token;
    }

    /** What expressions and delegates see. */
    public ExecutionView view() {
        Token carried = token();
        return new ExecutionView(this, carried == null ? null : carried.node().element, null, null);
    }

    public Carrier addChild() {
        ExecutionRow child = new ExecutionRow();
        child.id = tree.context().nextId();
        child.parentId = row.id;
        child.processInstanceId = row.processInstanceId;
        child.rootProcessInstanceId = row.rootProcessInstanceId;
        child.definitionId = row.definitionId;
        child.tenantId = row.tenantId;
        child.suspensionState = row.suspensionState;
        child.startTime = tree.context().now();
        return tree.carrier(tree.work().insert(child));
    }

    public void moveUnder(Carrier newParent) {
        tree.work().changeOwner(row, () -> row.parentId = newParent.id());
    }

    public SubscriptionRow subscribe(String eventType, @Nullable String eventName, Node node) {
        SubscriptionRow subscription = new SubscriptionRow();
        subscription.id = tree.context().nextId();
        subscription.eventType = eventType;
        subscription.eventName = eventName;
        subscription.activityId = node.id;
        subscription.executionId = row.id;
        subscription.processInstanceId = row.processInstanceId;
        subscription.rootProcessInstanceId = row.rootProcessInstanceId;
        subscription.definitionId = row.definitionId;
        subscription.tenantId = row.tenantId;
        subscription.created = tree.context().now();
        subscription.sequence = tree.journal().nextSequence();
        willHold(Holding.SUBSCRIPTIONS);
        ActivityEvents.subscribed(this, node, subscription);
        return tree.work().insert(subscription);
    }

    public SignerRow addSigner() {
        SignerRow signer = new SignerRow();
        signer.id = tree.context().nextId();
        signer.executionId = row.id;
        signer.processInstanceId = row.processInstanceId;
        signer.rootProcessInstanceId = row.rootProcessInstanceId;
        willHold(Holding.SIGNERS);
        return tree.work().insert(signer);
    }

    public List<SignerRow> signers() {
        return held(Holding.SIGNERS, SignerRow.BY_EXECUTION);
    }

    /** Who started the root instance. */
    public @Nullable String starter() {
        return tree.carrier(row.rootProcessInstanceId).row().startUserId;
    }

    public void willHold(Holding holding) {
        if (!mayHold(holding)) {
            edit().holdings |= holding.bit;
        }
    }

    public void clearHolding(Holding holding) {
        edit().holdings &= ~holding.bit;
    }

    /** The rows of one kind that it owns. */
    public <R extends Row> List<R> held(Holding holding, Relation<R> relation) {
        return mayHold(holding) ? tree.work().children(relation, row) : List.of();
    }

    /** Removes some of the rows of one kind, and notes if none is left. */
    public <R extends Row> void release(
            Holding holding, Relation<R> relation, Predicate<R> unwanted, Consumer<R> removal) {
        if (mayHold(holding)) {
            held(holding, relation).stream().filter(unwanted).forEach(removal);
            if (held(holding, relation).isEmpty()) {
                clearHolding(holding);
            }
        }
    }

    /** Its jobs, in whichever of the four tables they are. */
    public List<JobRow> jobs() {
        return Arrays.stream(JobRow.State.values())
                .flatMap(state -> held(Holding.of(state), state.byExecution).stream())
                .toList();
    }

    public void releaseJobs(Predicate<JobRow> unwanted, Consumer<JobRow> removal) {
        for (JobRow.State state : JobRow.State.values()) {
            release(Holding.of(state), state.byExecution, unwanted, removal);
        }
    }

    /** Deletes the row and its variables. All else that it owned must be gone. */
    public void remove() {
        variables.retire();
        tree.forget(this);
        removed = true;
    }

    boolean hears(MillraceEventType type) {
        return tree.context().events().hears(type, row.definitionId);
    }

    void publish(MillraceEvent event) {
        tree.context().events().publish(event);
    }

    void carry(@Nullable Token carried) {
        token = carried;
    }

    @Override
    public @Nullable Variables outerVariables() {
        Carrier parent = parent();
        return parent == null ? null : parent.variables;
    }

    /** An instance's are always looked for, since applications add those with SQL of their own. */
    @Override
    public List<VariableRow> loadVariables() {
        if (row.parentId != null && !mayHold(Holding.VARIABLES)) {
            return List.of();
        }
        return tree.work().children(VariableRow.BY_EXECUTION, row).stream()
                .filter(variable -> variable.taskId == null)
                .toList();
    }

    @Override
    public void own(VariableRow variable) {
        variable.executionId = row.id;
        variable.processInstanceId = row.processInstanceId;
        if (row.parentId != null) {
            willHold(Holding.VARIABLES);
        }
    }

    @Override
    public String definitionId() {
        return row.definitionId;
    }

    @Override
    public @Nullable String activityInstanceId() {
        Token carried = token();
        return carried != null && carried.isInsideNode() && carried.node().recorded ? row.activityInstanceId : null;
    }

    @Override
    public @Nullable String outcome() {
        Token carried = token();
        return carried != null ? carried.outcome() : row.endedOutcome;
    }

    private boolean mayHold(Holding holding) {
        return holding.isSetIn(row);
    }
}
