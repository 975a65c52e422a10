package dev.warhost.server.replication;

import dev.warhost.sim.space.Fixed;
import java.util.Arrays;

/** Sorts what is in a view by y, and equal y by a tag of the caller's. Each entry is one long, with y above the tag. */
final class DrawOrder {
    private long[] keys = new long[16];
    private long[] spare = new long[16];
    private int[] rowEnds = new int[1];
    private int size;

    void clear() {
        size = 0;
    }

    /** The y is in fixed point. */
    void add(int y, int tag) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            spare = new long[2 * size];
        }
        keys[size++] = ((long) y << 32) + tag;
    }

    int size() {
        return size;
    }

    /** After a sort: what to draw in this place. */
    int tag(int place) {
        return (int) keys[place];
    }

    /**
     * A counting sort by row of cells, and then a sort within each row. The view's rows only guide the work: what lies
     * above or below them is still sorted rightly.
     */
    void sort(int topCell, int viewRows) {
        // A view off the map has no rows, but props and lights may reach into it.
        int rows = Math.max(1, viewRows);
        if (rowEnds.length <= rows) {
            rowEnds = new int[rows + 1];
        }
        Arrays.fill(rowEnds, 0, rows + 1, 0);
        for (int i = 0; i < size; i++) {
            rowEnds[rowOf(keys[i], topCell, rows) + 1]++;
        }
        for (int row = 1; row <= rows; row++) {
            rowEnds[row] += rowEnds[row - 1];
        }
        // Each entry now says where its row starts, and moves on to the row's end as that fills.
        long[] sorted = spare;
        for (int i = 0; i < size; i++) {
            sorted[rowEnds[rowOf(keys[i], topCell, rows)]++] = keys[i];
        }
        spare = keys;
        keys = sorted;
        for (int row = 0, start = 0; row < rows; start = rowEnds[row++]) {
            if (rowEnds[row] - start > 1) {
                Arrays.sort(keys, start, rowEnds[row]);
            }
        }
    }

    private static int rowOf(long key, int topCell, int rows) {
        return Math.max(0, Math.min(rows - 1, Fixed.cell((int) (key >> 32)) - topCell));
    }
}
