package io.millrace.engine.task;

import io.millrace.engine.query.Query;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the queries for open and for historic tasks have in common.
 *
 * @param <T> the query's own type
 * @param <V> what it finds
 */
public interface TaskInfoQuery<T extends TaskInfoQuery<?, ?>, V extends TaskInfo> extends Query<T, V> {
    T taskId(String taskId);

    T taskName(String name);

    T taskNameIn(List<String> names);

    T taskNameInIgnoreCase(List<String> names);

    T taskNameLike(String pattern);

    T taskNameLikeIgnoreCase(String pattern);

    T taskDescription(String description);

    T taskDescriptionLike(String pattern);

    T taskDescriptionLikeIgnoreCase(String pattern);

    T taskPriority(Integer priority);

    T taskMinPriority(Integer priority);

    T taskMaxPriority(Integer priority);

    T taskAssignee(String userId);

    T taskAssigneeLike(String pattern);

    T taskAssigneeLikeIgnoreCase(String pattern);

    T taskAssigneeIds(List<String> userIds);

    T taskOwner(String userId);

    T taskOwnerLike(String pattern);

    T taskOwnerLikeIgnoreCase(String pattern);

    /** Is unassigned, and offered to the user or one of the user's groups. Groups that are given with {@link #taskCandidateGroup} or {@link #taskCandidateGroupIn} count as the user's, in place of the stored ones. With an empty list, the user has no group. */
    T taskCandidateUser(String userId);

    /** Is unassigned, and offered to the group. */
    T taskCandidateGroup(String groupId);

    /** Is unassigned, and offered to any of the groups. */
    T taskCandidateGroupIn(List<String> groupIds);

    /** The user is its assignee or owner, or has an identity link of any type to it. */
    T taskInvolvedUser(String userId);

    /** One of the groups has an identity link of any type to it. */
    T taskInvolvedGroupsIn(List<String> groupIds);

    T taskTenantId(String tenantId);

    T taskTenantIdLike(String pattern);

    T taskWithoutTenantId();

    T processInstanceId(String processInstanceId);

    T processInstanceIdIn(List<String> ids);

    T processInstanceBusinessKey(String businessKey);

    T processInstanceBusinessKeyLike(String pattern);

    T processInstanceBusinessKeyLikeIgnoreCase(String pattern);

    T executionId(String executionId);

    /** At that very millisecond. */
    T taskCreatedOn(Date date);

    T taskCreatedBefore(Date date);

    T taskCreatedAfter(Date date);

    T taskCategory(String category);

    T taskDefinitionKey(String key);

    T taskDefinitionKeyLike(String pattern);

    /** At that very millisecond. */
    T taskDueDate(Date date);

    T taskDueBefore(Date date);

    T taskDueAfter(Date date);

    T withoutTaskDueDate();

    T processDefinitionKey(String key);

    T processDefinitionKeyLike(String pattern);

    T processDefinitionKeyLikeIgnoreCase(String pattern);

    T processDefinitionKeyIn(List<String> keys);

    T processDefinitionId(String definitionId);

    T processDefinitionName(String name);

    T processDefinitionNameLike(String pattern);

    T processCategoryIn(List<String> categories);

    /** Belongs to a definition with another category, or none. */
    T processCategoryNotIn(List<String> categories);

    T deploymentId(String deploymentId);

    T deploymentIdIn(List<String> ids);

    /** The {@code taskVariableValue} filters look at the task's local variables. */
    T taskVariableValueEquals(String name, @Nullable Object value);

    /** Some variable has the value, whatever its name. */
    T taskVariableValueEquals(@Nullable Object value);

    T taskVariableValueEqualsIgnoreCase(String name, String value);

    /** The variable exists, and has another value of the same kind. Null differs from every kind. */
    T taskVariableValueNotEquals(String name, @Nullable Object value);

    T taskVariableValueNotEqualsIgnoreCase(String name, String value);

    T taskVariableValueGreaterThan(String name, Object value);

    T taskVariableValueGreaterThanOrEqual(String name, Object value);

    T taskVariableValueLessThan(String name, Object value);

    T taskVariableValueLessThanOrEqual(String name, Object value);

    T taskVariableValueLike(String name, String pattern);

    T taskVariableValueLikeIgnoreCase(String name, String pattern);

    /** The {@code processVariableValue} filters look at the variables of every execution of the task's instance. */
    T processVariableValueEquals(String name, @Nullable Object value);

    /** Some variable has the value, whatever its name. */
    T processVariableValueEquals(@Nullable Object value);

    T processVariableValueEqualsIgnoreCase(String name, String value);

    /** The variable exists, and has another value of the same kind. Null differs from every kind. */
    T processVariableValueNotEquals(String name, @Nullable Object value);

    T processVariableValueNotEqualsIgnoreCase(String name, String value);

    T processVariableValueGreaterThan(String name, Object value);

    T processVariableValueGreaterThanOrEqual(String name, Object value);

    T processVariableValueLessThan(String name, Object value);

    T processVariableValueLessThanOrEqual(String name, Object value);

    T processVariableValueLike(String name, String pattern);

    T processVariableValueLikeIgnoreCase(String name, String pattern);

    T includeTaskLocalVariables();

    T includeProcessVariables();

    /** Loads at most this many local and this many process variables for each task, the oldest first. Without it, all are loaded. */
    T limitTaskVariables(@Nullable Integer limit);

    /** From here to {@link #endOr}, one matching filter is enough. A query may have several such groups. */
    T or();

    T endOr();

    T orderByTaskId();

    T orderByTaskName();

    T orderByTaskDescription();

    T orderByTaskPriority();

    T orderByTaskAssignee();

    T orderByTaskCreateTime();

    T orderByProcessInstanceId();

    T orderByExecutionId();

    T orderByProcessDefinitionId();

    T orderByTaskDueDate();

    T orderByTaskOwner();

    T orderByTaskDefinitionKey();

    T orderByTenantId();

    /** Tasks without a due date come first, in either direction. */
    T orderByDueDateNullsFirst();

    /** Tasks without a due date come last, in either direction. */
    T orderByDueDateNullsLast();
}
