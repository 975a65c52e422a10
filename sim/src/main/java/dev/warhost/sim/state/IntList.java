package dev.warhost.sim.state;

import java.util.Arrays;

/** A growing array that keeps its memory when it is cleared. */
public final class IntList {
    private int[] values = {};
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2 + 16);
        }
        values[size++] = value;
    }

    public int removeLast() {
        return values[--size];
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    public void traverse(String name, StateSink sink) {
        size = sink.length(name, size);
        if (size > values.length) {
            values = new int[size];
        }
        sink.ints(name, values, size);
    }
}
