package dev.warhost.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** What must hold of every unit between any two ticks. */
final class Soundness {
    private Soundness() {}

    static void assertOf(Arena arena, String when) {
        Battle battle = arena.battle();
        Units units = battle.units();
        Set<Long> taken = new HashSet<>();
        SleepOracle.assertCountsEqualAScan(arena);
        for (int team = 0; team < 3; team++) {
            assertThat(units.countOfTeam(team))
                    .as(when)
                    .isEqualTo(arena.slotsOf(team).count());
        }
        for (int slot : arena.slots().toArray()) {
            int carrier = battle.carrierOf(slot);
            boolean indexed = IntStream.iterate(
                            units.hash.first(units.hash.bucketAt(units.x[slot], units.y[slot])),
                            other -> other >= 0,
                            units.hash::next)
                    .anyMatch(other -> other == slot);
            assertThat(units.health[slot]).as(when).isBetween(1, units.maxHealth[slot]);
            assertThat(indexed).as(when).isEqualTo(carrier == Units.NOBODY);
            assertThat(battle.field().terrain().walkable(Fixed.cell(units.x[slot]), Fixed.cell(units.y[slot])))
                    .as(when)
                    .isTrue();
            assertThat(Math.min(
                            battle.reserves().actions(slot), battle.reserves().moves(slot)))
                    .as(when)
                    .isNotNegative();
            if (carrier != Units.NOBODY) {
                assertThat(units.alive.has(carrier) && units.side[carrier] == units.side[slot])
                        .as(when)
                        .isTrue();
                assertThat(units.position(slot)).as(when).isEqualTo(units.position(carrier));
            } else if (battle.turns() != null) {
                assertThat(units.position(slot)).as(when).isEqualTo(Point.centreOfCell(units.position(slot)));
                assertThat(taken.add(units.position(slot)))
                        .as("one unit a cell, " + when)
                        .isTrue();
            }
        }
    }
}
