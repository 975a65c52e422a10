package dev.warhost.sim.vision;

import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;

/**
 * The cells seen from one origin, as row bits in a stretch of an array. A row takes one word up to a reach of 31 cells,
 * and two beyond.
 */
final class SightMask {
    private SightMask() {}

    /** The square of a distance in fixed point, in whole cells. */
    static int cellsSquared(int distance) {
        return (int) (Fixed.squared(distance) >> (2 * Fixed.BITS));
    }

    /** How many cells it extends on each side of its origin. */
    static int reach(int cellsSquared) {
        return (int) Math.sqrt(cellsSquared);
    }

    static int words(int reach) {
        return (2 * reach + 1) * wordsPerRow(reach);
    }

    static void add(long[] bits, int start, int reach, int offsetX, int offsetY) {
        int column = offsetX + reach;
        bits[start + (offsetY + reach) * wordsPerRow(reach) + (column >> 6)] |= 1L << column;
    }

    /** What is seen where nothing blocks. */
    static long[] disc(int cellsSquared) {
        int reach = reach(cellsSquared);
        long[] bits = new long[words(reach)];
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                if (x * x + y * y <= cellsSquared) {
                    add(bits, 0, reach, x, y);
                }
            }
        }
        return bits;
    }

    static void stamp(long[] bits, int start, int reach, int cellX, int cellY, CellSet onto) {
        int wordsPerRow = wordsPerRow(reach);
        for (int word = 0; word < wordsPerRow; word++) {
            int fromX = cellX - reach + word * Long.SIZE;
            for (int row = 0; row <= 2 * reach; row++) {
                onto.addRun(fromX, cellY - reach + row, bits[start + row * wordsPerRow + word]);
            }
        }
    }

    /** Whether stamping a mask that starts its array would change nothing. */
    static boolean isWithin(long[] bits, int reach, int cellX, int cellY, CellSet set) {
        int wordsPerRow = wordsPerRow(reach);
        for (int word = 0; word < wordsPerRow; word++) {
            int fromX = cellX - reach + word * Long.SIZE;
            for (int row = 0; row <= 2 * reach; row++) {
                if (!set.holdsRun(fromX, cellY - reach + row, bits[row * wordsPerRow + word])) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int wordsPerRow(int reach) {
        return reach < Long.SIZE / 2 ? 1 : 2;
    }
}
