package io.millrace.engine.internal.form;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.form.AbstractFormType;
import java.math.BigDecimal;
import java.text.DateFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The types that every engine has. Public only so that bean mappers and expressions can call their getters. */
public abstract class BuiltInType extends AbstractFormType {
    private final String name;

    private BuiltInType(String name) {
        this.name = name;
    }

    @Override
    public final String getName() {
        return name;
    }

    /** A field that was left empty has no value. */
    @Override
    public @Nullable Object convertFormValueToModelValue(@Nullable String text) {
        return text == null || text.isBlank() ? null : parse(text);
    }

    @Override
    public String convertModelValueToFormValue(Object value) {
        return value.toString();
    }

    abstract Object parse(String text);

    static MillraceException refused(String text, String expected) {
        return new MillraceIllegalArgumentException("'" + text + "' is not " + expected);
    }

    static final class Text extends BuiltInType {
        Text() {
            super("string");
        }

        @Override
        public @Nullable Object convertFormValueToModelValue(@Nullable String text) {
            return text == null ? null : parse(text);
        }

        @Override
        Object parse(String text) {
            return text;
        }
    }

    static final class WholeNumber extends BuiltInType {
        WholeNumber() {
            super("long");
        }

        @Override
        Object parse(String text) {
            try {
                return Long.valueOf(text.strip());
            } catch (NumberFormatException e) {
                throw refused(text, "a whole number that fits a long");
            }
        }
    }

    static final class Fraction extends BuiltInType {
        Fraction() {
            super("double");
        }

        /** Double.valueOf would also take NaN, and read "5d" as 5. */
        @Override
        Object parse(String text) {
            try {
                double number = new BigDecimal(text.strip()).doubleValue();
                if (Double.isInfinite(number)) {
                    throw refused(text, "a number that fits a double");
                }
                return number;
            } catch (NumberFormatException e) {
                throw refused(text, "a number such as 12.5");
            }
        }
    }

    static final class Flag extends BuiltInType {
        Flag() {
            super("boolean");
        }

        @Override
        Object parse(String text) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "true" -> true;
                case "false" -> false;
                default -> throw refused(text, "true or false");
            };
        }
    }

    static final class Choice extends BuiltInType {
        private final Map<String, @Nullable String> labels;

        Choice(Map<String, @Nullable String> labels) {
            super("enum");
            this.labels = labels;
        }

        @Override
        public @Nullable Object getInformation(String key) {
            return "values".equals(key) ? new LinkedHashMap<>(labels) : null;
        }

        /** Nothing chosen is refused too, unless the model offers it. */
        @Override
        public @Nullable Object convertFormValueToModelValue(@Nullable String text) {
            return text == null ? null : parse(text);
        }

        @Override
        Object parse(String text) {
            if (!labels.containsKey(text)) {
                throw refused(text, "one of " + labels.keySet());
            }
            return text;
        }
    }

    static final class Moment extends BuiltInType {
        private final String pattern;
        private final ZoneId zone;

        Moment(String pattern, ZoneId zone) {
            super("date");
            this.pattern = pattern;
            this.zone = zone;
        }

        @Override
        public @Nullable Object getInformation(String key) {
            return "datePattern".equals(key) ? pattern : null;
        }

        @Override
        public String convertModelValueToFormValue(Object value) {
            Object moment = value instanceof LocalDate day
                    ? day.atStartOfDay(zone)
                    : value instanceof LocalDateTime time ? time.atZone(zone) : value;
            if (moment instanceof Instant || moment instanceof ZonedDateTime || moment instanceof OffsetDateTime) {
                return format().format(Date.from(Instant.from((java.time.temporal.Temporal) moment)));
            }
            return moment instanceof Date || moment instanceof Long ? format().format(moment) : moment.toString();
        }

        @Override
        Object parse(String text) {
            ParsePosition position = new ParsePosition(0);
            Date date = format().parse(text.strip(), position);
            if (date == null || position.getIndex() < text.strip().length()) {
                throw refused(text, "a date of the form " + pattern);
            }
            return date;
        }

        /** Models have patterns of SimpleDateFormat, some of whose letters mean something else to java.time. */
        private DateFormat format() {
            try {
                DateFormat format = new SimpleDateFormat(pattern, Locale.US);
                format.setTimeZone(TimeZone.getTimeZone(zone));
                format.setLenient(false);
                return format;
            } catch (IllegalArgumentException e) {
                throw new MillraceException(
                        "The datePattern '" + pattern + "' in the model is wrong: " + e.getMessage(), e);
            }
        }
    }
}
