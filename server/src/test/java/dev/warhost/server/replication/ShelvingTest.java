package dev.warhost.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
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
            int shelf = shelving.shelfOf(span);
            if (span.overlaps(area)) {
                overlaps++;
                assertThat(shelving.shelvesNear(area))
                        .as("%s in %s", span, area)
                        .containsOnlyOnce(shelf);
            } else {
                assertThat(shelving.isWithin(shelf, area)).isFalse();
            }
        }

        assertThat(overlaps).isGreaterThan(100);
    }

    private Span anySpan(int columns, int rows, int longest) {
        int left = random.nextInt(-20, columns + 20);
        int top = random.nextInt(-20, rows + 20);
        return new Span(left, top, left + random.nextInt(longest), top + random.nextInt(longest));
    }
}
