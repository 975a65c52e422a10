package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateHash;
import dev.warhost.sim.state.StateReader;
import dev.warhost.sim.state.StateWriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A navigator that is saved and loaded again and again, against one that never is. {@code -Dpaths.seeds=N} tries more. */
class CheckpointTest {
    private static final int SIDE = 48;
    private static final int SLOTS = 12;
    private static final int SIDES = 3;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("paths.seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void loadingAtAnyTickChangesNoRouteAndNoHash(int seed) {
        Random random = new Random(seed);
        Town town = new Town(random, seed % 2 == 0, 40 << (seed / 2 % 3 * 2));
        Navigator unbroken = town.navigator();
        Navigator resumed = town.navigator();
        Navigator used = town.navigator();
        Set<Status> loaded = EnumSet.noneOf(Status.class);
        for (int tick = 0; tick < 1_500; tick++) {
            long happenings = random.nextLong();
            assertThat(town.tick(resumed, happenings)).as("tick %d", tick).isEqualTo(town.tick(unbroken, happenings));
            town.tick(used, random.nextLong());
            if (random.nextInt(12) == 0) {
                Navigator next = random.nextBoolean() ? used : town.navigator();
                load(next, save(resumed), true);
                used = resumed;
                resumed = next;
                IntStream.range(0, SLOTS).mapToObj(next::status).forEach(loaded::add);
            }
            assertThat(hash(resumed)).as("tick %d", tick).isEqualTo(hash(unbroken));
        }
        assertThat(loaded).containsExactly(Status.values());
    }

    @Test
    void otherRulesLoadNothing() {
        Town town = new Town(new Random(1), true, 200);
        Navigator busy = town.navigator();
        IntStream.range(0, 200).forEach(tick -> town.tick(busy, tick * 7_919L));
        Navigator fresh = town.navigator();

        load(fresh, save(busy), false);

        assertThat(hash(fresh)).isEqualTo(hash(town.navigator())).isNotEqualTo(hash(busy));
    }

    @Test
    void aFieldOverALargeMapSavesNoMoreThanOneOverASmallMap() {
        assertThat(savedWithAField(512)).hasSameSizeAs(savedWithAField(64));
    }

    private static byte[] savedWithAField(int side) {
        Walker walker = new Walker(Maps.winding(side));
        walker.askShared(0, 0, centre(0, 0), centre(1, side - 2));
        walker.walk(0, centre(0, 0));
        assertThat(walker.navigator().fields()).isEqualTo(1);
        return save(walker.navigator());
    }

    private static byte[] save(Navigator navigator) {
        StateWriter writer = new StateWriter();
        navigator.traverse(writer);
        return writer.bytes();
    }

    private static void load(Navigator navigator, byte[] saved, boolean sameRules) {
        StateReader reader = new StateReader(saved, sameRules);
        navigator.traverse(reader);
        reader.finish();
    }

    private static long hash(Navigator navigator) {
        StateHash hash = new StateHash();
        navigator.traverse(hash);
        return hash.hash();
    }

    /** Walls with gates of two leaves, among units that ask for anything at any time. */
    private static final class Town {
        private static final int WALL_EVERY = 12;

        private final Terrain terrain;
        private final boolean fog;
        private final int allowance;
        private final List<int[]> gates = new ArrayList<>();

        Town(Random random, boolean fog, int allowance) {
            this.fog = fog;
            this.allowance = allowance;
            terrain = Maps.blocks(random, SIDE, SIDE, 20, 5, "#fr");
            for (int line = WALL_EVERY; line < SIDE; line += WALL_EVERY) {
                for (int along = 0; along < SIDE; along++) {
                    terrain.obstruct(line, along, true, false);
                    terrain.obstruct(along, line, true, false);
                }
                for (int along = 4; along < SIDE; along += WALL_EVERY) {
                    addGate(along * SIDE + line, (along + 1) * SIDE + line);
                    addGate(line * SIDE + along, line * SIDE + along + 1);
                }
            }
        }

        Navigator navigator() {
            Navigator navigator = new Navigator(terrain, SLOTS, SIDES, fog, Navigator.MAX_STEP + allowance);
            IntStream.range(0, SLOTS).forEach(slot -> navigator.add(slot, slot % SIDES, 0));
            return navigator;
        }

        /** Returns all that the units could then see of the navigator. */
        List<Long> tick(Navigator navigator, long seed) {
            Random random = new Random(seed);
            List<Long> seen = new ArrayList<>();
            if (random.nextInt(3) == 0) {
                swingAGate(navigator, random);
            }
            seen.add(act(navigator, random.nextInt(SLOTS), random));
            long before = navigator.workDone();
            navigator.work();
            seen.add(navigator.workDone() - before);
            seen.add(navigator.openings());
            for (int slot = 0; slot < SLOTS; slot++) {
                seen.add((long) navigator.status(slot).ordinal());
                seen.add((navigator.partial(slot) ? 1L : 0)
                        + (navigator.outdated().has(slot) ? 2 : 0));
                for (int ahead = 0; ahead < navigator.waypointsLeft(slot); ahead++) {
                    seen.add(navigator.waypoint(slot, ahead));
                }
            }
            return seen;
        }

        /** Returns the nearest that the unit can come to some point. */
        private long act(Navigator navigator, int slot, Random random) {
            long from = Maps.openPoint(terrain, random);
            long to = Maps.openPoint(terrain, random);
            long rally = Maps.openPoint(terrain, new Random(random.nextInt(10)));
            int x = Point.x(from);
            int y = Point.y(from);
            boolean patient = navigator.status(slot) == Status.PENDING && random.nextInt(10) > 0;
            switch (patient ? -1 : random.nextInt(12)) {
                case -1 -> {}
                case 0, 1 -> navigator.route(slot, x, y, Point.x(to), Point.y(to));
                case 2, 3 -> navigator.routeShared(slot, x, y, Point.x(rally), Point.y(rally));
                case 4, 5 -> navigator.routeToBeacon(slot, x, y);
                case 6 ->
                    navigator.setBeacons(
                            random.nextInt(SIDES),
                            random.ints(3, 0, SIDE * SIDE).toArray(),
                            3);
                case 7 -> navigator.add(slot, random.nextInt(SIDES), random.nextInt(3) == 0 ? Fixed.CELL : 0);
                case 8, 9 -> navigator.avoidJam(slot, x, y, 40 * Fixed.CELL, slot % 2 == 0);
                default -> navigator.advance(slot);
            }
            return navigator.nearestReachable(slot, x, y, Point.x(to), Point.y(to));
        }

        private void swingAGate(Navigator navigator, Random random) {
            int side = random.nextInt(SIDES);
            boolean open = random.nextInt(3) > 0;
            for (int cell : gates.get(random.nextInt(gates.size()))) {
                navigator.learn(side, cell % SIDE, cell / SIDE, open);
            }
        }

        private void addGate(int... cells) {
            gates.add(cells);
            for (int cell : cells) {
                terrain.obstruct(cell % SIDE, cell / SIDE, false, false);
                terrain.addDoorway(cell % SIDE, cell / SIDE);
            }
        }
    }
}
