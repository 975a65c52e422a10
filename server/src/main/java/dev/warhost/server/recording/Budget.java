package dev.warhost.server.recording;

/** An allowance that grows with a battle's ticks. A cost that is known only afterwards may put it in debt. */
final class Budget {
    private final double perTick;
    private final double most;
    private double left;
    private int tick;

    /** It starts with all that it can save up. */
    Budget(double perTick, int savedTicks, int tick) {
        this.perTick = perTick;
        this.tick = tick;
        most = perTick * savedTicks;
        left = most;
    }

    double leftAt(int now) {
        left = Math.min(most, left + perTick * (now - tick));
        tick = now;
        return left;
    }

    void spend(long cost) {
        left -= (double) cost;
    }
}
