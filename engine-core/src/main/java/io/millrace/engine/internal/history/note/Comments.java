package io.millrace.engine.internal.history.note;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_CREATED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_DELETED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_INITIALIZED;
import static io.millrace.engine.internal.command.Arguments.required;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.snapshot.CommentSnapshot;
import io.millrace.engine.internal.timeline.Timeline;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.task.Comment;
import io.millrace.engine.task.Event;
import io.millrace.persistence.Sql;
import io.millrace.persistence.StorableText;
import io.millrace.persistence.row.CommentRow;
import io.millrace.persistence.row.HistoricInstanceRow;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The services' methods for comments and events, which share a table. Lists have the newest first. */
public final class Comments {
    private static final Pattern WHITESPACE = Pattern.compile("\\s+");
    private static final String ELLIPSIS = "...";
    private static final int LONGEST_SUMMARY = 163;

    private final Commands commands;
    private final Trees trees;

    public Comments(Commands commands, Trees trees) {
        this.commands = commands;
        this.trees = trees;
    }

    /** A null type means an ordinary comment. */
    public Comment addComment(
            @Nullable String taskId, @Nullable String processInstanceId, @Nullable String type, String message) {
        required(message, "message");
        return commands.call("addComment", context -> {
            StorableText.check(message, () -> "The comment");
            CommentRow row = Subject.lock(context, trees, taskId, processInstanceId, "a comment")
                    .newEntry(
                            context,
                            requireNonNullElse(type, CommentRow.COMMENT),
                            Event.ACTION_ADD_COMMENT,
                            summary(message));
            row.fullMessage = message.getBytes(StandardCharsets.UTF_8);
            Comment comment = new CommentSnapshot(row);
            NoteEvents.publish(context, trees, processInstanceId, comment, ENTITY_CREATED, ENTITY_INITIALIZED);
            return comment;
        });
    }

    public @Nullable Comment getComment(String commentId) {
        return find("getComment", required(commentId, "commentId"));
    }

    public @Nullable Event getEvent(String eventId) {
        return find("getEvent", required(eventId, "eventId"));
    }

    /** The ordinary comments alone. */
    public List<Comment> getTaskComments(@Nullable String taskId) {
        return getTaskComments(taskId, CommentRow.COMMENT);
    }

    public List<Comment> getTaskComments(@Nullable String taskId, String type) {
        return new ArrayList<>(list("getTaskComments", ofTask(taskId).and(ofType(type))));
    }

    /** Of every type, events included. */
    public List<Comment> getProcessInstanceComments(@Nullable String processInstanceId) {
        return new ArrayList<>(list("getProcessInstanceComments", ofInstance(processInstanceId)));
    }

    public List<Comment> getProcessInstanceComments(@Nullable String processInstanceId, String type) {
        return new ArrayList<>(
                list("getProcessInstanceComments", ofInstance(processInstanceId).and(ofType(type))));
    }

    public List<Comment> getCommentsByType(String type) {
        return new ArrayList<>(list("getCommentsByType", ofType(type), "R.TIME_ desc, R.SEQ_ desc, R.ID_ desc"));
    }

    public List<Event> getTaskEvents(@Nullable String taskId) {
        return new ArrayList<>(list("getTaskEvents", ofTask(taskId)));
    }

    public List<Event> getProcessInstanceEvents(@Nullable String processInstanceId) {
        return new ArrayList<>(list("getProcessInstanceEvents", ofInstance(processInstanceId)));
    }

    public void deleteComment(String commentId) {
        required(commentId, "commentId");
        commands.run("deleteComment", context -> {
            Comment comment = getComment(commentId);
            preserveInTimeline(context, Sql.of("C.ID_ = ?", commentId));
            if (comment == null || context.work().execute(CommentRow.TABLE.deleteById(commentId)) == 0) {
                throw new MillraceObjectNotFoundException("There is no comment '" + commentId + "'", Comment.class);
            }
            NoteEvents.publish(context, trees, comment.getProcessInstanceId(), comment, ENTITY_DELETED);
        });
    }

    /** Deletes what {@link #getTaskComments(String)} and {@link #getProcessInstanceComments(String)} find. */
    public void deleteComments(@Nullable String taskId, @Nullable String processInstanceId) {
        commands.run("deleteComments", context -> {
            if (taskId != null) {
                preserveInTimeline(context, Sql.of("C.TASK_ID_ = ?", taskId));
                context.work()
                        .deleteWhere(
                                CommentRow.TABLE, Sql.of("TASK_ID_ = ? and TYPE_ = ?", taskId, CommentRow.COMMENT));
            }
            if (processInstanceId != null) {
                preserveInTimeline(context, Sql.of("C.PROC_INST_ID_ = ?", processInstanceId));
                context.work().deleteWhere(CommentRow.TABLE, Sql.of("PROC_INST_ID_ = ?", processInstanceId));
            }
        });
    }

    /** The timeline derives a plain completion's entry from the task's comments, so it is stored before they change. */
    private void preserveInTimeline(CommandContext context, Sql commentCondition) {
        Sql select = commentCondition.between(
                "select distinct coalesce(I.ROOT_PROC_INST_ID_, I.ID_), T.ID_ from ACT_HI_COMMENT C"
                        + " join ACT_HI_TASKINST T on T.ID_ = C.TASK_ID_"
                        + " join ACT_HI_PROCINST I on I.ID_ = T.PROC_INST_ID_ where ",
                "");
        Map<String, Set<String>> taskIdsByRoot = new TreeMap<>();
        context.query(select, (result, _) -> Map.entry(result.getString(1), result.getString(2)))
                .forEach(pair -> taskIdsByRoot
                        .computeIfAbsent(pair.getKey(), _ -> new HashSet<>())
                        .add(pair.getValue()));
        taskIdsByRoot.forEach((rootId, taskIds) -> {
            trees.lock(context, rootId);
            HistoricInstanceRow root =
                    context.scratchWork().lock(HistoricInstanceRow.TABLE, HistoricInstanceRow.TABLE.selectById(rootId));
            if (root != null) {
                Timeline.storePlainCompletions(context, root, taskIds);
            }
        });
    }

    private @Nullable CommentSnapshot find(String command, String id) {
        List<CommentSnapshot> found = list(command, Sql.of("R.ID_ = ?", id));
        return found.isEmpty() ? null : found.get(0);
    }

    private List<CommentSnapshot> list(String command, Sql condition) {
        return list(command, condition, Subject.NEWEST_FIRST);
    }

    private List<CommentSnapshot> list(String command, Sql condition, String ordering) {
        Sql select = CommentRow.TABLE.selectWhere(condition).between("", " order by " + ordering);
        return commands.call(command, context -> context.query(select, CommentRow.TABLE)).stream()
                .map(CommentSnapshot::new)
                .toList();
    }

    private static Sql ofTask(@Nullable String taskId) {
        return Sql.equalOrNever("R.TASK_ID_", taskId);
    }

    private static Sql ofInstance(@Nullable String processInstanceId) {
        return Sql.equalOrNever("R.PROC_INST_ID_", processInstanceId);
    }

    private static Sql ofType(String type) {
        return Sql.of("R.TYPE_ = ?", required(type, "type"));
    }

    /** One line, which is what applications that read MESSAGE_ expect. */
    private static String summary(String message) {
        String line = WHITESPACE.matcher(message).replaceAll(" ");
        if (line.length() <= LONGEST_SUMMARY) {
            return line;
        }
        int end = LONGEST_SUMMARY - ELLIPSIS.length();
        return line.substring(0, Character.isLowSurrogate(line.charAt(end)) ? end - 1 : end) + ELLIPSIS;
    }
}
