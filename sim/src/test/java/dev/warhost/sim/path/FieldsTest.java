package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Searches that many units share: a group's field, and a side's beacons. */
class FieldsTest {
    private static final int SIDE = 200;
    private static final Terrain WINDING = Maps.winding(SIDE);
    private static final long START = centre(0, 1);

    @Test
    void fiveThousandUnitsShareOneSearchAndAllSetOffWithinHalfASecond() {
        Random random = new Random(4);
        Terrain terrain = Maps.blocks(random, 512, 512, 400, 16, "#");
        Walker walker = new Walker(terrain);
        long goal = Maps.openPoint(terrain, random);
        for (int slot = 0; slot < Walker.SLOTS; slot++) {
            walker.askShared(slot, 0, Maps.openPoint(terrain, random), goal);
        }

        int ticks = 0;
        for (int slot = 0; slot < Walker.SLOTS; slot++) {
            ticks += walker.await(slot);
        }

        assertThat(ticks).isLessThanOrEqualTo(10);
        assertThat(walker.navigator().searches()).isEqualTo(1);
    }

    @Test
    void aGroupsMemberGetsAStretchAtATimeFromTheSameField() {
        Walker walker = new Walker(WINDING);
        walker.askShared(0, 0, START, centre(0, 21));
        walker.await(0);

        assertThat(walker.navigator().partial(0)).isTrue();
        assertThat(GridOracle.costOf(WINDING, walker.walk(0, START))).isBetween(31.9, 32.1);
        assertThat(walker.travelShared(START, centre(0, 21))).endsWith(centre(0, 21));
        assertThat(walker.navigator().searches()).isEqualTo(1);
    }

    @Test
    void oneGoalTooManyReplacesTheFieldThatHasBeenIdleLongest() {
        Walker walker = new Walker(WINDING);
        for (int goal = 0; goal < SharedFields.MAX_FIELDS; goal++) {
            assertThat(searchesFor(walker, goal)).isEqualTo(1);
        }

        assertThat(searchesFor(walker, 0)).isZero();
        assertThat(searchesFor(walker, SharedFields.MAX_FIELDS)).isEqualTo(1);
        assertThat(searchesFor(walker, 0)).isZero();
        assertThat(searchesFor(walker, 1)).isEqualTo(1);
    }

    @Test
    void aMapOfHalfAMillionPatchesKeepsOnlyThreeFields() {
        String[] rows = new String[512];
        Arrays.setAll(rows, y -> (y % 2 == 0 ? ".f" : "f.").repeat(512));
        Terrain chequered = Maps.of(rows);
        Walker walker = new Walker(chequered, new Navigator(chequered, 1, 1, false, Navigator.DEFAULT_BUDGET), 0);
        for (int goal = 0; goal < 4; goal++) {
            assertThat(searchesFor(walker, goal)).isEqualTo(1);
        }

        assertThat(searchesFor(walker, 1)).isZero();
        assertThat(searchesFor(walker, 0)).isEqualTo(1);
    }

    @Test
    void aFieldInUseOutlivesAnyNumberOfOtherGoals() {
        Walker walker = new Walker(WINDING, 50);
        walker.askShared(0, 0, START, centre(0, 197));
        for (int goal = 1; goal < 3 * SharedFields.MAX_FIELDS; goal++) {
            walker.askShared(goal, 1, centre(195, 1), centre(199 - goal, 5));
        }

        assertThat(Walker.last(walker.walk(0, START))).isEqualTo(firstStretchEnd(centre(0, 197)));
    }

    @Test
    void theNearestBeaconIsNearestByPath() {
        Walker walker = new Walker(WINDING);
        int[] beacons = {5 * SIDE, SIDE + 100};
        walker.navigator().setBeacons(0, beacons, 2);

        assertThat(walker.travelToBeacon(START, beacons)).endsWith(centre(100, 1));
        assertThat(walker.navigator().searches()).isEqualTo(1);
    }

    @Test
    void beaconsCostNothingUntilAskedAndThenOnlyAsFarAsNeeded() {
        Walker walker = new Walker(WINDING);
        walker.navigator().setBeacons(0, new int[] {SIDE + 20}, 1);
        walker.navigator().work();
        assertThat(walker.navigator().workDone()).isZero();

        walker.askBeacon(0, 0, START);

        assertThat(walker.walk(0, START)).containsExactly(START, centre(20, 1));
        assertThat(walker.navigator().workDone()).isLessThan(500);
    }

    @Test
    void aSideWithNoBeaconsHasNoRoute() {
        Walker walker = new Walker(WINDING);
        walker.navigator().setBeacons(0, new int[] {0}, 1);
        walker.navigator().setBeacons(1, new int[] {0}, 0);

        for (int side : List.of(1, 2)) {
            walker.askBeacon(0, side, START);
            walker.await(0);
            assertThat(walker.navigator().status(0)).isEqualTo(Status.NO_ROUTE);
        }
    }

    @Test
    void beaconsThatChangeEveryTickStarveNobodyAndLaterRequestsSeeTheNewest() {
        Walker walker = new Walker(WINDING, 500);
        int[] far = new int[2_000];
        Arrays.fill(far, 197 * SIDE);
        for (int slot = 0; slot < 50; slot++) {
            walker.askBeacon(slot, 0, centre(slot, 1));
        }

        for (int tick = 0; tick < 500; tick++) {
            walker.navigator().setBeacons(0, far, far.length);
            walker.navigator().work();
        }

        assertThat(walker.navigator().status(49)).isEqualTo(Status.READY);
        assertThat(walker.navigator().searches()).isEqualTo(1);
        walker.navigator().setBeacons(0, new int[] {SIDE + 3}, 1);
        walker.askBeacon(0, 0, centre(9, 1));
        assertThat(walker.walk(0, centre(9, 1))).endsWith(centre(3, 1));
    }

    private static long firstStretchEnd(long goal) {
        Walker walker = new Walker(WINDING);
        walker.askShared(0, 0, START, goal);
        return Walker.last(walker.walk(0, START));
    }

    private static long searchesFor(Walker walker, int goal) {
        long before = walker.navigator().searches();
        walker.askShared(0, 0, START, centre(goal, 9));
        walker.await(0);
        return walker.navigator().searches() - before;
    }
}
