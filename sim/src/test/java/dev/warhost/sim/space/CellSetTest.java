package dev.warhost.sim.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellSetTest {
    private static final int WIDTH = 150;
    private static final int HEIGHT = 5;

    @Test
    void spansAndRectanglesMatchSingleCellsAcrossWords() {
        Random random = new Random(1);
        CellSet cells = new CellSet(WIDTH, HEIGHT);
        BitSet expected = new BitSet();
        for (int round = 0; round < 500; round++) {
            int x = random.nextInt(WIDTH);
            int y = random.nextInt(HEIGHT);
            int length = 1 + random.nextInt(WIDTH);
            int end = Math.min(WIDTH, x + length);
            if (random.nextInt(3) > 0) {
                cells.addSpan(x, end - 1, y);
                expected.set(y * WIDTH + x, y * WIDTH + end);
            } else {
                cells.removeWithin(x, y, length, 2);
                IntStream.of(y, y + 1).forEach(row -> expected.clear(row * WIDTH + x, row * WIDTH + end));
            }
            assertThat(members(cells)).isEqualTo(expected);
        }
    }

    @Test
    void aRunIsHeldExactlyWhenAddingItChangesNothing() {
        int wholeWords = 2 * Long.SIZE;
        Random random = new Random(2);
        CellSet cells = new CellSet(wholeWords, HEIGHT);
        CellSet before = new CellSet(wholeWords, HEIGHT);
        for (int round = 0; round < 2000; round++) {
            int x = random.nextInt(-Long.SIZE, wholeWords);
            int y = random.nextInt(-1, HEIGHT + 1);
            long bits = Long.rotateLeft(0b1001, random.nextInt(Long.SIZE));
            BitSet gained = new BitSet();
            before.copyFrom(cells);

            cells.addRun(x, y, bits);

            cells.forEachDifference(before, cells, (cellX, cellY) -> gained.set(cellX));
            assertThat(before.holdsRun(x, y, bits)).isEqualTo(gained.isEmpty());
        }
    }

    @Test
    void onlyTheCandidatesAmongTheDifferencesAreVisited() {
        CellSet all = new CellSet(WIDTH, HEIGHT);
        all.fill();
        CellSet candidates = new CellSet(WIDTH, HEIGHT);
        candidates.addSpan(WIDTH - 2, WIDTH - 1, 1);
        candidates.set(WIDTH - 1, 1, false);
        candidates.set(0, 0, true);
        BitSet visited = new BitSet();

        all.forEachDifference(new CellSet(WIDTH, HEIGHT), candidates, (x, y) -> visited.set(y * WIDTH + x));

        assertThat(visited.stream()).containsExactly(0, 2 * WIDTH - 2);
    }

    @Test
    void noCellBeyondTheEdgeIsVisited() {
        CellSet cells = new CellSet(WIDTH, HEIGHT);
        cells.fill();

        assertThat(members(cells).cardinality()).isEqualTo(WIDTH * HEIGHT);
    }

    private static BitSet members(CellSet cells) {
        BitSet members = new BitSet();
        cells.forEachDifference(new CellSet(WIDTH, HEIGHT), cells, (x, y) -> members.set(y * WIDTH + x));
        return members;
    }
}
