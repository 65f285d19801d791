package io.millrace.engine;

import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.validation.Finding;
import io.millrace.engine.repository.DeploymentBuilder;
import io.millrace.engine.repository.DeploymentQuery;
import io.millrace.engine.repository.Model;
import io.millrace.engine.repository.ModelQuery;
import io.millrace.engine.repository.NativeDeploymentQuery;
import io.millrace.engine.repository.NativeModelQuery;
import io.millrace.engine.repository.NativeProcessDefinitionQuery;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.repository.ProcessDefinitionQuery;
import io.millrace.engine.task.IdentityLink;
import java.io.InputStream;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Deployments, and the process definitions in them. A call that names one which does not exist throws
 * {@link MillraceObjectNotFoundException}.
 */
public interface RepositoryService {
    DeploymentBuilder createDeployment();

    /** Lists what a deployment of the model would refuse or warn of, and deploys nothing. */
    List<Finding> validateProcess(BpmnModel model);

    /** Removes a deployment of which no instance runs. History stays. */
    default void deleteDeployment(String deploymentId) {
        deleteDeployment(deploymentId, false);
    }

    /** With {@code cascade}, its running instances, its history and its entries in the event log go too. */
    void deleteDeployment(String deploymentId, boolean cascade);

    void setDeploymentCategory(String deploymentId, @Nullable String category);

    void setDeploymentKey(String deploymentId, @Nullable String key);

    /** Moves it to another tenant, with its definitions and its running instances with their history. Ended instances stay. */
    void changeDeploymentTenantId(String deploymentId, @Nullable String newTenantId);

    /** Sorted by name. Empty if there is no such deployment. */
    List<String> getDeploymentResourceNames(String deploymentId);

    InputStream getResourceAsStream(String deploymentId, String resourceName);

    DeploymentQuery createDeploymentQuery();

    NativeDeploymentQuery createNativeDeploymentQuery();

    ProcessDefinitionQuery createProcessDefinitionQuery();

    NativeProcessDefinitionQuery createNativeProcessDefinitionQuery();

    ProcessDefinition getProcessDefinition(String processDefinitionId);

    /** The model of the whole file that the definition is in. */
    BpmnModel getBpmnModel(String processDefinitionId);

    /** The file as it was deployed. */
    InputStream getProcessModel(String processDefinitionId);

    /** Null if the definition has no picture. */
    @Nullable
    InputStream getProcessDiagram(String processDefinitionId);

    void setProcessDefinitionCategory(String processDefinitionId, @Nullable String category);

    /** Whether it was deployed for version 5 of Activiti. It runs like any other. */
    Boolean isActiviti5ProcessDefinition(String processDefinitionId);

    boolean isProcessDefinitionSuspended(String processDefinitionId);

    /** Refuses new instances of the definition. Those that run go on. */
    default void suspendProcessDefinitionById(String processDefinitionId) {
        suspendProcessDefinitionById(processDefinitionId, false, null);
    }

    /** With a date, a timer job does it then. */
    void suspendProcessDefinitionById(
            String processDefinitionId, boolean suspendProcessInstances, @Nullable Date suspensionDate);

    /** Suspends every version of the key. */
    default void suspendProcessDefinitionByKey(String processDefinitionKey) {
        suspendProcessDefinitionByKey(processDefinitionKey, false, null, null);
    }

    default void suspendProcessDefinitionByKey(String processDefinitionKey, @Nullable String tenantId) {
        suspendProcessDefinitionByKey(processDefinitionKey, false, null, tenantId);
    }

    default void suspendProcessDefinitionByKey(
            String processDefinitionKey, boolean suspendProcessInstances, @Nullable Date suspensionDate) {
        suspendProcessDefinitionByKey(processDefinitionKey, suspendProcessInstances, suspensionDate, null);
    }

    void suspendProcessDefinitionByKey(
            String processDefinitionKey,
            boolean suspendProcessInstances,
            @Nullable Date suspensionDate,
            @Nullable String tenantId);

    default void activateProcessDefinitionById(String processDefinitionId) {
        activateProcessDefinitionById(processDefinitionId, false, null);
    }

    void activateProcessDefinitionById(
            String processDefinitionId, boolean activateProcessInstances, @Nullable Date activationDate);

    default void activateProcessDefinitionByKey(String processDefinitionKey) {
        activateProcessDefinitionByKey(processDefinitionKey, false, null, null);
    }

    default void activateProcessDefinitionByKey(String processDefinitionKey, @Nullable String tenantId) {
        activateProcessDefinitionByKey(processDefinitionKey, false, null, tenantId);
    }

    default void activateProcessDefinitionByKey(
            String processDefinitionKey, boolean activateProcessInstances, @Nullable Date activationDate) {
        activateProcessDefinitionByKey(processDefinitionKey, activateProcessInstances, activationDate, null);
    }

    void activateProcessDefinitionByKey(
            String processDefinitionKey,
            boolean activateProcessInstances,
            @Nullable Date activationDate,
            @Nullable String tenantId);

    /** Candidate starters serve {@code startableByUser}. {@code Actor.start} checks them, and {@code RuntimeService} does not. */
    void addCandidateStarterUser(String processDefinitionId, String userId);

    void addCandidateStarterGroup(String processDefinitionId, String groupId);

    void deleteCandidateStarterUser(String processDefinitionId, String userId);

    void deleteCandidateStarterGroup(String processDefinitionId, String groupId);

    List<IdentityLink> getIdentityLinksForProcessDefinition(String processDefinitionId);

    /** A draft for a modelling tool, which exists once it is saved. */
    Model newModel();

    /** Stores a new model, or the changes to one that was read or saved before.
     *
     * @throws MillraceOptimisticLockingException if the model was saved or deleted after this copy was read */
    void saveModel(Model model);

    /** Null if there is no such model. */
    @Nullable
    Model getModel(@Nullable String modelId);

    /** Removes its sources too. An unknown id is no error. */
    void deleteModel(String modelId);

    /** Replaces the model's source, which is in the tool's own format, or removes it if null. */
    void addModelEditorSource(String modelId, byte @Nullable [] bytes);

    /** Replaces the model's second source, which is usually a picture, or removes it if null. */
    void addModelEditorSourceExtra(String modelId, byte @Nullable [] bytes);

    /** Null if there is no such model, or it has no source. */
    byte @Nullable [] getModelEditorSource(String modelId);

    byte @Nullable [] getModelEditorSourceExtra(String modelId);

    ModelQuery createModelQuery();

    NativeModelQuery createNativeModelQuery();
}
