package dev.warhost.server.hosting;

import static dev.warhost.server.limits.BattleRefusedException.noHeadroom;
import static dev.warhost.server.limits.BattleRefusedException.tooLarge;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.limits.HeapEstimate;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Terrain;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Decides whether there is room for one more battle, before any of it is built. Any thread may call it. */
final class Capacity {
    private static final long MIB = 1 << 20;

    private final Limiter limiter;
    private final Supplier<Stream<HostedBattle>> battles;
    private final long budgetBytes;
    private int building;
    private long buildingBytes;

    Capacity(Limiter limiter, long heapBytes, Supplier<Stream<HostedBattle>> battles, MeterRegistry registry) {
        this.limiter = limiter;
        this.battles = battles;
        budgetBytes = heapBytes / 100 * limiter.get(Limit.HEAP_PERCENT);
        Gauge.builder("warhost.battle.heap", this::takenBytes)
                .baseUnit("bytes")
                .description("The heap that the battles in memory are estimated to need")
                .register(registry);
        Gauge.builder("warhost.battle.heap.budget", () -> budgetBytes)
                .baseUnit("bytes")
                .description("The share of the heap that battles may take")
                .register(registry);
    }

    /**
     * Keeps room for a battle while it is built. By the time that the builder returns, it must be among the battles.
     *
     * @throws BattleRefusedException if there is none
     */
    <T> T admit(BattlePlan plan, Supplier<T> builder) {
        long bytes = HeapEstimate.bytes(plan);
        requireFit(plan.scenario(), bytes);
        reserve(bytes);
        try {
            return builder.get();
        } finally {
            release(bytes);
        }
    }

    /** By the limits on battles and on heap. */
    synchronized Headroom headroom() {
        long live = unfinished();
        long takenPercent = Math.max(100 * live / limiter.get(Limit.BATTLES), 100 * takenBytes() / budgetBytes);
        return new Headroom((int) Math.max(0, 100 - takenPercent), (int) live);
    }

    private long unfinished() {
        return building + battles.get().filter(HostedBattle::isLive).count();
    }

    private void requireFit(Scenario scenario, long bytes) {
        Terrain map = scenario.terrain();
        if (map.width() * map.height() > limiter.get(Limit.MAP_CELLS)) {
            throw tooLarge("the map is " + map.width() + " x " + map.height(), Limit.MAP_CELLS, limiter);
        }
        if (scenario.capacity() > limiter.get(Limit.UNITS)) {
            throw tooLarge(
                    "with its spawners and reserves, the battle has room for " + scenario.capacity() + " units",
                    Limit.UNITS,
                    limiter);
        }
        if (bytes > budgetBytes) {
            throw tooLarge(
                    needs(bytes) + ", and the server has " + budgetBytes / MIB + " MiB for all of its battles",
                    Limit.HEAP_PERCENT,
                    limiter);
        }
    }

    private synchronized void reserve(long bytes) {
        if (unfinished() >= limiter.get(Limit.BATTLES)) {
            throw noHeadroom("the server is full", Limit.BATTLES, limiter);
        }
        long freeBytes = Math.max(0, budgetBytes - takenBytes());
        if (bytes > freeBytes) {
            throw noHeadroom(needs(bytes) + ", and " + freeBytes / MIB + " MiB are free", Limit.HEAP_PERCENT, limiter);
        }
        building++;
        buildingBytes += bytes;
    }

    private synchronized void release(long bytes) {
        building--;
        buildingBytes -= bytes;
    }

    private synchronized long takenBytes() {
        return buildingBytes + battles.get().mapToLong(HostedBattle::heapBytes).sum();
    }

    private static String needs(long bytes) {
        return "the battle needs about " + (bytes + MIB - 1) / MIB + " MiB of memory";
    }
}
