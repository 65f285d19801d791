package io.millrace.engine.internal.time;

import static java.util.Objects.requireNonNullElse;

import io.millrace.engine.MillraceIllegalArgumentException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAmount;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * When timers fire. Values are what an expression gives: text, a date or a duration.
 *
 * <p>A cycle keeps to its grid however late it is run. Occurrences that lie in the past are skipped, and do not count
 * against the number of repetitions. An end is inclusive.
 */
public final class Timers {
    private static final int LONGEST_REPEAT = 255;
    private static final String DATE_FORMS = "an ISO 8601 date (2030-01-31) or date and time (2030-01-31T09:00:00)";
    private static final String DURATION_FORMS = "an ISO 8601 duration (PT15M, P2DT4H, P1W)";
    private static final String CYCLE_FORMS = "an ISO 8601 cycle (R3/PT10M, R/2030-01-31T09:00:00/P1D,"
            + " R/PT1H/2030-01-31T09:00:00) or a cron expression that starts with the seconds (0 0 9 ? * MON-FRI)";

    private Timers() {}

    public static Occurrence date(Object value, ZoneId zone) {
        return read(value, "date", DATE_FORMS, () -> {
            if (value instanceof TemporalAmount || value.toString().strip().startsWith("P")) {
                throw new DateTimeException("It is a duration");
            }
            return once(value, Instant.EPOCH.atZone(zone));
        });
    }

    /** Takes a duration from {@code now} too, as Activiti's timeDate does. */
    public static Occurrence date(Object value, Instant now, ZoneId zone) {
        return read(value, "date", DueDates.FORMS, () -> once(value, now.atZone(zone)));
    }

    /** Takes a date object too, and an interval, which is due when it ends. */
    public static Occurrence duration(Object value, Instant now, ZoneId zone) {
        return read(value, "duration", DURATION_FORMS, () -> {
            ZonedDateTime start = now.atZone(zone);
            return value instanceof CharSequence
                    ? new Occurrence(IsoCycle.endOfInterval(value.toString().strip(), start), null)
                    : once(value, start);
        });
    }

    /** The first occurrence after {@code now}, or null if there is none. */
    public static @Nullable Occurrence cycle(Object value, Instant now, ZoneId zone, @Nullable Instant end) {
        String text = value.toString().strip();
        Instant limit = end == null || end.isAfter(DueDates.LATEST) ? DueDates.LATEST : end;
        ZonedDateTime after = now.truncatedTo(ChronoUnit.MILLIS).atZone(zone);
        return read(value, "cycle", CYCLE_FORMS, () -> {
                    if (text.length() > LONGEST_REPEAT) {
                        throw new DateTimeException("It is too long: " + LONGEST_REPEAT + " characters at most");
                    }
                    return text.startsWith("R")
                            ? IsoCycle.parse(text, after).firstAfter(after, limit)
                            : new CronCycle(text).firstAfter(after, limit);
                })
                .orElse(null);
    }

    /** The occurrence after the one that was due at {@code lastDue}, or null if there is none. */
    public static @Nullable Occurrence next(
            String repeat, Instant lastDue, Instant now, ZoneId zone, @Nullable Instant end) {
        return cycle(repeat, now.isAfter(lastDue) ? now : lastDue, zone, end);
    }

    /** For a cycle that has no occurrence left: a single one at the cycle's end, or at {@code now} if that has passed. */
    public static Occurrence findEndOfEmptyCycle(Object value, Instant now, ZoneId zone, @Nullable Instant end) {
        String text = value.toString().strip();
        Instant ownEnd = text.startsWith("R")
                ? requireNonNullElse(IsoCycle.parse(text, now.atZone(zone)).end(), DueDates.LATEST)
                : cycle(text, now, zone, null) == null ? now : DueDates.LATEST;
        Instant earliestEnd = end != null && end.isBefore(ownEnd) ? end : ownEnd;
        return new Occurrence(DueDates.storable(earliestEnd.isAfter(now) ? earliestEnd : now), null);
    }

    private static Occurrence once(Object value, ZonedDateTime now) {
        return new Occurrence(DueDates.resolve(value, now), null);
    }

    private static <T> T read(Object value, String kind, String forms, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (DateTimeException | ArithmeticException | IllegalArgumentException e) {
            // A parser's own message only repeats the text.
            String detail = e instanceof DateTimeParseException ? "" : " (" + e.getMessage() + ")";
            throw new MillraceIllegalArgumentException(
                    "'" + value + "' is not a timer " + kind + detail + ". Give " + forms, e);
        }
    }
}
