package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The answers that a lone unit gets. */
class NavigatorTest {
    @Test
    void anOpenMapNeedsNoWork() {
        Walker walker = new Walker(Terrain.open(500, 300));

        assertThat(walker.travel(centre(1, 1), centre(498, 200))).containsExactly(centre(1, 1), centre(498, 200));
        walker.navigator().work();

        assertThat(walker.navigator().status(0)).isEqualTo(Status.NONE);
        assertThat(walker.navigator().workDone()).isZero();
        assertThat(walker.navigator().ticksOverBudget()).isZero();
    }

    @Test
    void aNearLineIsFreeAndALongOneIsChargedButNeedsNoSearch() {
        Walker walker = new Walker(Maps.winding(100));

        walker.ask(0, 0, centre(0, 1), centre(10, 1));
        walker.ask(1, 0, centre(0, 1), centre(90, 1));

        assertThat(walker.navigator().status(0)).isEqualTo(Status.READY);
        assertThat(walker.navigator().status(1)).isEqualTo(Status.PENDING);
        assertThat(walker.walk(1, centre(0, 1))).hasSize(2);
        assertThat(walker.navigator().workDone()).isGreaterThan(90);
        assertThat(walker.navigator().searches()).isZero();
    }

    @Test
    void cornersThatOnlyTouchAreNoWayThrough() {
        Walker walker = new Walker(Maps.of(".#", "#."));

        walker.ask(0, 0, centre(0, 0), centre(1, 1));
        walker.askShared(1, 0, centre(0, 0), centre(1, 0));
        walker.ask(2, 0, centre(0, 0), centre(-3, 7));

        assertThat(List.of(0, 1, 2)).map(walker.navigator()::status).containsOnly(Status.NO_ROUTE);
        assertThat(walker.straight(centre(0, 0), centre(1, 1))).isFalse();
    }

    @Test
    void waypointsInAGapOfOneCellKeepClearOfItsWalls() {
        Walker walker = new Walker(Maps.of(".......", "###.###", "......."));

        List<Long> trail = walker.travel(centre(0, 0), centre(0, 2));

        assertThat(trail).hasSize(4);
        assertThat(trail.subList(1, 3))
                .allSatisfy(point -> assertThat(Fixed.toCells(Point.x(point))).isBetween(3.39, 3.61));
    }

    @Test
    void aStraightWalkMayHugAWallButNotScrapeItsCorner() {
        Walker walker = new Walker(Maps.of(".####.", "......"));
        int close = Fixed.fromCells(1.1);

        assertThat(walker.straight(Point.of(Fixed.centre(1), close), Point.of(Fixed.centre(4), close)))
                .isTrue();
        assertThat(walker.straight(Point.of(Fixed.centre(1), close), Point.of(Fixed.centre(5), close)))
                .isFalse();
    }

    @Test
    void slowGroundIsSkirtedWhenThatIsQuickerAndCrossedWhenNot() {
        Terrain pond = Maps.of(".........", "...mmm...", "...mmm...", "...mmm...");
        Terrain hedge = Maps.of(".........", "....f....", "....f....", "....f....");

        assertThat(new Walker(pond).straight(centre(0, 3), centre(8, 3))).isFalse();
        assertThat(GridOracle.costOf(pond, new Walker(pond).travel(centre(0, 3), centre(8, 3))))
                .isLessThan(11.5);
        assertThat(GridOracle.costOf(hedge, new Walker(hedge).travel(centre(0, 3), centre(8, 3))))
                .isLessThan(8.7);
    }

    @Test
    void waypointsCanBeReadAhead() {
        Walker walker = new Walker(Maps.winding(20));
        walker.ask(0, 0, centre(0, 0), centre(0, 17));
        walker.await(0);
        int count = walker.navigator().waypointsLeft(0);
        long third = walker.navigator().waypoint(0, 2);

        assertThat(walker.walk(0, centre(0, 0))).hasSize(count + 1).element(3).isEqualTo(third);
    }

    @Test
    void theNearestReachablePointIsWithinACellOfWhatAScanFinds() {
        Random random = new Random(1);
        for (int map = 0; map < 8; map++) {
            Terrain terrain = Maps.blocks(random, 90, 70, 150, 14, "#");
            Navigator navigator = new Walker(terrain).navigator();
            long from = Maps.openPoint(terrain, random);
            double[] costs = GridOracle.costsTo(terrain, Maps.cellOf(terrain, from));
            for (int i = 0; i < 60; i++) {
                long to = centre(random.nextInt(90), random.nextInt(70));
                int least = Integer.MAX_VALUE;
                for (int cell = 0; cell < costs.length; cell++) {
                    if (Double.isFinite(costs[cell])) {
                        least = Math.min(least, Point.distance(to, centre(cell % 90, cell / 90)));
                    }
                }

                long nearest = navigator.nearestReachable(0, Point.x(from), Point.y(from), Point.x(to), Point.y(to));

                assertThat(costs[Maps.cellOf(terrain, nearest)]).isFinite();
                assertThat(Point.distance(to, nearest)).isBetween(least - Fixed.HALF, least);
            }
        }
    }

    @Test
    void aPointOffTheMapIsBroughtOntoIt() {
        long nearest = new Walker(Terrain.open(20, 20))
                .navigator()
                .nearestReachable(0, Fixed.HALF, Fixed.HALF, -50 * Fixed.CELL, Fixed.centre(7));

        assertThat(nearest).isEqualTo(Point.of(Geometry.CLEARANCE, Fixed.centre(7)));
    }
}
