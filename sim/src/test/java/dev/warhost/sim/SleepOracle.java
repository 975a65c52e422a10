package dev.warhost.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.units.Sleepers;
import dev.warhost.sim.units.Units;
import java.util.stream.IntStream;

/** Compares what is kept of the sleepers by events with a scan of all units. */
public final class SleepOracle {
    private SleepOracle() {}

    public static void assertCountsEqualAScan(Arena arena) {
        Units units = arena.units();
        int[] dormant = arena.slots().filter(units::isDormant).toArray();
        assertThat(units.sleepers.count()).isEqualTo(dormant.length);
        assertThat(units.countAwake())
                .isEqualTo(arena.slots().filter(units.awake::has).count());
        assertThat(IntStream.range(0, units.capacity()).filter(slot -> !isListedRight(units, slot)))
                .isEmpty();
        assertThat(IntStream.of(dormant).filter(slot -> !isFiledRight(arena, slot)))
                .isEmpty();
    }

    private static boolean isListedRight(Units units, int slot) {
        return units.awake.has(slot) == units.awakeOfSide(units.side[slot]).has(slot)
                && (units.alive.has(slot) || !units.awake.has(slot));
    }

    private static boolean isFiledRight(Arena arena, int slot) {
        Units units = arena.units();
        Sleepers sleepers = units.sleepers;
        int area = sleepers.areaOf(slot);
        IntList here = new IntList();
        sleepers.areas().listNear(units.x[slot], units.y[slot], Fixed.CELL / 100, here);
        return arena.battle().scenario().script().activation().teams().contains(units.team[slot])
                && !units.inside.has(slot)
                && IntStream.of(here.toArray()).anyMatch(near -> near == area)
                && sleepers.mayHoldEnemyOf(units.side[slot] + 1, area)
                && IntStream.iterate(sleepers.first(area), other -> other >= 0, sleepers::next)
                        .anyMatch(other -> other == slot);
    }
}
