package dev.warhost.sim.path;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.space.Terrain;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What whole armies cost the pathfinder, in a battle. */
class ArmiesTest {
    private static final int WALL = 1;

    @Test
    void fiveHundredUnitsSentToAnIslandAreToldAtOnceAndStayWithinTheBudget() {
        Terrain lake = Arena.terrain(200, 200, cell -> {
            double fromMiddle = Math.hypot(cell % 200 - 120, cell / 200 - 100);
            return (fromMiddle > 10 && fromMiddle < 50) || (cell % 200 == 45 && cell / 200 % 40 > 20) ? WALL : 0;
        });
        Arena alone = new Arena(lake).fill(RED, PEASANT, 1, 5, 80, 30, 40);
        Arena army = new Arena(lake).fill(RED, PEASANT, 500, 5, 80, 30, 40);

        alone.sendTeam(RED, Action.MOVE, 118.5, 100.5);
        army.sendTeam(RED, Action.MOVE, 118.5, 100.5);

        assertThat(army.logged(Events.Type.UNREACHABLE)).hasSize(500);
        assertThat(navigator(army).upkeep())
                .isEqualTo(navigator(alone).upkeep())
                .isPositive();
        army.run(1_200);
        assertThat(army.logged(Events.Type.ORDER_DONE))
                .hasSize(500)
                .allMatch(event -> event.ending() == OrderEnding.UNREACHABLE);
        assertThat(army.slots()).allMatch(slot -> army.distance(slot, 70.5, 100.5) < 30);
        assertThat(navigator(army).fields()).isEqualTo(1);
        assertThat(navigator(army).ticksOverBudget()).isZero();
    }

    @Test
    void aHundredOrdersToDifferentCellsOfALargeIslandCostAFewTimesOne() {
        Random random = new Random(1);
        Terrain lake = Arena.terrain(512, 512, cell -> {
            double fromMiddle = Math.hypot(cell % 512 - 280, cell / 512 - 256);
            return (fromMiddle > 200 && fromMiddle < 204) || (cell % 512 > 40 && random.nextInt(10) == 0) ? WALL : 0;
        });
        Arena arena = new Arena(lake).put("a", RED, PEASANT, 5.5, 256.5);
        arena.send("a", Action.MOVE, 280.5, 256.5);
        long first = navigator(arena).upkeep();

        for (int order = 0; order < 100; order++) {
            arena.send("a", Action.MOVE, random.nextInt(200, 360) + 0.5, random.nextInt(180, 340) + 0.5);
        }

        assertThat(arena.logged(Events.Type.UNREACHABLE)).hasSize(101);
        assertThat(navigator(arena).upkeep()).isLessThan(10 * first);
    }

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
