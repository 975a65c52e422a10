package dev.warhost.sim.combat;

import dev.warhost.sim.events.Cause;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/**
 * How many bodies take part in a use, when one unit stands for several. Any other unit is a squad of one.
 *
 * <p>In real time a member that falls still strikes its blow of the tick, as a slain unit does, so that the order of slots
 * favours nobody. Those are forgotten with the tick's deaths, which leaves no state between ticks.
 */
public final class Squads {
    private final Units units;
    private final boolean fallenStrike;
    private final int[] fallen;
    private final SlotSet thinned;

    Squads(World world) {
        units = world.units();
        fallenStrike = world.scenario().turns() == null;
        fallen = new int[units.capacity()];
        thinned = new SlotSet(units.capacity());
    }

    /** How many of the user's members deal each amount. A squad's death sets off its trigger once. */
    int strikers(Use use) {
        if (!use.isDeed() || use.user == Units.NOBODY || units.squadSize(use.user) == 1) {
            return 1;
        }
        return Math.max(1, units.members(use.user) + (use.cause == Cause.ABILITY ? fallen[use.user] : 0));
    }

    /** How many of a unit's members suffer each amount: one of a blow aimed at it, and all of anything else. */
    int sufferers(Use use, int slot) {
        return use.isDeed() && use.ability.shape().form() == Shape.Form.SINGLE ? 1 : units.members(slot);
    }

    /** A squad has just lost so much health. */
    void noteWound(int slot, int damage) {
        int lost = units.membersAt(slot, units.health[slot] + damage) - units.members(slot);
        if (lost > 0) {
            units.alter(slot);
            if (fallenStrike) {
                fallen[slot] += lost;
                thinned.add(slot);
            }
        }
    }

    public void buryFallen() {
        for (int slot = thinned.first(); slot >= 0; slot = thinned.after(slot)) {
            thinned.remove(slot);
            fallen[slot] = 0;
        }
    }
}
