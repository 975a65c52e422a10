package dev.warhost.server.replication;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;

/** The map, cut into squares of 16 cells. A chunk's number is its row and its column, side by side in one int. */
final class ChunkGrid {
    static final int CELL_BITS = 4;
    static final int SIDE = 1 << CELL_BITS;

    /** Where a unit is, to a viewer that may not know of it. No view contains it. */
    static final int NOWHERE = -1;

    final int columns;
    final int rows;
    final Shelving shelving;
    private final int columnBits;

    ChunkGrid(Terrain terrain) {
        columns = (terrain.width() + SIDE - 1) >> CELL_BITS;
        rows = (terrain.height() + SIDE - 1) >> CELL_BITS;
        columnBits = Integer.SIZE - Integer.numberOfLeadingZeros(columns - 1);
        shelving = new Shelving(columns, rows);
    }

    /** The column or row of a fixed-point coordinate, on the map or off it. */
    static int line(int fixed) {
        return Fixed.cell(fixed) >> CELL_BITS;
    }

    /** Every chunk's number is below this. */
    int size() {
        return rows << columnBits;
    }

    int chunk(int column, int row) {
        return row << columnBits | column;
    }

    int chunkAt(int x, int y) {
        return chunk(line(x), line(y));
    }

    int chunkOfCell(int cellX, int cellY) {
        return chunk(cellX >> CELL_BITS, cellY >> CELL_BITS);
    }

    int column(int chunk) {
        return chunk & ((1 << columnBits) - 1);
    }

    int row(int chunk) {
        return chunk >> columnBits;
    }
}
