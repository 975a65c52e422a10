package dev.warhost.sim.movement;

import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.events.OrderEnding.DONE;
import static dev.warhost.sim.movement.Crowd.SECOND;
import static dev.warhost.sim.movement.Crowd.WALKER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.space.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormationsTest {
    private static final Arena.Type GIANT = Crowd.walker(3, 1);

    @Test
    void aGroupThatStandsTogetherKeepsItsShapeAndThePaceOfItsSlowest() {
        Arena arena = Arena.open(60, 20)
                .put("point", RED, Crowd.walker(6, 0.4), 7, 10)
                .put("left", RED, WALKER, 4, 8)
                .put("right", RED, WALKER, 4, 12);

        arena.sendTeam(RED, Action.MOVE, 50, 10);

        assertThat(arena.run(8 * SECOND).distance(arena.slot("point"), arena.slot("left")))
                .isBetween(3.3, 3.9);
        assertThat(Crowd.await(arena, 3, 10)).containsExactly(DONE, DONE, DONE);
        assertThat(arena.distance("point", 52, 10) + arena.distance("left", 49, 8) + arena.distance("right", 49, 12))
                .isLessThan(0.1);
    }

    @Test
    void aShapeThatAGapBreaksUpFormsAgainBeyondIt() {
        Arena arena = Crowd.walled(60, 21, (x, y) -> x == 25 && y != 10);
        IntStream.range(0, 12).forEach(i -> arena.put("u" + i, RED, WALKER, 5 + i / 6 * 2, 7.5 + i % 6));

        arena.sendTeam(RED, Action.MOVE, 50, 10);

        assertThat(Crowd.await(arena, 12, 30)).hasSize(12).containsOnly(DONE);
        arena.run(3 * SECOND);
        assertThat(IntStream.range(0, 12))
                .allMatch(i -> arena.slots().anyMatch(slot -> arena.distance(slot, 49 + i / 6 * 2, 7.5 + i % 6) < 0.4));
    }

    @Test
    void aScatteredGroupGathersOnPlacesOfItsOwnEachAtItsOwnSpeed() {
        Arena arena = Arena.open(60, 60).fill(RED, WALKER, 40, 0, 0, 60, 60);

        arena.sendTeam(RED, Action.MOVE, 30.5, 30.5);

        assertThat(Crowd.await(arena, 40, 25)).hasSize(40).containsOnly(DONE);
        assertThat(Crowd.farthestFrom(arena.run(3 * SECOND), RED, 30.5, 30.5)).isLessThan(4.6);
        assertThat(Crowd.closestPair(arena)).isGreaterThan(0.75);
    }

    @Test
    void aGroupFillsTheStreetThatItIsSentToAndNobodyStandsBehindItsWall() {
        Arena arena =
                Crowd.walled(70, 21, (x, y) -> x >= 20 && (y == 8 || y == 12)).fill(RED, WALKER, 60, 2, 2, 14, 17);

        arena.sendTeam(RED, Action.MOVE, 55.5, 10.5);

        assertThat(Crowd.await(arena, 60, 60)).hasSize(60).containsOnly(DONE);
        assertThat(arena.run(5 * SECOND).slots())
                .allMatch(slot ->
                        Math.abs(Crowd.y(arena, slot) - 10.5) < 1.5 && Math.abs(Crowd.x(arena, slot) - 55.5) < 13);
        assertThat(Crowd.closestPair(arena)).isGreaterThan(0.7);
    }

    @Test
    void aGroupTooLargeForItsIslandStillEndsItsOrder() {
        Arena arena = Arena.open(4, 4).fill(RED, WALKER, 20, 0, 0, 4, 4);

        arena.sendTeam(RED, Action.MOVE, 2, 2);

        assertThat(Crowd.await(arena, 20, 30)).hasSize(20).containsOnly(DONE);
        assertThat(arena.battle().counters().unplacedUnits).isEqualTo(4);
    }

    @Test
    void eachQueuedMoveHasItsOwnPlaces() {
        Arena arena = Arena.open(60, 60).fill(RED, WALKER, 30, 0, 0, 20, 20);
        List<Integer> all = Crowd.ids(arena, slot -> true);

        Crowd.move(arena, all, 45, 10);
        arena.order(RED, all, Action.MOVE, Arena.point(45, 45), 0, null, true);

        assertThat(Crowd.await(arena, 60, 45)).hasSize(60).containsOnly(DONE);
        assertThat(Crowd.farthestFrom(arena.run(3 * SECOND), RED, 45, 45)).isLessThan(4.5);
        assertThat(Crowd.closestPair(arena)).isGreaterThan(0.75);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void inAMixedGroupTheLargeTakeTheWideGapAndAllGetRoom(long seed) {
        Arena arena = Crowd.walled(70, 40, (x, y) -> x == 30 && y != 10 && y != 30 && y != 31)
                .seed(seed)
                .fill(RED, WALKER, 50, 4, 2, 16, 16)
                .fill(RED, GIANT, 6, 4, 2, 16, 16);
        int[] giants = arena.slots()
                .filter(slot -> arena.units().radius[slot] == Fixed.CELL)
                .toArray();

        arena.sendTeam(RED, Action.MOVE, 55, 10);
        for (int tick = 0; tick < 60 * SECOND; tick++) {
            arena.run(1);
            assertThat(IntStream.of(giants).filter(slot -> Math.abs(Crowd.x(arena, slot) - 30.5) < 0.5))
                    .allMatch(slot -> Crowd.y(arena, slot) > 30);
        }

        assertThat(giants).hasSize(6);
        assertThat(Crowd.endings(arena)).hasSize(56).containsOnly(DONE);
        assertThat(Crowd.farthestFrom(arena, RED, 55, 10)).isLessThan(9);
        assertThat(IntStream.of(giants))
                .allMatch(giant -> arena.slots().allMatch(slot -> slot == giant || arena.distance(slot, giant) > 1.3));
    }

    @Test
    void aCrowdDoesNotPushALargeIdlerIntoAGapTooNarrowForIt() {
        Arena arena = Crowd.walled(50, 21, (x, y) -> x >= 20 && x < 30 && y != 10)
                .fill(RED, WALKER, 60, 2, 4, 10, 13)
                .put("giant", RED, GIANT, 18, 10.5);

        Crowd.move(arena, Crowd.ids(arena, slot -> slot != arena.slot("giant")), 42, 10.5);

        assertThat(Crowd.await(arena, 60, 90)).hasSize(60).containsOnly(DONE);
        assertThat(Crowd.x(arena, arena.slot("giant"))).isLessThan(19.5);
    }

    @Test
    void largeUnitsSentToAWallGetPlacesBesideIt() {
        Arena arena = Crowd.walled(40, 30, (x, y) -> x == 30).fill(RED, Crowd.walker(3, 1.5), 4, 3, 3, 20, 24);

        arena.sendTeam(RED, Action.MOVE, 29.9, 15);

        assertThat(Crowd.await(arena, 4, 30)).hasSize(4).containsOnly(DONE);
        assertThat(arena.battle().counters().unplacedUnits).isZero();
        assertThat(Crowd.closestPair(arena.run(3 * SECOND))).isGreaterThan(2.8);
    }
}
