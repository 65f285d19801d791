package io.millrace.engine.internal.trail;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.history.DeleteReason;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.row.HistoricActivityRow;
import io.millrace.persistence.row.HistoricTaskRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One stay of a token at a node. A run of a loop or a countersign is a visit too, made of its rounds. */
public final class Visit {
    public final String id;

    /** For a run of a loop, the row of its first round. */
    public final HistoricActivityRow row;

    /** The id that its node has now, after any migrations. */
    public final String nodeId;

    final List<Visit> rounds = new ArrayList<>(0);
    final List<HistoricTaskRow> tasks = new ArrayList<>(0);

    /** Of a sub-process: its first visit, and those by which a return has entered it again. They share this list. */
    List<Visit> family = new ArrayList<>(List.of(this));

    /** Of a sub-process: the visits directly inside. */
    final List<Visit> inside = new ArrayList<>(0);

    /** Of an arrival at a join that has fired: the arrivals for which it went on. */
    final List<Visit> joined = new ArrayList<>(0);

    final Point entry;
    Point exit;

    /** Where the token came from. */
    @Nullable
    Point cause;

    @Nullable
    Visit loop;

    /** The visit of the sub-process around it. */
    @Nullable
    Visit scope;

    /** The visit of the call activity that started its instance. */
    @Nullable
    Visit caller;

    /** Whether history does not say where it came from. */
    boolean adrift;

    /** Whether a token has gone on from it, if only by a boundary event. */
    boolean followed;

    Visit(String id, HistoricActivityRow row, String nodeId) {
        this.id = id;
        this.row = row;
        this.nodeId = nodeId;
        this.entry = new Point(this, row.sequence);
        this.exit = entry;
    }

    /** False once a return, a recall or a withdrawal has undone it. */
    public boolean stands() {
        return !entry.undone;
    }

    /** The run of a loop that it is a round of, or else itself. */
    public Visit step() {
        return loop != null ? loop : this;
    }

    public boolean isUserTask() {
        return row.type.equals("userTask");
    }

    /** Its rounds that stand, or else itself. */
    public List<Visit> parts() {
        return rounds.isEmpty()
                ? List.of(this)
                : rounds.stream().filter(Visit::stands).toList();
    }

    /** The visits of the sub-processes around it, with those by which a return has entered them again. */
    public Stream<Visit> surroundings() {
        return Stream.iterate(scope, Objects::nonNull, inner -> inner.scope).flatMap(around -> around.family.stream());
    }

    /** This visit, and then those of the sub-processes and calls around it, up to the root instance. */
    Stream<Visit> streamWithEnclosingVisits() {
        return Stream.iterate(this, Objects::nonNull, inner -> inner.scope != null ? inner.scope : inner.caller);
    }

    /** The tasks that it has had, oldest first. None if it was skipped. */
    public List<HistoricTaskRow> tasks() {
        return tasks;
    }

    public boolean wasCancelled() {
        return parts().stream().anyMatch(part -> part.row.wasCancelled());
    }

    /** Whether a boundary event or an event sub-process has cancelled it. */
    boolean wasInterrupted() {
        String reason = requireNonNullElse(row.deleteReason, "");
        return reason.startsWith(DeleteReason.BOUNDARY_EVENT_INTERRUPTING + " (")
                || reason.startsWith(DeleteReason.EVENT_SUBPROCESS_INTERRUPTING + " (");
    }

    /** Whether it is a round that has left its vote, since it was the starter's. */
    public boolean wasStarterSkipped() {
        return Targets.STARTER_SKIPPED.equals(row.deleteReason);
    }

    /** Whether the decision that ended it, which is its last, was a rejection. */
    public boolean wasRejected() {
        return row.isCompleted()
                && tasks.stream()
                        .filter(HistoricTaskRow::isCompleted)
                        .max(Comparator.comparingLong(task -> requireNonNull(task.endSequence)))
                        .filter(task -> Outcomes.REJECTED.equals(task.outcome))
                        .isPresent();
    }

    /** Whether it has ended by a decision or a skip, or has a round that did. */
    boolean isCompleted() {
        return endSequence() != Long.MAX_VALUE && parts().stream().anyMatch(part -> !part.wasCancelled());
    }

    /** The highest there is while it runs. */
    public long endSequence() {
        return (rounds.isEmpty() ? Stream.of(this) : rounds.stream())
                .mapToLong(part -> requireNonNullElse(part.row.endSequence, Long.MAX_VALUE))
                .max()
                .orElseThrow();
    }

    /** The point from which something follows that begins at the given moment. */
    Point departure(long sequence, @Nullable Visit scopeOfFollower) {
        boolean followerIsInside = scopeOfFollower != null && family.contains(scopeOfFollower);
        return !followerIsInside && exit.sequence < sequence ? exit : entry;
    }
}
