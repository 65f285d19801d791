package io.millrace.engine.internal.timeline;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.persistence.row.ApprovalRow;
import io.millrace.persistence.row.HistoricActivityRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which users and nodes have taken the place of those in a request's history, by its hand-overs and migrations. */
public final class Replacements {
    private record HandOver(long sequence, String from, String to) {}

    private record Migration(long sequence, String instanceId, Map<String, String> mapping) {}

    private final List<HandOver> handOvers = new ArrayList<>();
    private final List<Migration> migrations = new ArrayList<>();

    /** The entries are in their order. */
    public Replacements(List<ApprovalRow> entries) {
        for (ApprovalRow entry : entries) {
            if (entry.action.equals(Action.HAND_OVER.name())) {
                handOvers.add(new HandOver(
                        entry.sequence,
                        requireNonNull(entry.forUserId != null ? entry.forUserId : entry.userId),
                        JsonColumns.userIds(requireNonNull(entry.toUserIds)).get(0)));
            } else if (entry.action.equals(Action.MIGRATE.name())) {
                migrations.add(new Migration(
                        entry.sequence,
                        requireNonNull(entry.activityInstanceId),
                        entry.mapping == null ? Map.of() : JsonColumns.mapping(entry.mapping)));
            }
        }
    }

    /** A node that the model does not draw follows the one that its id is made from. */
    public static String mapped(String nodeId, Map<String, String> mapping) {
        int mark = mapping.containsKey(nodeId) ? -1 : nodeId.lastIndexOf('#');
        String drawn = mark < 0 ? nodeId : nodeId.substring(0, mark);
        return mapping.getOrDefault(drawn, drawn) + nodeId.substring(drawn.length());
    }

    /** Who now has the work that was the user's at that point of the sequence. */
    public @Nullable String successorOf(@Nullable String userId, long sequence) {
        String successor = userId;
        for (HandOver handOver : handOvers) {
            if (handOver.sequence > sequence && handOver.from.equals(successor)) {
                successor = handOver.to;
            }
        }
        return successor;
    }

    /** A migration renames a visit that is open, and leaves a finished one as it was. */
    public String nodeIdOf(HistoricActivityRow visit) {
        String nodeId = visit.activityId;
        for (Migration migration : migrations) {
            if (migration.instanceId.equals(visit.processInstanceId)
                    && visit.endSequence != null
                    && migration.sequence > visit.endSequence) {
                nodeId = mapped(nodeId, migration.mapping);
            }
        }
        return nodeId;
    }

    /** Whether the visit's instance has been migrated since it began. */
    public boolean isMigratedSince(HistoricActivityRow visit) {
        return migrations.stream()
                .anyMatch(migration ->
                        migration.instanceId.equals(visit.processInstanceId) && migration.sequence > visit.sequence);
    }
}
