package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the pathfinder makes of cells that stop being blocked. */
class OpeningTest {
    @Test
    void aGapJoinsTwoRegionsAtOnceAndCostsNoWork() {
        Walker walker = fenced(40, 40);
        Navigator navigator = walker.navigator();
        int from = Fixed.centre(2);
        int to = Fixed.centre(38);
        assertThat(Fixed.cell(Point.x(navigator.nearestReachable(0, from, from, 41 * Fixed.CELL, to))))
                .isEqualTo(19);

        walker.setOpen(20, 30, true);

        assertThat(Fixed.cell(Point.x(navigator.nearestReachable(0, from, from, 41 * Fixed.CELL, to))))
                .isEqualTo(39);
        assertThat(navigator.workDone()).isZero();
        assertThat(walker.travel(centre(2, 2), centre(38, 2))).hasSizeGreaterThan(2);
    }

    @Test
    void cachedFieldsLearnOfAShorterWay() {
        Walker walker = fenced(40, 39);
        int[] beacon = {2 * 40 + 38};
        walker.navigator().setBeacons(0, beacon, 1);
        assertThat(cost(walker, walker.travelShared(centre(2, 2), centre(38, 2))))
                .isGreaterThan(80);
        assertThat(cost(walker, walker.travelToBeacon(centre(2, 2), beacon))).isGreaterThan(80);

        walker.setOpen(20, 2, true);

        assertThat(cost(walker, walker.travelShared(centre(2, 5), centre(38, 2))))
                .isLessThan(38);
        assertThat(cost(walker, walker.travelToBeacon(centre(2, 5), beacon))).isLessThan(38);
    }

    @Test
    void aFieldThatHasNotComeToTheGapIsKept() {
        Walker walker = fenced(200, 199);
        walker.travelShared(centre(98, 190), centre(102, 190));
        long searches = walker.navigator().searches();

        walker.setOpen(100, 2, true);
        walker.travelShared(centre(98, 190), centre(102, 190));

        assertThat(walker.navigator().searches()).isEqualTo(searches).isPositive();
    }

    @Test
    void aRequestThatWaitedWhileTheOnlyWayOpenedFindsIt() {
        Walker slow = new Walker(fenced(40, 40).terrain(), 1);
        Navigator navigator = slow.navigator();
        int[] beacon = {2 * 40 + 21};
        navigator.setBeacons(0, beacon, 1);
        slow.askBeacon(0, 0, centre(39, 39));
        slow.askBeacon(1, 0, centre(2, 2));
        slow.await(0);

        slow.setOpen(20, 2, true);

        assertThat(slow.walk(1, centre(2, 2))).endsWith(centre(21, 2));
        assertThat(cost(slow, slow.travelToBeacon(centre(2, 2), beacon))).isLessThan(20);
    }

    /** Cells open between the tiny steps of searches of every kind, and none of those fails, starves or goes wrong. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void routesStayTrueWhileAWoodBurnsDown(int seed) {
        Random random = new Random(seed);
        Terrain terrain = Maps.blocks(random, 48, 48, 30, 8, "#fr").copy();
        List<Integer> trees =
                new ArrayList<>(random.ints(1400, 0, 48 * 48).distinct().boxed().toList());
        trees.forEach(cell -> terrain.obstruct(cell % 48, cell / 48, true, true));
        Walker walker = new Walker(terrain, 60);
        Navigator navigator = walker.navigator();
        long goal = Maps.openPoint(terrain, random);
        int goalCell = Maps.cellOf(terrain, goal);
        navigator.setBeacons(0, new int[] {goalCell}, 1);
        int arrivals = 0;

        for (int round = 0; round < 90; round++) {
            long from = Maps.openPoint(terrain, random);
            double[] costs = GridOracle.costsTo(terrain, goalCell);
            boolean connected = Double.isFinite(costs[Maps.cellOf(terrain, from)]);
            assertThat(walker.connected(from, goal)).isEqualTo(connected);
            walker.ask(0, 1, from, goal);
            walker.askShared(1, 0, from, goal);
            walker.askBeacon(2, 0, from);
            for (int tick = 0; tick < 8 && !trees.isEmpty(); tick++) {
                navigator.work();
                int tree = trees.remove(trees.size() - 1);
                walker.setOpen(tree % 48, tree / 48, true);
            }
            for (int slot = 0; slot < 3; slot++) {
                walker.await(slot);
                if (connected) {
                    walker.walk(slot, from);
                    arrivals++;
                }
            }
        }
        assertThat(arrivals).isPositive();
    }

    /** An open square, with a fence of props down the middle from the top. */
    private static Walker fenced(int side, int length) {
        Terrain terrain = Terrain.open(side, side).copy();
        IntStream.range(0, length).forEach(y -> terrain.obstruct(side / 2, y, true, false));
        return new Walker(terrain);
    }

    private static double cost(Walker walker, List<Long> trail) {
        return GridOracle.costOf(walker.terrain(), trail);
    }
}
