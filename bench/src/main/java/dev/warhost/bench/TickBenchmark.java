package dev.warhost.bench;

import dev.warhost.bench.Audience.Cameras;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.rules.Scenario;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One tick of 10,000 units: the simulation alone, or with the frames of 100 clients. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class TickBenchmark {
    private static final int SETTLING_TICKS = 200;

    @Param
    public Armies armies;

    @Param({"0", "100"})
    public int clients;

    private WatchedBattle battle;

    /** Afresh, so that a faster build does not measure a later part of the battle. */
    @Setup(Level.Iteration)
    public void begin() {
        Scenario scenario = armies.of(10_000);
        battle = new WatchedBattle(scenario, Audience.allOver(scenario, clients, Cameras.PANNING, Encoding.BINARY));
        var unused = TickTimes.of(SETTLING_TICKS, battle);
    }

    @Benchmark
    public long tick() {
        return battle.playTick();
    }
}
