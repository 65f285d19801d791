package io.millrace.adoption;

import static io.millrace.adoption.Models.boundary;
import static io.millrace.adoption.Models.catching;
import static io.millrace.adoption.Models.forEachPerson;
import static io.millrace.adoption.Models.message;
import static io.millrace.adoption.Models.path;
import static io.millrace.adoption.Models.process;
import static io.millrace.adoption.Models.signal;
import static io.millrace.adoption.Models.subProcess;
import static io.millrace.adoption.Models.tasks;
import static io.millrace.adoption.Models.timer;
import static io.millrace.adoption.Models.undoable;
import static io.millrace.adoption.Models.undoing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.engine.MillraceObjectNotFoundException;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.task.Task;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Where tokens stand. */
final class FlowStories extends Stories {
    FlowStories(Activiti version, Driver old, ScratchDatabase database) {
        super(version, old, database);
    }

    @Override
    Map<String, Story> all() {
        return Map.of(
                "a join keeps its arrivals, and waiting executions their ids", this::fork,
                "a join goes on counting arrivals, whichever way they come", this::forkedTwice,
                "each version of a definition runs its own model", this::versions,
                "loops go on with the next element", this::loops,
                "a called instance returns to its caller", this::call,
                "a message finds its subscriber by the old execution id", this::messages,
                "an event gateway is one race", this::race,
                "a signal keeps its scope", this::signals,
                "what was done can be undone", this::compensation,
                "a compensation that is under way finishes", this::compensating);
    }

    private Consumer<Driver> fork() {
        String id = old.run(process(
                "forking",
                "<parallelGateway id='fork'/><parallelGateway id='join'/><receiveTask id='receive'/>",
                tasks("a", "last"),
                subProcess("sub", "<startEvent id='in'/>", tasks("b"), path("in", "b")),
                path("start", "fork", "a", "join", "last"),
                path("fork", "sub", "join"),
                path("fork", "receive", "join")));
        old.complete(id, "a");
        Task b = old.task(id, "b");
        old.runtime().setVariableLocal(b.getExecutionId(), "local", 1);
        String receiver = old.runtime()
                .createExecutionQuery()
                .processInstanceId(id)
                .activityId("receive")
                .singleResult()
                .getId();
        return now -> {
            assertThat(now.open(id))
                    .extracting(Task::getId, Task::getExecutionId)
                    .containsExactly(tuple(b.getId(), b.getExecutionId()));
            assertThat(now.runtime().getVariableLocal(b.getExecutionId(), "local"))
                    .isEqualTo(1);
            now.runtime().trigger(receiver);
            assertThat(now.openKeys(id)).containsExactly("b");
            now.finish(id, "b", "last");
        };
    }

    private Consumer<Driver> forkedTwice() {
        String model = process(
                "twice",
                "<parallelGateway id='double'/><parallelGateway id='fork'/><parallelGateway id='join'/>",
                "<exclusiveGateway id='merge'/>",
                tasks("one", "two", "a", "b", "last"),
                path("start", "double", "one", "merge", "fork", "a", "join", "last"),
                path("double", "two", "merge"),
                path("fork", "b", "join"));
        String waiting = old.run(model);
        old.complete(waiting, "one", "two", "a");
        String firedLopsided = old.run(model);
        old.complete(firedLopsided, "one", "two", "a", "a");
        return now -> {
            now.finish(waiting, "a", "b", "b", "last", "last");
            now.finish(firedLopsided, "b", "b", "last", "last");

            String fresh = now.runtime().startProcessInstanceByKey("twice").getId();
            now.complete(fresh, "one", "two", "a", "a");
            assertThat(now.openKeys(fresh)).containsExactly("b", "b");
            now.finish(fresh, "b", "b", "last", "last");
        };
    }

    private Consumer<Driver> versions() {
        String first = old.run(process("versions", tasks("a", "old"), path("start", "a", "old")));
        String model = process("versions", tasks("a", "new"), path("start", "a", "new"));
        String second = old.run(model);
        String definition = old.task(second, "a").getProcessDefinitionId();
        return now -> {
            now.finish(first, "a", "old");
            now.finish(second, "a", "new");
            assertThat(now.runtime().startProcessInstanceByKey("versions").getProcessDefinitionId())
                    .isEqualTo(definition);
            ProcessDefinition third = now.deploy(model);
            assertThat(third.getVersion()).isEqualTo(3);
            assertThat(third.getDeploymentId()).isGreaterThan(second);
            now.repository()
                    .deleteDeployment(
                            now.repository().getProcessDefinition(definition).getDeploymentId(), true);
            assertThat(now.history()
                            .createHistoricTaskInstanceQuery()
                            .processInstanceId(second)
                            .count())
                    .isZero();
        };
    }

    private Consumer<Driver> loops() {
        String id = old.run(
                process(
                        "loops",
                        subProcess(
                                "each",
                                forEachPerson(true),
                                "<startEvent id='in'/><userTask id='read' name='${person}'/><endEvent id='out'/>",
                                path("in", "read", "out")),
                        "<userTask id='vote' name='${person}'>" + forEachPerson(false) + "</userTask>",
                        path("start", "each", "vote")),
                people("ann", "bob", "cy"));
        old.complete(id, "read");
        String voting = old.runtime()
                .startProcessInstanceByKey("loops", people("ann", "bob", "cy"))
                .getId();
        old.complete(voting, "read", "read", "read", "vote");
        return now -> {
            assertThat(now.tasks().getVariable(now.task(id, "read").getId(), "person"))
                    .isEqualTo("bob");
            now.complete(id, "read");
            assertThat(now.open(id)).extracting(Task::getName).containsExactly("cy");
            now.complete(id, "read");
            assertThat(now.openKeys(id)).containsExactly("vote", "vote", "vote");
            now.finish(voting, "vote", "vote");
        };
    }

    private Consumer<Driver> call() {
        old.deploy(process("callee", tasks("inner"), path("start", "inner")));
        String id = old.run(process(
                "caller",
                "<callActivity id='call' calledElement='callee'><extensionElements>",
                "<a:out source='answer' target='result'/></extensionElements></callActivity>",
                tasks("after"),
                path("start", "call", "after")));
        return now -> {
            String called = now.runtime()
                    .createProcessInstanceQuery()
                    .superProcessInstanceId(id)
                    .singleResult()
                    .getId();
            assertThat(database.select("select ROOT_PROC_INST_ID_ from ACT_HI_PROCINST where ID_ = ?", called))
                    .containsExactly(id);
            now.runtime().setVariable(called, "answer", 42);
            now.finish(called, "inner");
            assertThat(now.runtime().getVariable(id, "result")).isEqualTo(42);
            now.finish(id, "after");
        };
    }

    private Consumer<Driver> messages() {
        String id = old.run(process(
                "mail",
                subProcess(
                        "sub",
                        "<startEvent id='in'/>",
                        tasks("work", "asked"),
                        boundary("ask", "work", false, message("otherMessage")),
                        path("in", "work"),
                        path("ask", "asked")),
                boundary("stop", "sub", true, message("message")),
                tasks("stopped"),
                path("start", "sub"),
                path("stop", "stopped")));
        String stopper = subscriber("mail");
        String asker = subscriber("mail-other");
        return now -> {
            now.runtime().messageEventReceived("mail-other", asker);
            assertThat(now.openKeys(id)).containsExactly("asked", "work");
            now.runtime().messageEventReceived("mail", stopper);
            now.finish(id, "stopped");
            assertThatThrownBy(() -> now.runtime().messageEventReceived("mail", stopper))
                    .isInstanceOf(MillraceObjectNotFoundException.class);
        };
    }

    private Consumer<Driver> race() {
        String id = old.run(process(
                "race",
                "<eventBasedGateway id='choice'/>",
                catching("late", timer("Duration", "P1D")),
                catching("mail", message("message")),
                tasks("answered"),
                path("start", "choice", "late"),
                path("choice", "mail", "answered")));
        String subscriber = subscriber("race");
        return now -> {
            assertThat(now.timers(id)).hasSize(1);
            now.runtime().messageEventReceived("race", subscriber);
            assertThat(now.timers(id)).isEmpty();
            now.finish(id, "answered");
        };
    }

    private Consumer<Driver> signals() {
        String id = old.run(process(
                "flare",
                "<parallelGateway id='fork'/>",
                catching("global", signal("signal")),
                catching("local", signal("localSignal")),
                "<intermediateThrowEvent id='throw'>" + signal("localSignal") + "</intermediateThrowEvent>",
                tasks("heard", "last"),
                path("start", "fork", "global", "heard", "throw"),
                path("fork", "local", "last")));
        return now -> {
            now.runtime().signalEventReceived("flare-local");
            now.runtime().signalEventReceived("flare");
            assertThat(now.openKeys(id)).containsExactly("heard");
            now.finish(id, "heard", "last");
        };
    }

    private Consumer<Driver> compensation() {
        String id = old.run(trip("trip"));
        old.complete(id, "flight");
        String inside = old.task(id, "hotel").getExecutionId();
        String scope = version == Activiti.V5
                ? inside
                : old.runtime()
                        .createExecutionQuery()
                        .executionId(inside)
                        .singleResult()
                        .getParentId();
        old.runtime().setVariableLocal(scope, "booking", "B-17");
        old.complete(id, "hotel");
        return now -> {
            now.complete(id, "decide");
            assertThat(now.openKeys(id)).containsExactly("undo-hotel");
            assertThat(now.tasks().getVariable(now.task(id, "undo-hotel").getId(), "booking"))
                    .isEqualTo("B-17");
            now.finish(id, "undo-hotel", "undo-flight", "last");
        };
    }

    private Consumer<Driver> compensating() {
        String id = old.run(trip("cancelledTrip"));
        old.complete(id, "flight", "hotel", "decide");
        List<String> open = old.openKeys(id);
        return now -> {
            assertThat(now.openKeys(id)).isEqualTo(open).contains("undo-flight", "undo-hotel");
            now.finish(id, "undo-flight", "undo-hotel", "last");
        };
    }

    private static String trip(String key) {
        return process(
                key,
                undoable("flight"),
                subProcess(
                        "stay",
                        "<startEvent id='in'/><endEvent id='out'/>",
                        undoable("hotel"),
                        path("in", "hotel", "out"),
                        undoing("hotel")),
                tasks("decide", "last"),
                "<intermediateThrowEvent id='undo'><compensateEventDefinition/></intermediateThrowEvent>",
                path("start", "flight", "stay", "decide", "undo", "last"),
                undoing("flight"));
    }

    private String subscriber(String message) {
        return old.runtime()
                .createExecutionQuery()
                .messageEventSubscriptionName(message)
                .singleResult()
                .getId();
    }
}
