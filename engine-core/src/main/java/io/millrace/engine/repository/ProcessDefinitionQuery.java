package io.millrace.engine.repository;

import io.millrace.engine.query.Query;
import java.util.Set;

/** Finds process definitions. */
public interface ProcessDefinitionQuery extends Query<ProcessDefinitionQuery, ProcessDefinition> {
    ProcessDefinitionQuery processDefinitionId(String definitionId);

    ProcessDefinitionQuery processDefinitionIds(Set<String> ids);

    ProcessDefinitionQuery processDefinitionCategory(String category);

    ProcessDefinitionQuery processDefinitionCategoryLike(String pattern);

    /** Has another category, or none. */
    ProcessDefinitionQuery processDefinitionCategoryNotEquals(String category);

    ProcessDefinitionQuery processDefinitionName(String name);

    ProcessDefinitionQuery processDefinitionNameLike(String pattern);

    ProcessDefinitionQuery deploymentId(String deploymentId);

    ProcessDefinitionQuery deploymentIds(Set<String> ids);

    ProcessDefinitionQuery processDefinitionKey(String key);

    ProcessDefinitionQuery processDefinitionKeyLike(String pattern);

    ProcessDefinitionQuery processDefinitionVersion(Integer version);

    ProcessDefinitionQuery processDefinitionVersionGreaterThan(Integer version);

    ProcessDefinitionQuery processDefinitionVersionGreaterThanOrEquals(Integer version);

    ProcessDefinitionQuery processDefinitionVersionLowerThan(Integer version);

    ProcessDefinitionQuery processDefinitionVersionLowerThanOrEquals(Integer version);

    /** The highest version of its key and tenant, whatever the other filters say. */
    ProcessDefinitionQuery latestVersion();

    ProcessDefinitionQuery processDefinitionResourceName(String name);

    ProcessDefinitionQuery processDefinitionResourceNameLike(String pattern);

    /** The user, or one of the user's groups, is a candidate starter. */
    ProcessDefinitionQuery startableByUser(String userId);

    ProcessDefinitionQuery suspended();

    /** Not suspended. */
    ProcessDefinitionQuery active();

    ProcessDefinitionQuery processDefinitionTenantId(String tenantId);

    ProcessDefinitionQuery processDefinitionTenantIdLike(String pattern);

    ProcessDefinitionQuery processDefinitionWithoutTenantId();

    /** The message starts it. */
    ProcessDefinitionQuery messageEventSubscriptionName(String messageName);

    ProcessDefinitionQuery orderByProcessDefinitionCategory();

    ProcessDefinitionQuery orderByProcessDefinitionKey();

    ProcessDefinitionQuery orderByProcessDefinitionId();

    ProcessDefinitionQuery orderByProcessDefinitionVersion();

    ProcessDefinitionQuery orderByProcessDefinitionName();

    ProcessDefinitionQuery orderByDeploymentId();

    ProcessDefinitionQuery orderByTenantId();
}
