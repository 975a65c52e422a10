package dev.warhost.server.replication;

import dev.warhost.sim.Battle;
import dev.warhost.sim.units.Units;
import java.util.Arrays;

/**
 * A list of units' slots that is filled, gone through and filled again.
 *
 * <p>Which slot a summoned or spawned unit gets depends on who has died out of sight, so such units go last, by id. In
 * turn play all units are sorted by id. Real time has too many in motion to sort them all on every tick.
 */
final class Roll {
    private final Units units;

    /** How many of the scenario's placements keep the order in which they are added. */
    private final int unsorted;

    private long[] entries = new long[16];
    private int size;
    private boolean needsSorting;

    Roll(Battle battle) {
        units = battle.units();
        unsorted = battle.turns() == null ? battle.scenario().placements().size() : 0;
    }

    void clear() {
        size = 0;
        needsSorting = false;
    }

    void add(int slot) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        int origin = units.originNumber(slot);
        boolean byId = origin < 0 || origin >= unsorted;
        int rank = byId ? units.id[slot] : Integer.MIN_VALUE + size;
        entries[size++] = (long) rank << 32 | slot;
        needsSorting |= byId;
    }

    /** Puts the list in its order, and returns its size. */
    int close() {
        if (needsSorting) {
            Arrays.sort(entries, 0, size);
        }
        return size;
    }

    int slot(int index) {
        return (int) entries[index];
    }
}
