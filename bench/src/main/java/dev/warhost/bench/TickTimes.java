package dev.warhost.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.LongSupplier;

/** How long a run of ticks took, one by one, and what the calling thread allocated in the mean one. */
record TickTimes(double p50Ms, double p99Ms, double maxMs, long allocatedBytes) {
    static final String HEADING = "p50, ms   p99, ms   max, ms   allocated, bytes";

    /** Each call of {@code tick} plays one, and returns its nanoseconds. */
    static TickTimes of(int ticks, LongSupplier tick) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] ns = new long[ticks];
        long[] bytes = new long[ticks];
        for (int i = 0; i < ticks; i++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            ns[i] = tick.getAsLong();
            bytes[i] = thread.getCurrentThreadAllocatedBytes() - before;
        }
        Arrays.sort(ns);
        return new TickTimes(
                ns[ticks / 2] / 1e6,
                ns[ticks * 99 / 100] / 1e6,
                ns[ticks - 1] / 1e6,
                Arrays.stream(bytes).sum() / ticks);
    }

    String row() {
        return String.format(Locale.ROOT, "%7.2f %9.2f %9.2f %18d", p50Ms, p99Ms, maxMs, allocatedBytes);
    }
}
