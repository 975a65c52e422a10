package dev.warhost.server.replication;

import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds pieces in two ways: by shelf, those that the side knows of; and by the cell that they stand on, those that a
 * change in the fog could show or hide.
 */
final class PieceIndex {
    /** The cells for which {@link #firstInCell} has an answer. */
    final CellSet occupied;

    private final ChunkGrid grid;

    private final @Nullable Shelf[] shelves;

    /** For each chunk that has ever held a piece, the first on each of its cells. */
    private final @Nullable Piece[] @Nullable [] cells;

    PieceIndex(ChunkGrid grid, Terrain terrain) {
        this.grid = grid;
        shelves = new Shelf[grid.shelving.size()];
        occupied = new CellSet(terrain.width(), terrain.height());
        cells = new Piece[grid.size()][];
    }

    /** Adds the known pieces that overlap one area and not another. The list of shelves is scratch. */
    void collect(Span within, Span outside, IntList nearShelves, List<Piece> into) {
        grid.shelving.listNear(within.beyond(outside), nearShelves);
        for (int i = 0; i < nearShelves.size(); i++) {
            Shelf shelf = shelves[nearShelves.get(i)];
            if (shelf != null) {
                shelf.collect(within, outside, into);
            }
        }
    }

    @Nullable
    Piece firstInCell(int cellX, int cellY) {
        @Nullable Piece[] chunk = cells[grid.chunkOfCell(cellX, cellY)];
        return chunk == null ? null : chunk[withinChunk(cellX, cellY)];
    }

    /** Moves a piece from the shelf of its former span to that of its span. */
    void reshelve(Piece piece) {
        if (!piece.formerSpan.isEmpty()) {
            shelfOf(piece.formerSpan).remove(piece);
        }
        if (!piece.span.isEmpty()) {
            shelfOf(piece.span).add(piece);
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

    private Shelf shelfOf(Span span) {
        int number = grid.shelving.shelfOf(span);
        Shelf shelf = shelves[number];
        if (shelf == null) {
            shelf = new Shelf();
            shelves[number] = shelf;
        }
        return shelf;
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
        occupied.set(cellX, cellY, piece != null);
    }

    private static int withinChunk(int cellX, int cellY) {
        return cellY % ChunkGrid.SIDE * ChunkGrid.SIDE + cellX % ChunkGrid.SIDE;
    }
}
