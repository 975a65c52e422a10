package dev.warhost.server.hosting;

import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Turns the host's deadlines into moments that mean the same to another process, and back. */
final class WallClock {
    /** The time that players are left, at least, to come back after a restart. Less if they had less. */
    static final Duration GRACE = Duration.ofMinutes(1);

    private final LongSupplier clock;
    private final InstantSource wall;
    private final long openedNs;

    WallClock(LongSupplier clock, InstantSource wall) {
        this.clock = clock;
        this.wall = wall;
        openedNs = clock.getAsLong();
    }

    /** For battles that clients can come back to from now on. */
    WallClock openedNow() {
        return new WallClock(clock, wall);
    }

    long nowMs() {
        return wall.millis();
    }

    /** Null for {@link TickLoop#NEVER}. */
    @Nullable
    Long moment(long deadlineNs) {
        return deadlineNs == TickLoop.NEVER
                ? null
                : nowMs() + TimeUnit.NANOSECONDS.toMillis(deadlineNs - clock.getAsLong());
    }

    /** Of a moment that was noted at another. Time runs on while no server does, but does not run out. */
    long deadlineNs(@Nullable Long momentMs, long notedMs) {
        if (momentMs == null) {
            return TickLoop.NEVER;
        }
        long leftThenMs = momentMs - notedMs;
        long leftNowMs = Math.min(leftThenMs, momentMs - nowMs());
        return Math.max(
                clock.getAsLong() + TimeUnit.MILLISECONDS.toNanos(leftNowMs),
                openedNs + TimeUnit.MILLISECONDS.toNanos(Math.min(leftThenMs, GRACE.toMillis())));
    }
}
