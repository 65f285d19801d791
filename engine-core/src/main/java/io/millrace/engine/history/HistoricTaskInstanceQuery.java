package io.millrace.engine.history;

import io.millrace.engine.task.TaskInfoQuery;
import java.util.Date;

/** Finds tasks in history, open or ended. They are kept from the history level {@code audit} up. */
public interface HistoricTaskInstanceQuery extends TaskInfoQuery<HistoricTaskInstanceQuery, HistoricTaskInstance> {
    HistoricTaskInstanceQuery taskDeleteReason(String reason);

    HistoricTaskInstanceQuery taskDeleteReasonLike(String pattern);

    /** Completed or deleted. */
    HistoricTaskInstanceQuery finished();

    HistoricTaskInstanceQuery unfinished();

    HistoricTaskInstanceQuery processFinished();

    /** Standalone tasks have no process, so they do not match. */
    HistoricTaskInstanceQuery processUnfinished();

    HistoricTaskInstanceQuery taskParentTaskId(String parentTaskId);

    /** Ended in that very millisecond. */
    HistoricTaskInstanceQuery taskCompletedOn(Date date);

    HistoricTaskInstanceQuery taskCompletedBefore(Date date);

    HistoricTaskInstanceQuery taskCompletedAfter(Date date);

    HistoricTaskInstanceQuery orderByHistoricActivityInstanceId();

    HistoricTaskInstanceQuery orderByHistoricTaskInstanceDuration();

    HistoricTaskInstanceQuery orderByHistoricTaskInstanceStartTime();

    HistoricTaskInstanceQuery orderByHistoricTaskInstanceEndTime();

    HistoricTaskInstanceQuery orderByDeleteReason();

    // Unlike those of open tasks, these can be left out with null.

    @Override
    HistoricTaskInstanceQuery taskId(String taskId);

    @Override
    HistoricTaskInstanceQuery taskName(String name);

    @Override
    HistoricTaskInstanceQuery taskNameLike(String pattern);

    @Override
    HistoricTaskInstanceQuery taskDescription(String description);

    @Override
    HistoricTaskInstanceQuery taskDescriptionLike(String pattern);

    @Override
    HistoricTaskInstanceQuery taskPriority(Integer priority);

    @Override
    HistoricTaskInstanceQuery taskMinPriority(Integer priority);

    @Override
    HistoricTaskInstanceQuery taskMaxPriority(Integer priority);

    @Override
    HistoricTaskInstanceQuery taskAssignee(String userId);

    @Override
    HistoricTaskInstanceQuery taskAssigneeLike(String pattern);

    @Override
    HistoricTaskInstanceQuery taskOwner(String userId);

    @Override
    HistoricTaskInstanceQuery taskOwnerLike(String pattern);

    @Override
    HistoricTaskInstanceQuery taskInvolvedUser(String userId);
}
