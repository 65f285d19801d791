package io.millrace.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import io.millrace.bpmn.model.Activity;
import io.millrace.bpmn.model.AdhocSubProcess;
import io.millrace.bpmn.model.BoundaryEvent;
import io.millrace.bpmn.model.BusinessRuleTask;
import io.millrace.bpmn.model.CallActivity;
import io.millrace.bpmn.model.ComplexGateway;
import io.millrace.bpmn.model.EndEvent;
import io.millrace.bpmn.model.EventGateway;
import io.millrace.bpmn.model.EventSubProcess;
import io.millrace.bpmn.model.ExclusiveGateway;
import io.millrace.bpmn.model.FlowNode;
import io.millrace.bpmn.model.InclusiveGateway;
import io.millrace.bpmn.model.IntermediateCatchEvent;
import io.millrace.bpmn.model.ManualTask;
import io.millrace.bpmn.model.ParallelGateway;
import io.millrace.bpmn.model.ReceiveTask;
import io.millrace.bpmn.model.ScriptTask;
import io.millrace.bpmn.model.SendTask;
import io.millrace.bpmn.model.ServiceTask;
import io.millrace.bpmn.model.StartEvent;
import io.millrace.bpmn.model.SubProcess;
import io.millrace.bpmn.model.ThrowEvent;
import io.millrace.bpmn.model.Transaction;
import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.delegate.ExecutionListener;
import io.millrace.engine.internal.activity.AdHocBehavior;
import io.millrace.engine.internal.activity.DetachedWorkBehavior;
import io.millrace.engine.internal.activity.SubProcessBehavior;
import io.millrace.engine.internal.activity.WorkBehavior;
import io.millrace.engine.internal.compensation.Compensation;
import io.millrace.engine.internal.expression.CompiledExpression;
import io.millrace.engine.internal.gateway.ComplexGatewayBehavior;
import io.millrace.engine.internal.gateway.ExclusiveGatewayBehavior;
import io.millrace.engine.internal.gateway.InclusiveGatewayBehavior;
import io.millrace.engine.internal.gateway.ParallelGatewayBehavior;
import io.millrace.engine.internal.job.JobKind;
import io.millrace.engine.internal.job.Jobs;
import io.millrace.engine.internal.job.RetryCycle;
import io.millrace.engine.internal.operation.Moves;
import io.millrace.engine.internal.routing.UserTaskBehavior;
import io.millrace.engine.internal.routing.VoteBehavior;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.internal.tree.ExecutionView;
import io.millrace.engine.internal.tree.Listeners;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The one place that says which behaviour each kind of node has. */
final class Behaviors {
    private static final Behavior PASS_THROUGH = Moves::leave;

    private final Source source;
    private final ActivityCompiler activities;
    private final Map<Class<?>, BiFunction<FlowNode, Node, Behavior>> byKind = new HashMap<>();

    /** The consumer takes nodes that the model does not draw. */
    Behaviors(Source source, Consumer<Node> hiddenNodes) {
        this.source = source;
        this.activities = new ActivityCompiler(source);
        CatchCompiler catches = new CatchCompiler(source);
        ThrowCompiler throwing = new ThrowCompiler(source, hiddenNodes);
        WorkCompiler work = new WorkCompiler(source);
        UserTaskCompiler userTasks = new UserTaskCompiler(source);

        register(StartEvent.class, catches::enteredWhenFired);
        register(BoundaryEvent.class, catches::enteredWhenFired);
        register(IntermediateCatchEvent.class, catches::intermediate);
        register(ThrowEvent.class, throwing::event);
        register(EndEvent.class, throwing::event);

        register(ExclusiveGateway.class, (gateway, node) -> new ExclusiveGatewayBehavior());
        register(ParallelGateway.class, (gateway, node) -> new ParallelGatewayBehavior());
        register(InclusiveGateway.class, (gateway, node) -> new InclusiveGatewayBehavior());
        register(ComplexGateway.class, (gateway, node) -> complexGateway(gateway));
        register(EventGateway.class, (gateway, node) -> catches.gateway(node));

        register(ManualTask.class, (task, node) -> PASS_THROUGH);
        register(UserTask.class, (task, node) -> userTasks.compile(task));
        register(ReceiveTask.class, catches::receiveTask);
        register(ServiceTask.class, (task, node) -> work.call(task));
        register(SendTask.class, (task, node) -> work.call(task));
        register(BusinessRuleTask.class, (task, node) -> work.call(task));
        register(ScriptTask.class, (task, node) -> work.script(task));

        register(SubProcess.class, (subProcess, node) -> new SubProcessBehavior());
        register(EventSubProcess.class, (subProcess, node) -> new SubProcessBehavior());
        register(Transaction.class, (subProcess, node) -> new SubProcessBehavior());
        register(
                AdhocSubProcess.class,
                (adHoc, node) -> new AdHocBehavior(adHoc, source.condition(adHoc.getCompletionCondition(), adHoc)));
        register(CallActivity.class, (call, node) -> activities.call(call));
    }

    void equip(Node node) {
        Node body = node.body();
        BiFunction<FlowNode, Node, Behavior> factory = byKind.get(node.element.getClass());
        body.behavior = factory != null
                ? factory.apply(node.element, body)
                : source.<Token>refused(node.element, "Millrace does not execute this element", "Remove it")::accept;
        if (node.round != null) {
            node.behavior = body.behavior instanceof UserTaskBehavior task && PolicyCompiler.isVote(node.element)
                    ? new VoteBehavior(task, source.tools().limits().multiInstances())
                    : activities.loop((Activity) node.element);
        }
        if (body.compensationHandler != null && body.container == null) {
            body.listeners = body.listeners.with(new Listeners.Entry(
                    ExecutionListener.EVENTNAME_END,
                    null,
                    view -> Compensation.activityCompleted(ExecutionView.tokenOf(view))));
        }
        addJobs(node);
    }

    private void addJobs(Node node) {
        Jobs jobs = source.tools().jobs();
        FlowNode element = node.element;

        boolean deferred = isEnteredByJob(node);
        if (deferred && !element.isExclusive() && node.body().behavior instanceof WorkBehavior work) {
            node.body().behavior = new DetachedWorkBehavior(work, jobs);
            deferred = node.listeners.hasAnyFor(ExecutionListener.EVENTNAME_START);
        }
        if (deferred) {
            node.body().deferEntry = token -> jobs.continueLater(token, JobKind.ENTER_NODE);
        }
        if (element.isAsynchronousLeave() && !(element instanceof EventGateway)) {
            node.deferExit = token -> jobs.continueLater(token, JobKind.EXIT_NODE);
        }
        node.retryCycle = source.optional(element.getFailedJobRetryTimeCycleValue(), element);
        source.tryLiteral(node.retryCycle, element, cycle -> RetryCycle.parse(cycle, source.now()));
    }

    /** Where an event decides the way, the job waits at that event, so that it is known which one has fired. */
    private static boolean isEnteredByJob(Node node) {
        if (node.isEventSubProcess()) {
            return false;
        }
        return node.element.isAsynchronous()
                || (node.startsEventSubProcess()
                        && requireNonNull(node.parent).element.isAsynchronous())
                || node.incoming.stream()
                        .anyMatch(flow ->
                                flow.source().element instanceof EventGateway gateway && gateway.isAsynchronousLeave());
    }

    private Behavior complexGateway(ComplexGateway gateway) {
        CompiledExpression activation = source.condition(gateway.getActivationCondition(), gateway);
        return activation == null ? new InclusiveGatewayBehavior() : new ComplexGatewayBehavior(activation);
    }

    private <E extends FlowNode> void register(Class<E> kind, BiFunction<E, Node, Behavior> factory) {
        byKind.put(kind, (element, node) -> factory.apply(kind.cast(element), node));
    }
}
