package dev.warhost.sim.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.state.Counters;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventsTest {
    @Test
    void eventsPastTheLimitAreCountedAndDropped() {
        Counters counters = new Counters();
        Events events = new Events(
                Arena.open(2, 2).put("a", Arena.RED, Arena.SOLDIER, 1, 1).units(), counters);

        IntStream.range(0, Events.MAX_PER_TICK + 3).forEach(i -> events.add(Events.Type.MISS, 0, 0));

        assertThat(events.count()).isEqualTo(Events.MAX_PER_TICK);
        assertThat(counters.droppedEvents).isEqualTo(3);
    }
}
