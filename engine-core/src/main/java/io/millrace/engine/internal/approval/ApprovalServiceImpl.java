package io.millrace.engine.internal.approval;

import static io.millrace.engine.internal.command.Arguments.orNone;
import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.engine.approval.Actor;
import io.millrace.engine.approval.ApprovalListener;
import io.millrace.engine.approval.ApprovalService;
import io.millrace.engine.approval.Route;
import io.millrace.engine.approval.TimelineEntry;
import io.millrace.engine.delegate.event.MillraceEntityEvent;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.forecast.Forecast;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.timeline.Timeline;
import io.millrace.engine.internal.tree.SteadyRead;
import io.millrace.engine.internal.tree.Trees;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands out actors, and answers what concerns no particular user. */
public final class ApprovalServiceImpl implements ApprovalService {
    private final Commands commands;
    private final Trees trees;

    public ApprovalServiceImpl(Commands commands, Trees trees) {
        this.commands = commands;
        this.trees = trees;
    }

    @Override
    public Actor as(String userId) {
        return new PersonActor(commands, trees, new Person(Person.userId(userId), false, null));
    }

    @Override
    public Actor asAdministrator(String userId) {
        return new PersonActor(commands, trees, new Person(Person.userId(userId), true, null));
    }

    @Override
    public List<TimelineEntry> timeline(String processInstanceId) {
        HistoryNeeds.requireAudit(trees, "The timeline");
        return commands.call(
                "timeline",
                context -> Timeline.of(context, Roots.history(context, Roots.ofInstance(context, processInstanceId))));
    }

    @Override
    public Route predictRoute(String processInstanceId) {
        return commands.call("predictRoute", context -> {
            String rootId = Roots.ofInstance(context, processInstanceId);
            return SteadyRead.of(context, trees, rootId, root -> Forecast.ofInstance(context, trees, root));
        });
    }

    @Override
    public Route predictRoute(String processDefinitionKey, Map<String, ? extends @Nullable Object> variables) {
        return commands.call(
                "predictRoute",
                context -> Forecast.ofStart(
                        context,
                        trees,
                        trees.definitions().latest(context, required(processDefinitionKey, "processDefinitionKey"), ""),
                        null,
                        orNone(variables)));
    }

    @Override
    public void addListener(ApprovalListener listener) {
        trees.services()
                .getRuntimeService()
                .addEventListener(new AfterCommit(required(listener, "listener")), MillraceEventType.APPROVAL);
    }

    @Override
    public void removeListener(ApprovalListener listener) {
        trees.services().getRuntimeService().removeEventListener(new AfterCommit(listener));
    }

    private record AfterCommit(ApprovalListener listener) implements MillraceEventListener {
        @Override
        public void onEvent(MillraceEvent event) {
            listener.committed((TimelineEntry) ((MillraceEntityEvent) event).getEntity());
        }

        @Override
        public boolean isAfterCommit() {
            return true;
        }
    }
}
