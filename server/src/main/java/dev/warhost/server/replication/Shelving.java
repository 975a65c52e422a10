package dev.warhost.server.replication;

import dev.warhost.sim.state.IntList;

/**
 * Files a span of any size on exactly one shelf, so that a search meets it once however many chunks it covers.
 *
 * <p>This is a loose grid in levels. A level's shelves are squares of 1, 4, 16 or more chunks a side. A span goes to the
 * first level whose squares are as long as it is, and there to the square of its top left corner. It then reaches no
 * farther than the next square, so a search takes in one more row and column. A ring of shelves around the map holds
 * what starts beyond its edge.
 */
final class Shelving {
    private static final int BITS_PER_LEVEL = 2;
    private static final int LEVELS = 6;

    private final int columns;
    private final int rows;
    private final int[] firstShelves = new int[LEVELS + 1];

    Shelving(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        for (int level = 0; level < LEVELS; level++) {
            firstShelves[level + 1] = firstShelves[level] + lines(columns, level) * lines(rows, level);
        }
    }

    /** Every shelf's number is below this. */
    int size() {
        return firstShelves[LEVELS];
    }

    int shelfOf(Span span) {
        int length = Math.max(span.right() - span.left(), span.bottom() - span.top());
        int level = 0;
        while (length > side(level)) {
            level++;
        }
        return shelf(level, line(span.left(), columns, level), line(span.top(), rows, level));
    }

    /** Lists the shelves of all the spans that overlap an area, and of some that are near it. */
    void listNear(Span area, IntList into) {
        into.clear();
        for (int level = 0; level < LEVELS && !area.isEmpty(); level++) {
            int left = line(area.left() - side(level), columns, level);
            int right = line(area.right(), columns, level);
            int bottom = line(area.bottom(), rows, level);
            for (int row = line(area.top() - side(level), rows, level); row <= bottom; row++) {
                for (int shelf = shelf(level, left, row); shelf <= shelf(level, right, row); shelf++) {
                    into.add(shelf);
                }
            }
        }
    }

    private int shelf(int level, int column, int row) {
        return firstShelves[level] + row * lines(columns, level) + column;
    }

    private static int side(int level) {
        return 1 << (BITS_PER_LEVEL * level);
    }

    /** How many shelves a level has along a side of the map, with those of the ring. */
    private static int lines(int chunks, int level) {
        return square(chunks - 1, level) + 3;
    }

    private static int line(int chunk, int chunks, int level) {
        return Math.max(0, Math.min(lines(chunks, level) - 1, square(chunk, level) + 1));
    }

    private static int square(int chunk, int level) {
        return chunk >> (BITS_PER_LEVEL * level);
    }
}
