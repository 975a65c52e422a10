package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ServerMessage.BattleStats;
import dev.warhost.protocol.message.ServerMessage.PhaseTime;
import dev.warhost.protocol.message.ServerMessage.Stats;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Phase;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One battle's recent timings, for clients that subscribe to {@code stats}. They are the very figures that the metrics
 * get, summed over windows of 250 ms.
 */
final class Vitals {
    private static final long WINDOW_NS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int WINDOWS_FOR_RATE = 4;
    private static final int WINDOWS_FOR_AVERAGE = 40;
    private static final double NS_PER_MS = 1e6;
    private static final double NS_PER_SECOND = 1e9;

    private static final List<String> PHASES = Stream.concat(
                    Arrays.stream(Phase.values()).map(TickMetrics::nameOf), Stream.of(TickMetrics.REPLICATION))
            .toList();

    /** Totals since the battle began, so that any span is a difference of two. */
    private static final class Totals {
        final long[] phaseNs = new long[PHASES.size()];
        long atNs;
        long ticks;
        long workNs;
        long latenessNs;
        long threadBusyNs;
        long thinks;

        void copyFrom(Totals other) {
            System.arraycopy(other.phaseNs, 0, phaseNs, 0, phaseNs.length);
            atNs = other.atNs;
            ticks = other.ticks;
            workNs = other.workNs;
            latenessNs = other.latenessNs;
            threadBusyNs = other.threadBusyNs;
            thinks = other.thinks;
        }
    }

    private final Battle battle;
    private final LongSupplier threadBusyNs;
    private final Totals running = new Totals();
    private final List<Totals> marks =
            Stream.generate(Totals::new).limit(WINDOWS_FOR_AVERAGE + 1).toList();
    private boolean news;
    private long markCount;
    private long nextMarkNs;
    private long longestWorkNs;
    private long longestInLastWindowNs;

    Vitals(Battle battle, LongSupplier threadBusyNs) {
        this.battle = battle;
        this.threadBusyNs = threadBusyNs;
    }

    /** Whether a window closed as this tick started. */
    boolean hasNews() {
        return news;
    }

    void startTick(long nowNs, long latenessNs) {
        // By the deadline, so that a little jitter does not add a tick to every other window.
        boolean closes = markCount == 0 || nowNs - latenessNs >= nextMarkNs;
        news = closes && mark(nowNs);
        if (closes) {
            nextMarkNs = nowNs - latenessNs + WINDOW_NS;
        }
        running.latenessNs += latenessNs;
    }

    /** Closes the window early, for a battle that has come to rest. Returns whether it held a tick. */
    boolean closeWindow(long nowNs) {
        return running.ticks > windowsAgo(0).ticks && mark(nowNs);
    }

    void addPhase(Phase phase, long timeNs) {
        running.phaseNs[phase.ordinal()] += timeNs;
    }

    void endTick(long replicationNs, long workNs) {
        running.phaseNs[PHASES.size() - 1] += replicationNs;
        running.ticks++;
        running.workNs += workNs;
        longestWorkNs = Math.max(longestWorkNs, workNs);
    }

    /** Even the time that a tick takes tells of armies in the fog, so a player gets none of it. */
    Stats forPlayer() {
        return stats(null);
    }

    Stats forSpectator(int clients) {
        Totals end = windowsAgo(0);
        Totals start = windowsAgo(1);
        long ticks = Math.max(1, end.ticks - start.ticks);
        Census census = Census.of(battle, false);
        double spanNs = Math.max(1, end.atNs - start.atNs);
        List<PhaseTime> phases = IntStream.range(0, PHASES.size())
                .mapToObj(i -> new PhaseTime(PHASES.get(i), meanMs(end.phaseNs[i] - start.phaseNs[i], ticks)))
                .toList();
        return stats(new BattleStats(
                meanMs(end.workNs - start.workNs, ticks),
                meanMs(longestInLastWindowNs, 1),
                possibleRate(start),
                possibleRate(windowsAgo(WINDOWS_FOR_AVERAGE)),
                meanMs(end.latenessNs - start.latenessNs, ticks),
                rounded((end.threadBusyNs - start.threadBusyNs) / spanNs),
                phases,
                battle.units().count(),
                census.awake(),
                census.dormant(),
                Math.round((end.thinks - start.thinks) * NS_PER_SECOND / spanNs),
                clients,
                census.lightsOn(),
                census.lights(),
                census.cellEffects(),
                census.burningCells(),
                census.puddles()));
    }

    /** Ends a window and begins the next. Returns false if it held no tick, and then it is not kept. */
    private boolean mark(long nowNs) {
        boolean heldTick = running.ticks > windowsAgo(0).ticks;
        if (heldTick) {
            longestInLastWindowNs = longestWorkNs;
            longestWorkNs = 0;
        }
        if (heldTick || markCount == 0) {
            markCount++;
        }
        running.atNs = nowNs;
        running.threadBusyNs = threadBusyNs.getAsLong();
        running.thinks = battle.counters().thinks;
        windowsAgo(0).copyFrom(running);
        return heldTick;
    }

    /** A turn battle is not slow for having rested, so it reports the rate that it is set to. */
    private Stats stats(@Nullable BattleStats whole) {
        Totals end = windowsAgo(0);
        Totals start = windowsAgo(WINDOWS_FOR_RATE);
        int tickRate = battle.scenario().tickRate();
        return new Stats(
                battle.tick(),
                battle.turns() == null ? perSecond(end.ticks - start.ticks, end.atNs - start.atNs) : tickRate,
                rounded(1000.0 / tickRate),
                whole);
    }

    private double possibleRate(Totals since) {
        Totals end = windowsAgo(0);
        return perSecond(end.ticks - since.ticks, end.workNs - since.workNs);
    }

    private Totals windowsAgo(int windows) {
        return marks.get((int) (Math.max(0, markCount - 1 - windows) % marks.size()));
    }

    private static double perSecond(long count, long timeNs) {
        return Math.round(count * NS_PER_SECOND / Math.max(1, timeNs) * 10) / 10.0;
    }

    private static double meanMs(long totalNs, long ticks) {
        return rounded(totalNs / NS_PER_MS / ticks);
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
