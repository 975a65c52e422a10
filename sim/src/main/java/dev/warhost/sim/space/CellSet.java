package dev.warhost.sim.space;

import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/** A set of a map's cells, as bits. Each row starts on a word, so that a run of cells is one or two operations. */
public final class CellSet {
    public interface Visitor {
        void visit(int cellX, int cellY);
    }

    private final int width;
    private final int height;
    private final int wordsPerRow;
    private final long[] words;

    public CellSet(int width, int height) {
        this.width = width;
        this.height = height;
        wordsPerRow = (width + Long.SIZE - 1) / Long.SIZE;
        words = new long[wordsPerRow * height];
    }

    /** Whether the cell under a fixed-point position on the map is a member. */
    public boolean covers(int x, int y) {
        int cellX = Fixed.cell(x);
        return (words[Fixed.cell(y) * wordsPerRow + (cellX >> 6)] & 1L << cellX) != 0;
    }

    /** Adds or removes a cell of the map. */
    public void set(int cellX, int cellY, boolean member) {
        int word = cellY * wordsPerRow + (cellX >> 6);
        words[word] = member ? words[word] | 1L << cellX : words[word] & ~(1L << cellX);
    }

    /** Adds the cell {@code fromX + i} for each set bit i. What lies off the map is left out. */
    public void addRun(int fromX, int cellY, long bits) {
        if (cellY < 0 || cellY >= height) {
            return;
        }
        int row = cellY * wordsPerRow;
        int word = fromX >> 6;
        if (word >= 0 && word < wordsPerRow) {
            words[row + word] |= bits << fromX;
        }
        long spill = spill(fromX, bits);
        if (spill != 0 && word + 1 >= 0 && word + 1 < wordsPerRow) {
            words[row + word + 1] |= spill;
        }
    }

    /** Adds the bits of a word of a row, and of the words to its left and right. What lies off the map is left out. */
    public void addWords(int word, int cellY, long left, long middle, long right) {
        if (cellY >= 0 && cellY < height) {
            int at = cellY * wordsPerRow + word;
            words[at] |= middle;
            if (word > 0) {
                words[at - 1] |= left;
            }
            if (word + 1 < wordsPerRow) {
                words[at + 1] |= right;
            }
        }
    }

    public void addAll(CellSet other) {
        for (int i = 0; i < words.length; i++) {
            words[i] |= other.words[i];
        }
    }

    /** Whether {@link #addRun} would change nothing. */
    public boolean holdsRun(int fromX, int cellY, long bits) {
        int word = fromX >> 6;
        return cellY < 0
                || cellY >= height
                || (holds(word, cellY, bits << fromX) && holds(word + 1, cellY, spill(fromX, bits)));
    }

    /** Adds the cells of a row from {@code fromX} to {@code toX}, inclusive. They are on the map. */
    public void addSpan(int fromX, int toX, int cellY) {
        for (int word = fromX >> 6; word <= toX >> 6; word++) {
            words[cellY * wordsPerRow + word] |= span(word, fromX, toX);
        }
    }

    /** Removes the cells of a rectangle whose corner is on the map. */
    public void removeWithin(int cellX, int cellY, int columns, int rows) {
        int toX = Math.min(width, cellX + columns) - 1;
        for (int y = cellY; y < Math.min(height, cellY + rows); y++) {
            for (int word = cellX >> 6; word <= toX >> 6; word++) {
                words[y * wordsPerRow + word] &= ~span(word, cellX, toX);
            }
        }
    }

    /** Keeps only those that are in {@code kept}, and then adds all of {@code added}. */
    public void retainThenAdd(CellSet kept, CellSet added) {
        for (int i = 0; i < words.length; i++) {
            words[i] = (words[i] & kept.words[i]) | added.words[i];
        }
    }

    /** Whether a square holds a member. Its side is a power of two, at most 64, that divides its corner. */
    public boolean anyWithin(int cellX, int cellY, int side) {
        long members = 0;
        for (int y = cellY; y < Math.min(height, cellY + side); y++) {
            members |= words[y * wordsPerRow + (cellX >> 6)];
        }
        return (members & columnsOf(cellX, side)) != 0;
    }

    /** Whether two sets differ inside a square, as for {@link #anyWithin}. */
    public boolean differsWithin(CellSet other, int cellX, int cellY, int side) {
        long difference = 0;
        for (int y = cellY; y < Math.min(height, cellY + side); y++) {
            int word = y * wordsPerRow + (cellX >> 6);
            difference |= words[word] ^ other.words[word];
        }
        return (difference & columnsOf(cellX, side)) != 0;
    }

    /** Visits each of some candidate cells that is in just one of two sets, row by row. */
    public void forEachDifference(CellSet other, CellSet candidates, Visitor visitor) {
        for (int word = 0; word < words.length; word++) {
            long differing = words[word] ^ other.words[word];
            for (long bits = differing & candidates.words[word]; bits != 0; bits &= bits - 1) {
                int cellX = (word % wordsPerRow) * Long.SIZE + Long.numberOfTrailingZeros(bits);
                // A row's last word may hold bits beyond the edge.
                if (cellX < width) {
                    visitor.visit(cellX, word / wordsPerRow);
                }
            }
        }
    }

    public void copyFrom(CellSet other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
    }

    public void fill() {
        Arrays.fill(words, -1);
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    public void traverse(String name, StateSink sink) {
        sink.longs(name, words);
    }

    private boolean holds(int word, int cellY, long bits) {
        return word < 0 || word >= wordsPerRow || (bits & ~words[cellY * wordsPerRow + word]) == 0;
    }

    /** The part of a run that lies in the word after its first. */
    private static long spill(int fromX, long bits) {
        // Two shifts, because one of 64 would be taken as one of 0.
        return bits >>> 1 >>> (63 - (fromX & 63));
    }

    /** The part of a span of columns that lies in one word of a row. */
    private static long span(int word, int fromX, int toX) {
        return (word == fromX >> 6 ? -1L << fromX : -1L) & (word == toX >> 6 ? -1L >>> (63 - (toX & 63)) : -1L);
    }

    private long columnsOf(int cellX, int side) {
        return (-1L >>> (Long.SIZE - Math.min(side, width - cellX))) << cellX;
    }
}
