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

    /** Whether any point of it is within a distance of a position. */
    public boolean isWithin(int distance, int x, int y) {
        int gapX = Math.max(0, Math.max(cellX * Fixed.CELL - x, x - (cellX + width) * Fixed.CELL));
        int gapY = Math.max(0, Math.max(cellY * Fixed.CELL - y, y - (cellY + height) * Fixed.CELL));
        return Fixed.squared(gapX, gapY) <= Fixed.squared(distance);
    }

    public boolean contains(int x, int y) {
        int column = Fixed.cell(x) - cellX;
        int row = Fixed.cell(y) - cellY;
        return column >= 0 && row >= 0 && column < width && row < height;
    }
}
