package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;

/** A named rectangle of cells on the map. */
public record Zone(String name, int cellX, int cellY, int width, int height) {
    public static final int NONE = -1;
    public static final int MAX_COUNT = 256;

    /** The centre of its middle cell, as a {@link Point}. */
    public long middle() {
        return Point.ofCell(cellX + width / 2, cellY + height / 2);
    }

    public boolean contains(int x, int y) {
        int column = Fixed.cell(x) - cellX;
        int row = Fixed.cell(y) - cellY;
        return column >= 0 && row >= 0 && column < width && row < height;
    }
}
