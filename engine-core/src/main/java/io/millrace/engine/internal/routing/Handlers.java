package io.millrace.engine.internal.routing;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Directory;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.task.IdentityLinkType;
import io.millrace.persistence.row.IdentityLinkRow;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The people who can handle a task. */
public final class Handlers {
    private Handlers() {}

    /** Its assignee, or else its candidates, with the members of its groups. */
    public static Set<String> usersOf(OpenTask task) {
        if (task.row().assignee != null) {
            return Set.of(task.row().assignee);
        }
        Directory directory = requireNonNull(task.token()).tree().context().directory();
        Set<String> users = new LinkedHashSet<>();
        for (IdentityLinkRow link : candidates(task)) {
            users.addAll(
                    link.userId != null
                            ? List.of(link.userId)
                            : directory.membersOf(requireNonNull(link.groupId), task.row().tenantId));
        }
        return Collections.unmodifiableSet(users);
    }

    /** Whether it is assigned to the user or, while it is nobody's, offered. */
    public static boolean includes(OpenTask task, String userId) {
        if (task.row().assignee != null) {
            return task.row().assignee.equals(userId);
        }
        List<IdentityLinkRow> links = candidates(task);
        if (links.stream().anyMatch(link -> userId.equals(link.userId))) {
            return true;
        }
        Set<String> groups = links.stream()
                .map(link -> link.groupId)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return !groups.isEmpty()
                && requireNonNull(task.token())
                        .tree()
                        .context()
                        .directory()
                        .groupsOf(userId, task.row().tenantId)
                        .stream()
                        .anyMatch(groups::contains);
    }

    /** Makes its candidates those of the staff. */
    static void offerOnlyTo(OpenTask task, Staff staff) {
        Set<String> missing = new LinkedHashSet<>(staff.userIds());
        for (IdentityLinkRow link : candidates(task)) {
            boolean stays = link.userId != null
                    ? missing.remove(link.userId)
                    : staff.groupIds().contains(link.groupId);
            if (!stays) {
                task.links().remove(IdentityLinkType.CANDIDATE, link.userId, link.groupId);
            }
        }
        missing.forEach(userId -> task.links().add(IdentityLinkType.CANDIDATE, userId, null));
    }

    /** Puts each one's successor in the place of its assignee, its owner and its candidates. */
    public static void replace(OpenTask task, Map<String, String> successors) {
        List<String> leaving = candidates(task).stream()
                .map(link -> link.userId)
                .filter(Objects::nonNull)
                .filter(successors::containsKey)
                .toList();
        leaving.forEach(userId -> task.links().remove(IdentityLinkType.CANDIDATE, userId, null));
        leaving.forEach(userId -> task.links().add(IdentityLinkType.CANDIDATE, successors.get(userId), null));
        task.update(row -> {
            row.assignee = row.assignee == null ? null : successors.getOrDefault(row.assignee, row.assignee);
            row.owner = row.owner == null ? null : successors.getOrDefault(row.owner, row.owner);
        });
    }

    private static List<IdentityLinkRow> candidates(OpenTask task) {
        return task.links().rows().stream()
                .filter(link -> link.type.equals(IdentityLinkType.CANDIDATE))
                .toList();
    }
}
