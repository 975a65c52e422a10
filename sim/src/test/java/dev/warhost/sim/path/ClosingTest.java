package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the pathfinder makes of cells that become blocked. */
class ClosingTest {
    @Test
    void onlyTheRoutesThroughADoorBecomeOutdated() {
        Walker walker = new Walker(Maps.divided(40, 40, 5, 9));
        Navigator navigator = walker.navigator();
        walker.ask(0, 0, centre(2, 5), centre(38, 4));
        walker.ask(1, 0, centre(2, 9), centre(38, 10));
        walker.ask(2, 0, centre(19, 0), centre(19, 12));
        navigator.work();

        walker.setOpen(20, 5, false);
        navigator.work();

        assertThat(List.of(0, 1, 2)).map(navigator.outdated()::has).containsExactly(true, false, false);
        assertThat(walker.travel(centre(2, 5), centre(38, 4))).anyMatch(point -> Fixed.cell(Point.y(point)) == 9);
        assertThat(navigator.outdated().first()).isNegative();
    }

    @Test
    void aRequestThatIsCutOffWhileItWaitsIsRefusedAndReported() {
        Walker walker = new Walker(Maps.divided(40, 40, 30));
        walker.askShared(0, 0, centre(2, 2), centre(38, 2));

        walker.setOpen(20, 30, false);
        walker.await(0);

        assertThat(walker.navigator().status(0)).isEqualTo(Status.NO_ROUTE);
        assertThat(walker.navigator().outdated().has(0)).isTrue();
        assertThat(walker.navigator().searches()).isZero();
    }

    @Test
    void aFieldThatHasNotComeToTheDoorIsKept() {
        Walker walker = new Walker(Maps.divided(200, 200, 2, 195));
        walker.travelShared(centre(98, 185), centre(102, 185));

        walker.setOpen(100, 2, false);
        walker.travelShared(centre(98, 185), centre(102, 185));

        assertThat(walker.navigator().fields()).isEqualTo(1);
    }

    @Test
    void splittingAndJoiningAMapCostsTheSameWhateverItsSize() {
        assertThat(upkeepOfASwing(1024)).isEqualTo(upkeepOfASwing(32)).isBetween(1L, 20L);
    }

    @Test
    void shuttingAHutCostsLittleThoughTheWoodOutsideIsLarge() {
        Terrain terrain = Terrain.open(300, 300);
        for (int tree = 0; tree < 10_000; tree++) {
            terrain.obstruct(tree % 100 * 3, tree / 100 * 3, true, false);
        }
        for (int cell = 0; cell < 25; cell++) {
            terrain.obstruct(150 + cell % 5, 150 + cell / 5, cell % 5 % 4 == 0 || cell / 5 % 4 == 0, false);
        }
        Walker walker = new Walker(terrain);

        walker.setOpen(152, 150, true);
        assertThat(walker.connected(centre(1, 1), centre(152, 152))).isTrue();
        walker.setOpen(152, 150, false);
        assertThat(walker.connected(centre(1, 1), centre(152, 152))).isFalse();

        assertThat(walker.navigator().upkeep()).isLessThan(60);
    }

    @Test
    void aDoorThatNeverRestsStarvesNoSearch() {
        Walker walker = new Walker(Maps.divided(200, 200, 2, 195), 100);
        walker.ask(0, 0, centre(2, 190), centre(198, 180));
        walker.askShared(1, 1, centre(2, 190), centre(198, 20));

        for (int tick = 0; tick < 1_000; tick++) {
            walker.setOpen(100, 2, tick % 3 == 0);
            walker.navigator().work();
        }

        assertThat(List.of(0, 1)).map(walker.navigator()::status).containsOnly(Status.READY);
    }

    @Test
    void eachSidePlansByWhatItHasLearnt() {
        Navigator navigator = new Navigator(Maps.divided(9, 3, 1), 2, 2, true, Navigator.DEFAULT_BUDGET);
        navigator.add(0, 0, 0);
        navigator.add(1, 1, 0);

        navigator.learn(1, 4, 1, false);

        assertThat(List.of(0, 1))
                .map(slot -> navigator.connected(slot, 0, 0, Fixed.centre(8), 0))
                .containsExactly(true, false);
    }

    @Test
    void aUnitInADoorwayThatItsSideTakesToBeClosedStepsOut() {
        Walker walker = new Walker(Maps.divided(9, 3, 1));

        walker.navigator().learn(0, 4, 1, false);

        assertThat(walker.travel(centre(4, 1), centre(8, 1))).endsWith(centre(8, 1));
    }

    private static long upkeepOfASwing(int side) {
        Walker walker = new Walker(Maps.divided(side, side, 7));
        walker.setOpen(side / 2, 7, false);
        assertThat(walker.connected(centre(0, 0), centre(side - 1, 0))).isFalse();
        walker.setOpen(side / 2, 7, true);
        assertThat(walker.connected(centre(0, 0), centre(side - 1, 0))).isTrue();
        return walker.navigator().upkeep();
    }
}
