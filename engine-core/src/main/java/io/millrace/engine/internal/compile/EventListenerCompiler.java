package io.millrace.engine.internal.compile;

import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_THROW_ERROR_EVENT;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_THROW_GLOBAL_SIGNAL_EVENT;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_THROW_MESSAGE_EVENT;
import static io.millrace.bpmn.model.ImplementationType.IMPLEMENTATION_TYPE_THROW_SIGNAL_EVENT;

import io.millrace.bpmn.model.EventListener;
import io.millrace.bpmn.model.Process;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.delegate.event.MillraceEntityEvent;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.engine.internal.command.Audience;
import io.millrace.engine.internal.command.ListenerPolicy;
import io.millrace.engine.internal.command.Receiver;
import io.millrace.engine.internal.delegation.DelegateSource;
import io.millrace.engine.internal.listener.ApplicationListener;
import io.millrace.engine.internal.listener.ThrowingListener;
import io.millrace.engine.internal.variable.LooseVariables;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.engine.runtime.Execution;
import io.millrace.engine.runtime.Job;
import io.millrace.engine.runtime.ProcessInstance;
import io.millrace.engine.task.Attachment;
import io.millrace.engine.task.Comment;
import io.millrace.engine.task.IdentityLink;
import io.millrace.engine.task.Task;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Compiles the {@code eventListener} elements of a process. */
record EventListenerCompiler(Source source) {
    private static final Map<String, ThrowingListener.Kind> THROWN = Map.of(
            IMPLEMENTATION_TYPE_THROW_SIGNAL_EVENT, ThrowingListener.Kind.SIGNAL,
            IMPLEMENTATION_TYPE_THROW_GLOBAL_SIGNAL_EVENT, ThrowingListener.Kind.GLOBAL_SIGNAL,
            IMPLEMENTATION_TYPE_THROW_MESSAGE_EVENT, ThrowingListener.Kind.MESSAGE,
            IMPLEMENTATION_TYPE_THROW_ERROR_EVENT, ThrowingListener.Kind.ERROR);

    private static final Map<String, Class<?>> ENTITIES = Map.of(
            "attachment", Attachment.class,
            "comment", Comment.class,
            "execution", Execution.class,
            "identity-link", IdentityLink.class,
            "job", Job.class,
            "process-definition", ProcessDefinition.class,
            "process-instance", ProcessInstance.class,
            "task", Task.class);

    Audience compile(Process process) {
        Audience audience = Audience.NOBODY;
        for (EventListener model : process.getEventListeners()) {
            try {
                MillraceEventType[] types = MillraceEventType.getTypesFromString(model.getEvents());
                audience = audience.with(filtered(model, applyPolicy(model, receiver(model))), types);
            } catch (MillraceIllegalArgumentException e) {
                source.findings().error(model, String.valueOf(e.getMessage()), "Correct it");
            }
        }
        return audience;
    }

    private Receiver applyPolicy(EventListener model, Receiver receiver) {
        String description = source.describe(model);
        return (context, event) -> context.getListenerPolicy()
                .invoke(ListenerPolicy.Kind.CUSTOM, () -> description, () -> receiver.receive(context, event));
    }

    private Receiver receiver(EventListener model) {
        String type = model.getImplementationType();
        String implementation = model.getImplementation();
        String where = source.describe(model);
        if (type == null || implementation == null) {
            Consumer<MillraceEvent> failure = source.failing(model, "It has no implementation");
            return (context, event) -> failure.accept(event);
        }
        ThrowingListener.Kind thrown = THROWN.get(type);
        if (thrown != null) {
            return new ThrowingListener(
                    thrown,
                    implementation,
                    where,
                    source.tools().trees(),
                    source.tools().jobs());
        }
        DelegateSource delegate = new WorkCompiler(source).delegate(type, implementation, List.of(), model, where);
        return (context, event) -> delegate.use(
                LooseVariables.none(),
                object -> new ApplicationListener(WorkCompiler.as(MillraceEventListener.class, object, where))
                        .receive(context, event));
    }

    private Receiver filtered(EventListener model, Receiver receiver) {
        if (model.getEntityType() == null) {
            return receiver;
        }
        Class<?> wanted = ENTITIES.get(model.getEntityType().strip());
        if (wanted == null) {
            throw new MillraceIllegalArgumentException(
                    "The entityType '" + model.getEntityType() + "' is none of " + new TreeSet<>(ENTITIES.keySet()));
        }
        if (wanted == ProcessDefinition.class) {
            source.findings()
                    .warning(
                            model,
                            "A listener in a model hears only of instances, so this one is never called",
                            "Add it to the configuration instead");
        }
        return (context, event) -> {
            if (event instanceof MillraceEntityEvent about && wanted.isInstance(about.getEntity())) {
                receiver.receive(context, event);
            }
        };
    }
}
