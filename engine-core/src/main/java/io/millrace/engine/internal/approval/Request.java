package io.millrace.engine.internal.approval;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.identity.Proxies;
import io.millrace.engine.internal.task.OpenTask;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.timeline.Doer;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.tree.Carrier;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.engine.internal.tree.Token;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.row.HistoricInstanceRow;
import io.millrace.persistence.row.HistoricTaskRow;
import io.millrace.persistence.row.Suspension;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call tree as one operation sees it, with the task that the operation is about. What is costly is read once. */
final class Request {
    final CommandContext context;
    final Trees trees;
    final Person person;
    final String rootId;

    /** Null once it has ended. */
    final @Nullable Instance root;

    /** Null while it runs. */
    final @Nullable HistoricInstanceRow ended;

    final @Nullable OpenTask openTask;
    final @Nullable HistoricTaskRow finishedTask;
    final @Nullable String comment;

    private @Nullable Trail trail;
    private @Nullable List<String> principals;

    private Request(
            CommandContext context, Desk desk, String rootId, @Nullable Carrier root, @Nullable OpenTask openTask) {
        this.context = context;
        this.trees = desk.trees();
        this.person = desk.person();
        this.comment = desk.comment();
        this.rootId = rootId;
        this.root = root == null ? null : root.instance();
        this.ended = root == null ? Roots.history(context, rootId) : null;
        this.openTask = openTask;
        String taskId = desk.taskId();
        this.finishedTask = taskId == null || openTask != null
                ? null
                : context.query(HistoricTaskRow.TABLE.selectById(taskId), HistoricTaskRow.TABLE).stream()
                        .findFirst()
                        .orElseThrow(() -> Tasks.notFound(taskId));
        if (!person.sees(tenantId())) {
            throw taskId != null ? Tasks.notFound(taskId) : Roots.noInstance(requireNonNull(desk.instanceId()));
        }
    }

    static Request lock(CommandContext context, Desk desk, String rootId) {
        Carrier root = desk.trees().lock(context, rootId);
        if (root == null) {
            context.scratchWork().lock(HistoricInstanceRow.TABLE, HistoricInstanceRow.TABLE.selectById(rootId));
        }
        return of(context, desk, rootId, root);
    }

    /** The root may be a copy, and is null if the request has ended. */
    static Request of(CommandContext context, Desk desk, String rootId, @Nullable Carrier root) {
        String taskId = desk.taskId();
        OpenTask task =
                root == null || taskId == null ? null : Tasks.in(root.tree()).findIn(root.tree(), taskId);
        return new Request(context, desk, rootId, root, task);
    }

    String tenantId() {
        return root != null ? root.row().tenantId : requireNonNull(ended).tenantId;
    }

    @Nullable
    String starter() {
        return root != null ? root.row().startUserId : requireNonNull(ended).startUserId;
    }

    Instance requireRunning() {
        if (root == null) {
            throw new ApprovalRefusedException(Refusal.INSTANCE_ENDED, "This request has ended.");
        }
        return requireActive(root);
    }

    /** Checks its callers too, which a return or a rejection would change. */
    Instance requireActive(Instance instance) {
        if (instance.row().suspensionState == Suspension.SUSPENDED) {
            throw new ApprovalRefusedException(Refusal.SUSPENDED, "This request is suspended.");
        }
        Token caller = instance.scope().owner();
        if (caller != null) {
            requireActive(caller.carrier().instance());
        }
        return instance;
    }

    /** The subject is what needs it, as the start of a sentence. */
    Trail trail(String subject) {
        HistoryNeeds.requireAudit(trees, subject);
        if (trail == null) {
            trail = Trail.of(requireRunning().carrier());
        }
        return trail;
    }

    /** The users whose proxy the person is now. A proxy never handles their own request. */
    List<String> principals() {
        if (person.userId().equals(starter())) {
            return List.of();
        }
        if (principals == null) {
            principals = Proxies.heldBy(context, person.userId()).stream()
                    .filter(proxy -> proxy.tenantId == null || proxy.tenantId.equals(tenantId()))
                    .map(proxy -> proxy.userId)
                    .toList();
        }
        return principals;
    }

    /** An entry by the person, at the task if there is one. */
    Entry entry(Action action) {
        return entry(action, null);
    }

    Entry entry(Action action, @Nullable String forUserId) {
        Entry entry = new Entry(action, new Doer(person.userId(), forUserId, comment));
        if (openTask != null) {
            return entry.at(requireNonNull(openTask.token()), openTask.row());
        }
        return finishedTask == null ? entry : entry.at(finishedTask);
    }

    void record(Entry entry) {
        if (root != null) {
            entry.addTo(root.carrier());
        } else {
            entry.addTo(context, requireNonNull(ended));
        }
    }
}
