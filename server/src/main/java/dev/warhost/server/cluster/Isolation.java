package dev.warhost.server.cluster;

import dev.warhost.server.cluster.Message.Report;
import java.time.Duration;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Notices that this node alone has lost the database. To Pekko it is healthy, so unless it leaves, its battles stay halted while
 * other nodes could run them. Any thread may call it.
 */
final class Isolation {
    /** Longer than nodes differ in finding a database that has come back. */
    static final Duration LIMIT = Duration.ofSeconds(15);

    private final LongSupplier clock;
    private @Nullable Long otherReachedNs;
    private @Nullable Long sinceNs;

    Isolation(LongSupplier clock) {
        this.clock = clock;
    }

    /** Of another node. */
    synchronized void hear(Report report) {
        if (report.reachesDatabase() && !report.leaving()) {
            otherReachedNs = clock.getAsLong();
        }
    }

    /** To be asked every second or so. */
    synchronized boolean hasLastedTooLong(boolean reachesDatabase) {
        long nowNs = clock.getAsLong();
        if (reachesDatabase || otherReachedNs == null || nowNs - otherReachedNs > Placement.FRESH.toNanos()) {
            sinceNs = null;
            return false;
        }
        sinceNs = Objects.requireNonNullElse(sinceNs, nowNs);
        return nowNs - sinceNs >= LIMIT.toNanos();
    }
}
