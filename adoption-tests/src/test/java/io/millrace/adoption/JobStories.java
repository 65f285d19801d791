package io.millrace.adoption;

import static io.millrace.adoption.Models.bare;
import static io.millrace.adoption.Models.boundary;
import static io.millrace.adoption.Models.catching;
import static io.millrace.adoption.Models.message;
import static io.millrace.adoption.Models.path;
import static io.millrace.adoption.Models.process;
import static io.millrace.adoption.Models.signal;
import static io.millrace.adoption.Models.tasks;
import static io.millrace.adoption.Models.timer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.runtime.Job;
import io.millrace.engine.runtime.TimerJobQuery;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Timers, failures and suspension. */
final class JobStories extends Stories {
    JobStories(Activiti version, Driver old, ScratchDatabase database) {
        super(version, old, database);
    }

    @Override
    Map<String, Story> all() {
        return Map.of(
                "a failed job keeps its error and its attempts", this::failed,
                "a dead job can be revived", this::dead,
                "a suspended instance wakes with its jobs", this::suspended,
                "a cycle fires as often as was left", this::cycle,
                "a cycle stops at its end date", this::cycleWithEnd,
                "start events go on starting", this::startEvents,
                "an event sub-process that has interrupted goes on", this::interrupted,
                "a planned suspension happens", this::plannedSuspension,
                "a signal that was on its way arrives", this::asyncSignal);
    }

    private Consumer<Driver> failed() {
        String id = old.run(failing("failed"));
        String job = failOnce(id);
        return now -> {
            Job timer = now.timers(id).get(0);
            assertThat(timer.getId()).isEqualTo(job);
            assertThat(timer.getRetries()).isEqualTo(2);
            assertThat(now.management().getTimerJobExceptionStacktrace(job)).contains("missing");
            now.runtime().setVariable(id, "missing", true);
            now.fire(timer);
            now.finish(id, "after");
        };
    }

    private Consumer<Driver> dead() {
        String id = old.run(failing("dead"));
        old.management().setJobRetries(jobOf(id), 1);
        String job = failOnce(id);
        return now -> {
            assertThat(now.management()
                            .createDeadLetterJobQuery()
                            .processInstanceId(id)
                            .list())
                    .extracting(Job::getId)
                    .containsExactly(job);
            now.runtime().setVariable(id, "missing", true);
            now.management()
                    .executeJob(now.management()
                            .moveDeadLetterJobToExecutableJob(job, 1)
                            .getId());
            now.finish(id, "after");
        };
    }

    private Consumer<Driver> suspended() {
        String id = old.run(process(
                "suspended",
                "<parallelGateway id='fork'/><userTask id='later' a:async='true'/>",
                tasks("open"),
                catching("wait", timer("Duration", "P1D")),
                path("start", "fork", "later"),
                path("fork", "wait"),
                path("fork", "open")));
        old.runtime().suspendProcessInstanceById(id);
        return now -> {
            assertThat(now.management()
                            .createSuspendedJobQuery()
                            .processInstanceId(id)
                            .count())
                    .isEqualTo(2);
            assertThatThrownBy(() -> now.complete(id, "open")).hasMessageContaining("suspended");
            now.runtime().activateProcessInstanceById(id);
            now.management()
                    .executeJob(now.management()
                            .createJobQuery()
                            .processInstanceId(id)
                            .singleResult()
                            .getId());
            now.fire(now.timers(id).get(0));
            now.finish(id, "open", "later");
        };
    }

    private Consumer<Driver> cycle() {
        String id = old.run(reminding("cycle", timer("Cycle", "R4/PT1H")));
        String job = database.select(
                        "select ID_ from " + (version == Activiti.V5 ? "ACT_RU_JOB" : "ACT_RU_TIMER_JOB")
                                + " where PROCESS_INSTANCE_ID_ = ?",
                        id)
                .get(0);
        if (version != Activiti.V5) {
            old.management().moveTimerToExecutableJob(job);
        }
        old.management().executeJob(job);
        return now -> {
            List<Instant> dues = fireAll(now, id);
            assertThat(now.openKeys(id)).containsExactly("remind", "remind", "remind", "remind", "work");
            assertThat(Duration.between(dues.get(1), dues.get(2))).isEqualTo(Duration.ofHours(1));
        };
    }

    private Consumer<Driver> cycleWithEnd() {
        String cycle =
                timer("Cycle", "R/2035-01-01T09:00:00Z/P1D").replace("<timeCycle", "<timeCycle a:endDate='${end}'");
        String id = old.run(reminding("ending", cycle), Map.of("end", "2035-01-03T12:00:00Z"));
        return now -> assertThat(fireAll(now, id)).hasSize(3).endsWith(Instant.parse("2035-01-03T09:00:00Z"));
    }

    private Consumer<Driver> startEvents() {
        String timed = old.deploy(bare(
                        "timed",
                        "<startEvent id='start'>" + timer("Cycle", "R2/PT1H") + "</startEvent>" + tasks("a")
                                + path("start", "a")))
                .getId();
        String called = old.deploy(bare(
                        "opening",
                        "<startEvent id='byMessage'>" + message("message") + "</startEvent><startEvent id='bySignal'>"
                                + signal("signal") + "</startEvent>" + tasks("a") + path("byMessage", "a")
                                + path("bySignal", "a")))
                .getId();
        return now -> {
            TimerJobQuery timers = now.management().createTimerJobQuery().processDefinitionId(timed);
            now.fire(timers.singleResult());
            now.fire(timers.singleResult());
            assertThat(timers.count()).isZero();
            now.runtime().startProcessInstanceByMessage("opening");
            now.runtime().signalEventReceived("opening");
            assertThat(List.of(timed, called))
                    .allSatisfy(definition -> assertThat(now.tasks()
                                    .createTaskQuery()
                                    .processDefinitionId(definition)
                                    .count())
                            .isEqualTo(2));
        };
    }

    private Consumer<Driver> interrupted() {
        String id = old.run(process(
                "alarm",
                tasks("work"),
                path("start", "work"),
                "<subProcess id='handling' triggeredByEvent='true'><startEvent id='heard' isInterrupting='true'>",
                message("message") + "</startEvent>" + tasks("handle") + "<endEvent id='done'/>",
                path("heard", "handle", "done") + "</subProcess>"));
        String subscriber = old.runtime()
                .createExecutionQuery()
                .messageEventSubscriptionName("alarm")
                .singleResult()
                .getId();
        old.runtime().messageEventReceived("alarm", subscriber);
        return now -> {
            assertThat(now.openKeys(id)).containsExactly("handle");
            now.complete(id, "handle");
            assertThat(now.runtime()
                            .createExecutionQuery()
                            .processInstanceId(id)
                            .count())
                    .isZero();
        };
    }

    private Consumer<Driver> plannedSuspension() {
        String id = old.run(process("planned", tasks("a"), path("start", "a")));
        String definition = old.task(id, "a").getProcessDefinitionId();
        old.repository()
                .suspendProcessDefinitionById(definition, true, Date.from(Instant.parse("2036-01-01T00:00:00Z")));
        return now -> {
            now.fire(now.management()
                    .createTimerJobQuery()
                    .processDefinitionId(definition)
                    .singleResult());
            assertThat(now.task(id, "a").isSuspended()).isTrue();
        };
    }

    private Consumer<Driver> asyncSignal() {
        String id = old.run(
                process("onItsWay", catching("wait", signal("signal")), tasks("a"), path("start", "wait", "a")));
        old.runtime().signalEventReceivedAsync("onItsWay");
        return now -> {
            Job job = now.management().createJobQuery().processInstanceId(id).singleResult();
            assertThat(job.getRetries()).isEqualTo(3);
            now.management().executeJob(job.getId());
            now.finish(id, "a");
        };
    }

    private static String failing(String key) {
        return process(
                key,
                "<serviceTask id='work' a:async='true' a:expression='${missing}'/>",
                tasks("after"),
                path("start", "work", "after"));
    }

    private static String reminding(String key, String timer) {
        return process(
                key,
                tasks("work", "remind"),
                boundary("due", "work", false, timer),
                path("start", "work"),
                path("due", "remind"));
    }

    private static List<Instant> fireAll(Driver now, String id) {
        List<Instant> dues = new ArrayList<>();
        while (!now.timers(id).isEmpty() && dues.size() < 10) {
            Job timer = now.timers(id).get(0);
            dues.add(timer.getDuedate().toInstant());
            now.fire(timer);
        }
        return dues;
    }

    private String jobOf(String id) {
        return old.management()
                .createJobQuery()
                .processInstanceId(id)
                .singleResult()
                .getId();
    }

    private String failOnce(String id) {
        String job = jobOf(id);
        assertThatThrownBy(() -> old.management().executeJob(job)).isInstanceOf(IllegalStateException.class);
        return job;
    }
}
