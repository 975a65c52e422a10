package dev.warhost.sim.movement;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.util.stream.IntStream;

/**
 * Tells by one bit that a step can meet nothing that blocks or slows, so that mud costs only those who walk near it.
 * A cell that was rough stays marked. That costs a closer look and changes no result, so the marks are not state.
 */
final class Roughness implements Field.Watcher {
    private final Field field;
    private final Terrain terrain;

    /** The rough cells, and the eight round each. */
    private final CellSet near;

    private int marks;

    Roughness(Field field) {
        this.field = field;
        terrain = field.terrain();
        near = new CellSet(terrain.width(), terrain.height());
        for (int y = 0; y < terrain.height() && !terrain.isEvenGoing(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                inspect(x, y);
            }
        }
        IntStream.range(0, field.cells().slots()).forEach(this::cellChanged);
        field.watch(this);
    }

    boolean isAnywhere() {
        return marks > 0;
    }

    /** Rises whenever more ground is marked. */
    int marks() {
        return marks;
    }

    /** Whether a step from a position may leave, cross or enter a rough cell. */
    boolean mayMeet(int x, int y, int stepX, int stepY) {
        return near.covers(x, y) || (Math.abs(stepX) | Math.abs(stepY)) >= Fixed.CELL;
    }

    /** How many of a leg's equal steps, or more, meet nothing. One look vouches for as many as stay within a cell's length. */
    int clearSteps(int x, int y, int stepX, int stepY, int steps) {
        int clear = 0;
        while (clear < steps && !mayMeet(x + clear * stepX, y + clear * stepY, stepX, stepY)) {
            clear += (Fixed.CELL - 1) / Math.max(1, Math.max(Math.abs(stepX), Math.abs(stepY)));
        }
        return clear;
    }

    /** As {@link Field#costPercent} of the cell under a position, which is slower to read. */
    int costAt(int x, int y) {
        return isAnywhere() && near.covers(x, y) ? field.costPercent(Fixed.cell(x), Fixed.cell(y)) : Ground.BASE_COST;
    }

    @Override
    public void cellChanged(int slot) {
        inspect(field.cells().cellX(slot), field.cells().cellY(slot));
    }

    private void inspect(int cellX, int cellY) {
        if (!terrain.walkable(cellX, cellY)
                || terrain.isDoorway(cellX, cellY)
                || field.costPercent(cellX, cellY) != Ground.BASE_COST) {
            for (int y = cellY - 1; y <= cellY + 1; y++) {
                marks += near.holdsRun(cellX - 1, y, 0b111) ? 0 : 1;
                near.addRun(cellX - 1, y, 0b111);
            }
        }
    }
}
