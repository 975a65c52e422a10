package dev.warhost.protocol.wire;

import java.util.Arrays;

/** A unit's statuses or its cooldowns, on their way to an encoder. It allocates nothing once it has grown. */
public final class TimedList {
    private static final int FIGURES = 3;

    private int[] figures = new int[8 * FIGURES];
    private int size;

    public void clear() {
        size = 0;
    }

    /** Adds a status, which may be {@link Records#LASTING}. */
    public void add(int status, int stacks, int until) {
        int at = size++ * FIGURES;
        if (at == figures.length) {
            figures = Arrays.copyOf(figures, at * 2);
        }
        figures[at] = status;
        figures[at + 1] = stacks;
        figures[at + 2] = until;
    }

    /** Adds a cooldown. */
    public void add(int ability, int until) {
        add(ability, 0, until);
    }

    int size() {
        return size;
    }

    int index(int item) {
        return figures[item * FIGURES];
    }

    int stacks(int item) {
        return figures[item * FIGURES + 1];
    }

    int until(int item) {
        return figures[item * FIGURES + 2];
    }
}
