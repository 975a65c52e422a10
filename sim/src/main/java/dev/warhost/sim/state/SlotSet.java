package dev.warhost.sim.state;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A set of slots, as bits. A loop over one visits its members in memory order, skips 64 absent slots at a time, and may
 * add and remove as it goes.
 */
public final class SlotSet {
    private final long[] words;

    public SlotSet(int capacity) {
        words = new long[capacity / Long.SIZE + 1];
    }

    public boolean has(int slot) {
        return (words[slot >> 6] & 1L << slot) != 0;
    }

    public void add(int slot) {
        words[slot >> 6] |= 1L << slot;
    }

    public void remove(int slot) {
        words[slot >> 6] &= ~(1L << slot);
    }

    public void set(int slot, boolean member) {
        if (member) {
            add(slot);
        } else {
            remove(slot);
        }
    }

    public void addAll(SlotSet other) {
        for (int i = 0; i < words.length; i++) {
            words[i] |= other.words[i];
        }
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    /** The lowest member, or -1. */
    public int first() {
        return after(-1);
    }

    /** The lowest member above a slot, or -1. */
    public int after(int slot) {
        int index = (slot + 1) >> 6;
        long word = words[index] & -1L << (slot + 1);
        while (word == 0) {
            if (++index == words.length) {
                return -1;
            }
            word = words[index];
        }
        return index << 6 | Long.numberOfTrailingZeros(word);
    }

    /** Not for a steady tick, in which it would allocate. */
    public void forEach(IntConsumer action) {
        for (int slot = first(); slot >= 0; slot = after(slot)) {
            action.accept(slot);
        }
    }

    public int count() {
        return Arrays.stream(words).mapToInt(Long::bitCount).sum();
    }

    /**
     * Writes the members into an array, and returns how many there are. A hot loop goes over that: with {@link #after},
     * each turn waits for the one before it, which measured over twice as slow.
     */
    public int listInto(int[] slots) {
        int count = 0;
        for (int index = 0; index < words.length; index++) {
            for (long word = words[index]; word != 0; word &= word - 1) {
                slots[count++] = index << 6 | Long.numberOfTrailingZeros(word);
            }
        }
        return count;
    }

    public void traverse(String name, StateSink sink) {
        sink.longs(name, words);
    }
}
