package io.millrace.engine.internal.inbox;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.exists;
import static io.millrace.engine.internal.query.Filter.like;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Filter.within;
import static io.millrace.engine.internal.query.Operands.requireValue;
import static io.millrace.engine.internal.query.Operands.requireValues;
import static java.util.Objects.requireNonNull;

import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.InboxItem;
import io.millrace.engine.approval.InboxQuery;
import io.millrace.engine.approval.Page;
import io.millrace.engine.approval.Status;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.Conjunction;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.query.Lookup;
import io.millrace.engine.internal.query.Operands;
import io.millrace.engine.internal.query.Orderings;
import io.millrace.engine.internal.query.Sources;
import io.millrace.engine.internal.query.ValueFilters;
import io.millrace.engine.internal.timeline.HistoryNeeds;
import io.millrace.engine.internal.tree.Trees;
import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.row.Suspension;
import io.millrace.persistence.session.RowReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Chooses the lines of a page. The box of things to do reads only run-time tables, and the others history. */
public final class InboxSearch implements InboxQuery {
    /** What a page is sorted by. */
    private static final class Ordering {
        final @Nullable String variable;
        boolean descending;

        Ordering(@Nullable String variable) {
            this.variable = variable;
        }
    }

    private final Commands commands;
    private final Trees trees;
    private final Box box;
    private final String userId;
    private final @Nullable String tenantId;
    private final Shelf shelf;
    private final boolean live;
    private final String rootVariable;
    private final ValueFilters values;
    private final Conjunction filters = new Conjunction();
    private final List<Ordering> orderings = new ArrayList<>();
    private final Set<String> included = new LinkedHashSet<>();

    public InboxSearch(Commands commands, Trees trees, Box box, String userId, @Nullable String tenantId) {
        this.commands = commands;
        this.trees = trees;
        this.box = box;
        this.userId = userId;
        this.tenantId = tenantId;
        this.shelf = Shelf.of(box);
        this.live = box == Box.TO_DO;
        this.rootVariable = (live
                        ? "V.EXECUTION_ID_ = " + shelf.root()
                        : "V.PROC_INST_ID_ = " + shelf.root() + " and V.EXECUTION_ID_ = V.PROC_INST_ID_")
                + " and V.TASK_ID_ is null";
        this.values = live
                ? ValueFilters.live(trees.codec(), rootVariable)
                : ValueFilters.historic(trees.codec(), rootVariable);
        if (live) {
            filters.put(sql("R.ROOT_PROC_INST_ID_ is not null and R.SUSPENSION_STATE_ = ?", Suspension.ACTIVE));
        } else {
            HistoryNeeds.requireAudit(trees, "The box " + box);
        }
        if (tenantId != null) {
            filters.put(live ? equal("R.TENANT_ID_", tenantId) : ofRoot(equal("I.TENANT_ID_", tenantId)));
        }
    }

    /** Whether some task of the call tree is in the user's box of things to do. */
    public static boolean hasToDo(CommandContext context, String userId, String tenantId, String rootId) {
        Sql ofRoot = Sql.of("R.ROOT_PROC_INST_ID_ = ?", rootId);
        return count(context, new Sources(Shelf.sources(context, Box.TO_DO, userId, tenantId, null), ofRoot)) > 0;
    }

    @Override
    public InboxQuery processDefinitionKey(String key) {
        return where(ofRoot(within(
                "I.PROC_DEF_ID_",
                "select D.ID_ from ACT_RE_PROCDEF D where",
                equal("D.KEY_", requireValue(key, "key")))));
    }

    @Override
    public InboxQuery businessKey(String businessKey) {
        return where(ofRoot(equal("I.BUSINESS_KEY_", requireValue(businessKey, "businessKey"))));
    }

    @Override
    public InboxQuery startedBy(String userId) {
        return where(ofRoot(equal("I.START_USER_ID_", requireValue(userId, "userId"))));
    }

    @Override
    public InboxQuery nameLike(String pattern) {
        return where(ofRoot(like(
                "coalesce(I.NAME_, (select D.NAME_ from ACT_RE_PROCDEF D where D.ID_ = I.PROC_DEF_ID_))",
                requireValue(pattern, "pattern"))));
    }

    @Override
    public InboxQuery status(Status status) {
        return where(ofRoot(Filter.shaped("status", Statuses.filter(requireValue(status, "status"), live))));
    }

    @Override
    public InboxQuery unread() {
        if (box != Box.COPIED) {
            throw new MillraceIllegalArgumentException("Only the box COPIED has unread items, and this is " + box);
        }
        return where(absent("R.READ_TIME_"));
    }

    @Override
    public InboxQuery variableValueEquals(String name, @Nullable Object value) {
        return where(values.equal(name, value));
    }

    @Override
    public InboxQuery variableValueNotEquals(String name, @Nullable Object value) {
        return where(values.notEqual(name, value));
    }

    @Override
    public InboxQuery variableValueGreaterThan(String name, Object value) {
        return where(values.ordered(name, ">", value));
    }

    @Override
    public InboxQuery variableValueGreaterThanOrEqual(String name, Object value) {
        return where(values.ordered(name, ">=", value));
    }

    @Override
    public InboxQuery variableValueLessThan(String name, Object value) {
        return where(values.ordered(name, "<", value));
    }

    @Override
    public InboxQuery variableValueLessThanOrEqual(String name, Object value) {
        return where(values.ordered(name, "<=", value));
    }

    @Override
    public InboxQuery variableValueLike(String name, String pattern) {
        return where(values.like(name, pattern));
    }

    @Override
    public InboxQuery includeVariables(String... names) {
        included.addAll(requireValues(Arrays.asList(requireValue(names, "names")), "names"));
        return this;
    }

    @Override
    public InboxQuery orderByTime() {
        orderings.add(new Ordering(null));
        return this;
    }

    @Override
    public InboxQuery orderByVariable(String name) {
        orderings.add(new Ordering(requireValue(name, "name")));
        return this;
    }

    @Override
    public InboxQuery asc() {
        return direct(false);
    }

    @Override
    public InboxQuery desc() {
        return direct(true);
    }

    @Override
    public Page<InboxItem> page(int firstResult, int maxResults) {
        return commands.call(
                "inbox page", context -> new ItemPage(items(context, firstResult, maxResults), count(context)));
    }

    @Override
    public List<InboxItem> listPage(int firstResult, int maxResults) {
        return commands.call("inbox items", context -> items(context, firstResult, maxResults));
    }

    @Override
    public long count() {
        return commands.call("inbox count", this::count);
    }

    private List<InboxItem> items(CommandContext context, int firstResult, int maxResults) {
        Sql page = select(context, Operands.rowsUpTo(firstResult, maxResults))
                .followedBy(context.dialect().page(firstResult, maxResults));
        return new Items(context, trees.codec(), live).of(context.query(page, Line::read), included);
    }

    private long count(CommandContext context) {
        return count(context, sources(context, null));
    }

    private static long count(CommandContext context, Sources sources) {
        return context.query(sources.count(), RowReader.NUMBER).get(0);
    }

    /** In order, and right for the first so many lines. */
    private Sql select(CommandContext context, int wanted) {
        boolean byTime = orderings.stream().allMatch(ordering -> ordering.variable == null) && orderings.size() <= 1;
        Sql order = order(context.dialect());
        return sources(context, byTime ? new Lookup.Head(shelf.time(), wanted) : null)
                .heads(context.dialect(), order, orderings.isEmpty() || orderings.get(0).descending, wanted)
                .between("select " + shelf.root() + ", " + shelf.time() + ", " + shelf.details() + " from ", "")
                .followedBy(order);
    }

    private Sources sources(CommandContext context, Lookup.@Nullable Head head) {
        return new Sources(Shelf.sources(context, box, userId, tenantId, head), filters.toSql(context));
    }

    private Sql order(Dialect dialect) {
        List<@Nullable Object> arguments = new ArrayList<>();
        StringJoiner terms = new StringJoiner(", ", "order by ", "");
        boolean newestFirst = true;
        for (Ordering ordering : orderings) {
            if (ordering.variable == null) {
                terms.add(shelf.time() + (ordering.descending ? " desc" : ""));
                newestFirst = ordering.descending;
                continue;
            }
            for (String value : values.sortKeys(dialect)) {
                String term = dialect.orderBy(
                        "(select max(" + value + ") from " + (live ? "ACT_RU_VARIABLE" : "ACT_HI_VARINST")
                                + " V where V.NAME_ = ? and " + rootVariable + ")",
                        ordering.descending,
                        false);
                terms.add(term);
                // A dialect may repeat the expression, to place the nulls.
                term.chars().filter(character -> character == '?').forEach(_ -> arguments.add(ordering.variable));
            }
        }
        return new Sql(
                terms.add(newestFirst ? shelf.time() + " desc, R.ID_ desc" : "R.ID_")
                        .toString(),
                arguments);
    }

    private InboxQuery direct(boolean descending) {
        Orderings.last(orderings).descending = descending;
        return this;
    }

    private Filter ofRoot(Filter condition) {
        Filter filter = exists(
                (live ? "ACT_RU_EXECUTION" : "ACT_HI_PROCINST") + " I",
                sql("I.ID_ = " + shelf.root()).and(condition));
        return Filter.shaped("root " + requireNonNull(condition.shape()), filter);
    }

    private InboxQuery where(Filter filter) {
        filters.put(filter);
        return this;
    }

    private record ItemPage(List<InboxItem> items, long total) implements Page<InboxItem> {}
}
