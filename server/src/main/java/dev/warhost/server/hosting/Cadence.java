package dev.warhost.server.hosting;

import java.util.concurrent.TimeUnit;

/**
 * When a battle's ticks are due. Deadlines are absolute, so work does not add to the period. After a stall the battle
 * catches up by a few ticks at most; the rest of the lost time is given up, and no tick is skipped.
 */
final class Cadence {
    static final int MAX_CATCH_UP_TICKS = 5;
    private static final long SECOND_NS = TimeUnit.SECONDS.toNanos(1);

    /** Battles start on a grid this coarse, so that a thread with hundreds of them wakes for several at once. */
    private static final long GRID_NS = TimeUnit.MILLISECONDS.toNanos(2);

    private static final double GOLDEN_FRACTION = 0.6180339887;

    private final int tickRate;
    private final double phase;
    private final Pace pace;
    private long originNs;
    private long ticks;
    private int overrunsInARow;

    /** Battles with consecutive serial numbers get phases that spread evenly over the period. */
    Cadence(int tickRate, long serial) {
        this.tickRate = tickRate;
        phase = serial * GOLDEN_FRACTION % 1;
        pace = new Pace(periodNs());
    }

    Pace pace() {
        return pace;
    }

    /** From 0 to 1. */
    double phase() {
        return phase;
    }

    long periodNs() {
        return SECOND_NS / tickRate;
    }

    void start(long nowNs) {
        long offsetNs = (long) (phase * periodNs()) / GRID_NS * GRID_NS;
        originNs = nowNs + Math.floorMod(offsetNs - nowNs, periodNs());
        ticks = 0;
    }

    long dueNs() {
        return originNs + ticks / tickRate * SECOND_NS + ticks % tickRate * SECOND_NS / tickRate;
    }

    /** Notes that the due tick starts now. Returns the time that the battle gives up for good. */
    long advance(long nowNs) {
        // An overloaded battle will never catch up, and its old deadlines would keep it ahead of its neighbours.
        int catchUpTicks = overrunsInARow < MAX_CATCH_UP_TICKS ? MAX_CATCH_UP_TICKS : 0;
        long lostNs = Math.max(0, (nowNs - dueNs()) / periodNs() - catchUpTicks) * periodNs();
        originNs += lostNs;
        ticks++;
        pace.countTick(lostNs);
        return lostNs;
    }

    /** Passes over every tick that is due but the last, which can then start at once. Returns how many. */
    long skipTo(long nowNs) {
        long elapsedNs = Math.max(0, nowNs - originNs);
        long lastDue = elapsedNs / SECOND_NS * tickRate + elapsedNs % SECOND_NS * tickRate / SECOND_NS;
        long skipped = Math.max(0, lastDue - ticks);
        ticks += skipped;
        return skipped;
    }

    void tickTook(long workNs) {
        overrunsInARow = workNs > periodNs() ? overrunsInARow + 1 : 0;
    }
}
