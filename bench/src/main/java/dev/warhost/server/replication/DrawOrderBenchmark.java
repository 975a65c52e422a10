package dev.warhost.server.replication;

import dev.warhost.sim.space.Fixed;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Random;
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

/** Three ways to put a view in draw order. Each takes the entities in, and reads all of them out. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 10, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class DrawOrderBenchmark {
    private static final int TOP_CELL = 64;
    private static final int CELLS_ABOVE_THE_TOP = 2;

    /** Every call gets another stretch of these. The processor would learn the branches of one small input by heart. */
    private static final int DEPTHS = 1 << 18;

    @Param({"25", "100", "1000", "10000"})
    public int entities;

    /** The padded views of cameras 18, 36 and 128 cells high. */
    @Param({"32", "64", "160"})
    public int rows;

    private final DrawOrder order = new DrawOrder();
    private final PriorityQueue<Long> queue = new PriorityQueue<>();
    private int[] depths = {};
    private long[] keys = {};
    private int start;

    @Setup
    public void scatter() {
        keys = new long[entities];
        depths = new Random(1)
                .ints(DEPTHS, (TOP_CELL - CELLS_ABOVE_THE_TOP) * Fixed.CELL, (TOP_CELL + rows) * Fixed.CELL)
                .toArray();
    }

    @Benchmark
    public int priorityQueue() {
        nextStretch();
        for (int index = 0; index < entities; index++) {
            queue.add((long) depths[start + index] << 32 | index);
        }
        int digest = 0;
        while (!queue.isEmpty()) {
            digest = 31 * digest + queue.remove().intValue();
        }
        return digest;
    }

    @Benchmark
    public int packedSort() {
        nextStretch();
        for (int index = 0; index < entities; index++) {
            keys[index] = (long) depths[start + index] << 32 | index;
        }
        Arrays.sort(keys);
        int digest = 0;
        for (long key : keys) {
            digest = 31 * digest + (int) key;
        }
        return digest;
    }

    @Benchmark
    public int rowBuckets() {
        nextStretch();
        order.clear();
        for (int index = 0; index < entities; index++) {
            order.add(depths[start + index], index);
        }
        order.sort(TOP_CELL, rows);
        int digest = 0;
        for (int place = 0; place < order.size(); place++) {
            digest = 31 * digest + order.tag(place);
        }
        return digest;
    }

    private void nextStretch() {
        start = (start + entities) % (DEPTHS - entities);
    }
}
