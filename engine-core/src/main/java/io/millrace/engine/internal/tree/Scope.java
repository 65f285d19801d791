package io.millrace.engine.internal.tree;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.engine.internal.variable.Variables;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A running process, sub-process or loop. It has variables and tokens, and completes when no token is left. */
public final class Scope {
    private final Carrier carrier;

    /** The node at which a token last ended here, in this command. */
    private @Nullable Node lastEnd;

    private boolean leftByError;

    /** Whether event listeners have been told of its end. */
    boolean endPublished;

    private final Map<Node, JoinQueues> joinQueues = new HashMap<>();

    Scope(Carrier carrier) {
        this.carrier = carrier;
    }

    public Carrier carrier() {
        return carrier;
    }

    public Variables variables() {
        return carrier.variables();
    }

    public boolean isInstance() {
        return carrier.row().parentId == null;
    }

    /** Whether it is the body of a loop or of a multi-instance activity, so that its tokens are the rounds. */
    public boolean isLoop() {
        return carrier.row().multiInstanceRoot;
    }

    public boolean isEmpty() {
        return tokenCount() == 0;
    }

    public int tokenCount() {
        return carrier.row().tokenCount;
    }

    /** The token that waits for it: at a sub-process, a loop or a call activity. Null for the root instance. */
    public @Nullable Token owner() {
        ExecutionRow row = carrier.row();
        String ownerId = row.parentId != null ? row.parentId : row.superExecutionId;
        return ownerId == null ? null : carrier.tree().carrier(ownerId).token();
    }

    /** Null for a scope that the model does not draw, such as that around the rounds of a loop. */
    public @Nullable Container container() {
        return isInstance()
                ? carrier.instance().definition().graph().top()
                : requireNonNull(owner()).node().container;
    }

    /** Loads all its tokens, so its cost grows with their number. */
    public List<Token> tokens() {
        List<Token> tokens = new ArrayList<>();
        Token sharing = carrier.token();
        if (sharing != null) {
            tokens.add(sharing);
        }
        if (tokens.size() < tokenCount()) {
            carrier.children().stream()
                    .filter(child -> !child.row().scope)
                    .map(Carrier::token)
                    .filter(Objects::nonNull)
                    .forEach(tokens::add);
        }
        return tokens;
    }

    /** The tokens that wait at a gateway, in the order of their arrival. */
    public List<Token> tokensJoiningAt(Node gateway) {
        CallTree tree = carrier.tree();
        UnitOfWork work = tree.work();
        if (!work.isCreatedHere(carrier.row())) {
            work.load(ExecutionRow.TABLE, ExecutionRow.selectJoining(carrier.id(), gateway.id));
        }
        return Stream.concat(
                        Stream.of(carrier.row()),
                        work.heldChildren(ExecutionRow.BY_PARENT, carrier.row()).stream()
                                .filter(row -> !row.scope))
                .filter(row -> row.phase == ExecutionRow.Phase.JOINING && gateway.id.equals(row.activityId))
                .map(row -> requireNonNull(tree.carrier(row).token()))
                .sorted(Token.ARRIVAL_ORDER)
                .toList();
    }

    /** Those at a gateway that one firing could use. However many pile up behind them, the cost stays the same. */
    public List<Token> firstTokensJoiningAt(Node gateway) {
        return joinQueues
                .computeIfAbsent(gateway, unread -> new JoinQueues(gateway, tokensJoiningAt(gateway)))
                .heads();
    }

    void countJoining(Token token, boolean joins) {
        carrier.edit().joiningCount += joins ? 1 : -1;
        JoinQueues queues = joinQueues.get(token.node());
        if (queues != null && joins) {
            queues.add(token);
        } else if (queues != null) {
            queues.remove(token);
        }
    }

    public void declareDataObjects() {
        requireNonNull(container()).forEachDataObject(variables()::setLocal);
    }

    public int joiningCount() {
        return carrier.row().joiningCount;
    }

    /** Places a token before a node. History will name the activity instance as what led to it. */
    public Token addToken(Node node, @Nullable String causeId) {
        return addToken(node, causeId, isEmpty() && container() != null ? carrier : carrier.addChild());
    }

    /** Places a token on a given row: the scope's own, or one directly below it. */
    public Token addToken(Node node, @Nullable String causeId, Carrier place) {
        carrier.edit().tokenCount++;
        Token token = new Token(place, this, node);
        token.settleOn(place, null, causeId);
        return token;
    }

    /** Counts the outcome of a path that ends here. */
    public void addEndedOutcome(@Nullable String outcome) {
        setEndedOutcome(Outcomes.merge(carrier.row().endedOutcome, outcome));
    }

    public void setEndedOutcome(@Nullable String outcome) {
        if (!Objects.equals(carrier.row().endedOutcome, outcome)) {
            carrier.edit().endedOutcome = outcome;
        }
    }

    public @Nullable Node lastEnd() {
        return lastEnd;
    }

    public void noteEndAt(Node node) {
        lastEnd = node;
    }

    /** An error has found nothing to catch it here, and goes on outwards. */
    public void noteLeftByError() {
        leftByError = true;
    }

    boolean isLeftByError() {
        return leftByError;
    }

    Node nodeOf(String activityId) {
        Node round = isInstance() ? null : requireNonNull(owner()).node().round;
        return round != null ? round : carrier.instance().definition().node(activityId);
    }

    @Override
    public String toString() {
        return "scope " + carrier.id();
    }
}
