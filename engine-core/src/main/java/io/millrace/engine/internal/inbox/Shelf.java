package io.millrace.engine.internal.inbox;

import static io.millrace.engine.internal.query.Filter.equal;

import io.millrace.engine.approval.Box;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.identity.Proxies;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.Lookup;
import io.millrace.engine.internal.search.Candidacy;
import io.millrace.engine.internal.timeline.Timeline;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.HistoricSpanRow;
import io.millrace.persistence.row.ProxyRow;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Where the items of a box are, as SQL on the row R.
 *
 * @param root the id of the item's root instance
 * @param details its task's id, its node's id and name, and 1 if it is unread
 */
record Shelf(String table, String root, String time, String details) {
    private static final String TASK = "R.ID_, R.TASK_DEF_KEY_, R.NAME_, 0";

    static Shelf of(Box box) {
        return switch (box) {
            case TO_DO -> new Shelf("ACT_RU_TASK", "R.ROOT_PROC_INST_ID_", "R.CREATE_TIME_", TASK);
            case DONE ->
                new Shelf(
                        "ACT_HI_TASKINST",
                        "(select coalesce(P.ROOT_PROC_INST_ID_, P.ID_) from ACT_HI_PROCINST P where P.ID_ = R.PROC_INST_ID_)",
                        "coalesce(R.END_TIME_, R.START_TIME_)",
                        TASK);
            case STARTED -> new Shelf("ACT_HI_PROCINST", "R.ID_", "R.START_TIME_", "null, null, null, 0");
            case COPIED ->
                new Shelf(
                        "ACT_HI_COPY",
                        "R.PROC_INST_ID_",
                        "R.TIME_",
                        "R.TASK_ID_, R.ACT_ID_, R.ACT_NAME_, case when R.READ_TIME_ is null then 1 else 0 end");
        };
    }

    /**
     * The rows that are in one user's box. Each search starts from an index on the user.
     *
     * @param head null unless only the first rows by time are wanted
     */
    static List<Lookup.Source> sources(
            CommandContext context, Box box, String userId, @Nullable String tenantId, Lookup.@Nullable Head head) {
        return switch (box) {
            case TO_DO -> toDo(context, userId, tenantId, head);
            case DONE -> of(box).rowsAmong(done(userId), Sql.of("R.PROC_INST_ID_ is not null"));
            case STARTED ->
                of(box).rowsAmong(
                                Sql.of(
                                        "select L.PROC_INST_ID_ as ID_ from ACT_HI_IDENTITYLINK L where L.USER_ID_ = ?",
                                        userId),
                                Sql.of("R.START_USER_ID_ = ? and R.SUPER_PROCESS_INSTANCE_ID_ is null", userId));
            case COPIED -> of(box).rows(equal("R.USER_ID_", userId).toSql(context));
        };
    }

    private List<Lookup.Source> rows(Sql condition) {
        return List.of(new Lookup.Source(Sql.of(table + " R"), condition, List.of()));
    }

    private List<Lookup.Source> rowsAmong(Sql ids, Sql condition) {
        return List.of(Lookup.Source.among(ids.between("select distinct U.ID_ from (", ") U"), table, condition));
    }

    private static List<Lookup.Source> toDo(
            CommandContext context, String userId, @Nullable String tenantId, Lookup.@Nullable Head head) {
        List<String> users = new ArrayList<>(List.of(userId));
        List<Filter> inOneTenant = new ArrayList<>();
        for (ProxyRow proxy : Proxies.heldBy(context, userId)) {
            if (proxy.tenantId == null || proxy.tenantId.equals(tenantId)) {
                users.add(proxy.userId);
            } else if (tenantId == null) {
                inOneTenant.add(Candidacy.assignedOrOffered(List.of(proxy.userId), proxy.tenantId)
                        .and(equal("R.TENANT_ID_", proxy.tenantId)));
            }
        }
        Lookup theirs = Candidacy.assignedOrOffered(users, tenantId);
        List<Lookup.Source> sources = inOneTenant.isEmpty()
                ? theirs.sources(context, head)
                : of(Box.TO_DO)
                        .rows(inOneTenant.stream().reduce(theirs, Filter::or).toSql(context));
        if (users.size() == 1 && inOneTenant.isEmpty()) {
            return sources;
        }
        // A proxy never handles their own request.
        Sql permitted = Sql.of(
                        "not exists (select 1 from ACT_RU_EXECUTION S where S.ID_ = R.ROOT_PROC_INST_ID_ and S.START_USER_ID_ = ?)",
                        userId)
                .or(Candidacy.assignedOrOffered(List.of(userId), tenantId).toSql(context));
        return sources.stream()
                .map(source ->
                        new Lookup.Source(source.from(), source.condition().and(permitted), source.indexOrder()))
                .toList();
    }

    /** What the user has completed or acted on in another way, and what others have so done in their name. */
    private static Sql done(String userId) {
        String completed = HistoricSpanRow.completedSql("T");
        Sql acts = Sql.in("A.ACTION_", new TreeSet<>(Timeline.ACTS));
        return Sql.unionAll(List.of(
                Sql.of("select T.ID_ from ACT_HI_TASKINST T where T.ASSIGNEE_ = ? and " + completed, userId),
                Sql.of(
                        "select T.ID_ from ACT_HI_IDENTITYLINK L join ACT_HI_TASKINST T on T.PROC_INST_ID_ = L.PROC_INST_ID_"
                                + " where L.USER_ID_ = ? and T.DECIDED_BY_ = ? and " + completed,
                        userId,
                        userId),
                Sql.of("select A.TASK_ID_ from ACT_HI_APPROVAL A where A.USER_ID_ = ? and", userId)
                        .followedBy(acts),
                Sql.of("select A.TASK_ID_ from ACT_HI_APPROVAL A where A.FOR_USER_ID_ = ? and", userId)
                        .followedBy(acts)));
    }
}
