package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.MillraceException;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Resume;
import io.millrace.engine.approval.ReturnTarget;
import io.millrace.engine.approval.Route;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.history.HistoricIdentityLink;
import io.millrace.engine.history.HistoricTaskInstance;
import io.millrace.engine.runtime.Execution;
import io.millrace.engine.runtime.Job;
import io.millrace.engine.runtime.Migration;
import io.millrace.engine.runtime.Modification;
import io.millrace.engine.task.Task;
import io.millrace.engine.task.TaskInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** People do at random what they are offered and what they are not. Raise -Dmillrace.seeds to search further. */
class RandomApprovalsTest extends ApprovalSuite {
    private static final int USUAL_SEEDS = 10;
    private static final List<Action> ACTIONS = List.of(
            Action.APPROVE,
            Action.APPROVE,
            Action.APPROVE,
            Action.APPROVE,
            Action.APPROVE,
            Action.APPROVE,
            Action.APPROVE,
            Action.REJECT,
            Action.DECIDE,
            Action.RETURN,
            Action.RETURN,
            Action.RETURN,
            Action.RETURN_TO_STARTER,
            Action.WITHDRAW,
            Action.WITHDRAW,
            Action.WITHDRAW,
            Action.RECALL,
            Action.CANCEL,
            Action.TRANSFER,
            Action.ADD_SIGNERS,
            Action.ADD_SIGNERS,
            Action.REMOVE_SIGNER,
            Action.COPY,
            Action.MARK_READ,
            Action.REMIND);

    /** What has succeeded in any run of the usual seeds. */
    private static final Set<String> SUCCEEDED = new HashSet<>();

    private static int runCount;

    private final List<String> story = new ArrayList<>();
    private Random random;
    private String xml;
    private int newcomers;

    static IntStream seeds() {
        return IntStream.range(
                Integer.getInteger("millrace.firstSeed", 0), Integer.getInteger("millrace.seeds", USUAL_SEEDS));
    }

    private Map<String, Object> deployAndStart(int seed, boolean withSideEffects) {
        random = randomOf(seed);
        xml = new RandomModel(random, withSideEffects).toXml();
        repository.createDeployment().addString("random.bpmn", xml).deploy();
        Map<String, Object> variables = variables("signers", new ArrayList<>(List.of("wang", "zhao")));
        IntStream.range(0, 4).forEach(i -> variables.put("v" + i, random.nextBoolean()));
        instance = approvals.as(STARTER).start("p", null, variables).getId();
        return variables;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whatIsOfferedWorksAndTheInstanceCanAlwaysFinish(int seed) {
        runRandomActions(seed, false, this::finishAsPredicted);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void runsNoSideEffectTwiceAmongJobsEventsAndModifications(int seed) {
        runRandomActions(seed, true, () -> {
            approveAll(this::pick);
            assertEnded(status());
            assertThat(logged()).doesNotHaveDuplicates();
        });
    }

    @AfterAll
    static void checkEachActionHasSucceeded() {
        if (runCount >= 2 * USUAL_SEEDS) {
            assertThat(SUCCEEDED)
                    .containsAll(ACTIONS.stream().map(Action::name).toList())
                    .contains(
                            "WALK_AGAIN",
                            "STRAIGHT_BACK",
                            "timer",
                            "message",
                            "job",
                            "modification",
                            "handOver",
                            "migration");
        }
    }

    private void runRandomActions(int seed, boolean withSideEffects, Runnable finish) {
        runCount += seed < USUAL_SEEDS ? 1 : 0;
        deployAndStart(seed, withSideEffects);
        try {
            List<TimelineEntry> earlier = List.of();
            for (int step = 10 + random.nextInt(50); step > 0 && isRunning(instance); step--) {
                if (!withSideEffects || !triggerEventOrModify()) {
                    act(!withSideEffects);
                }
                List<TimelineEntry> now = approvals.timeline(instance);
                assertThat(now.subList(0, earlier.size())).isEqualTo(earlier);
                earlier = now;
                assertThat(management.checkConsistency()).isEmpty();
            }
            finish.run();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(
                    "Seed " + seed + ": " + e.getMessage() + "\n" + String.join("\n", story) + "\n" + xml, e);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePredictedRouteIsTheOneTaken(int seed) {
        Route route = approvals.as(STARTER).predictRoute("p", deployAndStart(seed, false));
        List<String> predicted =
                route.steps().stream().map(Route.Step::nodeId).distinct().toList();

        List<String> handled = approveAll(open ->
                Collections.min(open, Comparator.comparingInt(task -> predicted.indexOf(task.getTaskDefinitionKey()))));

        assertThat(handled).as(xml).isEqualTo(predicted);
        assertThat(route.unknowns()).isEmpty();
        assertThat(route.steps()).allMatch(Route.Step::certain);
        List<String> taken = new ArrayList<>();
        for (HistoricTaskInstance task :
                history.createHistoricTaskInstanceQuery().list()) {
            List<String> candidates = history.getHistoricIdentityLinksForTask(task.getId()).stream()
                    .filter(link -> link.getType().equals("candidate"))
                    .map(HistoricIdentityLink::getUserId)
                    .toList();
            (candidates.isEmpty() ? List.of(task.getAssignee()) : candidates)
                    .forEach(userId -> taken.add(task.getTaskDefinitionKey() + ":" + userId));
        }
        assertThat(route.steps().stream()
                        .flatMap(step -> step.userIds().stream().map(userId -> step.nodeId() + ":" + userId)))
                .as(xml)
                .containsExactlyInAnyOrderElementsOf(taken);
    }

    @Test
    void theUsualSeedsBuildEveryConstruct() {
        String models = IntStream.range(0, USUAL_SEEDS)
                .mapToObj(seed ->
                        new RandomModel(randomOf(seed), false).toXml() + new RandomModel(randomOf(seed), true).toXml())
                .collect(Collectors.joining());

        assertThat(models)
                .contains(
                        "<parallelGateway",
                        "<inclusiveGateway",
                        "<subProcess",
                        "<callActivity",
                        "<boundaryEvent",
                        "isSequential='true'",
                        "isSequential='false'",
                        "<standardLoop",
                        "${outcome != 'approved'}",
                        "mode='all'",
                        "mode='sequence'",
                        "async='true'",
                        "cancelActivity='false'",
                        "isInterrupting='true'",
                        "isForCompensation");
    }

    private static Random randomOf(int seed) {
        return new Random(seed * 7919L);
    }

    /** Returns false if it has left this step to a user. */
    private boolean triggerEventOrModify() {
        List<Job> jobs = management.createJobQuery().orderByJobId().asc().list();
        List<Execution> receivers = runtime.createExecutionQuery()
                .messageEventSubscriptionName(RandomModel.MESSAGE_NAME)
                .list();
        List<Task> returnedTasks = tasks.createNativeTaskQuery()
                .sql("select T.* from ACT_RU_TASK T join ACT_RU_EXECUTION E on E.ID_ = T.EXECUTION_ID_"
                        + " where E.DETOUR_FOR_ is not null order by T.ID_")
                .list();
        if (!jobs.isEmpty() && (open().isEmpty() || random.nextInt(3) == 0)) {
            attempt("job", () -> management.executeJob(pick(jobs).getId()));
        } else if (!receivers.isEmpty() && random.nextInt(10) == 0) {
            attempt(
                    "message",
                    () -> runtime.messageEventReceived(
                            RandomModel.MESSAGE_NAME, pick(receivers).getId()));
        } else if (!returnedTasks.isEmpty() && random.nextInt(3) == 0) {
            modifyDuringReturn(pick(returnedTasks));
        } else {
            return false;
        }
        return true;
    }

    private void modifyDuringReturn(Task task) {
        Modification modification = runtime.createModification(task.getProcessInstanceId());
        String key =
                repository.getProcessDefinition(task.getProcessDefinitionId()).getKey();
        String nodeId = told(pick(repository
                        .getBpmnModel(task.getProcessDefinitionId())
                        .getProcessById(key)
                        .findFlowElementsOfType(UserTask.class))
                .getId());
        story.add(open() + " a modification of " + task.getTaskDefinitionKey());
        try {
            (told(random.nextBoolean())
                            ? modification.moveExecution(task.getExecutionId(), nodeId)
                            : modification.cancelExecution(task.getExecutionId()))
                    .execute();
            SUCCEEDED.add("modification");
        } catch (MillraceException e) {
            assertThat(e).hasMessageMatching("(?s)Cannot (modify|start before).*");
            story.add("  refused");
        }
    }

    /** An event that interrupts a direct return is denied if its path would repeat a side effect. */
    private void attempt(String eventName, Runnable trigger) {
        story.add(open() + " " + eventName);
        try {
            trigger.run();
            SUCCEEDED.add(eventName);
        } catch (ApprovalRefusedException e) {
            assertThat(e.getReason()).isEqualTo(Refusal.MOVED_ON);
            story.add("  refused");
        }
    }

    private void act(boolean mayMigrate) {
        List<Job> timers = management.createTimerJobQuery().orderByJobId().asc().list();
        if (!timers.isEmpty() && random.nextInt(15) == 0) {
            attempt("timer", () -> management.executeJob(pick(timers).getId()));
            return;
        }
        if (random.nextInt(12) == 0) {
            if (random.nextBoolean() || !mayMigrate) {
                handOver();
            } else {
                migrateToARenamedCopy();
            }
            return;
        }
        Action action = pick(ACTIONS);
        boolean aboutThePast = action == Action.WITHDRAW
                || (action == Action.REMOVE_SIGNER && random.nextBoolean())
                || random.nextInt(20) == 0;
        List<HistoricTaskInstance> finished = history.createHistoricTaskInstanceQuery()
                .finished()
                .orderByHistoricTaskInstanceEndTime()
                .desc()
                .listPage(0, 3);
        TaskInfo task = aboutThePast && !finished.isEmpty()
                ? pick(finished)
                : pick(tasks.createTaskQuery().orderByTaskId().asc().list());
        String userId =
                task.getAssignee() == null || random.nextInt(8) == 0 ? pick(RandomModel.USERS) : task.getAssignee();
        TaskActions actions = (random.nextInt(20) == 0 ? approvals.asAdministrator(userId) : approvals.as(userId))
                .onTask(task.getId());
        story.add(open() + " " + userId + " " + action + " " + task.getTaskDefinitionKey());

        Resume resume = told(pick(List.of(Resume.values())));
        boolean offered = actions.allowedActions(resume).contains(action);
        if (offered && action == Action.CANCEL) {
            cancelOnTrial(actions);
            SUCCEEDED.add(action.name());
        } else if (offered) {
            perform(action, actions, resume);
            SUCCEEDED.add(action.name());
            if (action == Action.RETURN) {
                SUCCEEDED.add(resume.name());
            }
        } else {
            story.add("  refused");
            Map<String, Object> before = rows();
            assertThatThrownBy(() -> perform(action, actions, resume)).isInstanceOf(ApprovalRefusedException.class);
            assertThat(rows()).isEqualTo(before);
        }
    }

    /** It is rolled back, so that the story can go on. */
    private void cancelOnTrial(TaskActions actions) {
        assertThatThrownBy(() -> management.executeCommand(context -> {
                    actions.cancel();
                    assertThat(runtime.createExecutionQuery().count()).isZero();
                    throw new IllegalStateException("only a trial");
                }))
                .hasMessage("only a trial");
    }

    private void handOver() {
        String leaver = pick(RandomModel.USERS);
        story.add(leaver + " leaves");
        approvals.asAdministrator("root").handOver(leaver, newcomer());
        SUCCEEDED.add("handOver");

        assertThat(approvals.as(leaver).inbox(Box.TO_DO).count()).isZero();
        assertThat(allTargets()).flatExtracting(ReturnTarget::userIds).doesNotContain(leaver);
    }

    /** With every id changed, only the shape of the flows can tell that the targets are still sound. */
    private void migrateToARenamedCopy() {
        String from = latest();
        Pattern ids = Pattern.compile("(?<=id='|Ref=')(?!q\\d)[a-z]+\\d+x*(?=')");
        String renamed = ids.matcher(xml).replaceAll("$0x");
        repository.createDeployment().addString("random.bpmn", renamed).deploy();
        Migration migration = runtime.createMigration(from, latest());
        repository
                .getBpmnModel(from)
                .getProcessById("p")
                .findFlowElementsOfType(FlowNode.class)
                .forEach(node -> migration.map(node.getId(), node.getId() + "x"));
        List<String> before = allTargetsByOriginalId();
        story.add("a migration");

        String failure = migration.execute().get(0).failure();
        if (failure == null) {
            xml = renamed;
            SUCCEEDED.add("migration");
        } else {
            assertThat(failure).contains("straight back");
            repository.deleteDeployment(
                    repository.getProcessDefinition(latest()).getDeploymentId());
        }
        assertThat(allTargetsByOriginalId()).isEqualTo(before);
    }

    private List<String> allTargetsByOriginalId() {
        return allTargets().stream()
                .map(target -> target.nodeId().replaceAll("x+(?=#|$)", "") + target.userIds())
                .toList();
    }

    private List<ReturnTarget> allTargets() {
        return tasks.createTaskQuery().orderByTaskId().asc().list().stream()
                .flatMap(task -> approvals.asAdministrator("root").onTask(task.getId()).returnTargets().stream())
                .toList();
    }

    private void perform(Action action, TaskActions actions, Resume resume) {
        switch (action) {
            case APPROVE -> actions.variable("note", random.nextInt(3)).approve();
            case REJECT -> actions.reject();
            case DECIDE -> actions.decide("again");
            case RETURN -> {
                List<ReturnTarget> targets = actions.returnTargets(resume);
                actions.returnTo(
                        told(targets.isEmpty() ? "nowhere" : pick(targets).nodeId()), resume);
            }
            case RETURN_TO_STARTER -> actions.returnToStarter(resume);
            case WITHDRAW -> actions.withdraw();
            case CANCEL -> actions.cancel();
            case RECALL -> actions.recall();
            case TRANSFER -> actions.transfer(newcomer());
            case ADD_SIGNERS -> actions.addSigners(told(pick(List.of(Position.values()))), newcomer(), newcomer());
            case REMOVE_SIGNER -> removeSomeSigner(actions);
            case COPY -> actions.copyTo(pick(RandomModel.USERS));
            case MARK_READ -> actions.markRead();
            default -> actions.remind();
        }
    }

    private void removeSomeSigner(TaskActions actions) {
        ApprovalRefusedException last = null;
        for (String userId : Stream.concat(
                        IntStream.range(0, newcomers).mapToObj(i -> "new" + i), RandomModel.USERS.stream())
                .toList()) {
            try {
                actions.removeSigner(userId);
                told(userId);
                return;
            } catch (ApprovalRefusedException refused) {
                last = refused;
            }
        }
        throw last;
    }

    /** Nodes that hold a token now are left out: whether their waiting signers get a task depends on who votes first. */
    private void finishAsPredicted() {
        Set<String> occupied = runtime.createExecutionQuery().list().stream()
                .map(Execution::getActivityId)
                .collect(Collectors.toSet());
        Set<String> earlier = history.createHistoricTaskInstanceQuery().list().stream()
                .map(TaskInfo::getId)
                .collect(Collectors.toSet());
        Route route = approvals.predictRoute(instance);

        approveAll(this::pick);

        assertThat(route.steps().stream()
                        .map(Route.Step::nodeId)
                        .filter(nodeId -> !occupied.contains(nodeId))
                        .collect(Collectors.toSet()))
                .isEqualTo(history.createHistoricTaskInstanceQuery().list().stream()
                        .filter(task ->
                                !earlier.contains(task.getId()) && !occupied.contains(task.getTaskDefinitionKey()))
                        .map(TaskInfo::getTaskDefinitionKey)
                        .collect(Collectors.toSet()));
        assertThat(history.createHistoricActivityInstanceQuery().unfinished().list())
                .isEmpty();
        assertEnded(status());
    }

    /** Returns the nodes in the order in which they were first handled. */
    private List<String> approveAll(Function<List<Task>, Task> choice) {
        Set<String> handled = new LinkedHashSet<>();
        for (int step = 0; isRunning(instance); step++) {
            List<Job> jobs = management.createJobQuery().listPage(0, 1);
            if (!jobs.isEmpty()) {
                management.executeJob(jobs.getFirst().getId());
                continue;
            }
            List<Task> open = tasks.createTaskQuery().orderByTaskId().asc().list();
            assertThat(open).as("tasks of a running instance").isNotEmpty();
            assertThat(step).as("approvals to finish").isLessThan(1000);
            Task task = choice.apply(open);
            handled.add(task.getTaskDefinitionKey());
            approvals.asAdministrator("root").onTask(task.getId()).approve();
        }
        return List.copyOf(handled);
    }

    private String newcomer() {
        return "new" + newcomers++;
    }

    private <T> T told(T detail) {
        story.add("  " + detail);
        return detail;
    }

    private <T> T pick(List<T> choices) {
        assertThat(choices).as("something to choose from").isNotEmpty();
        return choices.get(random.nextInt(choices.size()));
    }
}
