package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;

/**
 * A line across a passage, from wall to wall, that a search is charged for crossing. It is packed into a long: its first
 * cell, whether it runs down a column, its length, and the charge as a distance.
 */
final class Toll {
    static final long NONE = 0;
    static final long[] FREE = {};
    static final int MAX_LENGTH = 8;

    private static final int CELL_BITS = 12;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;
    private static final int VERTICAL = 1 << (2 * CELL_BITS);
    private static final int LENGTH_SHIFT = 2 * CELL_BITS + 1;

    private Toll() {}

    /** The line through the middle of a cell, or {@link #NONE} if the passage is wider than {@link #MAX_LENGTH}. */
    static long across(Chart chart, long place, boolean vertical, int charge) {
        int stepX = vertical ? 0 : 1;
        int stepY = vertical ? 1 : 0;
        int x = Fixed.cell(Point.x(place));
        int y = Fixed.cell(Point.y(place));
        int length = 1;
        while (length <= MAX_LENGTH && chart.walkable(x + length * stepX, y + length * stepY)) {
            length++;
        }
        for (; length <= MAX_LENGTH && chart.walkable(x - stepX, y - stepY); length++) {
            x -= stepX;
            y -= stepY;
        }
        return length > MAX_LENGTH || !chart.walkable(place)
                ? NONE
                : (long) charge << 32 | length << LENGTH_SHIFT | (vertical ? VERTICAL : 0) | y << CELL_BITS | x;
    }

    /** Whichever is shorter, and the first of two that are equal. Either may be {@link #NONE}. */
    static long narrower(long first, long second) {
        return first == NONE || (second != NONE && length(second) < length(first)) ? second : first;
    }

    /** What a straight walk is charged, as {@link Geometry#cost} counts. */
    static long cost(long[] tolls, long from, long to) {
        long cost = 0;
        for (long toll : tolls) {
            cost += isCrossed(toll, from, to) ? (toll >> 32) * Ground.BASE_COST : 0;
        }
        return cost;
    }

    static boolean isAnyCrossed(long[] tolls, long from, long to) {
        for (long toll : tolls) {
            if (isCrossed(toll, from, to)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isCrossed(long toll, long from, long to) {
        int cellX = (int) toll & CELL_MASK;
        int cellY = (int) toll >> CELL_BITS & CELL_MASK;
        return (toll & VERTICAL) != 0
                ? crosses(Point.x(from), Point.y(from), Point.x(to), Point.y(to), cellX, cellY, length(toll))
                : crosses(Point.y(from), Point.x(from), Point.y(to), Point.x(to), cellY, cellX, length(toll));
    }

    private static boolean crosses(
            int fromAcross, int fromAlong, int toAcross, int toAlong, int cell, int firstCell, int length) {
        int line = Fixed.centre(cell);
        if ((fromAcross < line) == (toAcross < line)) {
            return false;
        }
        int met = Fixed.cell(fromAlong + Fixed.scale(toAlong - fromAlong, line - fromAcross, toAcross - fromAcross));
        return met >= firstCell && met < firstCell + length;
    }

    private static int length(long toll) {
        return (int) toll >>> LENGTH_SHIFT;
    }
}
