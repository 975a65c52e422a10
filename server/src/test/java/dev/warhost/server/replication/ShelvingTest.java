package dev.warhost.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.state.IntList;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShelvingTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"1, 1", "7, 5", "256, 17"})
    void aSearchMeetsEverySpanThatOverlapsItOnce(int columns, int rows) {
        Shelving shelving = new Shelving(columns, rows);
        int overlaps = 0;

        for (int trial = 0; trial < 5000; trial++) {
            Span span = anySpan(columns, rows, 1 << random.nextInt(10));
            Span area = anySpan(columns, rows, 12);
            if (span.overlaps(area)) {
                overlaps++;
                IntList near = new IntList();
                shelving.listNear(area, near);
                assertThat(near.toArray()).as("%s in %s", span, area).containsOnlyOnce(shelving.shelfOf(span));
            }
        }
        assertThat(overlaps).isGreaterThan(100);
    }

    @Test
    void whatIsBeyondAnotherSpanIsTheBoundsOfTheChunksLeftOver() {
        for (int trial = 0; trial < 5000; trial++) {
            Span span = smallSpan();
            Span other = smallSpan();
            Span leftOver = Span.EMPTY;
            for (int row = span.top(); row <= span.bottom(); row++) {
                for (int column = span.left(); column <= span.right(); column++) {
                    leftOver = leftOver.union(
                            other.overlaps(column, row, column, row) ? Span.EMPTY : new Span(column, row, column, row));
                }
            }
            assertThat(span.beyond(other)).as("%s beyond %s", span, other).isEqualTo(leftOver);
        }
    }

    private Span smallSpan() {
        int left = random.nextInt(-3, 3);
        int top = random.nextInt(-3, 3);
        return new Span(left, top, left + random.nextInt(8), top + random.nextInt(8));
    }

    private Span anySpan(int columns, int rows, int longest) {
        int left = random.nextInt(-20, columns + 20);
        int top = random.nextInt(-20, rows + 20);
        return new Span(left, top, left + random.nextInt(longest), top + random.nextInt(longest));
    }
}
