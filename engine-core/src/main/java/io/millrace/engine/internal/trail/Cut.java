package io.millrace.engine.internal.trail;

import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.engine.internal.tree.Scope;
import io.millrace.engine.internal.tree.Token;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that follows from a visit, and so goes if the request is taken back there. */
final class Cut {
    private final Trail trail;
    private final Set<Point> points;

    /**
     * @param visit null stands for everything
     * @param kept a repetition of the visit that has begun already, and stays
     */
    Cut(Trail trail, @Nullable Visit visit, @Nullable Visit kept) {
        this.trail = trail;
        this.points = Point.reach(
                trail.beginnings(visit), point -> point.after, point -> kept == null || !point.equals(kept.entry));
    }

    boolean takes(Token token) {
        Visit visit = trail.visit(token.row().activityInstanceId);
        if (visit == null) {
            // A loop has no visit until a round is entered, and its pending rounds have the loop's cause.
            Scope body = token.node().round != null && token.isInsideNode() ? token.innerScope() : null;
            return body != null && follows(token, trail.visit(body.carrier().row().activityInstanceId));
        }
        return token.isInsideNode() ? points.contains(visit.step().entry) : follows(token, visit);
    }

    /** Whether {@code token}, which has no visit of its own and came from {@code visit}, is in the cut. */
    private boolean follows(Token token, @Nullable Visit visit) {
        if (visit == null) {
            return false;
        }
        if (token.node().element instanceof BoundaryEvent event && !event.isCancelActivity() && visit.isUserTask()) {
            return points.contains(visit.cause);
        }
        Visit survivor = trail.visit(visit.row.joinedIntoId);
        Token owner = token.scope().owner();
        Visit around = owner == null ? null : trail.visit(owner.row().activityInstanceId);
        return points.contains(survivor != null ? survivor.entry : visit.departure(Long.MAX_VALUE, around));
    }

    /** What came from elsewhere to the joins that have fired in it, and must wait there again. */
    List<Visit> arrivals() {
        return points.stream()
                .filter(point -> !point.undone)
                .map(point -> point.visit)
                .filter(visit -> visit != null && !visit.joined.isEmpty())
                .flatMap(survivor -> Stream.concat(survivor.joined.stream(), Stream.of(survivor)))
                .filter(arrival -> !points.contains(arrival.cause))
                .filter(new Versions(trail)::isStillAtAJoin)
                .sorted(Comparator.comparingLong(arrival -> arrival.row.sequence))
                .toList();
    }
}
