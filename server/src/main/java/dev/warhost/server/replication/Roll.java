package dev.warhost.server.replication;

import dev.warhost.sim.Battle;
import java.util.Arrays;

/**
 * A list of units' slots that is filled, gone through and filled again.
 *
 * <p>Which slot a unit gets, and its place in a chunk's list, can depend on what happened out of sight. In turn play the
 * list is therefore sorted by id. Real time has too many units in motion to sort them all on every tick.
 */
final class Roll {
    private final int[] ids;
    private final boolean sorted;
    private long[] entries = new long[16];
    private int size;

    Roll(Battle battle) {
        ids = battle.units().id;
        sorted = battle.turns() != null;
    }

    void clear() {
        size = 0;
    }

    void add(int slot) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = sorted ? (long) ids[slot] << 32 | slot : slot;
    }

    /** Puts the list in its order, and returns its size. */
    int close() {
        if (sorted) {
            Arrays.sort(entries, 0, size);
        }
        return size;
    }

    int slot(int index) {
        return (int) entries[index];
    }
}
