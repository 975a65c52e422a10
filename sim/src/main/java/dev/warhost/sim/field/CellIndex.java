package dev.warhost.sim.field;

import dev.warhost.sim.space.Terrain;
import java.util.Arrays;

/** A number for some of a map's cells. Memory is taken a square at a time, and only where a cell has had one. */
final class CellIndex {
    static final int NONE = -1;

    private static final int BITS = 5;
    private static final int MASK = (1 << BITS) - 1;

    private final Terrain terrain;
    private final int across;

    /** Stands in for every square that has had no number, so that reading needs no test. */
    private final int[] blank = new int[1 << (2 * BITS)];

    private final int[][] squares;

    CellIndex(Terrain terrain) {
        this.terrain = terrain;
        across = (terrain.width() + MASK) >> BITS;
        squares = new int[across * ((terrain.height() + MASK) >> BITS)][];
        Arrays.fill(blank, NONE);
        Arrays.fill(squares, blank);
    }

    /** {@link #NONE} for a cell that has none, or is off the map. */
    int get(int cellX, int cellY) {
        return terrain.contains(cellX, cellY) ? squares[square(cellX, cellY)][within(cellX, cellY)] : NONE;
    }

    void set(int cellX, int cellY, int number) {
        int square = square(cellX, cellY);
        if (squares[square] == blank) {
            squares[square] = blank.clone();
        }
        squares[square][within(cellX, cellY)] = number;
    }

    private int square(int cellX, int cellY) {
        return (cellY >> BITS) * across + (cellX >> BITS);
    }

    private static int within(int cellX, int cellY) {
        return (cellY & MASK) << BITS | (cellX & MASK);
    }
}
