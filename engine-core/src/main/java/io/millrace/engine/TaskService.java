package io.millrace.engine;

import io.millrace.engine.runtime.VariableInstance;
import io.millrace.engine.task.Attachment;
import io.millrace.engine.task.Comment;
import io.millrace.engine.task.Event;
import io.millrace.engine.task.IdentityLink;
import io.millrace.engine.task.IdentityLinkType;
import io.millrace.engine.task.NativeTaskQuery;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskQuery;
import java.io.InputStream;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The work of people: tasks of running processes, and standalone ones. A call that names a task which does not exist, or
 * no longer does, throws {@link MillraceObjectNotFoundException}. A suspended task refuses changes.
 */
public interface TaskService extends VariableService {
    TaskQuery createTaskQuery();

    NativeTaskQuery createNativeTaskQuery();

    /** A standalone task, which exists once it is saved. */
    default Task newTask() {
        return newTask(null);
    }

    Task newTask(@Nullable String taskId);

    /**
     * Creates a new task, or writes the changes to one that was read.
     *
     * @throws MillraceOptimisticLockingException if the task has changed since it was read
     * @throws MillraceObjectNotFoundException if it is given a parent that is not an open task
     */
    void saveTask(Task task);

    List<Task> getSubTasks(@Nullable String parentTaskId);

    /** Deletes a standalone task and its subtasks, if it exists. The task of a process cannot be deleted. */
    default void deleteTask(String taskId) {
        deleteTask(taskId, false);
    }

    /** With {@code cascade}, its history goes too. */
    default void deleteTask(String taskId, boolean cascade) {
        deleteTasks(Collections.singletonList(taskId), cascade);
    }

    default void deleteTask(String taskId, @Nullable String deleteReason) {
        deleteTasks(Collections.singletonList(taskId), deleteReason);
    }

    default void deleteTasks(Collection<String> taskIds) {
        deleteTasks(taskIds, false);
    }

    void deleteTasks(Collection<String> taskIds, boolean cascade);

    void deleteTasks(Collection<String> taskIds, @Nullable String deleteReason);

    /**
     * Makes the user the assignee, whether a candidate or not. A null user gives the task up.
     *
     * @throws MillraceTaskAlreadyClaimedException if someone else is the assignee
     */
    void claim(String taskId, @Nullable String userId);

    default void unclaim(String taskId) {
        claim(taskId, null);
    }

    /** Ends the task, and runs its process on until that has to wait again. */
    default void complete(String taskId) {
        complete(taskId, null);
    }

    /** Sets the variables on the process first. It does not check them against the task's form. */
    default void complete(String taskId, @Nullable Map<String, ? extends @Nullable Object> variables) {
        complete(taskId, variables, false);
    }

    /** With {@code localScope} the variables are the task's own, and end with it. */
    void complete(String taskId, @Nullable Map<String, ? extends @Nullable Object> variables, boolean localScope);

    void complete(
            String taskId,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable Map<String, ? extends @Nullable Object> transientVariables);

    /** Hands the task to the user, who resolves it and cannot complete it. The assignee becomes its owner, if it has none. */
    void delegateTask(String taskId, @Nullable String userId);

    /** Hands a delegated task back to its owner. */
    default void resolveTask(String taskId) {
        resolveTask(taskId, null);
    }

    default void resolveTask(String taskId, @Nullable Map<String, ? extends @Nullable Object> variables) {
        resolveTask(taskId, variables, null);
    }

    void resolveTask(
            String taskId,
            @Nullable Map<String, ? extends @Nullable Object> variables,
            @Nullable Map<String, ? extends @Nullable Object> transientVariables);

    /** Unlike {@link #claim}, it takes the task from any assignee. */
    void setAssignee(String taskId, @Nullable String userId);

    void setOwner(String taskId, @Nullable String userId);

    void setPriority(String taskId, int priority);

    void setDueDate(String taskId, @Nullable Date dueDate);

    /** The task's links, and one each for its assignee and its owner. */
    List<IdentityLink> getIdentityLinksForTask(String taskId);

    /** The types {@code assignee} and {@code owner} set those fields. */
    void addUserIdentityLink(String taskId, String userId, String identityLinkType);

    void addGroupIdentityLink(String taskId, String groupId, String identityLinkType);

    void deleteUserIdentityLink(String taskId, @Nullable String userId, String identityLinkType);

    void deleteGroupIdentityLink(String taskId, String groupId, String identityLinkType);

    default void addCandidateUser(String taskId, String userId) {
        addUserIdentityLink(taskId, userId, IdentityLinkType.CANDIDATE);
    }

    default void addCandidateGroup(String taskId, String groupId) {
        addGroupIdentityLink(taskId, groupId, IdentityLinkType.CANDIDATE);
    }

    default void deleteCandidateUser(String taskId, String userId) {
        deleteUserIdentityLink(taskId, userId, IdentityLinkType.CANDIDATE);
    }

    default void deleteCandidateGroup(String taskId, String groupId) {
        deleteGroupIdentityLink(taskId, groupId, IdentityLinkType.CANDIDATE);
    }

    List<VariableInstance> getVariableInstancesLocalByTaskIds(Set<String> taskIds);

    /**
     * Comments on an open task, a running instance or both. Comments are history: they outlive the task, and are refused at
     * the history level {@code none}.
     */
    default Comment addComment(@Nullable String taskId, @Nullable String processInstanceId, String message) {
        return addComment(taskId, processInstanceId, null, message);
    }

    /** A null type means {@code comment}. */
    Comment addComment(
            @Nullable String taskId, @Nullable String processInstanceId, @Nullable String type, String message);

    @Nullable
    Comment getComment(String commentId);

    /** Those of the type {@code comment}. Like all lists of comments, events and attachments, it has the newest first. */
    List<Comment> getTaskComments(@Nullable String taskId);

    List<Comment> getTaskComments(@Nullable String taskId, String type);

    /** Of every type, events included. */
    List<Comment> getProcessInstanceComments(@Nullable String processInstanceId);

    List<Comment> getProcessInstanceComments(@Nullable String processInstanceId, String type);

    List<Comment> getCommentsByType(String type);

    void deleteComment(String commentId);

    /** Deletes what {@link #getTaskComments(String)} and {@link #getProcessInstanceComments(String)} find. */
    void deleteComments(@Nullable String taskId, @Nullable String processInstanceId);

    /** Its comments, and the calls that changed its links, assignee, owner or attachments. A claim is not among them. */
    List<Event> getTaskEvents(@Nullable String taskId);

    @Nullable
    Event getEvent(String eventId);

    /** Attaches a file, on the same terms as a comment. The stream is read to its end and left open. */
    Attachment createAttachment(
            @Nullable String attachmentType,
            @Nullable String taskId,
            @Nullable String processInstanceId,
            @Nullable String attachmentName,
            @Nullable String attachmentDescription,
            @Nullable InputStream content);

    Attachment createAttachment(
            @Nullable String attachmentType,
            @Nullable String taskId,
            @Nullable String processInstanceId,
            @Nullable String attachmentName,
            @Nullable String attachmentDescription,
            @Nullable String url);

    /** Saves its name and description. */
    void saveAttachment(Attachment attachment);

    @Nullable
    Attachment getAttachment(String attachmentId);

    /** Null for an attachment that has no content. */
    @Nullable
    InputStream getAttachmentContent(String attachmentId);

    List<Attachment> getTaskAttachments(@Nullable String taskId);

    List<Attachment> getProcessInstanceAttachments(@Nullable String processInstanceId);

    void deleteAttachment(String attachmentId);
}
