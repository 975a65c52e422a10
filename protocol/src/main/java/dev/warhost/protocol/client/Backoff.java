package dev.warhost.protocol.client;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** The wait before a round of attempts, which doubles each time. */
final class Backoff {
    static final long FIRST_MS = 250;
    static final long BRIEF_MS = 1_000;
    static final long MAX_MS = 8_000;

    private long longestMs = FIRST_MS;

    /** A random share, so that the clients of a lost server do not all come back at once. */
    Duration next() {
        long waitMs = ThreadLocalRandom.current().nextLong(longestMs / 2, longestMs + 1);
        longestMs = Math.min(2 * longestMs, MAX_MS);
        return Duration.ofMillis(waitMs);
    }

    void reset() {
        longestMs = FIRST_MS;
    }

    void keepBrief() {
        longestMs = Math.min(longestMs, BRIEF_MS);
    }
}
