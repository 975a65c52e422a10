package dev.warhost.sim.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One subsystem's columns, a value for each slot. A column made here cannot be left out of the traversal. */
public final class Columns {
    private final int capacity;
    private final List<Consumer<StateSink>> columns = new ArrayList<>();

    public Columns(int capacity) {
        this.capacity = capacity;
    }

    public int[] ints(String name) {
        return ints(name, 1);
    }

    public int[] ints(String name, int perSlot) {
        int[] values = new int[capacity * perSlot];
        columns.add(sink -> sink.ints(name, values));
        return values;
    }

    public long[] longs(String name) {
        long[] values = new long[capacity];
        columns.add(sink -> sink.longs(name, values));
        return values;
    }

    public SlotSet set(String name) {
        SlotSet members = new SlotSet(capacity);
        columns.add(sink -> members.traverse(name, sink));
        return members;
    }

    public void traverse(StateSink sink) {
        columns.forEach(column -> column.accept(sink));
    }
}
