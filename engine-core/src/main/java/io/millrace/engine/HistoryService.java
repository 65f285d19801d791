package io.millrace.engine;

import io.millrace.engine.history.HistoricActivityInstanceQuery;
import io.millrace.engine.history.HistoricDetailQuery;
import io.millrace.engine.history.HistoricIdentityLink;
import io.millrace.engine.history.HistoricProcessInstanceQuery;
import io.millrace.engine.history.HistoricSequenceFlowQuery;
import io.millrace.engine.history.HistoricTaskInstanceQuery;
import io.millrace.engine.history.HistoricVariableInstanceQuery;
import io.millrace.engine.history.HistoryCleanup;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.history.NativeHistoricActivityInstanceQuery;
import io.millrace.engine.history.NativeHistoricDetailQuery;
import io.millrace.engine.history.NativeHistoricProcessInstanceQuery;
import io.millrace.engine.history.NativeHistoricTaskInstanceQuery;
import io.millrace.engine.history.NativeHistoricVariableInstanceQuery;
import io.millrace.engine.history.ProcessInstanceHistoryLogQuery;
import io.millrace.image.ProcessDiagram;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** What has happened in process instances, running or ended. The {@link HistoryLevel} decides how much is kept. */
public interface HistoryService {
    HistoricProcessInstanceQuery createHistoricProcessInstanceQuery();

    HistoricActivityInstanceQuery createHistoricActivityInstanceQuery();

    HistoricSequenceFlowQuery createHistoricSequenceFlowQuery();

    HistoricTaskInstanceQuery createHistoricTaskInstanceQuery();

    HistoricVariableInstanceQuery createHistoricVariableInstanceQuery();

    HistoricDetailQuery createHistoricDetailQuery();

    NativeHistoricProcessInstanceQuery createNativeHistoricProcessInstanceQuery();

    NativeHistoricActivityInstanceQuery createNativeHistoricActivityInstanceQuery();

    NativeHistoricTaskInstanceQuery createNativeHistoricTaskInstanceQuery();

    NativeHistoricVariableInstanceQuery createNativeHistoricVariableInstanceQuery();

    NativeHistoricDetailQuery createNativeHistoricDetailQuery();

    ProcessInstanceHistoryLogQuery createProcessInstanceHistoryLogQuery(String processInstanceId);

    /**
     * The diagram of a running or ended instance, with its nodes and flows marked, and the ids of the handlers beside
     * its user tasks. Without history it shows only where the tokens are.
     *
     * @throws MillraceObjectNotFoundException if the instance is neither running nor in history, or its definition has
     *     been deleted
     */
    default ProcessDiagram getProgressDiagram(String processInstanceId) {
        return getProgressDiagram(processInstanceId, UnaryOperator.identity(), UnaryOperator.identity());
    }

    /** The same, with the names that these give for the ids of users and groups. Where they give null, the id stays. */
    ProcessDiagram getProgressDiagram(
            String processInstanceId, UnaryOperator<String> userNames, UnaryOperator<String> groupNames);

    /**
     * The task's links, followed by its last assignee and owner as links of those types.
     *
     * @throws MillraceObjectNotFoundException if history has no such task
     */
    List<HistoricIdentityLink> getHistoricIdentityLinksForTask(String taskId);

    /** The links to the instance itself, such as its starter and participants. Empty if history has no such instance. */
    List<HistoricIdentityLink> getHistoricIdentityLinksForProcessInstance(String processInstanceId);

    /** Deletes a task's history with its subtasks, variables, links, comments, attachments and logged events, if any. */
    void deleteHistoricTaskInstance(String taskId);

    /**
     * Deletes all the history of an instance that has ended, and of the instances that it called.
     *
     * @throws MillraceObjectNotFoundException if history has no such instance
     * @throws MillraceException if it is still running
     */
    void deleteHistoricProcessInstance(String processInstanceId);

    /** Selects ended instances by definition, tenant and age, to count, archive or remove them. */
    HistoryCleanup createCleanup();

    /**
     * Brings back what {@link HistoryCleanup#archiveTo} has written: one file, or all in and below a directory. Each file
     * is one transaction. Instances that history has already are passed over, so after a failure it can be run again.
     *
     * @return the number of instances restored, called ones included
     * @throws MillraceException if a file is damaged or of a newer format, or one of its ids belongs to something else
     */
    long restore(Path archive);
}
