package dev.warhost.sim.movement;

import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.movement.Crowd.SECOND;
import static dev.warhost.sim.movement.Crowd.WALKER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.path.Navigator;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole crowds at a gap or a bridge one cell wide. {@code -Dseeds=50} tries more of them. */
class CrossingTest {
    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void twoHundredPassAGapWithinTwoMinutes(long seed) {
        Arena arena =
                Crowd.walled(80, 41, (x, y) -> x == 40 && y != 20).seed(seed).fill(RED, WALKER, 200, 10, 8, 24, 25);

        arena.sendTeam(RED, Action.MOVE, 60.5, 20.5);

        assertThat(Crowd.await(arena, 200, 120)).hasSize(200).containsOnly(OrderEnding.DONE);
        assertThat(Crowd.farthestFrom(arena, RED, 60.5, 20.5)).isLessThan(11);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aHundredEachWayPassAGapWithinFourMinutes(long seed) {
        crossBothWays(Crowd.walled(80, 41, (x, y) -> x == 40 && y != 20).seed(seed));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aHundredEachWayCrossALongBridgeAndNoneMakesForAFarOne(long seed) {
        Arena arena = Crowd.walled(80, 240, (x, y) -> x >= 35 && x < 45 && y != 20 && y != 235)
                .seed(seed);

        crossBothWays(arena);

        assertThat(arena.battle().tick()).as("less than the far bridge takes").isLessThan(140 * SECOND);
    }

    @Test
    void anArmyCrossesATownWithinThePathBudget() {
        Arena arena = Crowd.walled(160, 96, (x, y) -> x >= 48 && x < 112 && x % 16 < 11 && (y + x / 16 * 5) % 14 < 10)
                .fill(RED, WALKER, 1_000, 2, 24, 44, 48);

        arena.sendTeam(RED, Action.MOVE, 136, 48);

        assertThat(Crowd.await(arena, 1_000, 180)).hasSize(1_000).containsOnly(OrderEnding.DONE);
        assertThat(Crowd.farthestFrom(arena, RED, 136, 48)).isLessThan(24);
        Navigator navigator = arena.battle().navigator();
        assertThat(navigator.mostWorkInATick()).isLessThanOrEqualTo(navigator.budgetPerTick());
        assertThat(navigator.fields()).isEqualTo(1);
    }

    private static void crossBothWays(Arena arena) {
        arena.fill(RED, WALKER, 100, 14, 11, 18, 19).fill(RED, WALKER, 100, 48, 11, 18, 19);
        List<Integer> west = Crowd.ids(arena, slot -> Crowd.x(arena, slot) < 40);
        List<Integer> east = Crowd.ids(arena, slot -> Crowd.x(arena, slot) > 40);

        Crowd.move(arena, west, 65.5, 20.5);
        Crowd.move(arena, east, 14.5, 20.5);

        assertThat(Crowd.await(arena, 200, 240)).hasSize(200).containsOnly(OrderEnding.DONE);
        assertThat(Crowd.ids(arena, slot -> arena.distance(slot, 65.5, 20.5) < 9))
                .isEqualTo(west);
        assertThat(Crowd.ids(arena, slot -> arena.distance(slot, 14.5, 20.5) < 9))
                .isEqualTo(east);
    }
}
