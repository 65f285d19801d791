package io.millrace.adoption;

import static io.millrace.adoption.Models.boundary;
import static io.millrace.adoption.Models.forEachPerson;
import static io.millrace.adoption.Models.message;
import static io.millrace.adoption.Models.path;
import static io.millrace.adoption.Models.process;
import static io.millrace.adoption.Models.subProcess;
import static io.millrace.adoption.Models.timer;
import static io.millrace.adoption.Models.when;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.identity.Authentication;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** An adopted request must offer and do what its twin does, which has come the same way on Millrace. */
final class ApprovalStories extends Stories {
    private final Map<String, Story> stories = new HashMap<>();
    /** Activiti's, which stands still during a call: all that one call does is then tied in time. */
    private Instant time = Instant.now().minus(Duration.ofHours(1));

    ApprovalStories(Activiti version, Driver old, ScratchDatabase database) {
        super(version, old, database);
    }

    @Override
    Map<String, Story> all() {
        twins("begunByTheStarter", "sam a", tasks("sam", "a", "b") + path("start", "sam", "a", "b"));
        String branches = "<parallelGateway id='fork'/><parallelGateway id='join'/>"
                + tasks("first", "a1", "a2", "b", "last")
                + path("start", "first", "fork", "a1", "a2", "join", "last")
                + path("fork", "b", "join");
        twins("inBranches", "first a1 b", branches);
        twins("afterJoin", "first a1 b a2", branches);
        twins("afterInclusiveJoin", "first b a1 a2", branches.replace("parallelGateway", "inclusiveGateway"));
        String nested = tasks("first", "last")
                + subProcess(
                        "sub",
                        "<startEvent id='in'/><endEvent id='out'/>",
                        tasks("a", "b"),
                        path("in", "a", "b", "out"))
                + boundary("late", "sub", true, timer("Duration", "P9D"))
                + path("start", "first", "sub", "last");
        twins("inSubProcess", "first a", nested);
        twins("afterSubProcess", "first a b", nested);
        for (boolean inTurn : List.of(true, false)) {
            String vote = tasks("first", "last")
                    + "<userTask id='vote' a:assignee='${person}' name='${person} ${loopCounter} ${nrOfCompletedInstances}'>"
                    + forEachPerson(inTurn) + "</userTask>"
                    + path("start", "first", "vote", "last");
            twins(inTurn ? "inSequence" : "inVote", inTurn ? "first ann bob" : "first cy ann", vote);
            twins(inTurn ? "afterSequence" : "afterVote", inTurn ? "first ann bob cy" : "first bob cy ann", vote);
        }
        String calling = tasks("first", "second", "last") + "<callActivity id='call' calledElement='review'/>"
                + path("start", "first", "second", "call", "last");
        old.deploy(process("review", tasks("a", "b"), path("start", "a", "b")));
        twins("inCall", "first second a", calling);
        twins("afterCall", "first second a b", calling);
        twins(
                "afterCode",
                "first",
                tasks("first", "last") + "<serviceTask id='pay' a:expression='${true}'/>"
                        + path("start", "first", "pay", "last"));
        twins(
                "withEvents",
                "first a",
                tasks("first", "a", "b", "never") + "<exclusiveGateway id='choice'/>"
                        + boundary("late", "a", true, timer("Duration", "P9D"))
                        + boundary("asked", "b", false, message("message"))
                        + path("start", "first", "choice")
                        + when("choice", "true", "a")
                        + when("choice", "false", "never")
                        + path("a", "b"));
        return stories;
    }

    /** The users complete their tasks in the given order. */
    private void twins(String key, String users, String elements) {
        stories.put("approvals go on: " + key, () -> {
            old.deploy(process(key, elements));
            Class<?> theirs = version.type("org.activiti.engine.impl.identity.Authentication");
            Object clock = version.call(version.call(old.engine(), "getProcessEngineConfiguration"), "getClock");
            String adopted = begin(old, key, users, user -> {
                version.call(theirs, "setAuthenticatedUserId", user);
                time = time.plusSeconds(1);
                version.call(clock, "setCurrentTime", Date.from(time));
            });
            version.call(clock, "reset");
            return now -> {
                String twin = begin(now, key, users, Authentication::setAuthenticatedUserId);
                List<String> expected = new Prospects(now, database, twin).all();
                assertThat(expected).anyMatch(line -> line.contains("returns to"));
                assertThat(new Prospects(now, database, adopted).all()).containsExactlyElementsOf(expected);
            };
        });
    }

    private static String begin(Driver driver, String key, String users, Consumer<String> signIn) {
        signIn.accept("sam");
        String id = driver.runtime()
                .startProcessInstanceByKey(key, people("ann", "bob", "cy"))
                .getId();
        for (String user : users.split(" ", -1)) {
            signIn.accept(user);
            String task = driver.openInTree(id).stream()
                    .filter(each -> user.equals(each.getAssignee()))
                    .findFirst()
                    .orElseThrow()
                    .getId();
            driver.tasks().addComment(task, null, "Fine by " + user);
            driver.tasks().complete(task);
        }
        signIn.accept(null);
        return id;
    }

    /** Each belongs to the user of its name. */
    private static String tasks(String... ids) {
        return Arrays.stream(ids)
                .map("<userTask id='%1$s' name='%1$s' a:assignee='%1$s'/>"::formatted)
                .collect(Collectors.joining());
    }
}
