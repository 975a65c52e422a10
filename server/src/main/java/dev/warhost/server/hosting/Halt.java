package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.ErrorCode;
import java.time.Duration;

/** A match's standing still while storage is behind. A long one sends the clients away, to come back by themselves. */
final class Halt {
    static final Duration CLIENTS_KEPT = Duration.ofSeconds(5);
    static final Fault FAULT =
            ErrorCode.STORAGE_FAILED.closing("the battle is paused, as the server cannot write to its storage");

    private static final long LOOK_INTERVAL_NS = Duration.ofMillis(100).toNanos();

    private long sinceNs = TickLoop.NEVER;
    private long nextLookNs;

    boolean isOn() {
        return sinceNs != TickLoop.NEVER;
    }

    long nextLookNs() {
        return nextLookNs;
    }

    /** Begins it or goes on with it. Returns whether the clients must go. */
    boolean hold(long nowNs) {
        sinceNs = Math.min(sinceNs, nowNs);
        nextLookNs = nowNs + LOOK_INTERVAL_NS;
        return nowNs - sinceNs >= CLIENTS_KEPT.toNanos();
    }

    /** Returns how long it lasted. */
    long end(long nowNs) {
        long lastedNs = nowNs - sinceNs;
        sinceNs = TickLoop.NEVER;
        return lastedNs;
    }
}
