package dev.warhost.sim.movement;

import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.events.OrderEnding.DONE;
import static dev.warhost.sim.events.OrderEnding.UNREACHABLE;
import static dev.warhost.sim.movement.Crowd.SECOND;
import static dev.warhost.sim.movement.Crowd.WALKER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Look;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.space.Fixed;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Walkers and groups whose way opens or closes. A wall at x = 60 has a near door and a far one. */
class DiversionsTest {
    private static final int WALL = 60;
    private static final int NEAR = 10;
    private static final int FAR = 30;
    private static final double GOAL_X = 75.5;
    private static final double GOAL_Y = 10.5;

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 40})
    void whenADoorClosesTheOtherIsTaken(int count) {
        Arena arena = marching(count, true, true).run(2 * SECOND);

        swing(arena, NEAR, Swing.CLOSE);

        assertThat(Crowd.await(arena, count, 70)).hasSize(count).containsOnly(DONE);
        assertThat(arena.logged(Events.Type.UNREACHABLE)).isEmpty();
        assertGatheredAt(arena, GOAL_X);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 40})
    void thoseWhoAreCutOffAreToldOnceAndGatherAtTheNearestPoint(int count) {
        Arena arena = marching(count, true, false).run(2 * SECOND);

        swing(arena, NEAR, Swing.CLOSE);

        assertThat(Crowd.await(arena, count, 40)).hasSize(count).containsOnly(UNREACHABLE);
        assertThat(arena.logged(Events.Type.UNREACHABLE))
                .hasSize(count)
                .extracting(Arena.Logged::subject)
                .doesNotHaveDuplicates();
        assertGatheredAt(arena, WALL - 0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 40})
    void thoseWhoWereToldAtOnceGoOnToTheGoalWhenADoorOpens(int count) {
        Arena arena = marching(count, false, false);
        assertThat(arena.logged(Events.Type.UNREACHABLE)).hasSize(count);

        swing(arena.run(2 * SECOND), FAR, Swing.OPEN);

        assertThat(Crowd.await(arena, count, 70)).hasSize(count).containsOnly(DONE);
        assertThat(arena.logged(Events.Type.UNREACHABLE)).hasSize(count);
        assertGatheredAt(arena, GOAL_X);
    }

    @Test
    void aQueuedMoveGoesByTheDoorsAsTheyAreWhenItStarts() {
        Arena arena = keep(false, false).fill(RED, WALKER, 20, 30, 4, 12, 12);
        List<Integer> all = Crowd.ids(arena, slot -> true);
        Crowd.move(arena, all, 50, 10);
        arena.order(RED, all, Action.MOVE, Arena.point(GOAL_X, GOAL_Y), 0, null, true);

        swing(arena, NEAR, Swing.OPEN);

        assertThat(Crowd.await(arena, 40, 50)).hasSize(40).containsOnly(DONE);
        assertThat(arena.logged(Events.Type.UNREACHABLE)).isEmpty();
        assertGatheredAt(arena, GOAL_X);
    }

    @Test
    void placesAreNotDealtByADoorThatSwungInTheFog() {
        Arena still = keep(false, true).fog().fill(RED, WALKER, 60, 2, 0, 24, 24);
        Arena swung = keep(false, true).fog().fill(RED, WALKER, 60, 2, 0, 24, 24);
        still.run(1);
        swing(swung, NEAR, Swing.OPEN);

        for (Arena arena : List.of(still, swung)) {
            arena.sendTeam(RED, Action.MOVE, WALL - 1, GOAL_Y);
            arena.run(7 * SECOND);
        }

        assertThat(swung.units().x).isEqualTo(still.units().x);
        assertThat(swung.units().y).isEqualTo(still.units().y);
    }

    @Test
    void aCrowdAmongSwingingDoorsGoesOnTheSameAfterEveryLoad() {
        Arena unbroken = marching(60, true, true);
        Arena broken = marching(60, true, true);
        Random random = new Random(1);

        for (int round = 0; round < 40; round++) {
            int row = random.nextBoolean() ? NEAR : FAR;
            int ticks = random.nextInt(2 * SECOND);
            for (Arena arena : List.of(unbroken, broken)) {
                swing(arena.run(ticks), row, Swing.TOGGLE);
            }
            assertThat(broken.reload(true).battle().hash())
                    .as("round %d", round)
                    .isEqualTo(unbroken.battle().hash());
        }

        assertThat(broken.log).isNotEmpty().isEqualTo(unbroken.log);
    }

    @Test
    void underOtherRulesAGroupStillEndsOnPlacesOfItsOwn() {
        Arena arena = marching(40, true, false).run(18 * SECOND).reload(false);

        assertThat(Crowd.await(arena, 40, 40)).hasSize(40).containsOnly(DONE);
        assertGatheredAt(arena, GOAL_X);
    }

    private static Arena marching(int count, boolean nearOpen, boolean farOpen) {
        Arena arena = keep(nearOpen, farOpen).fill(RED, WALKER, count, 2, 0, 16, 20);
        arena.sendTeam(RED, Action.MOVE, GOAL_X, GOAL_Y);
        return arena;
    }

    private static Arena keep(boolean nearOpen, boolean farOpen) {
        PropKind door = new PropKind(
                "door",
                new Look("door", null),
                PropKind.Bounds.ONE_CELL,
                PropKind.Padding.NONE,
                true,
                true,
                0,
                0,
                false,
                true,
                LightKind.NONE);
        List<Setting.Prop> doors = Stream.of(NEAR, FAR)
                .map(row -> new Setting.Prop(
                        0, Fixed.centre(WALL), Fixed.centre(row), false, row == NEAR ? nearOpen : farOpen))
                .toList();
        return Crowd.walled(90, 36, (x, y) -> x == WALL && y != NEAR && y != FAR)
                .setting(new Setting(List.of(), List.of(door), List.of(), doors, List.of(), null));
    }

    private static void swing(Arena arena, int row, Swing swing) {
        arena.step(commands -> commands.swingDoor(WALL, row, swing));
    }

    private static void assertGatheredAt(Arena arena, double x) {
        assertThat(Crowd.farthestFrom(arena.run(3 * SECOND), RED, x, GOAL_Y)).isLessThan(7);
        if (arena.units().count() > 1) {
            assertThat(Crowd.closestPair(arena)).isGreaterThan(0.7);
        }
    }
}
