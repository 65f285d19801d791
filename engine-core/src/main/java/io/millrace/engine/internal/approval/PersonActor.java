package io.millrace.engine.internal.approval;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;
import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Actor;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxQuery;
import io.millrace.engine.approval.InstanceActions;
import io.millrace.engine.approval.ProxyPeriod;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.approval.Route;
import io.millrace.engine.approval.TaskActions;
import io.millrace.engine.internal.command.Arguments;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.forecast.Forecast;
import io.millrace.engine.internal.form.ActionVariables;
import io.millrace.engine.internal.identity.Proxies;
import io.millrace.engine.internal.inbox.InboxSearch;
import io.millrace.engine.internal.operation.Launch;
import io.millrace.engine.internal.repository.Starters;
import io.millrace.engine.internal.runtime.Executions;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.timeline.Timeline;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Task;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.IdentityLinkRow;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One person's side of the service. */
record PersonActor(Commands commands, Trees trees, Person person) implements Actor {
    @Override
    public Actor inTenant(String tenantId) {
        return new PersonActor(
                commands, trees, new Person(person.userId(), person.administrator(), required(tenantId, "tenantId")));
    }

    @Override
    public ProcessInstance start(
            String key, @Nullable String businessKey, @Nullable Map<String, ? extends @Nullable Object> variables) {
        return person.call(commands, "start", context -> {
                    DefinitionRow definition = latest(context, key);
                    requireCandidateStarter(context, definition);
                    var input = ActionVariables.removeInitiator(
                            trees.definitions().get(context, definition.id), orNone(variables));
                    Instance instance = Launch.at(null, businessKey, input).start(context, trees, definition);
                    Timeline.start(person.userId()).publish(context, instance.id(), definition.id);
                    return new Executions(trees).snapshotLater(instance);
                })
                .get();
    }

    @Override
    public Route predictRoute(String key, Map<String, ? extends @Nullable Object> variables) {
        return person.call(commands, "predictRoute", context -> {
            DefinitionRow definition = latest(context, key);
            var input =
                    ActionVariables.removeInitiator(trees.definitions().get(context, definition.id), orNone(variables));
            return Forecast.ofStart(context, trees, definition, person.userId(), input);
        });
    }

    @Override
    public TaskActions onTask(String taskId) {
        return new OnTask(new Desk(commands, trees, person, required(taskId, "taskId"), null, null), Map.of(), null);
    }

    @Override
    public InstanceActions onInstance(String processInstanceId) {
        return new OnInstance(
                new Desk(commands, trees, person, null, required(processInstanceId, "processInstanceId"), null));
    }

    @Override
    public InboxQuery inbox(Box box) {
        return new InboxSearch(commands, trees, required(box, "box"), person.userId(), person.tenantId());
    }

    @Override
    public void setProxy(String proxyId, Instant from, Instant until) {
        if (Person.userId(proxyId).equals(person.userId())) {
            throw new MillraceIllegalArgumentException(
                    "'" + proxyId + "' cannot be their own proxy. Name someone else");
        }
        if (!required(from, "from").isBefore(required(until, "until"))) {
            throw new MillraceIllegalArgumentException(
                    "The period from " + from + " until " + until + " is empty. It must end after it begins");
        }
        person.run(commands, "setProxy", context -> {
            proxies(context).set(proxyId, from, until);
            new Entry(Action.SET_PROXY, person.doer(null))
                    .to(List.of(proxyId))
                    .detail(from + "/" + until)
                    .publish(context, null, null);
        });
    }

    @Override
    public void removeProxy(String proxyId) {
        person.run(commands, "removeProxy", context -> {
            if (proxies(context).remove(Person.userId(proxyId))) {
                new Entry(Action.REMOVE_PROXY, person.doer(null))
                        .to(List.of(proxyId))
                        .publish(context, null, null);
            }
        });
    }

    @Override
    public List<ProxyPeriod> proxies() {
        return person.call(commands, "proxies", context -> proxies(context).current());
    }

    @Override
    public int handOver(String fromUserId, String toUserId) {
        if (!person.administrator()) {
            throw new ApprovalRefusedException(
                    Refusal.NOT_PERMITTED, "Only an administrator can hand over someone's work.");
        }
        if (Person.userId(fromUserId).equals(Person.userId(toUserId))) {
            throw new MillraceIllegalArgumentException("Cannot hand over from '" + fromUserId + "' to the same user");
        }
        return person.call(
                commands, "handOver", context -> new HandOver(context, trees, person, fromUserId, toUserId).run());
    }

    @Override
    public List<Task> findBlockedTasks() {
        if (!person.administrator()) {
            throw new ApprovalRefusedException(Refusal.NOT_PERMITTED, "Only an administrator can list blocked tasks.");
        }
        return person.call(commands, "findBlockedTasks", context -> new BlockedTasks(context, trees, person).find());
    }

    private Proxies proxies(CommandContext context) {
        return new Proxies(context, person.userId(), person.tenantId());
    }

    private DefinitionRow latest(CommandContext context, String key) {
        return trees.definitions()
                .latest(context, required(key, "processDefinitionKey"), Arguments.tenant(person.tenantId()));
    }

    private void requireCandidateStarter(CommandContext context, DefinitionRow definition) {
        List<IdentityLinkRow> starters = person.administrator() ? List.of() : Starters.of(context, definition.id);
        if (starters.isEmpty()
                || starters.stream().anyMatch(link -> person.userId().equals(link.userId))) {
            return;
        }
        Set<@Nullable String> groups =
                new HashSet<>(context.directory().groupsOf(person.userId(), definition.tenantId));
        if (starters.stream().noneMatch(link -> groups.contains(link.groupId))) {
            throw new ApprovalRefusedException(
                    Refusal.NOT_PERMITTED,
                    "You are not among those who may start '" + requireNonNullElse(definition.name, definition.key)
                            + "'.");
        }
    }
}
