package dev.warhost.sim.vision;

import dev.warhost.sim.field.CellEffects;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Ids;

/** Cell effects, which a side knows of only while it sees them. */
final class KnownCells implements Fixtures {
    private final CellEffects cells;
    private final int width;
    private final Views views;
    private final Ids ids;

    KnownCells(Field field, Views views, Ids ids) {
        this.views = views;
        this.ids = ids;
        cells = field.cells();
        width = field.terrain().width();
    }

    @Override
    public Type type() {
        return Type.CELL;
    }

    @Override
    public int slots() {
        return cells.slots();
    }

    @Override
    public int changedCount() {
        return cells.changedCount();
    }

    @Override
    public int changed(int index) {
        return cells.changed(index);
    }

    @Override
    public boolean followsFog(int slot) {
        return true;
    }

    @Override
    public Presence describe(int slot, int side, Fixture into) {
        int cellX = cells.cellX(slot);
        int cellY = cells.cellY(slot);
        if (!views.seesCell(side, cellX, cellY)) {
            return Presence.HIDDEN;
        }
        if (cells.kind(slot) == CellKind.NONE) {
            return Presence.GONE;
        }
        into.id = ids.of(Ids.cellKey(cellY * width + cellX));
        into.kind = cells.kind(slot);
        into.x = Fixed.centre(cellX);
        into.y = Fixed.centre(cellY);
        into.bound(0, 0, 0, 0, Fixed.HALF);
        return Presence.PRESENT;
    }
}
