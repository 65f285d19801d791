package io.millrace.engine.internal.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.variable.Outcomes;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ApprovalRow;
import io.millrace.persistence.row.CommentRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.session.RowReader;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a request's timeline. The start, and completions through the {@code TaskService}, have no rows of their own:
 * they are read from ordinary history, which keeps them cheap and gives adopted instances a timeline too.
 */
public final class Timeline {
    /** The actions by which a task is completed. */
    public static final Set<String> DECISIONS = names(Action.APPROVE, Action.REJECT, Action.DECIDE);

    /** The actions that count as having acted on a task. */
    public static final Set<String> ACTS = names(
            Action.APPROVE,
            Action.REJECT,
            Action.DECIDE,
            Action.RETURN,
            Action.RETURN_TO_STARTER,
            Action.TRANSFER,
            Action.ADD_SIGNERS);

    private Timeline() {}

    public static List<TimelineEntry> of(CommandContext context, HistoricInstanceRow root) {
        // Tasks first: one that is decided between the two statements must not look like a plain completion.
        List<HistoricTaskRow> completed = completedTasks(context, root.id);
        List<ApprovalRow> rows = new ArrayList<>(selectEntries(context, root.id));
        rows.addAll(derivePlainCompletions(context, root, completed, rows));
        rows.add(dated(start(root.startUserId), root, root.startTime, Long.MIN_VALUE));
        return rows.stream()
                .sorted(Comparator.comparingLong(row -> row.sequence))
                .map(EntrySnapshot::of)
                .toList();
    }

    /**
     * Inserts the entries of the plain completions among {@code taskIds}, so that they retain their comments when those
     * are deleted. The caller holds the lock of the request.
     */
    public static void storePlainCompletions(CommandContext context, HistoricInstanceRow root, Set<String> taskIds) {
        List<HistoricTaskRow> completed = completedTasks(context, root.id);
        completed.removeIf(task -> !taskIds.contains(task.id));
        for (ApprovalRow row : derivePlainCompletions(context, root, completed, selectEntries(context, root.id))) {
            if (row.comment != null) {
                row.id = context.nextId();
                context.work().insert(row);
            }
        }
    }

    private static List<ApprovalRow> selectEntries(CommandContext context, String rootId) {
        return context.query(ApprovalRow.TABLE.selectWhere(Sql.of("R.PROC_INST_ID_ = ?", rootId)), ApprovalRow.TABLE);
    }

    private static List<ApprovalRow> derivePlainCompletions(
            CommandContext context,
            HistoricInstanceRow root,
            List<HistoricTaskRow> completed,
            List<ApprovalRow> stored) {
        Set<@Nullable String> decidedTaskIds = new HashSet<>();
        stored.stream().filter(row -> DECISIONS.contains(row.action)).forEach(row -> decidedTaskIds.add(row.taskId));
        List<HistoricTaskRow> tasks = completed.stream()
                .filter(task -> !decidedTaskIds.contains(task.id))
                .toList();
        Map<@Nullable String, List<CommentRow>> comments = comments(context, tasks);
        List<ApprovalRow> rows = new ArrayList<>();
        for (HistoricTaskRow task : tasks) {
            Entry entry = plainCompletion(
                            task.decidedBy, task.assignee, lastComment(task, comments.getOrDefault(task.id, List.of())))
                    .at(task);
            long sequence =
                    requireNonNullElse(task.decisionSequence, requireNonNullElse(task.endSequence, task.sequence));
            rows.add(dated(entry, root, requireNonNull(task.endTime), sequence));
        }
        return rows;
    }

    public static Entry start(@Nullable String starter) {
        return new Entry(Action.START, new Doer(starter, null, null));
    }

    public static Entry plainCompletion(
            @Nullable String decidedBy, @Nullable String assignee, @Nullable String comment) {
        return new Entry(Action.APPROVE, new Doer(decidedBy != null ? decidedBy : assignee, assignee, comment))
                .detail(Outcomes.APPROVED);
    }

    private static ApprovalRow dated(Entry entry, HistoricInstanceRow root, Instant time, long sequence) {
        ApprovalRow row = entry.row();
        row.processInstanceId = root.id;
        row.time = time;
        row.sequence = sequence;
        return row;
    }

    private static List<HistoricTaskRow> completedTasks(CommandContext context, String rootId) {
        List<HistoricTaskRow> tasks = new ArrayList<>();
        for (List<String> ids = List.of(rootId); !ids.isEmpty(); ) {
            tasks.addAll(context.query(
                    HistoricTaskRow.TABLE.selectWhere(context.dialect().in("R.PROC_INST_ID_", ids)),
                    HistoricTaskRow.TABLE));
            ids = context.query(
                    context.dialect()
                            .in("SUPER_PROCESS_INSTANCE_ID_", ids)
                            .between("select ID_ from ACT_HI_PROCINST where ", ""),
                    RowReader.TEXT);
        }
        tasks.removeIf(task -> !task.isCompleted());
        return tasks;
    }

    private static Map<@Nullable String, List<CommentRow>> comments(
            CommandContext context, List<HistoricTaskRow> tasks) {
        Sql ofTasks = context.dialect()
                .in("R.TASK_ID_", tasks.stream().map(task -> task.id).toList())
                .and(Sql.of("R.TYPE_ <> ?", CommentRow.EVENT));
        Map<@Nullable String, List<CommentRow>> comments = new HashMap<>();
        context.query(
                        CommentRow.TABLE.selectWhere(ofTasks).between("", " order by R.SEQ_ desc, R.TIME_ desc"),
                        CommentRow.TABLE)
                .forEach(comment -> comments.computeIfAbsent(comment.taskId, id -> new ArrayList<>())
                        .add(comment));
        return comments;
    }

    /** Applications that use the {@code TaskService} add a comment, and then complete. */
    private static @Nullable String lastComment(HistoricTaskRow task, List<CommentRow> newestFirst) {
        return newestFirst.stream()
                .filter(comment -> comment.userId == null
                        || comment.userId.equals(task.decidedBy)
                        || comment.userId.equals(task.assignee))
                .map(comment -> comment.fullMessage)
                .filter(Objects::nonNull)
                .findFirst()
                .map(text -> new String(text, StandardCharsets.UTF_8))
                .orElse(null);
    }

    private static Set<String> names(Action... actions) {
        return Arrays.stream(actions).map(Action::name).collect(Collectors.toUnmodifiableSet());
    }
}
