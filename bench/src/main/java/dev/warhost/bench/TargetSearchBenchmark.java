package dev.warhost.bench;

import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.combat.TargetFinder;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One unit's search for its nearest enemy in a melee: through the spatial hash, and by looking at everybody. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first
public class TargetSearchBenchmark {
    private static final int RANGE = 10 << Fixed.BITS;
    private static final int SETTLING_TICKS = 40;
    private static final int CHECKED_SEARCHES = 500;

    @Param({"1000", "10000", "100000"})
    public int count;

    private Battle battle;
    private Units units;
    private TargetFinder finder;
    private int seeker;

    @Setup
    public void begin() {
        battle = new Battle(Armies.MELEE.of(count));
        for (int tick = 0; tick < SETTLING_TICKS; tick++) {
            battle.step(Commands.Source.NONE, phase -> {});
        }
        units = battle.units();
        finder = new TargetFinder(units, battle.fog(), battle.counters());
        for (int search = 0; search < CHECKED_SEARCHES; search++) {
            if (spatialHash() != scan(seeker)) {
                throw new IllegalStateException("the two searches disagree for slot " + seeker);
            }
        }
    }

    @Benchmark
    public int spatialHash() {
        return finder.nearestEnemy(nextSeeker(), RANGE, (unit, enemy) -> true);
    }

    @Benchmark
    public int everybody() {
        return scan(nextSeeker());
    }

    private int nextSeeker() {
        seeker = seeker + 1 == count ? 0 : seeker + 1;
        return seeker;
    }

    private int scan(int from) {
        int side = units.side[from];
        int nearest = Units.NOBODY;
        long nearestSquared = Fixed.squared(RANGE);
        for (int other = 0; other < count; other++) {
            long squared = Fixed.squared(units.x[other] - units.x[from], units.y[other] - units.y[from]);
            if (squared <= nearestSquared
                    && units.side[other] != side
                    && (squared < nearestSquared || nearest == Units.NOBODY || units.id[other] < units.id[nearest])
                    && battle.fog().seesPlace(side, units.x[other], units.y[other])) {
                nearest = other;
                nearestSquared = squared;
            }
        }
        return nearest;
    }
}
