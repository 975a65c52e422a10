package dev.warhost.sim.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Uses a navigator as units do, and checks every leg that it walks. A trail begins with its start. */
record Walker(Terrain terrain, Navigator navigator, int radius) {
    static final int SLOTS = 5_000;
    static final int SIDES = 8;

    Walker {
        navigator.add(0, 0, radius);
    }

    Walker(Terrain terrain) {
        this(terrain, Navigator.DEFAULT_BUDGET - Navigator.MAX_STEP);
    }

    /** No step begins once a tick's work has reached {@code allowance}. */
    Walker(Terrain terrain, int allowance) {
        this(terrain, new Navigator(terrain, SLOTS, SIDES, false, Navigator.MAX_STEP + allowance), 0);
    }

    Walker withRadius(double cells) {
        return new Walker(terrain, navigator, Fixed.fromCells(cells));
    }

    /** Changes the terrain, and tells the navigator. */
    void setOpen(int cellX, int cellY, boolean open) {
        terrain.obstruct(cellX, cellY, !open, false);
        navigator.learn(0, cellX, cellY, terrain.walkable(cellX, cellY));
    }

    boolean connected(long from, long to) {
        return navigator.connected(0, Point.x(from), Point.y(from), Point.x(to), Point.y(to));
    }

    long nearestReachable(long from, long to) {
        return navigator.nearestReachable(0, Point.x(from), Point.y(from), Point.x(to), Point.y(to));
    }

    void ask(int slot, int side, long from, long to) {
        navigator.add(slot, side, radius);
        navigator.route(slot, Point.x(from), Point.y(from), Point.x(to), Point.y(to));
    }

    void askShared(int slot, int side, long from, long to) {
        navigator.add(slot, side, radius);
        navigator.routeShared(slot, Point.x(from), Point.y(from), Point.x(to), Point.y(to));
    }

    void askBeacon(int slot, int side, long from) {
        navigator.add(slot, side, radius);
        navigator.routeToBeacon(slot, Point.x(from), Point.y(from));
    }

    /** Returns the ticks that it took. */
    int await(int slot) {
        int ticks = 0;
        while (navigator.status(slot) == Status.PENDING) {
            navigator.work();
            if (++ticks > 1_000_000) {
                fail("slot %d starves", slot);
            }
        }
        return ticks;
    }

    List<Long> walk(int slot, long from) {
        await(slot);
        assertThat(navigator.status(slot)).isEqualTo(Status.READY);
        List<Long> trail = new ArrayList<>(List.of(from));
        while (navigator.status(slot) == Status.READY) {
            long at = last(trail);
            long to = navigator.waypoint(slot, 0);
            if (!terrain.walkableLine(Point.x(at), Point.y(at), Point.x(to), Point.y(to))
                    || (navigator.fits(0, Point.x(at), Point.y(at)) && !straight(at, to))) {
                fail("the leg from %016x to %016x is not straight", at, to);
            }
            trail.add(to);
            navigator.advance(slot);
        }
        return trail;
    }

    List<Long> travel(long from, long to) {
        ask(0, 0, from, to);
        return walk(0, from);
    }

    List<Long> travelShared(long from, long to) {
        List<Long> trail = new ArrayList<>(List.of(from));
        for (boolean partial = true; partial; ) {
            askShared(0, 0, last(trail), to);
            await(0);
            partial = navigator.partial(0);
            extend(trail);
        }
        return trail;
    }

    List<Long> travelToBeacon(long from, int[] beacons) {
        List<Long> trail = new ArrayList<>(List.of(from));
        do {
            askBeacon(0, 0, last(trail));
            await(0);
            assertThat(navigator.partial(0)).isFalse();
            extend(trail);
        } while (Arrays.stream(beacons).noneMatch(cell -> cell == Maps.cellOf(terrain, last(trail))));
        return trail;
    }

    boolean straight(long from, long to) {
        return navigator.straight(0, Point.x(from), Point.y(from), Point.x(to), Point.y(to));
    }

    long hash() {
        StateHash hash = new StateHash();
        navigator.traverse(hash);
        return hash.hash();
    }

    static long last(List<Long> trail) {
        return trail.get(trail.size() - 1);
    }

    private void extend(List<Long> trail) {
        List<Long> stretch = walk(0, last(trail));
        trail.addAll(stretch.subList(1, stretch.size()));
        assertThat(trail).as("a trail that goes in circles").hasSizeLessThan(10_000);
    }
}
