package dev.warhost.bench;

import dev.warhost.sim.Commands;
import java.util.Locale;
import java.util.stream.LongStream;

/** How long a run of ticks took, one by one, and what the mean one allocated. */
record TickTimes(double p50Ms, double p99Ms, double maxMs, long allocatedBytes) {
    static final String HEADING = "p50, ms   p99, ms   max, ms   allocated, bytes";

    static TickTimes of(int ticks, WatchedBattle battle, Commands.Source orders) {
        battle.resetMeters();
        long[] ns = LongStream.generate(() -> battle.playTick(orders))
                .limit(ticks)
                .sorted()
                .toArray();
        return new TickTimes(
                ns[ticks / 2] / 1e6, ns[ticks * 99 / 100] / 1e6, ns[ticks - 1] / 1e6, battle.allocatedBytes / ticks);
    }

    static TickTimes of(int ticks, WatchedBattle battle) {
        return of(ticks, battle, Commands.Source.NONE);
    }

    String row() {
        return String.format(Locale.ROOT, "%7.2f %9.2f %9.2f %18d", p50Ms, p99Ms, maxMs, allocatedBytes);
    }
}
