package io.millrace.engine.internal.routing;

import io.millrace.engine.approval.Organisation;
import io.millrace.engine.delegate.VariableScope;
import io.millrace.engine.internal.task.TaskTemplate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The people who can decide at a node.
 *
 * @param fromTemplate whether they are the task's own assignee or candidates, which it gets anyway
 */
public record Staff(List<String> userIds, List<String> groupIds, boolean fromTemplate) {
    public static Staff approvers(List<String> userIds) {
        return new Staff(userIds, List.of(), false);
    }

    static Staff of(TaskTemplate template, VariableScope scope) {
        String assignee = template.assigneeIn(scope);
        return assignee != null
                ? new Staff(List.of(assignee), List.of(), true)
                : new Staff(template.candidatesIn(scope, false), template.candidatesIn(scope, true), true);
    }

    public boolean isEmpty() {
        return userIds.isEmpty() && groupIds.isEmpty();
    }

    /** Whether no user is named, and no group that has a member. */
    boolean hasNobodyIn(Organisation organisation) {
        return userIds.isEmpty()
                && groupIds.stream().allMatch(id -> organisation.membersOf(id).isEmpty());
    }

    /** The same people, with each group that has such a member given as its members, so that they can be passed over. */
    public Staff singlingOut(Predicate<String> member, Organisation organisation) {
        Set<String> users = new LinkedHashSet<>(userIds);
        List<String> groups = new ArrayList<>();
        for (String groupId : groupIds) {
            List<String> members = organisation.membersOf(groupId);
            if (members.stream().anyMatch(member)) {
                users.addAll(members);
            } else {
                groups.add(groupId);
            }
        }
        return new Staff(List.copyOf(users), List.copyOf(groups), fromTemplate);
    }

    /** Null if everybody is passed over, so that the task is skipped. */
    public @Nullable Staff without(Predicate<String> passedOver) {
        List<String> rest = userIds.stream().filter(passedOver.negate()).toList();
        if (rest.isEmpty() && groupIds.isEmpty() && !isEmpty()) {
            return null;
        }
        return new Staff(rest, groupIds, fromTemplate);
    }
}
