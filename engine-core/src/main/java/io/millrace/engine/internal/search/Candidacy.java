package io.millrace.engine.internal.search;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.identity.Memberships;
import io.millrace.engine.internal.query.Lookup;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.IdentityLinkRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.session.RowReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Whom a task must be offered or assigned to. The candidate calls of one query add up to one such filter, so that an
 * application with its own directory can name a user and that user's groups, which then stand in for the stored ones.
 */
public final class Candidacy implements Lookup {
    private static final String CREATE_TIME = "R.CREATE_TIME_";
    private static final List<String> INDEX_BY_AGE = List.of("R.ASSIGNEE_", CREATE_TIME, "R.ID_");
    private static final int LONGEST_WALKED_HEAD = 1000;
    private static final int FEWEST_WALKED_OFFERS = 300;
    private static final int OFFERS_PER_WALKED_ROW = 10;

    private final String taskTable;
    private final String linkTable;
    private final Set<String> users = new LinkedHashSet<>();
    private final Set<String> assignees = new LinkedHashSet<>();
    private final Set<String> groups = new LinkedHashSet<>();
    private boolean hasExplicitGroups;
    private final boolean inOr;
    private final Supplier<@Nullable String> tenantId;

    /** Inside {@code or()} each call is an alternative of its own, so there a user keeps the stored groups. */
    Candidacy(String taskTable, String linkTable, boolean inOr, Supplier<@Nullable String> tenantId) {
        this.tenantId = tenantId;
        this.taskTable = taskTable;
        this.linkTable = linkTable;
        this.inOr = inOr;
    }

    /** The open tasks that any of the users can handle. The tenant, if there is one, is that of the whole query. */
    public static Lookup assignedOrOffered(List<String> userIds, @Nullable String tenantId) {
        Candidacy candidacy = new Candidacy(TaskRow.TABLE.name(), IdentityLinkRow.TABLE.name(), true, () -> tenantId);
        userIds.forEach(candidacy::addUserOrAssignee);
        return candidacy;
    }

    void addUser(String userId) {
        replace(users);
        replace(assignees);
        users.add(userId);
    }

    void addUserOrAssignee(String userId) {
        addUser(userId);
        assignees.add(userId);
    }

    void addGroups(Collection<String> groupIds) {
        replace(groups);
        groups.addAll(groupIds);
        hasExplicitGroups = true;
    }

    /** Asks each task for its links, which suits a search that has few tasks to ask. */
    @Override
    public Sql toSql(CommandContext context) {
        Sql offered = unassignedWithLink(offers(context));
        return assignees.isEmpty() ? offered : offered.or(assigned(context));
    }

    /** The tasks that are offered, and apart from them those that are assigned. */
    @Override
    public List<Source> sources(CommandContext context, @Nullable Head head) {
        List<Sql> offers = offers(context);
        Sql tasks = Sql.of(taskTable + " R");
        boolean byAge = head != null && head.column().equals(CREATE_TIME);
        List<Source> sources = new ArrayList<>();
        if (head != null && byAge && areMany(context, offers, head.rows())) {
            sources.add(new Source(tasks, unassignedWithLink(offers), INDEX_BY_AGE));
        } else {
            for (int i = 0; i < offers.size(); i++) {
                sources.add(offeredBy(offers.get(i), offers.subList(0, i)));
            }
        }
        if (!assignees.isEmpty()) {
            sources.add(
                    new Source(tasks, assigned(context), byAge && assignees.size() == 1 ? INDEX_BY_AGE : List.of()));
        }
        return sources;
    }

    /** Starts from the links of one offer, in the order of the tasks' ids, so that neighbours are read together. */
    private Source offeredBy(Sql offer, List<Sql> earlierOffers) {
        Sql unassigned = Sql.of("R.ASSIGNEE_ is null");
        return Source.among(
                links(offer).between("select distinct L.TASK_ID_ as ID_ ", " order by L.TASK_ID_"),
                taskTable,
                earlierOffers.isEmpty()
                        ? unassigned
                        : unassigned.and(hasLink(earlierOffers).negated()));
    }

    /** Whether going through the unassigned tasks by age will fill the page sooner than fetching all that are offered. */
    private boolean areMany(CommandContext context, List<Sql> offers, int wanted) {
        if (wanted > LONGEST_WALKED_HEAD) {
            return false;
        }
        int many = Math.max(FEWEST_WALKED_OFFERS, wanted * OFFERS_PER_WALKED_ROW);
        // Each part has its limit, since H2 makes the whole of a union before it cuts a page.
        Sql beyond = Sql.unionAll(offers.stream()
                        .map(offer -> links(offer)
                                .followedBy(context.dialect().limit(many + 1))
                                .between("(select L.TASK_ID_ ", ")"))
                        .toList())
                .between("select 1 from (", ") U")
                .followedBy(context.dialect().page(many, 1));
        return !context.query(beyond, RowReader.NUMBER).isEmpty();
    }

    /** Conditions on the link L, each of which an index answers. Those that tend to match most come first. */
    private List<Sql> offers(CommandContext context) {
        List<Sql> offers = new ArrayList<>();
        if (hasExplicitGroups) {
            offers.add(context.dialect().in("L.GROUP_ID_", groups));
        }
        if (!hasExplicitGroups || inOr) {
            Map<@Nullable String, Set<String>> theirs = Memberships.groupsByTenant(context, users, tenantId.get());
            if (!theirs.values().stream().allMatch(Set::isEmpty)) {
                String tenant = "(select T.TENANT_ID_ from " + taskTable + " T where T.ID_ = L.TASK_ID_)";
                offers.add(Memberships.isGroupOf(context, theirs, "L.GROUP_ID_", tenant));
            }
        }
        if (!users.isEmpty()) {
            offers.add(context.dialect().in("L.USER_ID_", users));
        }
        return offers;
    }

    private Sql links(Sql condition) {
        return condition.between("from " + linkTable + " L where L.TYPE_ = 'candidate' and (", ")");
    }

    private Sql unassignedWithLink(List<Sql> offers) {
        return hasLink(offers).between("R.ASSIGNEE_ is null and ", "");
    }

    private Sql hasLink(List<Sql> offers) {
        return links(Sql.anyOf(offers)).between("exists (select 1 ", " and L.TASK_ID_ = R.ID_)");
    }

    private Sql assigned(CommandContext context) {
        return context.dialect().in("R.ASSIGNEE_", assignees);
    }

    /** As with any filter that is given again. */
    private void replace(Set<String> earlier) {
        if (!inOr) {
            earlier.clear();
        }
    }
}
