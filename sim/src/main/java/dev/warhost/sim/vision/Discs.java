package dev.warhost.sim.vision;

import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.IntList;

/**
 * The sight of many viewers of one radius on open ground, drawn together. Their cells are gathered as bits, and each word of
 * those is smeared sideways once for each row of the disc. So all the viewers in a run of 64 cells cost about what one does.
 */
final class Discs {
    final int cellsSquared;

    /** For each distance from the middle row, how far that row of the disc extends to each side. */
    private final int[] halfWidths;

    private final int wordsPerRow;
    private final long[] centres;
    private final IntList usedWords = new IntList();

    Discs(int cellsSquared, Terrain terrain) {
        this.cellsSquared = cellsSquared;
        halfWidths = new int[SightMask.reach(cellsSquared) + 1];
        for (int row = 0; row < halfWidths.length; row++) {
            halfWidths[row] = SightMask.reach(cellsSquared - row * row);
        }
        wordsPerRow = (terrain.width() + Long.SIZE - 1) / Long.SIZE;
        centres = new long[wordsPerRow * terrain.height()];
    }

    int reach() {
        return halfWidths.length - 1;
    }

    void add(int cellX, int cellY) {
        int word = cellY * wordsPerRow + (cellX >> 6);
        if (centres[word] == 0) {
            usedWords.add(word);
        }
        centres[word] |= 1L << cellX;
    }

    /** Draws all that were added, and forgets them. */
    void drawOnto(CellSet seen) {
        while (usedWords.size() > 0) {
            int word = usedWords.removeLast();
            smear(centres[word], word % wordsPerRow, word / wordsPerRow, seen);
            centres[word] = 0;
        }
    }

    /** From the outermost rows inwards, since each is at least as wide as the one before. */
    private void smear(long bits, int column, int cellY, CellSet seen) {
        long left = 0;
        long middle = bits;
        long right = 0;
        int width = 0;
        for (int row = halfWidths.length - 1; row >= 0; row--) {
            while (width < halfWidths[row]) {
                width++;
                left |= bits << (Long.SIZE - width);
                middle |= bits << width | bits >>> width;
                right |= bits >>> (Long.SIZE - width);
            }
            seen.addWords(column, cellY - row, left, middle, right);
            seen.addWords(column, cellY + row, left, middle, right);
        }
    }
}
