package dev.warhost.server.hosting;

import java.util.concurrent.TimeUnit;

/** How busy one tick thread is. That thread reports each job, and any thread may ask. */
final class Workload {
    static final int WINDOW_SECONDS = 5;

    private static final long SECOND_NS = TimeUnit.SECONDS.toNanos(1);
    private static final long IDLE = Long.MAX_VALUE;

    /** A ring: the time spent on finished jobs in the current second and in each of those before it. */
    private final long[] busyNsBySecond = new long[WINDOW_SECONDS + 1];

    private long currentSecond;
    private long totalNs;
    private long jobStartNs = IDLE;

    synchronized void begin(long nowNs) {
        jobStartNs = nowNs;
    }

    synchronized void end(long nowNs) {
        moveOnTo(nowNs);
        long oldest = Math.max(jobStartNs / SECOND_NS, currentSecond - WINDOW_SECONDS);
        for (long second = oldest; second <= currentSecond; second++) {
            busyNsBySecond[place(second)] +=
                    Math.max(0, Math.min(nowNs, (second + 1) * SECOND_NS) - Math.max(jobStartNs, second * SECOND_NS));
        }
        totalNs += nowNs - jobStartNs;
        jobStartNs = IDLE;
    }

    /** The time spent on all finished jobs. */
    synchronized long totalNs() {
        return totalNs;
    }

    /** How long the job in hand has taken so far, or 0 with none. */
    synchronized long jobNs(long nowNs) {
        return Math.max(0, nowNs - jobStartNs);
    }

    /** The busy share of the last five to six seconds, with the job in hand. */
    synchronized int percent(long nowNs) {
        moveOnTo(nowNs);
        long busyNs = jobNs(nowNs);
        for (long each : busyNsBySecond) {
            busyNs += each;
        }
        long windowNs = WINDOW_SECONDS * SECOND_NS + Math.max(0, nowNs - currentSecond * SECOND_NS);
        return (int) Math.min(100, 100 * busyNs / windowNs);
    }

    private void moveOnTo(long nowNs) {
        long second = nowNs / SECOND_NS;
        for (long next = Math.max(currentSecond + 1, second - WINDOW_SECONDS); next <= second; next++) {
            busyNsBySecond[place(next)] = 0;
        }
        currentSecond = Math.max(currentSecond, second);
    }

    private int place(long second) {
        return (int) (second % busyNsBySecond.length);
    }
}
