package io.millrace.engine.approval;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a page of a box, in a fixed number of statements. Filters on variables look at those of the root instance.
 * Without an ordering, the newest item comes first.
 *
 * <p>As in a {@link io.millrace.engine.query.Query}, null is not accepted except as the value of a variable, and a filter
 * that is given again replaces its value. Each filter on a variable adds a condition.
 */
public interface InboxQuery {
    InboxQuery processDefinitionKey(String key);

    InboxQuery businessKey(String businessKey);

    InboxQuery startedBy(String userId);

    /** Of {@link InboxItem#name()}, with {@code %} for any text. */
    InboxQuery nameLike(String pattern);

    InboxQuery status(Status status);

    /** Only for the box {@link Box#COPIED}. */
    InboxQuery unread();

    InboxQuery variableValueEquals(String name, @Nullable Object value);

    InboxQuery variableValueNotEquals(String name, @Nullable Object value);

    InboxQuery variableValueGreaterThan(String name, Object value);

    InboxQuery variableValueGreaterThanOrEqual(String name, Object value);

    InboxQuery variableValueLessThan(String name, Object value);

    InboxQuery variableValueLessThanOrEqual(String name, Object value);

    InboxQuery variableValueLike(String name, String pattern);

    InboxQuery includeVariables(String... names);

    /** By {@link InboxItem#time()}, ascending unless {@link #desc} follows. */
    InboxQuery orderByTime();

    /** Numbers of all types sort together. Requests without the variable come last. */
    InboxQuery orderByVariable(String name);

    InboxQuery asc();

    InboxQuery desc();

    /** Passes over {@code firstResult} items. */
    Page<InboxItem> page(int firstResult, int maxResults);

    /** The items of {@link #page} without the total, which in a large box is most of the work. */
    List<InboxItem> listPage(int firstResult, int maxResults);

    long count();
}
