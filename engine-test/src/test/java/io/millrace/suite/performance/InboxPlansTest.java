package io.millrace.suite.performance;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import io.millrace.suite.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** A candidate query has several plans, chosen by its other filters and by how much is offered. All must agree. */
class InboxPlansTest extends Suite {
    private record Made(String id, long time, String assignee, int priority, Set<String> candidates) {}

    private final List<Made> made = new ArrayList<>();

    @Test
    void everyPlanFindsWhatTheRuleSays() {
        Map<String, Set<String>> groupsOf =
                Map.of("busy", Set.of("big", "small"), "quiet", Set.of("small"), "loner", Set.of());
        List.of("big", "small").forEach(group -> identity.saveGroup(identity.newGroup(group)));
        groupsOf.forEach((user, groups) -> {
            identity.saveUser(identity.newUser(user));
            groups.forEach(group -> identity.createMembership(user, group));
        });
        management.executeCommand(context -> {
            makeTasks(500);
            return null;
        });

        groupsOf.forEach((user, groups) -> {
            Predicate<Made> offered = task -> task.assignee == null
                    && (task.candidates.contains(user) || !Collections.disjoint(task.candidates, groups));
            Predicate<Made> theirs = offered.or(task -> user.equals(task.assignee));
            check(query -> query.taskCandidateUser(user), offered);
            check(query -> query.taskCandidateOrAssigned(user), theirs);
            check(query -> query.taskCandidateOrAssigned(user).taskPriority(1), theirs.and(task -> task.priority == 1));
            check(
                    query -> query.or()
                            .taskCandidateOrAssigned(user)
                            .taskPriority(1)
                            .endOr(),
                    theirs.or(task -> task.priority == 1));
            for (Made one : made.subList(0, 6)) {
                assertThat(tasks.createTaskQuery()
                                .taskId(one.id)
                                .taskCandidateOrAssigned(user)
                                .count())
                        .isEqualTo(theirs.test(one) ? 1 : 0);
            }
            assertThat(history.createHistoricTaskInstanceQuery()
                            .taskCandidateUser(user)
                            .orderByTaskId()
                            .asc()
                            .listPage(2, 5))
                    .extracting(task -> task.getId())
                    .isEqualTo(made.stream()
                            .filter(offered)
                            .map(Made::id)
                            .sorted()
                            .skip(2)
                            .limit(5)
                            .toList());
        });
    }

    /** Their times have ties, and are not in the order of their ids. */
    private void makeTasks(int count) {
        Random random = new Random(6);
        for (int i = 0; i < count; i++) {
            long time = 1_800_000_000_000L + 1000L * random.nextInt(count / 3);
            clock.setCurrentTime(new Date(time));
            Task task = tasks.newTask();
            task.setAssignee(
                    random.nextInt(8) == 0 ? List.of("busy", "quiet", "loner").get(random.nextInt(3)) : null);
            task.setPriority(random.nextInt(3));
            tasks.saveTask(task);
            Set<String> candidates = new HashSet<>();
            for (String candidate : List.of("big", "small", "busy", "loner")) {
                if (random.nextInt(10) < (candidate.equals("big") ? 8 : 1)) {
                    candidates.add(candidate);
                    if (Set.of("big", "small").contains(candidate)) {
                        tasks.addCandidateGroup(task.getId(), candidate);
                    } else {
                        tasks.addCandidateUser(task.getId(), candidate);
                    }
                }
            }
            if (random.nextInt(10) == 0) {
                tasks.addGroupIdentityLink(task.getId(), "small", "watcher");
            }
            made.add(new Made(task.getId(), time, task.getAssignee(), task.getPriority(), candidates));
        }
    }

    private void check(UnaryOperator<TaskQuery> filters, Predicate<Made> rule) {
        Supplier<TaskQuery> query = () -> filters.apply(tasks.createTaskQuery());
        Comparator<Made> byAge = Comparator.comparingLong(Made::time).thenComparing(Made::id);
        List<String> oldestFirst =
                made.stream().filter(rule).sorted(byAge).map(Made::id).toList();
        List<String> newestFirst = made.stream()
                .filter(rule)
                .sorted(byAge.reversed())
                .map(Made::id)
                .toList();

        assertThat(query.get().count()).isEqualTo(oldestFirst.size()).isPositive();
        assertThat(query.get().orderByTaskCreateTime().asc().list())
                .extracting(Task::getId)
                .isEqualTo(oldestFirst);
        assertThat(query.get().listPage(0, 0)).isEmpty();
        for (int first : new int[] {0, 10, 400}) {
            assertThat(query.get().orderByTaskCreateTime().asc().listPage(first, 10))
                    .extracting(Task::getId)
                    .isEqualTo(oldestFirst.stream().skip(first).limit(10).toList());
            assertThat(query.get().orderByTaskCreateTime().desc().listPage(first, 10))
                    .extracting(Task::getId)
                    .isEqualTo(newestFirst.stream().skip(first).limit(10).toList());
        }
    }
}
