package dev.warhost.sim.path;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.space.Terrain;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What whole armies cost the pathfinder, in a battle. */
class ArmiesTest {
    @Test
    void oneOrderToFiveThousandMakesOneFieldAndNoTickPassesTheBudget() {
        Terrain town = Maps.blocks(new Random(4), 512, 512, 400, 16, "#");
        Arena arena = new Arena(town).fill(RED, PEASANT, 5_000, 10, 10, 120, 120);

        arena.sendTeam(RED, Action.MOVE, 480.5, 470.5);
        arena.run(40);

        Navigator navigator = navigator(arena);
        assertThat(navigator.fields()).isEqualTo(1);
        assertThat(navigator.ticksOverBudget()).isBetween(1L, 20L);
        assertThat(navigator.mostWorkInATick()).isLessThanOrEqualTo(navigator.budgetPerTick());
    }

    @Test
    void aThousandHuntersMakeAtMostOneFieldASecond() {
        Arena arena = new Arena(Maps.winding(120))
                .fog()
                .fill(RED, SOLDIER.with(BrainType.HUNT), 1_000, 0, 0, 120, 60)
                .put("prey", BLUE, PEASANT, 60.5, 117.5);

        arena.run(15 * 20);

        assertThat(navigator(arena).fields()).isBetween(2L, 15L);
    }

    private static Navigator navigator(Arena arena) {
        return requireNonNull(arena.battle().navigator());
    }
}
