package dev.warhost.sim.light;

import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.SlotSet;

/** The map in squares, which are the unit in which baked light is found and rebuilt. They are numbered row by row. */
final class Areas {
    static final int BITS = 4;
    static final int SIDE = 1 << BITS;

    private final int columns;
    private final int rows;

    Areas(Terrain terrain) {
        columns = ((terrain.width() - 1) >> BITS) + 1;
        rows = ((terrain.height() - 1) >> BITS) + 1;
    }

    int count() {
        return columns * rows;
    }

    /** The column of areas that holds a column of cells, or the nearest one. */
    int column(int cellX) {
        return Math.max(0, Math.min(columns - 1, cellX >> BITS));
    }

    int row(int cellY) {
        return Math.max(0, Math.min(rows - 1, cellY >> BITS));
    }

    int at(int column, int row) {
        return row * columns + column;
    }

    int cellX(int area) {
        return (area % columns) << BITS;
    }

    int cellY(int area) {
        return (area / columns) << BITS;
    }

    /** Adds each area that a rectangle of cells overlaps. Its bounds are inclusive. */
    void addOverlapped(int minX, int minY, int maxX, int maxY, SlotSet onto) {
        for (int row = row(minY); row <= row(maxY); row++) {
            for (int column = column(minX); column <= column(maxX); column++) {
                onto.add(at(column, row));
            }
        }
    }
}
