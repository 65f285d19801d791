package io.millrace.engine.internal.history.note;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_CREATED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_DELETED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_INITIALIZED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_UPDATED;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.snapshot.AttachmentSnapshot;
import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.task.Attachment;
import io.millrace.engine.task.Event;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.AttachmentRow;
import io.millrace.persistence.row.ByteArrayRow;
import io.millrace.persistence.row.CommentRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.work.UnitOfWork;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The task service's methods for attachments. Lists have the newest first. */
public final class Attachments {
    private final Commands commands;
    private final Trees trees;

    public Attachments(Commands commands, Trees trees) {
        this.commands = commands;
        this.trees = trees;
    }

    /** Reads the content to its end before it takes a lock, and leaves the stream open. */
    public Attachment createAttachment(
            @Nullable String type,
            @Nullable String taskId,
            @Nullable String processInstanceId,
            @Nullable String name,
            @Nullable String description,
            @Nullable InputStream content) {
        byte[] bytes;
        try {
            bytes = content == null ? null : content.readAllBytes();
        } catch (IOException e) {
            throw new MillraceException(
                    "Cannot read the content of the attachment '" + name + "': " + e.getMessage(), e);
        }
        return create(draft(type, taskId, processInstanceId, name, description), bytes);
    }

    public Attachment createAttachment(
            @Nullable String type,
            @Nullable String taskId,
            @Nullable String processInstanceId,
            @Nullable String name,
            @Nullable String description,
            @Nullable String url) {
        AttachmentRow row = draft(type, taskId, processInstanceId, name, description);
        row.url = url;
        return create(row, null);
    }

    /** Saves its name and description. */
    public void saveAttachment(Attachment attachment) {
        required(attachment, "attachment");
        commands.run("saveAttachment", context -> {
            context.flush();
            AttachmentRow row = context.work().edit(existing(context.work(), attachment.getId()));
            row.name = attachment.getName();
            row.description = attachment.getDescription();
            publish(context, row, ENTITY_UPDATED);
        });
    }

    public @Nullable Attachment getAttachment(String attachmentId) {
        List<Attachment> found = list("getAttachment", Sql.of("R.ID_ = ?", required(attachmentId, "attachmentId")));
        return found.isEmpty() ? null : found.get(0);
    }

    /** Null for an attachment that has no content. */
    public @Nullable InputStream getAttachmentContent(String attachmentId) {
        return commands.find("getAttachmentContent", context -> {
            UnitOfWork scratch = context.scratchWork();
            return Optional.ofNullable(existing(scratch, attachmentId).contentId)
                    .map(id -> scratch.find(ByteArrayRow.TABLE, id))
                    .map(content -> content.bytes)
                    .map(ByteArrayInputStream::new);
        });
    }

    public List<Attachment> getTaskAttachments(@Nullable String taskId) {
        return list("getTaskAttachments", Sql.equalOrNever("R.TASK_ID_", taskId));
    }

    public List<Attachment> getProcessInstanceAttachments(@Nullable String processInstanceId) {
        return list("getProcessInstanceAttachments", Sql.equalOrNever("R.PROC_INST_ID_", processInstanceId));
    }

    public void deleteAttachment(String attachmentId) {
        commands.run("deleteAttachment", context -> {
            AttachmentRow row = existing(context.scratchWork(), attachmentId);
            CallTree tree = lockIfRunning(context, row);
            // Whoever else deletes it, alone or with its instance, must not be followed by an event that nothing owns.
            if (context.work().execute(AttachmentRow.TABLE.deleteById(row.id)) == 0) {
                throw notFound(attachmentId);
            }
            if (row.contentId != null) {
                context.work().deleteById(ByteArrayRow.TABLE, row.contentId);
            }
            Subject.in(tree, row.taskId, row.processInstanceId)
                    .newEntry(context, CommentRow.EVENT, Event.ACTION_DELETE_ATTACHMENT, row.name);
            publish(context, row, ENTITY_DELETED);
        });
    }

    private Attachment create(AttachmentRow row, byte @Nullable [] content) {
        return commands.call("createAttachment", context -> {
            CommentRow event = Subject.lock(context, trees, row.taskId, row.processInstanceId, "an attachment")
                    .newEntry(context, CommentRow.EVENT, Event.ACTION_ADD_ATTACHMENT, row.name);
            row.id = context.nextId();
            row.userId = event.userId;
            row.time = event.time;
            row.sequence = event.sequence;
            if (content != null) {
                ByteArrayRow blob = new ByteArrayRow();
                blob.id = context.nextId();
                blob.bytes = content;
                row.contentId = context.work().insert(blob).id;
            }
            publish(context, context.work().insert(row), ENTITY_CREATED, ENTITY_INITIALIZED);
            return new AttachmentSnapshot(AttachmentRow.TABLE.copy(row));
        });
    }

    private void publish(CommandContext context, AttachmentRow row, MillraceEventType... types) {
        NoteEvents.publish(
                context, trees, row.processInstanceId, new AttachmentSnapshot(AttachmentRow.TABLE.copy(row)), types);
    }

    private List<Attachment> list(String command, Sql condition) {
        Sql select = AttachmentRow.TABLE.selectWhere(condition).between("", " order by " + Subject.NEWEST_FIRST);
        return commands.call(command, context -> context.query(select, AttachmentRow.TABLE)).stream()
                .map(AttachmentSnapshot::new)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static AttachmentRow draft(
            @Nullable String type,
            @Nullable String taskId,
            @Nullable String processInstanceId,
            @Nullable String name,
            @Nullable String description) {
        AttachmentRow row = new AttachmentRow();
        row.type = type;
        row.taskId = taskId;
        row.processInstanceId = processInstanceId;
        row.name = name;
        row.description = description;
        return row;
    }

    private @Nullable CallTree lockIfRunning(CommandContext context, AttachmentRow row) {
        if (row.processInstanceId != null) {
            return trees.lockRootOf(context, ExecutionRow.TABLE, row.processInstanceId);
        }
        return row.taskId == null ? null : trees.lockRootOf(context, TaskRow.TABLE, row.taskId);
    }

    private static AttachmentRow existing(UnitOfWork work, String attachmentId) {
        AttachmentRow row = work.find(AttachmentRow.TABLE, required(attachmentId, "attachmentId"));
        if (row == null) {
            throw notFound(attachmentId);
        }
        return row;
    }

    private static MillraceException notFound(String attachmentId) {
        return new MillraceObjectNotFoundException("There is no attachment '" + attachmentId + "'", Attachment.class);
    }
}
