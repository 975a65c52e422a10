package dev.warhost.sim.movement;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SlotLists;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.units.Units;

/** Brings the battlefield's changes to those who walk on it, so that no walker has to look for them. */
final class GroundWatch implements Field.Watcher {
    private final Units units;
    private final Field field;
    private final Walks walks;

    GroundWatch(Units units, Field field, Walks walks) {
        this.units = units;
        this.field = field;
        this.walks = walks;
    }

    /** Those whose pace no longer fits the cell take aim again. */
    @Override
    public void cellChanged(int cellSlot) {
        int x = Fixed.centre(field.cells().cellX(cellSlot));
        int y = Fixed.centre(field.cells().cellY(cellSlot));
        int cost = field.costPercent(Fixed.cell(x), Fixed.cell(y));
        SpatialHash hash = units.hash;
        for (int slot = hash.first(hash.bucketAt(x, y)); slot != SlotLists.END; slot = hash.next(slot)) {
            if (Fixed.sameCell(x, y, units.x[slot], units.y[slot]) && walks.costPercent[slot] != cost) {
                walks.stepsLeft[slot] = 0;
            }
        }
    }
}
