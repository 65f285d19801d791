package io.millrace.engine.internal.search;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.compare;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.in;
import static io.millrace.engine.internal.query.Filter.inIgnoreCase;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.likeIgnoreCase;
import static io.millrace.engine.internal.query.Filter.notIn;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Filter.withoutTenant;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;
import static io.millrace.engine.internal.query.Related.definition;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.Orderings;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.query.VariableLoader;
import io.millrace.engine.internal.snapshot.IncludedVariables;
import io.millrace.engine.task.TaskInfo;
import io.millrace.engine.task.TaskInfoQuery;
import io.millrace.persistence.mapping.Row;
import io.millrace.persistence.mapping.Table;
import java.util.Date;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The filters that open and historic tasks share, since their tables have the same columns. */
public abstract class TaskInfoSearch<Q extends TaskInfoQuery<?, ?>, U extends TaskInfo, R extends Row>
        extends AbstractQuery<Q, U, R> implements TaskInfoQuery<Q, U> {
    private final String taskTable;
    private final String linkTable;
    private @Nullable String onlyTenantId;
    private final ValueFilters localVariables;
    private final ValueFilters processVariables;
    private final VariableLoader loader;
    private boolean withLocalVariables;
    private boolean withProcessVariables;

    protected TaskInfoSearch(
            Commands commands,
            Table<R> tasks,
            Table<?> links,
            Function<String, ValueFilters> variables,
            VariableLoader loader) {
        super(commands, tasks);
        this.taskTable = tasks.name();
        this.linkTable = links.name();
        this.localVariables = variables.apply("V.TASK_ID_ = R.ID_");
        this.processVariables = variables.apply("V.PROC_INST_ID_ = R.PROC_INST_ID_ and V.TASK_ID_ is null");
        this.loader = loader;
    }

    /** The column of R that tells when the task was created. */
    protected abstract String createTime();

    /** The task's instance I meets the condition. */
    protected abstract Filter ofInstance(Filter condition);

    protected abstract @Nullable String instanceIdOf(R row);

    protected abstract U result(R row, IncludedVariables local, IncludedVariables process);

    @Override
    public Q taskId(String taskId) {
        return where(equal("R.ID_", requireValue(taskId, "taskId")).narrow());
    }

    @Override
    public Q taskName(String name) {
        return where(equal("R.NAME_", requireValue(name, "name")));
    }

    @Override
    public Q taskNameIn(List<String> names) {
        return where(in("R.NAME_", requireValues(names, "names")));
    }

    @Override
    public Q taskNameInIgnoreCase(List<String> names) {
        return where(inIgnoreCase("R.NAME_", requireValues(names, "names")));
    }

    @Override
    public Q taskNameLike(String pattern) {
        return where(like("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskNameLikeIgnoreCase(String pattern) {
        return where(likeIgnoreCase("R.NAME_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskDescription(String description) {
        return where(equal("R.DESCRIPTION_", requireValue(description, "description")));
    }

    @Override
    public Q taskDescriptionLike(String pattern) {
        return where(like("R.DESCRIPTION_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskDescriptionLikeIgnoreCase(String pattern) {
        return where(likeIgnoreCase("R.DESCRIPTION_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskPriority(Integer priority) {
        return where(equal("R.PRIORITY_", requireValue(priority, "priority")));
    }

    @Override
    public Q taskMinPriority(Integer priority) {
        return where(compare("R.PRIORITY_", ">=", requireValue(priority, "priority")));
    }

    @Override
    public Q taskMaxPriority(Integer priority) {
        return where(compare("R.PRIORITY_", "<=", requireValue(priority, "priority")));
    }

    @Override
    public Q taskAssignee(String userId) {
        return where(equal("R.ASSIGNEE_", requireValue(userId, "userId")));
    }

    @Override
    public Q taskAssigneeLike(String pattern) {
        return where(like("R.ASSIGNEE_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskAssigneeLikeIgnoreCase(String pattern) {
        return where(likeIgnoreCase("R.ASSIGNEE_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskAssigneeIds(List<String> userIds) {
        return where(in("R.ASSIGNEE_", requireValues(userIds, "userIds")));
    }

    @Override
    public Q taskOwner(String userId) {
        return where(equal("R.OWNER_", requireValue(userId, "userId")));
    }

    @Override
    public Q taskOwnerLike(String pattern) {
        return where(like("R.OWNER_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskOwnerLikeIgnoreCase(String pattern) {
        return where(likeIgnoreCase("R.OWNER_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskCandidateUser(String userId) {
        requireValue(userId, "userId");
        candidacy().addUser(userId);
        return self();
    }

    @Override
    public Q taskCandidateGroup(String groupId) {
        return taskCandidateGroupIn(List.of(requireValue(groupId, "groupId")));
    }

    @Override
    public Q taskCandidateGroupIn(List<String> groupIds) {
        List<String> groups = requireValues(groupIds, "groupIds");
        candidacy().addGroups(groups);
        return self();
    }

    @Override
    public Q taskInvolvedUser(String userId) {
        return where(equal("R.ASSIGNEE_", requireValue(userId, "userId"))
                .or(equal("R.OWNER_", userId))
                .or(linked(equal("L.USER_ID_", userId))));
    }

    @Override
    public Q taskInvolvedGroupsIn(List<String> groupIds) {
        return where(linked(in("L.GROUP_ID_", requireValues(groupIds, "groupIds"))));
    }

    @Override
    public Q taskTenantId(String tenantId) {
        requireValue(tenantId, "tenantId");
        onlyTenantId = isInOr() ? onlyTenantId : tenantId;
        return where(equal("R.TENANT_ID_", tenantId));
    }

    @Override
    public Q taskTenantIdLike(String pattern) {
        return where(like("R.TENANT_ID_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskWithoutTenantId() {
        return where(withoutTenant());
    }

    @Override
    public Q processInstanceId(String processInstanceId) {
        return where(equal("R.PROC_INST_ID_", requireValue(processInstanceId, "processInstanceId"))
                .narrow());
    }

    @Override
    public Q processInstanceIdIn(List<String> ids) {
        return where(in("R.PROC_INST_ID_", requireValues(ids, "ids")).narrow());
    }

    @Override
    public Q processInstanceBusinessKey(String businessKey) {
        return where(ofInstance(equal("I.BUSINESS_KEY_", requireValue(businessKey, "businessKey")))
                .narrow());
    }

    @Override
    public Q processInstanceBusinessKeyLike(String pattern) {
        return where(ofInstance(like("I.BUSINESS_KEY_", requireValue(pattern, "pattern"))));
    }

    @Override
    public Q processInstanceBusinessKeyLikeIgnoreCase(String pattern) {
        return where(ofInstance(likeIgnoreCase("I.BUSINESS_KEY_", requireValue(pattern, "pattern"))));
    }

    @Override
    public Q executionId(String executionId) {
        return where(equal("R.EXECUTION_ID_", requireValue(executionId, "executionId"))
                .narrow());
    }

    @Override
    public Q taskCreatedOn(Date date) {
        return where(equal(createTime(), requireValue(date, "date")));
    }

    @Override
    public Q taskCreatedBefore(Date date) {
        return where(compare(createTime(), "<", requireValue(date, "date")));
    }

    @Override
    public Q taskCreatedAfter(Date date) {
        return where(compare(createTime(), ">", requireValue(date, "date")));
    }

    @Override
    public Q taskCategory(String category) {
        return where(equal("R.CATEGORY_", requireValue(category, "category")));
    }

    @Override
    public Q taskDefinitionKey(String key) {
        return where(equal("R.TASK_DEF_KEY_", requireValue(key, "key")));
    }

    @Override
    public Q taskDefinitionKeyLike(String pattern) {
        return where(like("R.TASK_DEF_KEY_", requireValue(pattern, "pattern")));
    }

    @Override
    public Q taskDueDate(Date date) {
        return where(equal("R.DUE_DATE_", requireValue(date, "date")));
    }

    @Override
    public Q taskDueBefore(Date date) {
        return where(compare("R.DUE_DATE_", "<", requireValue(date, "date")));
    }

    @Override
    public Q taskDueAfter(Date date) {
        return where(compare("R.DUE_DATE_", ">", requireValue(date, "date")));
    }

    @Override
    public Q withoutTaskDueDate() {
        return where(absent("R.DUE_DATE_"));
    }

    @Override
    public Q processDefinitionKey(String key) {
        return where(definition(equal("D.KEY_", requireValue(key, "key"))));
    }

    @Override
    public Q processDefinitionKeyLike(String pattern) {
        return where(definition(like("D.KEY_", requireValue(pattern, "pattern"))));
    }

    @Override
    public Q processDefinitionKeyLikeIgnoreCase(String pattern) {
        return where(definition(likeIgnoreCase("D.KEY_", requireValue(pattern, "pattern"))));
    }

    @Override
    public Q processDefinitionKeyIn(List<String> keys) {
        return where(definition(in("D.KEY_", requireValues(keys, "keys"))));
    }

    @Override
    public Q processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public Q processDefinitionName(String name) {
        return where(definition(equal("D.NAME_", requireValue(name, "name"))));
    }

    @Override
    public Q processDefinitionNameLike(String pattern) {
        return where(definition(like("D.NAME_", requireValue(pattern, "pattern"))));
    }

    @Override
    public Q processCategoryIn(List<String> categories) {
        return where(definition(in("D.CATEGORY_", requireValues(categories, "categories"))));
    }

    @Override
    public Q processCategoryNotIn(List<String> categories) {
        return where(definition(notIn("D.CATEGORY_", requireValues(categories, "categories"))));
    }

    @Override
    public Q deploymentId(String deploymentId) {
        return where(definition(equal("D.DEPLOYMENT_ID_", requireValue(deploymentId, "deploymentId"))));
    }

    @Override
    public Q deploymentIdIn(List<String> ids) {
        return where(definition(in("D.DEPLOYMENT_ID_", requireValues(ids, "ids"))));
    }

    @Override
    public Q taskVariableValueEquals(String name, @Nullable Object value) {
        return where(localVariables.equal(name, value));
    }

    @Override
    public Q taskVariableValueEquals(@Nullable Object value) {
        return where(localVariables.anyEqual(value));
    }

    @Override
    public Q taskVariableValueEqualsIgnoreCase(String name, String value) {
        return where(localVariables.equalIgnoreCase(name, value));
    }

    @Override
    public Q taskVariableValueNotEquals(String name, @Nullable Object value) {
        return where(localVariables.notEqual(name, value));
    }

    @Override
    public Q taskVariableValueNotEqualsIgnoreCase(String name, String value) {
        return where(localVariables.notEqualIgnoreCase(name, value));
    }

    @Override
    public Q taskVariableValueGreaterThan(String name, Object value) {
        return where(localVariables.ordered(name, ">", value));
    }

    @Override
    public Q taskVariableValueGreaterThanOrEqual(String name, Object value) {
        return where(localVariables.ordered(name, ">=", value));
    }

    @Override
    public Q taskVariableValueLessThan(String name, Object value) {
        return where(localVariables.ordered(name, "<", value));
    }

    @Override
    public Q taskVariableValueLessThanOrEqual(String name, Object value) {
        return where(localVariables.ordered(name, "<=", value));
    }

    @Override
    public Q taskVariableValueLike(String name, String pattern) {
        return where(localVariables.like(name, pattern));
    }

    @Override
    public Q taskVariableValueLikeIgnoreCase(String name, String pattern) {
        return where(localVariables.likeIgnoreCase(name, pattern));
    }

    @Override
    public Q processVariableValueEquals(String name, @Nullable Object value) {
        return where(processVariables.equal(name, value));
    }

    @Override
    public Q processVariableValueEquals(@Nullable Object value) {
        return where(processVariables.anyEqual(value));
    }

    @Override
    public Q processVariableValueEqualsIgnoreCase(String name, String value) {
        return where(processVariables.equalIgnoreCase(name, value));
    }

    @Override
    public Q processVariableValueNotEquals(String name, @Nullable Object value) {
        return where(processVariables.notEqual(name, value));
    }

    @Override
    public Q processVariableValueNotEqualsIgnoreCase(String name, String value) {
        return where(processVariables.notEqualIgnoreCase(name, value));
    }

    @Override
    public Q processVariableValueGreaterThan(String name, Object value) {
        return where(processVariables.ordered(name, ">", value));
    }

    @Override
    public Q processVariableValueGreaterThanOrEqual(String name, Object value) {
        return where(processVariables.ordered(name, ">=", value));
    }

    @Override
    public Q processVariableValueLessThan(String name, Object value) {
        return where(processVariables.ordered(name, "<", value));
    }

    @Override
    public Q processVariableValueLessThanOrEqual(String name, Object value) {
        return where(processVariables.ordered(name, "<=", value));
    }

    @Override
    public Q processVariableValueLike(String name, String pattern) {
        return where(processVariables.like(name, pattern));
    }

    @Override
    public Q processVariableValueLikeIgnoreCase(String name, String pattern) {
        return where(processVariables.likeIgnoreCase(name, pattern));
    }

    @Override
    public Q includeTaskLocalVariables() {
        withLocalVariables = true;
        return self();
    }

    @Override
    public Q includeProcessVariables() {
        withProcessVariables = true;
        return self();
    }

    @Override
    public Q limitTaskVariables(@Nullable Integer limit) {
        loader.limit(limit);
        return self();
    }

    @Override
    public Q orderByTaskId() {
        return orderBy("R.ID_");
    }

    @Override
    public Q orderByTaskName() {
        return orderBy("R.NAME_");
    }

    @Override
    public Q orderByTaskDescription() {
        return orderBy("R.DESCRIPTION_");
    }

    @Override
    public Q orderByTaskPriority() {
        return orderBy("R.PRIORITY_");
    }

    @Override
    public Q orderByTaskAssignee() {
        return orderBy("R.ASSIGNEE_");
    }

    @Override
    public Q orderByProcessInstanceId() {
        return orderBy("R.PROC_INST_ID_");
    }

    @Override
    public Q orderByExecutionId() {
        return orderBy("R.EXECUTION_ID_");
    }

    @Override
    public Q orderByProcessDefinitionId() {
        return orderBy("R.PROC_DEF_ID_");
    }

    @Override
    public Q orderByTaskDueDate() {
        return orderBy("R.DUE_DATE_");
    }

    @Override
    public Q orderByTaskOwner() {
        return orderBy("R.OWNER_");
    }

    @Override
    public Q orderByTaskDefinitionKey() {
        return orderBy("R.TASK_DEF_KEY_");
    }

    @Override
    public Q orderByTenantId() {
        return orderBy("R.TENANT_ID_");
    }

    @Override
    public Q orderByDueDateNullsFirst() {
        return orderBy("R.DUE_DATE_", Orderings.Nulls.FIRST);
    }

    @Override
    public Q orderByDueDateNullsLast() {
        return orderBy("R.DUE_DATE_", Orderings.Nulls.LAST);
    }

    @Override
    protected List<U> results(CommandContext context, List<R> rows) {
        var local =
                withLocalVariables ? loader.ofTasks(context, rows.stream().map(row -> row.id)) : VariableLoader.none();
        var process = withProcessVariables
                ? loader.ofInstances(context, rows.stream().map(this::instanceIdOf))
                : VariableLoader.none();
        return rows.stream()
                .map(row -> result(row, local.apply(row.id), process.apply(instanceIdOf(row))))
                .toList();
    }

    final Candidacy candidacy() {
        return shared(Candidacy.class, () -> new Candidacy(taskTable, linkTable, isInOr(), () -> onlyTenantId));
    }

    private Filter linked(Filter link) {
        return within("R.ID_", "select L.TASK_ID_ from " + linkTable + " L where", link);
    }
}
