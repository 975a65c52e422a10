package dev.warhost.sim.orders;

import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.world.World;

/**
 * The fighters that were found in range of their target and waiting for a cooldown, for as long as nothing happens
 * that could change that. In a melee they are most units on most ticks. It only spares them checks that they would
 * pass, so it is not state.
 */
final class Standoffs {
    final SlotSet slots;

    private final Units units;
    private final Fog fog;
    private final GameTime time;
    private final int[] target;
    private final int[] restsUntil;
    private final SlotSet stirred;
    private final int[] fogVersions;

    Standoffs(World world, int[] target, int[] restsUntil) {
        units = world.units();
        fog = world.fog();
        time = world.time();
        this.target = target;
        this.restsUntil = restsUntil;
        slots = new SlotSet(units.capacity());
        stirred = new SlotSet(units.capacity());
        fogVersions =
                new int[world.scenario().hidesAnything() ? world.scenario().sides() : 0];
    }

    /** Once on every tick. */
    void dropOutdated() {
        for (int side = 0; side < fogVersions.length; side++) {
            if (fogVersions[side] != fog.version(side)) {
                fogVersions[side] = fog.version(side);
                slots.removeAll(units.ofSide(side));
            }
        }
        stirred.clear();
        stirred.addAll(units.changedBefore);
        stirred.addAll(units.changed);
        slots.removeAll(stirred);
        int now = time.now();
        for (int word = slots.firstWord(); word >= 0; word = slots.wordAfter(word)) {
            for (long bits = slots.members(word); bits != 0; bits &= bits - 1) {
                int slot = SlotSet.lowest(word, bits);
                if (now >= restsUntil[slot] || stirred.has(target[slot])) {
                    slots.remove(slot);
                }
            }
        }
    }
}
