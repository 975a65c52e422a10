package dev.warhost.sim.movement;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;

/**
 * Looks along each new leg once, so that a walker whose leg is clear pays nothing for the walls and mud elsewhere. Just
 * before a step that meets either, it ends the leg. Whom it watches decides only who is asked, so none of it is state.
 */
final class Lookahead {
    private final Units units;
    private final Terrain terrain;
    private final Walks walks;
    private final Roughness roughness;

    /** Those whose leg is new, or passes near something rough. */
    private final SlotSet watched;

    /** For each of those: how many of its next steps are known to be clear. */
    private final int[] clearSteps;

    private int marksSeen;

    Lookahead(Units units, Terrain terrain, Walks walks, Roughness roughness) {
        this.units = units;
        this.terrain = terrain;
        this.walks = walks;
        this.roughness = roughness;
        watched = new SlotSet(units.capacity());
        clearSteps = new int[units.capacity()];
    }

    void beginLeg(int slot) {
        if (roughness.isAnywhere()) {
            watched.add(slot);
            clearSteps[slot] = 0;
        }
    }

    /** Afterwards, every walker with steps left can take the next one without a look at the ground. */
    void endLegsAtRoughGround() {
        if (marksSeen != roughness.marks()) {
            marksSeen = roughness.marks();
            for (int slot = walks.walking.first(); slot >= 0; slot = walks.walking.after(slot)) {
                beginLeg(slot);
            }
        }
        for (int slot = watched.first(); slot >= 0; slot = watched.after(slot)) {
            if (--clearSteps[slot] < 0) {
                look(slot);
            }
        }
    }

    private void look(int slot) {
        int x = units.x[slot];
        int y = units.y[slot];
        int stepX = walks.velocityX[slot];
        int stepY = walks.velocityY[slot];
        int steps = walks.walking.has(slot) ? walks.stepsLeft[slot] : 0;
        int clear = steps == 0 ? 0 : roughness.clearSteps(x, y, stepX, stepY, steps);
        clearSteps[slot] = clear - 1;
        if (clear >= steps) {
            watched.remove(slot);
        } else if (clear == 0 && meetsChange(slot, x, y, x + stepX, y + stepY)) {
            walks.stepsLeft[slot] = 0;
        }
    }

    private boolean meetsChange(int slot, int x, int y, int toX, int toY) {
        return !Fixed.sameCell(x, y, toX, toY)
                && (!terrain.walkableLine(x, y, toX, toY) || roughness.costAt(toX, toY) != walks.costPercent[slot]);
    }
}
