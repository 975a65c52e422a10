package dev.warhost.sim.state;

import java.util.Arrays;

/** A growing array that keeps its memory when it is cleared. */
public final class LongList {
    private long[] values = {};
    private int size;

    public int size() {
        return size;
    }

    public long get(int index) {
        return values[index];
    }

    public long last() {
        return values[size - 1];
    }

    public void set(int index, long value) {
        values[index] = value;
    }

    public void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2 + 16);
        }
        values[size++] = value;
    }

    public long removeLast() {
        return values[--size];
    }

    public void clear() {
        size = 0;
    }

    public long[] toArray() {
        return Arrays.copyOf(values, size);
    }

    public void traverse(String name, StateSink sink) {
        size = sink.length(name, size);
        if (size > values.length) {
            values = new long[size];
        }
        sink.longs(name, values, size);
    }
}
