package dev.warhost.server.limits;

/** A rate, with room for a burst of two seconds' worth. One thread at a time may use it. */
public final class TokenBucket {
    private static final int BURST_SECONDS = 2;

    private final double perSecond;
    private double tokens;
    private long refilledNs;

    TokenBucket(double perSecond, long nowNs) {
        this.perSecond = perSecond;
        tokens = burst();
        refilledNs = nowNs;
    }

    /** Takes nothing unless there is enough. A full bucket is enough for anything, so that no cost is refused for ever. */
    public boolean take(double cost, long nowNs) {
        tokens = Math.min(burst(), tokens + (nowNs - refilledNs) / 1e9 * perSecond);
        refilledNs = nowNs;
        if (tokens < Math.min(cost, burst())) {
            return false;
        }
        tokens -= cost;
        return true;
    }

    public void giveBack(double cost) {
        tokens += cost;
    }

    private double burst() {
        return BURST_SECONDS * perSecond;
    }
}
