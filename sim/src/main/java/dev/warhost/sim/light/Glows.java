package dev.warhost.sim.light;

import dev.warhost.sim.field.CellEffects;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.space.Fixed;
import java.util.List;
import java.util.stream.IntStream;

/** The lights of cell effects. They take the last slots of the table, which grow with the effects' own. */
final class Glows implements Field.Watcher {
    private final List<CellKind> kinds;
    private final CellEffects cells;
    private final LightTable table;
    private final int first;
    private int onCount;

    Glows(List<CellKind> kinds, Field field, LightTable table) {
        this.kinds = kinds;
        this.table = table;
        cells = field.cells();
        first = table.slots();
        if (arePossible()) {
            IntStream.range(0, cells.slots()).forEach(this::cellChanged);
            field.watch(this);
        }
    }

    boolean arePossible() {
        return kinds.stream().anyMatch(kind -> kind.light() != LightKind.NONE);
    }

    int countOn() {
        return onCount;
    }

    @Override
    public void cellChanged(int cellSlot) {
        int slot = first + cellSlot;
        if (slot < table.slots() && table.has(slot)) {
            table.withdraw(slot);
            onCount--;
        }
        int effect = cells.kind(cellSlot);
        int light = effect == CellKind.NONE ? LightKind.NONE : kinds.get(effect).light();
        if (light != LightKind.NONE) {
            table.growTo(slot + 1);
            table.place(slot, light, Fixed.centre(cells.cellX(cellSlot)), Fixed.centre(cells.cellY(cellSlot)), false);
            onCount++;
        }
    }
}
