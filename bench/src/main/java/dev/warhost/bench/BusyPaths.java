package dev.warhost.bench;

import dev.warhost.server.content.MapFiles;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateReader;
import dev.warhost.sim.state.StateWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Gives the pathfinder eight groups and many doors on a map, and reports what routes, checkpoints and swings cost. */
public final class BusyPaths {
    private static final int UNITS = 5_000;
    private static final int GROUPS = 8;
    private static final int DOORS = 1_000;
    private static final int ROUNDS = 15;

    private final Random random = new Random(1);
    private final Terrain terrain;
    private final long[] doors;
    private final Navigator navigator;

    private BusyPaths(Terrain map) {
        terrain = map.copy();
        doors = openPoints(DOORS);
        for (long door : doors) {
            terrain.addDoorway(cellX(door), cellY(door));
        }
        navigator = newNavigator();
    }

    public static void main(String[] args) {
        if (args.length != 1) {
            throw new IllegalArgumentException("give a map file");
        }
        BusyPaths paths = new BusyPaths(MapFiles.read(Path.of(args[0])));
        paths.route();
        paths.checkpoint();
        paths.swing();
    }

    private void route() {
        long[] goals = openPoints(GROUPS);
        long[] starts = openPoints(UNITS);
        for (int slot = 0; slot < UNITS; slot++) {
            long goal = goals[slot % GROUPS];
            navigator.add(slot, 0, 0);
            navigator.routeShared(slot, Point.x(starts[slot]), Point.y(starts[slot]), Point.x(goal), Point.y(goal));
        }
        int ticks = 0;
        for (;
                IntStream.range(0, UNITS).mapToObj(navigator::status).anyMatch(Navigator.Status.PENDING::equals);
                ticks++) {
            navigator.work();
        }
        System.out.printf(
                Locale.ROOT,
                "all routed after %d ticks, by %d fields; work in a tick: at most %d of %d%n",
                ticks,
                navigator.fields(),
                navigator.mostWorkInATick(),
                navigator.budgetPerTick());
    }

    private void checkpoint() {
        byte[] saved = save();
        Navigator loaded = newNavigator();
        System.out.printf(
                Locale.ROOT,
                "checkpoint: %d KiB, saved in %.2f ms, loaded in %.0f ms%n",
                saved.length / 1024,
                medianMs(this::save),
                medianMs(() -> loaded.traverse(new StateReader(saved, true))));
    }

    private void swing() {
        double ms = medianMs(() -> {
            setDoors(false);
            setDoors(true);
        });
        System.out.printf(Locale.ROOT, "a door opens or closes in %.1f microseconds%n", ms * 1e3 / (2 * DOORS));
    }

    private void setDoors(boolean open) {
        for (long door : doors) {
            navigator.learn(0, cellX(door), cellY(door), open);
        }
    }

    private byte[] save() {
        StateWriter writer = new StateWriter();
        navigator.traverse(writer);
        return writer.bytes();
    }

    private Navigator newNavigator() {
        return new Navigator(terrain, UNITS, 1, false, Navigator.DEFAULT_BUDGET);
    }

    private long[] openPoints(int count) {
        return LongStream.generate(
                        () -> Point.ofCell(random.nextInt(terrain.width()), random.nextInt(terrain.height())))
                .filter(point -> terrain.walkable(cellX(point), cellY(point)))
                .limit(count)
                .toArray();
    }

    private static double medianMs(Runnable task) {
        long[] ns = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long startNs = System.nanoTime();
            task.run();
            ns[round] = System.nanoTime() - startNs;
        }
        Arrays.sort(ns);
        return ns[ROUNDS / 2] / 1e6;
    }

    private static int cellX(long point) {
        return Fixed.cell(Point.x(point));
    }

    private static int cellY(long point) {
        return Fixed.cell(Point.y(point));
    }
}
