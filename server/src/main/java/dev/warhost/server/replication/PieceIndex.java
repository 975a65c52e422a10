package dev.warhost.server.replication;

import dev.warhost.sim.space.Point;
import org.jspecify.annotations.Nullable;

/**
 * Finds pieces in two ways: by shelf, those that the side knows of; and by the cell that they stand on, those that a
 * change in the fog could show or hide.
 */
final class PieceIndex {
    private final ChunkGrid grid;
    private final @Nullable Piece[] shelves;

    /** For each chunk that has ever held a piece, the first on each of its cells. */
    private final @Nullable Piece[] @Nullable [] cells;

    PieceIndex(ChunkGrid grid) {
        this.grid = grid;
        shelves = new Piece[grid.shelving.size()];
        cells = new Piece[grid.size()][];
    }

    @Nullable
    Piece firstOnShelf(int shelf) {
        return shelves[shelf];
    }

    @Nullable
    Piece firstInCell(int cellX, int cellY) {
        @Nullable Piece[] chunk = cells[grid.chunkOfCell(cellX, cellY)];
        return chunk == null ? null : chunk[withinChunk(cellX, cellY)];
    }

    /** Moves a piece from the shelf of its former span to that of its span. */
    void reshelve(Piece piece) {
        if (!piece.formerSpan.isEmpty()) {
            if (piece.previousOnShelf == null) {
                shelves[grid.shelving.shelfOf(piece.formerSpan)] = piece.nextOnShelf;
            } else {
                piece.previousOnShelf.nextOnShelf = piece.nextOnShelf;
            }
            if (piece.nextOnShelf != null) {
                piece.nextOnShelf.previousOnShelf = piece.previousOnShelf;
            }
        }
        if (!piece.span.isEmpty()) {
            int shelf = grid.shelving.shelfOf(piece.span);
            piece.previousOnShelf = null;
            piece.nextOnShelf = shelves[shelf];
            if (piece.nextOnShelf != null) {
                piece.nextOnShelf.previousOnShelf = piece;
            }
            shelves[shelf] = piece;
        }
    }

    /** The cell is a {@link Point} of whole cells, or {@link Point#NONE} for a piece that is nowhere. */
    void moveToCell(Piece piece, long cell) {
        if (cell == piece.cell) {
            return;
        }
        if (piece.cell != Point.NONE) {
            removeFromCell(piece, Point.x(piece.cell), Point.y(piece.cell));
        }
        piece.cell = cell;
        if (cell != Point.NONE) {
            piece.nextInCell = firstInCell(Point.x(cell), Point.y(cell));
            setFirstInCell(Point.x(cell), Point.y(cell), piece);
        }
    }

    private void removeFromCell(Piece piece, int cellX, int cellY) {
        Piece before = null;
        for (Piece each = firstInCell(cellX, cellY); each != null && each != piece; each = each.nextInCell) {
            before = each;
        }
        if (before == null) {
            setFirstInCell(cellX, cellY, piece.nextInCell);
        } else {
            before.nextInCell = piece.nextInCell;
        }
    }

    private void setFirstInCell(int cellX, int cellY, @Nullable Piece piece) {
        int number = grid.chunkOfCell(cellX, cellY);
        @Nullable Piece[] chunk = cells[number];
        if (chunk == null) {
            chunk = new Piece[ChunkGrid.SIDE * ChunkGrid.SIDE];
            cells[number] = chunk;
        }
        chunk[withinChunk(cellX, cellY)] = piece;
    }

    private static int withinChunk(int cellX, int cellY) {
        return cellY % ChunkGrid.SIDE * ChunkGrid.SIDE + cellX % ChunkGrid.SIDE;
    }
}
