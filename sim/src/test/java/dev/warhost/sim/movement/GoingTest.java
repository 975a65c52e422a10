package dev.warhost.sim.movement;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.field.Plot;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Setting;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Real-time walking on a battlefield that changes. A peasant walks a fifth of a cell a tick. */
class GoingTest {
    private static final String LANE = ".".repeat(30);

    private static Arena walking(List<Setting.Patch> patches) {
        Arena arena = Plot.arena(null, patches, LANE).put("ann", RED, PEASANT, 0.5, 0.5);
        arena.send("ann", Action.MOVE, 29.5, 0.5);
        return arena;
    }

    private static double cellsWalkedIn(Arena arena, int ticks) {
        double before = arena.distance("ann", 0, 0.5);
        return arena.run(ticks).distance("ann", 0, 0.5) - before;
    }

    @Test
    void mudSlowsAWalkerForAsLongAsItIsInIt() {
        Arena dry = walking(List.of()).run(400);
        Arena muddy = walking(List.of(new Setting.Patch(Plot.MUD, 10, 0, 6, 1))).run(400);

        int delay = muddy.logged(Events.Type.ORDER_DONE).get(0).tick()
                - dry.logged(Events.Type.ORDER_DONE).get(0).tick();
        assertThat(delay).as("six cells at 15 ticks instead of 5").isCloseTo(60, within(4));
    }

    @Test
    void mudThatComesOrGoesUnderAWalkerChangesItsPaceAtOnce() {
        Arena arena = walking(List.of()).run(2);
        Field field = arena.battle().field();

        field.cover(1, 0, Plot.MUD);
        assertThat(cellsWalkedIn(arena, 3)).isCloseTo(0.2, within(0.01));
        field.clear(1, 0, Plot.MUD);
        assertThat(cellsWalkedIn(arena, 3)).isCloseTo(0.6, within(0.01));
    }

    @Test
    void mudThatAppearsAheadOfAWalkerSlowsItLikeMudThatWasThere() {
        Arena early = walking(List.of(new Setting.Patch(Plot.MUD, 10, 0, 1, 1))).run(400);
        Arena late = walking(List.of()).run(2);

        late.battle().field().cover(10, 0, Plot.MUD);

        assertThat(late.run(398).logged(Events.Type.ORDER_DONE).get(0).tick())
                .isEqualTo(early.logged(Events.Type.ORDER_DONE).get(0).tick());
    }

    @Test
    void aWayThroughAFelledTreeIsFound() {
        Arena arena = Plot.arena(null, List.of(), "..R..", "..T..", "..#..").put("ann", RED, PEASANT, 0.5, 0.5);
        arena.send("ann", Action.MOVE, 4.5, 0.5);
        arena.run(60).battle().field().damageProps(2, 1, 100);

        arena.send("ann", Action.MOVE, 4.5, 0.5);

        assertThat(arena.run(60).endings("ann")).containsExactly(OrderEnding.UNREACHABLE, OrderEnding.DONE);
    }

    @Test
    void aRootedWalkerIsNeitherMovedNorBlockedAndThenWalksOn() {
        Arena arena = Arena.open(30, 9).put("ann", RED, PEASANT, 10.5, 4.5).put("bob", BLUE, PEASANT, 0.5, 4.5);
        arena.units().rooted.add(arena.slot("ann"));
        arena.send("ann", Action.MOVE, 29.5, 4.5);
        long caught = arena.units().position(arena.slot("ann"));
        arena.send("bob", Action.MOVE, 20.5, 4.5);

        assertThat(arena.run(790).units().position(arena.slot("ann"))).isEqualTo(caught);
        assertThat(arena.endings("bob")).containsExactly(OrderEnding.DONE);
        arena.units().rooted.remove(arena.slot("ann"));
        assertThat(arena.run(200).endings("ann")).containsExactly(OrderEnding.DONE);
    }
}
