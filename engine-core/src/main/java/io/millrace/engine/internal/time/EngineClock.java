package io.millrace.engine.internal.time;

import io.millrace.engine.runtime.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The system's clock, until it is stopped at some time. */
public final class EngineClock implements Clock {
    private record Setting(@Nullable Instant stoppedAt, ZoneId zone) {}

    private volatile ZoneId configuredZone = ZoneId.systemDefault();
    private volatile Setting setting = new Setting(null, configuredZone);

    public void setZone(ZoneId zone) {
        configuredZone = zone;
        setting = new Setting(setting.stoppedAt(), zone);
    }

    @Override
    public Date getCurrentTime() {
        Instant stoppedAt = setting.stoppedAt();
        return stoppedAt == null ? new Date() : Date.from(stoppedAt);
    }

    @Override
    public Calendar getCurrentCalendar() {
        return getCurrentCalendar(getCurrentTimeZone());
    }

    @Override
    public Calendar getCurrentCalendar(TimeZone timeZone) {
        Calendar calendar = new GregorianCalendar(timeZone, Locale.ROOT);
        calendar.setTime(getCurrentTime());
        return calendar;
    }

    @Override
    public TimeZone getCurrentTimeZone() {
        return TimeZone.getTimeZone(setting.zone());
    }

    @Override
    public void setCurrentTime(Date currentTime) {
        setting = new Setting(Dates.toInstant(currentTime), setting.zone());
    }

    @Override
    public void setCurrentCalendar(Calendar currentTime) {
        setting = new Setting(currentTime.toInstant(), currentTime.getTimeZone().toZoneId());
    }

    @Override
    public void reset() {
        setting = new Setting(null, configuredZone);
    }
}
