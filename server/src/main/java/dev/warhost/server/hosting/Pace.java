package dev.warhost.server.hosting;

import java.util.concurrent.TimeUnit;

/** How fast a battle's time runs beside the clock's, judged from the time that its ticks have lately given up. */
final class Pace {
    static final int FULL_PERCENT = 100;

    /** Time is given up in whole periods, so one window's figure trembles. A change this small is no news. */
    private static final int STEP_PERCENT = 10;

    private static final int LEAST_WINDOW_PERIODS = 10;

    private final long periodNs;
    private final long windowNs;
    private long playedNs;
    private long lostNs;
    private int percent = FULL_PERCENT;

    Pace(long periodNs) {
        this.periodNs = periodNs;
        windowNs = Math.max(TimeUnit.SECONDS.toNanos(1), LEAST_WINDOW_PERIODS * periodNs);
    }

    /** From 1 to 100. */
    int percent() {
        return percent;
    }

    void countTick(long givenUpNs) {
        playedNs += periodNs;
        lostNs += givenUpNs;
        if (playedNs + lostNs < windowNs) {
            return;
        }
        int measured = (int) Math.max(1, Math.round((double) FULL_PERCENT * playedNs / (playedNs + lostNs)));
        if (lostNs == 0 || Math.abs(measured - percent) * FULL_PERCENT >= STEP_PERCENT * percent) {
            percent = measured;
        }
        playedNs = 0;
        lostNs = 0;
    }
}
