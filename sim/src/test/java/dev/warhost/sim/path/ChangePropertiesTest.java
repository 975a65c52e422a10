package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A navigator that has lived through random changes, against one made afterwards and against the grid. */
class ChangePropertiesTest {
    private static final int SIDE = 44;
    private static final int WALL_EVERY = 9;

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "3, 1", "4, 2", "5, 2", "6, 3"})
    void regionsAndRoutesEqualThoseFromScratch(int seed, int span) {
        House house = new House(seed, span, Navigator.DEFAULT_BUDGET);
        Walker old = house.walker;
        long goal = house.roomyPoint();
        int[] beacon = {Maps.cellOf(house.terrain, goal)};
        old.navigator().setBeacons(0, beacon, 1);
        int[] answers = new int[2];
        for (int round = 0; round < 60; round++) {
            house.swingSome(round % 10 == 0 ? 30 : 2);
            Walker fresh = new Walker(house.terrain, new Navigator(house.terrain, 1, 1, false, 99_999), old.radius());
            Terrain room = GridOracle.roomFor(span, house.terrain);
            long from = house.roomyPoint();
            double[] costs = GridOracle.costsTo(room, house.cornerCell(from));
            for (int i = 0; i < 20; i++) {
                long to = house.roomyPoint();
                assertThat(old.connected(from, to)).isEqualTo(Double.isFinite(costs[house.cornerCell(to)]));
                long anywhere = centre(house.random.nextInt(SIDE), house.random.nextInt(SIDE));
                assertThat(old.nearestReachable(from, anywhere)).isEqualTo(fresh.nearestReachable(from, anywhere));
            }
            boolean reachable = Double.isFinite(costs[house.cornerCell(goal)]);
            answers[reachable ? 1 : 0]++;
            if (reachable) {
                assertThat(old.travel(from, goal))
                        .isEqualTo(fresh.travel(from, goal))
                        .matches(trail -> GridOracle.keepsClear(house.terrain, trail, span / 2.0));
                assertThat(old.travelShared(from, goal)).isEqualTo(fresh.travelShared(from, goal));
            }
            if (span == 1 && house.terrain.walkable(beacon[0] % SIDE, beacon[0] / SIDE)) {
                fresh.navigator().setBeacons(0, beacon, 1);
                assertThat(stretchToBeacon(old, from)).isEqualTo(stretchToBeacon(fresh, from));
            }
        }
        assertThat(answers).as("goals out of reach, and in reach").doesNotContain(0);
    }

    /** Doors swing between the tiny steps of searches of every kind. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "3, 1", "4, 2"})
    void everyRouteIsWholeOrReportedAndNoRequestStarves(int seed, int span) {
        House house = new House(seed, span, 40);
        Walker walker = house.walker;
        Navigator navigator = walker.navigator();
        int[] outcomes = new int[2];
        for (int round = 0; round < 150; round++) {
            long from = house.roomyPoint();
            long goal = house.roomyPoint();
            navigator.setBeacons(2, new int[] {Maps.cellOf(house.terrain, goal)}, 1);
            boolean wasConnected = walker.connected(from, goal);
            walker.ask(0, 0, from, goal);
            walker.askShared(1, 1, from, goal);
            walker.askBeacon(2, 2, from);
            for (int tick = 0; tick < 200; tick++) {
                navigator.work();
                house.swingSome(tick % 12 == 0 ? 1 : 0);
            }
            IntStream.range(0, 3).forEach(walker::await);
            IntStream.range(0, 30).forEach(unused -> navigator.work());
            for (int slot = 0; slot < 3; slot++) {
                if (navigator.outdated().has(slot)) {
                    outcomes[0]++;
                } else if (navigator.status(slot) == Status.READY) {
                    walker.walk(slot, from);
                    outcomes[1]++;
                } else if (slot < 2) {
                    assertThat(wasConnected).isFalse();
                }
            }
        }
        assertThat(outcomes).as("routes cut, and whole").doesNotContain(0);
    }

    private static List<Long> stretchToBeacon(Walker walker, long from) {
        walker.askBeacon(0, 0, from);
        walker.await(0);
        return walker.navigator().status(0) == Status.READY ? walker.walk(0, from) : List.of();
    }

    /** Rooms with some slow ground, whose walls each have a door as wide as the unit, among scattered doors. */
    private static final class House {
        final Random random;
        final Terrain terrain;
        final Walker walker;
        private final int span;
        private final List<int[]> doors = new ArrayList<>();

        House(int seed, int span, int allowance) {
            this.span = span;
            random = new Random(seed);
            terrain = Maps.blocks(random, SIDE, SIDE, 8, 5, "#fr").copy();
            for (int line = WALL_EVERY; line < SIDE; line += WALL_EVERY) {
                for (int along = 0; along < SIDE; along++) {
                    terrain.obstruct(line, along, true, false);
                    terrain.obstruct(along, line, true, false);
                }
            }
            for (int line = WALL_EVERY; line < SIDE; line += WALL_EVERY) {
                for (int along = 1; along < SIDE; along += WALL_EVERY) {
                    int start = along + random.nextInt(4);
                    doors.add(IntStream.range(start, start + span)
                            .map(cellsOf(line, SIDE))
                            .toArray());
                    doors.add(IntStream.range(start, start + span)
                            .map(cellsOf(line * SIDE, 1))
                            .toArray());
                }
            }
            random.ints(16, 0, SIDE * SIDE).forEach(cell -> doors.add(new int[] {cell}));
            doors.stream().flatMapToInt(IntStream::of).forEach(cell -> terrain.addDoorway(cell % SIDE, cell / SIDE));
            walker = new Walker(terrain, allowance).withRadius(span / 2.0);
            swingSome(200);
        }

        void swingSome(int count) {
            for (int i = 0; i < count; i++) {
                boolean open = random.nextInt(5) < 3;
                for (int cell : doors.get(random.nextInt(doors.size()))) {
                    walker.setOpen(cell % SIDE, cell / SIDE, open);
                }
            }
        }

        /** The middle of an open square of the unit's size. */
        long roomyPoint() {
            while (true) {
                int x = random.nextInt(SIDE);
                int y = random.nextInt(SIDE);
                if (IntStream.range(0, span * span).allMatch(i -> terrain.walkable(x + i % span, y + i / span))) {
                    return Point.of(x * Fixed.CELL + span * Fixed.HALF, y * Fixed.CELL + span * Fixed.HALF);
                }
            }
        }

        int cornerCell(long point) {
            int back = span * Fixed.HALF;
            return Maps.cellOf(terrain, Point.of(Point.x(point) - back, Point.y(point) - back));
        }

        private static IntUnaryOperator cellsOf(int first, int stride) {
            return along -> first + along * stride;
        }
    }
}
