package io.millrace.engine.internal.tree;

import static io.millrace.engine.delegate.event.MillraceEventType.HISTORIC_ACTIVITY_INSTANCE_CREATED;
import static io.millrace.engine.delegate.event.MillraceEventType.HISTORIC_ACTIVITY_INSTANCE_ENDED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.FlowElement;
import io.millrace.engine.delegate.ExecutionListener;
import io.millrace.engine.internal.hook.TestHooks;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.ExecutionRow.Phase;
import io.millrace.persistence.row.HistoricActivityRow;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A path of execution, standing at one node. It owns that node's task, timers and subscriptions, and the scope inside
 * it. While it is alone in its scope it shares the scope's row; only this class decides which row that is.
 */
public final class Token {
    /** Of tokens at a join. One on its scope's row arrived while it was alone, and so before all others. */
    public static final Comparator<Token> ARRIVAL_ORDER = Comparator.<Token>comparingLong(
                    token -> token.sharesRow() ? -1 : token.row().historySequence)
            .thenComparing(token -> requireNonNullElse(token.row().activityStartTime, Instant.MIN))
            .thenComparing(token -> requireNonNullElse(token.row().activityInstanceId, ""));

    private final Scope scope;
    private Carrier carrier;
    private Node node;
    private boolean ended;
    private boolean leaving;
    private boolean endTold;
    private @Nullable Scope openedScope;
    private @Nullable Node firedStart;
    private @Nullable String previousActivityInstanceId;
    private List<Assignment> assignments = List.of();

    /** Whether event listeners do not know it to be inside its node. */
    boolean unpublished;

    Token(Carrier carrier, Scope scope, Node node) {
        this.carrier = carrier;
        this.scope = scope;
        this.node = node;
    }

    public Carrier carrier() {
        return carrier;
    }

    public Scope scope() {
        return scope;
    }

    public Node node() {
        return node;
    }

    public ExecutionRow row() {
        return carrier.row();
    }

    public CallTree tree() {
        return carrier.tree();
    }

    public Variables variables() {
        return carrier.variables();
    }

    public ExecutionView view() {
        return carrier.view();
    }

    public boolean isEnded() {
        return ended;
    }

    public boolean isIn(Phase phase) {
        return !ended && row().phase == phase;
    }

    /** Whether it has entered its node, and history does not show it as having left. */
    public boolean isInsideNode() {
        return !ended && row().activityStartTime != null;
    }

    /** Whether its node's work is done, so that the node's events must no longer fire. */
    public boolean isLeaving() {
        return leaving;
    }

    public boolean sharesRow() {
        return carrier.row().scope;
    }

    public @Nullable Flow arrivedBy() {
        return node.incoming.stream()
                .filter(flow -> flow.id().equals(row().flowId))
                .findFirst()
                .orElse(null);
    }

    /** What led to its node. Known only in the command in which it got there. */
    public @Nullable String previousActivityInstanceId() {
        return previousActivityInstanceId;
    }

    /** Of a token that is about to enter an event sub-process: the start event that has fired. */
    public @Nullable Node firedStart() {
        return firedStart;
    }

    public void setFiredStart(Node start) {
        firedStart = start;
    }

    /** The result of its last decision, or else of the last one before the sub-process that it is in. */
    public @Nullable String outcome() {
        Token token = this;
        while (token.row().outcome == null && !token.scope.isInstance()) {
            token = requireNonNull(token.scope.owner());
        }
        return token.row().outcome;
    }

    public void setOutcome(@Nullable String outcome) {
        if (!Objects.equals(row().outcome, outcome)) {
            carrier.edit().outcome = outcome;
        }
    }

    /** Says whom the tasks of the node that it is about to enter are for. This lasts for one command. */
    public void assign(List<Assignment> people) {
        assignments = people;
    }

    /** Empty if the model decides. */
    public List<Assignment> takeAssignments() {
        List<Assignment> taken = assignments;
        assignments = List.of();
        return taken;
    }

    /** Stands at the same place in another definition, which its row names already. */
    public void migrateTo(Node target, @Nullable Flow flow) {
        node = target;
        ExecutionRow row = carrier.edit();
        row.activityId = target.id;
        row.flowId = flow == null ? null : flow.id();
        if (isInsideNode() && target.recorded) {
            tree().journal().amendActivity(row, activity -> {
                activity.definitionId = row.definitionId;
                activity.activityId = target.id;
            });
        }
    }

    public void setPhase(Phase phase) {
        countJoining(phase);
        ExecutionRow row = carrier.edit();
        if (phase == Phase.JOINING && row.phase != Phase.JOINING && !sharesRow()) {
            row.historySequence = tree().journal().nextSequence();
        }
        row.phase = phase;
        row.active = phase != Phase.JOINING;
    }

    public void startLeaving() {
        leaving = true;
        setPhase(Phase.MOVING);
    }

    /** Tells its node's end listeners, once, and gives them this execution. */
    public void tellEndListeners(Carrier execution) {
        if (!endTold) {
            endTold = true;
            node.listeners.fire(ExecutionListener.EVENTNAME_END, execution, node.element);
        }
    }

    /** Stands at the end of the flow, not yet inside the node. */
    public void follow(Flow flow) {
        reportReaching(flow.element());
        node = flow.target();
        leaving = false;
        endTold = false;
        ExecutionRow row = carrier.edit();
        row.activityId = node.id;
        row.flowId = flow.id();
    }

    /** Takes its scope's row if it is alone and has no variables of its own, and a row of its own if it is not alone. */
    public void chooseRow() {
        boolean alone = scope.tokenCount() == 1;
        if (sharesRow()
                ? !alone
                : alone && scope.container() != null && variables().isEmpty()) {
            String flowId = row().flowId;
            String activityInstanceId = row().activityInstanceId;
            String outcome = row().outcome;
            vacateRow();
            settleOn(alone ? scope.carrier() : scope.carrier().addChild(), flowId, activityInstanceId);
            setOutcome(outcome);
        }
    }

    public void beginActivityInstance() {
        reportReaching(node.element);
        ExecutionRow row = carrier.edit();
        previousActivityInstanceId = row.activityInstanceId;
        row.activityInstanceId = tree().context().nextId();
        row.activityStartTime = tree().context().now();
        unpublished = true;
        if (node.recorded) {
            tree().journal().activityStarted(row, this::describe);
            HistoryEvents.activity(HISTORIC_ACTIVITY_INSTANCE_CREATED, carrier);
        }
    }

    /** Does nothing if it is not inside its node. */
    public void endActivityInstance(@Nullable String deleteReason) {
        if (isInsideNode()) {
            if (node.recorded) {
                tree().journal().activityEnded(row(), deleteReason);
                HistoryEvents.activity(HISTORIC_ACTIVITY_INSTANCE_ENDED, carrier);
            }
            carrier.edit().activityStartTime = null;
        }
    }

    /** Opens the scope that runs inside its node. */
    public Scope openScope() {
        carrier.edit().active = false;
        Carrier inner = carrier.addChild();
        inner.edit().scope = true;
        openedScope = inner.scope();
        return openedScope;
    }

    public @Nullable Scope innerScope() {
        if (openedScope != null && !openedScope.carrier().isRemoved()) {
            return openedScope;
        }
        return carrier.children().stream()
                .filter(child -> child.row().scope)
                .findFirst()
                .map(Carrier::scope)
                .orElse(null);
    }

    /** Takes it out of the tree. What it owned must be gone. */
    public void remove() {
        countJoining(null);
        scope.carrier().edit().tokenCount--;
        vacateRow();
        ended = true;
    }

    void settleOn(Carrier place, @Nullable String flowId, @Nullable String activityInstanceId) {
        carrier = place;
        place.carry(this);
        ExecutionRow row = place.edit();
        row.activityId = node.id;
        row.flowId = flowId;
        row.activityInstanceId = activityInstanceId;
        row.concurrent = !row.scope;
        setPhase(Phase.MOVING);
    }

    private void reportReaching(@Nullable FlowElement element) {
        TestHooks.Watcher watcher = tree().trees().hooks().watcher;
        if (watcher != null && element != null) {
            Definition definition = carrier.instance().definition();
            watcher.reached(definition.model(), definition.graph().element(), element);
        }
    }

    private void vacateRow() {
        carrier.carry(null);
        if (sharesRow()) {
            ExecutionRow row = carrier.edit();
            row.activityId = null;
            row.phase = null;
            row.flowId = null;
            row.activityInstanceId = null;
            row.activityStartTime = null;
            row.outcome = null;
            row.detourFor = null;
            row.active = false;
        } else {
            carrier.remove();
        }
    }

    private void countJoining(@Nullable Phase next) {
        if ((row().phase == Phase.JOINING) != (next == Phase.JOINING)) {
            scope.countJoining(this, next == Phase.JOINING);
        }
    }

    private void describe(HistoricActivityRow activity) {
        activity.name = node.element.getName();
        activity.type = node.element.getElementName();
        activity.previousActivityInstanceId = previousActivityInstanceId;
        activity.scopeInstanceId = row().processInstanceId;
        for (Scope around = scope; !around.isInstance(); ) {
            Token owner = requireNonNull(around.owner());
            if (owner.node.container != null) {
                activity.scopeInstanceId = owner.row().activityInstanceId;
                return;
            }
            if (owner.node.round != null && activity.loopInstanceId == null) {
                activity.loopInstanceId = owner.row().activityInstanceId;
            }
            around = owner.scope;
        }
    }

    @Override
    public String toString() {
        return "execution " + carrier.id() + " at " + node;
    }
}
