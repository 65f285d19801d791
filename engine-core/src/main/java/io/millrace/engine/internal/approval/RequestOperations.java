package io.millrace.engine.internal.approval;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.ApprovalRefusedException;
import io.millrace.engine.approval.Refusal;
import io.millrace.engine.internal.inbox.InboxSearch;
import io.millrace.engine.internal.operation.Interruption;
import io.millrace.engine.internal.routing.Handlers;
import io.millrace.engine.internal.routing.Returns;
import io.millrace.engine.internal.task.Tasks;
import io.millrace.engine.internal.timeline.Copies;
import io.millrace.engine.internal.timeline.Entry;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.timeline.Timeline;
import io.millrace.engine.internal.trail.Target;
import io.millrace.engine.internal.trail.Targets;
import io.millrace.engine.internal.trail.Trail;
import io.millrace.engine.internal.tree.Instance;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.CopyRow;
import io.millrace.persistence.session.RowReader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The checks and effects of what is done to a request as a whole. */
final class RequestOperations {
    private RequestOperations() {}

    static Runnable recall(Request request) {
        request.requireRunning();
        String starter = requireStarter(request);
        requireStarterActs(request, "recall");
        Trail trail = request.trail("A recall");
        Target target = new Targets(trail).starter(starter);
        Returns.checkRecall(trail, target);
        return () -> {
            request.record(request.entry(Action.RECALL).to(target.node()).to(target.userIds()));
            Returns.recall(trail, target, "recalled");
        };
    }

    static Runnable cancel(Request request) {
        Instance root = request.requireRunning();
        requireStarterActs(request, "cancel");
        return () -> {
            request.record(request.entry(Action.CANCEL));
            Interruption.cancel(root.scope(), requireNonNullElse(request.comment, "cancelled"));
        };
    }

    static Runnable remind(Request request) {
        Instance root = request.requireRunning();
        requireStarterActs(request, "send a reminder of");
        return () -> {
            Tasks tasks = Tasks.in(root.carrier().tree());
            Set<String> handlers = new LinkedHashSet<>();
            request.context
                    .query(
                            Sql.of("select ID_ from ACT_RU_TASK where ROOT_PROC_INST_ID_ = ? order by ID_", root.id()),
                            RowReader.TEXT)
                    .forEach(taskId -> handlers.addAll(Handlers.usersOf(tasks.lock(taskId))));
            request.record(request.entry(Action.REMIND).to(handlers));
        };
    }

    static Runnable copyTo(Request request, Set<String> userIds) {
        HistoryNeeds.requireAudit(request.trees, "A copy");
        if (!request.person.administrator() && !isParticipant(request)) {
            throw new ApprovalRefusedException(
                    Refusal.NOT_PERMITTED, "Only someone who takes part in this request can copy it to others.");
        }
        return () -> {
            Entry entry = request.entry(Action.COPY).to(userIds);
            request.record(entry);
            Copies.send(request.context, request.rootId, entry, userIds);
        };
    }

    static Runnable markRead(Request request) {
        HistoryNeeds.requireAudit(request.trees, "A copy");
        List<CopyRow> unread = Copies.of(request.context, request.rootId, request.person.userId()).stream()
                .filter(copy -> copy.readTime == null)
                .toList();
        if (unread.isEmpty()) {
            throw new ApprovalRefusedException(Refusal.NOTHING_UNREAD, "You have no unread notice of this request.");
        }
        return () -> {
            request.record(request.entry(Action.MARK_READ));
            Copies.markRead(request.context, unread);
        };
    }

    static String requireStarter(Request request) {
        String starter = request.starter();
        if (starter == null) {
            throw new ApprovalRefusedException(
                    Refusal.NO_STARTER,
                    "This request was started in nobody's name, so there is nobody to send it back to.");
        }
        return starter;
    }

    private static void requireStarterActs(Request request, String verb) {
        if (!request.person.administrator() && !request.person.userId().equals(request.starter())) {
            throw new ApprovalRefusedException(
                    Refusal.NOT_PERMITTED, "Only whoever started this request can " + verb + " it.");
        }
    }

    /** Whoever is named in its timeline, or has one of its tasks to do. */
    private static boolean isParticipant(Request request) {
        String userId = request.person.userId();
        return userId.equals(request.starter())
                || (request.root != null
                        && InboxSearch.hasToDo(request.context, userId, request.tenantId(), request.rootId))
                || Timeline.of(request.context, Roots.history(request.context, request.rootId)).stream()
                        .anyMatch(entry -> userId.equals(entry.userId())
                                || userId.equals(entry.forUserId())
                                || entry.toUserIds().contains(userId));
    }
}
