package dev.warhost.sim.path;

import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.StateSink;

/**
 * What a {@link Flood} saw each time it came to a patch that can change: a bit for each. Once they are rewound, it sees
 * the same again, whatever has opened or closed since.
 */
final class Glimpses {
    private final LongList closed = new LongList();
    private int count;
    private int next;

    void clear() {
        closed.clear();
        count = 0;
        next = 0;
    }

    boolean isClosed(Chart chart, int patch) {
        if (!chart.patches().canChange(patch)) {
            return false;
        }
        if (next == count) {
            add(chart.isClosed(patch));
        }
        int glimpse = next++;
        return (closed.get(glimpse / Long.SIZE) & 1L << glimpse) != 0;
    }

    /** Loading rewinds them. */
    void traverse(StateSink sink) {
        closed.traverse("glimpsedClosed", sink);
        count = sink.value("glimpses", count);
        if (sink.isLoading()) {
            next = 0;
        }
    }

    private void add(boolean isClosed) {
        if (count % Long.SIZE == 0) {
            closed.add(0);
        }
        closed.set(count / Long.SIZE, closed.last() | (isClosed ? 1L << count : 0));
        count++;
    }
}
