package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Routes for units that are wider than a cell. */
class SizesTest {
    /** Its gaps are 1, 2 and 3 cells wide, each farther down than the last. */
    private static final Terrain GAPS = Maps.divided(30, 40, 4, 14, 15, 30, 31, 32);

    private static final long WEST = centre(5, 4);
    private static final long EAST = centre(25, 4);

    @ParameterizedTest
    @CsvSource({"0, 4", "0.5, 4", "0.51, 14", "1, 14", "1.01, 31", "1.5, 31"})
    void aUnitTakesTheNearestGapThatItFits(double radius, int row) {
        Walker walker = new Walker(GAPS).withRadius(radius);
        int[] beacon = {Maps.cellOf(GAPS, EAST)};
        walker.navigator().setBeacons(0, beacon, 1);

        for (List<Long> trail : List.of(walker.travel(WEST, EAST), walker.travelShared(WEST, EAST))) {
            assertThat(trail).endsWith(EAST).matches(legs -> GridOracle.keepsClear(GAPS, legs, radius));
            assertThat(lowestRow(trail)).isEqualTo(row);
        }
        walker.askBeacon(0, 0, WEST);
        assertThat(lowestRow(walker.walk(0, WEST))).isEqualTo(row);
    }

    @Test
    void oneThatFitsNoGapStopsAtTheWallAndCostsNoSearch() {
        Walker walker = new Walker(GAPS).withRadius(2);

        assertThat(walker.connected(WEST, EAST)).isFalse();
        assertThat(Fixed.toCells(Point.x(walker.nearestReachable(WEST, EAST)))).isBetween(13.0, 13.2);
        assertThat(walker.navigator().searches()).isZero();
    }

    @Test
    void aGoalInACornerIsReachableAndTheRouteEndsWhereTheUnitFits() {
        Walker walker = new Walker(GAPS).withRadius(1);

        assertThat(walker.nearestReachable(WEST, centre(14, 0))).isEqualTo(centre(14, 0));
        assertThat(Point.distance(
                        Walker.last(walker.travel(WEST, centre(14, 0))), Point.of(14 * Fixed.CELL, Fixed.CELL)))
                .isLessThan(Fixed.CELL / 5);
    }

    @Test
    void aUnitWedgedInACorridorSqueezesOutUnlessItIsTooDeep() {
        Terrain alley = Maps.of("...##########", ".............", "...##########");
        Walker walker = new Walker(alley).withRadius(1);
        int deepest = 2 + Layer.MAX_SQUEEZE;

        assertThat(walker.travel(centre(deepest, 1), centre(1, 1))).endsWith(centre(1, 1));
        assertThat(walker.nearestReachable(centre(deepest + 1, 1), centre(1, 1)))
                .isEqualTo(centre(deepest + 1, 1));
        assertThat(walker.connected(centre(1, 1), centre(3, 1))).isFalse();
    }

    @Test
    void closingHalfAGateStopsOnlyTheLarge() {
        Walker walker = new Walker(Maps.divided(30, 10, 4, 5)).withRadius(1);
        assertThat(walker.connected(WEST, EAST)).isTrue();

        walker.setOpen(15, 4, false);

        assertThat(walker.connected(WEST, EAST)).isFalse();
        assertThat(walker.withRadius(0.5).connected(WEST, EAST)).isTrue();
    }

    @Test
    void aGiantNeedsNoWorkInTheOpenAndCanWalkOnAMapNarrowerThanItself() {
        Walker walker = new Walker(Terrain.open(100, 3)).withRadius(4);

        assertThat(walker.travel(centre(5, 1), centre(90, 1))).containsExactly(centre(5, 1), centre(90, 1));
        assertThat(walker.navigator().workDone()).isZero();
    }

    private static int lowestRow(List<Long> trail) {
        return trail.stream()
                .mapToInt(point -> Fixed.cell(Point.y(point)))
                .max()
                .orElseThrow();
    }
}
