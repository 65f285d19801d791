package io.millrace.engine.internal.activity;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.model.MultiInstanceLoopCharacteristics;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.expression.UnknownVariableException;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs an activity once for each element, at once or in turn. */
public final class MultiInstanceBehavior extends CountedRounds {
    private final MultiInstanceLoopCharacteristics model;
    private final MultiInstanceInput input;
    private final @Nullable CompiledExpression completionCondition;
    private final @Nullable String elementVariable;

    public MultiInstanceBehavior(
            MultiInstanceLoopCharacteristics model,
            MultiInstanceInput input,
            @Nullable CompiledExpression completionCondition) {
        this.model = model;
        this.input = input;
        this.completionCondition = completionCondition;
        this.elementVariable = input.collection() == null ? null : model.getElementVariable();
    }

    @Override
    public boolean isSequential() {
        return model.isSequential();
    }

    @Override
    public String indexVariable() {
        return requireNonNullElse(model.getElementIndexVariable(), "loopCounter");
    }

    /** After a return, the former rounds run again. A sequence reads its elements anew, and keeps its people. */
    @Override
    public void enter(Token owner) {
        List<Assignment> former = owner.takeAssignments();
        boolean repeatsFormer = !former.isEmpty() && !isSequential();
        int total = repeatsFormer ? former.size() : input.count(owner.view(), owner.node());
        if (total == 0) {
            publishOutputs(owner, new ArrayList<>());
            leaveWithoutRounds(owner);
            return;
        }
        Scope body = openBody(owner, total);
        if (model.getLoopDataOutputRef() != null && model.getOutputDataItem() != null) {
            body.variables().setLocal(model.getLoopDataOutputRef(), new ArrayList<>(Collections.nCopies(total, null)));
        }
        if (isSequential()) {
            Roster.write(body, former);
            start(owner, body, 0, turn(owner, body, 0));
            return;
        }
        List<? extends @Nullable Object> elements =
                repeatsFormer ? List.of() : elements(owner.view(), owner.node(), total);
        for (int index = 0; index < total; index++) {
            start(
                    owner,
                    body,
                    index,
                    repeatsFormer ? former.get(index) : withElement(Assignment.BY_MODEL, elements, index));
        }
    }

    @Override
    public void scopeCompleting(Token owner, Scope body) {
        publishOutputs(owner, outputs(body));
        super.scopeCompleting(owner, body);
    }

    /** An element that is the holder's id becomes the signer's. Any other is shared. */
    @Override
    public Assignment alongside(Token round, @Nullable String holderId, Assignment added) {
        if (elementVariable == null) {
            return added;
        }
        Object element = round.variables().getLocal(elementVariable);
        return added.with(
                elementVariable, element != null && element.toString().equals(holderId) ? added.userId() : element);
    }

    @Override
    public Token reopen(Scope body, Assignment again, int uncounted, boolean wasRejection) {
        List<@Nullable Object> outputs = outputs(body);
        if (outputs != null
                && again.locals().get(indexVariable()) instanceof Number index
                && index.intValue() < outputs.size()) {
            outputs.set(index.intValue(), null);
        }
        return super.reopen(body, again, uncounted, wasRejection);
    }

    /** The elements of the turns that follow the current one, as the collection is now. */
    public List<? extends @Nullable Object> comingElements(Scope body) {
        Token owner = requireNonNull(body.owner());
        List<? extends @Nullable Object> all = elements(owner.view(), owner.node(), 0);
        return all.subList(Math.min(nextTurn(body) + 1, all.size()), all.size());
    }

    /** Excludes the iterations for which a shrunk collection no longer has an element. */
    @Override
    public int turnsLeft(Scope body) {
        int plannedCount = super.turnsLeft(body);
        try {
            return elementVariable == null || plannedCount == 0
                    ? plannedCount
                    : Math.min(plannedCount, comingElements(body).size());
        } catch (MillraceException _) {
            return plannedCount; // An unreadable collection fails the next iteration, not a caller that only counts.
        }
    }

    /** The local variables that each round would get. */
    public List<Map<String, ? extends @Nullable Object>> roundsIn(VariableScope scope, Node node) {
        int total = input.count(scope, node);
        List<? extends @Nullable Object> elements = elements(scope, node, total);
        List<Map<String, ? extends @Nullable Object>> rounds = new ArrayList<>();
        for (int index = 0; index < total; index++) {
            rounds.add(withElement(Assignment.BY_MODEL, elements, index)
                    .with(indexVariable(), index)
                    .with(TOTAL, total)
                    .locals());
        }
        return rounds;
    }

    @Override
    protected Token start(Token owner, Scope body, int index, Assignment assignment) {
        String output = model.getOutputDataItem();
        boolean needsOutput = output != null && !output.equals(elementVariable);
        return super.start(
                owner, body, index, needsOutput ? assignment.with(requireNonNull(output), null) : assignment);
    }

    /** The collection is read again for each turn, so that earlier instances can change what later ones get. */
    @Override
    protected Assignment turn(Token owner, Scope body, int index) {
        return withElement(Roster.at(body, index), elements(owner.view(), owner.node(), index + 1), index);
    }

    /** A sequence ends early if its collection has shrunk, and has no element at the next index. */
    @Override
    protected void startNextIteration(Token owner, Scope body) {
        int index = nextTurn(body);
        List<? extends @Nullable Object> elements = elements(owner.view(), owner.node(), 0);
        if (elementVariable == null || index < elements.size()) {
            start(owner, body, index, withElement(Roster.at(body, index), elements, index));
        }
    }

    @Override
    protected void append(Token owner, Scope body, int index, Assignment added) {
        if (!added.locals().isEmpty()) {
            throw new MillraceIllegalArgumentException("A further turn of " + owner.node()
                    + " takes no variables of its own. Add its element to the collection");
        }
        elements(owner.view(), owner.node(), index + 1);
    }

    @Override
    protected boolean isSettled(Token round, boolean removed) {
        if (!removed) {
            collectOutput(round);
        }
        try {
            return completionCondition != null && completionCondition.isTrue(round.view());
        } catch (UnknownVariableException e) {
            if (removed) {
                return false; // The condition reads what only a completed round has.
            }
            throw e;
        }
    }

    /** Whether {@code name} is the index variable, or an element variable that is not also the output. */
    boolean isIterationInput(String name) {
        return name.equals(indexVariable())
                || (name.equals(elementVariable) && !name.equals(model.getOutputDataItem()));
    }

    private List<? extends @Nullable Object> elements(VariableScope scope, Node node, int needed) {
        List<? extends @Nullable Object> elements = elementVariable == null ? List.of() : input.elements(scope, node);
        if (elementVariable != null && elements.size() < needed) {
            throw new MillraceIllegalArgumentException("The collection of " + node + " has " + elements.size()
                    + " elements, but instance number " + needed + " needs one. It must not be shorter than " + TOTAL);
        }
        return elements;
    }

    private Assignment withElement(Assignment assignment, List<? extends @Nullable Object> elements, int index) {
        return elementVariable == null ? assignment : assignment.with(elementVariable, elements.get(index));
    }

    /** The list is changed in place, so that it is serialised once for a command and not once for each instance. */
    private void collectOutput(Token round) {
        List<@Nullable Object> outputs = outputs(round.scope());
        if (outputs != null) {
            int index = Rounds.counter(round.variables(), indexVariable(), round.node());
            while (outputs.size() <= index) {
                outputs.add(null);
            }
            outputs.set(index, round.variables().get(requireNonNull(model.getOutputDataItem())));
        }
    }

    @SuppressWarnings("unchecked") // Made by enter.
    private @Nullable List<@Nullable Object> outputs(Scope body) {
        String name = model.getLoopDataOutputRef();
        return name == null ? null : (List<@Nullable Object>) body.variables().getLocal(name);
    }

    private void publishOutputs(Token owner, @Nullable List<@Nullable Object> outputs) {
        if (outputs != null && model.getLoopDataOutputRef() != null) {
            owner.variables().set(model.getLoopDataOutputRef(), new ArrayList<>(outputs));
        }
    }
}
