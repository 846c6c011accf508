package sabot.sandbox.hooks;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.TimeZone;
import java.util.zip.ZipEntry;
import sabot.sandbox.runtime.Sandbox;
import sabot.sandbox.runtime.Scheduler;

/**
 * Hooks for clocks. Every battle starts at the same instant in UTC, and time advances with the {@link Scheduler}'s
 * clock.
 */
public final class ClockHooks {
    /** 1 January 2025, UTC. */
    static final long START_MILLIS = 1_735_689_600_000L;

    /** The instructions charged for a clock read, which limits the iteration count of a busy wait. */
    private static final int CLOCK_READ_COST = 1000;

    private ClockHooks() {}

    public static long nanoTime() {
        Scheduler scheduler = Sandbox.getCurrent().getScheduler();
        scheduler.charge(CLOCK_READ_COST);
        return scheduler.getNanoTime();
    }

    public static long currentTimeMillis() {
        return START_MILLIS + nanoTime() / 1_000_000;
    }

    public static void setToNow(Object calendar) {
        ((Calendar) calendar).setTimeInMillis(currentTimeMillis());
    }

    public static void setToNowInUtc(Object calendar) {
        ((Calendar) calendar).setTimeZone(getTimeZone());
        setToNow(calendar);
    }

    public static void setEntryTime(ZipEntry entry) {
        if (entry.getTime() == -1) {
            entry.setTimeLocal(LocalDateTime.now(getClock()));
        }
    }

    public static TimeZone getTimeZone() {
        return TimeZone.getTimeZone("UTC");
    }

    public static ZoneId getZoneId() {
        return ZoneId.of("UTC");
    }

    public static Clock getClock() {
        return getClock(getZoneId());
    }

    public static Clock getClock(ZoneId zone) {
        return new VirtualClock(requireNonNull(zone));
    }

    public static Clock tickMillis(ZoneId zone) {
        return Clock.tick(getClock(zone), Duration.ofMillis(1));
    }

    public static Clock tickSeconds(ZoneId zone) {
        return Clock.tick(getClock(zone), Duration.ofSeconds(1));
    }

    public static Clock tickMinutes(ZoneId zone) {
        return Clock.tick(getClock(zone), Duration.ofMinutes(1));
    }

    private static final class VirtualClock extends Clock {
        private final ZoneId zone;

        VirtualClock(ZoneId zone) {
            this.zone = zone;
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId otherZone) {
            return getClock(otherZone);
        }

        @Override
        public Instant instant() {
            return Instant.ofEpochMilli(START_MILLIS).plusNanos(nanoTime());
        }
    }
}
