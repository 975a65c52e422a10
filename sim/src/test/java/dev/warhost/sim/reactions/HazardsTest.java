package dev.warhost.sim.reactions;

import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Plot;
import dev.warhost.sim.orders.Action;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Steps go unnoted until a cell first acts on units. A peasant walks a fifth of a cell a tick. */
class HazardsTest {
    private final Arena arena = Plot.arena(null, List.of(), ".".repeat(9)).put("ann", RED, PEASANT, 0.5, 0.5);

    @Test
    void theFirstFireScorchesAWalkerThatItAppearsUnderOnce() {
        arena.send("ann", Action.MOVE, 8.5, 0.5);
        arena.run(14).battle().field().cover(3, 0, Plot.BONFIRE);

        assertThat(arena.run(40).logged(Events.Type.HIT)).hasSize(1);
    }

    @Test
    void theFirstFireScorchesAWalkerThatComesBackToWhereItBegan() {
        arena.send("ann", Action.MOVE, 1.05, 0.5);
        arena.run(10).battle().field().cover(0, 0, Plot.BONFIRE);
        arena.send("ann", Action.MOVE, 0.5, 0.5);

        assertThat(arena.run(5).logged(Events.Type.HIT)).hasSize(1);
    }
}
