package io.millrace.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.springframework.transaction.TransactionDefinition.PROPAGATION_REQUIRED;
import static org.springframework.transaction.TransactionDefinition.PROPAGATION_REQUIRES_NEW;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.engine.ManagementService;
import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.MillraceTaskAlreadyClaimedException;
import io.millrace.engine.ProcessEngine;
import io.millrace.engine.RepositoryService;
import io.millrace.engine.RuntimeService;
import io.millrace.engine.TaskService;
import io.millrace.engine.command.CommandConfig;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.delegate.event.MillraceProcessStartedEvent;
import io.millrace.engine.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.UnexpectedRollbackException;
import org.springframework.transaction.support.DefaultTransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** What holds under every kind of transaction manager. Transactions have the database's default isolation. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class TransactionContract {
    ConfigurableApplicationContext context;
    RuntimeService runtime;
    TaskService tasks;
    ManagementService management;
    Ledger ledger;
    JdbcTemplate jdbc;
    final List<Object> heard = new CopyOnWriteArrayList<>();
    private final List<MillraceEventListener> listeners = new ArrayList<>();

    /** A context that has deployed {@code order}, with the executor off. */
    abstract ConfigurableApplicationContext start();

    @BeforeAll
    void open() {
        context = start();
        ProcessEngine engine = context.getBean(ProcessEngine.class);
        runtime = engine.getRuntimeService();
        tasks = engine.getTaskService();
        management = engine.getManagementService();
        ledger = context.getBean(Ledger.class);
        jdbc = new JdbcTemplate(context.getBean(DataSource.class));
        jdbc.execute("create table if not exists booking (item varchar(50) primary key)");
    }

    @AfterAll
    void close() {
        jdbc.execute("drop table booking");
        context.close();
    }

    @AfterEach
    void clean() {
        context.getBean(ProcessEngine.class)
                .getProcessEngineConfiguration()
                .getAsyncExecutor()
                .shutdown();
        listeners.forEach(runtime::removeEventListener);
        heard.clear();
        runtime.createProcessInstanceQuery()
                .list()
                .forEach(instance -> runtime.deleteProcessInstance(instance.getId(), null));
        repository()
                .createDeploymentQuery()
                .deploymentName("timed")
                .list()
                .forEach(each -> repository().deleteDeployment(each.getId(), true));
        jdbc.execute("delete from booking");
        assertThat(TransactionSynchronizationManager.getResourceMap()).isEmpty();
    }

    @Test
    void bothCommitTogether() {
        in(PROPAGATION_REQUIRED, () -> {
            ledger.book("own");
            order("pen");
        });
        assertThat(booked()).containsExactly("own", "pen");
        assertThat(ordered()).containsExactly("pen");
    }

    @Test
    void bothRollBackTogether() {
        failingIn(PROPAGATION_REQUIRED, () -> {
            ledger.book("own");
            order("pen");
            assertThat(ordered()).containsExactly("pen");
        });
        assertThat(booked()).isEmpty();
        assertThat(ordered()).isEmpty();
    }

    @Test
    void aCallWithoutATransactionGivesItsDelegatesOne() {
        listen(
                event -> {
                    throw new IllegalStateException("no mail");
                },
                MillraceEventType.TASK_CREATED);
        assertThatThrownBy(() -> order("pen")).hasMessageContaining("no mail");
        assertThat(booked()).isEmpty();
    }

    @Test
    void aNewTransactionOutlivesItsCaller() {
        hearCommittedOrders();
        failingIn(PROPAGATION_REQUIRED, () -> {
            order("before");
            in(PROPAGATION_REQUIRES_NEW, () -> order("kept"));
            assertThat(heard).containsExactly("kept");
            order("after");
        });
        assertThat(booked()).containsExactly("kept");
        assertThat(ordered()).containsExactly("kept");
        assertThat(heard).containsExactly("kept");
    }

    @Test
    void aNewTransactionInsideACallIsApartFromThatCall() {
        assertThatThrownBy(() -> management.executeCommand(command -> {
                    order("before");
                    in(PROPAGATION_REQUIRES_NEW, () -> order("by Spring"));
                    management.executeCommand(
                            new CommandConfig().transactionRequiresNew(), inner -> order("by the engine"));
                    order("after");
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
        assertThat(ordered()).containsExactly("by Spring", "by the engine");
        assertThat(booked()).isEqualTo(ordered());
    }

    @Test
    void aRefusedCallLeavesTheTransactionUsable() {
        in(PROPAGATION_REQUIRED, () -> {
            order("pen");
            assertThatThrownBy(() -> tasks.complete("0")).isInstanceOf(MillraceObjectNotFoundException.class);
        });
        assertThat(ordered()).containsExactly("pen");
    }

    @Test
    void aCallThatFailsHalfwayForbidsTheCommit() {
        listen(
                event -> {
                    throw new IllegalStateException("no mail");
                },
                MillraceEventType.TASK_CREATED);
        assertThatThrownBy(() -> in(
                        PROPAGATION_REQUIRED,
                        () -> assertThatThrownBy(() -> order("pen")).hasMessageContaining("no mail")))
                .isInstanceOf(UnexpectedRollbackException.class);
        assertThat(booked()).isEmpty();
    }

    @Test
    void anAfterCommitListenerWaitsAndItsOwnCallsCommitByThemselves() {
        hearCommittedOrders();
        listen(
                MillraceEventListener.afterCommit(event -> {
                    failingIn(PROPAGATION_REQUIRED, () -> ledger.book("undone"));
                    runtime.setVariable(event.getProcessInstanceId(), "item", "changed");
                }),
                MillraceEventType.PROCESS_STARTED);
        in(PROPAGATION_REQUIRED, () -> {
            order("pen");
            assertThat(heard).isEmpty();
        });
        assertThat(heard).containsExactly("pen");
        assertThat(ordered()).containsExactly("changed");
        assertThat(booked()).containsExactly("pen");
    }

    @Test
    void springsOwnAfterCommitCallbacksGetNewTransactions() {
        hearCommittedOrders();
        in(PROPAGATION_REQUIRED, () -> {
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    order("second");
                }

                @Override
                public void afterCompletion(int status) {
                    order("third");
                }
            });
            order("first");
        });
        assertThat(heard).containsExactlyInAnyOrder("first", "second", "third");
        assertThat(booked()).containsExactly("first", "second", "third");
    }

    @Test
    void soDoTheyIfTheTransactionHasNotUsedTheEngine() {
        listen(
                event -> {
                    if ("lost".equals(runtime.getVariable(event.getProcessInstanceId(), "item"))) {
                        throw new IllegalStateException("no mail");
                    }
                },
                MillraceEventType.TASK_CREATED);
        in(PROPAGATION_REQUIRED, () -> {
            ledger.book("own");
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    order("pen");
                    assertThatThrownBy(() -> order("lost")).hasMessageContaining("no mail");
                }
            });
        });
        assertThat(booked()).containsExactly("own", "pen");
        assertThat(ordered()).containsExactly("pen");
    }

    @Test
    void aDeploymentBuildsOnThoseSinceTheFirstRead() {
        deployTimed();
        in(PROPAGATION_REQUIRED, () -> {
            booked();
            in(PROPAGATION_REQUIRES_NEW, this::deployTimed);
            deployTimed();
        });
        assertThatOnlyTimedVersionStarts(3);
    }

    @Test
    void aDeploymentStopsAStartTimerThatHasFiredSinceTheFirstRead() {
        deployTimed();
        in(PROPAGATION_REQUIRED, () -> {
            String timer = management.createTimerJobQuery().singleResult().getId();
            in(
                    PROPAGATION_REQUIRES_NEW,
                    () -> management.executeJob(
                            management.moveTimerToExecutableJob(timer).getId()));
            deployTimed();
        });
        assertThatOnlyTimedVersionStarts(2);
    }

    private void deployTimed() {
        repository()
                .createDeployment()
                .name("timed")
                .addString("timed.bpmn", """
            <definitions xmlns='http://www.omg.org/spec/BPMN/20100524/MODEL' targetNamespace='tests'>
              <message id='go' name='go'/>
              <process id='timed'>
                <startEvent id='daily'><timerEventDefinition><timeCycle>R/P1D</timeCycle></timerEventDefinition></startEvent>
                <startEvent id='asked'><messageEventDefinition messageRef='go'/></startEvent>
                <sequenceFlow id='one' sourceRef='daily' targetRef='work'/>
                <sequenceFlow id='two' sourceRef='asked' targetRef='work'/>
                <userTask id='work'/>
              </process>
            </definitions>""")
                .deploy();
    }

    private void assertThatOnlyTimedVersionStarts(int version) {
        String prefix = "timed:" + version + ":";
        assertThat(management.createTimerJobQuery().singleResult().getProcessDefinitionId())
                .startsWith(prefix);
        assertThat(runtime.startProcessInstanceByMessage("go").getProcessDefinitionId())
                .startsWith(prefix);
    }

    private RepositoryService repository() {
        return context.getBean(ProcessEngine.class).getRepositoryService();
    }

    @Test
    void aJobWaitsForTheRealCommit() throws InterruptedException {
        deploy(BpmnBuilder.process("later")
                .startEvent("start")
                .serviceTask("book", Code.expression("${ledger.book(item)}"), task -> task.async())
                .endEvent("end"));
        CountDownLatch done = new CountDownLatch(1);
        listen(event -> heard.add(booked()), MillraceEventType.ACTIVITY_STARTED);
        listen(MillraceEventListener.afterCommit(event -> done.countDown()), MillraceEventType.JOB_EXECUTION_SUCCESS);
        context.getBean(ProcessEngine.class)
                .getProcessEngineConfiguration()
                .getAsyncExecutor()
                .start();

        failingIn(PROPAGATION_REQUIRED, () -> runtime.startProcessInstanceByKey("later", Map.of("item", "lost")));
        heard.clear();
        in(PROPAGATION_REQUIRED, () -> {
            runtime.startProcessInstanceByKey("later", Map.of("item", "pen"));
            ledger.book("own");
        });

        assertThat(done.await(30, TimeUnit.SECONDS)).isTrue();
        assertThat(heard.get(1)).as("what the job saw").isEqualTo(List.of("own"));
        assertThat(booked()).containsExactly("own", "pen");
    }

    /** Each transaction reads before it calls the engine, so that under REPEATABLE READ its snapshot is out of date. */
    @Test
    void parallelApprovalsOfNeighbouringInstancesAllSucceed() throws Exception {
        int instances = Integer.getInteger("millrace.test.racingInstances", 8);
        int approvers = 4;
        deploy(BpmnBuilder.process("panel")
                .startEvent("start")
                .userTask(
                        "vote",
                        task -> task.candidateGroups("board")
                                .multiInstance(loop -> loop.cardinality(String.valueOf(approvers))))
                .userTask("announce", task -> task.candidateGroups("press")));
        for (int i = 0; i < instances; i++) {
            runtime.startProcessInstanceByKey("panel");
        }
        List<Task> votes = tasks.createTaskQuery().list();

        race(votes, task -> {
            tasks.claim(task.getId(), "user" + task.getId());
            tasks.complete(task.getId(), Map.of("vote" + task.getId(), true, "last", task.getId()));
        });

        assertThat(heard).isEmpty();
        assertThat(tasks.createTaskQuery().list())
                .hasSize(instances)
                .allMatch(task -> task.getTaskDefinitionKey().equals("announce"));
        assertThat(jdbc.queryForObject("select count(*) from ACT_RU_VARIABLE", Integer.class))
                .isEqualTo(instances * (approvers + 1));
    }

    @Test
    void oneOfManyClaimsWins() throws Exception {
        order("pen");
        String taskId = tasks.createTaskQuery().singleResult().getId();
        race(List.of("a", "b", "c", "d", "e", "f", "g", "h"), user -> tasks.claim(taskId, user));
        assertThat(heard).hasSize(7).allMatch(MillraceTaskAlreadyClaimedException.class::isInstance);
    }

    /** Runs eight at a time, and notes their failures. */
    private <T> void race(List<T> items, Consumer<T> call) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(8);
        Phaser allHaveRead = new Phaser(8);
        for (T item : items) {
            threads.execute(() -> {
                try {
                    in(PROPAGATION_REQUIRED, () -> {
                        booked();
                        allHaveRead.arriveAndAwaitAdvance();
                        call.accept(item);
                    });
                } catch (RuntimeException e) {
                    heard.add(e);
                }
            });
        }
        threads.shutdown();
        assertThat(threads.awaitTermination(2, TimeUnit.MINUTES)).isTrue();
    }

    String order(String item) {
        return runtime.startProcessInstanceByKey("order", Map.of("item", item)).getId();
    }

    List<String> booked() {
        return jdbc.queryForList("select item from booking", String.class).stream()
                .sorted()
                .toList();
    }

    List<String> ordered() {
        return runtime.createProcessInstanceQuery().includeProcessVariables().list().stream()
                .map(instance -> (String) instance.getProcessVariables().get("item"))
                .sorted()
                .toList();
    }

    void in(int propagation, Runnable work) {
        new TransactionTemplate(
                        context.getBean(PlatformTransactionManager.class),
                        new DefaultTransactionDefinition(propagation))
                .executeWithoutResult(status -> work.run());
    }

    void failingIn(int propagation, Runnable work) {
        assertThatThrownBy(() -> in(propagation, () -> {
                    work.run();
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
    }

    void hearCommittedOrders() {
        listen(
                MillraceEventListener.afterCommit(event -> heard.add(
                        ((MillraceProcessStartedEvent) event).getVariables().get("item"))),
                MillraceEventType.PROCESS_STARTED);
    }

    void deploy(BpmnBuilder model) {
        repository()
                .createDeployment()
                .addBpmnModel("model.bpmn", model.build())
                .deploy();
    }

    private void listen(MillraceEventListener listener, MillraceEventType type) {
        listeners.add(listener);
        runtime.addEventListener(listener, type);
    }
}
