package io.millrace.engine.internal.identity;

import io.millrace.engine.approval.ProxyPeriod;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.time.DueDates;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.ProxyRow;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Those who stand in for one user.
 *
 * @param tenantId null for the proxies that hold in all tenants
 */
public record Proxies(
        CommandContext context, String userId, @Nullable String tenantId) {
    /** The periods in which the proxy stands in for someone now. */
    public static List<ProxyRow> heldBy(CommandContext context, String proxyId) {
        Sql current = Sql.of(
                "R.PROXY_ID_ = ? and R.FROM_TIME_ <= ? and R.UNTIL_TIME_ > ?", proxyId, context.now(), context.now());
        return context.query(ProxyRow.TABLE.selectWhere(current).between("", " order by R.ID_"), ProxyRow.TABLE);
    }

    /** The periods of all users that include the current time. */
    public static List<ProxyRow> findAllCurrent(CommandContext context) {
        Sql current = Sql.of("R.FROM_TIME_ <= ? and R.UNTIL_TIME_ > ?", context.now(), context.now());
        return context.query(ProxyRow.TABLE.selectWhere(current), ProxyRow.TABLE);
    }

    public void set(String proxyId, Instant from, Instant until) {
        rows().stream()
                .filter(row -> row.proxyId.equals(proxyId) || hasEnded(row))
                .forEach(this::delete);
        ProxyRow row = new ProxyRow();
        row.id = context.nextId();
        row.userId = userId;
        row.proxyId = proxyId;
        row.tenantId = tenantId;
        row.from = storable(from);
        row.until = storable(until);
        context.work().insert(row);
    }

    /** Returns whether there was such a proxy. */
    public boolean remove(String proxyId) {
        List<ProxyRow> theirs =
                rows().stream().filter(row -> row.proxyId.equals(proxyId)).toList();
        theirs.forEach(this::delete);
        return !theirs.isEmpty();
    }

    public List<ProxyPeriod> current() {
        return rows().stream()
                .filter(row -> !hasEnded(row))
                .<ProxyPeriod>map(row -> new Period(row.proxyId, row.from, row.until))
                .toList();
    }

    /** Callers say "always" with the ends of time, which no database holds. */
    private static Instant storable(Instant instant) {
        Instant capped = instant.isAfter(DueDates.LATEST) ? DueDates.LATEST : instant;
        return (capped.isBefore(Instant.EPOCH) ? Instant.EPOCH : capped).truncatedTo(ChronoUnit.MILLIS);
    }

    private boolean hasEnded(ProxyRow row) {
        return !row.until.isAfter(context.now());
    }

    private void delete(ProxyRow row) {
        context.work().deleteById(ProxyRow.TABLE, row.id);
    }

    private List<ProxyRow> rows() {
        return context
                .query(
                        ProxyRow.TABLE
                                .selectWhere(Sql.of("R.USER_ID_ = ?", userId))
                                .between("", " order by R.ID_"),
                        ProxyRow.TABLE)
                .stream()
                .filter(row -> Objects.equals(row.tenantId, tenantId))
                .toList();
    }

    private record Period(String proxyId, Instant from, Instant until) implements ProxyPeriod {}
}
