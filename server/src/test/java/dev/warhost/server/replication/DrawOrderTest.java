package dev.warhost.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Fixed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawOrderTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 25, 200, 3000})
    void sortsByYThenIndexAlsoAboveAndBelowTheView(int count) {
        Random random = new Random(count);
        DrawOrder order = new DrawOrder();
        for (int rows : new int[] {48, 1, 0, 160}) {
            // Quarter cells, for many ties.
            int[] y = random.ints(count, -40, 800)
                    .map(quarters -> quarters * Fixed.CELL / 4)
                    .toArray();
            List<Integer> indexes =
                    new ArrayList<>(IntStream.range(0, count).boxed().toList());
            Collections.shuffle(indexes, random);
            order.clear();
            indexes.forEach(index -> order.add(y[index], Integer.MAX_VALUE - index));

            order.sort(16, rows);

            indexes.sort(Comparator.<Integer>comparingInt(index -> y[index]).thenComparing(Comparator.reverseOrder()));
            assertThat(IntStream.range(0, order.size())
                            .mapToObj(place -> Integer.MAX_VALUE - order.tag(place))
                            .toList())
                    .isEqualTo(indexes);
        }
    }
}
