package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Position;
import io.millrace.engine.internal.activity.CountedRounds;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.task.Decision;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.tree.Assignment;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.SignerRow;
import io.millrace.persistence.work.UnitOfWork;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The people who share the decision of one token. Most tokens have one task and no such rows. Otherwise the signers
 * form a forest: each may have others who decide before or after. The token moves on when all have approved.
 */
public final class Signers {
    /** The turn of whoever had the task first. Added signers have the next. */
    private static final int OWN = 0;

    private final Token token;
    private final UnitOfWork work;

    public Signers(Token token) {
        this.token = token;
        this.work = token.tree().work();
    }

    /** Those who have not approved yet. Empty for a token whose task is all there is. */
    public List<SignerRow> undecided() {
        return all().stream()
                .filter(signer -> signer.state != SignerRow.State.APPROVED)
                .toList();
    }

    /** The signer whose latest task it is. */
    public @Nullable SignerRow holding(String taskId) {
        return all().stream()
                .filter(signer -> taskId.equals(signer.taskId))
                .findFirst()
                .orElse(null);
    }

    /** Whether {@code userId} is another of the signers who decide alongside {@code signer}. */
    boolean hasSibling(SignerRow signer, String userId) {
        return all().stream()
                .anyMatch(other -> !other.equals(signer)
                        && userId.equals(other.userId)
                        && Objects.equals(other.parentId, signer.parentId)
                        && other.before == signer.before);
    }

    /** Whether signers alongside the task become rounds of the countersign around it, and not signers of this token. */
    public boolean joinsRounds(OpenTask task) {
        CountedRounds rounds = CountedRounds.around(token);
        SignerRow holder = holding(task.row().id);
        return rounds != null && !rounds.isSequential() && (holder == null || holder.parentId == null);
    }

    public void add(OpenTask task, Position position, Collection<String> userIds, String addedBy) {
        if (position == Position.ALONGSIDE && joinsRounds(task)) {
            CountedRounds rounds = requireNonNull(CountedRounds.around(token));
            for (String userId : userIds) {
                Assignment added = new Assignment(Assignment.Cause.ADDED, userId, Map.of(), addedBy);
                rounds.add(token.scope(), rounds.alongside(token, task.row().assignee, added));
            }
            return;
        }
        SignerRow adder = enlist(task);
        for (String userId : userIds) {
            SignerRow signer = token.carrier().addSigner();
            signer.userId = userId;
            signer.addedBy = addedBy;
            signer.turn = OWN + 1;
            signer.returned = adder.returned;
            signer.parentId = position == Position.ALONGSIDE ? adder.parentId : adder.id;
            signer.before = position == Position.ALONGSIDE ? adder.before : position == Position.BEFORE;
        }
        if (position == Position.BEFORE) {
            pause(adder, SignerRow.State.WAITING, "signers added");
        }
        openThoseReady();
    }

    /** Removes a signer who has not decided, with those whom that one has added. Another must be left to decide. */
    public void remove(SignerRow signer) {
        drop(signer, Targets.SIGNER_REMOVED);
        openThoseReady();
    }

    /** How many would be left to decide without the signer. */
    public long undecidedWithout(SignerRow signer) {
        Set<SignerRow> leaving = withDescendants(signer).collect(Collectors.toSet());
        return undecided().stream().filter(other -> !leaving.contains(other)).count();
    }

    /** Closes the task of a signer who will get it back when a detour ends. */
    public SignerRow sendAway(OpenTask task, String reason) {
        SignerRow signer = enlist(task);
        pause(signer, SignerRow.State.AWAY, reason);
        return signer;
    }

    /** Those whose turn came because the signer approved: the ones after, and further up whoever was waiting. */
    public List<SignerRow> dependingOn(SignerRow signer) {
        Set<SignerRow> depending = new LinkedHashSet<>();
        for (SignerRow each = signer; each != null; each = parentOf(each)) {
            SignerRow parent = parentOf(each);
            if (each.equals(signer)) {
                children(each, false).flatMap(this::withDescendants).forEach(depending::add);
            }
            if (parent != null && each.before) {
                depending.add(parent);
                children(parent, false).flatMap(this::withDescendants).forEach(depending::add);
            }
        }
        return List.copyOf(depending);
    }

    /** Takes back an approval. Those who depend on it have not acted, and wait again. */
    public void withdraw(SignerRow signer, String reason) {
        dependingOn(signer).stream()
                .filter(other -> other.state == SignerRow.State.OPEN)
                .forEach(other -> pause(other, SignerRow.State.WAITING, reason));
        work.edit(signer).state = SignerRow.State.WAITING;
        openThoseReady();
    }

    /** Keeps a signer's row in step with a task that has changed hands. */
    public void follow(OpenTask task) {
        SignerRow signer = holding(task.row().id);
        if (signer != null) {
            work.edit(signer).userId = task.row().assignee;
        }
    }

    void bringBack(SignerRow signer) {
        work.edit(signer).state = SignerRow.State.WAITING;
        openThoseReady();
    }

    /** Whether the outcome stays that of the node's own handler, who has decided: only a final rejection changes it. */
    boolean onlySeconds(OpenTask task, Decision decision) {
        SignerRow signer = holding(task.row().id);
        return signer != null
                && (signer.before || !decision.isRejection())
                && all().stream().anyMatch(own -> own.turn == OWN && own.state == SignerRow.State.APPROVED);
    }

    /** Counts the decision on a task that has ended. Returns whether it is the token's too. */
    boolean cast(OpenTask task, Decision decision) {
        SignerRow signer = holding(task.row().id);
        if (signer == null) {
            return true;
        }
        work.edit(signer).userId = task.row().assignee;
        signer.state = SignerRow.State.APPROVED;
        if (decision.isRejection() && signer.before) {
            children(requireNonNull(parentOf(signer)), true).forEach(each -> drop(each, Outcomes.REJECTED));
        } else if (decision.isRejection() || undecided().isEmpty()) {
            dropAll(Outcomes.REJECTED);
            return true;
        }
        openThoseReady();
        return false;
    }

    void dropAll(@Nullable String reason) {
        all().stream().filter(signer -> signer.parentId == null).forEach(signer -> drop(signer, reason));
    }

    private List<SignerRow> all() {
        return token.carrier().signers();
    }

    private SignerRow enlist(OpenTask task) {
        SignerRow signer = holding(task.row().id);
        if (signer == null) {
            signer = token.carrier().addSigner();
            signer.state = SignerRow.State.OPEN;
            signer.taskId = task.row().id;
            signer.addedBy = task.row().addedBy;
            signer.returned = task.row().returned;
        }
        work.edit(signer).userId = task.row().assignee;
        return signer;
    }

    private void pause(SignerRow signer, SignerRow.State state, String reason) {
        work.edit(signer).state = state;
        taskOf(signer).ifPresent(task -> {
            signer.userId = task.row().assignee;
            task.delete(reason);
        });
    }

    private void drop(SignerRow top, @Nullable String reason) {
        List<SignerRow> leaving = withDescendants(top).toList();
        leaving.forEach(work::delete);
        for (SignerRow signer : leaving) {
            if (signer.state == SignerRow.State.OPEN) {
                taskOf(signer).ifPresent(task -> task.delete(reason));
            }
            Carrier detour = signer.detourId == null ? null : token.tree().find(signer.detourId);
            Token away = detour == null ? null : detour.token();
            if (away != null) {
                Interruption.interrupt(away, reason);
                Moves.reconsiderJoins(away.scope());
            }
        }
    }

    /** One at a time, since a create listener can complete its task, and so change them all. */
    private void openThoseReady() {
        for (SignerRow next = nextReady(); next != null; next = nextReady()) {
            OpenTask task = Tasks.in(token.tree()).create(token);
            String formerTaskId = next.taskId;
            work.edit(next).state = SignerRow.State.OPEN;
            next.taskId = task.row().id;
            Assignment given = new Assignment(
                    next.returned ? Assignment.Cause.RETURNED : Assignment.Cause.ADDED,
                    next.userId,
                    Map.of(),
                    next.addedBy);
            UserTaskBehavior.of(token)
                    .open(task, token, next.userId == null ? null : Staff.approvers(List.of(next.userId)), given);
            if (formerTaskId != null && !task.isEnded()) {
                FormerTask.carryOver(formerTaskId, task, token.tree());
            }
        }
    }

    private @Nullable SignerRow nextReady() {
        return all().stream().filter(this::isReady).findFirst().orElse(null);
    }

    private boolean isReady(SignerRow signer) {
        SignerRow parent = parentOf(signer);
        return signer.state == SignerRow.State.WAITING
                && children(signer, true)
                        .flatMap(this::withDescendants)
                        .allMatch(each -> each.state == SignerRow.State.APPROVED)
                && (parent == null || signer.before || parent.state == SignerRow.State.APPROVED);
    }

    private Optional<OpenTask> taskOf(SignerRow signer) {
        return Tasks.in(token.tree()).of(token).stream()
                .filter(task -> task.row().id.equals(signer.taskId))
                .findFirst();
    }

    private @Nullable SignerRow parentOf(SignerRow signer) {
        return signer.parentId == null ? null : work.findHeld(SignerRow.TABLE, signer.parentId);
    }

    private Stream<SignerRow> children(SignerRow parent, boolean before) {
        return all().stream().filter(signer -> parent.id.equals(signer.parentId) && signer.before == before);
    }

    private Stream<SignerRow> withDescendants(SignerRow top) {
        return Stream.concat(
                Stream.of(top),
                all().stream().filter(signer -> top.id.equals(signer.parentId)).flatMap(this::withDescendants));
    }
}
