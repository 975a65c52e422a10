package dev.warhost.sim.units;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;

/** Searches outwards from a cell, in square rings. */
public final class Rings {
    /** It may be asked about cells off the map. */
    public interface CellTest {
        boolean passes(int cellX, int cellY);
    }

    private Rings() {}

    /** The centre of the nearest cell that passes in the first ring that has one, or {@code Point.NONE}. */
    public static long nearest(long place, int rings, CellTest test) {
        int middleX = Fixed.cell(Point.x(place));
        int middleY = Fixed.cell(Point.y(place));
        long nearest = Point.NONE;
        for (int ring = 0; ring <= rings && nearest == Point.NONE; ring++) {
            long least = Long.MAX_VALUE;
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    if (Fixed.squared(dx, dy) < least && test.passes(middleX + dx, middleY + dy)) {
                        least = Fixed.squared(dx, dy);
                        nearest = Point.ofCell(middleX + dx, middleY + dy);
                    }
                }
            }
        }
        return nearest;
    }
}
