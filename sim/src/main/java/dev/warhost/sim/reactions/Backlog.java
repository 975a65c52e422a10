package dev.warhost.sim.reactions;

import dev.warhost.sim.state.Counters;
import java.util.Arrays;

/**
 * The reactions that are waiting, first come first served. One never runs inside another, so each sees a whole state.
 * Rules can set each other off for ever, so a chain has limits, beyond which reactions are counted and dropped.
 */
final class Backlog {
    static final int MAX_DEPTH = 32;
    static final int MAX_PER_CHAIN = 1 << 16;

    /** The meaning of the numbers is its own. */
    interface Reaction {
        void run(int rule, int subject, int other);
    }

    private static final int INTS = 4;

    private final Counters counters;
    private Reaction[] reactions = new Reaction[8];
    private int[] details = new int[8 * INTS];
    private int size;
    private int depth;

    Backlog(Counters counters) {
        this.counters = counters;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(Reaction reaction, int rule, int subject, int other) {
        if (depth == MAX_DEPTH || size == MAX_PER_CHAIN) {
            counters.droppedReactions++;
            return;
        }
        if (size == reactions.length) {
            reactions = Arrays.copyOf(reactions, 2 * size);
            details = Arrays.copyOf(details, 2 * size * INTS);
        }
        int at = size * INTS;
        details[at] = rule;
        details[at + 1] = subject;
        details[at + 2] = other;
        details[at + 3] = depth + 1;
        reactions[size++] = reaction;
    }

    void runAll() {
        for (int next = 0; next < size; next++) {
            int at = next * INTS;
            depth = details[at + 3];
            reactions[next].run(details[at], details[at + 1], details[at + 2]);
        }
        size = 0;
        depth = 0;
    }
}
