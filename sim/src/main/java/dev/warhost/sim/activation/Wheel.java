package dev.warhost.sim.activation;

import dev.warhost.sim.space.SlotLists;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;

/**
 * Units that are due once a period, spread evenly over its passes. Each keeps its spoke, so it never waits longer than a
 * period, however many others leave. The wake distance relies on that, which a ring like that of the brains does not
 * promise.
 */
final class Wheel {
    private final SlotLists spokes;
    private final int[] loads;
    private final Columns columns;
    private final SlotSet members;
    private final int[] spokeOfSlots;
    private int size;
    private int lastFilled;

    Wheel(int period, int capacity) {
        spokes = new SlotLists(period, capacity);
        loads = new int[period];
        columns = new Columns(capacity);
        members = columns.set("members");
        spokeOfSlots = columns.ints("spoke");
    }

    /** Puts a unit, unless it is on the wheel already, on the next spoke that has no more than its share. */
    void add(int slot) {
        if (members.has(slot)) {
            return;
        }
        while (loads[lastFilled] > size / loads.length) {
            lastFilled = (lastFilled + 1) % loads.length;
        }
        members.add(slot);
        spokeOfSlots[slot] = lastFilled;
        spokes.add(lastFilled, slot);
        loads[lastFilled]++;
        size++;
    }

    void remove(int slot) {
        if (members.has(slot)) {
            members.remove(slot);
            spokes.remove(spokeOfSlots[slot], slot);
            loads[spokeOfSlots[slot]]--;
            size--;
        }
    }

    void listDue(int pass, IntList into) {
        into.clear();
        for (int slot = spokes.first(pass % loads.length); slot != SlotLists.END; slot = spokes.next(slot)) {
            into.add(slot);
        }
    }

    void traverse(String name, StateSink sink) {
        sink.derivedSection(name);
        size = sink.value("size", size);
        lastFilled = sink.value("lastFilled", lastFilled);
        sink.ints("loads", loads);
        columns.traverse(sink);
        spokes.traverse(sink);
    }
}
