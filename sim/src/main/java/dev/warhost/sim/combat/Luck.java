package dev.warhost.sim.combat;

import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/**
 * The dice of effects. A roll depends on rules time, on the unit that it is for, and on how many that unit has had at
 * this moment. So a second blow in a turn rolls anew, and nothing that befalls another unit shifts a roll.
 */
final class Luck {
    private final Units units;
    private final Dice dice;
    private final GameTime time;
    private final Columns columns;
    private final int[] drawnAt;
    private final int[] draws;

    Luck(World world) {
        units = world.units();
        dice = world.dice();
        time = world.time();
        columns = new Columns(units.capacity());
        drawnAt = columns.ints("drawnAt");
        draws = columns.ints("draws");
    }

    void add(int slot) {
        draws[slot] = 0;
    }

    /** From {@code min} to {@code max}, on behalf of a unit or of {@link Units#NOBODY}. */
    int between(int min, int max, Dice.Purpose purpose, int slot) {
        if (min >= max) {
            return min;
        }
        if (slot == Units.NOBODY) {
            return min + dice.roll(max - min + 1, purpose, time.now(), 0, 0);
        }
        draws[slot] = drawnAt[slot] == time.now() ? draws[slot] + 1 : 1;
        drawnAt[slot] = time.now();
        return min + dice.roll(max - min + 1, purpose, time.now(), units.id[slot], draws[slot]);
    }

    void traverse(StateSink sink) {
        sink.section("luck");
        columns.traverse(sink);
    }
}
