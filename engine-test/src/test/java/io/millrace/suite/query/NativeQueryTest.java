package io.millrace.suite.query;

import static io.millrace.suite.query.Days.day;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.MillraceException;
import io.millrace.engine.identity.Group;
import io.millrace.engine.identity.User;
import io.millrace.engine.query.NativeQuery;
import io.millrace.engine.query.Query;
import io.millrace.engine.repository.Model;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskInfo;
import io.millrace.suite.Suite;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativeQueryTest extends Suite {
    @BeforeEach
    void createTwoOfEach() {
        for (int i = 1; i <= 2; i++) {
            clock.setCurrentTime(day(i));
            String name = "it's " + i;
            start(BpmnBuilder.process("p" + i).startEvent("start").userTask("work", task -> task.name(name)));
            identity.saveUser(identity.newUser("user" + i));
            identity.saveGroup(identity.newGroup("group" + i));
            repository.saveModel(repository.newModel());
        }
    }

    @Test
    void eachFindsWhatItsOrdinaryQueryDoes() {
        check(repository.createNativeDeploymentQuery(), repository.createDeploymentQuery(), "ACT_RE_DEPLOYMENT");
        check(
                repository.createNativeProcessDefinitionQuery(),
                repository.createProcessDefinitionQuery(),
                "ACT_RE_PROCDEF");
        check(repository.createNativeModelQuery(), repository.createModelQuery(), "ACT_RE_MODEL");
        check(runtime.createNativeExecutionQuery(), runtime.createExecutionQuery(), "ACT_RU_EXECUTION");
        check(runtime.createNativeProcessInstanceQuery(), runtime.createProcessInstanceQuery(), "ACT_RU_EXECUTION");
        check(tasks.createNativeTaskQuery(), tasks.createTaskQuery(), "ACT_RU_TASK");
        check(identity.createNativeUserQuery(), identity.createUserQuery(), "ACT_ID_USER");
        check(identity.createNativeGroupQuery(), identity.createGroupQuery(), "ACT_ID_GROUP");
    }

    private static <Q extends NativeQuery<Q, U>, U> void check(Q query, Query<?, U> ordinary, String table) {
        List<U> both = ordinary.list();
        assertThat(query.sql("select * from " + table + " order by ID_").list())
                .hasSize(2)
                .usingRecursiveComparison()
                .isEqualTo(both);
        assertThat(query.listPage(1, 5)).usingRecursiveComparison().isEqualTo(both.subList(1, 2));
        assertThat(query.sql("select count(*) from " + table).count()).isEqualTo(2);
    }

    @Test
    void parametersAreBoundByTheirType() {
        Task found = tasks.createNativeTaskQuery()
                .sql(
                        "select T.* from ACT_RU_TASK T join ACT_RE_PROCDEF D on D.ID_ = T.PROC_DEF_ID_ where T.NAME_ = #{name} and T.NAME_ = #{ name, jdbcType=VARCHAR} and D.VERSION_ = #{version} and T.CREATE_TIME_ > #{since}")
                .parameter("name", "it's 2")
                .parameter("version", 1)
                .parameter("since", day(1))
                .singleResult();
        assertThat(found.getName()).isEqualTo("it's 2");
        assertThat(tasks.createNativeTaskQuery()
                        .sql("select * from ACT_RU_TASK where NAME_ = #{name}")
                        .parameter("name", null)
                        .singleResult())
                .isNull();
    }

    @Test
    void aStatementMaySelectSomeColumnsAndEndInAComment() {
        assertThat(tasks.createNativeTaskQuery()
                        .sql("select NAME_, ID_ from ACT_RU_TASK order by NAME_ desc -- latest")
                        .listPage(0, 1))
                .extracting(Task::getName, Task::getProcessInstanceId)
                .containsExactly(tuple("it's 2", null));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> tasks.createNativeTaskQuery().list()).hasMessageContaining("sql()");
        assertThatThrownBy(() -> tasks.createNativeTaskQuery()
                        .sql("select * from ACT_RU_TASK where ID_ = #{id}")
                        .list())
                .hasMessageContaining("#{id}");
        assertThatThrownBy(() -> tasks.createNativeTaskQuery()
                        .sql("select PRIORITY_ from ACT_RU_TASK")
                        .count())
                .hasMessageContaining("count(*)");
        assertThatThrownBy(() -> tasks.createNativeTaskQuery()
                        .sql("select * from ACT_RU_TASK")
                        .singleResult())
                .hasMessageContaining("2 results");
        assertThatThrownBy(() -> tasks.createNativeTaskQuery()
                        .sql("select * from no_such_table")
                        .list())
                .isInstanceOf(MillraceException.class)
                .message()
                .containsIgnoringCase("no_such_table");
    }

    @Test
    void savingAPartlyReadTaskWritesOnlyWhatWasSet() {
        Task whole = tasks.createTaskQuery().taskName("it's 1").singleResult();
        whole.setAssignee("ann");
        whole.setDescription("keep");
        whole.setCategory("drop");
        tasks.saveTask(whole);
        Task part = tasks.createNativeTaskQuery()
                .sql("select ID_, REV_ from ACT_RU_TASK where ASSIGNEE_ = 'ann'")
                .singleResult();

        part.setName("renamed");
        part.setCategory(null);
        tasks.saveTask(part);

        assertThat(List.<TaskInfo>of(
                        tasks.createTaskQuery().taskId(whole.getId()).singleResult(),
                        history.createHistoricTaskInstanceQuery()
                                .taskId(whole.getId())
                                .singleResult()))
                .extracting(
                        TaskInfo::getName,
                        TaskInfo::getCategory,
                        TaskInfo::getDescription,
                        TaskInfo::getAssignee,
                        TaskInfo::getPriority)
                .containsOnly(tuple("renamed", null, "keep", "ann", Task.DEFAULT_PRIORITY));
    }

    @Test
    void savingAPartlyReadUserGroupOrModelWritesOnlyWhatWasSet() {
        User user = identity.newUser("ann");
        user.setLastName("keep");
        user.setPassword("secret");
        identity.saveUser(user);
        Group group = identity.newGroup("clerks");
        group.setType("keep");
        identity.saveGroup(group);
        Model model = repository.newModel();
        model.setKey("keep");
        repository.saveModel(model);

        user = identity.createNativeUserQuery()
                .sql("select ID_, REV_ from ACT_ID_USER where ID_ = 'ann'")
                .singleResult();
        user.setFirstName("new");
        identity.saveUser(user);
        group = identity.createNativeGroupQuery()
                .sql("select ID_, REV_ from ACT_ID_GROUP where ID_ = 'clerks'")
                .singleResult();
        group.setName("new");
        identity.saveGroup(group);
        model = repository
                .createNativeModelQuery()
                .sql("select ID_, REV_ from ACT_RE_MODEL where KEY_ = 'keep'")
                .singleResult();
        model.setName("new");
        repository.saveModel(model);

        assertThat(identity.createUserQuery()
                        .userFirstName("new")
                        .singleResult()
                        .getLastName())
                .isEqualTo("keep");
        assertThat(identity.checkPassword("ann", "secret")).isTrue();
        assertThat(identity.createGroupQuery().groupName("new").singleResult().getType())
                .isEqualTo("keep");
        assertThat(repository.createModelQuery().modelName("new").singleResult().getKey())
                .isEqualTo("keep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ID_", "REV_"})
    void whatWasReadWithoutItsIdOrRevisionCannotBeSaved(String only) {
        String select = "select " + only + " from ";
        List<ThrowingCallable> saves = List.of(
                () -> tasks.saveTask(tasks.createNativeTaskQuery()
                        .sql(select + "ACT_RU_TASK")
                        .list()
                        .get(0)),
                () -> identity.saveUser(identity.createNativeUserQuery()
                        .sql(select + "ACT_ID_USER")
                        .list()
                        .get(0)),
                () -> identity.saveGroup(identity.createNativeGroupQuery()
                        .sql(select + "ACT_ID_GROUP")
                        .list()
                        .get(0)),
                () -> repository.saveModel(repository
                        .createNativeModelQuery()
                        .sql(select + "ACT_RE_MODEL")
                        .list()
                        .get(0)));

        saves.forEach(save -> assertThatThrownBy(save).hasMessageContaining("left out ID_ or REV_"));
    }
}
