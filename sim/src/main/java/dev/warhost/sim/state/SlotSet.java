package dev.warhost.sim.state;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A set of slots, as bits. A loop over one visits its members in memory order, and may add and remove as it goes.
 *
 * <p>A second level of bits says which words have members, so a loop skips 4,096 absent slots at a time. Without it, the
 * dozens of sets that a tick goes through would make it pay for every sleeper.
 */
public final class SlotSet {
    private final long[] words;

    /** A bit for each word that is not 0. */
    private final long[] used;

    public SlotSet(int capacity) {
        words = new long[capacity / Long.SIZE + 1];
        used = new long[words.length / Long.SIZE + 1];
    }

    public boolean has(int slot) {
        return (words[slot >> 6] & 1L << slot) != 0;
    }

    public void add(int slot) {
        addToWord(slot >> 6, 1L << slot);
    }

    public void remove(int slot) {
        int index = slot >> 6;
        words[index] &= ~(1L << slot);
        if (words[index] == 0) {
            used[index >> 6] &= ~(1L << index);
        }
    }

    public void set(int slot, boolean member) {
        if (member) {
            add(slot);
        } else {
            remove(slot);
        }
    }

    public void addAll(SlotSet other) {
        for (int index = other.usedAfter(-1); index >= 0; index = other.usedAfter(index)) {
            addToWord(index, other.words[index]);
        }
    }

    public void clear() {
        for (int index = usedAfter(-1); index >= 0; index = usedAfter(index)) {
            words[index] = 0;
        }
        Arrays.fill(used, 0);
    }

    /** The lowest member, or -1. */
    public int first() {
        return after(-1);
    }

    /** The lowest member above a slot, or -1. */
    public int after(int slot) {
        int index = (slot + 1) >> 6;
        long word = words[index] & -1L << (slot + 1);
        if (word == 0) {
            index = usedAfter(index);
            if (index < 0) {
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
        for (int index = usedAfter(-1); index >= 0; index = usedAfter(index)) {
            for (long word = words[index]; word != 0; word &= word - 1) {
                slots[count++] = index << 6 | Long.numberOfTrailingZeros(word);
            }
        }
        return count;
    }

    public void traverse(String name, StateSink sink) {
        sink.longs(name, words);
        if (sink.isLoading()) {
            Arrays.fill(used, 0);
            for (int index = 0; index < words.length; index++) {
                used[index >> 6] |= words[index] == 0 ? 0 : 1L << index;
            }
        }
    }

    private void addToWord(int index, long members) {
        words[index] |= members;
        used[index >> 6] |= 1L << index;
    }

    /** The first word with members after a word, or -1. */
    private int usedAfter(int index) {
        int group = (index + 1) >> 6;
        long bits = used[group] & -1L << (index + 1);
        while (bits == 0) {
            if (++group == used.length) {
                return -1;
            }
            bits = used[group];
        }
        return group << 6 | Long.numberOfTrailingZeros(bits);
    }
}
