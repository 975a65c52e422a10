package dev.warhost.server.socket;

import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.limits.TokenBucket;

/** What each thing that a client sends counts towards its {@link Limit#MESSAGE_RATE}. */
final class MessageRate {
    private static final int BYTES_PER_TOKEN = 2048;

    private final Limiter limiter;
    private final TokenBucket bucket;

    MessageRate(Limiter limiter, long nowNs) {
        this.limiter = limiter;
        bucket = limiter.bucket(Limit.MESSAGE_RATE, nowNs);
    }

    void chargeMessage(int bytes, long nowNs) throws Refusal {
        int cost = 1 + bytes / BYTES_PER_TOKEN;
        charge(cost, nowNs);
    }

    /** Little, because the library and not the game chooses the fragments' size; but empty ones cannot go on for ever. */
    void chargeFragment(long nowNs) throws Refusal {
        charge(0.125, nowNs);
    }

    void refundMessage() {
        bucket.giveBack(1);
    }

    private void charge(double cost, long nowNs) throws Refusal {
        if (!bucket.take(cost, nowNs)) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED,
                    limiter.hit(Limit.MESSAGE_RATE) + ", counting one more for each " + BYTES_PER_TOKEN + " bytes");
        }
    }
}
