package dev.warhost.server.replication;

import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import java.util.function.IntUnaryOperator;

/** Counts the sleepers by some key, looking again only at the units that have changed. */
final class SleeperTally {
    private static final int UNCOUNTED = 0;

    private final Units units;
    private final IntUnaryOperator keyOf;
    private final int[] counts;

    /** For each slot: one more than the key under which it is counted. */
    private final int[] countedAs;

    private final SlotSet due;

    SleeperTally(Units units, int keys, IntUnaryOperator keyOf) {
        this.units = units;
        this.keyOf = keyOf;
        counts = new int[keys];
        countedAs = new int[units.capacity()];
        due = new SlotSet(units.capacity());
    }

    void noteTick(boolean missedTicks) {
        due.addAll(units.changed);
        for (int slot = 0; missedTicks && slot < countedAs.length; slot++) {
            due.add(slot);
        }
    }

    /** The live array, by key. */
    int[] counts() {
        for (int slot = due.first(); slot >= 0; slot = due.after(slot)) {
            if (countedAs[slot] != UNCOUNTED) {
                counts[countedAs[slot] - 1]--;
            }
            countedAs[slot] = units.isDormant(slot) ? keyOf.applyAsInt(slot) + 1 : UNCOUNTED;
            if (countedAs[slot] != UNCOUNTED) {
                counts[countedAs[slot] - 1]++;
            }
        }
        due.clear();
        return counts;
    }
}
