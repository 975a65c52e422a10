package dev.warhost.sim.units;

import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The map, divided for activation: the drawn areas, and the squares of a grid for the rest. An area is made of whole
 * buckets of the spatial hash, so a unit changes area only when it changes bucket.
 */
public final class Areas {
    private static final int BUCKET_CELLS = Fixed.cell(SpatialHash.BUCKET_SIZE);

    private final SpatialHash hash;
    private final int gridCells;
    private final int squaresAcross;
    private final int[] ofBuckets;

    /** For each square of the grid, the areas that have a bucket in it. */
    private final int[][] ofSquares;

    /** The grid's squares, and then the drawn areas, each widened to whole buckets. */
    private final List<Zone> bounds = new ArrayList<>();

    Areas(Terrain terrain, SpatialHash hash, Activation rule) {
        this.hash = hash;
        gridCells = rule.gridCells();
        int columns = bucketsFor(terrain.width());
        int rows = bucketsFor(terrain.height());
        squaresAcross = squareOf(columns - 1) + 1;
        int squares = squaresAcross * (squareOf(rows - 1) + 1);
        for (int square = 0; square < squares; square++) {
            int cellX = square % squaresAcross * gridCells;
            int cellY = square / squaresAcross * gridCells;
            // A bucket belongs to the square that holds its corner.
            bounds.add(ofBuckets(
                    bucketsFor(cellX),
                    bucketsFor(cellY),
                    Math.min(columns, bucketsFor(cellX + gridCells)),
                    Math.min(rows, bucketsFor(cellY + gridCells))));
        }
        rule.areas().forEach(drawn -> bounds.add(widened(drawn)));
        ofBuckets = new int[columns * rows];
        for (int square = 0; square < squares; square++) {
            assign(square);
        }
        for (int drawn = count() - 1; drawn >= squares; drawn--) {
            assign(drawn);
        }
        ofSquares = new int[squares][];
        Arrays.setAll(ofSquares, square -> touching(bounds.get(square)));
    }

    public int count() {
        return bounds.size();
    }

    public int[] touching(Zone zone) {
        return bucketsOf(zone).map(this::ofBucket).distinct().toArray();
    }

    /** Lists the areas that may have a point within a distance. A drawn one may be listed more than once. */
    public void listNear(int x, int y, int distance, IntList into) {
        into.clear();
        for (int row = squareOf(hash.row(y - distance)); row <= squareOf(hash.row(y + distance)); row++) {
            for (int column = squareOf(hash.column(x - distance));
                    column <= squareOf(hash.column(x + distance));
                    column++) {
                for (int area : ofSquares[row * squaresAcross + column]) {
                    if (bounds.get(area).isWithin(distance, x, y)) {
                        into.add(area);
                    }
                }
            }
        }
    }

    int ofBucket(int bucket) {
        return ofBuckets[bucket];
    }

    private void assign(int area) {
        bucketsOf(bounds.get(area)).forEach(bucket -> ofBuckets[bucket] = area);
    }

    private IntStream bucketsOf(Zone zone) {
        Zone whole = widened(zone);
        int columns = whole.width() / BUCKET_CELLS;
        return IntStream.range(0, columns * whole.height() / BUCKET_CELLS)
                .map(nth -> hash.bucket(
                        whole.cellX() / BUCKET_CELLS + nth % columns, whole.cellY() / BUCKET_CELLS + nth / columns));
    }

    /** Of a column or a row of buckets. */
    private int squareOf(int line) {
        return line * BUCKET_CELLS / gridCells;
    }

    private static Zone widened(Zone zone) {
        return ofBuckets(
                zone.cellX() / BUCKET_CELLS,
                zone.cellY() / BUCKET_CELLS,
                bucketsFor(zone.cellX() + zone.width()),
                bucketsFor(zone.cellY() + zone.height()));
    }

    private static Zone ofBuckets(int column, int row, int endColumn, int endRow) {
        return new Zone(
                "",
                column * BUCKET_CELLS,
                row * BUCKET_CELLS,
                (endColumn - column) * BUCKET_CELLS,
                (endRow - row) * BUCKET_CELLS);
    }

    private static int bucketsFor(int cells) {
        return (cells + BUCKET_CELLS - 1) / BUCKET_CELLS;
    }
}
