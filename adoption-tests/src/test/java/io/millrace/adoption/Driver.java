package io.millrace.adoption;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.HistoryService;
import io.millrace.engine.ManagementService;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.TaskService;
import io.millrace.engine.history.HistoricActivityInstance;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.runtime.Job;
import io.millrace.engine.task.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Short-hands for whichever engine has the database. */
record Driver(ProcessEngine engine) {
    RepositoryService repository() {
        return engine.getRepositoryService();
    }

    RuntimeService runtime() {
        return engine.getRuntimeService();
    }

    TaskService tasks() {
        return engine.getTaskService();
    }

    HistoryService history() {
        return engine.getHistoryService();
    }

    ManagementService management() {
        return engine.getManagementService();
    }

    /** Returns the definition. */
    ProcessDefinition deploy(String xml) {
        String id = repository()
                .createDeployment()
                .addString("model.bpmn", xml)
                .deploy()
                .getId();
        return repository().createProcessDefinitionQuery().deploymentId(id).singleResult();
    }

    String run(String xml) {
        return run(xml, Map.of());
    }

    /** Deploys and starts, and returns the instance's id. */
    String run(String xml, Map<String, Object> variables) {
        return runtime()
                .startProcessInstanceById(deploy(xml).getId(), variables)
                .getId();
    }

    List<Task> open(String instance) {
        return tasks().createTaskQuery().processInstanceId(instance).list();
    }

    /** Those of called instances too. */
    List<Task> openInTree(String instance) {
        List<Task> open = new ArrayList<>(open(instance));
        runtime()
                .createProcessInstanceQuery()
                .superProcessInstanceId(instance)
                .list()
                .forEach(called -> open.addAll(openInTree(called.getId())));
        return open;
    }

    List<String> openKeys(String instance) {
        return open(instance).stream().map(Task::getTaskDefinitionKey).sorted().toList();
    }

    Task task(String instance, String key) {
        return open(instance).stream()
                .filter(task -> key.equals(task.getTaskDefinitionKey()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No task " + key + " among " + openKeys(instance)));
    }

    void complete(String instance, String... keys) {
        Arrays.stream(keys).forEach(key -> tasks().complete(task(instance, key).getId()));
    }

    /** Completes the tasks, after which the instance must have ended, and all of its history. */
    void finish(String instance, String... keys) {
        complete(instance, keys);
        assertThat(history()
                        .createHistoricProcessInstanceQuery()
                        .processInstanceId(instance)
                        .singleResult()
                        .getEndTime())
                .as("the end of an instance with the tasks %s", openKeys(instance))
                .isNotNull();
        assertThat(history()
                        .createHistoricActivityInstanceQuery()
                        .processInstanceId(instance)
                        .unfinished()
                        .list())
                .extracting(HistoricActivityInstance::getActivityId)
                .isEmpty();
    }

    List<Job> timers(String instance) {
        return management().createTimerJobQuery().processInstanceId(instance).list();
    }

    void fire(Job timer) {
        engine.getProcessEngineConfiguration().getClock().setCurrentTime(timer.getDuedate());
        try {
            management()
                    .executeJob(
                            management().moveTimerToExecutableJob(timer.getId()).getId());
        } finally {
            engine.getProcessEngineConfiguration().getClock().reset();
        }
    }
}
