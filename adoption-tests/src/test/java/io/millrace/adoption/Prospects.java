package io.millrace.adoption;

import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.ReturnTarget;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.task.Task;
import io.millrace.engine.transaction.JdbcTransaction;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What a request shows, and where each return and withdrawal would lead, in words that name no id. */
record Prospects(Driver driver, ScratchDatabase database, String instance) {
    List<String> all() {
        List<String> lines = new ArrayList<>(List.of("timeline " + timeline()));
        for (TimelineEntry entry : approvals().timeline(instance)) {
            String user = entry.userId();
            lines.add(user + " has done " + box(user, Box.DONE) + " and started " + box(user, Box.STARTED));
            if (entry.taskId() != null) {
                lines.add(user + " withdraws: " + tryOut(approvals().as(user).onTask(entry.taskId())::withdraw));
            }
        }
        for (Task task : open()) {
            String user = task.getAssignee();
            TaskActions actions = approvals().as(user).onTask(task.getId());
            lines.add(user + " has to do " + box(user, Box.TO_DO) + " and may " + actions.allowedActions());
            for (ReturnTarget target : actions.returnTargets(Resume.STRAIGHT_BACK)) {
                for (Resume resume : Resume.values()) {
                    lines.add(user + " returns to " + target.nodeId() + target.userIds() + " " + resume + ": "
                            + tryOut(() -> actions.returnTo(target.nodeId(), resume)));
                }
            }
        }
        lines.add("recall: " + tryOut(approvals().as("sam").onInstance(instance)::recall));
        return lines;
    }

    /** Does the operation, has everybody approve until the end, and rolls all of it back. */
    private String tryOut(Runnable operation) {
        try (Connection connection = database.pool.getConnection()) {
            connection.setAutoCommit(false);
            JdbcTransaction transaction = driver.management().joinTransaction(connection);
            try (transaction) {
                operation.run();
                List<Object> steps = new ArrayList<>();
                for (List<Task> open = open(); !open.isEmpty(); open = open()) {
                    TaskActions next = approvals()
                            .as(open.get(0).getAssignee())
                            .onTask(open.get(0).getId());
                    steps.add(open.stream()
                            .map(task -> task.getName() + " by " + task.getAssignee())
                            .toList());
                    if (steps.size() == 2) {
                        steps.add(next.returnTargets().stream()
                                .map(ReturnTarget::nodeId)
                                .toList());
                    }
                    next.approve();
                }
                return steps + " " + box("sam", Box.STARTED) + " " + timeline();
            }
        } catch (ApprovalRefusedException refused) {
            return refused.getReason().name();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private List<String> timeline() {
        return approvals().timeline(instance).stream()
                .map(entry ->
                        entry.action() + " " + entry.userId() + (entry.comment() == null ? "" : ": " + entry.comment()))
                .toList();
    }

    private List<String> box(String user, Box box) {
        return approvals().as(user).inbox(box).page(0, 100).items().stream()
                .filter(item -> item.processInstanceId().equals(instance))
                .map(item -> item.nodeId() + " " + item.starter() + " " + item.status())
                .sorted()
                .toList();
    }

    private List<Task> open() {
        return driver.openInTree(instance).stream()
                .sorted(Comparator.comparing(Task::getAssignee))
                .toList();
    }

    private ApprovalService approvals() {
        return driver.engine().getApprovalService();
    }
}
